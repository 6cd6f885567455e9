"""Where `costs` has two forces fight: a field that is the same from both ends."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from .._core import Rules

Force = Sequence[str]
Position = dict[str, Any]
# A field takes the first side's force and the second's.
Field = Callable[[Force, Force], Position]

RANK = 8

WIDTH = 16
# Thicket, rock and wall, as often as they are drawn.
GROUND = "t" * 6 + "r" * 2 + "#" * 4
# An alchemist of a real game harvests about so many.
COMPONENTS = 3


def draw_field(rules: Rules, chance: Random) -> Field:
    """Distance and cover vary from field to field, so that no one kind of weapon is favoured."""
    return _table(rules, chance) if rules.system == "alkemy" else _grid(chance)


def _ranks(force: Force) -> list[tuple[str, int, int]]:
    """Each figure's profile, its file from the middle outward, and its rank from the front."""
    files = [RANK // 2 + (n + 1) // 2 * (-1) ** n for n in range(RANK)]
    return [(profile, files[n % RANK], n // RANK) for n, profile in enumerate(force)]


def _grid(chance: Random) -> Field:
    half = chance.randint(5, 12)
    density = chance.uniform(0.03, 0.2)

    def cell(x: int, y: int) -> str:
        # The two ranks start in the clear, and the outer files keep a way open.
        is_free = y < 2 or x in (0, WIDTH - 1) or chance.random() > density
        return "." if is_free else chance.choice(GROUND)

    north = ["".join(cell(x, y) for x in range(WIDTH)) for y in range(half)]
    rows = north + [row[::-1] for row in reversed(north)]

    def figures(force: Force, letter: str) -> list[dict[str, Any]]:
        placed = []
        for number, (profile, file, rank) in enumerate(_ranks(force), 1):
            at, facing = [2 * file, 1 - rank], "s"
            if letter == "l":
                at, facing = [WIDTH - 1 - at[0], len(rows) - 1 - at[1]], "n"
            # With no `equipment`, an id would bring the weapons that its usual mission hands out.
            own = {"profile": profile, "equipment": []}
            placed.append({"id": f"{letter}{number}", "at": at, "facing": facing, **own})
        return placed

    return lambda one, other: {"map": rows, "figures": figures(one, "b") + figures(other, "l")}


def _table(rules: Rules, chance: Random) -> Field:
    size = rules["missions.kourat_qadam.size"]
    front = chance.uniform(0.15, 0.27) * size

    def mirrored(at: list[float]) -> list[float]:
        return [round(size - it, 3) for it in at]

    scenery = []
    for across in chance.sample([0.15, 0.5, 0.85], chance.randint(0, 2)):
        at, height = [round(across * size, 3), round(0.4 * size, 3)], chance.randint(1, 3)
        scenery += [{"at": at, "height": height}, {"at": mirrored(at), "height": height}]
    profiles = rules["profiles"]

    def figures(force: Force, letter: str) -> list[dict[str, Any]]:
        placed = []
        for number, (profile, file, rank) in enumerate(_ranks(force), 1):
            at = [round(size * (file + 1.5) / (RANK + 2), 3), round(front - 0.09 * size * rank, 3)]
            figure: dict[str, Any] = {"id": f"{letter}{number}", "profile": profile}
            figure["at"] = at if letter == "n" else mirrored(at)
            if profiles[profile]["formulas"]:
                figure["components"] = [COMPONENTS] * 4
            placed.append(figure)
        return placed

    return lambda one, other: {
        "scenery": scenery,
        "figures": figures(one, "s") + figures(other, "n"),
    }
