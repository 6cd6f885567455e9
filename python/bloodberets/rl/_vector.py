"""The vector environment, which is stepped in Rust."""

from typing import Any, TypeAlias

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import ArrayLike, NDArray

from .._arguments import Mission, side_of
from .._core import Agent, Environments, Rules
from .._errors import ArgumentError
from . import _arena
from ._arena import Observation

Flags: TypeAlias = NDArray[np.bool_]
Stepped: TypeAlias = tuple[Observation, NDArray[np.float32], Flags, Flags, dict[str, Any]]


class VectorEnv(gymnasium.vector.VectorEnv[Observation, Any, Any]):
    """Many games of one mission. Each `info` has an `action_mask`, a `side` and `refused`."""

    def __init__(
        self,
        mission: Mission,
        num_envs: int,
        side: str | None,
        opponent: str | Agent | None,
        rules: Rules | None,
        quick_setup: bool,
        patience: int,
        copy: bool,
    ) -> None:
        self._arena = arena = _arena.Arena(mission, rules, quick_setup)
        against = None
        if side is not None or opponent is not None:
            opponent = "scripted" if opponent is None else opponent
            if not isinstance(opponent, str | Agent):
                message = f"a vector's opponent is an agent's name or an Agent, not {opponent!r}"
                raise ArgumentError(message, "bad_value")
            own = side_of(arena.rules, side)
            against = own, Agent(opponent) if isinstance(opponent, str) else opponent
        self._games = Environments(arena.rules, mission, num_envs, against, quick_setup, patience)
        self.sides, self.num_envs, self._copy = arena.sides, int(num_envs), copy
        self.metadata = {"autoreset_mode": gymnasium.vector.AutoresetMode.NEXT_STEP}
        self.single_observation_space = spaces.Box(0, 255, (arena.observation_len,), np.uint8)
        self.single_action_space = spaces.Discrete(arena.id_count)
        batch = gymnasium.vector.utils.batch_space
        self.observation_space = batch(self.single_observation_space, self.num_envs)
        self.action_space = batch(self.single_action_space, self.num_envs)
        self._observations, self._masks = self._arrays()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Starts every game over. One seed stands for them all."""
        self._games.reset(_arena.draw_seed(self.np_random) if seed is None else seed)
        super().reset(seed=None if seed is None else int(seed))
        observations, _, _, _, info = self._look()
        return observations, info

    def step(self, actions: ArrayLike) -> Stepped:
        """Takes one id in each game. A reward is for the side in `info["side"]`."""
        ids = np.asarray(actions)
        if ids.dtype.kind not in "iu" or ids.shape != (self.num_envs,):
            message = f"actions must be {self.num_envs} integers, not {ids.shape} of {ids.dtype}"
            raise ArgumentError(message, "bad_value")
        self._games.step(np.require(ids, np.int64, ["C", "A"]))
        return self._look()

    def random_actions(self) -> NDArray[np.int64]:
        """A legal id for each game, drawn evenly."""
        return self._games.random_ids()

    def _arrays(self) -> tuple[Observation, Flags]:
        return (
            np.empty((self.num_envs, self._arena.observation_len), np.uint8),
            np.zeros((self.num_envs, self._arena.id_count), np.bool_),
        )

    def _look(self) -> Stepped:
        if self._copy:
            self._observations, self._masks = self._arrays()
        sides, rewards, over, refused = self._games.observe(self._observations, self._masks)
        info = {"action_mask": self._masks, "side": sides, "refused": refused}
        # Gymnasium's wrappers expect to be told which games each entry holds for.
        info |= {f"_{key}": np.ones_like(over) for key in info}
        return self._observations, rewards, over, np.zeros_like(over), info
