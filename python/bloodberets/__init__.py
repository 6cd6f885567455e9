"""A deterministic rules engine for tabletop skirmish games."""

from . import rl, sara
from ._board.notebook import play, watch
from ._board.picture import Picture, draw
from ._cards.sheets import Cards, cards
from ._core import Agent, Game, Language, Outcome, Rules, __version__, read_map
from ._errors import ArgumentError, Error, IllegalAction, RulesError, SaveError
from ._lab.comparison import Comparison, compare
from ._lab.costs import Costs, costs
from ._lab.diff import Diff
from ._lab.odds import Matchups, Odds, matchups, odds
from ._lab.report import Report, simulate
from ._lab.sensitivities import Sensitivity, sensitivity
from ._lab.sweeps import Sweep, sweep
from ._lab.table import Table
from ._lab.tuning import Tuning, tune

__all__ = [
    "Agent",
    "ArgumentError",
    "Cards",
    "Comparison",
    "Costs",
    "Diff",
    "Error",
    "Game",
    "IllegalAction",
    "Language",
    "Matchups",
    "Odds",
    "Outcome",
    "Picture",
    "Report",
    "Rules",
    "RulesError",
    "SaveError",
    "Sensitivity",
    "Sweep",
    "Table",
    "Tuning",
    "__version__",
    "cards",
    "compare",
    "costs",
    "draw",
    "matchups",
    "odds",
    "play",
    "read_map",
    "rl",
    "sara",
    "sensitivity",
    "simulate",
    "sweep",
    "tune",
    "watch",
]
