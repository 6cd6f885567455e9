//! The designer's tools: batches of games, and environments for learning.

pub(crate) mod batch;
pub(crate) mod learning;
pub mod self_play;
pub(crate) mod tally;
pub(crate) mod usage;
