"""Checks of the arguments that several tools share."""

from contextlib import suppress
from math import inf
from typing import Any

from ._core import Rules
from ._errors import ArgumentError


def whole(value: Any, name: str, least: int, most: float = inf) -> int:
    """A count that a user gave, from any library's number type."""
    with suppress(TypeError, ValueError, OverflowError):
        if int(value) == value and least <= value <= most:
            return int(value)
    span = f"{least} or more" if most == inf else f"from {least} to {most}"
    raise ArgumentError(f"{name} must be a whole number {span}, not {value!r}", "out_of_range")


def side_of(rules: Rules, side: str | None) -> str:
    """The side that was named, or else the first."""
    if side is not None and side not in rules.sides:
        known = " or ".join(rules.sides)
        raise ArgumentError(f"unknown side {side}; expected {known}", "unknown_side")
    return side or rules.sides[0]
