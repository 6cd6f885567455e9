"""`compare`: what a change does to a mission, and whether another agent finds the same."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from math import hypot
from typing import TYPE_CHECKING

from .._arguments import Mission, side_of, whole
from .._core import MAX_GAMES, Rules
from .._errors import ArgumentError
from .._text import percent
from . import charts
from .changes import changes_in_words
from .checkpoint import CheckpointPath
from .jobs import Cluster
from .match import Match, Players
from .names import IDS, Ids, Names
from .page import Page
from .plotting import Chart
from .points import rates_table
from .report import Report
from .running import Progress, Runner, running
from .statistics import Pairs
from .table import Result, Table
from .unused import unused_words

if TYPE_CHECKING:
    from concurrent.futures import Executor

# The games of a second opinion from a slow agent. They show a change of about 10 points.
SLOW_GAMES = 200
# An interval wider than this could hide a change that anyone would notice.
VAGUE = 0.3


class Comparison(Result):
    """Two sets of rules on the same seeds. `before` and `after` are their reports.

    `second` is the same comparison by the agents of `confirm`, or None.
    """

    __module__ = "bloodberets"
    before: Report
    after: Report
    side: str
    second: Comparison | None

    def __init__(self, before: Report, after: Report, side: str, pairs: Pairs) -> None:
        self.before, self.after, self.side, self._pairs = before, after, side, pairs
        self.second = None
        self._unused: str | None = None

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
    def agrees(self) -> bool | None:
        """Whether the second opinion is the same. None if there is none, or it cannot tell."""
        second = self.second
        if second is None:
            return None
        if self.noise:
            low, high = second.interval
            return None if second.noise and high - low > VAGUE else second.noise
        if second.noise:
            # With fewer games, to find nothing is not yet to disagree.
            return False if self._stands_apart(second) else None
        return (self.difference > 0) == (second.difference > 0)

    @property
    def verdict(self) -> str:
        """What it comes to, in plain words."""
        return self._verdict(IDS)

    def table(self) -> Table:
        """The side's win rate before and after, and then in the second opinion."""
        points = [(["before"], self.before), (["after"], self.after)]
        if second := self.second:
            by = second._agents()
            points += [([f"before, by {by}"], second.before), ([f"after, by {by}"], second.after)]
        return rates_table(["rules"], points, self.side)

    def chart(self) -> Chart:
        """The win rates, as an Altair chart."""
        names = Names.of(self.after._match)
        title = f"{self._title(names)}: {100 * self.difference:+.1f} points"
        return charts.comparison(self.table(), names.side(self.side), title)

    def _stands_apart(self, other: Comparison) -> bool:
        """Whether the two differences are further apart than luck would put them."""
        margins = ((high - low) / 2 for low, high in (self.interval, other.interval))
        return abs(self.difference - other.difference) > hypot(*margins)

    def _agents(self) -> str:
        return " and ".join(dict.fromkeys(self.before.agents.values()))

    def _effect(self, names: Ids) -> str:
        if self.noise:
            return "makes no clear difference"
        return f"{'helps' if self.difference > 0 else 'hurts'} {names.side(self.side)}"

    def _figures(self, names: Ids) -> str:
        low, high = (f"{100 * end:+.1f}" for end in self.interval)
        rates = " to ".join(percent(it.win_rate(self.side)) for it in (self.before, self.after))
        return (
            f"win rate of {names.side(self.side)} goes from {rates}: "
            f"{100 * self.difference:+.1f} points, with a 95% interval of {low} to {high}."
        )

    def _opinion(self, second: Comparison, names: Ids) -> str:
        who = f"A second opinion, from {second._agents()},"
        if self.agrees is None:
            return f"{who} has too few games to confirm or deny that; raise confirm_games."
        if not self.agrees:
            return (
                f"{who} disagrees: there the change {second._effect(names)}. "
                "The verdict depends on who plays, so try it at the table."
            )
        if not self.noise and self._stands_apart(second):
            size = "larger" if abs(second.difference) > abs(self.difference) else "smaller"
            return f"{who} agrees, but finds the effect {size}."
        return f"{who} finds no clear difference either." if self.noise else f"{who} agrees."

    def _verdict(self, names: Ids) -> str:
        noise = f"No clear difference: over {self.before.games:,} games, this may be only noise."
        finding = noise if self.noise else f"The change {self._effect(names)}."
        lines = [self._unused or finding, f"The {self._figures(names)}"]
        if second := self.second:
            lines.append(self._opinion(second, names))
            lines.append(f"Over its {second.before.games:,} games, the {second._figures(names)}")
            lines += filter(None, [second._unused])
        return "\n".join(lines)

    def _title(self, names: Ids) -> str:
        return f"What the change does in {names.mission(self.after._match)}"

    def _parts(self) -> Sequence[str | Table]:
        return [self.verdict, self.table()]

    def _page(self) -> Page:
        names, old, new = Names.of(self.after._match), self.before.rules, self.after.rules
        opinions = filter(None, [self, self.second])
        reports = [report for it in opinions for report in (it.before, it.after)]
        return Page(
            self._title(names),
            [self._verdict(names), self.table()],
            self.chart(),
            [(it._match, it.games) for it in reports],
            {"The rules before": old, "The rules after": new},
            {"The change": changes_in_words(old, new) or ["The rules are the same."]},
            [self.after._match],
        )


def _with_players(match: Match, players: Players) -> Match:
    """The match with other players. A side that they leave out keeps its own."""
    if isinstance(players, Mapping):
        named = {side_of(match.rules, side): player for side, player in players.items()}
        players = dict(zip(match.rules.sides, match.players, strict=True)) | named
    return Match.of(match.mission, match.rules, match.seed, players)


def _compared(runner: Runner, matches: Sequence[Match], games: int, side: str) -> Comparison:
    old, new = runner.run(matches, games, paired=True)
    pairs = Pairs.of(old.winners, new.winners, matches[0].rules.sides.index(side))
    return Comparison(Report(matches[0], old), Report(matches[1], new), side, pairs)


def compare(
    mission: Mission,
    before: Rules | None,
    after: Rules,
    games: int = 1000,
    *,
    side: str | None = None,
    agents: Players = "scripted",
    confirm: Players | None = None,
    confirm_games: int | None = None,
    seed: int = 0,
    threads: int | None = None,
    executor: Executor | Cluster | None = None,
    progress: Progress = None,
    checkpoint: CheckpointPath = None,
) -> Comparison:
    """Plays the same seeds under two sets of rules, and measures the change for `side`.

    That is the first side unless named. `confirm` is other agents, who give a second opinion over
    `confirm_games` games: by default `games`, but at most 200 if one searches or is a callable.
    The other arguments are those of `simulate`.
    """
    matches = [Match.of(mission, rules, seed, agents) for rules in (before, after)]
    side, games = side_of(matches[0].rules, side), whole(games, "games", 1)
    arguments = {**matches[0].arguments, "after": matches[1].rules, "side": side, "games": games}
    opinions = [(matches, games)]
    if confirm is not None:
        others = [_with_players(match, confirm) for match in matches]
        if confirm_games is None:
            confirm_games = min(games, SLOW_GAMES) if others[0].is_slow else games
        confirm_games = whole(confirm_games, "confirm_games", 1, MAX_GAMES // 2)
        opinions.append((others, confirm_games))
        arguments |= {"confirm": others[0].players, "confirm_games": confirm_games}
    elif confirm_games is not None:
        raise ArgumentError('confirm_games needs agents, as in confirm="search"', "bad_value")
    total = sum(2 * count for _, count in opinions)
    with running("compare", arguments, total, threads, executor, progress, checkpoint) as runner:
        results = [_compared(runner, *opinion, side) for opinion in opinions]
    for result, opinion in zip(results, opinions, strict=True):
        if result.noise:
            result._unused = unused_words(*opinion)
    if confirm is not None:
        results[0].second = results[1]
    return results[0]
