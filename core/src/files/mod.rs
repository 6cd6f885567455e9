//! Users' files: rules in TOML, JSON and tables, and maps from Tiled.

pub(crate) mod disk;
pub(crate) mod document;
pub(crate) mod formats;
#[cfg(feature = "tiled")]
pub(crate) mod maps;
#[cfg(feature = "tables")]
mod sheets;
#[cfg(feature = "tables")]
pub(crate) mod tables;
