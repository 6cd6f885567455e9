"""What is public about a game and never changes: its rules, its names and its looks."""

from __future__ import annotations

from .._core import Game
from .looks import looks


class Cast:
    """Made once for all the drawings of a game. It keeps no game, so it holds no secret."""

    def __init__(self, game: Game) -> None:
        self.rules, self.names = game.rules, game.names()
        self.looks = looks(game.rules, game.mission)
        self.title = self.name("missions", game.mission) if game.mission else "A position"

    def name(self, group: str, id: str) -> str:
        """What the engine calls something, or else its id in words."""
        name = self.names.get(group, {}).get(id, id)
        return id.replace("_", " ").capitalize() if name == id else name
