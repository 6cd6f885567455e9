//! A game whose rule system is chosen at run time, and all else that must know every system.

mod agent_saves;
pub(crate) mod any_game;
pub mod bindings;
mod guests;
mod lab;
mod learning;
#[cfg(feature = "tiled")]
pub(crate) mod maps;
pub(crate) mod query;
pub(crate) mod registry;
mod rules_files;
#[cfg(feature = "schema")]
pub(crate) mod schema;
pub(crate) mod setup;
