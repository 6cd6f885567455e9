//! The lab's tools, for whichever rule system their rules belong to.

use super::any_game::AnyGame;
use super::guests;
use crate::engine::Result;
use crate::lab::batch::{Batch, Progress};
use crate::lab::tally::Tally;

impl Batch {
    /// Plays the batch with its own agents.
    pub fn run(&self) -> Result<Tally> {
        guests::run(self, [None, None], &Progress::default())
    }

    /// Game `number` as [`run`](Self::run) plays it, with its history.
    pub fn replay(&self, number: u64) -> Result<AnyGame> {
        guests::replay(self, number, [None, None], &Progress::default())
    }
}
