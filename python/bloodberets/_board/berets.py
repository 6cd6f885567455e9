"""A view of Blood Berets as a drawing."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from math import ceil, sqrt
from typing import Any

from . import svg, terrain
from .cast import Cast
from .scene import Box, Member, Scene, Sight, area, badge, halo, life, smoke, token
from .svg import Point
from .terrain import CELL, TILE_HEIGHT, TILE_WIDTH

FACINGS = ("n", "ne", "e", "se", "s", "sw", "w", "nw")
RADIUS, CHIP = 10, 11


def _tile(number: int) -> Box:
    width, height = TILE_WIDTH * CELL, TILE_HEIGHT * CELL
    return Box(number % 3 * width, number // 3 * height, width, height)


def _object(at: Point, kind: str | None) -> str:
    if kind is None:
        ground = svg.rect(at[0] - 8, at[1] - 8, 16, 16, "#3b3350", rx=3, stroke=svg.GOLD)
        return svg.tip("Something face down", ground, svg.label(at, "?", 12, svg.GOLD))
    if kind == "entrance":
        hole = svg.circle(at, 9, "#0c0e11", stroke="#57d6c4", stroke_width=2)
        arrow = svg.polygon(svg.toward(at, bearing, 5) for bearing in (180, 300, 60))
        return svg.tip("Entrance", hole, svg.path([arrow], "#57d6c4"))
    spikes = svg.polygon(svg.toward(at, 22.5 * n, 6.5 if n % 2 else 10) for n in range(16))
    eye = svg.circle(at, 3, "#ff5a4d" if kind == "mine" else svg.GOLD)
    words = "Mine" if kind == "mine" else "Anti-personnel mine"
    return svg.tip(words, svg.path([spikes], "#0c0e11", stroke=svg.DIM, stroke_width=0.7), eye)


def _objective(at: Point) -> str:
    star = svg.polygon(svg.toward(at, 36 * n, 3.2 if n % 2 else 7.5) for n in range(10))
    return svg.circle(at, RADIUS, svg.GOLD, stroke=svg.NIGHT) + svg.path([star], svg.NIGHT)


class BeretsScene(Scene):
    """Nine tiles or a map, with the Legion's chart for a viewer who has it."""

    SCALE, CENTRE, GRID = CELL, 0.5, True
    COVERS = ("none", "veiled", "light", "hard")
    PACES = ("1 action", "2 actions", "3 or more")

    def __init__(self, view: Mapping[str, Any], cast: Cast) -> None:
        super().__init__(view, cast)
        self.chart = view["chart"] or {
            "map": view["map"],
            "markers": [],
            "objects": [],
            "tiles": [],
        }
        self.size = len(view["map"][0]) * CELL, len(view["map"]) * CELL
        self.customs = [it for it in view["legend"] if it["sign"] not in terrain.BUILT_IN]

    def ground(self) -> Iterator[str]:
        """The map, with unexplored tiles face down or, on the chart, dimmed."""
        yield from terrain.draw(self.chart["map"], self.customs)
        laid = {piece["tile"] for piece in self.chart["tiles"]}
        for tile in self.view["tiles"]:
            box = _tile(tile["tile"])
            if tile["layout"] is None:
                yield terrain.fog(box.x, box.y, 0.74 if tile["tile"] in laid else 1)
                yield svg.text((box.x + 8, box.y + 12), f"tile {tile['tile']}", 10, svg.DIM)
            yield svg.rect(*box[:4], "none", stroke=svg.NIGHT, stroke_width=1.5, opacity=0.8)
        for it in self.view["areas"]:
            (left, top), (right, bottom) = it["corners"]
            sides = left, top, right - left + 1, bottom - top + 1
            yield area(Box(*(CELL * side for side in sides)), it["id"])

    def terrains(self) -> dict[str, str]:
        """The colour of each terrain that the designer has added, by a few words on it."""
        return {f"{it['sign']} {terrain.describe(it)}": it["colour"] for it in self.customs}

    def _tabs(self) -> Iterator[str]:
        for tile in self.view["tiles"]:
            box = _tile(tile["tile"])
            if tile["mapped"]:
                yield svg.pill((box.x + 32, box.y + 11), "mapped", svg.SIDES[0][0])
            if tile["objects"]:
                # A tab, so that what the tile hides is not taken for something on its corner cell.
                left = box.x + box.width - 15 * tile["objects"] - 47
                yield svg.rect(left, box.y + 2, box.x + box.width - left - 2, 18, svg.LINE, rx=5)
                yield svg.text((left + 6, box.y + 11), "hidden", 9.5, svg.BRIGHT)

    def _open_cells(self) -> Iterator[tuple[int, int]]:
        rows = enumerate(self.view["map"])
        shut = {"?", *(it["sign"] for it in self.view["legend"] if it["solid"])}
        return ((x, y) for y, row in rows for x, sign in enumerate(row) if sign not in shut)

    def sight(self, unit: str, look: Sight) -> Iterator[str]:
        """Darkens each cell that a figure does not see, and marks the cover of the others."""
        covers = {(x, y): look(unit, (x, y)) for x, y in self._open_cells()}
        hidden = (terrain.square(*cell) for cell, cover in covers.items() if cover is None)
        yield svg.path(hidden, "#0b1020", opacity=0.42)
        for cover in self.COVERS[1:]:
            cells = (cell for cell in covers if covers[cell] == cover)
            corners = (f"M{x * CELL + 1} {y * CELL + 1}h9l-9 9z" for x, y in cells)
            yield svg.path(corners, svg.COVER[cover], stroke=svg.NIGHT, stroke_width=0.4)
        yield from super().sight(unit, look)

    def reach(self, places: Sequence[Mapping[str, Any]]) -> Iterator[str]:
        """Each cell that can be reached, with the actions that it takes."""
        for place in places:
            at, colour = self.point(place["at"]), svg.REACH[min(max(place["actions"], 1), 3) - 1]
            yield svg.rect(
                at[0] - 10.5, at[1] - 10.5, 21, 21, colour, rx=3, fill_opacity=0.36, stroke=colour
            )
            yield svg.text((at[0] - 8, at[1] - 5), place["actions"], 8, svg.NIGHT, opacity=0.75)

    @cached_property
    def _chips(self) -> list[tuple[Point, str, Any]]:
        """The markers and hidden objects, set out on their tiles. Each is None while unknown."""
        chips = []
        for tile in self.view["tiles"]:
            own, box = tile["tile"], _tile(tile["tile"])
            markers = [it for it in self.chart["markers"] if it["tile"] == own]
            markers = markers or [
                {
                    "activated": n < tile["activated"],
                    "active": n == 0 and self.view["active_marker"] == own,
                }
                for n in range(tile["markers"])
            ]
            across = min(max(ceil(sqrt(len(markers))), 3), 6)
            rows = [markers[n : n + across] for n in range(0, len(markers), across)]
            for down, row in enumerate(rows):
                y = box.y + box.height / 2 + 28 * (down - (len(rows) - 1) / 2)
                for n, marker in enumerate(row):
                    x = box.x + box.width / 2 + 28 * (n - (len(row) - 1) / 2)
                    chips.append(((x, y), "marker", marker))
            hidden = [
                it["object"] for it in self.chart["objects"] if it["tile"] == own and not it["at"]
            ]
            for n, kind in enumerate(hidden or [None] * tile["objects"]):
                chips.append(((box.x + box.width - 12 - 15 * n, box.y + 11), "object", kind))
        return chips

    def _marker(self, at: Point, marker: Mapping[str, Any]) -> str:
        profile = marker.get("profile")
        colour = svg.SIDES[1][marker["activated"]]
        shape = svg.polygon(svg.toward(at, 60 * n, CHIP + 2) for n in range(6))
        fill = svg.PANEL if profile == "decoy" else colour
        parts = [halo(at, CHIP)] if marker["active"] else []
        parts.append(
            svg.path([shape], fill, stroke="#f3b6b1", stroke_width=1.2, stroke_linejoin="round")
        )
        if profile == "objective":
            parts.append(_objective(at))
        else:
            parts.append(svg.label(at, marker.get("id", "?").upper(), 9 if profile else 13, "#fff"))
        words = f"{marker['id']}: {self.name('profiles', profile)}" if profile else "A marker"
        return svg.tip(words, *parts)

    def _member(self, figure: Mapping[str, Any]) -> Member:
        notes = [*self.statuses(figure), *["overwatch"] * figure["overwatch"]]
        spent = figure["activated"] and figure["id"] != self.active()
        name, note = figure["name"], ", ".join(notes)
        if name == figure["profile"]:
            name = self.name("profiles", name)
        wounds = figure["wounds"], figure["max_wounds"]
        weapons = ", ".join(self.name("weapons", weapon) for weapon in figure["weapons"])
        look = self.look(figure)
        return Member(figure["id"], self.side(figure), name, *wounds, spent, note, look, weapons)

    def _figure(self, figure: Mapping[str, Any]) -> str:
        at, member = self.point(figure["at"]), self._member(figure)
        if figure["profile"] == "objective":
            return svg.tip("The objective", _objective(at))
        parts = [halo(at, RADIUS)] if member.id == self.active() else []
        if figure["overwatch"]:
            parts.append(
                svg.circle(
                    at, RADIUS + 4, stroke="#0a8f80", stroke_width=2.5, stroke_dasharray="4 2.5"
                )
            )
        parts.append(token(at, RADIUS, member, 45 * FACINGS.index(figure["facing"])))
        if member.most_wounds > 1:
            below = not figure["facing"].startswith("s")
            parts.append(life(at[0] - 9, at[1] + (8 if below else -12), 18, member))
        if figure["conditions"]:
            parts.append(badge((at[0] + 8, at[1] - 8), "!", svg.GOLD))
        lines = [
            f"{member.id}: {member.name}",
            member.weapons,
            self.abilities(figure),
            f"Wounds left: {member.wounds}",
            member.note,
        ]
        return svg.tip("\n".join(filter(None, lines)), *parts, data_unit=member.id)

    def pieces(self) -> Iterator[str]:
        """Objects, markers and figures."""
        yield from self._tabs()
        for it in self.view["smoke"]:
            (x, y), reach = self.point(it["at"]), (it["radius"] + 0.5) * CELL
            left, top = max(x - reach, 0), max(y - reach, 0)
            right, bottom = min(x + reach, self.size[0]), min(y + reach, self.size[1])
            yield smoke(Box(left, top, right - left, bottom - top, 10), it["turns"])
        if way_out := self.view["goal"]["exit"]:
            yield svg.pill(self.point(way_out), "exit", "#0a8f80")
        known = {tuple(it["at"]): it["object"] for it in self.chart["objects"] if it["at"]}
        for it in self.view["objects"]:
            yield _object(self.point(it["at"]), it["object"])
            if not it["object"] and (secret := known.get(tuple(it["at"]))):
                yield _object(self.point(it["at"]), secret)
        for at, what, chip in self._chips:
            if what == "marker":
                yield self._marker(at, chip)
            else:
                yield svg.tag(
                    "g", _object((0, 0), chip), transform=f"translate({at[0]} {at[1]}) scale(.7)"
                )
        for figure in self.figures.values():
            if target := self.figures.get(figure["aim"]):
                ends = self.point(figure["at"]), self.point(target["at"])
                yield svg.line(
                    *ends, svg.SIDES[self.side(figure)][0], stroke_width=1.5, stroke_dasharray="4 3"
                )
        yield from map(self._figure, self.figures.values())

    def status(self) -> list[str]:
        """The goals, and what the active figure has left."""
        lines, active = self.goals(), self.view["active"]
        if any(self.view["score"]):
            lines.append("Score: Berets {}, Legion {}".format(*self.view["score"]))
        if active:
            left = f"actions {active['actions']}, move points {active['points']}"
            lines.append(f"{active['unit'].upper()}: {left}")
        return lines

    def _hidden_member(self, marker: Mapping[str, Any]) -> Member:
        profile = marker["profile"]
        # An ability may have given it more than its profile has.
        wounds = marker["wounds"], max(self.rules[f"profiles.{profile}.wounds"], marker["wounds"])
        name, look = self.name("profiles", profile), self.cast.looks["legion", profile]
        return Member(marker["id"], 1, name, *wounds, marker["activated"], "marker", look)

    def roster(self) -> list[Member]:
        """Figures, known markers and the dead."""
        members = [self._member(it) for it in self.figures.values() if it["profile"] != "objective"]
        for it in self.chart["markers"]:
            if it["profile"] not in ("decoy", "objective"):
                members.append(self._hidden_member(it))
        for ids, words in ((self.view["inside"], "below"), (self.view["dead"], "dead")):
            for id in ids:
                name = self.name("units", id).removesuffix(f" {id.upper()}")
                members.append(Member(id, int(id[0] != "b"), name, 0, 0, True, words))
        return sorted(members, key=lambda it: (it.side, it.id[0] == "d", len(it.id), it.id))

    def box(self, action: Mapping[str, Any]) -> Box | None:
        """A cell, a figure, a marker or a tile."""
        unit = action.get("target") or action.get("unit")
        if cell := action.get("at") or action.get("to"):
            return Box(cell[0] * CELL, cell[1] * CELL, CELL, CELL)
        if "tile" in action:
            return _tile(action["tile"])
        if unit in self.figures:
            return Box.around(self.point(self.figures[unit]["at"]), CELL / 2 + 1)
        for at, what, chip in self._chips:
            if unit and what == "marker" and chip.get("id") == unit:
                return Box.around(at, CHIP + 3)
        return None
