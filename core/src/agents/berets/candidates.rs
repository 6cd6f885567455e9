//! Whole moves, and the list that they compete on.

use crate::berets::state::choice::Choice;
use crate::berets::{Cell, Facing};
use crate::engine::List;

/// A longer walk is planned again when it gets this far.
pub(crate) const MAX_STEPS: usize = 12;

/// The cells to step on, the next one last.
pub(crate) type Path = List<Cell, MAX_STEPS>;

/// One choice, or a walk that ends with a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    Do(Choice),
    Walk(Path, Facing),
}

impl From<Choice> for Move {
    fn from(choice: Choice) -> Self {
        Self::Do(choice)
    }
}

/// Keeps the best move offered to it or, for `search`, all of them.
pub(crate) struct Candidates {
    best: Option<(i32, Move)>,
    all: Option<Vec<(i32, Move)>>,
}

impl Candidates {
    pub fn best_only() -> Self {
        Self { best: None, all: None }
    }

    pub fn wide() -> Self {
        Self { best: None, all: Some(Vec::new()) }
    }

    /// Whether moves that the script would not pick are wanted too.
    pub fn is_wide(&self) -> bool {
        self.all.is_some()
    }

    /// Whether a move with this score would be kept, and so is worth working out.
    pub fn wants(&self, score: i32) -> bool {
        self.is_wide() || self.best.is_none_or(|(best, _)| score > best)
    }

    pub fn offer(&mut self, score: i32, candidate: impl Into<Move>) {
        let candidate = candidate.into();
        if self.best.is_none_or(|(best, _)| score > best) {
            self.best = Some((score, candidate));
        }
        if let Some(all) = &mut self.all {
            all.push((score, candidate));
        }
    }

    pub fn best(&self) -> Option<Move> {
        self.best.map(|(_, best)| best)
    }

    /// The different moves, best first.
    pub fn ranked(self, most: usize) -> Vec<Move> {
        let mut all = self.all.unwrap_or_default();
        let mut ranked = Vec::new();
        all.sort_by_key(|&(score, _)| -score);
        for (_, candidate) in all {
            if ranked.len() < most && !ranked.contains(&candidate) {
                ranked.push(candidate);
            }
        }
        ranked
    }
}
