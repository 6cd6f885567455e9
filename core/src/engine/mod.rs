//! What any rule system needs: the trait, dice, rules as data, games, saves and errors.
//!
//! Nothing here names a game.

pub(crate) mod changes;
pub(crate) mod dice;
pub(crate) mod error;
pub(crate) mod game;
pub(crate) mod history;
pub(crate) mod json;
pub(crate) mod limits;
pub(crate) mod log;
pub(crate) mod number;
pub(crate) mod odds;
pub(crate) mod rules;
pub(crate) mod save;
pub(crate) mod system;

pub(crate) use dice::{Modifier, Rng, Roll};
pub(crate) use error::{Error, Fault, Result};
pub(crate) use game::Game;
pub(crate) use limits::Size;
pub(crate) use log::{Casualty, Log};
pub(crate) use number::Int;
pub(crate) use rules::Rules;
pub(crate) use system::{Next, Outcome, RuleSystem, Side, Viewer};

/// A list that lives inside a state, so that the state stays `Copy`.
pub(crate) type List<T, const N: usize> = tinyvec::ArrayVec<[T; N]>;
