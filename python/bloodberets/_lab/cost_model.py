"""From fights between forces to what each profile is worth.

A force's chance to win is taken to be `1 / (1 + (their points / its points) ** steepness)`. The
logarithms of the costs and the steepness are fitted together, by Fisher scoring.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import exp, log, sqrt, tanh

Matrix = list[list[float]]

# How far a logarithm is expected from 0, which keeps a profile that never wins at a finite cost.
SPREAD = 3.0
FIRST_STEEPNESS = 4.0
MOST_ROUNDS = 60
LONGEST_STEP = 0.5
SETTLED = 1e-6


@dataclass(frozen=True)
class Fight:
    """Two forces, as counts by profile, and the first one's share of their games."""

    one: Counter[str]
    other: Counter[str]
    share: float
    games: int


@dataclass(frozen=True)
class Fit:
    """Costs, up to a common factor."""

    costs: dict[str, float]
    # Of the logarithms of the costs, in their order.
    covariance: Matrix

    def error(self, profile: str, anchors: Sequence[str]) -> float:
        """The standard error of the logarithm of a cost, once the `anchors` have a fixed total."""
        total = sum(self.costs[it] for it in anchors)
        slopes = [
            (it == profile) - (it in anchors) * cost / total for it, cost in self.costs.items()
        ]
        spread = sum(a * _dot(row, slopes) for a, row in zip(slopes, self.covariance, strict=False))
        return sqrt(max(spread, 0))


def points(force: Mapping[str, int], costs: Mapping[str, float]) -> float:
    """What a force costs."""
    return sum(count * costs[profile] for profile, count in force.items())


def _dot(one: Sequence[float], other: Sequence[float]) -> float:
    return sum(a * b for a, b in zip(one, other, strict=False))


def _inverse(matrix: Matrix) -> Matrix:
    """By Gauss and Jordan. The matrix is positive definite, so no rows are swapped."""
    size = len(matrix)
    rows = [[*row, *(float(i == j) for j in range(size))] for i, row in enumerate(matrix)]
    for i in range(size):
        rows[i] = [it / rows[i][i] for it in rows[i]]
        for j, row in enumerate(rows):
            if j != i:
                rows[j] = [it - row[i] * pivot for it, pivot in zip(row, rows[i], strict=True)]
    return [row[size:] for row in rows]


def _pull(
    fight: Fight, costs: dict[str, float], steepness: float
) -> tuple[float, dict[str, float]]:
    """The first force's chance, and the slope of its log-odds by profile ("" for steepness)."""
    totals = [points(force, costs) for force in (fight.one, fight.other)]
    odds = steepness * log(totals[0] / totals[1])
    slopes = {"": odds}
    for force, total, sign in zip((fight.one, fight.other), totals, (1, -1), strict=True):
        for profile, count in force.items():
            slope = sign * steepness * count * costs[profile] / total
            slopes[profile] = slopes.get(profile, 0) + slope
    return (1 + tanh(odds / 2)) / 2, slopes


def fit(profiles: Sequence[str], fights: Sequence[Fight]) -> Fit:
    """The costs that make these results likeliest."""
    places = {name: place for place, name in enumerate([*profiles, ""])}
    size = len(places)
    logs = [0.0] * size
    for _ in range(MOST_ROUNDS):
        costs = {profile: exp(logs[places[profile]]) for profile in profiles}
        score = [-it / SPREAD**2 for it in logs]
        information = [[(i == j) / SPREAD**2 for j in range(size)] for i in range(size)]
        scatter = [[(i == j) / SPREAD**2 for j in range(size)] for i in range(size)]
        for fight in fights:
            chance, slopes = _pull(fight, costs, FIRST_STEEPNESS * exp(logs[-1]))
            miss, weight = fight.games * (fight.share - chance), fight.games * chance * (1 - chance)
            for name, slope in slopes.items():
                score[places[name]] += miss * slope
                for other, its in slopes.items():
                    information[places[name]][places[other]] += weight * slope * its
                    scatter[places[name]][places[other]] += miss * miss * slope * its
        inverse = _inverse(information)
        step = [_dot(row, score) for row in inverse]
        longest = max(map(abs, step))
        if longest < SETTLED:
            break
        logs = [
            it + move * min(1, LONGEST_STEP / longest) for it, move in zip(logs, step, strict=True)
        ]
    # The sandwich estimate, since a field or a match-up makes one fight's games go alike.
    half = [[_dot(row, column) for column in scatter] for row in inverse]
    return Fit(costs, [[_dot(row, column) for column in inverse] for row in half])
