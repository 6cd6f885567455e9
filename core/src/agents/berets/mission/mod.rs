//! Pursuing the mission's goal.

pub(crate) mod entrances;
pub(super) mod goals;
pub(crate) mod mapping;
pub(crate) mod orders;
pub(crate) mod squad;
pub(crate) mod task;
