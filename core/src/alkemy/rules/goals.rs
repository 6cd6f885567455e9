//! Judging a game by the goals that its mission lists (M2).

use super::play::Play;
use crate::alkemy::api::event::{Award, Event};
use crate::alkemy::data::enums::Side;
use crate::alkemy::state::frames::{Ending, Frame};
use crate::engine::Side as _;
use crate::goals::judge::{Claim, Moment, Verdict};

impl Play<'_, '_> {
    /// Judges it between two actions, so that both blows of an exchange have fallen.
    #[inline(never)]
    pub(crate) fn judge_if_quiet(&mut self) {
        let is_quiet = matches!(
            self.table.top(),
            Frame::Acting(_)
                | Frame::Turn { .. }
                | Frame::Lead { .. }
                | Frame::TurnStart
                | Frame::TurnEnd
        );
        if is_quiet && self.table.turn > 0 {
            self.judge(Moment::Quiet);
        }
    }

    /// Counts the goals that are due, and those that their points bring about in turn. It says whether
    /// the game is over.
    pub(crate) fn judge(&mut self, mut moment: Moment) -> bool {
        let goals = &self.scenario.goals;
        while let due @ 1.. = goals.due(&self.board().evaluator(), self.table.met, moment) {
            self.table.met |= due & goals.once();
            for (index, goal) in goals.among(due) {
                let side = Side::BOTH[goal.side];
                self.tell(|_| Event::GoalMet { side, goal: index as u8, name: goal.name });
                goal.points.into_iter().for_each(|points| self.score(side, Award::Goal, points));
            }
            moment = Moment::Quiet;
        }
        let Some(verdict) = goals.verdict(&self.board(), self.table.met) else { return false };
        let (winner, ending) = match verdict {
            Verdict::Won(side, Claim::Goal(name)) => (Some(side), Ending::Goal(name)),
            Verdict::Won(side, Claim::Points) => (Some(side), Ending::Points),
            Verdict::Won(side, Claim::LastStanding) => (Some(side), Ending::LastStanding),
            Verdict::BothWon if self.board().have_enough() == [true; 2] => {
                (None, Ending::BothScored)
            }
            Verdict::BothWon => (None, Ending::BothWon),
            Verdict::NoFighters => (None, Ending::NoModels),
        };
        self.finish(winner.map(|side| Side::BOTH[side]), ending);
        true
    }
}
