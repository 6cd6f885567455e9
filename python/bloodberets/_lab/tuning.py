"""`tune`: a search by Optuna for the values that give a wanted win rate."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import product
from math import prod
from typing import TYPE_CHECKING, Any

from .._arguments import Mission, side_of, whole
from .._core import Rules
from .._errors import ArgumentError, RulesError
from .._extras import need
from .._text import percent
from . import charts
from .report import Report
from .running import Cluster, Match, Players, Progress, meter, run
from .studies import rates_table, values_of
from .table import Result, Table

if TYPE_CHECKING:
    from concurrent.futures import Executor


class Tuning(Result):
    """The values that came nearest a target.

    `best` maps each key to its value, and `report` is their games on seeds that the search never
    saw: the best of many tries always looks better on its own seeds than it is.
    """

    __module__ = "bloodberets"
    best: dict[str, Any]
    report: Report
    side: str
    target: float

    def __init__(
        self, best: dict[str, Any], report: Report, side: str, target: float, tried: Table
    ) -> None:
        self.best, self.report, self.side, self.target = best, report, side, target
        self._tried = tried

    @property
    def rules(self) -> Rules:
        """The rules with the best values."""
        return self.report.rules

    @property
    def confirmed(self) -> bool:
        """Whether the target is within the 95% interval of the games on fresh seeds."""
        low, high = self.report.interval(self.side)
        return low <= self.target <= high

    def table(self) -> Table:
        """Each set of values that was tried, nearest first."""
        return self._tried

    def chart(self) -> charts.Chart:
        """The win rate of each set of values, as an Altair chart."""
        return charts.tuning(self._tried, list(self.best), self.side, self.target)

    def _parts(self) -> Sequence[str | Table]:
        low, high = map(percent, self.report.interval(self.side))
        words = (
            f"Nearest: {', '.join(f'{key} = {value}' for key, value in self.best.items())}\n"
            f"On {self.report.games:,} fresh games the win rate of {self.side} is "
            f"{percent(self.report.win_rate(self.side))} ({low} to {high}), which "
            f"{'fits' if self.confirmed else 'misses'} the target of {percent(self.target)}."
        )
        return [words, self._tried]


@contextmanager
def _quietly(optuna: Any) -> Iterator[None]:
    verbosity = optuna.logging.get_verbosity()
    optuna.logging.set_verbosity(optuna.logging.WARNING)
    try:
        yield
    finally:
        optuna.logging.set_verbosity(verbosity)


def tune(
    mission: Mission,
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
) -> Tuning:
    """Looks among the values of `vary` for those that give `side` a win rate of `target`.

    It tries at most `trials` sets of values, with `games` games each, and all of them if there are
    no more than that. It then plays the best on twice as many games, from fresh seeds.
    """
    optuna = need("optuna", "tune", "tune")
    match, values = Match.of(mission, rules, seed, agents), values_of(vary)
    side, games = side_of(match.rules, side), whole(games, "games", 1)
    if not 0 <= target <= 1:
        raise ArgumentError(f"target is a win rate from 0 to 1, not {target!r}", "out_of_range")
    sizes = [len(choices) for choices in values.values()]
    trials = min(whole(trials, "trials", 1), prod(sizes))
    # By each value's place in its list.
    tried: dict[tuple[int, ...], Report] = {}
    refusals: list[RulesError] = []

    def changes(places: tuple[int, ...]) -> dict[str, Any]:
        return {key: values[key][place] for key, place in zip(values, places, strict=True)}

    def miss(places: tuple[int, ...]) -> float:
        return abs(tried[places].win_rate(side) - target)

    with meter(progress, (trials + 2) * games) as tell, _quietly(optuna):

        def play(match: Match, count: int) -> Report:
            def told(done: int, _: int) -> None:
                tell(len(tried) * games + done)

            [tally] = run([match], count, threads=threads, executor=executor, progress=told)
            return Report(match, tally)

        study = optuna.create_study(sampler=optuna.samplers.TPESampler(seed=match.seed % 2**32))
        if trials == prod(sizes):
            for every in product(*map(range, sizes)):
                study.enqueue_trial(dict(zip(values, every, strict=True)))
        # The sampler may ask again for values that it has had, which costs no games.
        for _ in range(trials if trials == prod(sizes) else 4 * trials):
            trial = study.ask()
            places = tuple(trial.suggest_int(key, 0, len(it) - 1) for key, it in values.items())
            if places not in tried:
                try:
                    changed = match.rules.tweak(changes(places))
                except RulesError as refusal:
                    # Values may be fine apart and impossible together, as a band over its points.
                    if refusal.code == "unknown_key":
                        raise
                    refusals.append(refusal)
                    study.tell(trial, state=optuna.trial.TrialState.PRUNED)
                    continue
                tried[places] = play(replace(match, rules=changed), games)
            study.tell(trial, miss(places))
            if len(tried) == trials:
                break
        if not tried:
            raise refusals[0]
        ranked = sorted(tried, key=miss)
        fresh = replace(match, rules=tried[ranked[0]].rules, seed=(match.seed + 1) % 2**64)
        report = play(fresh, 2 * games)
    points = ((list(changes(places).values()), tried[places]) for places in ranked)
    return Tuning(changes(ranked[0]), report, side, target, rates_table(list(values), points, side))
