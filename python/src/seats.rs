//! Players as Python gives them: a name, an `Agent` or a callable.

use bloodberets_core::bindings::{agent_for, short_run, side_index};
use bloodberets_core::{self as core, AnyGame, ErrorKind};
use pyo3::prelude::*;
use pyo3::types::PyMapping;

use crate::agent::Agent;
use crate::convert::shown;
use crate::errors::{Raise, exception};
use crate::guests::Guest;

/// Who decides for a side.
pub(crate) enum Seat<'py> {
    Named(core::Agent),
    Agent(Bound<'py, Agent>),
    /// With the script that makes the decisions that a policy leaves to it.
    Guest(Guest, core::Agent),
}

impl<'py> Seat<'py> {
    /// `named` makes the agent that a name stands for.
    pub(crate) fn of(
        player: Bound<'py, PyAny>,
        named: impl FnOnce(&str) -> core::Result<core::Agent>,
    ) -> PyResult<Self> {
        if let Ok(name) = player.extract::<&str>() {
            named(name).raise().map(Self::Named)
        } else if let Ok(agent) = player.cast::<Agent>() {
            Ok(Self::Agent(agent.clone()))
        } else if player.is_callable() {
            Ok(Self::Guest(Guest::of(player)?, named("scripted").raise()?))
        } else {
            let kinds = "an agent's name, an Agent or a callable";
            let message = format!("a player is {kinds}, not {}", shown(&player));
            Err(exception(ErrorKind::Argument, "bad_value", &message))
        }
    }
}

/// Each side's seat, from players by side or from one player for both.
pub(crate) fn seats<'py>(
    game: &AnyGame,
    players: &Bound<'py, PyAny>,
) -> PyResult<[Option<Seat<'py>>; 2]> {
    let by_side: Vec<(String, Bound<'py, PyAny>)> = match players.cast::<PyMapping>() {
        Ok(by_side) => by_side.items()?.extract()?,
        Err(_) => game.sides().map(|side| (side.to_owned(), players.clone())).into(),
    };
    let mut seats = [None, None];
    for (side, player) in by_side {
        let place = side_index(game.rules(), &side).raise()?;
        seats[place] = Some(Seat::of(player, |name| agent_for(game, &side, name))?);
    }
    Ok(seats)
}

/// A short run of decisions without the GIL, so that Ctrl-C is seen soon.
pub(crate) fn let_play(
    py: Python<'_>,
    agent: &mut core::Agent,
    game: &mut AnyGame,
) -> PyResult<()> {
    let most = short_run(agent);
    py.detach(|| agent.play_any(game, most)).raise()
}
