"""A deterministic rules engine for tabletop skirmish games."""

from ._core import Agent, Game, Outcome, Rules, __version__
from ._errors import ArgumentError, Error, IllegalAction, RulesError, SaveError

__all__ = [
    "Agent",
    "ArgumentError",
    "Error",
    "Game",
    "IllegalAction",
    "Outcome",
    "Rules",
    "RulesError",
    "SaveError",
    "__version__",
]
