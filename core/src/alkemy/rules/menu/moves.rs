//! The moves of the menu: along the points of the compass, and toward places worth going to.

use super::entries::Menu;
use crate::alkemy::api::ids;
use crate::alkemy::board::geometry::{Heading, Shape};
use crate::alkemy::board::inches::{INCH, Point};
use crate::alkemy::data::enums::Pace;
use crate::alkemy::data::unit_ids::Unit;
use crate::alkemy::state::choice::Choice;
use crate::alkemy::state::seen::Board;
use crate::engine::{List, Side as _};

impl Menu<'_> {
    pub(super) fn moves(&mut self, unit: Unit, paces: &[Pace]) {
        let board = self.board;
        if board.is_mobile(unit).is_err() {
            return;
        }
        let goals = board.goals(unit);
        for &pace in paces {
            if board.may_pay(unit, board.cost(unit, pace)).and(board.may_go_at(unit, pace)).is_ok()
            {
                self.moves_at(unit, pace, &goals);
            }
        }
    }

    fn moves_at(&mut self, unit: Unit, pace: Pace, goals: &[Option<Point>; ids::GOALS]) {
        let board = self.board;
        let here = board.table[unit].at;
        let range = board.range(unit, pace);
        let first = ids::MOVE + ids::PER_PACE * pace as usize;
        // A run is worth listing only if it goes further than a walk.
        let least = if pace == Pace::Run { board.range(unit, Pace::Walk) } else { INCH / 10 };
        let mut tried = List::<Point, { ids::PER_PACE }>::new();
        let mut try_end = |i: usize, end: Option<(Point, bool)>| {
            let is_new = |&(to, _): &_| !here.is_within(to, least) && !tried.contains(&to);
            let Some((to, is_clear)) = end.filter(is_new) else { return };
            tried.push(to);
            let is_straight =
                || here.is_within(to, range) && (is_clear || board.is_straight_on(unit, to));
            if board.may_stop(unit, to, pace).is_ok()
                && (is_straight() || board.can_reach(unit, to, range))
            {
                self.list(first + i, Choice::Move { to, pace });
            }
        };
        let slide = |heading, length| board.slide_past(unit, heading, length, least);
        for i in 0..ids::COMPASS {
            try_end(i, slide(Heading::NORTH.turned(45 * i as i32), range));
        }
        for (i, goal) in (ids::COMPASS..).zip(goals) {
            // A step toward a goal is never longer than the way to it.
            let Some(goal) = goal.filter(|&goal| !here.is_within(goal, least)) else { continue };
            let end = match board.can_reach(unit, goal, range) {
                true => Some((goal, true)),
                false => slide(Heading::of(here, goal), range.min(here.distance(goal))),
            };
            try_end(i, end);
        }
    }
}

impl Board<'_> {
    /// Places worth going to: behind each boulder, by the next sailor, on the boarding zone, by
    /// the nearest token, and just short of the nearest enemy. The nearest marker that is not the
    /// side's, and the nearest area of a goal, stand in where there is no such sailor or zone.
    pub(crate) fn goals(self, unit: Unit) -> [Option<Point>; ids::GOALS] {
        let scenario = self.scenario;
        let here = self.table[unit].at;
        let side = self.table[unit].side;
        let behind = |at| self.against(scenario.boulder(at), Self::forward(side.other()));
        let beside = |shape: Shape| {
            shape.min.step(Heading::of(shape.min, here), shape.radius + scenario.radius + INCH / 2)
        };
        let tokens = self
            .table
            .tokens
            .iter()
            .filter(|t| !t.harvested && !scenario[unit].formulas.is_empty());
        let token = tokens.min_by_key(|token| here.distance(token.at));
        let enemy = self.enemies(unit).min_by_key(|&enemy| self.gap(unit, enemy));
        let marker = || {
            let wanted =
                scenario.markers().filter(|&(marker, _)| self.holder(marker) != Some(side));
            wanted.map(|(_, shape)| shape).min_by_key(|shape| here.distance(shape.min))
        };
        let area = || {
            let areas = scenario.goals.list.iter().filter_map(|goal| goal.task.area());
            let places = areas.map(|area| Point::of_place(area.nearest(here.place())));
            places.min_by_key(|&at| here.distance(at))
        };
        [
            self.table.boulders[0].map(behind),
            self.table.boulders[1].map(behind),
            self.next_sailor(side).map(|sailor| self.sailor(sailor)).or_else(marker).map(beside),
            scenario.boarding.map(|zone| zone.inset(scenario.radius).nearest(here)).or_else(area),
            token.map(|token| beside(scenario.token(token.at))),
            enemy.map(|enemy| beside(self.base(enemy))),
        ]
    }
}
