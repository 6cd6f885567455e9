//! The rules as designers write them, their compiled form, and every limit.

pub(crate) mod catalogues;
pub(crate) mod compile;
pub(crate) mod definitions;
pub(crate) mod deployment;
pub(crate) mod dialect;
pub(crate) mod forces;
pub(crate) mod limits;
pub(crate) mod mission;
mod of_mission;
pub(crate) mod outline;
pub(crate) mod scenario;
pub(crate) mod terrains;
pub(crate) mod tile_set;
pub(crate) mod unit_ids;
