"""Environments for learning libraries: PettingZoo, Gymnasium and OpenSpiel.

An observation is `Game.observe` as a NumPy array of bytes, and an action is one of
`Game.legal_ids`. A game ends with a reward of 1 for a win, -1 for a loss and 0 for a draw. Each
library is imported when its environment is first asked for. A `mission` may be a position.
"""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from .._arguments import Mission
from .._core import Agent, Rules
from .._extras import need

if TYPE_CHECKING:
    from ._aec import AecEnv
    from ._gym import GymEnv, Opponent
    from ._vector import VectorEnv

__all__ = ["aec_env", "gym_env", "register_openspiel", "vector_env"]


def aec_env(
    mission: Mission,
    *,
    rules: Rules | None = None,
    quick_setup: bool = True,
    render_mode: str | None = None,
) -> "AecEnv":
    """A PettingZoo AEC environment, with one agent for each side.

    Its observations are dicts with an `observation` and an `action_mask`. Without `quick_setup`
    the agents make the set-up decisions too.
    """
    need("pettingzoo", "aec_env", "rl")
    from ._aec import AecEnv

    return AecEnv(mission, rules, quick_setup, render_mode)


def gym_env(
    mission: Mission,
    side: str | None = None,
    opponent: "Opponent" = "scripted",
    *,
    rules: Rules | None = None,
    quick_setup: bool = True,
    patience: int = 100,
    render_mode: str | None = None,
) -> "GymEnv":
    """A Gymnasium environment in which `side`, the first unless given, plays against `opponent`.

    The opponent is any player that `Game.play` takes. The mask is `info["action_mask"]`, and
    `action_masks()`. An illegal action changes nothing, but after `patience` of them in a row the
    next forfeits the game.
    """
    need("gymnasium", "gym_env", "rl")
    from ._gym import GymEnv

    return GymEnv(mission, side, opponent, rules, quick_setup, patience, render_mode)


def vector_env(
    mission: Mission,
    num_envs: int,
    side: str | None = None,
    opponent: str | Agent | None = None,
    *,
    rules: Rules | None = None,
    quick_setup: bool = True,
    patience: int = 100,
    copy: bool = True,
) -> "VectorEnv":
    """A Gymnasium vector environment of `num_envs` games, stepped in Rust.

    With a `side` or an `opponent` each game is as in `gym_env`. With neither it is self-play, and
    `info["side"]` says whose observation each row is. A game that ends restarts at the next step.
    Without `copy`, each step writes over the observations and masks of the last.
    """
    need("gymnasium", "vector_env", "rl")
    from ._vector import VectorEnv

    return VectorEnv(mission, num_envs, side, opponent, rules, quick_setup, patience, copy)


def register_openspiel(
    name: str = "bloodberets",
    *,
    rules: Rules | None = None,
    position: Mapping[str, Any] | None = None,
) -> None:
    """Makes `pyspiel.load_game(name, {"mission": ...})` load a mission, under these rules.

    With a `position`, `pyspiel.load_game(name)` loads that.
    """
    need("pyspiel", "register_openspiel", "openspiel")
    from ._openspiel import register

    register(name, rules, position)
