//! The choices that the script has thought of.

use super::weights::Weights;
use crate::agents::candidates::Candidates;
use crate::alkemy::data::unit_ids::Unit;
use crate::alkemy::state::choice::Choice;
use crate::alkemy::state::seen::Board;

/// Candidates that pass the rules' check. The check is slow, so one that cannot win skips it.
pub(crate) struct LegalCandidates<'a> {
    pub board: Board<'a>,
    pub weights: &'a Weights,
    pub list: Candidates<Choice>,
}

impl<'a> LegalCandidates<'a> {
    pub fn best_only(board: Board<'a>, weights: &'a Weights) -> Self {
        Self { board, weights, list: Candidates::best_only() }
    }

    /// What the attacks open to a model score before their harm. Whatever self-play has not tuned, such
    /// as a user's abilities and goals, is scored from here.
    pub fn attack_score(&self, unit: Unit) -> i32 {
        let weights = self.weights;
        if self.board.in_combat(unit) { weights.blow / 2 } else { weights.shot.max(weights.charge) }
    }

    pub fn add(&mut self, score: i32, choice: Choice) {
        if self.list.wants(score) && self.board.may_choose(choice).is_ok() {
            self.list.offer(score, choice);
        }
    }
}
