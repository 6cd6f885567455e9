"""The PettingZoo environment."""

from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv  # type: ignore[import-untyped]

from .._core import Game
from .._errors import ArgumentError, IllegalAction
from ..types import Action
from ._arena import Arena, Episode, started
from ._render import RENDER_MODES, check_render_mode, render


class AecEnv(AECEnv):  # type: ignore[misc]
    """Both sides of a mission. An illegal action raises `IllegalAction`, and changes nothing."""

    metadata: ClassVar[dict[str, Any]] = {
        "name": "bloodberets_v0",
        "render_modes": RENDER_MODES,
        "render_fps": 4,
        "is_parallelizable": False,
    }

    planes: tuple[str, ...]

    def __init__(self, arena: Arena, render_mode: str | None) -> None:
        super().__init__()
        self._arena = arena
        self._rng = np.random.default_rng()
        self._episode: Episode | None = None
        self.render_mode = check_render_mode(render_mode)
        self.planes = arena.planes
        self.possible_agents = list(arena.sides)
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            side: spaces.Discrete(arena.id_count) for side in arena.sides
        }
        self.observation_spaces = {
            side: spaces.Dict(
                observation=arena.observation_space(),
                action_mask=spaces.Box(0, 1, (arena.id_count,), np.int8),
            )
            for side in arena.sides
        }

    @property
    def game(self) -> Game:
        """The game being played. It is the referee's: it holds both sides' secrets."""
        return started(self._episode).game

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        """A dict of an `observation` and an `action_mask`."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        """The ids of decisions."""
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Starts the game of this seed or the next, or takes up a copy of `options["game"]`."""
        self._episode = self._arena.start(seed, self._rng, options)
        if seed is not None:
            self._rng = np.random.default_rng(int(seed))
        self.agents = self.possible_agents[:]
        self.agent_selection = self.agents[0]
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.truncations = dict.fromkeys(self.agents, False)
        self._take_stock()

    def observe(self, agent: str) -> dict[str, Any]:
        """What a side knows, and what it may do: nothing, unless it is to act."""
        episode = started(self._episode)
        return {"observation": episode.observation(agent), "action_mask": episode.mask(agent)}

    def step(self, action: Any) -> None:
        """Takes an id for the side to act, or None for a side whose game is over."""
        episode = started(self._episode)
        if episode.game.outcome is not None:
            self._was_dead_step(action)
            return
        try:
            episode.take(action)
        except ArgumentError as no_id:
            raise IllegalAction(str(no_id), "unknown_id") from None
        self._take_stock()
        if self.render_mode == "human":
            self.render()

    def action_of(self, id: Any) -> Action:
        """The action that a legal id stands for, as `Game.apply` takes it."""
        return started(self._episode).action(id)

    def render(self) -> Any:
        """The board as both sides know it."""
        return render(self.game, "spectator", self.render_mode)

    def close(self) -> None:
        """There is nothing to release."""

    def _take_stock(self) -> None:
        episode = started(self._episode)
        while episode.roll(self._rng) or episode.take_forced():
            pass
        outcome = episode.game.outcome
        ending = {"reason": outcome.reason} if outcome else {}
        self.agent_selection = episode.game.to_act or self.agent_selection
        self.rewards = {side: episode.reward(side) for side in self.agents}
        self.terminations = dict.fromkeys(self.agents, outcome is not None)
        self.infos = {side: {"counters": episode.counters(side), **ending} for side in self.agents}
        self._accumulate_rewards()
