"""The engine's previews as marks on the board: paths, hazards, templates and victims."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from math import dist
from typing import Any

from .._lab.odds import Odds
from .._text import percent
from . import svg, terrain
from .scene import Scene

FIRE, ALARM = "#ff7a1a", "#e0193c"


def is_friend(scene: Scene, unit: str) -> bool:
    """Whether a figure is of the viewer's side."""
    return unit in scene.figures and scene.figures[unit]["side"] == scene.view["viewer"]


def cells(covered: Sequence[Sequence[int]], colour: str) -> str:
    """Some cells, tinted."""
    squares = (terrain.square(x, y, 1) for x, y in covered)
    return svg.path(squares, colour, fill_opacity=0.4, stroke=colour, class_="bb-cells")


def _hazard(at: svg.Point) -> str:
    triangle = svg.polygon(svg.toward(at, 120 * n, 12) for n in range(3))
    sign = svg.path([triangle], svg.GOLD, stroke=svg.NIGHT, stroke_linejoin="round")
    return svg.tag("g", [sign, svg.label(at, "!", 12, svg.NIGHT)], class_="bb-hazard")


def path(scene: Scene, route: Mapping[str, Any]) -> str:
    """The way that the active figure would go, with a sign at each hazard."""
    mover = scene.figures.get(scene.active() or "")
    points = [scene.point(at) for at in ([mover["at"]] if mover else []) + route["path"]]
    if not points:
        return ""
    if len(points) > 1 and mover:
        points[0] = _towards(points[0], points[1], scene.SCALE / 2)
    way = ["M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)]
    joints = {"stroke_linejoin": "round", "stroke_linecap": "round"}
    # On an open table the ring is the model's base, where it would stand.
    radius = mover["diameter"] * scene.SCALE / 2 if mover and not scene.GRID else 6
    parts = [
        svg.path(way, stroke=svg.NIGHT, stroke_width=6, **joints),
        svg.path(way, stroke="#fff", stroke_width=3, class_="bb-path", **joints),
        svg.circle(points[-1], radius, "#fff", fill_opacity=0.7, stroke=svg.NIGHT, stroke_width=2),
    ]
    return "".join([*parts, *(_hazard(scene.point(it["at"])) for it in route["hazards"])])


def _towards(start: svg.Point, end: svg.Point, distance: float) -> svg.Point:
    """A point on the way, so that a path starts at the edge of a token and does not hide it."""
    share = min(distance / (dist(start, end) or 1), 1)
    return start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1])


def victims(scene: Scene, odds: Odds) -> str:
    """A template or a blast, and on each figure at risk its chance to die."""
    parts = [cells(odds.cells, FIRE)]
    for id, kill in odds.victims.items():
        if id in scene.figures:
            x, y = scene.point(scene.figures[id]["at"])
            colour = ALARM if is_friend(scene, id) else svg.NIGHT
            ring = svg.circle((x, y), scene.SCALE / 2, stroke=colour, stroke_width=2.5)
            # No wider than a cell, since victims often stand side by side.
            ground = svg.rect(x - 12, y + 4, 24, 12, colour, rx=3)
            words = percent(kill, 0)
            chance = svg.label((x, y + 10), words, 9.5 if len(words) < 4 else 7.5, "#fff")
            parts.append(svg.tag("g", [ring, ground, chance], data_victim=id))
    return "".join(parts)
