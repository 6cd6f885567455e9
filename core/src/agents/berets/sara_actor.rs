//! How the active figure carries out SARA's orders.

use super::abilities::each_good_use;
use super::fight;
use super::hazards::Hazards;
use super::moves::Move;
use super::travel::FAR;
use super::wound_value::wound_value;
use crate::agents::candidates::Candidates;
use crate::agents::sara;
use crate::agents::sara::Gait;
use crate::berets::board::region::Region;
use crate::berets::data::definitions::{Effect, Weapon};
use crate::berets::rules::attacks::Bearing;
use crate::berets::rules::attacks_to_hit::{Attack, ToHit};
use crate::berets::rules::dice::passing_faces;
use crate::berets::rules::movement::MovePoints;
use crate::berets::rules::paths::{Flood, Walk};
use crate::berets::state::choice::{Choice, Mark};
use crate::berets::state::frames::{Activation, Frame, SIDES};
use crate::berets::state::seen::Seen;
use crate::berets::{Cell, UnitId};
use crate::engine::sort_short;

/// The active fighter. A marker and the objective are none: they only follow the mission.
#[derive(Clone, Copy)]
pub(super) struct Actor<'a> {
    pub seen: Seen<'a>,
    pub active: &'a Activation,
    pub unit: UnitId,
    pub at: Cell,
}

impl<'a> Actor<'a> {
    pub fn of(seen: Seen<'a>) -> Option<Self> {
        let Frame::Figure(active) = seen.table.top() else { return None };
        let unit = active.unit;
        let at = seen.table.at(active.unit);
        seen.scenario.fighters.has(unit).then_some(Self { seen, active, unit, at })
    }

    /// Its ways over all the explored board, as if no figure stood in them.
    pub fn ways_from(self, from: Cell) -> Flood {
        let grid = &self.seen.table.grid;
        let mut flood = Flood::default();
        let walk = Walk {
            from,
            move_points: MovePoints { total: FAR, pace: self.seen.move_points(self.active).pace },
            blocked: (grid.blocked() | grid.unexplored) - grid.figures,
            stops: Region::EMPTY,
            entering: None,
        };
        flood.run(self.seen, &walk, &Region::EMPTY);
        flood
    }

    /// A move is one action's worth. A charge is all but the action that strikes.
    pub fn flood(self, gait: Gait) -> (Walk, Flood) {
        let mut walk = self.seen.walk(self.active);
        let mut flood = Flood::default();
        let MovePoints { total, pace } = walk.move_points;
        Hazards::of(self.seen, self.unit).iter().for_each(|it| walk.blocked |= it.to_cross);
        walk.move_points.total = match gait {
            Gait::Charge => total.saturating_sub(pace),
            Gait::Advance | Gait::Retreat => total.min(walk.move_points.points() + pace),
        };
        flood.run(self.seen, &walk, &Region::EMPTY);
        (walk, flood)
    }

    /// `deed`, after turning to the target if need be, provided that leaves so many `actions`.
    pub fn facing(self, target: UnitId, deed: Choice, actions: u8) -> Option<Vec<Choice>> {
        let at = self.seen.table.at(target);
        let facing = self.seen.table.figures[self.unit].facing;
        let turns = !self.at.has_in_arc(facing, at) || !self.active.trail.is_empty();
        let price = u8::from(turns && !self.active.turns_for_free());
        let turn = turns.then(|| Choice::Face(self.at.facing_to(at)));
        (self.active.actions >= price + actions).then(|| turn.into_iter().chain([deed]).collect())
    }

    /// How the target would lie once faced.
    pub fn bearing(self, target: UnitId) -> Bearing {
        let seen = self.seen;
        let unit = self.unit;
        let at = self.seen.table.at(target);
        let adjacent = seen.in_melee(unit, target);
        let in_sight = seen.sightlines().connect(self.at, at);
        Bearing { unit, target, distance: self.at.distance(at), adjacent, in_sight }
    }

    /// Its blows or its shots at a target. It never lays a template over a friend.
    pub fn attacks(
        self,
        target: UnitId,
        melee: bool,
    ) -> impl Iterator<Item = sara::Attack<Choice>> + 'a {
        let seen = self.seen;
        let bearing = self.bearing(target);
        seen.scenario.weapons(self.unit).filter_map(move |(slot, weapon)| {
            if bearing.adjacent != melee || seen.may_attack(&bearing, weapon).is_err() {
                return None;
            }
            let attack = seen.attack_as_placed(self.unit, target, weapon);
            let victims = match seen.to_hit::<i32>(&attack, weapon)? {
                ToHit::Template => seen.under_template(attack.from, attack.to, *weapon.template),
                ToHit::Test(_) => target.into(),
            };
            let choices = self.facing(target, Choice::Attack { target, slot }, 1)?;
            let harm_to = |target| harm(seen, &Attack { target, ..attack }, weapon);
            let strength = victims.iter().map(harm_to).sum();
            victims.of(self.unit.side()).is_empty().then_some(sara::Attack { strength, choices })
        })
    }

    /// An aim needs an action left to shoot with, and a weapon that rolls to hit.
    pub fn aim(self, target: UnitId) -> Option<Vec<Choice>> {
        let seen = self.seen;
        let bearing = self.bearing(target);
        let rolls =
            |(_, w): (u8, &Weapon)| *w.template == 0 && seen.may_attack(&bearing, w).is_ok();
        let pays = seen.table.figures[self.unit].aim != Some(target)
            && seen.may_take_aim(self.unit).is_ok()
            && seen.scenario.weapons(self.unit).any(rolls);
        self.facing(target, Choice::Aim(target), 2).filter(|_| pays)
    }

    /// Its best use of an ability on a target, or at a cell beside it, as one more way to attack it.
    pub fn ability_against(self, target: UnitId) -> Option<sara::Attack<Choice>> {
        let seen = self.seen;
        let mut best = Candidates::best_only();
        each_good_use(seen, self.unit, &mut |choice, worth, cost| {
            let is_against = |on| match on {
                Mark::Nothing => false,
                Mark::Figure(unit) => unit == target,
                Mark::Cell(at) => at.distance(seen.table.at(target)) <= 1,
            };
            if matches!(choice, Choice::Use { on, .. } if is_against(on))
                && seen.may_choose(self.active, choice).is_ok()
            {
                best.offer(worth / i32::from(cost.max(1)), choice);
            }
        });
        let strength = 400 * best.best_score()? / wound_value(seen, target);
        Some(sara::Attack { strength: strength as u32, choices: vec![best.best()?] })
    }

    /// The use of an ability that does the most good.
    pub fn ability(self) -> Option<Vec<Choice>> {
        let mut list = Candidates::best_only();
        fight::weigh_uses(self.seen, self.active, 0, &mut list);
        let Move::Do(first) = list.best()? else { return None };
        Some(vec![first])
    }

    /// Healing, Imprisonment, or its most damaging power, on the target if possible.
    pub fn power(self, target: UnitId) -> Option<Vec<Choice>> {
        let seen = self.seen;
        let mut boon = None;
        seen.each_blow(self.unit, &mut |verdict, choice| match choice {
            Choice::Cast { target, .. } if seen.table.board.has(target) => {}
            Choice::Cast { .. } | Choice::Heal(_) if verdict.is_ok() => boon = Some(choice),
            _ => {}
        });
        if let Some(boon) = boon.filter(|_| seen.may_act(self.active).is_ok()) {
            return Some(vec![boon]);
        }
        seen.may_use_powers(self.unit).ok()?;
        let mut enemies: Vec<_> = seen.fighters(target.side()).iter().collect();
        sort_short(&mut enemies, |&enemy| {
            (enemy != target, self.at.distance(seen.table.at(enemy)))
        });
        enemies.into_iter().find_map(|target| {
            let bearing = self.bearing(target);
            let usable =
                seen.powers().filter(|(_, power)| seen.may_afflict(&bearing, power).is_ok());
            let (power, _) = usable.max_by_key(|(_, power)| {
                (power.effect == Effect::Hit, *power.damage * *power.multiplier, *power.level)
            })?;
            self.facing(target, Choice::Cast { target, power }, 1)
        })
    }
}

/// The wounds to expect of an attack on its target alone, in four-hundredths.
pub(super) fn harm(seen: Seen<'_>, attack: &Attack, weapon: &Weapon) -> u32 {
    let hits = match seen.to_hit(attack, weapon) {
        Some(ToHit::Test(need)) => passing_faces(need),
        Some(ToHit::Template) => SIDES.into(),
        None => 0,
    };
    let saves = passing_faces(seen.save_in(attack, weapon, 0));
    (hits
        * (i32::from(SIDES) - saves)
        * seen.multiplier(attack, weapon)
        * seen.shots(attack, weapon)) as u32
}
