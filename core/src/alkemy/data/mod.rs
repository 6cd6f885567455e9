//! The rules as designers write them, their compiled form, and every limit.

pub(crate) mod compile;
pub(crate) mod definitions;
pub(crate) mod dialect;
pub(crate) mod enums;
pub(crate) mod forces;
mod goals;
pub(crate) mod limits;
mod names;
pub(crate) mod outline;
pub(crate) mod scenario;
pub(crate) mod unit_ids;
