//! Games as arrays of numbers, for programs that learn.

pub(crate) mod encoding;
pub(crate) mod environments;
mod lane;
pub(crate) mod policy;
