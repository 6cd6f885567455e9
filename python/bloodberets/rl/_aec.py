"""The PettingZoo environment."""

from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv  # type: ignore[import-untyped]

from .._arguments import Mission
from .._core import Game, Rules
from . import _arena


class AecEnv(AECEnv):  # type: ignore[misc]
    """Both sides of a mission. An illegal action raises `IllegalAction`, and changes nothing."""

    metadata: ClassVar[dict[str, Any]] = {
        "name": "bloodberets_v0",
        "render_modes": _arena.RENDER_MODES,
        "is_parallelizable": False,
    }

    def __init__(
        self, mission: Mission, rules: Rules | None, quick_setup: bool, render_mode: str | None
    ) -> None:
        super().__init__()
        self._arena = arena = _arena.Arena(mission, rules, quick_setup)
        self._rng = np.random.default_rng()
        self._game: Game | None = None
        self.render_mode = _arena.check_render_mode(render_mode)
        self.possible_agents = list(arena.sides)
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            side: spaces.Discrete(arena.id_count) for side in arena.sides
        }
        self.observation_spaces = {
            side: spaces.Dict(
                observation=spaces.Box(0, 255, (arena.observation_len,), np.uint8),
                action_mask=spaces.Box(0, 1, (arena.id_count,), np.int8),
            )
            for side in arena.sides
        }

    @property
    def game(self) -> Game:
        """The game being played. It is the referee's: it holds both sides' secrets."""
        return _arena.started(self._game)

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        """A dict of an `observation` and an `action_mask`."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        """The ids of decisions."""
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Starts the game of this seed or the next, or takes up a copy of `options["game"]`."""
        self._game = self._arena.start(seed, self._rng, options)
        if seed is not None:
            self._rng = np.random.default_rng(int(seed))
        self.agents = self.possible_agents[:]
        self.agent_selection = self.agents[0]
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.truncations = dict.fromkeys(self.agents, False)
        self._take_stock()

    def observe(self, agent: str) -> dict[str, Any]:
        """What a side knows, and what it may do: nothing, unless it is to act."""
        return {
            "observation": _arena.observation(self.game, agent),
            "action_mask": _arena.mask(self.game, agent),
        }

    def step(self, action: Any) -> None:
        """Takes an id for the side to act, or None for a side whose game is over."""
        if self.game.outcome is not None:
            self._was_dead_step(action)
            return
        self.game.apply_id(action)
        self._take_stock()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The board as both sides know it."""
        return _arena.render(self.game, "spectator", self.render_mode)

    def close(self) -> None:
        """There is nothing to release."""

    def _take_stock(self) -> None:
        _arena.roll_dice(self.game, self._rng)
        outcome = self.game.outcome
        self.agent_selection = self.game.to_act or self.agent_selection
        self.rewards = {side: _arena.reward(self.game, side) for side in self.agents}
        self.terminations = dict.fromkeys(self.agents, outcome is not None)
        self.infos = {side: {"reason": outcome.reason} if outcome else {} for side in self.agents}
        self._accumulate_rewards()
