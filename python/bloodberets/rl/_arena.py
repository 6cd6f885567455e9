"""What the environments share: a mission, its sizes, and its games as arrays."""

from functools import cached_property
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from .._arguments import Mission, kept
from .._core import Encoding, Game, Rules, counters
from .._errors import ArgumentError
from ..types import Action
from ._mode import Mode, id_of

Observation: TypeAlias = NDArray[Any]
Mask: TypeAlias = NDArray[np.int8]


class Arena:
    """A mission under some rules, as a learner has asked to see it."""

    def __init__(
        self, mission: Mission, rules: Rules | None, quick_setup: bool, mode: Mode
    ) -> None:
        game = Game(mission, rules=rules)
        encoding = Encoding(mode, game)
        self.mission = kept(mission)
        self.rules = game.rules
        self.sides = game.sides
        self.quick_setup = quick_setup
        self.mode = mode
        self.planes = tuple(encoding.planes)
        self.shape = tuple(encoding.shape)
        self.dtype = np.float32 if self.planes else np.uint8
        self.id_blocks = encoding.id_blocks
        self.id_count = sum(ids for _, ids in self.id_blocks)

    @property
    def mode_by_name(self) -> Mode:
        """The mode that gives these same planes in another game."""
        return {**self.mode, "only": list(self.planes) or None}

    def observation_space(self) -> Any:
        """That of one game."""
        from gymnasium import spaces

        return spaces.Box(0, 1 if self.planes else 255, self.shape, self.dtype)

    def other(self, side: str) -> str:
        """The opponent of a side."""
        return self.sides[side == self.sides[0]]

    def start(self, seed: int | None, rng: np.random.Generator, options: Any = None) -> "Episode":
        """A copy of `options["game"]`, or else a new game with this seed or one from `rng`."""
        game = (options or {}).get("game")
        if game is None:
            seed = draw_seed(rng) if seed is None else seed
            game = Game(self.mission, seed, rules=self.rules, quick_setup=self.quick_setup)
            return Episode(game, self.mode)
        if not isinstance(game, Game) or game.sides != self.sides or game.outcome is not None:
            message = f"options['game'] must be an unfinished Game of {self.rules.system}"
            raise ArgumentError(message, "bad_value")
        episode = Episode(game.copy(), self.mode_by_name)
        sizes = episode.shape, episode.id_count
        # By bytes and steps, any game has always been taken up.
        if sizes != (self.shape, self.id_count) and (self.planes or self.mode["moves"]):
            own = f"observations of {self.shape} and {self.id_count} ids"
            message = f"options['game'] must have {own}, not {sizes[0]} and {sizes[1]}"
            raise ArgumentError(message, "bad_value")
        return episode


class Episode:
    """One game, as arrays."""

    def __init__(self, game: Game, mode: Mode) -> None:
        self.game = game
        self._mode = mode
        self.shape = tuple(self._encoding.shape)
        self.id_count = sum(ids for _, ids in self._encoding.id_blocks)

    @cached_property
    def _encoding(self) -> Encoding:
        return Encoding(self._mode, self.game)

    def __getstate__(self) -> dict[str, Any]:
        return {name: it for name, it in vars(self).items() if name != "_encoding"}

    def of(self, game: Game) -> "Episode":
        """Another game, seen in the same way."""
        return Episode(game, self._mode)

    def observation(self, viewer: str) -> Observation:
        """What a viewer knows."""
        out = np.empty(self.shape, np.float32 if self._mode["planes"] else np.uint8)
        self._encoding.observe(self.game, viewer, out)
        return out

    def legal_ids(self) -> list[int]:
        """Those of the side to act."""
        return self._encoding.legal_ids(self.game)

    def mask(self, side: str) -> Mask:
        """1 at each id that a side may take now. It is int8, as `Discrete.sample` demands."""
        flags = np.zeros(self.id_count, dtype=np.int8)
        if self.game.to_act == side:
            flags[self.legal_ids()] = 1
        return flags

    def action(self, chosen: Any) -> Action:
        """The action that a legal id stands for."""
        return self._encoding.action(self.game, id_of(chosen))

    def take(self, chosen: Any) -> None:
        """Takes a legal id."""
        self._encoding.take(self.game, id_of(chosen))

    def take_forced(self) -> bool:
        """With whole moves, makes the decision that is due if it has one choice, and says so."""
        return self._encoding.take_forced(self.game)

    def roll(self, rng: np.random.Generator) -> bool:
        """Throws the die that a game with supplied ones waits for, and says if there was one."""
        is_due = self.game.to_act == "dice"
        if is_due:
            self.game.apply_id(rng.choice(self.game.legal_ids()))
        return is_due

    def reward(self, side: str) -> float:
        """1 for a win and -1 for a loss; 0 for a draw, and until the end."""
        outcome = self.game.outcome
        winner = outcome.winner if outcome else None
        return 0.0 if winner is None else 1.0 if winner == side else -1.0

    def counters(self, side: str) -> dict[str, float]:
        """Kills, losses, wounds and progress."""
        return counters(self.game, side)


def draw_seed(rng: np.random.Generator) -> int:
    """A seed for a game or an agent."""
    return int(rng.integers(2**63))


def started(episode: Episode | None) -> Episode:
    """The episode, once `reset` has made one."""
    if episode is None:
        raise ArgumentError("there is no game yet: call reset() first", "not_reset")
    return episode
