//! A deterministic rules engine for tabletop skirmish games.
//!
//! ```
//! use bloodberets_core::berets::{BloodBerets, Side};
//! use bloodberets_core::{Agent, Setup};
//!
//! let mut game = Setup::mission("descent").seed(7).start::<BloodBerets>()?;
//! let mut legion = Agent::new("scripted", 1)?;
//! loop {
//!     game.play(&mut [(Side::Legion, &mut legion)])?;
//!     let Some(action) = game.legal_actions().pop() else { break };
//!     for event in game.apply(&action)? {
//!         println!("{event}");
//!     }
//! }
//! println!("{}", game.view(Side::Berets));
//! assert!(game.outcome().is_some());
//! # Ok::<(), bloodberets_core::Error>(())
//! ```
//!
//! A [`Game`] is typed by its rule system. An [`AnyGame`] is the same with JSON in and out, for a
//! system chosen at run time.
//!
//! The games belong to their publishers, and this engine is unofficial.

mod abilities;
mod agents;
pub mod alkemy;
pub mod berets;
#[cfg(test)]
mod conformance;
mod dynamic;
mod engine;
mod files;
mod goals;
mod lab;

pub use abilities::view::AbilityView;
pub use agents::agent::Agent;
pub use agents::playable::Playable;
pub use agents::player::{Decision, Player};
pub use agents::sara;
pub use dynamic::any_game::AnyGame;
#[doc(hidden)]
pub use dynamic::bindings;
#[cfg(feature = "tiled")]
pub use dynamic::maps::read_map;
#[cfg(feature = "schema")]
pub use dynamic::schema::schemas;
pub use dynamic::setup::Setup;
pub use engine::chance::Chance;
pub use engine::changes::Change;
pub use engine::dice::{Dice, Roll};
pub use engine::error::{Error, ErrorKind, Result};
pub use engine::game::Game;
pub use engine::modifiers::{Adjustment, Modifier};
pub use engine::narration::{Narrated, Term};
pub use engine::odds::Odds;
pub use engine::patch::Replacement;
pub use engine::preview::{Description, Hazard, Preview, Route};
pub use engine::rules::Rules;
pub use engine::sides::{Next, Outcome, Side, Viewer};
pub use engine::system::RuleSystem;
pub use engine::text::{Language, Text};
pub use engine::updates::Updates;
#[cfg(feature = "tiled")]
pub use files::maps::TiledMap;
pub use goals::view::GoalStatus;
pub use lab::batch::{Batch, Progress};
#[doc(hidden)]
pub use lab::self_play;
pub use lab::tally::{Death, Grave, Row, Tally};
pub use lab::usage::Usage;

/// The Rust samples of the manual.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Manual;
