//! The lab's tools, for whichever rule system their rules belong to.

use super::any_game::AnyGame;
use super::bindings;
use super::registry::with_system;
use crate::engine::Result;
use crate::lab::batch::{Batch, Progress};
use crate::lab::environments::{Course, Environments};
use crate::lab::tally::Tally;

impl Batch {
    /// Plays the batch with its own agents.
    pub fn run(&self) -> Result<Tally> {
        bindings::run(self, [None, None], &Progress::default())
    }

    /// Game `number` as [`run`](Self::run) plays it, with its history.
    pub fn replay(&self, number: u64) -> Result<AnyGame> {
        bindings::replay(self, number, [None, None], &Progress::default())
    }
}

impl Environments {
    /// `count` lanes, each at the start of its first game.
    pub fn new(course: &Course, count: usize, seed: u64) -> Result<Self> {
        with_system!(course.rules, S => Self::of::<S>(course, count, seed))
    }
}
