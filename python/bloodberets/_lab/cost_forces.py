"""Drawing the two mixed forces of a fight."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from itertools import product
from math import log
from random import Random

from .cost_model import points

Forces = tuple[Counter[str], Counter[str]]

FEWEST_FIGURES = 3
MOST_KINDS = 3
# Of so many line-ups for each side, the best-matched pair is taken.
LINE_UPS = 10
# And so many choices of profiles are tried before a pair is given up.
TRIES = 40


def _kinds(lead: str, profiles: list[str], chance: Random) -> tuple[list[str], list[str]]:
    """No profile is on both sides, where it would cancel out."""
    others = [it for it in profiles if it != lead]
    chance.shuffle(others)
    fewest = 2 if len(profiles) >= 4 else 1
    own = chance.randint(fewest, min(MOST_KINDS, len(profiles) - fewest))
    theirs = chance.randint(fewest, min(MOST_KINDS, len(profiles) - own))
    return [lead, *others[: own - 1]], others[own - 1 :][:theirs]


def _line_up(kinds: list[str], most: int, chance: Random) -> Counter[str]:
    size = chance.randint(FEWEST_FIGURES, most)
    taste = [chance.random() + 0.1 for _ in kinds]
    return Counter(kinds + chance.choices(kinds, taste, k=size - len(kinds)))


def draw_forces(
    lead: str, costs: Mapping[str, float], edge: float, slack: float, most: int, chance: Random
) -> Forces | None:
    """A force with `lead` in it and an enemy, of up to `most` figures each; None if none is found.

    The logarithm of the ratio of their points is `edge`, give or take `slack`.
    """
    for _ in range(TRIES):
        sides = _kinds(lead, list(costs), chance)
        line_ups = [[_line_up(kinds, most, chance) for _ in range(LINE_UPS)] for kinds in sides]
        worth = [[log(points(force, costs)) for force in side] for side in line_ups]
        pairs = product(range(LINE_UPS), repeat=2)
        miss, one, other = min((abs(worth[0][a] - worth[1][b] - edge), a, b) for a, b in pairs)
        if miss <= slack:
            return line_ups[0][one], line_ups[1][other]
    return None
