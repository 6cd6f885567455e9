"""How one profile is told from another: by the shape, the shade and the edge of its token."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from .._core import Rules
from . import svg
from .svg import Point

# Each corner is a bearing, and a distance in radii. None has six corners: that is a marker.
OUTLINES: Sequence[Sequence[tuple[float, float]]] = (
    (),
    [(45 + 90 * n, 1.3) for n in range(4)],
    [(22.5 * n + 22.5, 0.94 if n % 2 else 1.28) for n in range(16)],
    [(72 * n, 1.2) for n in range(5)],
    [(-48, 1.3), (48, 1.3), (112, 1.04), (180, 1.3), (248, 1.04)],
    [(90 * n + turn, far) for n in range(4) for turn, far in ((-25, 1.25), (25, 1.25), (45, 0.8))],
)
# By a side's place among the two.
SHADES = ((svg.SIDES[0][0], "#1a4f9e", "#12295e"), (svg.SIDES[1][0], "#9c2420", "#571129"))
EDGES = ("#fff", svg.GOLD, "#6fe6d4")


def _force(book: Mapping[str, Any], mission: Mapping[str, Any], side: str) -> list[str]:
    """The profile of each of a side's fighters."""
    if "bands" not in book:
        return list(mission[side])
    cards = book["bands"].get(mission[side], {}).get("cards", ())
    return [id for id in cards for _ in range(book["profiles"][id]["models"])]


def looks(rules: Rules, mission: str | None) -> dict[tuple[str, str], int]:
    """A number for each side and profile. It comes from the rules alone, and so is no secret.

    The mission's own profiles come first, to differ the most: the commonest is the plain disc.
    """
    book = rules.to_dict()
    numbers: dict[tuple[str, str], int] = {}
    for side in rules.sides:
        forces = {id: _force(book, it, side) for id, it in book["missions"].items()}
        here = set(forces.get(mission, ()))
        everywhere = Counter(id for force in forces.values() for id in force)
        ranks = sorted((id not in here, -everywhere[id], id) for id in book["profiles"])
        numbers |= {(side, id): n for n, (*_, id) in enumerate(ranks)}
    return numbers


def body(at: Point, radius: float, look: int, fill: str, **attributes: object) -> str:
    """The shape of a look."""
    if corners := OUTLINES[look % len(OUTLINES)]:
        outline = svg.polygon(svg.toward(at, bearing, far * radius) for bearing, far in corners)
        return svg.path([outline], fill, stroke_linejoin="round", **attributes)
    return svg.circle(at, radius, fill, **attributes)


def colours(side: int, look: int) -> tuple[str, str]:
    """The fill and the edge of a look. With its shape, they tell 54 profiles apart."""
    lap, shape = divmod(look, len(OUTLINES))
    shades = SHADES[side]
    return shades[(shape + lap) % len(shades)], EDGES[lap // len(shades) % len(EDGES)]
