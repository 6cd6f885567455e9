//! A deterministic rules engine for tabletop skirmish games.

mod engine;

pub use engine::dice::{Dice, Modifier, Roll};
pub use engine::error::{Error, ErrorKind, Result};
pub use engine::game::Game;
pub use engine::rules::{Change, Rules};
pub use engine::system::{Next, Outcome, RuleSystem, Side, Viewer};
