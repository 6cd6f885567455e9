//! What any rule system needs: the trait, dice, rules as data, games, saves and errors.
//!
//! Nothing here names a game.

pub(crate) mod bits;
pub(crate) mod catalogue;
pub(crate) mod chance;
pub(crate) mod changes;
pub(crate) mod checksum;
pub(crate) mod dice;
pub(crate) mod entry;
pub(crate) mod enumeration;
pub(crate) mod error;
pub(crate) mod event_cache;
mod feed;
pub(crate) mod game;
pub(crate) mod history;
pub(crate) mod intern;
pub(crate) mod json;
pub(crate) mod learning;
pub(crate) mod limits;
pub(crate) mod list;
pub(crate) mod log;
pub(crate) mod menu;
pub(crate) mod mismatch;
pub(crate) mod modifiers;
pub(crate) mod narration;
pub(crate) mod number;
pub(crate) mod odds;
pub(crate) mod outline;
pub(crate) mod patch;
pub(crate) mod planes;
pub(crate) mod preview;
pub(crate) mod printable;
pub(crate) mod reader;
pub(crate) mod refusal;
pub(crate) mod rules;
pub(crate) mod save;
pub(crate) mod sides;
pub(crate) mod system;
pub(crate) mod systems;
pub(crate) mod text;
pub(crate) mod updates;
pub(crate) mod usage;

pub(crate) use dice::{Rng, Roll};
pub(crate) use error::{Error, Fault, Result};
pub(crate) use game::Game;
pub(crate) use limits::Size;
pub(crate) use list::{List, sort_short};
pub(crate) use log::{Casualty, Log};
pub(crate) use modifiers::Modifier;
pub(crate) use number::Int;
pub(crate) use rules::Rules;
pub(crate) use sides::{Next, Outcome, Side, Viewer};
pub(crate) use system::{LogOf, RuleSystem};
