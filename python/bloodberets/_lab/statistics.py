"""Intervals for a win rate, and for the difference between two on the same seeds."""

from collections import Counter
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

from .._errors import ArgumentError


def z_score(confidence: float) -> float:
    """How many standard errors an interval spans on each side."""
    if not 0 < confidence < 1:
        raise ArgumentError(f"confidence is between 0 and 1, not {confidence!r}", "out_of_range")
    return NormalDist().inv_cdf((1 + confidence) / 2)


def wilson(wins: int, games: int, confidence: float = 0.95) -> tuple[float, float]:
    """The Wilson score interval of a rate."""
    z = z_score(confidence)
    centre = (wins + z * z / 2) / (games + z * z)
    half = z * sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    return (centre - half if wins else 0.0, centre + half if wins < games else 1.0)


class Pairs(NamedTuple):
    """How many games on the same seeds a change turned into wins, and how many out of them."""

    gained: int
    lost: int
    games: int

    @classmethod
    def of(cls, before: bytearray, after: bytearray, side: int) -> "Pairs":
        """From each game's winner, before and after the change."""
        pairs = Counter((a == side, b == side) for a, b in zip(before, after, strict=True))
        return cls(pairs[False, True], pairs[True, False], len(before))

    @property
    def difference(self) -> float:
        """The change in the win rate."""
        return (self.gained - self.lost) / self.games

    def interval(self, confidence: float = 0.95) -> tuple[float, float]:
        """Agresti and Min's interval: Wald's, with half a game added to each of the four cases."""
        net, changed, games = self.gained - self.lost, self.gained + self.lost + 1, self.games + 2
        half = z_score(confidence) * sqrt(changed - net * net / games)
        return max((net - half) / games, -1.0), min((net + half) / games, 1.0)

    def is_noise(self, confidence: float = 0.95) -> bool:
        """Whether the interval holds zero."""
        low, high = self.interval(confidence)
        return low <= 0 <= high
