"""The notebook's widgets. All that the browser gets is in `_frame`, made from one viewer's view."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from .._core import Agent, Game
from .._errors import Error
from .._extras import need
from . import choices
from .choices import Choice
from .picture import framed, scene_of, standing, title
from .scene import Scene

if TYPE_CHECKING:
    import anywidget
    import traitlets

    from .._lab.running import Player
else:
    anywidget, traitlets = need("anywidget", "A widget"), need("traitlets", "A widget")

LINES_SHOWN = 40


class Board(anywidget.AnyWidget):
    """A board beside the story so far."""

    _esm = Path(__file__).with_name("widget.js").read_text(encoding="utf-8")
    _css = Path(__file__).with_name("widget.css").read_text(encoding="utf-8")

    _frame = traitlets.Dict().tag(sync=True)

    def _show(self, game: Game, scene: Scene, svg: str, fresh: int, **more: Any) -> None:
        """`fresh` is the number of the first event that is new."""
        events: list[Any] = game.events(scene.view["viewer"])
        log = [
            {"text": event["text"], "fresh": n >= fresh}
            for n, event in enumerate(events)
            if event["type"] != "awaiting"
        ]
        turn, due, *status = standing(scene)
        self._frame = {
            "svg": svg,
            "title": title(game, scene),
            "turn": turn,
            "due": due,
            "status": [*status, *scene.terrains()],
            "log": log[min(fresh, max(len(log) - LINES_SHOWN, 0)) :],
            **more,
        }


class Replay(Board):
    """Steps through a game. `step` is where it stands, and `game` a copy of the game there."""

    step = traitlets.Int(0).tag(sync=True)

    def __init__(self, game: Game, viewer: str) -> None:
        # A step is what the viewer sees happen: the number of actions would tell of hidden ones.
        walker = game.rewind(0)
        stops, turns = [(0, len(walker.events(viewer)))], [0]
        for actions, action in enumerate(game.history(), 1):
            walker.apply(action)
            if events := walker.events(viewer, since=stops[-1][1]):
                if any(event["type"] == "turn_began" for event in events):
                    turns.append(len(stops))
                stops.append((actions, stops[-1][1] + len(events)))
        self._whole, self._viewer, self._stops, self._turns = game.copy(), viewer, stops, turns
        super().__init__()
        self.observe(lambda _: self._draw(), "step")
        self._draw()

    @property
    def game(self) -> Game:
        """A copy of the game at this step."""
        return self._whole.rewind(self._stops[self.step][0])

    @traitlets.validate("step")
    def _within(self, proposal: Mapping[str, Any]) -> int:
        step: int = proposal["value"]
        return min(max(step, 0), len(self._stops) - 1)

    def _draw(self) -> None:
        game, fresh = self.game, self._stops[self.step - 1][1] if self.step else 0
        scene = scene_of(game, self._viewer)
        replay = {"last": len(self._stops) - 1, "turns": self._turns, "step": self.step}
        self._show(game, scene, framed(scene, title(game, scene)), fresh, replay=replay)


class Seat(Board):
    """A person against an agent. `game` is the game itself, and goes on as they click."""

    game: Game

    def __init__(self, game: Game, side: str, opponent: Player) -> None:
        if isinstance(opponent, str):
            opponent = Agent(opponent, game.seed)
        self.game, self._side = game, side
        self._others = {other: opponent for other in game.sides if other != side}
        self._serial, self._fresh = 0, 0
        self._menu: Sequence[Choice] = ()
        game.play(self._others)
        super().__init__()
        self.on_msg(lambda _, message, __: self._answer(message))
        self._draw()

    def _draw(self, note: str = "") -> None:
        game = self.game
        self._scene = scene = scene_of(game, self._side)
        is_due = game.to_act in (self._side, "dice")
        self._offers = choices.on_offer(game, scene) if is_due else {}
        self._drawn = game.checksum
        reach = scene.reach(game.reachable()) if game.to_act == self._side else ()
        self._serial += 1
        self._show(
            game,
            scene,
            framed(scene, title(game, scene), reach, choices.spots(self._offers)),
            self._fresh,
            serial=self._serial,
            note=note,
            scale=None if scene.GRID else scene.SCALE,
            buttons=[{"words": it.words, "odds": it.odds} for it in self._offers.get(None, ())],
            menu=[{"words": it.words, "odds": it.odds} for it in self._menu],
        )

    def _answer(self, message: Mapping[str, Any]) -> None:
        # A second click may have been aimed at a board that the first has changed.
        if message.get("serial") != self._serial:
            return
        menu, self._menu, note = self._menu, (), ""
        try:
            if self.game.checksum != self._drawn:
                # A cell has played on in the game since it was drawn.
                self.game.play(self._others)
            elif "button" in message:
                self._take(self._offers[None][message["button"]])
            elif "menu" in message:
                self._take(menu[message["menu"]])
            elif "spot" in message:
                self._offer(list(self._offers.values())[message["spot"]])
            elif "point" in message and not menu:
                self._offer(choices.anywhere(self.game, self._scene, message["point"]))
            elif "undo" in message:
                self.game.undo()
        except Error as refusal:
            note = str(refusal)
        finally:
            self._draw(note)

    def _offer(self, here: Sequence[Choice]) -> None:
        """Takes a lone choice at once, unless it has odds to be read first."""
        if len(here) == 1 and not here[0].odds:
            self._take(here[0])
        else:
            self._menu = here

    def _take(self, choice: Choice) -> None:
        seen = len(self.game.events(self._side))
        self.game.apply(choice.action)
        self._fresh = seen
        self.game.play(self._others)
