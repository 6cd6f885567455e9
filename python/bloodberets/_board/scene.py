"""What the drawings of both rule systems have in common."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from textwrap import shorten
from typing import Any, ClassVar, NamedTuple

from . import looks, svg
from .cast import Cast
from .svg import Point

Sight = Callable[[str, str | tuple[int, int]], str | None]


class Box(NamedTuple):
    """A part of the board that can be clicked, in pixels."""

    x: float
    y: float
    width: float
    height: float
    rounding: float = 3

    @classmethod
    def around(cls, at: Point, radius: float) -> Box:
        """A round one."""
        return cls(at[0] - radius, at[1] - radius, 2 * radius, 2 * radius, radius)


class Member(NamedTuple):
    """A line of the roster."""

    id: str
    side: int
    name: str
    wounds: int
    most_wounds: int
    spent: bool = False
    note: str = ""
    look: int = 0
    weapons: str = ""


class Scene:
    """One view, and how to draw it. It is given no game, so it cannot show a secret."""

    # The pixels to a cell or an inch, and where in one its coordinates point.
    SCALE: ClassVar[int]
    CENTRE: ClassVar[float]
    # Whether figures stand on cells; the kinds of cover; and the names of the colours of reach.
    GRID: ClassVar[bool]
    COVERS: ClassVar[tuple[str, ...]]
    PACES: ClassVar[tuple[str, ...]]

    size: Point

    def __init__(self, view: Mapping[str, Any], cast: Cast) -> None:
        self.view, self.cast, self.rules = view, cast, cast.rules
        self.name = cast.name
        self.figures: dict[str, Any] = {figure["id"]: figure for figure in view["figures"]}

    def point(self, at: Sequence[float]) -> Point:
        """A cell or a point of the game, in pixels."""
        return (at[0] + self.CENTRE) * self.SCALE, (at[1] + self.CENTRE) * self.SCALE

    def look(self, figure: Mapping[str, Any]) -> int:
        """Which token a figure's profile has."""
        return self.cast.looks.get((figure["side"], figure["profile"]), 0)

    def side(self, figure: Mapping[str, Any]) -> int:
        """The place of a figure's side."""
        return self.rules.sides.index(figure["side"])

    def sight(self, unit: str, look: Sight) -> Iterator[str]:
        """A line to each enemy that a figure sees, with that enemy's cover."""
        own = self.figures[unit]
        for other in self.figures.values():
            if other["side"] != own["side"] and (cover := look(unit, other["id"])):
                start, end = self.point(own["at"]), self.point(other["at"])
                yield svg.line(start, end, svg.NIGHT, stroke_width=4, opacity=0.55)
                yield svg.line(start, end, svg.COVER.get(cover, svg.BRIGHT), stroke_width=2)

    def statuses(self, figure: Mapping[str, Any]) -> list[str]:
        """Its conditions and statuses, by name."""
        return [self.name("conditions", id) for id in figure["conditions"]]

    def abilities(self, figure: Mapping[str, Any]) -> str:
        """Its abilities by name, and what is left of those that run out, and of its ammunition."""
        left = {id: f" ({count} left)" for id, count in figure["uses"].items()}
        words = [self.name("abilities", id) + left.get(id, "") for id in figure["abilities"]]
        words += [f"{self.name('weapons', id)} ({n} left)" for id, n in figure["ammo"].items()]
        return ", ".join(words)

    def active(self) -> str | None:
        """The figure that is acting."""
        return self.view["active"]["unit"] if self.view["active"] else None

    def goals(self) -> list[str]:
        """What each side must do, and how far it has got. Killing everyone goes without saying."""
        goals = self.view["goals"]
        listed = [it for it in goals if it["kind"] != "last_standing"] or goals
        return [f"{it['side'].capitalize()}: {it['text']} ({it['progress']})" for it in listed]

    def terrains(self) -> dict[str, str]:
        """The colour of each terrain that the designer has added, by a few words on it."""
        return {}

    def ground(self) -> Iterator[str]:
        """The terrain."""
        raise NotImplementedError

    def pieces(self) -> Iterator[str]:
        """The figures, and all else that stands on the terrain."""
        raise NotImplementedError

    def area_in_reach(self, paces: Sequence[Mapping[str, Any]]) -> Iterator[str]:
        """On an open table, all the points where a move can end."""
        yield from ()

    def reach(self, places: Sequence[Mapping[str, Any]]) -> Iterator[str]:
        """Where the active figure can go."""
        raise NotImplementedError

    def status(self) -> list[str]:
        """How the mission stands, in short lines."""
        raise NotImplementedError

    def roster(self) -> list[Member]:
        """The units that the viewer knows of."""
        raise NotImplementedError

    def box(self, action: Mapping[str, Any]) -> Box | None:
        """What to click on for an action, if it has a place on the board."""
        raise NotImplementedError


def token(at: Point, radius: float, member: Member, bearing: float | None = None) -> str:
    """A figure's token, with its id and a point to show its facing."""
    colour, edge = looks.colours(member.side, member.look)
    if member.spent:
        colour = svg.SIDES[member.side][1]
    parts = [looks.body((at[0] + 1, at[1] + 2), radius + 1, member.look, "#000", opacity=0.35)]
    parts.append(looks.body(at, radius, member.look, colour, stroke=edge, stroke_width=1.5))
    if bearing is not None:
        # Over the body, or a corner of that would hide it.
        corners = [
            (bearing - 27, radius + 0.5),
            (bearing, radius + 7),
            (bearing + 27, radius + 0.5),
        ]
        nose = svg.polygon(svg.toward(at, *corner) for corner in corners)
        parts.append(svg.path([nose], "#fff", stroke=svg.NIGHT, stroke_linejoin="round"))
    # In capitals, since a small l looks like a 1.
    size = radius * (1.08 if len(member.id) < 3 else 0.8)
    parts.append(svg.label(at, member.id.upper(), size, "#fff"))
    return "".join(parts)


def life(x: float, y: float, width: float, member: Member, colour: str = "#6fdc7a") -> str:
    """A bar of the wounds that a figure can still take."""
    step = width / member.most_wounds
    if step < 2.5:
        full = svg.rect(x, y, step * member.wounds, 3.5, colour)
    else:
        boxes = (
            f"M{x + n * step + 0.4:.1f} {y:.1f}h{step - 0.8:.1f}v3.5h{0.8 - step:.1f}z"
            for n in range(member.wounds)
        )
        full = svg.path(boxes, colour)
    return svg.rect(x - 1, y - 1, width + 2, 5.5, "#0c0e11", rx=1.5) + full


def halo(at: Point, radius: float) -> str:
    """The mark of the figure that is acting."""
    return svg.circle(at, radius + 5, svg.GOLD, fill_opacity=0.55, stroke=svg.GOLD, stroke_width=2)


def area(box: Box, id: str) -> str:
    """A named rectangle."""
    edge = {"stroke_dasharray": "7 4", "stroke_width": 2, "stroke": "#7a4fd6", "rx": 4}
    frame = svg.rect(box.x + 1, box.y + 1, box.width - 2, box.height - 2, "none", **edge)
    words = shorten(id.replace("_", " "), 20, placeholder="…") or id[:20]
    outline = {"stroke": "#fff", "stroke_width": 2.5, "paint_order": "stroke", "font_weight": 700}
    return frame + svg.text((box.x + 4, box.y + 7), words, 10, "#4b2a9b", **outline)


def smoke(box: Box, turns: int) -> str:
    """A cloud, through which the ground and the figures still show."""
    style = {"fill_opacity": 0.62, "stroke": "#5c636e", "stroke_dasharray": "3 3"}
    cloud = svg.rect(box.x, box.y, box.width, box.height, "#c9ced6", rx=box.rounding, **style)
    return svg.tip(f"Smoke. Turns left: {turns}", cloud)


def badge(at: Point, sign: str, fill: str) -> str:
    """A small sign at the edge of a base."""
    return svg.circle(at, 5, fill, stroke=svg.NIGHT) + svg.label(at, sign, 8, svg.NIGHT)
