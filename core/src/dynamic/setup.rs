//! Starting a game.

use serde::Deserialize;
use serde_json::Value;

use super::any_game::AnyGame;
use super::registry::with_system;
use crate::agents::Playable;
use crate::engine::dice::Dice;
use crate::engine::game::{Origin, Source};
use crate::engine::number::wide;
use crate::engine::{Error, Fault, Game, Result, Rules, json};

/// How a game is to start.
///
/// ```
/// use bloodberets_core::{Dice, Setup, berets::BloodBerets};
///
/// let game = Setup::mission("descent").seed(7).dice(Dice::Supplied).quick_setup().start::<BloodBerets>()?;
/// assert_eq!(game.pending_roll().unwrap().purpose, "initiative");
/// # Ok::<(), bloodberets_core::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Setup {
    source: Source,
    rules: Option<Rules>,
    seed: u64,
    dice: Dice,
    quick: bool,
}

/// A set-up as JSON.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    mission: Option<String>,
    position: Option<Value>,
    #[serde(default, with = "wide")]
    seed: u64,
    #[serde(default)]
    dice: Dice,
    #[serde(default)]
    quick_setup: bool,
}

impl Setup {
    /// A mission, under the built-in rules, with dice from seed 0.
    pub fn mission(id: &str) -> Self {
        Self::of(Source::Mission(id.to_owned()))
    }

    /// A position, under the built-in rules, with dice from seed 0.
    pub fn position(position: Value) -> Self {
        Self::of(Source::Position(position))
    }

    /// From an object with `mission` or `position`, and any of `seed`, `dice` and `quick_setup`.
    pub fn from_value(setup: &Value) -> Result<Self> {
        let written: Written = json::read(setup).map_err(Fault::into_argument)?;
        let source = match (written.mission, written.position) {
            (Some(id), None) => Source::Mission(id),
            (None, Some(position)) => Source::Position(position),
            _ => return Err(Error::argument("bad_value", "give either a mission or a position")),
        };
        Ok(Self {
            seed: written.seed,
            dice: written.dice,
            quick: written.quick_setup,
            ..Self::of(source)
        })
    }

    fn of(source: Source) -> Self {
        Self { source, rules: None, seed: 0, dice: Dice::Seeded, quick: false }
    }

    /// Under these rules.
    pub fn rules(self, rules: &Rules) -> Self {
        Self { rules: Some(rules.clone()), ..self }
    }

    /// With this seed, which a host keeps from the players.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// With seeded or supplied dice.
    pub fn dice(self, dice: Dice) -> Self {
        Self { dice, ..self }
    }

    /// With a sensible set-up drawn from the seed, so that it starts at the first turn.
    pub fn quick_setup(self) -> Self {
        Self { quick: true, ..self }
    }

    /// Starts a game of rule system `S`.
    pub fn start<S: Playable>(self) -> Result<Game<S>> {
        let rules = self.rules.map_or_else(|| Rules::new(S::NAME), Ok)?;
        let origin = match self.source {
            Source::Mission(id) => Origin::new(&rules, Source::Mission(id.clone()))
                .map_err(|error| blame_system(&id, &rules, error))?,
            position => Origin::new(&rules, position)?,
        };
        let mut game = Game::<S>::begin(origin, self.seed, self.dice);
        if self.quick {
            game.set_up_quickly()?;
        }
        Ok(game)
    }

    /// Starts a game of whichever system the rules, or else the mission, belong to.
    pub fn start_any(self) -> Result<AnyGame> {
        let rules = match (&self.rules, &self.source) {
            (Some(rules), _) => rules.clone(),
            (None, Source::Mission(id)) => Rules::of_mission(id)?,
            (None, Source::Position(_)) => Rules::default(),
        };
        with_system!(rules, S => self.rules(&rules).start::<S>().map(AnyGame::of))
    }
}

/// A mission that these rules lack may be another game's.
fn blame_system(id: &str, rules: &Rules, error: Error) -> Error {
    match Rules::of_mission(id).map(|own| own.system()) {
        Ok(system) if error.code() == "unknown_mission" && system != rules.system() => {
            let given = rules.system();
            let cure = "start from the rules of that system";
            let cause = format_args!("{id} is a mission of {system}, not of {given}; {cure}");
            Error::rules("unknown_mission", cause)
        }
        _ => error,
    }
}
