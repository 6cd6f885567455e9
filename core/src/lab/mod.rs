//! The designer's tools: exact odds, and batches of games.

pub(crate) mod batch;
pub(crate) mod environments;
pub(crate) mod odds;
pub(crate) mod tally;
