//! Users' files: rules in TOML, JSON and tables.

pub(crate) mod disk;
pub(crate) mod document;
pub(crate) mod formats;
#[cfg(feature = "tables")]
mod sheets;
#[cfg(feature = "tables")]
pub(crate) mod tables;
