//! Pursuing the mission's goal.

pub(crate) mod boulders;
pub(crate) mod sailors;
