"""What a person may click: the legal actions, in words, with their odds and their places."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from .._core import Game
from .._errors import Error
from .._lab.odds import Odds
from .._text import percent
from . import previews, svg
from .scene import Box, Scene

ARROWS = dict(zip(("n", "ne", "e", "se", "s", "sw", "w", "nw"), "↑↗→↘↓↙←↖", strict=True))
# The actions that dice decide.
WAGERS = {"attack", "dark_symmetry", "heal", "detect", "reveal", "charge", "cast", "talk", "use"}


class Choice(NamedTuple):
    """An action, with what to read and to see before taking it.

    `chance` is that of a wound if it can wound, and else of its success. `marks` are its path or
    its template, in SVG. `sign` stands for its words on a small button.
    """

    action: Mapping[str, Any]
    words: str
    odds: str = ""
    chance: float | None = None
    wounds: bool = False
    marks: str = ""
    sign: str = ""


def _move(scene: Scene, plain: Choice, route: Mapping[str, Any]) -> Choice:
    """Adds the path and its hazards, and on an open table what the move costs."""
    risks = dict.fromkeys(scene.name("hazards", it["kind"]) for it in route["hazards"])
    toll = [] if scene.GRID else [f"{route['pace']} {route['distance']:.1f}″, {route['cost']} AP"]
    return plain._replace(odds=" · ".join([*toll, *risks]), marks=previews.path(scene, route))


def _step(game: Game, action: Mapping[str, Any]) -> Mapping[str, Any] | None:
    """A step as a route of one cell, with the hazards that a move finds on that cell."""
    if action["type"] != "step":
        return None
    to = action["to"]
    move: Any = game.describe({"type": "move", "to": to})
    hazards = move["route"]["hazards"] if move["route"] else []
    return {"path": [to], "hazards": [it for it in hazards if it["at"] == to]}


def _wager(scene: Scene, plain: Choice, odds: Odds) -> Choice:
    """Adds the odds, and whoever else is at risk."""
    wound = 1 - odds.wounds[0]
    figures = [f"need {odds.need}"] if odds.need is not None else []
    if wound:
        figures += [f"wound {percent(wound, 0)}"] * (wound != odds.kill)
        figures.append(f"kill {percent(odds.kill, 0)}")
    elif odds.rolls:
        figures.append(f"succeeds {percent(odds.success, 0)}")
    chance = float(wound or odds.success) if figures else None
    for id, kill in odds.victims.items():
        if id != plain.action.get("target"):
            who = "friend " if previews.is_friend(scene, id) else ""
            figures.append(f"kills {who}{id.upper()}: {percent(kill, 0)}")
    marks = previews.victims(scene, odds)
    return Choice(plain.action, plain.words, " · ".join(figures), chance, bool(wound), marks)


def choice(game: Game, scene: Scene, action: Mapping[str, Any]) -> Choice:
    """A legal action of the side to act, with its path, or its odds if dice decide it."""
    label: Any = game.describe(action)
    plain = Choice(action, label["text"])
    if label["key"] == "berets-do-face":
        return plain._replace(sign=ARROWS[action["facing"]])
    if route := label["route"] or _step(game, action):
        return _move(scene, plain, route)
    if action["type"] in WAGERS:
        # Odds that are past the limits, or that hang on the other side's choice, are left out.
        with suppress(Error):
            return _wager(scene, plain, game.odds(action))
    return plain._replace(marks=previews.cells(label["cells"], svg.REACH[0]))


def _box(scene: Scene, action: Mapping[str, Any]) -> Box | None:
    """Where to click. An ability aimed at a figure's place joins its choices, to hide none."""
    if action["type"] == "use" and "at" in action:
        for id, figure in scene.figures.items():
            if figure["at"] == action["at"]:
                return scene.box({"type": "use", "target": id})
    return scene.box(action)


def on_offer(game: Game, scene: Scene) -> dict[Box | None, list[Choice]]:
    """The choices of the side to act, by where they are clicked. Those under None get buttons."""
    actions: list[Any] = game.legal_actions()
    if scene.GRID:
        steps = [action["to"] for action in actions if action["type"] == "step"]
        places: list[Any] = game.reachable()
        actions += [{"type": "move", "to": it["at"]} for it in places if it["at"] not in steps]
    offers: dict[Box | None, list[Choice]] = {}
    for action in actions:
        offers.setdefault(_box(scene, action), []).append(choice(game, scene, action))
    return offers


def anywhere(game: Game, scene: Scene, at: Sequence[float]) -> list[Choice]:
    """The choices that a point of an open table gives. With none, it raises the rules' refusal."""
    offers: list[Choice] = []
    refusal, tried = None, []
    legal: list[Any] = game.legal_actions()
    for action in legal:
        field = next((field for field in ("at", "to") if field in action), None)
        if field is None or "target" in action or action["type"] == "charge_boulder":
            continue
        there = {key: value for key, value in {**action, field: list(at)}.items() if key != "pace"}
        if there not in tried:
            tried.append(there)
            if error := game.check(there):
                refusal = refusal or error
            else:
                offers.append(choice(game, scene, there))
    if refusal and not offers:
        raise refusal
    return offers


def _marked(choices: Sequence[Choice]) -> list[Choice]:
    """The choices worth a mark. An ability may be aimed at any cell, so only its wounds are."""
    return [
        it for it in choices if it.wounds or it.action["type"] != "use" or "at" not in it.action
    ]


def foremost(choices: Sequence[Choice]) -> Choice:
    """The choice that stands for its place: the likeliest to wound, or else the first."""
    return max(_marked(choices) or choices, key=lambda it: it.wounds and (it.chance or 0))


def spots(offers: Mapping[Box | None, Sequence[Choice]]) -> Iterator[str]:
    """A shape to click for each place, numbered as the offers are, and the best odds on it."""
    boxes = [(n, box, choices) for n, (box, choices) in enumerate(offers.items()) if box]
    for n, box, choices in sorted(boxes, key=lambda it: -it[1].width):
        words = "\n".join(f"{it.words}  {it.odds}".strip() for it in choices[:12])
        first, *_ = _marked(choices) or choices
        kind = "move" if first.action["type"] in ("step", "move") else "act"
        shape = svg.rect(
            box.x + 1, box.y + 1, box.width - 2, box.height - 2, "#fff", rx=box.rounding
        )
        yield svg.tip(
            words, shape, class_=f"bb-spot bb-{kind}", data_spot=n, tabindex=0, role="button"
        )
    for _, box, choices in boxes:
        if chances := [(it.wounds, it.chance) for it in _marked(choices) if it.chance is not None]:
            # Small, and at the foot of its own target, so that it hides no neighbour.
            x, y = box.x + box.width / 2, box.y + box.height - 3
            ground = svg.rect(x - 13.5, y - 5.5, 27, 12, svg.NIGHT, rx=4)
            figure = svg.label((x, y + 0.5), percent(max(chances)[1], 0), 10, svg.GOLD)
            yield svg.tag("g", [ground, figure], class_="bb-chance")
