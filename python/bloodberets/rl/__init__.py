"""Environments for learning libraries: PettingZoo, Gymnasium and OpenSpiel.

An `observation` is "bytes", as `Game.observe` gives them, or "planes", or a list of the names of
some planes. `actions` are the "steps" of `Game.legal_ids`, or "moves": a whole move is then one id,
and a decision with one choice is skipped. A game ends with a reward of 1 for a win, -1 for a loss
and 0 for a draw. Each library is imported when its environment is first asked for. A `mission` may
be a position.
"""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from .._arguments import Mission
from .._core import Agent, Rules
from .._extras import need
from . import _registry
from ._mode import Observing, mode_of
from ._policy import Policy

if TYPE_CHECKING:
    from .._lab.match import Player
    from ._aec import AecEnv
    from ._gym import GymEnv
    from ._vector import VectorEnv

__all__ = ["Policy", "aec_env", "curriculum", "gym_env", "register_openspiel", "vector_env"]

_registry.register_with_gymnasium()


def aec_env(
    mission: Mission,
    *,
    rules: Rules | None = None,
    quick_setup: bool = True,
    render_mode: str | None = None,
    observation: Observing = "bytes",
    actions: str = "steps",
) -> "AecEnv":
    """A PettingZoo AEC environment, with one agent for each side.

    Its observations are dicts with an `observation` and an `action_mask`. Without `quick_setup`
    the agents make the set-up decisions too.
    """
    need("pettingzoo", "aec_env", "rl")
    from ._aec import AecEnv
    from ._arena import Arena

    return AecEnv(Arena(mission, rules, quick_setup, mode_of(observation, actions)), render_mode)


def gym_env(
    mission: Mission,
    side: str | None = None,
    opponent: "Player" = "scripted",
    *,
    rules: Rules | None = None,
    quick_setup: bool = True,
    patience: int = 100,
    render_mode: str | None = None,
    observation: Observing = "bytes",
    actions: str = "steps",
) -> "GymEnv":
    """A Gymnasium environment in which `side`, the first unless given, plays against `opponent`.

    The opponent is any player that `Game.play` takes. The mask is `info["action_mask"]`, and
    `action_masks()`. An illegal action changes nothing, but after `patience` of them in a row the
    next forfeits the game.
    """
    need("gymnasium", "gym_env", "rl")
    from ._gym import GymEnv

    return GymEnv(
        mission, side, opponent, rules, quick_setup, patience, render_mode, observation, actions
    )


def vector_env(
    mission: Mission,
    num_envs: int,
    side: str | None = None,
    opponent: str | Agent | Policy | None = None,
    *,
    rules: Rules | None = None,
    quick_setup: bool = True,
    patience: int = 100,
    copy: bool = True,
    observation: Observing = "bytes",
    actions: str = "steps",
    threads: int = 1,
) -> "VectorEnv":
    """A Gymnasium vector environment of `num_envs` games, stepped in Rust.

    With a `side` or an `opponent` each game is as in `gym_env`. With neither it is self-play, and
    `info["side"]` says whose observation each row is. A game that ends restarts at the next step.
    Without `copy`, each step writes over the observations and masks of the last. Any number of
    `threads` play the same games.
    """
    need("gymnasium", "vector_env", "rl")
    from ._arena import Arena
    from ._vector import VectorEnv

    arena = Arena(mission, rules, quick_setup, mode_of(observation, actions))
    return VectorEnv(arena, num_envs, side, opponent, patience, copy, threads)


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


def curriculum(system: str = "blood_berets") -> Rules:
    """The built-in rules of a system, with some small missions to start learning on."""
    return Rules.load(Path(__file__).with_name(f"curriculum_{Rules(system).system}.toml"))
