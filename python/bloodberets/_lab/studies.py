"""What a change does to a mission: `compare`, `sweep` and `sensitivity`.

Every set of rules in a study plays the same seeds, so a difference is measured game by game.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from itertools import islice, product
from math import prod
from typing import TYPE_CHECKING, Any

from .._arguments import Mission, side_of
from .._core import Rules
from .._errors import ArgumentError, RulesError
from .._text import percent
from . import charts
from .report import RATES, Report
from .running import Cluster, Match, Players, Progress, run
from .statistics import Pairs
from .table import Result, Table

if TYPE_CHECKING:
    from concurrent.futures import Executor

# The most sets of rules in a sweep, and the most values of a key.
MOST_POINTS = 2_500
# The sections whose numbers are statistics, and those of them that a mission brings by naming.
STATISTICS = ("profiles", "weapons", "powers", "formulas", "abilities", "terrains")
NAMED = ("bands", "profiles", "weapons", "formulas")


def values_of(vary: Mapping[str, Iterable[Any]]) -> dict[str, list[Any]]:
    """The values to try for each key, as lists of Python's own types."""
    if not isinstance(vary, Mapping) or not vary:
        cause = 'give some values for a key, as in {"profiles.trooper.shooting": range(5, 12)}'
        raise ArgumentError(cause, "bad_value")
    lists = {}
    for key, values in vary.items():
        several = isinstance(values, Iterable) and not isinstance(values, str)
        found = list(islice(values, MOST_POINTS + 1)) if several else []
        if not 0 < len(found) <= MOST_POINTS:
            raise ArgumentError(f"{key}: give a list of 1 to {MOST_POINTS} values", "bad_value")
        lists[key] = [value.tolist() if hasattr(value, "tolist") else value for value in found]
    return lists


def rates_table(
    keys: Sequence[str], points: Iterable[tuple[Sequence[Any], Report]], side: str
) -> Table:
    """A row for each set of values, with how its games went."""
    rows = (
        (*values, it.win_rate(side), *it.interval(side), it.win_rate("draw"), it.mean_turns)
        for values, it in points
    )
    columns = (*keys, "win_rate", "low", "high", "draws", "turns")
    return Table(columns, rows, {**RATES, "draws": ".1%", "turns": ".1f"})


class Comparison(Result):
    """Two sets of rules on the same seeds. `before` and `after` are their reports."""

    __module__ = "bloodberets"
    before: Report
    after: Report
    side: str

    def __init__(self, before: Report, after: Report, side: str, pairs: Pairs) -> None:
        self.before, self.after, self.side, self._pairs = before, after, side, pairs

    @property
    def difference(self) -> float:
        """The side's win rate after, less its win rate before."""
        return self._pairs.difference

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% interval of that difference."""
        return self._pairs.interval()

    @property
    def noise(self) -> bool:
        """Whether luck alone could well have made the difference."""
        return self._pairs.is_noise()

    @property
    def verdict(self) -> str:
        """What it comes to, in plain words."""
        low, high = (f"{100 * end:+.1f}" for end in self.interval)
        rates = " to ".join(percent(it.win_rate(self.side)) for it in (self.before, self.after))
        figures = (
            f"The win rate of {self.side} goes from {rates}: {100 * self.difference:+.1f} points, "
            f"with a 95% interval of {low} to {high}."
        )
        if self.noise:
            games = f"{self.before.games:,} games"
            return f"No clear difference: over {games}, this may be only noise.\n{figures}"
        return f"The change {'helps' if self.difference > 0 else 'hurts'} {self.side}.\n{figures}"

    def table(self) -> Table:
        """The side's win rate before and after."""
        return rates_table(
            ["rules"], [(["before"], self.before), (["after"], self.after)], self.side
        )

    def chart(self) -> charts.Chart:
        """The two win rates, as an Altair chart."""
        return charts.comparison(self.table(), self.side, self.verdict)

    def _parts(self) -> Sequence[str | Table]:
        return [self.verdict, self.table()]


def compare(
    mission: Mission,
    before: Rules | None,
    after: Rules,
    games: int = 1000,
    *,
    side: str | None = None,
    agents: Players = "scripted",
    seed: int = 0,
    threads: int | None = None,
    executor: Executor | Cluster | None = None,
    progress: Progress = None,
) -> Comparison:
    """Plays the same seeds under two sets of rules, and measures the change for `side`.

    That is the first side unless named. The other arguments are those of `simulate`.
    """
    matches = [Match.of(mission, rules, seed, agents) for rules in (before, after)]
    side = side_of(matches[0].rules, side)
    old, new = run(
        matches, games, threads=threads, executor=executor, progress=progress, paired=True
    )
    pairs = Pairs.of(old.winners, new.winners, matches[0].rules.sides.index(side))
    return Comparison(Report(matches[0], old), Report(matches[1], new), side, pairs)


class Sweep(Result):
    """A mission over the values of one key or two. `sweep[7]` or `sweep[7, 10]` is a report."""

    __module__ = "bloodberets"
    varied: tuple[str, ...]
    side: str

    def __init__(
        self, keys: Sequence[str], points: Sequence[tuple[tuple[Any, ...], Report]], side: str
    ) -> None:
        self.varied, self.side, self._points = tuple(keys), side, points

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

    def chart(self) -> charts.Chart:
        """A line for one key and a heat map for two, as an Altair chart."""
        return charts.sweep(self.table(), self.varied, self.side, self._title())

    def _title(self) -> str:
        first = self._points[0][1]
        return f"The win rate of {self.side} in {first.mission}, over {first.games:,} games each"

    def _parts(self) -> Sequence[str | Table]:
        return [self._title(), self.table()]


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
) -> Sweep:
    """Plays `games` games at each value of one key, or at each pair of values of two."""
    match, values = Match.of(mission, rules, seed, agents), values_of(vary)
    side = side_of(match.rules, side)
    if len(values) > 2 or prod(map(len, values.values())) > MOST_POINTS:
        cause = f"a sweep takes one key or two, and {MOST_POINTS} points at most; tune takes more"
        raise ArgumentError(cause, "too_large")
    points = list(product(*values.values()))
    changes = (dict(zip(values, point, strict=True)) for point in points)
    matches = [replace(match, rules=match.rules.tweak(change)) for change in changes]
    tallies = run(matches, games, threads=threads, executor=executor, progress=progress)
    return Sweep(list(values), list(zip(points, map(Report, matches, tallies), strict=True)), side)


def _leaves(data: Any, key: str = "") -> Iterator[tuple[str, Any]]:
    if isinstance(data, dict):
        for name, value in data.items():
            yield from _leaves(value, f"{key}.{name}" if key else name)
    elif isinstance(data, list) and data and isinstance(data[0], dict):
        yield from _leaves({str(n): item for n, item in enumerate(data)}, key)
    else:
        yield key, data


def _in_play(book: Mapping[str, Any], match: Match) -> set[tuple[str, str]]:
    """The entries that a mission names, those that they name, and so on; and every power."""
    view = match.start()
    found = {("powers", power) for power in book.get("powers", ())}
    found |= {("terrains", it["id"]) for it in view.get("legend", ()) if _is_custom(it, book)}
    if isinstance(match.mission, str):
        own = [book["missions"][match.mission]]
    else:
        own = [*view["figures"], {"abilities": [it["id"] for it in view["abilities"]]}]
    waiting = [*own, *(book[section][id] for section, id in found)]
    while waiting:
        for key, value in _leaves(waiting.pop()):
            for section, name in _named(key, value):
                if name in book.get(section, ()) and (section, name) not in found:
                    found.add((section, name))
                    waiting.append(book[section][name])
    return found


def _is_custom(terrain: Mapping[str, Any], book: Mapping[str, Any]) -> bool:
    return bool(book["terrains"].get(terrain["id"], {}).get("sign") == terrain["sign"])


def _named(key: str, value: Any) -> Iterable[tuple[str, str]]:
    """The sections and ids of all that a field could name."""
    texts = [it for it in (value if isinstance(value, list) else [value]) if isinstance(it, str)]
    if key in ("abilities", "includes"):
        return [("abilities", text.partition("(")[0].strip()) for text in texts]
    if key in ("do", "otherwise"):
        return product(["abilities"], re.findall(r"\w+", " ".join(texts)))
    return product(NAMED, texts)


def _counts(key: str, value: float, book: Mapping[str, Any]) -> bool:
    """Whether a number is a statistic, and not a default that stands for "none of that"."""
    section, id, field = [*key.split("."), ""][:3]
    if section == "abilities" and field == "cost":
        return bool(book[section][id]["on"] == "use")
    return bool(value) and (field, value) != ("shots", 1) and not book[section][id].get("solid")


def _numbers(match: Match, keys: str | Iterable[str] | None) -> dict[str, float]:
    book = match.rules.to_dict()
    numbers = {key: value for key, value in _leaves(book) if type(value) in (int, float)}
    if keys is None:
        entries = {entry for entry in _in_play(book, match) if entry[0] in STATISTICS}
        in_play = (key for key in numbers if tuple(key.split(".")[:2]) in entries)
        return {key: numbers[key] for key in in_play if _counts(key, numbers[key], book)}
    chosen: dict[str, float] = {}
    for pattern in [keys] if isinstance(keys, str) else keys:
        matching = {k: v for k, v in numbers.items() if k == pattern or fnmatchcase(k, pattern)}
        if not matching:
            if "*" not in pattern:
                match.rules[pattern]  # An unknown key gets the nearest name.
            raise ArgumentError(f"no number of the rules matches {pattern}", "unknown_key")
        chosen |= matching
    return chosen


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

    def table(self) -> Table:
        """Each effect with its 95% interval. `noise` allows for how many numbers were tried."""
        confidence = 1 - 0.05 / max(len(self._effects), 1)
        rows = (
            (key, value, pairs.difference, *pairs.interval(), pairs.is_noise(confidence))
            for key, value, pairs in self._effects
        )
        formats = dict.fromkeys(("effect", "low", "high"), "+.1%")
        return Table(("key", "value", "effect", "low", "high", "noise"), rows, formats)

    def chart(self, most: int = 15) -> charts.Chart:
        """The `most` largest effects, as an Altair chart."""
        return charts.sensitivity(self.table(), self.side, most)

    def _parts(self) -> Sequence[str | Table]:
        table, report = self.table(), self.baseline
        words = (
            f"What +1 to each number does to the win rate of {self.side} in {report.mission}, "
            f"which is {percent(report.win_rate(self.side))} over {report.games:,} games.\n"
            f"{table['noise'].count(False)} of {len(table)} effects stand clear of the noise."
        )
        return [words, table]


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
) -> Sensitivity:
    """Ranks numbers by what adding 1 to each does, with `games` games for each.

    They are the statistics, zeros aside, of the profiles, weapons, powers and formulas in the
    mission; or those that `keys` match, such as "profiles.*.armour" or "options.*". A number that
    cannot go up is measured from one below, and one that cannot move is left out.
    """
    match = Match.of(mission, rules, seed, agents)
    side = side_of(match.rules, side)
    numbers = _numbers(match, keys)
    nudges = {k: it for k, v in numbers.items() if (it := _nudged(match.rules, k, v))}
    matches = [match, *(replace(match, rules=changed) for _, changed in nudges.values())]
    baseline, *tallies = run(
        matches, games, threads=threads, executor=executor, progress=progress, paired=True
    )
    effects = []
    for (key, (step, _)), tally in zip(nudges.items(), tallies, strict=True):
        less, more = (baseline, tally)[::step]
        pairs = Pairs.of(less.winners, more.winners, match.rules.sides.index(side))
        effects.append((key, numbers[key], pairs))
    return Sensitivity(Report(match, baseline), side, effects)
