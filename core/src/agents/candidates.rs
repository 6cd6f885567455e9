//! The list that moves compete on.

use crate::engine::sort_short;

/// Keeps the best move offered to it or, for `search`, all of them.
pub struct Candidates<M> {
    best: Option<(i32, M)>,
    all: Option<Vec<(i32, M)>>,
}

impl<M: Copy + PartialEq> Candidates<M> {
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

    pub fn offer(&mut self, score: i32, candidate: impl Into<M>) {
        let candidate = candidate.into();
        if self.best.is_none_or(|(best, _)| score > best) {
            self.best = Some((score, candidate));
        }
        if let Some(all) = &mut self.all {
            all.push((score, candidate));
        }
    }

    pub fn best_score(&self) -> Option<i32> {
        self.best.map(|(score, _)| score)
    }

    pub fn best(&self) -> Option<M> {
        self.best.map(|(_, best)| best)
    }

    /// The different moves, best first.
    pub fn ranked(self, most: usize) -> Vec<M> {
        let mut all = self.all.unwrap_or_default();
        let mut ranked = Vec::new();
        sort_short(&mut all, |&(score, _)| -score);
        for (_, candidate) in all {
            if ranked.len() < most && !ranked.contains(&candidate) {
                ranked.push(candidate);
            }
        }
        ranked
    }
}
