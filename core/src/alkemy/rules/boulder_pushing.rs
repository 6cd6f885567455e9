//! Pushing, contesting and manoeuvring a boulder (K5, K7, K10).

use super::play::Play;
use super::refusals::{IN_COMBAT, Reason, Verdict, require_that};
use crate::alkemy::api::event::{Event, Gait, Push};
use crate::alkemy::board::geometry::{CONTACT, Heading, Shape};
use crate::alkemy::board::inches::{Inches, Point};
use crate::alkemy::data::dialect::Stat;
use crate::alkemy::data::enums::Side;
use crate::alkemy::data::scenario::Scenario;
use crate::alkemy::data::unit_ids::{Thing, Unit};
use crate::alkemy::state::frames::{BoulderRoll, Frame, Test};
use crate::alkemy::state::game_state::Stride;
use crate::alkemy::state::seen::Board;
use crate::engine::Side as _;
use crate::engine::refusal::require;

impl Board<'_> {
    /// The way that a side pushes boulders.
    pub(crate) fn forward(side: Side) -> Heading {
        Heading::NORTH.turned(180 * side.index() as i32)
    }

    pub(crate) fn boulder(self, boulder: u8) -> Verdict<Shape> {
        let at = self.table.boulders[usize::from(boulder)];
        at.map(|at| self.scenario.boulder(at))
            .ok_or(Reason::plain("not_on_table", "because-left-play"))
    }

    pub(crate) fn may_call(self, distance: i32, most: i32) -> Verdict {
        let least = *self.scenario.options.push_least;
        require((least..=most).contains(&distance), Reason::Push { least, most })
    }

    fn touches_boulder(self, unit: Unit, boulder: u8) -> Verdict {
        let touches = self.base(unit).touches(self.boulder(boulder)?);
        require(touches, Reason::NotTouching(Thing::Boulder(boulder)))
    }

    pub(crate) fn may_push(self, unit: Unit, boulder: u8, distance: i32) -> Verdict {
        self.touches_boulder(unit, boulder)?;
        require(!self.in_combat(unit), IN_COMBAT)?;
        self.may_call(distance, *self.scenario.options.push_most)
    }

    /// Where the charge of a boulder ends.
    pub(crate) fn boulder_charge(
        self,
        unit: Unit,
        boulder: u8,
        to: Option<Point>,
        distance: i32,
    ) -> Verdict<Point> {
        let target = (Thing::Boulder(boulder), self.boulder(boulder)?);
        self.may_call(distance, *self.scenario.options.push_charging)?;
        let to = self.contact(unit, target, to, self.length(unit, Stat::Charge))?;
        self.may_charge(unit, target)?;
        require_that(!self.is_by_enemy(unit, to), "into_combat", "because-ends-in-combat")?;
        Ok(to)
    }

    /// Whether a boulder lies against scenery or, where that counts, the table's edge (K7).
    pub(crate) fn is_stuck(self, boulder: Shape) -> bool {
        let at_edge = !self.scenario.area.inset(CONTACT + 1).holds(boulder);
        (at_edge && !self.scenario.options.manoeuvre_needs_scenery)
            || self.pieces().any(|(_, piece)| piece.touches(boulder))
    }

    pub(crate) fn may_manoeuvre(self, unit: Unit, boulder: u8, to: Point) -> Verdict {
        self.touches_boulder(unit, boulder)?;
        let before = self.boulder(boulder)?;
        let after = self.scenario.boulder(to);
        require_that(self.is_stuck(before), "not_stuck", "because-not-stuck")?;
        require_that(before != after, "no_move", "because-already-there")?;
        self.fits(Thing::Boulder(boulder), after)?;
        require(self.base(unit).touches(after), Reason::NotTouching(Thing::Model(unit)))
    }

    fn can_contest(self, roll: BoulderRoll, unit: Unit) -> Verdict {
        self.owns(self.table[roll.pusher].side.other(), unit)?;
        require_that(self.table[unit].on_guard(), "not_on_guard", "because-not-on-guard")?;
        self.touches_boulder(unit, roll.boulder)?;
        require(!self.in_combat(unit), IN_COMBAT)
    }

    pub(crate) fn may_contest(self, roll: BoulderRoll, unit: Unit, distance: i32) -> Verdict {
        self.can_contest(roll, unit)?;
        self.may_call(distance, *self.scenario.options.push_contested)
    }

    /// The roll of a boulder that `pusher` sends straight away from itself.
    fn roll_from(self, pusher: Unit, boulder: u8, distance: i32) -> BoulderRoll {
        let from = self.table.boulder_at(boulder);
        let heading = Heading::of(self.table[pusher].at, from);
        BoulderRoll { boulder, pusher, from, heading, distance, struck: false }
    }
}

impl Play<'_, '_> {
    pub(crate) fn tell_push(&mut self, roll: BoulderRoll, how: Push) {
        let boulder = |scenario: &Scenario| scenario.id(Thing::Boulder(roll.boulder));
        let scenario = self.scenario;
        let distance = Inches(roll.distance);
        self.tell(|id| Event::Pushed {
            unit: id(roll.pusher),
            boulder: boulder(scenario),
            how,
            distance,
        });
    }

    pub(crate) fn push_boulder(&mut self, unit: Unit, boulder: u8, distance: i32) {
        self.shove(unit, boulder, distance, Push::Contact);
    }

    pub(crate) fn charge_boulder(
        &mut self,
        unit: Unit,
        boulder: u8,
        to: Option<Point>,
        distance: i32,
    ) {
        let to = self
            .board()
            .boulder_charge(unit, boulder, to, distance)
            .expect("the choice was checked");
        self.table[unit].stride = Stride::Spent;
        self.relocate(unit, to, Gait::Charge);
        self.shove(unit, boulder, distance, Push::Charge);
    }

    fn shove(&mut self, unit: Unit, boulder: u8, distance: i32, how: Push) {
        self.pay(unit, 1);
        let board = self.board();
        let roll = board.roll_from(unit, boulder, distance);
        let is_open = how != Push::Charge || !self.scenario.options.charge_uncontested;
        let contested =
            is_open && board.enemies(unit).any(|enemy| board.can_contest(roll, enemy).is_ok());
        self.tell_push(roll, how);
        self.push(if contested { Frame::Contest(roll) } else { Frame::Rolling(roll) });
    }

    pub(crate) fn contest(&mut self, roll: BoulderRoll, unit: Unit, distance: i32) {
        self.pay(unit, 1);
        self.push(Test::Contest { roll, unit, distance }.frame());
    }

    /// Has the winner of a contest push as far as it called, within the contest's limit.
    pub(crate) fn win_contest(&mut self, winner: Unit, boulder: u8, called: i32) {
        let distance = called.min(*self.scenario.options.push_contested);
        let roll = self.board().roll_from(winner, boulder, distance);
        self.tell_push(roll, Push::Contest);
        self.push(Frame::Rolling(roll));
    }

    pub(crate) fn manoeuvre(&mut self, unit: Unit, boulder: u8, to: Point) {
        self.pay(unit, 1);
        self.table.boulders[usize::from(boulder)] = Some(to);
        let scenario = self.scenario;
        let boulder = Thing::Boulder(boulder);
        self.tell(|id| Event::Manoeuvred { unit: id(unit), boulder: scenario.id(boulder), to });
    }
}
