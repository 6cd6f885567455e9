//! Scoring, and the end of the game (K12, C6, C7).

use super::play::Play;
use crate::alkemy::api::event::{Award, Event};
use crate::alkemy::board::geometry::Shape;
use crate::alkemy::board::inches::Point;
use crate::alkemy::data::enums::Side;
use crate::alkemy::data::unit_ids::Thing;
use crate::alkemy::state::frames::{Ending, Frame};
use crate::alkemy::state::seen::Board;
use crate::engine::Side as _;
use crate::goals::judge::Moment;

impl Board<'_> {
    /// Whether a boulder's centre is in the deployment zone of `side`.
    pub(crate) fn in_zone(self, side: Side, boulder: Point) -> bool {
        self.scenario.zones[side.index()].holds(Shape::disc(boulder, 0))
    }

    /// Whether each side has the points that win.
    pub(crate) fn have_enough(self) -> [bool; 2] {
        let to_win = *self.scenario.mission.points.to_win;
        self.table.score.map(|score| to_win > 0 && i32::from(score) >= to_win)
    }

    /// What a side would score if the turn ended now.
    pub(crate) fn awards(self, side: Side) -> [(Award, i32); 6] {
        let mission = &self.scenario.mission;
        let points = &self.scenario.mission.points;
        let home = self.boulders().filter(|&(_, at)| self.in_zone(side.other(), at)).count();
        let over = self.boulders().filter(|&(_, at)| self.scenario.half(at) == Some(side.other()));
        let over = over.filter(|&(_, at)| !self.in_zone(side.other(), at)).count();
        let sailors = (0..self.scenario.sailors.len() as u8).filter_map(|i| self.influence(i));
        let lead: i32 = sailors.map(|holder| if holder == side { 1 } else { -1 }).sum();
        let early = i32::from(self.table.turn) <= *mission.early_turns;
        let key = early && self.scenario.key_sailor.and_then(|i| self.influence(i)) == Some(side);
        let quay = !early && self.boarding_control() == Some(side);
        [
            (Award::BoulderInHalf, over as i32 * *points.boulder_in_half),
            (Award::BoulderInZone, home as i32 * *points.boulder_in_zone),
            (Award::MostSailors, i32::from(lead > 0) * *points.most_sailors),
            (Award::KeySailor, i32::from(key) * *points.key_sailor),
            (Award::Boarding, i32::from(quay) * *points.boarding),
            (Award::Tickets, i32::from(self.has_boarded(side)) * *points.tickets),
        ]
    }
}

impl Play<'_, '_> {
    pub(crate) fn end_turn(&mut self) {
        let mission = &self.scenario.mission;
        for side in Side::BOTH {
            for (award, points) in
                self.board().awards(side).into_iter().filter(|&(_, points)| points > 0)
            {
                self.score(side, award, points);
            }
        }
        for i in 0..self.table.boulders.len() {
            let home = |at| Side::BOTH.iter().any(|&side| self.board().in_zone(side, at));
            if self.table.boulders[i].is_some_and(home) {
                self.table.boulders[i] = None;
                let scenario = self.scenario;
                self.tell(|_| Event::BoulderRemoved {
                    boulder: scenario.id(Thing::Boulder(i as u8)),
                });
            }
        }
        let goals = &self.scenario.goals;
        if goals.are_judged && self.judge(Moment::TurnEnd) {
            return;
        }
        let to_win = *mission.points.to_win;
        let only_boulders =
            mission.sailors.is_empty() && mission.boarding.is_empty() && goals.list.is_empty();
        let spent = !mission.boulders.is_empty() && self.board().boulders().next().is_none();
        match self.board().have_enough() {
            [true, true] => self.finish(None, Ending::BothScored),
            [true, _] => self.finish(Some(Side::South), Ending::Points),
            [_, true] => self.finish(Some(Side::North), Ending::Points),
            _ if i32::from(self.table.turn) >= *mission.turn_limit => {
                let winner = goals.winner_at_limit(&self.board()).map(|side| Side::BOTH[side]);
                self.finish(winner, Ending::TurnLimit)
            }
            _ if to_win > 0 && only_boulders && spent => self.finish(None, Ending::NoBoulders),
            _ => self.start_turn(),
        }
    }

    /// Only goals and abilities score in a game that points cannot win, and there the mission's cap means nothing.
    pub(crate) fn score(&mut self, side: Side, award: Award, points: i32) {
        let awards = &self.scenario.mission.points;
        let most = if *awards.to_win == 0 && matches!(award, Award::Ability | Award::Goal) {
            99
        } else {
            *awards.most
        };
        let score = &mut self.table.score[side.index()];
        *score = (i32::from(*score) + points).clamp(0, most) as u8;
        let total = *score;
        self.tell(|_| Event::Scored { side, award, points, total });
    }

    /// Ends the game if a side has no model left. One with goals of its own is judged between actions.
    pub(crate) fn check_bands(&mut self) {
        if self.scenario.goals.are_judged {
            return;
        }
        let wiped = Side::BOTH.into_iter().find(|&side| self.board().band(side).next().is_none());
        match (wiped, *self.scenario.mission.points.to_win) {
            (Some(side), 0) => self.finish(Some(side.other()), Ending::LastStanding),
            (Some(_), _) => self.finish(None, Ending::NoModels),
            (None, _) => {}
        }
    }

    pub(crate) fn finish(&mut self, winner: Option<Side>, ending: Ending) {
        self.table.frames.clear();
        self.table.abilities.chain.clear();
        self.push(Frame::Over { winner, ending });
        self.tell(|_| Event::GameOver { winner, reason: ending.name() });
    }
}
