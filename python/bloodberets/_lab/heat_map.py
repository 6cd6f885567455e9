"""The chart of where figures died, over whatever ground is the same in every game."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from math import ceil
from typing import Any

from .match import Match
from .names import Names, distinct, spoken
from .plotting import FIRST, INK, PALE, SECOND, Chart, inert, library, plot, styled
from .table import Table

BOX = ("left", "top", "right", "bottom")
SAND = "#f1e9d6"
# In pixels: the longer side of a panel that is beside the other, or above it; and the largest cell.
BESIDE, ABOVE, LARGEST_CELL = 340, 660, 28
# Alkemy's objectives, by their field in a view.
OBJECTIVES = {"boulders": "boulder", "sailors": "sailor", "markers": "marker", "tokens": "token"}


def _terrain(view: Mapping[str, Any]) -> Table:
    """A box for each cell that is known from the start, or for each piece of scenery."""
    columns = (*BOX, "terrain", "colour")
    if "map" not in view:
        corners = (it["corners"] for it in view["scenery"])
        return Table(columns, ((*a, *b, "Scenery", "#9a8468") for a, b in corners))
    legend = {it["sign"]: it for it in view["legend"] if it["id"] != "unexplored"}
    names = distinct({it["id"]: spoken(it["name"]) for it in legend.values()})
    kinds = {sign: (name, legend[sign]["colour"]) for sign, name in zip(legend, names, strict=True)}
    cells = ((x, y, sign) for y, row in enumerate(view["map"]) for x, sign in enumerate(row))
    boxes = ((x, y, x + 1, y + 1, *kinds[sign]) for x, y, sign in cells if sign in kinds)
    return Table(columns, boxes)


def _zones(view: Mapping[str, Any], names: Names) -> Iterator[tuple[Any, ...]]:
    """A box and a name for each area."""
    zones = [(it["corners"], spoken(it["id"])) for it in view["areas"]]
    zones += [(it["zone"], names.entry(it["side"], "sides")) for it in view.get("sides", ())]
    if view.get("boarding"):
        zones.append((view["boarding"], "Boarding"))
    # On a grid, the far corner is a whole cell.
    beyond = int("map" in view)
    for (near, (right, bottom)), name in zones:
        yield *near, right + beyond, bottom + beyond, name


def _objectives(view: Mapping[str, Any]) -> Table:
    things = ((it, kind) for field, kind in OBJECTIVES.items() for it in view.get(field, ()))
    return Table(("x", "y", "objective"), ((*it["at"], spoken(kind)) for it, kind in things))


class _Board:
    """The layers that both sides' panels share."""

    def __init__(self, view: Mapping[str, Any], names: Names) -> None:
        self.is_grid = "map" in view
        if self.is_grid:
            self.width, self.height = len(view["map"][0]), len(view["map"])
        else:
            self.width = self.height = ceil(view["size"])
        self.is_wide = self.width > max(1.4 * self.height, 16)
        room = ABOVE if self.is_wide else BESIDE
        self.cell = min(room / max(self.width, self.height), LARGEST_CELL)
        self.terrain = _terrain(view)
        self.zones = Table((*BOX, "zone"), _zones(view, names))
        self.objectives = Table((), ()) if self.is_grid else _objectives(view)
        self.is_bare = self.is_grid and not self.terrain

    def placed(self, chart: Any, x: str, y: str) -> Any:
        """A layer whose marks stand at those fields, with y running down."""
        alt = library()

        def axis(channel: Any, field: str, domain: list[int]) -> Any:
            ticks = {"values": list(range(0, max(domain) + 1, 4)), "grid": False, "format": "d"}
            scale = {"domain": domain, "nice": False}
            return channel(f"{field}:Q", title=None, scale=scale, axis=ticks)

        return chart.encode(x=axis(alt.X, x, [0, self.width]), y=axis(alt.Y, y, [self.height, 0]))

    def boxes(self, chart: Any) -> Any:
        """A layer of rectangles."""
        return self.placed(chart, "left", "top").encode(x2="right:Q", y2="bottom:Q")

    def under(self) -> Iterator[Any]:
        """The ground."""
        if self.terrain:
            colours = dict(zip(self.terrain["terrain"], self.terrain["colour"], strict=True))
            scale = {"domain": inert(list(colours)), "range": list(colours.values())}
            fill = library().Fill("terrain:N", scale=scale, title=None)
            cells = plot(self.terrain).mark_rect(opacity=0.62, stroke="white", strokeWidth=0.4)
            yield self.boxes(cells).encode(fill=fill)

    def over(self) -> Iterator[Any]:
        """The zones and the objectives."""
        if self.zones:
            zones = plot(self.zones)
            yield self.boxes(zones.mark_rect(filled=False, stroke=INK, strokeDash=[4, 3]))
            words = zones.mark_text(align="left", baseline="top", dx=3, dy=3, color=INK)
            yield self.placed(words, "left", "top").encode(text="zone:N")
        if self.objectives:
            marks = plot(self.objectives).mark_point(size=220, stroke=INK, opacity=1)
            scale = {"range": ["diamond", "square", "triangle-up", "cross"]}
            shape = library().Shape("objective:N", title=None, scale=scale)
            yield self.placed(marks, "x", "y").encode(shape=shape)


def _deaths(board: _Board, graves: Sequence[Mapping[str, Any]], most: int, colour: str) -> Any:
    """Bare ground is tinted. Any other gets discs, which leave it in sight."""
    alt = library()
    rows = ((it["x"], it["y"], it["x"] + 1, it["y"] + 1, it["deaths"]) for it in graves)
    chart = plot(Table((*BOX, "deaths"), rows))
    chart = chart.encode(
        tooltip=[alt.Tooltip("left:Q", title="x"), alt.Tooltip("top:Q", title="y"), "deaths:Q"]
    )
    legend = {"format": "d", "tickMinStep": 1, "tickCount": 4}
    if board.is_bare:
        scale = {"range": [PALE, colour, INK], "type": "sqrt", "zero": True, "interpolate": "lab"}
        tint = alt.Color("deaths:Q", scale=scale, legend=legend)
        return board.boxes(chart.mark_rect()).encode(color=tint)
    discs = chart.transform_calculate(x="datum.left + 0.5", y="datum.top + 0.5")
    discs = discs.mark_circle(color=colour, opacity=0.85, stroke="white", strokeWidth=0.6)
    area = {"domain": [1, max(most, 2)], "range": [14, (1.25 * board.cell) ** 2], "zero": False}
    size = alt.Size("deaths:Q", scale=area, legend=legend)
    return board.placed(discs, "x", "y").encode(size=size)


def heat_map(match: Match, graves: Table) -> Chart:
    """A panel for each side."""
    alt, names = library(), Names.of(match)
    board, most = _Board(match.start(), names), max(graves["deaths"], default=1)

    def panel(side: str, colour: str) -> Any:
        deaths = _deaths(board, [it for it in graves if it["side"] == side], most, colour)
        return alt.layer(*board.under(), deaths, *board.over()).properties(
            title={
                "text": names.entry(side, "sides"),
                "color": colour,
                "fontSize": 12,
                "offset": 4,
            },
            width=board.cell * board.width,
            height=board.cell * board.height,
            view={"fill": PALE if board.is_grid else SAND},
        )

    join = alt.vconcat if board.is_wide else alt.hconcat
    both = join(*map(panel, match.rules.sides, [FIRST, SECOND]))
    if board.is_bare:
        both = both.resolve_scale(color="independent")
    note = spoken(names.mission(match))
    if board.is_bare:
        note += ", whose map changes from game to game"
    return styled(both, "Where they died", note)
