"""A view of Alkemy as a drawing."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from . import svg
from .cast import Cast
from .scene import Box, Member, Scene, area, badge, halo, life, smoke, token

INCH = 26
ELEMENTS = {"air": "#cfeaf7", "earth": "#a9c96a", "fire": "#ff9a55", "water": "#6db6f2"}
DICE = {"yellow": svg.GOLD, "red": "#ff5a4d"}
# Taller scenery is darker.
ROOFS = ("#b9a88c", "#9a8468", "#75604c")


class AlkemyScene(Scene):
    """An open table, measured in inches."""

    SCALE, CENTRE, GRID = INCH, 0, False
    COVERS = ("none", "light", "medium", "hard")
    PACES = ("walk", "run")

    def __init__(self, view: Mapping[str, Any], cast: Cast) -> None:
        super().__init__(view, cast)
        self.size = view["size"] * INCH, view["size"] * INCH

    def _area(self, corners: Sequence[Sequence[float]]) -> tuple[float, float, float, float]:
        (left, top), (right, bottom) = map(self.point, corners)
        return left, top, right - left, bottom - top

    def _colour(self, side: str | None, neutral: str) -> str:
        return svg.SIDES[self.rules.sides.index(side)][0] if side else neutral

    def _zone(self, corners: Sequence[Sequence[float]], colour: str, words: str) -> str:
        x, y, width, height = self._area(corners)
        style = {"fill_opacity": 0.16, "stroke": colour, "stroke_dasharray": "6 4"}
        name = svg.text((x + 6, y + 10), words, 9.5, colour, font_weight=700, letter_spacing=1)
        return svg.rect(x, y, width, height, colour, **style) + name

    def ground(self) -> Iterator[str]:
        """The table, its zones and its scenery."""
        view, side = self.view, self.size[0]
        yield svg.rect(0, 0, side, side, "#e6d6b2")
        for step, opacity in ((1, 0.06), (6, 0.13)):
            marks = range(step * INCH, int(side), step * INCH)
            lines = (f"M0 {n}h{side:g}M{n} 0v{side:g}" for n in marks)
            yield svg.path(lines, stroke="#3a2c10", opacity=opacity)
        yield svg.line(
            (0, side / 2), (side, side / 2), "#3a2c10", opacity=0.4, stroke_dasharray="10 6"
        )
        for it in view["sides"]:
            yield self._zone(it["zone"], self._colour(it["side"], ""), it["side"].upper())
        if view["boarding"]:
            yield self._zone(
                view["boarding"], self._colour(view["boarding_control"], "#0a7f72"), "BOARDING"
            )
        yield from (area(Box(*self._area(it["corners"])), it["id"]) for it in view["areas"])
        for piece in view["scenery"]:
            x, y, width, height = self._area(piece["corners"])
            tall = min(piece["height"], len(ROOFS))
            yield svg.tip(
                f"{piece['id']}, of height {piece['height']}",
                svg.rect(
                    x + 2 * tall, y + 2.5 * tall, width, height, "#2b1d08", rx=3, opacity=0.25
                ),
                svg.rect(
                    x, y, width, height, ROOFS[tall - 1], rx=3, stroke="#4d3e2e", stroke_width=1.5
                ),
                svg.rect(
                    x + 6, y + 6, width - 12, height - 12, "none", stroke="#fff", opacity=0.25
                ),
                svg.label((x + width / 2, y + height / 2), f"h{piece['height']}", 11, "#fff"),
            )

    def area_in_reach(self, paces: Sequence[Mapping[str, Any]]) -> Iterator[str]:
        """Where a run can end, and over that, where a walk can."""
        for pace in sorted(paces, key=lambda it: it["pace"] != "run"):
            side = pace["step"] * INCH
            runs = (self._area(ends) for ends in pace["rows"])
            bars = (
                f"M{x - side / 2:.1f} {y - side / 2:.1f}h{length + side:.1f}v{side:.1f}"
                f"h{-length - side:.1f}z"
                for x, y, length, _ in runs
            )
            colour = svg.REACH[pace["pace"] == "run"]
            yield svg.path(bars, colour, opacity=0.3, data_pace=pace["pace"])

    def reach(self, places: Sequence[Mapping[str, Any]]) -> Iterator[str]:
        """The moves on the engine's menu. Any other point within the rules will do as well."""
        for place in places:
            colour = svg.REACH[place["pace"] == "run"]
            yield svg.circle(self.point(place["at"]), 3.5, colour, stroke="#fff", opacity=0.9)

    def _round(self, thing: Mapping[str, Any]) -> tuple[svg.Point, float]:
        return self.point(thing["at"]), thing["diameter"] * INCH / 2

    def _member(self, figure: Mapping[str, Any]) -> Member:
        spent = figure["activated"] and figure["id"] != self.active()
        track = figure["wounds"], figure["max_wounds"]
        note = "down" if figure["down"] else f"{figure['action_points']} AP"
        note = ", ".join([note, *self.statuses(figure)])
        kit = self.rules[f"profiles.{figure['profile']}"]
        arms = [self.name("weapons", kit["weapon"])] if kit["weapon"] else []
        arms += [self.name("formulas", id) for id in kit["formulas"]]
        name, look, weapons = figure["name"], self.look(figure), ", ".join(arms)
        return Member(figure["id"], self.side(figure), name, *track, spent, note, look, weapons)

    def _figure(self, figure: Mapping[str, Any]) -> str:
        (at, radius), member = self._round(figure), self._member(figure)
        parts = [halo(at, radius)] if member.id == self.active() else []
        # Distances run from the round base, whatever the shape on it.
        base = svg.GOLD if figure["hero"] else svg.PANEL
        parts.append(svg.circle(at, radius - 0.5, base, stroke=svg.NIGHT))
        parts.append(token(at, radius * 0.74, member))
        colour = DICE.get(figure["die"], "#6fdc7a")
        parts.append(life(at[0] - 14, at[1] + radius - 4, 28, member, colour))
        signs = [
            ("↓", svg.GOLD, "down"),
            ("T", "#57d6c4", "ticket"),
            ("C", "#d7b4f7", "concentration"),
            ("!", "#ff9a55", "conditions"),
        ]
        shown = [(sign, fill) for sign, fill, field in signs if figure[field]]
        parts += [badge(svg.toward(at, 45 - 45 * n, radius), *it) for n, it in enumerate(shown)]
        track = f"{member.wounds} of {member.most_wounds} life"
        words = (
            f"{member.id}: {member.name}\n{track}, {member.note}\n{self.abilities(figure)}".strip()
        )
        return svg.tip(words, *parts, data_unit=member.id)

    def pieces(self) -> Iterator[str]:
        """Tokens, sailors, markers, boulders and models."""
        view = self.view
        for it in view["smoke"]:
            yield smoke(Box.around(*self._round(it)), it["turns"])
        for it in view["tokens"]:
            at, radius = self._round(it)
            disc = svg.circle(
                at, radius, ELEMENTS[it["element"]], stroke="#4d3e2e", stroke_dasharray="2 2"
            )
            yield svg.tip(
                f"{it['id']}: {it['element']}", disc, svg.label(at, it["element"], 7, svg.NIGHT)
            )
        for it in view["sailors"]:
            at, radius = self._round(it)
            disc = svg.circle(
                at,
                radius - 1.5,
                "#fff8e8",
                stroke=self._colour(it["influence"], "#6b6152"),
                stroke_width=3,
            )
            yield svg.tip(
                f"Sailor {it['id']}", disc, svg.label(at, it["id"].upper(), 10, svg.NIGHT)
            )
        for it in view["markers"]:
            at, radius = self._round(it)
            colour = self._colour(it["holder"], "#8d8577")
            stone = svg.polygon(svg.toward(at, 90 * n, radius - 4) for n in range(4))
            yield svg.tip(
                f"{it['id']}: {it['holder'] or 'neutral'}",
                svg.circle(at, radius - 1, "#fff8e8", stroke=colour, stroke_width=2),
                svg.path([stone], colour),
            )
        for it in view["boulders"]:
            at, radius = self._round(it)
            if it["rolling_to"]:
                way = {"stroke_width": 2 * radius, "stroke_linecap": "round", "opacity": 0.25}
                yield svg.line(at, self.point(it["rolling_to"]), "#474f5c", **way)
            yield svg.tip(
                it["id"],
                svg.circle((at[0] + 2, at[1] + 2.5), radius, "#2b1d08", opacity=0.3),
                svg.circle(at, radius, "#565d68", stroke="#2c313a", stroke_width=1.5),
                svg.circle((at[0] - radius / 4, at[1] - radius / 4), radius / 2, "#7f8895"),
            )
        attack = view["attack"] or {}
        if ends := [
            self.figures[id]
            for id in (attack.get("unit"), attack.get("target"))
            if id in self.figures
        ]:
            start, end = self.point(ends[0]["at"]), self.point(ends[-1]["at"])
            yield svg.line(start, end, svg.NIGHT, stroke_width=2, stroke_dasharray="5 3")
        yield from map(self._figure, self.figures.values())

    def status(self) -> list[str]:
        """The score, the goals, the tickets, and a face-down card for the side that knows it."""
        sides, attack = self.view["sides"], self.view["attack"]
        lines = ["Score: " + ", ".join(f"{it['side']} {it['score']}" for it in sides)]
        lines += self.goals()
        if any(it["circuit"] for it in sides):
            lines.append("Tickets: " + ", ".join(f"{it['side']} {it['tickets']}" for it in sides))
        if attack:
            card = f" with {self.name('cards', attack['card'])}" if attack["card"] else ""
            lines.append(f"{attack['unit'].upper()} attacks {attack['target'].upper()}{card}")
        return lines

    def roster(self) -> list[Member]:
        """The models on the table."""
        return [self._member(figure) for figure in self.figures.values()]

    def box(self, action: Mapping[str, Any]) -> Box | None:
        """A model, a token, a boulder or a point of the menu."""
        view = self.view
        things = {it["id"]: it for it in (*view["tokens"], *view["boulders"], *view["figures"])}
        point = action.get("at") or action.get("to")
        for field in ("target", "boulder", "token", "unit"):
            if action.get(field) in things and action["type"] != "manoeuvre":
                at, radius = self._round(things[action[field]])
                return Box.around(at, radius + 3)
        return Box.around(self.point(point), 7) if point else None
