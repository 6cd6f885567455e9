"""What the environments share: a mission, its sizes, and its games as arrays."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from .._arguments import Mission, kept
from .._core import Game, Rules
from .._errors import ArgumentError

Observation: TypeAlias = NDArray[np.uint8]
Mask: TypeAlias = NDArray[np.int8]

RENDER_MODES = ["ansi", "human"]


class Arena:
    """A mission under some rules."""

    def __init__(self, mission: Mission, rules: Rules | None, quick_setup: bool) -> None:
        game = Game(mission, rules=rules)
        self.mission, self.rules, self.quick_setup = kept(mission), game.rules, quick_setup
        self.sides, self.id_count = game.sides, game.id_count
        self.observation_len = len(game.observe(game.sides[0]))

    def other(self, side: str) -> str:
        """The opponent of a side."""
        return self.sides[side == self.sides[0]]

    def start(self, seed: int | None, rng: np.random.Generator, options: Any = None) -> Game:
        """A copy of `options["game"]`, or else a new game with this seed or one from `rng`."""
        game = (options or {}).get("game")
        if game is None:
            seed = draw_seed(rng) if seed is None else seed
            return Game(self.mission, seed, rules=self.rules, quick_setup=self.quick_setup)
        if not isinstance(game, Game) or game.sides != self.sides or game.outcome is not None:
            message = f"options['game'] must be an unfinished Game of {self.rules.system}"
            raise ArgumentError(message, "bad_value")
        return game.copy()


def draw_seed(rng: np.random.Generator) -> int:
    """A seed for a game or an agent."""
    return int(rng.integers(2**63))


def roll_dice(game: Game, rng: np.random.Generator) -> None:
    """Throws the dice that a game with supplied ones waits for."""
    while game.to_act == "dice":
        game.apply_id(rng.choice(game.legal_ids()))


def observation(game: Game, side: str) -> Observation:
    """What a side knows."""
    return np.frombuffer(game.observe(side), dtype=np.uint8)


def mask(game: Game, side: str) -> Mask:
    """1 at each id that a side may take now. It is int8, as `Discrete.sample` demands."""
    flags = np.zeros(game.id_count, dtype=np.int8)
    if game.to_act == side:
        flags[game.legal_ids()] = 1
    return flags


def reward(game: Game, side: str) -> float:
    """1 for a win and -1 for a loss; 0 for a draw, and until the end."""
    winner = game.outcome.winner if game.outcome else None
    return 0.0 if winner is None else 1.0 if winner == side else -1.0


def check_render_mode(mode: str | None) -> str | None:
    """That mode, if it is one."""
    if mode is not None and mode not in RENDER_MODES:
        message = f"unknown render_mode {mode}; expected one of {', '.join(RENDER_MODES)}"
        raise ArgumentError(message, "bad_value")
    return mode


def render(game: Game, viewer: str, mode: str | None) -> str | None:
    """The board as text: returned for "ansi", and printed for "human"."""
    if mode == "human":
        print(game.board(viewer))
    return game.board(viewer) if mode == "ansi" else None


def started(game: Game | None) -> Game:
    """The game, once `reset` has made one."""
    if game is None:
        raise ArgumentError("there is no game yet: call reset() first", "not_reset")
    return game
