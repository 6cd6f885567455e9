//! The checks of what a restored state was in the middle of.

use super::validate::{Check, Restored, ensure};
use crate::abilities::firing::Stage;
use crate::berets::board::geometry::Tiles;
use crate::berets::board::terrain::{Cover, Ground};
use crate::berets::data::definitions::Effect;
use crate::berets::data::limits::MAX_ACTIONS;
use crate::berets::data::unit_ids::{Side, UnitId, Units};
use crate::berets::rules::attacks_to_hit::ToHit;
use crate::berets::state::frames::{
    Activation, Arrival, Deed, Frame, Hit, Impact, Post, Stake, Test, Volley, ability_frames,
    dice_frames, setup_frames,
};
use crate::berets::state::game_state::Object;
use crate::berets::state::marker_knowledge::Pile;
use crate::berets::state::seen::Seen;
use crate::engine::Side as _;

impl Restored<'_> {
    /// Frames come in the order that play pushes them, which is what bounds the stack.
    pub(super) fn check_frames(&self) -> Check {
        let table = self.seen.table;
        let frames = &table.frames;
        let mut below = Layer::Stage;
        let mut reacting = false;
        let mut due = Units::NONE;
        let of_blows =
            frames.iter().position(|frame| Layer::of(frame) > Layer::Top).unwrap_or(frames.len());
        self.check_blows(of_blows)?;
        for (i, frame) in frames[..of_blows].iter().enumerate() {
            let layer = Layer::of(frame);
            let reacts = matches!(frame, Frame::Figure(active) if active.reaction);
            let follows = match i {
                0 => layer == Layer::Stage,
                _ if !matches!(frames[0], Frame::Turn(_)) => false,
                2.. if matches!(frames[1], Frame::Marker { .. }) => {
                    i == 2 && matches!(frame, Frame::Contest { stake: Stake::Arrival(_), .. })
                }
                _ if reacting && layer == Layer::Watch => false,
                _ if reacts => !reacting && below <= Layer::Placing,
                _ => below < layer || is_second_watch(frames, i),
            };
            // A step fires its triggers before the contest that it brings is rolled.
            let is_top = i + 1 == frames.len()
                || matches!(
                    (frame, frames.get(i + 1)),
                    (Frame::Contest { stake: Stake::Placing, .. }, Some(Frame::Ability))
                );
            ensure(follows && (is_top || layer < Layer::Top), "its steps are out of order")?;
            ensure(self.is_sound(frame, i), "one of its steps cannot be carried out")?;
            let placing = units_placed_by(frame);
            ensure((due & placing).is_empty(), "a unit is to be placed twice")?;
            below = layer;
            reacting |= reacts;
            due = due | placing;
        }
        let waiting = if let Frame::Over(_) | Frame::Muster(_) = frames[0] {
            due
        } else if let Frame::Turn(_) = frames[0] {
            table.waiting
        } else {
            // In set-up, the Berets wait to be deployed.
            table.waiting.of(Side::Legion)
        };
        ensure(due == waiting && due.of(Side::Berets).is_empty(), "a unit is never to be placed")
    }

    /// The frames from `first` on: those of an attack, and of each ability that it sets off in turn.
    #[expect(clippy::wildcard_enum_match_arm, reason = "the layers are exhaustive")]
    fn check_blows(&self, first: usize) -> Check {
        let table = self.seen.table;
        let frames = &table.frames;
        let mut below = Layer::Top;
        let mut chain = table.abilities.chain.iter();
        let is_in_turn = matches!(frames[0], Frame::Turn(_)) && table.active_marker().is_none();
        for (i, frame) in frames.iter().enumerate().skip(first) {
            let layer = Layer::of(frame);
            let is_top = i + 1 == frames.len();
            let follows = match *frame {
                Frame::Ability => chain.next().is_some_and(|firing| match frames.get(i + 1) {
                    Some(&Frame::Offer(unit)) => {
                        firing.stage == Stage::Offered && firing.bearer == unit.fighter()
                    }
                    Some(Frame::Test { test: Test::Ability, .. }) => firing.stage == Stage::Testing,
                    _ => matches!(firing.stage, Stage::Doing { .. }),
                }),
                Frame::Offer(_) | Frame::Test { test: Test::Ability, .. } => {
                    is_top && i > first && frames[i - 1] == Frame::Ability
                }
                Frame::Test { test: Test::Attack { .. }, .. } | Frame::Stray { .. } => is_top,
                _ => below < layer,
            };
            ensure(is_in_turn && follows, "its steps are out of order")?;
            ensure(self.is_sound(frame, i), "one of its steps cannot be carried out")?;
            below = if *frame == Frame::Ability { Layer::Top } else { layer };
        }
        ensure(chain.next().is_none(), "its steps are out of order")
    }

    /// Whether frame `i` speaks only of what exists.
    fn is_sound(&self, frame: &Frame, i: usize) -> bool {
        let seen = self.seen;
        let Seen { scenario, table, .. } = self.seen;
        let fighters = table.board & scenario.fighters;
        let all_fight = |units: Units| !units.is_empty() && (units - fighters).is_empty();
        let are_fighters = |units: Units| (units - scenario.fighters).is_empty();
        let in_play = |post: Post| self.is_live(post) && table.is_explored(post.tile);
        let arrives =
            |Arrival { from, zone, .. }| in_play(zone) && from.distance(zone.tile, true) == 1;
        let setting_up = !scenario.is_on_map() && !table.waiting.is_empty();
        let before_deployment = setting_up && table.board.is_empty();
        let start_is_known = table.below
            == table.gate.is_some_and(|at| table.is_explored(at.tile()))
            && table.unexplored().len() == 9 - usize::from(table.below)
            && (table.below || table.gate.is_none());
        match *frame {
            Frame::LayTile(tile) => before_deployment && start_is_known && !table.is_explored(tile),
            Frame::PlaceMarker(unit) if scenario.berets_deploy_first() => {
                let is_deployed =
                    table.waiting.is_empty() && table.board == seen.living(Side::Berets);
                is_deployed && table.hidden.has(unit)
            }
            Frame::PlaceMarker(unit) => {
                before_deployment && start_is_known && table.hidden.has(unit)
            }
            Frame::HideObject(_) | Frame::ChooseStart | Frame::Evacuate { left: 1.., .. } => {
                before_deployment && start_is_known && !table.below
            }
            Frame::Evacuate { .. } => false,
            Frame::Deploy(tile) => {
                let room = || seen.placing_cells(*frame).iter().count() >= table.waiting.len();
                let there = |unit| table.at(unit).tile() == tile;
                setting_up && table.is_explored(tile) && table.board.iter().all(there) && room()
            }
            Frame::Muster(unit) => {
                let is_placed = |other: UnitId| match scenario.deploys_in(other) {
                    Some(_) if other >= unit => table.waiting.has(other),
                    Some((_, area)) => {
                        table.board.has(other) && area.holds(table.at(other).place())
                    }
                    None => {
                        table.board.has(other)
                            && scenario.deployment.placed.contains(&(other, table.at(other)))
                    }
                };
                table.turn == 0
                    && scenario.deploys_in(unit).is_some()
                    && scenario.fighters.iter().all(is_placed)
            }
            Frame::Turn(_) | Frame::Watch(_) | Frame::CountEntrances | Frame::Over(_) => true,
            Frame::Approach { unit, .. } => unit.side() == Side::Berets,
            Frame::Reinforce(_) => i == 2 && matches!(table.frames[1], Frame::Contest { .. }),
            Frame::Return { tile, .. } => table.is_explored(tile),
            Frame::FallBack { .. } => !scenario.is_on_map(),
            Frame::Marker { moves, .. } => {
                i == 1 && moves <= self.chart.moves && self.chart.moves < 99
            }
            Frame::Figure(active) => (i == 1 || active.reaction) && self.is_able(&active),
            Frame::Contest { stake, authority, first } => {
                authority.iter().all(|&authority| authority < 100)
                    && first.is_none_or(|face| (1..=20).contains(&face))
                    && match stake {
                        Stake::Initiative => i == 1,
                        Stake::Placing => {
                            i > 0 && matches!(table.frames[i - 1], Frame::Place { .. })
                        }
                        Stake::Arrival(arrival) => {
                            i == 2
                                && arrives(arrival)
                                && self.chart.active == Some(arrival.unit)
                                && scenario.fighters.has(arrival.unit)
                                && table.knowledge.suspects(Pile::Active) == arrival.unit.into()
                                && table.active_marker() == Some(arrival.from)
                        }
                    }
            }
            Frame::Place { zone, .. } => in_play(zone),
            Frame::Threshold(arrival) => arrives(arrival),
            Frame::Test { unit, test } => fighters.has(unit) && self.can_test(unit, test),
            Frame::Stray { friends, hit } => {
                all_fight(friends) && friends.len() <= 8 && self.exists(hit)
            }
            // Those whom an ability has killed are left out when it comes to the top.
            Frame::Armour { victims, tests, hit } => {
                !victims.is_empty() && are_fighters(victims) && tests < 10 && self.exists(hit)
            }

            Frame::Dying { unit, hit } => are_fighters(unit.into()) && self.exists(hit),
            Frame::Volley { unit, target, slot, next } => {
                are_fighters(Units::from(unit) | target.into())
                    && unit.side() != target.side()
                    && self.exists(Hit::Weapon { by: unit, slot, critical: false, impact: None })
                    && !matches!(next, Volley::Left(10..))
            }
            Frame::TurnStart | Frame::TurnEnd => i == 1 && scenario.abilities.is_active(),
            Frame::Ability | Frame::Offer(_) => true,
            Frame::LayObject(tile) => table.is_explored(tile) && seen.hides_objects(tile),
            Frame::PickMine { unit, tile } => fighters.has(unit) && seen.hides_objects(tile),
            Frame::Blast(unit) => fighters.has(unit),
        }
    }

    fn is_able(&self, active: &Activation) -> bool {
        let Seen { scenario, .. } = self.seen;
        let trail: Tiles = active.trail.iter().copied().collect();
        let has_abilities = scenario.abilities.is_active();
        let is_beret = active.unit.side() == Side::Berets;
        scenario.roster.has(active.unit)
            && i32::from(active.actions)
                <= if active.reaction && !has_abilities { 1 } else { MAX_ACTIONS }
            && active.points
                < if has_abilities { 36 } else { scenario.kits[active.unit].pace.max(1) }
            && (has_abilities || !active.unannounced)
            && trail.len() == active.trail.len()
            && (is_beret || (trail.is_empty() && !active.reaction))
            && (active.last != Deed::ShutOut || !(is_beret || scenario.is_on_map()))
    }

    fn exists(&self, hit: Hit) -> bool {
        let scenario = self.seen.scenario;
        match hit {
            Hit::Weapon { by, slot, impact, .. } => {
                let is_sound = |it: Impact| {
                    scenario.abilities.is_active() && usize::from(it.cover) < Cover::ALL.len()
                };
                usize::from(slot) < scenario.kits[by].weapons.len() && impact.is_none_or(is_sound)
            }
            Hit::Power { by, power } => {
                scenario.fighters.has(by) && u16::from(power) < scenario.catalogues.powers.len()
            }
            Hit::Mine(_) => true,
            Hit::Ability { by, ability, .. } => {
                scenario.abilities.is_active()
                    && scenario.fighters.has(by)
                    && usize::from(ability) < scenario.abilities.book.rules.len()
            }
        }
    }

    fn can_test(&self, unit: UnitId, test: Test) -> bool {
        let seen = self.seen;
        let table = self.seen.table;
        let carries =
            |slot| self.exists(Hit::Weapon { by: unit, slot, critical: false, impact: None });
        let power_of = |power| seen.powers().nth(usize::from(power)).map(|(_, power)| power);
        let enemies = seen.fighters(unit.side().other());
        let to_hit = |target, slot| {
            let weapon =
                (carries(slot) && enemies.has(target)).then(|| seen.scenario.weapon(unit, slot))?;
            seen.to_hit::<i32>(&seen.attack_as_placed(unit, target, weapon), weapon)
        };
        let object = |slot: u8| table.objects.get(usize::from(slot)).copied();
        match test {
            Test::Nerve { target, slot } => {
                to_hit(target, slot).is_some() && !seen.in_melee(unit, target)
            }
            Test::Attack { target, slot } => matches!(to_hit(target, slot), Some(ToHit::Test(_))),
            Test::Breach { door, slot } => {
                carries(slot) && table.grid.ground(door) == Ground::ClosedDoor
            }
            Test::Cast { target, power } => {
                power_of(power).is_some_and(|power| match power.effect {
                    Effect::Imprison => seen.may_imprison(unit, target, power).is_ok(),
                    Effect::Hit | Effect::Panic | Effect::Blind | Effect::Pain | Effect::Do => {
                        enemies.has(target)
                    }
                })
            }
            Test::Ability => !table.abilities.chain.is_empty(),
            Test::Resist { caster, power } => {
                enemies.has(caster)
                    && power_of(power).is_some_and(|power| power.effect != Effect::Imprison)
            }
            Test::Heal(target) => seen.may_heal(unit, target).is_ok(),
            Test::Detect => seen.may_detect(unit).is_ok(),
            Test::Reveal(slot) => matches!(object(slot), Some(Object::FaceDown(_))),
            Test::Disarm(slot) => matches!(object(slot), Some(Object::FaceUp(..))),
            Test::Mine(tile) => seen.hides_objects(tile),
        }
    }
}

/// A figure that is placed or raised is watched on top of the action that brought it.
fn is_second_watch(frames: &[Frame], i: usize) -> bool {
    let is_watch = |i: usize| matches!(frames[i], Frame::Watch(_));
    is_watch(i) && (matches!(frames[i - 1], Frame::Place { .. }) || (i == 3 && is_watch(2)))
}

/// A frame lies on frames of a lower layer only, until a reaction starts the count again.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Layer {
    /// A part of set-up, a turn, or the end.
    Stage,
    /// An activation, or the initiative that comes before the first.
    Activation,
    /// What is dealt with one at a time.
    Queue,
    Watch,
    Placing,
    EntranceCount,
    /// It relies on the board staying as it is, so nothing may lie on it.
    Top,
    // These lie on any of the others, and start again on each ability.
    Volley,
    Armour,
    Aftermath,
    Ability,
}
impl Layer {
    fn of(frame: &Frame) -> Self {
        match frame {
            setup_frames!() | Frame::Turn(_) | Frame::Over(_) => Self::Stage,
            Frame::Marker { .. }
            | Frame::Figure(_)
            | Frame::TurnStart
            | Frame::TurnEnd
            | Frame::Contest { stake: Stake::Initiative, .. } => Self::Activation,
            Frame::Volley { .. } => Self::Volley,
            Frame::Armour { .. } => Self::Armour,
            Frame::Dying { .. } => Self::Aftermath,
            Frame::Ability | Frame::Offer(_) => Self::Ability,
            Frame::Reinforce(_) | Frame::Approach { .. } => Self::Queue,
            Frame::Watch(_) => Self::Watch,
            Frame::Place { .. } => Self::Placing,
            Frame::CountEntrances => Self::EntranceCount,
            Frame::Return { .. }
            | Frame::Threshold(_)
            | Frame::FallBack { .. }
            | Frame::LayObject(_)
            | Frame::PickMine { .. }
            | Frame::Blast(_)
            | Frame::Contest { .. }
            | Frame::Test { .. }
            | Frame::Stray { .. } => Self::Top,
        }
    }
}

/// The waiting units of the Legion that a frame will place.
fn units_placed_by(frame: &Frame) -> Units {
    match *frame {
        Frame::Place { units, .. } => units,
        Frame::Return { unit, .. } | Frame::FallBack { unit, .. } => unit.into(),
        Frame::Threshold(arrival) => arrival.unit.into(),
        setup_frames!()
        | Frame::Turn(_)
        | Frame::Reinforce(_)
        | Frame::Marker { .. }
        | Frame::Figure(_)
        | Frame::Watch(_)
        | Frame::Approach { .. }
        | Frame::LayObject(_)
        | Frame::PickMine { .. }
        | Frame::Blast(_)
        | Frame::CountEntrances
        | Frame::Over(_)
        | Frame::Offer(_)
        | ability_frames!()
        | dice_frames!() => Units::NONE,
    }
}
