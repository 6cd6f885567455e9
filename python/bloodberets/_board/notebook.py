"""`watch` and `play`. The widgets and their library are loaded when one is asked for."""

from __future__ import annotations

import secrets
from collections.abc import Mapping
from typing import TYPE_CHECKING

from .._arguments import Mission, given_game, side_of
from .._core import Game, Rules
from .._errors import ArgumentError
from .._lab.match import Player

if TYPE_CHECKING:
    from .widgets import Replay, Seat


def watch(game: Game, viewer: str = "referee") -> Replay:
    """A widget that steps through a game as one viewer saw it. It opens on the first turn."""
    from .widgets import Replay

    return Replay(given_game(game), viewer)


def play(
    game: Game | Mission,
    side: str | None = None,
    *,
    opponent: Player = "scripted",
    rules: Rules | None = None,
    seed: int | None = None,
) -> Seat:
    """A widget in which a person plays a side (the first, unless named) by clicking.

    `game` is a game, which goes on as it is played, or a position, or the id of a mission to be
    set up quickly. Those two take `rules`, and a `seed` that is drawn afresh unless it is given.
    """
    from .widgets import Seat

    if isinstance(game, str | Mapping):
        # Not from `random`, which a notebook may have seeded.
        seed = secrets.randbits(32) if seed is None else seed
        game = Game(game, seed, rules=rules, quick_setup=True)
    elif given_game(game) and (rules is not None or seed is not None):
        cure = "give them to Game(), or pass a mission in its place"
        raise ArgumentError(f"a game already has its rules and its seed; {cure}", "bad_value")
    return Seat(game, side_of(game.rules, side), opponent)
