"""`tune`: the smallest change that gives a wanted win rate, in one mission or in several."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from math import sqrt
from numbers import Real
from statistics import fmean
from typing import TYPE_CHECKING, Any

from .._arguments import Mission, missions_of, side_of, whole
from .._core import Rules
from .._errors import ArgumentError
from .._extras import need
from .._text import percent
from . import charts
from .checkpoint import CheckpointPath
from .jobs import Cluster
from .match import Match, Players
from .names import IDS, Ids, Names
from .page import Page
from .plotting import Chart
from .points import rates_table, unused_entries, values_of
from .report import Report
from .running import Progress, running
from .search import Places, Space, search
from .table import Result, Table

if TYPE_CHECKING:
    from concurrent.futures import Executor

# The most sets of values that are played on fresh seeds.
FINALISTS = 3
# What a step of change adds to a miss, to lead the sampler toward small changes among equals.
STEP = 0.001


@dataclass(frozen=True)
class Trial:
    """A set of values, how large a change it is, and its games in each mission."""

    values: dict[str, Any]
    changes: dict[str, Any]
    steps: float
    reports: list[Report]


@dataclass(frozen=True)
class Aim:
    """The win rate that is wanted for a side."""

    side: str
    target: float

    def miss(self, trial: Trial) -> float:
        """How far off it is: the root mean square over the missions."""
        return sqrt(fmean((it.win_rate(self.side) - self.target) ** 2 for it in trial.reports))

    def noise(self, trial: Trial) -> float:
        """How much of a miss may be luck."""
        intervals = [it.interval(self.side) for it in trial.reports]
        return fmean((high - low) / 2 for low, high in intervals) / sqrt(len(intervals))

    def fits(self, trial: Trial) -> list[bool]:
        """Whether each mission's interval holds the target. Together they have 95% confidence."""
        confidence = 1 - 0.05 / len(trial.reports)
        intervals = (it.interval(self.side, confidence) for it in trial.reports)
        return [low <= self.target <= high for low, high in intervals]

    def equals(self, trials: Sequence[Trial]) -> list[Trial]:
        """Those that fit, or else all within noise of the nearest; smallest change first."""
        nearest = min(trials, key=self.miss)
        reach = self.miss(nearest) + self.noise(nearest)
        good = [it for it in trials if all(self.fits(it))]
        good = good or [it for it in trials if self.miss(it) <= reach]
        return sorted(good, key=lambda it: (round(it.steps, 6), len(it.changes), self.miss(it)))

    def finalists(self, trials: Sequence[Trial]) -> list[Trial]:
        """The smallest changes that do as well as any, and then the nearest in case they fail."""
        smallest, nearest = self.equals(trials)[: FINALISTS - 1], min(trials, key=self.miss)
        return smallest if any(it is nearest for it in smallest) else [*smallest, nearest]


class Tuning(Result):
    """The smallest change among the values that came nearest a target.

    `best` maps each key to its value, and `changes` is those that are not the present ones.
    `reports` is their games in each mission, on seeds that the search never saw: the best of many
    tries always looks better on its own seeds than it is. `report` is the first of them.
    """

    __module__ = "bloodberets"
    best: dict[str, Any]
    changes: dict[str, Any]
    report: Report
    reports: list[Report]
    side: str
    target: float

    def __init__(
        self, aim: Aim, tried: Sequence[Trial], finals: Sequence[Trial], notes: Iterable[str]
    ) -> None:
        self._aim, self._present, self._finals, self._notes = aim, tried[0], finals, list(notes)
        self._tried, self._chosen = sorted(tried, key=aim.miss), aim.equals(finals)[0]
        self.best = {key: it for key, it in self._chosen.values.items() if it is not None}
        self.changes, self.reports = self._chosen.changes, self._chosen.reports
        self.report, self.side, self.target = self.reports[0], aim.side, aim.target

    @property
    def rules(self) -> Rules:
        """The rules with the best values."""
        return self.report.rules

    @property
    def confirmed(self) -> bool:
        """Whether the target is within the 95% interval of the games on fresh seeds, everywhere."""
        return all(self._aim.fits(self._chosen))

    def table(self) -> Table:
        """Each set of values that was tried, nearest first; of several missions, a row for each."""
        is_several = len(self.reports) > 1
        points = (
            ([*trial.values.values(), *[mission] * is_several], report)
            for trial in self._tried
            for mission, report in zip(self._missions(IDS), trial.reports, strict=True)
        )
        return rates_table([*self._present.values, *["mission"] * is_several], points, self.side)

    def chart(self) -> Chart:
        """The win rate of each set of values, as an Altair chart."""
        names = Names.of(self.report._match)
        rows = (
            (self._label(trial), mission, it.win_rate(self.side), *it.interval(self.side))
            for trial in sorted(self._tried, key=self._mean_rate)
            for mission, it in zip(self._missions(names), trial.reports, strict=True)
        )
        table = Table(("values", "mission", "win_rate", "low", "high"), rows)
        keys = names.keys(self._present.values)
        return charts.tuning(table, keys, names.side(self.side), self.target)

    def _mean_rate(self, trial: Trial) -> float:
        return fmean(it.win_rate(self.side) for it in trial.reports)

    def _label(self, trial: Trial) -> str:
        roles = {"present": not trial.changes, "chosen": trial.changes == self.changes}
        role = ", ".join(name for name, holds in roles.items() if holds)
        values = " · ".join(map(str, trial.values.values()))
        return f"({role})  {values}" if role else values

    def _missions(self, names: Ids) -> list[str]:
        matches = [it._match for it in self.reports]
        return [
            names.mission(it)
            if isinstance(it.mission, str) or len(matches) == 1
            else f"position {n}"
            for n, it in enumerate(matches, 1)
        ]

    def _advice(self, names: Ids) -> str:
        if self.changes:
            changes = (
                f"{names.key(key)} = {value} (now {self._present.values[key]})"
                for key, value in self.changes.items()
            )
            merit = "fits" if self.confirmed else "comes about as near as any tried"
            return f"Smallest change that {merit}: {', '.join(changes)}"
        if self.confirmed:
            return "Nothing needs changing: the present values fit."
        return "None of the values tried comes clearly nearer than the present ones."

    def _words(self, names: Ids) -> str:
        lines, fits = [self._advice(names)], self._aim.fits(self._chosen)
        for mission, it, fit in zip(self._missions(names), self.reports, fits, strict=True):
            low, high = map(percent, it.interval(self.side, 1 - 0.05 / len(fits)))
            where = f" of {mission}" if len(fits) > 1 else ""
            lines.append(
                f"On {it.games:,} fresh games{where} the win rate of {names.side(self.side)} is "
                f"{percent(it.win_rate(self.side))} ({low} to {high}), which "
                f"{'fits' if fit else 'misses'} the target of {percent(self.target)}."
            )
        if not self.confirmed:
            lines.append("Give vary a wider range, or other keys: sensitivity shows which matter.")
        return "\n".join([*lines, *self._notes])

    def _parts(self) -> Sequence[str | Table]:
        return [self._words(IDS), self.table()]

    def _page(self) -> Page:
        names = Names.of(self.report._match)
        reports = (it for trial in (*self._tried, *self._finals) for it in trial.reports)
        return Page(
            f"Tuning {' and '.join(self._missions(names))} to {percent(self.target)}",
            [self._words(names), self.table()],
            self.chart(),
            [(it._match, it.games) for it in reports],
            {"The rules, with the chosen values": self.rules},
            missions=[it._match for it in self.reports],
        )


def tune(
    mission: Mission | Iterable[Mission],
    target: float = 0.5,
    *,
    vary: Mapping[str, Iterable[Any]],
    games: int = 500,
    trials: int = 30,
    side: str | None = None,
    agents: Players = "scripted",
    rules: Rules | None = None,
    seed: int = 0,
    threads: int | None = None,
    executor: Executor | Cluster | None = None,
    progress: Progress = None,
    checkpoint: CheckpointPath = None,
) -> Tuning:
    """Looks among the values of `vary` for those that give `side` a win rate of `target`.

    `mission` may be a list, and then the same values must suit them all. It tries the present
    values and at most `trials` sets of `vary`, with `games` games of each mission. Of those that do
    equally well it takes the smallest change, and plays it on twice as many games from fresh seeds.
    If that misses, up to two others get the same chance.
    """
    optuna = need("optuna", "tune", "tune")
    first, *others = missions_of(mission)
    match, values = Match.of(first, rules, seed, agents), values_of(vary)
    matches = [match, *(Match.of(it, match.rules, seed, agents) for it in others)]
    games, trials = whole(games, "games", 1), whole(trials, "trials", 1)
    if not (isinstance(target, Real) and 0 <= target <= 1):
        raise ArgumentError(f"target is one win rate from 0 to 1, not {target!r}", "out_of_range")
    aim, space = Aim(side_of(match.rules, side), target), Space(match.rules, values)
    space.check_keys()
    arguments = {**match.arguments, "mission": [it.mission for it in matches], "side": aim.side}
    arguments |= {"target": target, "vary": list(values.items()), "games": games, "trials": trials}
    total = (space.most_tried(trials) + 2 * FINALISTS) * games * len(matches)
    tried: list[Trial] = []
    finals: list[Trial] = []

    with running("tune", arguments, total, threads, executor, progress, checkpoint) as runner:

        def play(rules: Rules, seed: int, count: int) -> list[Report]:
            changed = [replace(it, rules=rules, seed=seed % 2**64) for it in matches]
            return list(map(Report, changed, runner.run(changed, count)))

        def score(places: Places, rules: Rules) -> float:
            reports = play(rules, match.seed, games)
            trial = Trial(space.values(places), space.changes(places), space.steps(places), reports)
            tried.append(trial)
            return max(aim.miss(trial), aim.noise(trial)) + STEP * trial.steps

        refusals = search(optuna, space, trials, match.seed, score)
        for trial in aim.finalists(tried):
            fresh = play(trial.reports[0].rules, match.seed + 1, 2 * games)
            finals.append(replace(trial, reports=fresh))
            if all(aim.fits(finals[-1])):
                break
    points = [(list(trial.values.values()), it) for trial in tried for it in trial.reports]
    notes = list(unused_entries(space.keys, points, aim.side).values())
    if refusals:
        notes.append(
            f"The rules refused {len(refusals)} of the sets of values, as in: {refusals[0]}"
        )
    return Tuning(aim, tried, finals, notes)
