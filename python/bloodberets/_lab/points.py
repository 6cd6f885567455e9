"""The points of a study: sets of values for some keys, each with its report."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from math import comb, hypot
from typing import Any, TypeAlias

from .._errors import ArgumentError
from .report import RATES, Report
from .table import Table
from .unused import entry_of, unused_words

# The most sets of rules in a sweep, and the most values of a key.
MOST_POINTS = 2_500

Point: TypeAlias = tuple[Sequence[Any], Report]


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


def rates_table(keys: Sequence[str], points: Iterable[Point], side: str) -> Table:
    """A row for each set of values, with how its games went."""
    rows = (
        (*values, it.win_rate(side), *it.interval(side), it.win_rate("draw"), it.mean_turns)
        for values, it in points
    )
    columns = (*keys, "win_rate", "low", "high", "draws", "turns")
    return Table(columns, rows, {**RATES, "draws": ".1%", "turns": ".1f"})


def is_flat(reports: Iterable[Report], side: str) -> bool:
    """Whether luck could well part the lowest win rate from the highest, among so many pairs."""
    ranked = sorted(reports, key=lambda it: it.win_rate(side))
    confidence = 1 - 0.05 / max(comb(len(ranked), 2), 1)
    low, high = ranked[0].win_rate(side), ranked[-1].win_rate(side)
    # Newcombe's interval of a difference, from the inner ends of the two Wilson intervals.
    up = ranked[0].interval(side, confidence)[1] - low
    down = high - ranked[-1].interval(side, confidence)[0]
    return high - low <= hypot(up, down)


def unused_entries(keys: Sequence[str], points: Sequence[Point], side: str) -> dict[str, str]:
    """A sentence for each entry whose values made no clear difference, and which went unused."""
    matches, games = [report._match for _, report in points], points[0][1].games
    sentences = {}
    for entry in dict.fromkeys(map(entry_of, keys)):
        # Reports that differ in that entry alone.
        lines = defaultdict(list)
        for values, report in points:
            others = [it for key, it in zip(keys, values, strict=True) if entry_of(key) != entry]
            lines[repr([report._match.mission, others])].append(report)
        if all(is_flat(line, side) for line in lines.values()):
            sentences[entry] = unused_words(matches, games, entry)
    return {entry: words for entry, words in sentences.items() if words}
