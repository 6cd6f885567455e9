"""A game cut into the steps that one viewer sees."""

from __future__ import annotations

from typing import Any, NamedTuple

from .._core import Game
from . import frames
from .cast import Cast
from .picture import scene_of


class Stop(NamedTuple):
    """How many actions have been taken by the end of a step, and how many lines told."""

    actions: int
    lines: int


class Reel:
    """The steps of a game. `turns` has the first step of each turn, and `opening` of the first."""

    def __init__(self, game: Game, viewer: str) -> None:
        self._whole, self.viewer, self.cast = game.copy(), viewer, Cast(game)
        self.stops: list[Stop] = []
        self.turns: list[int] = []
        self.story: list[str] = []
        self._heard = 0
        walker, history = game.rewind(0), game.history()
        # A position is in its turn from the start.
        if walker.view(viewer)["turn"]:
            self.turns.append(0)
        self._stop(walker, 0)
        for actions, action in enumerate(history, 1):
            walker.apply(action)
            self._stop(walker, actions)
        # To resign is no action, so that step is one past the history.
        self._actions = len(history)
        self._stop(game, self._actions + 1)
        self.last = len(self.stops) - 1
        self.opening = self.turns[0] if self.turns else self.last

    def _stop(self, game: Game, actions: int) -> None:
        """Adds a step if the viewer saw something: the number of actions would tell of secrets."""
        events: list[Any] = game.events(self.viewer, since=self._heard)
        if events or not self.stops:
            if self.stops and any(event["type"] == "turn_began" for event in events):
                self.turns.append(len(self.stops))
            self._heard += len(events)
            self.story += frames.story(events)
            self.stops.append(Stop(actions, len(self.story)))

    def game(self, step: int) -> Game:
        """A copy of the game at a step."""
        actions = self.stops[step].actions
        return self._whole.copy() if actions > self._actions else self._whole.rewind(actions)

    def frame(self, step: int) -> dict[str, str]:
        """What a step shows, but for the log."""
        return frames.frame(scene_of(self.game(step), self.viewer, self.cast))
