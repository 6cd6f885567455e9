//! The language of abilities: what designers write, how it is checked, and what it comes to in play.
//!
//! It names no game. A game describes its words in a [`Dialect`](dialect::Dialect), answers
//! questions as a [`World`](world::World), and carries out each [`Step`](firing::Step).

pub(crate) mod actions;
pub(crate) mod book;
mod check;
mod check_effects;
mod check_fields;
mod check_links;
pub(crate) mod check_missions;
mod check_names;
mod check_sense;
pub(crate) mod compile;
pub(crate) mod definition;
pub(crate) mod dialect;
pub(crate) mod enlist;
pub(crate) mod evaluate;
pub(crate) mod expression;
pub(crate) mod firing;
mod holdings;
pub(crate) mod limits;
mod lists;
pub(crate) mod mission_names;
pub(crate) mod modify;
mod planes;
pub(crate) mod ready;
pub(crate) mod roster;
pub(crate) mod state;
mod syntax;
pub(crate) mod triggers;
mod usage;
pub(crate) mod view;
pub(crate) mod world;
