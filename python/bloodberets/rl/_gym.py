"""The Gymnasium environment."""

import copy
from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.envs.registration import EnvSpec
from numpy.typing import NDArray

from .._arguments import Mission, side_of
from .._core import Agent, Game, Rules
from .._errors import ArgumentError, IllegalAction
from ..types import Action, View
from . import _arena
from ._arena import Observation

Opponent: TypeAlias = str | Agent | Callable[[View, list[Action]], Mapping[str, Any]]


class GymEnv(gymnasium.Env[Observation, Any]):
    """One side of a mission, against an opponent."""

    metadata = {"render_modes": _arena.RENDER_MODES, "render_fps": 4}  # noqa: RUF012

    def __init__(
        self,
        mission: Mission,
        side: str | None,
        opponent: Opponent,
        rules: Rules | None,
        quick_setup: bool,
        patience: int,
        render_mode: str | None = None,
    ) -> None:
        self._arena = arena = _arena.Arena(mission, rules, quick_setup)
        if isinstance(opponent, str):
            Agent(opponent)
        elif not isinstance(opponent, Agent) and not callable(opponent):
            message = f"an opponent is an agent's name, an Agent or a callable, not {opponent!r}"
            raise ArgumentError(message, "bad_value")
        if not isinstance(patience, int | np.integer) or patience < 0:
            message = f"patience must be a whole number, 0 or more, not {patience!r}"
            raise ArgumentError(message, "bad_value")
        self.side = side_of(arena.rules, side)
        self._opponent = self._player = opponent
        self._patience, self._refusals, self._over = int(patience), 0, False
        self._game: Game | None = None
        self.render_mode = _arena.check_render_mode(render_mode)
        self.observation_space = spaces.Box(0, 255, (arena.observation_len,), np.uint8)
        self.action_space = spaces.Discrete(arena.id_count)
        arguments = {
            "mission": mission,
            "side": side,
            "opponent": opponent,
            "rules": rules,
            "quick_setup": quick_setup,
            "patience": patience,
        }
        self.spec = EnvSpec("bloodberets-v0", f"{__name__}:GymEnv", kwargs=arguments)

    @property
    def game(self) -> Game:
        """The game being played. It is the referee's: it holds both sides' secrets."""
        return _arena.started(self._game)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Starts the game of this seed or the next, or takes up a copy of `options["game"]`."""
        super().reset(seed=int(seed) if isinstance(seed, np.integer) else seed)
        self._game = self._arena.start(seed, self.np_random, options)
        if isinstance(self._opponent, str):
            self._player = Agent(self._opponent, _arena.draw_seed(self.np_random))
        elif isinstance(self._opponent, Agent):
            self._player = copy.copy(self._opponent)
        self._refusals, self._over = 0, False
        self._let_opponent_play()
        return _arena.observation(self.game, self.side), self._info(refused=False)

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Takes an id, and lets the opponent play until this side must decide again."""
        game, was_over = self.game, self._over
        if not was_over and game.outcome is None:
            try:
                game.apply_id(action)
            except IllegalAction:
                self._refusals += 1
            else:
                self._refusals = 0
                self._let_opponent_play()
        forfeit = self._refusals > self._patience
        self._over = forfeit or game.outcome is not None
        reward = 0.0 if was_over else -1.0 if forfeit else _arena.reward(game, self.side)
        info = self._info(refused=self._refusals > 0)
        if self._over:
            info["reason"] = game.outcome.reason if game.outcome else "forfeit"
        if self.render_mode == "human":
            self.render()
        return _arena.observation(game, self.side), reward, self._over, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        """True at each legal id, as maskable learners ask for it."""
        return _arena.mask(self.game, self.side).view(np.bool_)

    def render(self) -> Any:
        """The board as this side knows it."""
        return _arena.render(self.game, self.side, self.render_mode)

    def _let_opponent_play(self) -> None:
        while self.game.to_act not in (self.side, None):
            _arena.roll_dice(self.game, self.np_random)
            self.game.play({self._arena.other(self.side): self._player})

    def _info(self, *, refused: bool) -> dict[str, Any]:
        return {"action_mask": _arena.mask(self.game, self.side), "refused": refused}
