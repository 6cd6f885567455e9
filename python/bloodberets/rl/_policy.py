"""A trained policy as a player."""

from __future__ import annotations

import copy
import json
from collections.abc import Callable
from typing import Any

from .._errors import ArgumentError
from .._extras import need
from ._mode import Mode, Observing, id_of, mode_of


class Policy:
    """A function from an observation and a mask to an id, as a player wherever a callable is.

    `observation`, `actions` and `quick_setup` are those of the environment that it was trained in:
    with `quick_setup`, `scripted` makes its decisions of set-up. Or give that environment as
    `like`. The policy is then shown the same planes and ids under other rules too, and is not
    offered an ability that it has never had an id for.
    """

    __module__ = "bloodberets.rl"

    def __init__(
        self,
        choose: Callable[[Any, Any], Any],
        *,
        observation: Observing | None = None,
        actions: str | None = None,
        quick_setup: bool | None = None,
        like: Any = None,
    ) -> None:
        need("numpy", "A Policy", "rl")
        if not callable(choose):
            message = f"a policy is a function of an observation and a mask, not {choose!r:.80}"
            raise ArgumentError(message, "bad_value")
        if like is None:
            observation = "bytes" if observation is None else observation
            mode = mode_of(observation, "steps" if actions is None else actions)
            training = {"mode": mode, "quick_setup": quick_setup is None or bool(quick_setup)}
        elif observation is None and actions is None and quick_setup is None:
            training = _training_in(like)
        else:
            message = "like= gives the observation, the actions and quick_setup; leave those out"
            raise ArgumentError(message, "bad_value")
        self._choose = choose
        # As text, it counts among the constants by which a checkpoint knows a player.
        self._training = json.dumps(training)
        name = getattr(choose, "__name__", "")
        self.__name__ = name if name.isidentifier() else "policy"

    def __call__(self, observation: Any, mask: Any) -> int:
        """The id that it picks. The mask is an array of bool."""
        return id_of(self._choose(observation, mask))

    def __repr__(self) -> str:
        return f"<Policy {self.__name__}>"

    def _through(self, wrap: Callable[[Any], Any]) -> Policy:
        """The same policy, with its function wrapped."""
        wrapped = copy.copy(self)
        # A checkpoint takes an attribute that a method assigns for changing state, and ignores it.
        vars(wrapped).update(_choose=wrap(self._choose))
        return wrapped


def _training_in(environment: Any) -> dict[str, Any]:
    arena = getattr(getattr(environment, "unwrapped", None), "_arena", None)
    if arena is None:
        kinds = "one from gym_env, aec_env or vector_env"
        raise ArgumentError(f"like must be {kinds}, not {environment!r:.80}", "bad_value")
    space = "single_observation_space" if hasattr(environment, "num_envs") else "observation_space"
    wrapped, bare = (getattr(it, space) for it in (environment, environment.unwrapped))
    if not callable(bare) and wrapped != bare:
        cure = "give like=env.unwrapped, and make the same change in the policy's function"
        raise ArgumentError(f"a wrapper changes the observations; {cure}", "bad_value")
    mode: Mode = arena.mode_by_name
    return {
        "mode": mode,
        "quick_setup": bool(arena.quick_setup),
        "shape": arena.shape,
        "id_blocks": arena.id_blocks,
    }
