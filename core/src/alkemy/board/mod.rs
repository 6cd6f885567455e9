//! The table (A1): inches, shapes, and ways round them.

pub(crate) mod geometry;
pub(crate) mod inches;
pub(crate) mod index;
pub(crate) mod route;
pub(crate) mod sweep;
