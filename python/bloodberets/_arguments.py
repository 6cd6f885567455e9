"""Checks of the arguments that several tools share."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from copy import deepcopy
from itertools import islice
from math import inf
from typing import Any, TypeAlias

from ._core import Game, Rules, side_index
from ._errors import ArgumentError

# The id of a mission, or a position.
Mission: TypeAlias = str | Mapping[str, Any]

MOST_MISSIONS = 100


def kept(mission: Mission) -> Mission:
    """A mission that stays as it is, whatever is later done to the user's own position."""
    return deepcopy(dict(mission)) if isinstance(mission, Mapping) else mission


def missions_of(given: Mission | Iterable[Mission]) -> list[Mission]:
    """One mission or several, each of them once."""
    if isinstance(given, str | Mapping) or not isinstance(given, Iterable):
        return [given]
    missions = list(islice(given, MOST_MISSIONS + 1))
    if not 0 < len(missions) <= MOST_MISSIONS:
        raise ArgumentError(f"give a mission, or a list of 1 to {MOST_MISSIONS}", "bad_value")
    return [it for n, it in enumerate(missions) if it not in missions[:n]]


def ids_of(given: str | Iterable[str], name: str) -> Iterable[str]:
    """One id or several."""
    if not isinstance(given, Iterable):
        raise ArgumentError(f"{name} must be a list of ids, not {given!r}", "bad_value")
    return [given] if isinstance(given, str) else map(str, given)


def whole(value: Any, name: str, least: int, most: float = inf) -> int:
    """A count that a user gave, from any library's number type."""
    code = "bad_value"
    with suppress(TypeError, ValueError, OverflowError):
        if int(value) == value >= 0:
            if least <= value <= most:
                return int(value)
            code = "out_of_range"
    span = f"{least} or more" if most == inf else f"from {least} to {most}"
    raise ArgumentError(f"{name} must be a whole number {span}, not {value!r}", code)


def side_of(rules: Rules, side: str | None) -> str:
    """The side that was named, or else the first."""
    return rules.sides[0 if side is None else side_index(rules, str(side))]


def given_game(game: object) -> Game:
    """The game that a user passed, who may have passed its mission or a report."""
    if isinstance(game, Game):
        return game
    cure = "start one with Game(mission), or take one with report.replay(number)"
    raise TypeError(f"expected a Game, not {type(game).__name__}; {cure}")
