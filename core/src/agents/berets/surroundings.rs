//! The fight around one figure: what it could do from each cell, and what it would risk there.

use super::abilities::best_use_against;
use super::attack_value::{AttackValue, attack_value};
use super::mission::task::WORK;
use super::power_value::{power_threat, power_value};
use super::weights::Weights;
use super::wound_value::{Victim, if_passed};
use crate::berets::board::region::{Band, Region};
use crate::berets::board::terrain::Cover;
use crate::berets::data::definitions::{Effect, Weapon};
use crate::berets::data::dialect::Stat;
use crate::berets::data::limits::{MAX_ACTIONS, MAX_POWERS};
use crate::berets::rules::attacks_to_hit::{Attack, AttackKind, ToHit};
use crate::berets::rules::sight::Sightlines;
use crate::berets::state::choice::Choice;
use crate::berets::state::seen::Seen;
use crate::berets::{Cell, Side, UnitId};
use crate::engine::{List, Rng, Side as _};
use std::cell::OnceCell;

/// Only this many of the nearest enemies are reckoned with.
const FOES: usize = 4;
/// Enemies further off than this are left alone.
const FIGHT_RANGE: i32 = 18;
/// The most cells of a kind that are tried for sight.
const SIGHT_TRIES: usize = 10;

/// A figure's view of the fight around it.
pub(super) struct Surroundings<'a> {
    pub seen: Seen<'a>,
    weights: &'a Weights,
    unit: UnitId,
    lines: Sightlines<'a>,
    /// Nearest first.
    pub foes: List<UnitId, FOES>,
    /// The figure itself, and each of the foes, once a wound of theirs has been valued.
    own: OnceCell<Victim>,
    victims: [OnceCell<Victim>; FOES],
    /// What each power is worth against each foe, which is the same from any cell in range.
    powers: [OnceCell<Box<[OnceCell<i32>; MAX_POWERS]>>; FOES],
}

/// An attack that a figure could make from some cell.
pub(super) struct Stand {
    attack: Attack,
    in_sight: bool,
}

/// The best use of some actions against one target.
#[derive(Clone, Copy)]
pub(super) struct Blow {
    pub worth: i32,
    pub target: UnitId,
    pub first: Choice,
}

impl<'a> Surroundings<'a> {
    pub fn around(seen: Seen<'a>, weights: &'a Weights, unit: UnitId, at: Cell) -> Option<Self> {
        let mut near = [(FIGHT_RANGE + 1, unit); FOES];
        for foe in seen.fighters(unit.side().other()).iter() {
            // One on whom a goal hangs counts as half as far.
            let is_prized = seen.scenario.goals.prized >> foe.fighter() & 1;
            let mut entry = (at.distance(seen.table.at(foe)) >> is_prized, foe);
            for place in &mut near {
                if entry.0 < place.0 {
                    std::mem::swap(place, &mut entry);
                }
            }
        }
        let foes: List<_, FOES> =
            near.iter().map(|&(_, foe)| foe).take_while(|&foe| foe != unit).collect();
        (!foes.is_empty()).then(|| Self {
            seen,
            weights,
            unit,
            lines: seen.sightlines_without(unit.into()),
            foes,
            own: OnceCell::new(),
            victims: Default::default(),
            powers: Default::default(),
        })
    }

    fn place_of(&self, foe: UnitId) -> usize {
        self.foes.iter().position(|&it| it == foe).expect("only foes are attacked")
    }

    fn victim(&self, foe: UnitId) -> Victim {
        *self.victims[self.place_of(foe)].get_or_init(|| {
            let Self { seen, weights, .. } = *self;
            let victim = Victim::of(seen, foe);
            let percent = match seen.scenario.commanders.has(foe) {
                true if seen.scenario.reinforcements_per_turn > 0 => weights.reinforcing_commander,
                true => weights.commander,
                false => return victim,
            };
            Victim { wound: victim.wound * percent / 100, ..victim }
        })
    }

    /// Each power that can be used on a foe at a distance, and what it is worth.
    #[cold]
    fn powers_on(&self, foe: UnitId, distance: i32) -> impl Iterator<Item = (u8, i32)> {
        let Self { seen, unit, .. } = *self;
        let worths = self.powers[self.place_of(foe)].get_or_init(Default::default);
        let usable = seen
            .powers()
            .filter(move |(_, power)| power.effect != Effect::Imprison && distance <= *power.range);
        usable.map(move |(number, power)| {
            let worth = || power_value(seen, unit, self.victim(foe), power);
            (number, *worths[usize::from(number)].get_or_init(worth))
        })
    }

    pub fn stand(&self, from: Cell, target: UnitId) -> Stand {
        let Self { seen, unit, .. } = *self;
        let to = seen.table.at(target);
        let figure = &seen.table.figures[unit];
        let cover = self.lines.look(from, to);
        let attack = Attack {
            unit,
            from,
            target,
            to,
            kind: seen.attack_kind(from, to),
            cover: cover.unwrap_or(Cover::None),
            aimed: figure.aim == Some(target) && from == figure.at,
        };
        Stand { attack, in_sight: cover.is_some() }
    }

    /// What moving to a stand would add to a blow from there, by bringing an action in range.
    #[inline]
    fn use_from(&self, stand: &Stand, actions: i32, blow: Option<Blow>) -> Option<Blow> {
        if self.seen.scenario.abilities.actions.is_empty() || !stand.in_sight || actions <= 0 {
            return blow;
        }
        let by_weapons = blow.map_or(0, |blow| blow.worth);
        let worth =
            best_use_against(self.seen, &stand.attack) + by_weapons * (actions - 1) / actions;
        let target = stand.attack.target;
        if worth > by_weapons { Some(Blow { worth, target, first: Choice::End }) } else { blow }
    }

    /// The most that `actions` can do from a stand.
    pub fn blow(&self, stand: &Stand, actions: i32, may_aim: bool) -> Option<Blow> {
        let seen = self.seen;
        let Attack { unit, from, target, to, kind, .. } = stand.attack;
        let in_melee = kind == AttackKind::Melee;
        if actions <= 0 || !(stand.in_sight || in_melee) {
            return None;
        }
        let victim = self.victim(target);
        // The best plan with weapons: what all its attacks are worth, what each is, and how it starts.
        let mut total = 0;
        let mut each = 0;
        let mut first = Choice::End;
        if in_melee || seen.may_see(unit).is_ok() {
            for (slot, weapon) in seen.scenario.weapons(unit) {
                let AttackValue { now, aimed } = attack_value(seen, &stand.attack, weapon, victim);
                if now * actions > total {
                    total = now * actions;
                    each = now;
                    first = Choice::Attack { target, slot };
                }
                if may_aim && aimed * (actions - 1) > total {
                    total = aimed * (actions - 1);
                    each = aimed;
                    first = Choice::Aim(target);
                }
            }
        }
        // Actions left after a kill may find no other target.
        let life = victim.wound * i32::from(seen.table.figures[target].wounds_left);
        total = total.min(each + life);
        if stand.in_sight && seen.may_use_powers(unit).is_ok() {
            let mut gain = 0;
            for (power, worth) in self.powers_on(target, from.distance(to)) {
                if worth - each > gain {
                    gain = worth - each;
                    first = Choice::Cast { target, power };
                }
            }
            // With nothing to attack, the other actions are free for the mission.
            total += gain + WORK * (actions - 1) * i32::from(gain > WORK && each == 0);
        }
        (total > 0).then_some(Blow { worth: total, target, first })
    }

    /// What a foe threatens on a cell, shared with the other targets that it has.
    fn danger(&self, here: Cell, foe: UnitId, in_sight: bool) -> i32 {
        let Self { seen, unit, .. } = *self;
        let there = seen.table.at(foe);
        let kind = seen.attack_kind(here, there);
        let actions = seen.statistic::<i32>(foe, Stat::Actions).min(MAX_ACTIONS);
        let pace = i32::from(seen.pace(foe));
        let to_close = (here.distance(there) + pace - 2) / pace.max(1);
        if !in_sight && to_close >= actions {
            return 0;
        }
        let blow = Attack {
            unit: foe,
            from: there,
            target: unit,
            to: here,
            kind: AttackKind::Melee,
            cover: Cover::None,
            aimed: false,
        };
        // Cover is slow to work out, and counts only in range.
        let in_range =
            || seen.scenario.weapons(foe).any(|(_, it)| here.distance(there) <= it.range());
        let shot = (in_sight && kind == AttackKind::Shot && in_range()).then(|| Attack {
            kind,
            cover: self.lines.cover(there, here),
            ..blow
        });
        let own = self.own.get_or_init(|| Victim::of(seen, unit));
        let threat = |(_, weapon): (u8, &Weapon)| {
            let hit = own.volley_value(seen, shot.as_ref().unwrap_or(&blow), weapon);
            let by_shots = match shot.and_then(|shot| seen.to_hit(&shot, weapon)) {
                Some(ToHit::Test(need)) => actions * if_passed(hit, need),
                Some(ToHit::Template) => hit,
                None => 0,
            };
            let by_blows = match seen.to_hit(&blow, weapon) {
                Some(ToHit::Test(need)) => (actions - to_close) * if_passed(hit, need),
                Some(ToHit::Template) | None => 0,
            };
            by_shots.max(by_blows)
        };
        let mut threat = seen.scenario.weapons(foe).map(threat).max().unwrap_or(0);
        if in_sight && seen.statistic::<i32>(foe, Stat::DarkSymmetry) > 0 {
            // The power takes the place of one attack.
            let by_power = power_threat(seen, foe, *own, here.distance(there));
            threat += (by_power - threat / actions.max(1)).max(0);
        }
        let caution = match unit.side() {
            Side::Berets => self.weights.berets_caution,
            Side::Legion => self.weights.legion_caution,
        };
        (i64::from(threat) * i64::from(caution) / 100) as i32
    }

    /// What it is worth to be on a cell with `actions` left, and the blow that it would strike.
    pub fn prospect(&self, from: Cell, actions: i32) -> (i32, Option<Blow>) {
        let (blow, in_sight) = self.best_blow(from, actions);
        (blow.map_or(0, |blow| blow.worth) - self.all_danger(from, in_sight), blow)
    }

    /// The best blow from a cell, and whether each foe is in sight there.
    pub fn best_blow(&self, from: Cell, actions: i32) -> (Option<Blow>, [bool; FOES]) {
        let mut best = None::<Blow>;
        let mut in_sight = [false; FOES];
        let may_aim = from.distance(self.nearest(from)) > 1;
        for (&foe, in_sight) in self.foes.iter().zip(&mut in_sight) {
            if actions <= 0 {
                *in_sight = self.lines.connect(from, self.seen.table.at(foe));
                continue;
            }
            let stand = self.stand(from, foe);
            *in_sight = stand.in_sight;
            best = self
                .use_from(&stand, actions, self.blow(&stand, actions, may_aim))
                .into_iter()
                .chain(best)
                .max_by_key(|blow| blow.worth);
        }
        (best, in_sight)
    }

    pub fn all_danger(&self, here: Cell, in_sight: [bool; FOES]) -> i32 {
        self.foes
            .iter()
            .zip(in_sight)
            .map(|(&foe, in_sight)| self.danger(here, foe, in_sight))
            .sum()
    }

    pub fn nearest(&self, from: Cell) -> Cell {
        let cells = self.foes.iter().map(|&foe| self.seen.table.at(foe));
        cells.min_by_key(|&cell| from.distance(cell)).unwrap_or(from)
    }

    /// A few of some cells that see the nearest foe: some in cover, some at a good range.
    pub fn spots(
        &self,
        (cells, rows): (&Region, Band),
        close: &Region,
        shelter: &Region,
        most: usize,
        rng: &mut Rng,
    ) -> List<Cell, 12> {
        let foe = self.seen.table.at(self.foes[0]);
        let mut spots = List::new();
        let mut common = Region::EMPTY;
        for among in [shelter, if cells.meets_in(close, rows) { close } else { cells }] {
            common.set_rows(rows, [cells, among], |[cells, among]| cells & among);
            let mut pool: List<Cell, 128> = common.iter_in(rows).take(128).collect();
            let enough = spots.len() + most;
            for _ in 0..SIGHT_TRIES.min(pool.len()) {
                let cell = pool.swap_remove(rng.below(pool.len()));
                if spots.len() < enough && !spots.contains(&cell) && self.lines.connect(cell, foe) {
                    spots.push(cell);
                }
            }
        }
        spots
    }
}
