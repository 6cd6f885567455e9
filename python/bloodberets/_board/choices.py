"""What a person may click: the legal actions, in words, with their odds and their places."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from .._core import Game
from .._errors import Error
from .._text import percent
from . import svg
from .scene import Box, Scene

ARROWS = dict(zip(("n", "ne", "e", "se", "s", "sw", "w", "nw"), "↑↗→↘↓↙←↖", strict=True))
VERBS = {
    "step": "Move",
    "dark_symmetry": "Use",
    "door": "Open or close the door",
    "first": "First:",
}
# The actions that dice decide.
WAGERS = {"attack", "dark_symmetry", "heal", "detect", "reveal", "charge", "cast", "talk", "use"}


class Choice(NamedTuple):
    """An action. `chance` is that of a wound if it can wound, and else of its success."""

    action: Mapping[str, Any]
    words: str
    odds: str = ""
    chance: float | None = None
    wounds: bool = False


def _words(scene: Scene, action: Mapping[str, Any]) -> str:
    def phrase(field: str, value: Any) -> str:
        match field:
            case "type":
                return VERBS.get(value, value.replace("_", " ").capitalize())
            case "at" | "to":
                return ""
            case "facing":
                return ARROWS[value]
            case "weapon":
                return f"with {scene.name('weapons', value)}"
            case "power" | "formula":
                return f"{scene.name(field + 's', value)} on"
            case "ability":
                return scene.name("abilities", value) + " on" * ("target" in action)
            case "layout" | "back":
                return scene.name("tiles", value)
            case "tile" | "zone":
                return f"{field} {value}"
            case "distance":
                return f"{value}″"
            case _ if isinstance(value, bool):
                return field * value
            case _:
                return str(value).replace("_", " ")

    return " ".join(filter(None, (phrase(*item) for item in action.items())))


def choice(game: Game, scene: Scene, action: Mapping[str, Any]) -> Choice:
    """A legal action of the side to act, with its odds if dice decide it."""
    words = _words(scene, action)
    if action["type"] in WAGERS:
        # Odds that are past the limits, or that hang on the other side's choice, are left out.
        with suppress(Error):
            odds = game.odds(action)
            wound = 1 - odds.wounds[0]
            figures = [f"need {odds.need}"] if odds.need is not None else []
            if wound:
                figures += [f"wound {percent(wound, 0)}"] * (wound != odds.kill)
                figures.append(f"kill {percent(odds.kill, 0)}")
            elif odds.rolls:
                figures.append(f"succeeds {percent(odds.success, 0)}")
            if figures:
                return Choice(
                    action, words, " · ".join(figures), float(wound or odds.success), bool(wound)
                )
    return Choice(action, words)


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
            try:
                game.copy().apply(there)
                offers.append(choice(game, scene, there))
            except Error as error:
                refusal = refusal or error
    if refusal and not offers:
        raise refusal
    return offers


def _marked(choices: Sequence[Choice]) -> list[Choice]:
    """The choices worth a mark. An ability may be aimed at any cell, so only its wounds are."""
    return [
        it for it in choices if it.wounds or it.action["type"] != "use" or "at" not in it.action
    ]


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
            ground = svg.rect(x - 12.5, y - 5.5, 25, 11, svg.NIGHT, rx=4)
            figure = svg.label((x, y), percent(max(chances)[1], 0), 9, svg.GOLD)
            yield svg.tag("g", [ground, figure], class_="bb-chance")
