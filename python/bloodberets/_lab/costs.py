"""`costs`: what each profile is worth in points, from fights between mixed forces."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import cycle, islice
from math import exp
from random import Random
from typing import TYPE_CHECKING

from .._arguments import ids_of, whole
from .._core import Game, Rules, given_rules
from .._errors import ArgumentError, RulesError
from .._text import percent
from .checkpoint import CheckpointPath
from .cost_chart import cost_chart
from .cost_fields import draw_field
from .cost_forces import Forces, draw_forces
from .cost_model import Fight, Fit, fit
from .jobs import Cluster
from .match import Match, Players
from .page import Page
from .plotting import Chart
from .running import Progress, Runner, running
from .statistics import z_score
from .table import Result, Table

if TYPE_CHECKING:
    from concurrent.futures import Executor

MOST_PROFILES = 60
GAMES_A_PROFILE = 600
# The most figures in a force, and what to fall back on if a game cannot hold so many.
SIZES = (16, 10, 6, 3)
# A fight is so many games with each force as each side.
GAMES_EACH_WAY = 2
FIGHT = 2 * GAMES_EACH_WAY
# For each round: its share of the games, and how uneven its fights are meant to be, as the standard
# deviation of a logarithm. The first only finds rough costs to draw the others by.
ROUNDS = ((0.15, 0.7), (0.25, 0.3), (0.3, 0.2), (0.3, 0.2))
# Forces whose points differ by less than this share are equal.
EQUAL = 0.02
FAIR = (0.4, 0.6)
# With no printed cost to go by, that of the average profile.
AVERAGE = 100
BAND_POINTS, MOST_BAND_POINTS = "options.band_points", 99_999


def _accepts(rules: Rules, changes: Mapping[str, int]) -> bool:
    try:
        rules.tweak(changes)
    except RulesError:
        return False
    return True


class Costs(Result):
    """What each profile is worth in points. `costs["trooper"]` is one of them."""

    __module__ = "bloodberets"

    def __init__(self, match: Match, found: Fit, games: int, checks: Sequence[Fight]) -> None:
        self._match, self._fit, self._games, self._checks = match, found, games, checks
        profiles = match.rules["profiles"]
        self._names = {it: profiles[it]["name"] or it for it in found.costs}
        self._printed = {it: profiles[it]["cost"] for it in found.costs if profiles[it]["cost"]}
        self._anchors = list(self._printed or found.costs)
        total = sum(self._printed.values()) or AVERAGE * len(found.costs)
        self._scale = total / sum(found.costs[it] for it in self._anchors)

    def __getitem__(self, profile: str) -> float:
        if profile not in self._fit.costs:
            raise KeyError(f"{profile!r} was not priced; there are {', '.join(self._fit.costs)}")
        return self._scale * self._fit.costs[profile]

    def interval(self, profile: str, confidence: float = 0.95) -> tuple[float, float]:
        """The interval of a profile's cost."""
        cost = self[profile]
        factor = exp(z_score(confidence) * self._fit.error(profile, self._anchors))
        return cost / factor, cost * factor

    @property
    def changes(self) -> dict[str, int]:
        """The costs in whole points, for `Rules.tweak`.

        If an Alkemy band would then cost too much, `options.band_points` rises just enough.
        """
        rules = self._match.rules
        costs = {f"profiles.{it}.cost": min(max(round(self[it]), 1), 9999) for it in self._names}
        if BAND_POINTS not in rules or _accepts(rules, costs):
            return costs
        limits = range(rules[BAND_POINTS], MOST_BAND_POINTS)
        least = bisect_left(limits, True, key=lambda it: _accepts(rules, costs | {BAND_POINTS: it}))
        return costs | {BAND_POINTS: limits.start + least}

    def _checked(self, profile: str) -> tuple[float | None, int]:
        """The win rate and the games of the forces that had it, against others of equal cost."""
        shares = [it.share for it in self._checks if profile in it.one]
        shares += [1 - it.share for it in self._checks if profile in it.other]
        return (sum(shares) / len(shares) if shares else None), FIGHT * len(shares)

    def table(self) -> Table:
        """Each profile's cost with its 95% interval, dearest first, and its `printed` cost.

        `win_rate` is that of forces with it in `games` against others of equal cost, which took no
        part in the fit. A draw counts as half.
        """
        rows = (
            (it, name, self[it], *self.interval(it), self._printed.get(it), *self._checked(it))
            for it, name in sorted(self._names.items(), key=lambda it: -self[it[0]])
        )
        columns = ("profile", "name", "cost", "low", "high", "printed", "win_rate", "games")
        formats = {"cost": ".1f", "low": ".1f", "high": ".1f", "win_rate": ".1%"}
        return Table(columns, rows, formats)

    def chart(self) -> Chart:
        """Each cost with its interval, and the printed one, as an Altair chart."""
        return cost_chart(self.table(), self._title())

    def _page(self) -> Page:
        games = self._games + FIGHT * len(self._checks)
        return Page(self._title(), self._parts(), self.chart(), [(self._match, games)])

    def _verdict(self) -> str:
        rates = {name: self._checked(it)[0] for it, name in self._names.items()}
        low, high = FAIR
        odd = [
            f"{name} (no force comes to the same points)"
            if rate is None
            else f"{name} (its forces won {percent(rate)} against equal points)"
            for name, rate in rates.items()
            if rate is None or not low <= rate <= high
        ]
        fair = f"new forces of equal cost win {low:.0%} to {high:.0%} of their games"
        if not odd:
            return f"With each profile, {fair}."
        rest = f" With each other profile, {fair}." if len(odd) < len(rates) else ""
        return (
            f"Take care with {', '.join(odd)}: try more games, or profiles nearer in worth.{rest}"
        )

    def _title(self) -> str:
        return f"What each profile is worth in a fight, from {self._games:,} games"

    def _parts(self) -> Sequence[str | Table]:
        if self._printed:
            scale = "The costs add up to the printed ones."
        else:
            scale = f"The average profile costs {AVERAGE}."
        return [f"{self._title()}\n{scale} {self._verdict()}", self.table()]


def _chosen(rules: Rules, profiles: Iterable[str] | None) -> list[str]:
    named = rules["profiles"] if profiles is None else ids_of(profiles, "profiles")
    chosen = list(dict.fromkeys(islice(named, 10 * MOST_PROFILES)))
    for profile in chosen:
        rules[f"profiles.{profile}.name"]  # An unknown one gets the nearest name.
    if not 2 <= len(chosen) <= MOST_PROFILES:
        cause = f"costs compares 2 to {MOST_PROFILES} profiles, not {len(chosen)}; name some"
        raise ArgumentError(cause, "out_of_range")
    return chosen


def _draw(
    match: Match, lead: str, costs: Mapping[str, float], unevenness: float, chance: Random
) -> tuple[Forces, list[Match]] | None:
    """The forces of one fight, and its match with each as the first side."""
    edge, slack = chance.gauss(0, unevenness), max(EQUAL, unevenness)
    for most in SIZES:
        pair = draw_forces(lead, costs, edge, slack, most, chance)
        if pair is None:
            return None
        field = draw_field(match.rules, chance)
        one, other = (chance.sample(list(it.elements()), it.total()) for it in pair)
        positions = field(one, other), field(other, one)
        try:
            Game(positions[0], rules=match.rules)
        except RulesError:
            # Many figures with many abilities pass the limit on a game's counters.
            if most == SIZES[-1]:
                raise
            continue
        return pair, [replace(match, mission=it, seed=chance.getrandbits(64)) for it in positions]
    return None


def _stage(
    match: Match,
    costs: Mapping[str, float],
    count: int,
    unevenness: float,
    chance: Random,
    runner: Runner,
) -> list[Fight]:
    """Draws so many fights, with each profile in turn sure of a place, and plays them."""
    leads = islice(cycle(costs), count)
    drawn = list(filter(None, (_draw(match, it, costs, unevenness, chance) for it in leads)))
    pairs = [pair for pair, _ in drawn]
    matches = [it for _, both_ways in drawn for it in both_ways]
    tallies = runner.run(matches, GAMES_EACH_WAY)
    first, second = match.rules.sides
    fights = []
    for pair, there, back in zip(pairs, tallies[::2], tallies[1::2], strict=True):
        draws = there.wins["draw"] + back.wins["draw"]
        share = (there.wins[first] + back.wins[second] + draws / 2) / FIGHT
        fights.append(Fight(*pair, share, FIGHT))
    return fights


def costs(
    rules: Rules | None = None,
    profiles: Iterable[str] | None = None,
    *,
    games: int | None = None,
    agents: Players = "scripted",
    seed: int = 0,
    threads: int | None = None,
    executor: Executor | Cluster | None = None,
    progress: Progress = None,
    checkpoint: CheckpointPath = None,
) -> Costs:
    """What each profile, or each of `profiles`, is worth in points in a fight to the last figure.

    The costs are fitted to `games` games between mixed forces, by default 600 for each profile.
    Half as many again then check them, between new forces of equal cost. The other arguments are
    those of `simulate`.
    """
    rules = Rules() if rules is None else given_rules(rules)
    chosen = _chosen(rules, profiles)
    games = GAMES_A_PROFILE * len(chosen) if games is None else games
    games = whole(games, "games", 40 * len(chosen), 1_000_000)
    match = Match.of(draw_field(rules, Random(0))(chosen[:1], chosen[1:2]), rules, seed, agents)
    chance = Random(match.seed)
    arguments = {"rules": rules, "profiles": chosen, "games": games}
    arguments |= {"agents": match.players, "seed": match.seed}
    total = games + games // 2

    with running("costs", arguments, total, threads, executor, progress, checkpoint) as runner:
        rough: list[Fight] = []
        fights: list[Fight] = []
        guess = dict.fromkeys(chosen, 1.0)
        for share, unevenness in ROUNDS:
            new = _stage(match, guess, int(share * games / FIGHT), unevenness, chance, runner)
            (fights if rough else rough).extend(new)
            found = fit(chosen, fights or rough)
            guess = found.costs
        checks = _stage(match, guess, games // 2 // FIGHT, 0, chance, runner)
    return Costs(match, found, FIGHT * (len(rough) + len(fights)), checks)
