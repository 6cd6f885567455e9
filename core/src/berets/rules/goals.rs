//! Judging a game by the goals that its mission lists (15.4 to 15.6).

use super::play::Play;
use crate::berets::api::event::Event;
use crate::berets::data::unit_ids::Side;
use crate::berets::state::frames::{Ending, Frame, Stake, dice_frames, setup_frames};
use crate::berets::state::seen::Seen;
use crate::engine::Side as _;
use crate::goals::judge::{Claim, Moment, Verdict};

impl Seen<'_> {
    /// Whether every attack, blast and ability has run its course. So all whom one of them kills are
    /// dead before any goal counts, and both sides can win at once.
    fn is_quiet(self) -> bool {
        let is_quiet = match self.table.top() {
            Frame::Contest { stake: Stake::Initiative | Stake::Placing, .. }
            | Frame::Turn(_)
            | Frame::Figure(_)
            | Frame::Watch(_)
            | Frame::Place { .. }
            | Frame::Approach { .. }
            | Frame::Reinforce(_)
            | Frame::Return { .. }
            | Frame::FallBack { .. }
            | Frame::LayObject(_)
            | Frame::CountEntrances
            | Frame::TurnStart
            | Frame::TurnEnd => true,
            dice_frames!()
            | Frame::Volley { .. }
            | Frame::Dying { .. }
            | Frame::Ability
            | Frame::Offer(_)
            | Frame::PickMine { .. }
            | Frame::Blast(_)
            | Frame::Marker { .. }
            | Frame::Threshold(_)
            | setup_frames!()
            | Frame::Over(_) => false,
        };
        is_quiet && self.table.active_marker().is_none()
    }
}

impl From<Verdict> for Ending {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Won(side, Claim::Goal(name)) => Self::Goal(Side::BOTH[side], name),
            Verdict::Won(side, Claim::Points) => Self::Points(Side::BOTH[side]),
            Verdict::Won(side, Claim::LastStanding) => {
                [Self::LegionDestroyed, Self::BeretsDead][side]
            }
            Verdict::BothWon => Self::BothWon,
            Verdict::NoFighters => Self::NoFighters,
        }
    }
}

impl Play<'_, '_> {
    #[inline(never)]
    pub fn judge_if_quiet(&mut self) {
        if self.seen().is_quiet()
            && let Some(ending) = self.judge(Moment::Quiet)
        {
            self.finish(ending);
        }
    }

    /// Counts the goals that are due, and those that their points bring about in turn.
    pub fn judge(&mut self, mut moment: Moment) -> Option<Ending> {
        let goals = &self.scenario.goals;
        while let due @ 1.. = goals.due(&self.seen().evaluator(), self.table.met, moment) {
            self.table.met |= due & goals.once();
            for (index, goal) in goals.among(due) {
                let side = Side::BOTH[goal.side];
                self.log.tell(|| Event::GoalMet { side, goal: index as u8, name: goal.name });
                goal.points.into_iter().for_each(|points| self.score(side, points));
            }
            moment = Moment::Quiet;
        }
        goals.verdict(&self.seen(), self.table.met).map(Ending::from)
    }

    pub fn score(&mut self, side: Side, points: i32) {
        let score = &mut self.table.score[side.index()];
        *score = (i32::from(*score) + points).clamp(0, u16::MAX.into()) as u16;
        let total = *score;
        self.log.tell(|| Event::Scored { side, points, total });
    }
}
