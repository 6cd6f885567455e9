//! The rules as designers write them, their compiled form, and every limit.

pub(crate) mod compile;
pub(crate) mod definitions;
pub(crate) mod enums;
