"""`sensitivity`: which numbers matter most in a mission."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from .._arguments import Mission, side_of, whole
from .._core import Rules
from .._errors import RulesError
from .._text import percent
from . import charts
from .checkpoint import CheckpointPath
from .in_play import numbers_of
from .jobs import Cluster
from .match import Match, Players
from .names import IDS, Ids, Names
from .page import Page
from .plotting import Chart
from .report import Report
from .running import Progress, running
from .statistics import Pairs
from .table import Result, Table
from .unused import entry_of, unused_words

if TYPE_CHECKING:
    from concurrent.futures import Executor


def _nudged(rules: Rules, key: str, value: float) -> tuple[int, Rules] | None:
    """The rules with one more or, where they allow no more, one less."""
    for step in (1, -1):
        try:
            return step, rules.tweak({key: round(value + step, 3)})
        except RulesError:
            continue
    return None


class Sensitivity(Result):
    """What one more of each number does to a side's win rate, largest effect first."""

    __module__ = "bloodberets"
    baseline: Report
    side: str

    def __init__(
        self, baseline: Report, side: str, effects: Iterable[tuple[str, float, Pairs]]
    ) -> None:
        self.baseline, self.side = baseline, side
        self._effects = sorted(effects, key=lambda it: (-abs(it[2].difference), it[0]))
        self._unused: list[str] = []

    def table(self) -> Table:
        """Each effect with its 95% interval. `noise` allows for how many numbers were tried."""
        confidence = 1 - 0.05 / max(len(self._effects), 1)
        rows = (
            (key, value, pairs.difference, *pairs.interval(), pairs.is_noise(confidence))
            for key, value, pairs in self._effects
        )
        formats = dict.fromkeys(("effect", "low", "high"), "+.1%")
        return Table(("key", "value", "effect", "low", "high", "noise"), rows, formats)

    def chart(self, most: int = 15) -> Chart:
        """The `most` largest effects, as an Altair chart."""
        names, table = Names.of(self.baseline._match), self.table()
        labels = zip(names.keys(table["key"]), table._rows, strict=True)
        named = Table(table.columns, ((label, *row[1:]) for label, row in labels))
        return charts.sensitivity(named, names.side(self.side), most)

    def _words(self, names: Ids) -> str:
        table, report = self.table(), self.baseline
        lines = [
            f"What +1 to each number does to the win rate of {names.side(self.side)} "
            f"in {names.mission(report._match)}, "
            f"which is {percent(report.win_rate(self.side))} over {report.games:,} games.",
            f"{table['noise'].count(False)} of {len(table)} effects stand clear of the noise.",
        ]
        return "\n".join([*lines, *self._unused])

    def _parts(self) -> Sequence[str | Table]:
        return [self._words(IDS), self.table()]

    def _page(self) -> Page:
        match = self.baseline._match
        names, games = Names.of(match), self.baseline.games * (len(self._effects) + 1)
        return Page(
            f"Which numbers matter in {names.mission(match)}",
            [self._words(names), self.table()],
            self.chart(),
            [(match, games)],
            missions=[match],
        )


def _unused(table: Table, base: Match, nudged: Mapping[str, Match], games: int) -> list[str]:
    """A sentence for each entry whose effects may all be noise, and which went unused."""
    clear = {entry_of(row["key"]) for row in table if not row["noise"]}
    by_entry = defaultdict(list)
    for key, match in nudged.items():
        if entry_of(key) not in clear:
            by_entry[entry_of(key)].append(match)
    return list(filter(None, (unused_words([base, *it], games) for it in by_entry.values())))


def sensitivity(
    mission: Mission,
    games: int = 500,
    *,
    keys: str | Iterable[str] | None = None,
    side: str | None = None,
    agents: Players = "scripted",
    rules: Rules | None = None,
    seed: int = 0,
    threads: int | None = None,
    executor: Executor | Cluster | None = None,
    progress: Progress = None,
    checkpoint: CheckpointPath = None,
) -> Sensitivity:
    """Ranks numbers by what adding 1 to each does, with `games` games for each.

    They are the statistics, zeros aside, of the profiles, weapons, powers and formulas in the
    mission; or those that `keys` match, such as "profiles.*.armour" or "options.*". A number that
    cannot go up is measured from one below, and one that cannot move is left out.
    """
    match = Match.of(mission, rules, seed, agents)
    side, games = side_of(match.rules, side), whole(games, "games", 1)
    numbers = numbers_of(match, keys)
    nudges = {k: it for k, v in numbers.items() if (it := _nudged(match.rules, k, v))}
    nudged = {key: replace(match, rules=changed) for key, (_, changed) in nudges.items()}
    arguments = {**match.arguments, "keys": list(numbers), "side": side, "games": games}
    total = games * (len(nudged) + 1)
    with running(
        "sensitivity", arguments, total, threads, executor, progress, checkpoint
    ) as runner:
        baseline, *tallies = runner.run([match, *nudged.values()], games, paired=True)
    effects = []
    for (key, (step, _)), tally in zip(nudges.items(), tallies, strict=True):
        less, more = (baseline, tally)[::step]
        pairs = Pairs.of(less.winners, more.winners, match.rules.sides.index(side))
        effects.append((key, numbers[key], pairs))
    result = Sensitivity(Report(match, baseline), side, effects)
    result._unused = _unused(result.table(), match, nudged, games)
    return result
