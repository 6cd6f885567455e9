//! The two sides, who is looking, and what a game waits for.

use crate::engine::Result;

use std::fmt::Debug;

use serde::Serialize;

use super::Error;
use super::error::unknown;
use super::text::{Argument, Phrase};

/// One of the two sides of a rule system.
pub trait Side: Copy + Eq + Debug + Serialize + Send + Sync + 'static {
    /// Both sides, in a fixed order.
    const BOTH: [Self; 2];

    /// The name used in JSON, such as `legion`.
    fn name(self) -> &'static str;

    /// Its place in [`Side::BOTH`].
    fn index(self) -> usize {
        usize::from(self != Self::BOTH[0])
    }

    /// Its opponent.
    fn other(self) -> Self {
        Self::BOTH[1 - self.index()]
    }

    /// The side of that name.
    fn named(name: &str) -> Result<Self> {
        Self::BOTH.into_iter().find(|side| side.name() == name).ok_or_else(|| {
            Error::argument("unknown_side", unknown("side", name, Self::BOTH.map(Self::name)))
        })
    }
}

/// Whose knowledge a view or a log holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Viewer<T> {
    /// What this side knows.
    Side(T),
    /// Everything.
    Referee,
    /// What both sides know.
    Spectator,
}

impl<T: Side> Viewer<T> {
    /// The viewer of that name: a side, `referee` or `spectator`.
    pub fn named(name: &str) -> Result<Self> {
        let all = [Self::Side(T::BOTH[0]), Self::Side(T::BOTH[1]), Self::Referee, Self::Spectator];
        all.into_iter().find(|viewer| viewer.name() == name).ok_or_else(|| {
            Error::argument("unknown_viewer", unknown("viewer", name, all.map(Self::name)))
        })
    }

    /// The name used in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Side(side) => side.name(),
            Self::Referee => "referee",
            Self::Spectator => "spectator",
        }
    }

    /// The sides come first, then the referee and the spectator.
    pub(crate) fn index(self) -> usize {
        match self {
            Self::Side(side) => side.index(),
            Self::Referee => 2,
            Self::Spectator => 3,
        }
    }

    /// Whether this viewer knows the secrets of `side`.
    pub(crate) fn knows(self, side: T) -> bool {
        self == Self::Referee || self == Self::Side(side)
    }
}

impl<T: Side> From<T> for Viewer<T> {
    fn from(side: T) -> Self {
        Self::Side(side)
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Outcome<T> {
    /// None for a draw.
    pub winner: Option<T>,
    /// A stable word. Every rule system says `turn_limit` when time ran out.
    pub reason: &'static str,
}

impl<T: Side> Outcome<T> {
    /// What a view says once the game is over.
    pub(crate) fn prompt(self) -> Phrase {
        let prompt = match self.winner {
            Some(side) => Phrase::new("prompt-won").with("winner", Argument::literal(side.name())),
            None => Phrase::new("prompt-drawn"),
        };
        prompt.with("reason", Argument::word("reason", self.reason))
    }
}

/// What a game waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Next<T> {
    /// A decision by this side.
    Side(T),
    /// The face of a die with this many sides.
    Roll(u8),
    /// Nothing: it is over.
    Over(Outcome<T>),
}

impl<T: Side> Next<T> {
    /// A side's name, `dice`, or none at the end.
    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::Side(side) => Some(side.name()),
            Self::Roll(_) => Some("dice"),
            Self::Over(_) => None,
        }
    }

    pub(crate) fn side(self) -> Option<T> {
        if let Self::Side(side) = self { Some(side) } else { None }
    }

    pub(crate) fn outcome(self) -> Option<Outcome<T>> {
        if let Self::Over(outcome) = self { Some(outcome) } else { None }
    }

    /// Whose knowledge answers a query now.
    pub(crate) fn viewer(self) -> Viewer<T> {
        match self {
            Self::Side(side) => Viewer::Side(side),
            Self::Roll(_) | Self::Over(_) => Viewer::Spectator,
        }
    }
}
