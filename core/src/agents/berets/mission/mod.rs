//! Pursuing the mission's goal.

pub(crate) mod entrances;
pub(crate) mod mapping;
pub(crate) mod orders;
