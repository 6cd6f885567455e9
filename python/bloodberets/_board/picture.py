"""`draw`: a game as a picture, with a panel that says how it stands."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from textwrap import shorten, wrap
from typing import Any

from .._arguments import given_game
from .._core import Game, write_file
from .._errors import ArgumentError
from .._extras import need
from . import svg
from .alkemy import AlkemyScene
from .berets import BeretsScene
from .cast import Cast
from .scene import Scene, life, token

MARGIN, PANEL_WIDTH, ROW = 24, 250, 21


class Picture:
    """An SVG drawing. It shows in a notebook, and `svg` is its text."""

    __module__ = "bloodberets"
    svg: str

    def __init__(self, svg: str) -> None:
        self.svg = svg

    def save(self, path: str | os.PathLike[str], scale: float = 2) -> None:
        """Writes it as .svg, or as .png at that scale, whole or not at all."""
        path = Path(path)
        if path.suffix.lower() == ".png":
            content: bytes = need("vl_convert", "Saving a PNG").svg_to_png(self.svg, scale=scale)
        elif path.suffix.lower() == ".svg":
            content = self.svg.encode()
        else:
            raise ArgumentError(f"{path.name}: the name must end in .svg or .png", "unknown_format")
        write_file(path, content)

    def __str__(self) -> str:
        return self.svg

    def __repr__(self) -> str:
        return "<Picture>"

    def _repr_svg_(self) -> str:
        return self.svg


def scene_of(game: Game, viewer: str, cast: Cast) -> Scene:
    """What one viewer knows of a game, ready to be drawn."""
    view: Any = game.view(viewer)
    return (AlkemyScene if cast.rules.system == "alkemy" else BeretsScene)(view, cast)


def within_reach(game: Game, scene: Scene) -> list[str]:
    """The marks of where the active figure can go, as the side to act knows it."""
    paces: list[Any] = [] if scene.GRID else game.reach_area()
    places: list[Any] = game.reachable()
    return [*scene.area_in_reach(paces), *scene.reach(places)]


def standing(scene: Scene) -> list[str]:
    """The turn and the viewer, what is due or how it ended, and then the mission's own lines."""
    view = scene.view
    turn = f"Turn {view['turn']} of {view['turn_limit']}" if view["turn"] else "Set-up"
    if outcome := view["outcome"]:
        end = f"Won by {outcome['winner']}" if outcome["winner"] else "A draw"
        due = f"{end}: {scene.name('reasons', outcome['reason'])}"
    else:
        due = view["prompt"]
    return [f"{turn} · as seen by {view['viewer']}", due, *scene.status()]


def _rulers(scene: Scene) -> Iterator[str]:
    width, height = (round(side / scene.SCALE) for side in scene.size)
    for n in range(0, width + (not scene.CENTRE), 2):
        yield svg.text((scene.point((n, 0))[0], -10), n, 9, svg.DIM, text_anchor="middle")
    for n in range(0, height + (not scene.CENTRE), 2):
        yield svg.text((-6, scene.point((0, n))[1]), n, 9, svg.DIM, text_anchor="end")


def _panel(scene: Scene, keys: dict[str, dict[str, str]]) -> tuple[list[str], float]:
    """The parts of the panel, and its height."""
    turn, due, *status = standing(scene)
    width, y = PANEL_WIDTH - MARGIN, 8.0
    name = shorten(scene.cast.title, 26, placeholder="…")
    parts = [svg.text((0, y), name, 17, svg.BRIGHT, font_weight=700)]
    parts.append(svg.text((0, y := y + 22), turn, 11, svg.DIM))
    y += 8
    for words, colour in [(due, svg.GOLD), *((words, svg.BRIGHT) for words in status)]:
        for line in wrap(words, 36):
            parts.append(svg.text((0, y := y + 17), line, 12, colour))
    for side, side_name in enumerate(scene.rules.sides):
        members = [member for member in scene.roster() if member.side == side]
        if members:
            y += 30
            parts.append(svg.text((0, y), side_name.upper(), 10, svg.DIM, letter_spacing=1.5))
            parts.append(
                svg.line((0, y + 10), (width, y + 10), svg.SIDES[side][0], stroke_width=1.5)
            )
            y += 4
        for member in members:
            y += ROW
            words = shorten(
                " · ".join(filter(None, [member.name, member.note])), 27, placeholder="…"
            )
            row = [token((9, y), 7.5, member), svg.text((25, y), words, 11.5, svg.BRIGHT)]
            if member.most_wounds:
                bar = min(9 * member.most_wounds, 44)
                row.append(life(width - bar, y - 2, bar, member))
            parts.append(svg.tag("g", row, opacity=None if member.wounds else 0.4))
    for heading, colours in keys.items():
        parts.append(svg.text((0, y := y + 30), heading.upper(), 10, svg.DIM, letter_spacing=1.5))
        x, y = 0.0, y + 18
        for whole, colour in colours.items():
            words = whole if len(whole) <= 38 else f"{whole[:37]}…"
            if x and x + 14 + 6.2 * len(words) > width + MARGIN / 2:
                x, y = 0.0, y + 17
            parts.append(svg.rect(x, y - 5, 10, 10, colour, rx=2))
            parts.append(svg.text((x + 14, y), words, 11, svg.BRIGHT))
            x += 22 + 6.8 * len(words)
    return parts, y + 10


def framed(
    scene: Scene,
    under: Iterable[str] = (),
    over: Iterable[str] = (),
    panel: tuple[list[str], float] | None = None,
) -> str:
    """A whole SVG document, with some marks under the pieces and some over them."""
    width, height = scene.size
    # A nested drawing cuts off the shadows that fall outside it.
    ground = svg.tag("svg", scene.ground(), width=width, height=height)
    edge = svg.rect(0, 0, width, height, "none", stroke=svg.LINE)
    parts = [*_rulers(scene), ground, edge, *under, *scene.pieces(), *over]
    if panel:
        parts.append(svg.tag("g", panel[0], transform=f"translate({width + MARGIN} 0)"))
        width, height = width + PANEL_WIDTH, max(height, panel[1])
    width, height = width + 2 * MARGIN, height + 2 * MARGIN
    return svg.tag(
        "svg",
        [svg.rect(-MARGIN, -MARGIN, width, height, svg.NIGHT, rx=10), *parts],
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"{-MARGIN} {-MARGIN} {width:g} {height:g}",
        width=width,
        height=height,
        font_family=svg.FONT,
        role="img",
        aria_label=f"{scene.cast.title}. {'. '.join(standing(scene))}",
    )


def draw(
    game: Game,
    viewer: str = "spectator",
    *,
    sight: str | bool = False,
    reach: bool = False,
    panel: bool = True,
) -> Picture:
    """The board as a side, the "referee" or a "spectator" knows it.

    `sight` is a figure's id, or True for the active figure: it shows what that figure sees, and
    the cover there. `reach` shows where the active figure can go, to its own side and the referee.
    """
    scene = scene_of(game, viewer, Cast(given_game(game)))
    marks: list[str] = []
    keys = {"Terrain": scene.terrains()} if scene.terrains() else {}
    unit = scene.active() if sight is True else sight or None
    if isinstance(sight, str) and unit not in scene.figures:
        raise ArgumentError(f"{sight} is not on the board", "unknown_unit")
    if unit in scene.figures:
        marks += scene.sight(unit, game.sight)
        keys[f"Cover from {unit}"] = {name: svg.COVER[name] for name in scene.COVERS}
    # Queries answer with what the side to act knows.
    if reach and viewer in (game.to_act, "referee") and (places := within_reach(game, scene)):
        marks += places
        keys["Reach"] = dict(zip(scene.PACES, svg.REACH, strict=False))
    return Picture(framed(scene, marks, panel=_panel(scene, keys) if panel else None))
