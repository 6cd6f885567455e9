//! Whole moves: what the script weighs against each other.

use serde::{Deserialize, Serialize};

use crate::berets::state::choice::Choice;
use crate::berets::{Cell, Facing};
use crate::engine::List;

/// A longer walk is planned again when it gets this far.
pub(crate) const MAX_STEPS: usize = 12;

/// The cells to step on, the next one last.
pub(crate) type Path = List<Cell, MAX_STEPS>;

/// One choice, or a walk that ends with a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    Do(Choice),
    Walk(Path, Facing, Purpose),
}

/// What a walk is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Purpose {
    Attack,
    Mission,
    Safety,
}

impl From<Choice> for Move {
    fn from(choice: Choice) -> Self {
        Self::Do(choice)
    }
}
