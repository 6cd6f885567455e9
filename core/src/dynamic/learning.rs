//! The tools of learning, for whichever rule system a game belongs to.

use serde_json::Value;

use super::any_game::AnyGame;
use super::registry::{with_game, with_system};
use crate::engine::learning::{Counters, LearningModel};
use crate::engine::{Game, Result, Side, Viewer};
use crate::lab::learning::encoding::{Encoding, Mode, Observations};
use crate::lab::learning::environments::{Course, Environments};

impl Environments {
    /// `count` lanes, in which no game has been dealt yet.
    pub fn new(course: &Course, count: usize) -> Result<Self> {
        with_system!(course.rules, S => Self::of::<S>(course, count))
    }
}

/// Each method takes a game whose own encoding is the same as this one.
impl Encoding {
    /// That of a game's mission and rules.
    pub fn new(mode: &Mode, game: &AnyGame) -> Result<Self> {
        fn of<S: LearningModel>(mode: &Mode, game: &Game<S>) -> Result<Encoding> {
            Encoding::of::<S>(mode, game.scenario(), game.seen())
        }
        with_game!(&game.0, game => of(mode, game))
    }

    /// Writes what a viewer knows.
    pub fn observe_any(&self, game: &AnyGame, viewer: &str, out: Observations<'_>) -> Result<()> {
        self.check_room(&out, 1)?;
        with_game!(&game.0, game => Viewer::named(viewer).map(|it| self.show(game, it, out)))
    }

    /// The ids of the side to act; none while a die is due, and at the end.
    pub fn legal_ids_any(&self, game: &AnyGame) -> Vec<u32> {
        with_game!(&game.0, game => self.legal_ids(game))
    }

    /// The action that a legal id stands for.
    pub fn action_any(&self, game: &AnyGame, id: i64) -> Result<Value> {
        with_game!(&game.0, game => self.action_json(game, id))
    }

    /// Takes a legal id.
    pub fn take_any(&self, game: &mut AnyGame, id: i64) -> Result<()> {
        with_game!(&mut game.0, game => self.take(game, self.checked(game, id)?))
    }

    /// With whole moves, makes the decision that is due if it has only one choice, and says so.
    pub fn take_forced_any(&self, game: &mut AnyGame) -> Result<bool> {
        with_game!(&mut game.0, game => self.take_forced(game))
    }
}

/// How a game stands for a side.
pub fn counters(game: &AnyGame, side: &str) -> Result<Counters> {
    with_game!(&game.0, game => Side::named(side).map(|side| game.counters(side)))
}
