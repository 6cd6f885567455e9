//! Pursuing the mission's goal.

pub(crate) mod boulders;
pub(super) mod goals;
pub(crate) mod sailors;
