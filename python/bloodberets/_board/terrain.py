"""The map of Blood Berets. Leaves and stones vary from cell to cell, the same way every time."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any
from zlib import crc32

from . import svg

CELL, TILE_WIDTH, TILE_HEIGHT = 24, 8, 12
BUILT_IN = ".#tJrDd?"
STONE, MOSS, SAND = "#d8d3c6", "#c5cf9f", "#e3cda0"


def square(x: int, y: int, inset: float = 0) -> str:
    """A cell, as part of a path."""
    side = CELL - 2 * inset
    return f"M{x * CELL + inset:g} {y * CELL + inset:g}h{side:g}v{side:g}h{-side:g}z"


def _jitter(x: int, y: int, n: int) -> float:
    """From -1 to 1."""
    return crc32(f"{x * 131 + y * 7919}/{n * n * 37}".encode()) % 201 / 100 - 1


def _cells(rows: Sequence[str], signs: str) -> list[tuple[int, int]]:
    return [(x, y) for y, row in enumerate(rows) for x, sign in enumerate(row) if sign in signs]


def _centre(x: int, y: int) -> svg.Point:
    return (x + 0.5) * CELL, (y + 0.5) * CELL


def _floor(rows: Sequence[str]) -> Iterator[str]:
    width, height = len(rows[0]) * CELL, len(rows) * CELL
    signs = "".join(rows)
    built, green, stony = (sum(map(signs.count, kinds)) for kinds in ("#Dd", "tJ", "r"))
    colour = STONE if built >= max(green, stony) else MOSS if green >= stony else SAND
    yield svg.rect(0, 0, width, height, colour)
    worn = (square(x, y) for x, y in _cells(rows, ".tJrDd") if _jitter(x, y, 1) > 0.3)
    yield svg.path(worn, "#3a2c10", opacity=0.045)
    across = (f"M0 {y}h{width}" for y in range(CELL, height, CELL))
    down = (f"M{x} 0v{height}" for x in range(CELL, width, CELL))
    yield svg.path([*across, *down], stroke="#3a2c10", opacity=0.14)


def _leaves(
    cells: Sequence[tuple[int, int]], spread: float, size: float, shades: Sequence[str]
) -> Iterator[str]:
    clumps = [
        (
            *svg.toward(_centre(x, y), 120 * n + 60 * _jitter(x, y, 2), spread),
            size + _jitter(x, y, n + 3),
        )
        for x, y in cells
        for n in range(3)
    ]
    yield svg.path((svg.disc(x + 1, y + 1.6, r) for x, y, r in clumps), "#0d1f10", opacity=0.3)
    yield svg.path((svg.disc(x, y, r) for x, y, r in clumps), shades[0])
    yield svg.path((svg.disc(x - r / 4, y - r / 4, r * 0.55) for x, y, r in clumps), shades[1])


def _rocks(cells: Sequence[tuple[int, int]]) -> Iterator[str]:
    def outline(x: int, y: int, size: float, shift: float) -> str:
        at = _centre(x, y)[0] + shift, _centre(x, y)[1] + shift
        turn = 30 * _jitter(x, y, 2)
        return svg.polygon(
            svg.toward(at, turn + 51.4 * n, size * (1 + 0.14 * _jitter(x, y, n + 3)))
            for n in range(7)
        )

    yield svg.path((outline(x, y, 10.3, 1.4) for x, y in cells), "#2b1d08", opacity=0.3)
    yield svg.path((outline(x, y, 10.3, 0) for x, y in cells), "#8a7c6c", stroke="#5c5146")
    yield svg.path((outline(x, y, 6, -1.6) for x, y in cells), "#ab9e8d")


def _walls(rows: Sequence[str]) -> Iterator[str]:
    cells = _cells(rows, "#")
    walls, blocks = set(cells), [square(x, y) for x, y in cells]
    yield svg.path(blocks, "#1b1206", opacity=0.24, transform="translate(2.5 3.5)")
    yield svg.path(blocks, "#474f5c")
    yield svg.path((square(x, y, 2) for x, y in cells if _jitter(x, y, 1) > 0.2), "#4c5563")
    edges = [
        ((0, -1), "M{x} {y}h24v2h-24z", "#727d8e"),
        ((-1, 0), "M{x} {y}h1.5v24h-1.5z", "#636d7d"),
        ((1, 0), "M{x} {y}m22.5 0h1.5v24h-1.5z", "#333944"),
        ((0, 1), "M{x} {y}m0 20h24v4h-24z", "#2c313a"),
    ]
    for (dx, dy), shape, colour in edges:
        bare = ((x, y) for x, y in cells if (x + dx, y + dy) not in walls)
        yield svg.path((shape.format(x=x * CELL, y=y * CELL) for x, y in bare), colour)


def _doors(rows: Sequence[str]) -> Iterator[str]:
    for x, y in _cells(rows, "Dd"):
        beside = rows[y][max(x - 1, 0) : x] + rows[y][x + 1 : x + 2]
        turn = 0 if "#" in beside else 90
        is_closed = rows[y][x] == "D"
        leaves = [(-12, 12), (0, 12)] if is_closed else [(-12, 4), (8, 4)]
        parts = [svg.rect(at, -4, span, 8, "#e08a2e", stroke="#6b3c0c") for at, span in leaves]
        place = "translate({:g} {:g})".format(*_centre(x, y))
        yield svg.tip(
            "Closed door" if is_closed else "Open door", *parts, transform=f"{place} rotate({turn})"
        )


def describe(kind: Mapping[str, Any]) -> str:
    """What a terrain of the legend does, in a few words."""
    cost = "a whole action" if kind["cost"] is None else f"cost {kind['cost']}"
    traits = (
        ["solid"]
        if kind["solid"]
        else [
            cost if kind["cost"] != 1 else "",
            f"{kind['cover']} cover" if kind["cover"] != "none" else "",
            "screens sight" if kind["screens"] else "",
            *(id.replace("_", " ") for id in kind["abilities"]),
        ]
    )
    return ": ".join(filter(None, [kind["name"], ", ".join(filter(None, traits))]))


def _custom(rows: Sequence[str], kind: Mapping[str, Any]) -> str:
    """A terrain of the designer's: its colour, with its sign on each cell, and raised if solid."""
    cells, ink = _cells(rows, kind["sign"]), svg.ink_on(kind["colour"])
    blocks = [square(x, y) for x, y in cells]
    parts = [svg.path(blocks, kind["colour"], stroke=ink, stroke_opacity=0.12)]
    if kind["solid"]:
        parts.insert(0, svg.path(blocks, "#1b1206", opacity=0.3, transform="translate(2.5 3.5)"))
        parts.append(svg.path((square(x, y, 2) for x, y in cells), stroke=ink, opacity=0.55))
    signs = (svg.label(_centre(x, y), kind["sign"], 12, ink) for x, y in cells)
    return svg.tip(describe(kind), *parts, svg.tag("g", signs, opacity=0.5))


# A game's map seldom changes from one drawing to the next, and is most of the work of each.
@lru_cache(maxsize=4)
def _built_in(rows: tuple[str, ...]) -> tuple[str, str]:
    """The floor, and what stands on it of the book's own terrains."""
    standing = [
        svg.path((square(x, y) for x, y in _cells(rows, "t")), "#6f9a45", opacity=0.3),
        svg.path((square(x, y) for x, y in _cells(rows, "J")), "#1d4529"),
        *_leaves(_cells(rows, "t"), 5.5, 4, ("#6c9f45", "#93c163")),
        *_leaves(_cells(rows, "J"), 5.5, 6.8, ("#27623a", "#37804a")),
        *_rocks(_cells(rows, "r")),
        *_walls(rows),
        *_doors(rows),
    ]
    return "".join(_floor(rows)), "".join(standing)


def draw(rows: Sequence[str], customs: Sequence[Mapping[str, Any]]) -> Iterator[str]:
    """All of a map but for what is unexplored."""
    floor, standing = _built_in(tuple(rows))
    yield floor
    yield from (_custom(rows, kind) for kind in sorted(customs, key=lambda kind: kind["solid"]))
    yield standing


def fog(x: float, y: float, opacity: float) -> str:
    """The back of the tile whose corner is there."""
    width, height = TILE_WIDTH * CELL, TILE_HEIGHT * CELL

    def stripe(n: int) -> str:
        start, end = (min(n, width), max(n - width, 0)), (max(n - height, 0), min(n, height))
        return f"M{x + start[0]:g} {y + start[1]:g}L{x + end[0]:g} {y + end[1]:g}"

    stripes = svg.path(map(stripe, range(16, width + height, 16)), stroke="#fff", opacity=0.045)
    return svg.rect(x, y, width, height, "#20252d", opacity=opacity) + stripes
