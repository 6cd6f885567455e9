"""The Gymnasium environment."""

import copy
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.envs.registration import EnvSpec
from numpy.typing import NDArray

from .._arguments import Mission, side_of, whole
from .._core import Agent, Game, Rules
from .._errors import ArgumentError, IllegalAction
from .._lab.match import Player
from ..types import Action
from . import _registry
from ._arena import Arena, Episode, Mask, Observation, draw_seed, started
from ._mode import Observing, mode_of
from ._render import RENDER_MODES, check_render_mode, render


class GymEnv(gymnasium.Env[Observation, Any]):
    """One side of a mission, against an opponent. `gymnasium.make` gives these arguments."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 4}  # noqa: RUF012

    side: str
    planes: tuple[str, ...]

    def __init__(
        self,
        mission: Mission = "descent",
        side: str | None = None,
        opponent: Player = "scripted",
        rules: Rules | None = None,
        quick_setup: bool = True,
        patience: int = 100,
        render_mode: str | None = None,
        observation: Observing = "bytes",
        actions: str = "steps",
    ) -> None:
        mode = mode_of(observation, actions)
        self._arena = arena = Arena(mission, rules, quick_setup, mode)
        if isinstance(opponent, str):
            Agent(opponent)
        elif not isinstance(opponent, Agent) and not callable(opponent):
            message = f"an opponent is an agent's name, an Agent or a callable, not {opponent!r}"
            raise ArgumentError(message, "bad_value")
        self.side = side_of(arena.rules, side)
        self._opponent = self._player = opponent
        self._patience = whole(patience, "patience", 0)
        self._refusals = 0
        self._over = False
        self._episode: Episode | None = None
        self.render_mode = check_render_mode(render_mode)
        self.planes = arena.planes
        self.observation_space = arena.observation_space()
        self.action_space = spaces.Discrete(arena.id_count)
        arguments = {
            "mission": arena.mission,
            "side": side,
            "opponent": opponent,
            "rules": rules,
            "quick_setup": quick_setup,
            "patience": patience,
            "render_mode": render_mode,
            "observation": mode["only"] or observation,
            "actions": actions,
        }
        self.spec = EnvSpec(
            _registry.ID, _registry.ENTRY_POINT, kwargs=arguments, **_registry.UNWRAPPED
        )

    @property
    def game(self) -> Game:
        """The game being played. It is the referee's: it holds both sides' secrets."""
        return started(self._episode).game

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Starts the game of this seed or the next, or takes up a copy of `options["game"]`."""
        super().reset(seed=int(seed) if isinstance(seed, np.integer) else seed)
        self._episode = episode = self._arena.start(seed, self.np_random, options)
        if isinstance(self._opponent, str):
            self._player = Agent(self._opponent, draw_seed(self.np_random))
        elif isinstance(self._opponent, Agent):
            self._player = copy.copy(self._opponent)
        self._refusals = 0
        self._over = False
        self._play_on()
        return episode.observation(self.side), self._info()

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Takes an id, and lets the opponent play until this side must decide again."""
        episode = started(self._episode)
        game = episode.game
        was_over = self._over
        if not was_over and game.outcome is None:
            try:
                episode.take(action)
            except IllegalAction:
                self._refusals += 1
            else:
                self._refusals = 0
                self._play_on()
        forfeit = self._refusals > self._patience
        self._over = forfeit or game.outcome is not None
        reward = 0.0 if was_over else -1.0 if forfeit else episode.reward(self.side)
        info = self._info()
        if self._over:
            info["reason"] = game.outcome.reason if game.outcome else "forfeit"
        if self.render_mode == "human":
            self.render()
        return episode.observation(self.side), reward, self._over, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        """True at each legal id, as maskable learners ask for it."""
        return self._mask().view(np.bool_)

    def action_of(self, id: Any) -> Action:
        """The action that a legal id stands for, as `Game.apply` takes it."""
        return started(self._episode).action(id)

    def render(self) -> Any:
        """The board as this side knows it."""
        return render(self.game, self.side, self.render_mode)

    def _play_on(self) -> None:
        """Until this side has something to decide, or the game is over."""
        episode = started(self._episode)
        opponent = self._arena.other(self.side)
        while True:
            if episode.game.to_act == opponent:
                episode.game.play({opponent: self._player})
            elif not (episode.roll(self.np_random) or episode.take_forced()):
                return

    def _mask(self) -> Mask:
        mask = started(self._episode).mask(self.side)
        if self._over or self.game.outcome is not None:
            # Autoreset hands the last mask to the policy, which cannot draw from an empty one.
            mask[:] = 0
            mask[0] = 1
        return mask

    def _info(self) -> dict[str, Any]:
        return {
            "action_mask": self._mask(),
            "refused": self._refusals > 0,
            "counters": started(self._episode).counters(self.side),
        }
