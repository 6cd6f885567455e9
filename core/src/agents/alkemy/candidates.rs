//! The choices that the script has thought of.

use crate::agents::candidates::Candidates;
use crate::alkemy::state::choice::Choice;
use crate::alkemy::state::seen::Board;

/// Candidates that pass the rules' check. The check is slow, so one that cannot win skips it.
pub(crate) struct LegalCandidates<'a> {
    pub board: Board<'a>,
    pub list: Candidates<Choice>,
}

impl<'a> LegalCandidates<'a> {
    pub fn best_only(board: Board<'a>) -> Self {
        Self { board, list: Candidates::best_only() }
    }

    pub fn wide(board: Board<'a>) -> Self {
        Self { board, list: Candidates::wide() }
    }

    pub fn add(&mut self, score: i32, choice: Choice) {
        if self.list.wants(score) && self.board.may_choose(choice).is_ok() {
            self.list.offer(score, choice);
        }
    }
}
