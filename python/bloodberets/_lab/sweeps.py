"""`sweep`: a mission over the values of one key, or of two."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import product
from math import prod
from typing import TYPE_CHECKING, Any

from .._arguments import Mission, side_of, whole
from .._core import Rules
from .._errors import ArgumentError
from .._text import percent
from . import charts
from .checkpoint import CheckpointPath
from .jobs import Cluster
from .match import Match, Players
from .names import IDS, Ids, Names
from .page import Page
from .plotting import Chart
from .points import MOST_POINTS, Point, is_flat, rates_table, unused_entries, values_of
from .report import Report
from .running import Progress, running
from .table import Result, Table
from .unused import entry_of

if TYPE_CHECKING:
    from concurrent.futures import Executor


class Sweep(Result):
    """A mission over the values of one key or two. `sweep[7]` or `sweep[7, 10]` is a report."""

    __module__ = "bloodberets"
    varied: tuple[str, ...]
    side: str

    def __init__(
        self,
        base: Match,
        keys: Sequence[str],
        points: Sequence[Point],
        side: str,
        unused: Mapping[str, str],
    ) -> None:
        self.varied, self.side = tuple(keys), side
        self._base, self._points, self._unused = base, points, unused

    def __getitem__(self, values: Any) -> Report:
        for point, report in self._points:
            if point in (values, (values,)):
                return report
        raise KeyError(
            f"{values!r} is none of the values of {' and '.join(self.varied)} in this sweep"
        )

    def __len__(self) -> int:
        return len(self._points)

    def __iter__(self) -> Iterator[Report]:
        return (report for _, report in self._points)

    def table(self) -> Table:
        """The side's win rate at each value, with its 95% interval."""
        return rates_table(self.varied, self._points, self.side)

    def chart(self) -> Chart:
        """A line for one key and a heat map for two, as an Altair chart."""
        names = Names.of(self._base)
        keys, side = names.keys(self.varied), names.side(self.side)
        return charts.sweep(self.table()._named(names), keys, side, self._title(names))

    def _title(self, names: Ids) -> str:
        rate = f"The win rate of {names.side(self.side)} in {names.mission(self._base)}"
        return f"{rate}, over {self._points[0][1].games:,} games each"

    def _finding(self, names: Ids) -> list[str]:
        unused = list(self._unused.values())
        if len(self) == 1 or len(unused) == len(set(map(entry_of, self.varied))):
            return unused
        if is_flat(self, self.side):
            return [*unused, "No value stands clear of the others: this may be only noise."]

        def told(point: Point) -> str:
            values = zip(map(names.key, self.varied), point[0], strict=True)
            where = " and ".join(f"{key} = {value}" for key, value in values)
            return f"{percent(point[1].win_rate(self.side))} at {where}"

        ranked = sorted(self._points, key=lambda point: point[1].win_rate(self.side))
        return [f"It runs from {told(ranked[0])} to {told(ranked[-1])}.", *unused]

    def _parts(self) -> Sequence[str | Table]:
        return ["\n".join([self._title(IDS), *self._finding(IDS)]), self.table()]

    def _page(self) -> Page:
        names = Names.of(self._base)
        return Page(
            self._title(names),
            [*self._finding(names), self.table()],
            self.chart(),
            [(self._base, sum(report.games for report in self))],
            missions=[self._base],
        )


def sweep(
    mission: Mission,
    vary: Mapping[str, Iterable[Any]],
    games: int = 500,
    *,
    side: str | None = None,
    agents: Players = "scripted",
    rules: Rules | None = None,
    seed: int = 0,
    threads: int | None = None,
    executor: Executor | Cluster | None = None,
    progress: Progress = None,
    checkpoint: CheckpointPath = None,
) -> Sweep:
    """Plays `games` games at each value of one key, or at each pair of values of two."""
    match, values = Match.of(mission, rules, seed, agents), values_of(vary)
    side, games = side_of(match.rules, side), whole(games, "games", 1)
    if len(values) > 2 or prod(map(len, values.values())) > MOST_POINTS:
        cause = f"a sweep takes one key or two, and {MOST_POINTS} points at most; tune takes more"
        raise ArgumentError(cause, "too_large")
    points = list(product(*values.values()))
    changes = (dict(zip(values, point, strict=True)) for point in points)
    matches = [replace(match, rules=match.rules.tweak(change)) for change in changes]
    arguments = {**match.arguments, "vary": list(values.items()), "side": side, "games": games}
    total = games * len(matches)
    with running("sweep", arguments, total, threads, executor, progress, checkpoint) as runner:
        tallies = runner.run(matches, games)
    played = list(zip(points, map(Report, matches, tallies), strict=True))
    return Sweep(match, list(values), played, side, unused_entries(list(values), played, side))
