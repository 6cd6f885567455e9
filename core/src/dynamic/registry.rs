//! The list of rule systems, for callers that choose one at run time.

use std::sync::LazyLock;

use crate::alkemy::Alkemy;
use crate::berets::BloodBerets;
use crate::engine::error::unknown;
use crate::engine::systems::Systems;
use crate::engine::{Error, Game, Result, RuleSystem, Rules};

/// A game of any system. Each is boxed, so that a copy is made once and costs only its own size.
#[derive(Clone, Debug)]
pub(crate) enum EitherGame {
    BloodBerets(Box<Game<BloodBerets>>),
    Alkemy(Box<Game<Alkemy>>),
}

impl From<Game<Alkemy>> for EitherGame {
    fn from(game: Game<Alkemy>) -> Self {
        Self::Alkemy(game.into())
    }
}

impl From<Game<BloodBerets>> for EitherGame {
    fn from(game: Game<BloodBerets>) -> Self {
        Self::BloodBerets(game.into())
    }
}

/// Runs `$body` with `$game` bound to the typed game inside an `EitherGame`.
macro_rules! with_game {
    ($either:expr, $game:ident => $body:expr) => {
        match $either {
            $crate::dynamic::registry::EitherGame::BloodBerets($game) => $body,
            $crate::dynamic::registry::EitherGame::Alkemy($game) => $body,
        }
    };
}

/// Runs `$body` with `$system` as the type of the rule system that some `Rules` are for.
macro_rules! with_system {
    ($rules:expr, $system:ident => $body:expr) => {
        match $rules.system() {
            <$crate::alkemy::Alkemy as $crate::RuleSystem>::NAME => {
                type $system = $crate::alkemy::Alkemy;
                $body
            }
            _ => {
                type $system = $crate::berets::BloodBerets;
                $body
            }
        }
    };
}

pub(crate) use {with_game, with_system};

/// Each system's name and built-in rules. The first is the default.
static BUILT_IN: [(&str, LazyLock<Rules>); 2] = [
    (BloodBerets::NAME, LazyLock::new(Rules::built_in::<BloodBerets>)),
    (Alkemy::NAME, LazyLock::new(Rules::built_in::<Alkemy>)),
];

pub(crate) static SYSTEMS: Systems = Systems(&BUILT_IN);

impl Rules {
    /// The built-in rules of a system: `blood_berets` or `alkemy`.
    pub fn new(system: &str) -> Result<Self> {
        SYSTEMS.named(system).cloned()
    }

    /// The built-in rules that have this mission.
    pub fn of_mission(mission: &str) -> Result<Self> {
        SYSTEMS.all().find(|rules| rules.missions().any(|id| id == mission)).cloned().ok_or_else(
            || {
                let known = SYSTEMS.all().flat_map(Self::missions);
                Error::rules("unknown_mission", unknown("mission", mission, known))
            },
        )
    }
}

impl Default for Rules {
    /// The built-in rules of Blood Berets.
    fn default() -> Self {
        Self::clone(&BUILT_IN[0].1)
    }
}
