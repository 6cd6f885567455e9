"""`simulate`, and its report."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

from .._arguments import Mission, side_of, whole
from .._core import Game, Rules
from .._errors import ArgumentError
from .._text import percent
from . import charts
from .checkpoint import CheckpointPath, open_checkpoint
from .heat_map import heat_map
from .jobs import Cluster
from .match import Match, Players, Tally
from .names import IDS, Ids, Names
from .page import Page, Part
from .plotting import Chart
from .running import Progress, run
from .statistics import wilson
from .table import Result, Table
from .usage import usage

if TYPE_CHECKING:
    from concurrent.futures import Executor

RATES = {"win_rate": ".1%", "low": ".1%", "high": ".1%"}
# The most games that a page plays again to count usage, with quick agents and with slow ones.
COUNTED, COUNTED_SLOWLY = 1000, 20


def _commonest(counts: Counter[Any]) -> list[tuple[Any, int]]:
    return sorted(counts.items(), key=lambda item: (-item[1], str(item[0])))


class Report(Result):
    """What a batch of games came to. It is the same wherever and however they were played."""

    __module__ = "bloodberets"

    def __init__(self, match: Match, tally: Tally) -> None:
        self._match, self._tally = match, tally

    @property
    def mission(self) -> str:
        """The id of the mission, or "a position"."""
        return self._match.title

    @property
    def rules(self) -> Rules:
        """The rules that the games were played under."""
        return self._match.rules

    @property
    def seed(self) -> int:
        """The seed that each game's dice and agents were derived from."""
        return self._match.seed

    @property
    def agents(self) -> dict[str, str]:
        """The name of each side's player."""
        return self._match.agents

    @property
    def games(self) -> int:
        """How many games were played."""
        return self._tally.games

    @property
    def wins(self) -> dict[str, int]:
        """How many each side won, and how many were a "draw"."""
        return {side: self._tally.wins[side] for side in (*self.rules.sides, "draw")}

    @property
    def reasons(self) -> dict[str, int]:
        """How many ended for each reason, commonest first. "turn_limit" is one of its own."""
        return dict(_commonest(self._tally.reasons))

    @property
    def decisions(self) -> int:
        """The decisions made in all of them."""
        return self._tally.decisions

    @property
    def turns(self) -> dict[int, int]:
        """How many ended in each turn."""
        return dict(sorted(self._tally.turns.items()))

    @property
    def mean_turns(self) -> float:
        """The length of an average game."""
        return sum(turn * games for turn, games in self.turns.items()) / self.games

    def _won(self, side: str | None) -> int:
        return self.wins["draw" if side == "draw" else side_of(self.rules, side)]

    def win_rate(self, side: str | None = None) -> float:
        """The share of the games that a side (the first, unless named) won, or were a "draw"."""
        return self._won(side) / self.games

    def interval(self, side: str | None = None, confidence: float = 0.95) -> tuple[float, float]:
        """The Wilson interval of that share."""
        return wilson(self._won(side), self.games, confidence)

    def table(self) -> Table:
        """Each side's wins and win rate, with its 95% interval."""
        rows = ((s, n, self.win_rate(s), *self.interval(s)) for s, n in self.wins.items())
        return Table(("winner", "games", "win_rate", "low", "high"), rows, RATES)

    def endings(self) -> Table:
        """How the games ended."""
        rows = ((reason, games, games / self.games) for reason, games in self.reasons.items())
        return Table(("reason", "games", "share"), rows, {"share": ".1%"})

    def _deaths_by(self, columns: Iterable[str], fields: slice, counted: str) -> Table:
        counts: Counter[tuple[Any, ...]] = Counter()
        for death, count in self._tally.deaths.items():
            counts[tuple(death)[fields]] += count
        rows = ((*key, count, count / self.games) for key, count in _commonest(counts))
        return Table((*columns, counted, "per_game"), rows, {"per_game": ".2f"})

    def kills(self) -> Table:
        """Kills by profile and weapon. A mine has no profile."""
        return self._deaths_by(("profile", "weapon"), slice(2, 4), "kills")

    def losses(self) -> Table:
        """Losses by side and profile."""
        return self._deaths_by(("side", "profile"), slice(2), "losses")

    def deaths(self) -> Table:
        """Who died, by whose hand and with what."""
        return self._deaths_by(("side", "profile", "killer", "weapon"), slice(4), "deaths")

    def graves(self) -> Table:
        """How many of a side died on each cell, or each square inch."""
        rows = ((*place, count) for place, count in sorted(self._tally.graves.items()))
        return Table(("side", "x", "y", "deaths"), rows)

    def usage(self) -> Table:
        """How often each action, weapon, power and ability was on offer, and was used.

        It plays the games again to count.
        """
        return usage(self._match, self.games)

    def rows(self) -> Table:
        """A row for each game, to find one worth replaying. It takes `simulate(rows=True)`."""
        if not self._tally.rows:
            raise ArgumentError("rows were not kept: simulate with rows=True", "no_rows")
        return Table(("game", "winner", "reason", "turns", "decisions"), self._tally.rows)

    def replay(self, game: int) -> Game:
        """That game, from 0, played again to its end, with its whole history."""
        return self._match.series().replay(whole(game, "a game's number", 0, self.games - 1))

    def chart(self) -> Chart:
        """The win rates, the endings and the lengths of the games, as an Altair chart."""
        names, lengths = Names.of(self._match), Table(("turns", "games"), self.turns.items())
        wins, endings = self.table()._named(names), self.endings()._named(names)
        return charts.report(self._title(names), wins, endings, lengths)

    def heat_map(self) -> Chart:
        """Where each side's figures died, as an Altair chart, over whatever ground is fixed."""
        return heat_map(self._match, self.graves())

    def _title(self, names: Ids) -> str:
        games = "1 game" if self.games == 1 else f"{self.games:,} games"
        return f"{games} of {names.mission(self._match)}"

    def _length(self) -> str:
        decisions = self.decisions / self.games
        return f"A game takes {self.mean_turns:.1f} turns and {decisions:,.0f} decisions."

    def _parts(self) -> Sequence[str | Table]:
        players = " against ".join(f"{side} ({name})" for side, name in self.agents.items())
        return [f"{self._title(IDS)}: {players}\n{self._length()}", self.table(), self.endings()]

    def _page(self) -> Page:
        names, chart, first = Names.of(self._match), self.chart(), self.rules.sides[0]
        low, high = map(percent, self.interval())
        words = (
            f"The win rate of {names.side(first)} is {percent(self.win_rate())}, "
            f"with a 95% interval of {low} to {high}.\n{self._length()}"
        )
        counted = min(self.games, COUNTED_SLOWLY if self._match.is_slow else COUNTED)
        which = "all the games" if counted == self.games else f"the first {counted:,} games"
        sections: dict[str, Sequence[Part]] = {
            "Where they died": [self.heat_map()],
            "Kills": [self.kills()],
            "Losses": [self.losses()],
            "What the agents used": [
                f"How often each thing was on offer and was used, over {which}.",
                usage(self._match, counted),
            ],
        }
        return Page(
            self._title(names),
            [words, self.table(), self.endings()],
            chart,
            [(self._match, self.games)],
            sections=sections,
            missions=[self._match],
        )

    def _identity(self) -> tuple[Any, ...]:
        return self._match.mission, self.rules, self.seed, self.agents, self._tally

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Report):
            return NotImplemented
        return self._identity() == other._identity()


def simulate(
    mission: Mission,
    games: int = 1000,
    *,
    agents: Players = "scripted",
    rules: Rules | None = None,
    seed: int = 0,
    rows: bool = False,
    threads: int | None = None,
    executor: Executor | Cluster | None = None,
    progress: Progress = None,
    checkpoint: CheckpointPath = None,
) -> Report:
    """Plays many games of a mission or a position. Game `n` depends on `seed` and `n` alone.

    `agents` is one player for both sides, or a player by side: an agent's name, an `Agent`, or a
    callable that takes a view and the legal actions and returns an action. `rows` keeps a row for
    each game; without it, memory does not grow with their number.

    Games are played on every core, or on that many `threads`, or on an `executor`: any from
    `concurrent.futures`, or a Dask client. `progress` is True or False for a bar, which otherwise
    shows in a terminal or a notebook, or a callable that is told `(done, total)`.

    `checkpoint` names a file that keeps the games as they end. The same call then goes on where it
    stopped, and any other call is refused.
    """
    match = Match.of(mission, rules, seed, agents)
    games = whole(games, "games", 1)
    arguments = {**match.arguments, "games": games, "rows": bool(rows)}
    with open_checkpoint(checkpoint, "simulate", arguments) as kept:
        [tally] = run(
            [match],
            games,
            threads=threads,
            executor=executor,
            progress=progress,
            rows=bool(rows),
            checkpoint=kept,
        )
    return Report(match, tally)
