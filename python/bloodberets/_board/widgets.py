"""The notebook's widgets. All that the browser gets is in `_frame`, made from one viewer's view."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from os import PathLike
from typing import TYPE_CHECKING, Any

from .._core import Agent, Game
from .._errors import Error
from .._extras import need
from .._html import check_page_name, save_page
from . import choices, frames, replay_file, svg
from .cast import Cast
from .choices import Choice
from .picture import scene_of, within_reach
from .reel import Reel

if TYPE_CHECKING:
    import anywidget
    import traitlets

    from .._lab.match import Player
else:
    anywidget, traitlets = need("anywidget", "A widget"), need("traitlets", "A widget")


class Board(anywidget.AnyWidget):
    """A board beside the story so far, and the roster."""

    _css = frames.source("widget.css")

    _frame = traitlets.Dict().tag(sync=True)


class Replay(Board):
    """Steps through a game. `step` is where it stands, and `game` a copy of the game there."""

    _esm = frames.source("widget.js", "replay.js")

    step = traitlets.Int(0).tag(sync=True)

    def __init__(self, game: Game, viewer: str) -> None:
        self._reel = Reel(game, viewer)
        super().__init__(step=self._reel.opening)
        self.observe(lambda _: self._draw(), "step")
        self._draw()

    @property
    def game(self) -> Game:
        """A copy of the game at this step."""
        return self._reel.game(self.step)

    def save(self, path: str | PathLike[str]) -> None:
        """Writes one HTML file to step through offline. It holds only what its viewer knew."""
        check_page_name(path)
        save_page(path, replay_file.document(self._reel))

    @traitlets.validate("step")
    def _within(self, proposal: Mapping[str, Any]) -> int:
        step: int = proposal["value"]
        return min(max(step, 0), self._reel.last)

    def _draw(self) -> None:
        reel, step = self._reel, self.step
        fresh = reel.stops[step - 1].lines if step else 0
        self._frame = {
            **reel.frame(step),
            "log": frames.log(reel.story[: reel.stops[step].lines], fresh),
            "replay": {"last": reel.last, "turns": reel.turns, "step": step},
        }


def _sent(choice: Choice) -> dict[str, str]:
    return {"words": choice.words, "odds": choice.odds, "marks": choice.marks, "sign": choice.sign}


class Seat(Board):
    """A person against an agent. `game` is the game itself, and goes on as they click."""

    _esm = frames.source("widget.js", "seat.js")

    game: Game

    def __init__(self, game: Game, side: str, opponent: Player) -> None:
        if isinstance(opponent, str):
            opponent = Agent(opponent, game.seed)
        self.game, self._side, self._cast = game, side, Cast(game)
        self._others = {other: opponent for other in game.sides if other != side}
        self._serial, self._fresh = 0, 0
        self._menu: Sequence[Choice] = ()
        game.play(self._others)
        super().__init__()
        self.on_msg(lambda _, message, __: self._answer(message))
        self._draw()

    def _draw(self, note: str = "") -> None:
        game = self.game
        self._scene = scene = scene_of(game, self._side, self._cast)
        is_due = game.to_act in (self._side, "dice")
        self._offers = choices.on_offer(game, scene) if is_due else {}
        self._drawn = game.checksum
        reach = within_reach(game, scene) if game.to_act == self._side else ()
        self._serial += 1
        self._frame = {
            **frames.frame(
                scene, [svg.tag("g", reach, class_="bb-reach")], choices.spots(self._offers)
            ),
            "log": frames.log(self._story(), self._fresh),
            "serial": self._serial,
            "note": note,
            "scale": None if scene.GRID else scene.SCALE,
            "spots": [_sent(choices.foremost(here)) for here in self._offers.values()],
            "buttons": [_sent(it) for it in self._offers.get(None, ())],
            "menu": [_sent(it) for it in self._menu],
        }

    def _story(self) -> list[str]:
        events: list[Any] = self.game.events(self._side)
        return frames.story(events)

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
        """Takes a lone choice at once, unless it has odds or hazards to be read first."""
        if len(here) == 1 and not here[0].odds:
            self._take(here[0])
        else:
            self._menu = here

    def _take(self, choice: Choice) -> None:
        seen = len(self._story())
        self.game.apply(choice.action)
        self._fresh = seen
        self.game.play(self._others)
