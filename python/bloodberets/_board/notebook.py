"""`watch` and `play`. The widgets and their library are loaded when one is asked for."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from .._arguments import Mission, given_game, side_of
from .._core import Game
from .._lab.running import Player

if TYPE_CHECKING:
    from .widgets import Replay, Seat


def watch(game: Game, viewer: str = "referee") -> Replay:
    """A widget that steps through a game from its start, as one viewer saw it."""
    from .widgets import Replay

    return Replay(given_game(game), viewer)


def play(game: Game | Mission, side: str | None = None, *, opponent: Player = "scripted") -> Seat:
    """A widget in which a person plays a side (the first, unless named) by clicking.

    `game` is a game, which goes on as it is played, or a position, or the id of a mission to be
    set up quickly.
    """
    from .widgets import Seat

    game = Game(game, quick_setup=True) if isinstance(game, str | Mapping) else given_game(game)
    return Seat(game, side_of(game.rules, side), opponent)
