//! Pursuing the mission's goal.

pub(super) mod detours;
pub(super) mod duty;
pub(crate) mod entrances;
mod give_way;
pub(super) mod goals;
pub(crate) mod mapping;
pub(crate) mod memory;
pub(crate) mod orders;
pub(crate) mod pursuit;
pub(crate) mod squad;
pub(crate) mod task;
