//! Dice (chapter 1): what each roll needs, and what its face brings.

use super::attacks_to_hit::AttackKind;
use super::play::Play;
use crate::abilities::definition::Hook;
use crate::abilities::firing::Firing;
use crate::berets::api::event::Event;
use crate::berets::data::dialect::Stat;
use crate::berets::data::unit_ids::{Side, UnitId, Units};
use crate::berets::state::frames::{Frame, Hit, Purpose, SIDES, Stake, Test, diceless_frames};
use crate::berets::state::seen::Seen;
use crate::engine::modifiers::{Adjustment, Sum, Terms};
use crate::engine::{Modifier, Roll, Side as _, Viewer};

/// How many of the twenty faces pass a test: a 1 always does, and a 20 never (1.1).
#[inline]
pub(crate) fn passing_faces(need: i32) -> i32 {
    need.clamp(1, i32::from(SIDES) - 1)
}

#[inline]
pub(crate) fn passes(face: u8, need: i32) -> bool {
    i32::from(face) <= passing_faces(need)
}

/// All that the face of a test counts for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Reading {
    pub passed: bool,
    pub is_critical: bool,
    pub is_fumble: bool,
    /// A shot that misses by so much may hit a friend.
    pub is_wild: bool,
}

/// What the die that is due decides, who throws it, and against whom.
pub(crate) struct RollDue {
    pub purpose: Purpose,
    pub side: Side,
    pub unit: Option<UnitId>,
    pub target: Option<UnitId>,
}

fn first_of(victims: Units) -> UnitId {
    victims.first().expect("a frame is pushed only for a victim")
}

impl Seen<'_> {
    pub(crate) fn authority_need<N: Sum>(self, unit: UnitId) -> N {
        self.statistic(unit, Stat::Authority)
    }

    fn test_need<N: Sum>(self, unit: UnitId, test: Test) -> N {
        let scenario = self.scenario;
        let options = self.scenario.options();
        match test {
            Test::Attack { target, slot } => self.attack_need(unit, target, slot),
            Test::Breach { door, slot } => self.breach_need(unit, door, slot),
            Test::Cast { power, .. } => {
                self.cast_need(unit, scenario.catalogues.powers.get(power.into()))
            }
            Test::Nerve { .. } => self.nerve_need(unit),
            Test::Ability => {
                let firing = self.table.abilities.firing();
                self.evaluator().need(scenario.abilities.rule(firing.ability), &firing.binding())
            }
            Test::Mine(_) => N::of("safe up to", *options.mine_roll - 1),
            Test::Resist { .. }
            | Test::Heal(_)
            | Test::Detect
            | Test::Reveal(_)
            | Test::Disarm(_) => self.authority_need(unit),
        }
    }

    /// The need of the die that is due, unless it is no test.
    pub(crate) fn need<N: Sum>(self) -> Option<N> {
        match *self.table.top() {
            Frame::Test { unit, test } => Some(self.test_need(unit, test)),
            Frame::Armour { victims, hit, .. } => Some(self.save_from(first_of(victims), hit)),
            Frame::Contest { .. } | Frame::Stray { .. } | diceless_frames!() => None,
        }
    }

    #[inline]
    fn read(self, face: u8, need: i32) -> Reading {
        Reading {
            passed: passes(face, need),
            is_critical: face == 1,
            is_fumble: face == SIDES,
            is_wild: i32::from(face) > self.strays_above(need),
        }
    }

    /// The highest face that does just what `face` does. An armour test is only passed or failed.
    pub(crate) fn last_face_like(self, face: u8, need: Option<i32>) -> u8 {
        let Some(need) = need else { return face };
        let is_armour = matches!(self.table.top(), Frame::Armour { .. });
        let reading = self.read(face, need);
        let is_alike = |&next: &u8| match is_armour {
            true => passes(next, need) == reading.passed,
            false => self.read(next, need) == reading,
        };
        (face..=SIDES).take_while(is_alike).last().unwrap_or(face)
    }

    pub(crate) fn roll_due(self) -> Option<RollDue> {
        let (purpose, side, unit, target) = match *self.table.top() {
            Frame::Test { unit, test } => {
                let (purpose, target) = match test {
                    Test::Nerve { target, .. } => (Purpose::Nerve, Some(target)),
                    Test::Attack { target, .. } => (Purpose::Attack, Some(target)),
                    Test::Breach { .. } => (Purpose::Attack, None),
                    Test::Cast { target, .. } => (Purpose::DarkSymmetry, Some(target)),
                    Test::Resist { caster, .. } => (Purpose::Resist, Some(caster)),
                    Test::Heal(target) => (Purpose::Heal, Some(target)),
                    Test::Detect => (Purpose::Detect, None),
                    Test::Reveal(_) => (Purpose::Reveal, None),
                    Test::Disarm(_) => (Purpose::Disarm, None),
                    Test::Mine(_) => (Purpose::Mine, None),
                    Test::Ability => {
                        let Firing { hook, bearer, occasion, .. } = *self.table.abilities.firing();
                        let parties = [occasion.target, occasion.attacker, Some(bearer)]
                            .into_iter()
                            .flatten();
                        let purpose =
                            if hook == Hook::Use { Purpose::Ability } else { Purpose::Trigger };
                        (purpose, parties.map(UnitId::from_index).find(|&other| other != unit))
                    }
                };
                (purpose, unit.side(), Some(unit), target)
            }
            Frame::Armour { victims, .. } => {
                let victim = first_of(victims);
                (Purpose::Armour, victim.side(), Some(victim), None)
            }
            Frame::Stray { friends, hit } => {
                let (shooter, _) = self.scenario.source_of(hit);
                (Purpose::Stray, first_of(friends).side(), shooter, None)
            }
            Frame::Contest { stake, first, .. } => {
                let side = if first.is_none() { Side::Berets } else { Side::Legion };
                let purpose = match stake {
                    Stake::Initiative => Purpose::Initiative,
                    Stake::Arrival(_) | Stake::Placing => Purpose::Contest,
                };
                (purpose, side, None, None)
            }
            diceless_frames!() => return None,
        };
        Some(RollDue { purpose, side, unit, target })
    }

    pub(crate) fn pending_roll(self) -> Option<Roll> {
        let RollDue { purpose, side, unit, target } = self.roll_due()?;
        let terms: Option<Terms> = self.need();
        let need = terms.as_ref().map(Terms::total);
        let mut modifiers = terms.map_or_else(Vec::new, |terms| terms.0);
        if let Frame::Contest { authority, .. } = *self.table.top() {
            modifiers.push(Modifier { name: "Authority", value: authority[side.index()].into() });
        }
        Some(Roll {
            purpose: purpose.name(),
            die: "d20",
            sides: SIDES,
            side: side.name(),
            need,
            modifiers,
            adjustments: self.adjustments(),
            after_critical: matches!(
                self.table.top(),
                Frame::Armour { hit: Hit::Weapon { critical: true, .. }, .. }
            ),
            unit: unit.map(|unit| unit.to_string()),
            target: target.map(|target| target.to_string()),
        })
    }

    /// What abilities do to the shots of the attack that is due, and to the tests of its hit.
    fn adjustments(self) -> Vec<Adjustment> {
        let Frame::Test { unit, test: Test::Attack { target, slot } } = *self.table.top() else {
            return Vec::new();
        };
        if !self.scenario.abilities.is_active() {
            return Vec::new();
        }
        let weapon = self.scenario.weapon(unit, slot);
        let occasion = self.attack_as_placed(unit, target, weapon).occasion(weapon);
        let of = |(stat, base): (Stat, i32)| {
            self.evaluator().adjustments(unit.fighter(), stat as u8, base, &occasion)
        };
        [(Stat::Shots, *weapon.shots), (Stat::Multiplier, *weapon.multiplier)]
            .into_iter()
            .flat_map(of)
            .collect()
    }

    /// The id of the weapon, power or ability that the due die is rolled for or against.
    fn rolled_with(self) -> Option<String> {
        let scenario = self.scenario;
        let id = match *self.table.top() {
            Frame::Test { unit, test } => match test {
                Test::Attack { slot, .. } | Test::Breach { slot, .. } => {
                    scenario.weapon_id(unit, slot)
                }
                Test::Cast { power, .. } | Test::Resist { power, .. } => {
                    scenario.catalogues.powers.id(power.into())
                }
                Test::Ability => scenario.abilities.rule(self.table.abilities.firing().ability).id,
                Test::Nerve { .. }
                | Test::Heal(_)
                | Test::Detect
                | Test::Reveal(_)
                | Test::Disarm(_)
                | Test::Mine(_) => return None,
            },
            Frame::Armour { hit, .. } => {
                let (_, cause) = scenario.source_of(hit);
                cause
            }
            Frame::Contest { .. } | Frame::Stray { .. } | diceless_frames!() => return None,
        };
        Some(id.to_owned())
    }
}

impl Play<'_, '_> {
    /// Takes the face of the die that is due.
    pub fn roll(&mut self, face: u8) {
        let viewer = Viewer::Spectator;
        let seen = Seen { scenario: self.scenario, table: self.table, chart: None, viewer };
        let need: Option<i32> = seen.need();
        let passed = need.map(|need| passes(face, need));
        self.log.tell(|| Event::Rolled {
            roll: seen.pending_roll().expect("the engine rolls only when a die is due"),
            face,
            passed,
            using: seen.rolled_with(),
        });
        let frame = *self.table.top();
        let passed = passed == Some(true);
        self.pop();
        match frame {
            Frame::Test { unit, test } => {
                let reading = self.seen().read(face, need.expect("a test has a need"));
                self.resolve(unit, test, reading);
            }
            Frame::Armour { victims, tests, hit } => self.absorb(victims, tests, hit, passed),
            Frame::Contest { stake, authority, first } => {
                self.contest(stake, authority, first, face)
            }
            // Each friend has the same share of the faces; those left over are rolled again.
            Frame::Stray { friends, hit } => {
                let share = usize::from(SIDES) / friends.len();
                match friends.iter().nth(usize::from(face - 1) / share) {
                    Some(friend) => self.hit_friend(friend, hit),
                    None => self.push(frame),
                }
            }
            diceless_frames!() => unreachable!("{frame:?} rolls no die"),
        }
        self.settle();
    }

    fn resolve(&mut self, unit: UnitId, test: Test, reading: Reading) {
        let passed = reading.passed;
        if passed && !matches!(test, Test::Nerve { .. } | Test::Cast { .. } | Test::Resist { .. }) {
            self.succeed();
        }
        match (test, passed) {
            (Test::Attack { target, slot }, _) => self.land(unit, target, slot, reading),
            (Test::Breach { door, .. }, hit) => {
                self.note_fumble(unit, AttackKind::Shot, reading);
                if hit {
                    self.destroy_door(door);
                }
            }
            (Test::Nerve { target, slot }, true) => self.dare(unit, target, slot),
            (Test::Cast { target, power }, true) => self.release(unit, target, power),
            (Test::Resist { caster, power }, false) => self.afflict(caster, unit, power),
            (Test::Ability, _) => self.conclude_ability(passed),
            (Test::Heal(target), true) => self.heal(target, 1),
            (Test::Detect, true) => self.push(Frame::LayObject(self.table.at(unit).tile())),
            (Test::Reveal(slot), true) => self.turn_up(slot.into()),
            (Test::Disarm(slot), true) => self.disarm(unit, slot.into()),
            (Test::Reveal(slot) | Test::Disarm(slot), false) => self.explode(unit, slot.into()),
            (Test::Mine(tile), false) => self.push(Frame::PickMine { unit, tile }),
            (Test::Nerve { .. } | Test::Cast { .. } | Test::Heal(_) | Test::Detect, false)
            | (Test::Resist { .. } | Test::Mine(_), true) => {}
        }
    }

    /// The Berets roll first, and a tie is rolled again (1.2).
    fn contest(&mut self, stake: Stake, authority: [u8; 2], first: Option<u8>, face: u8) {
        let Some(first) = first else {
            return self.push(Frame::Contest { stake, authority, first: Some(face) });
        };
        let side = match (authority[0] + first).cmp(&(authority[1] + face)) {
            std::cmp::Ordering::Greater => Side::Berets,
            std::cmp::Ordering::Less => Side::Legion,
            std::cmp::Ordering::Equal => {
                return self.push(Frame::Contest { stake, authority, first: None });
            }
        };
        match stake {
            Stake::Initiative => self.take_initiative(side),
            Stake::Arrival(arrival) => {
                self.log.tell(|| Event::ContestWon { side });
                self.arrive(arrival, side);
            }
            Stake::Placing => {
                self.log.tell(|| Event::ContestWon { side });
                let Some(Frame::Place { by, .. }) = self.table.frames.last_mut() else {
                    unreachable!("the contest is for the placing under it")
                };
                *by = side;
            }
        }
    }
}
