"""The vector environment, which is stepped in Rust."""

from collections.abc import Callable, Iterable
from typing import Any, TypeAlias

import gymnasium
import numpy as np
from numpy.typing import ArrayLike, NDArray

from .._arguments import side_of, whole
from .._core import MAX_THREADS, Agent, Environments
from .._errors import ArgumentError
from ..types import Action
from ._arena import Arena, Observation, draw_seed
from ._mode import id_of
from ._policy import Policy
from ._spaces import Ids, RowsOfIds

Flags: TypeAlias = NDArray[np.bool_]
Stepped: TypeAlias = tuple[Observation, NDArray[np.float32], Flags, Flags, dict[str, Any]]

COUNTERS = ("kills", "losses", "wounds", "progress")


class VectorEnv(gymnasium.vector.VectorEnv[Observation, Any, Any]):
    """Many games of a mission. An `info` has `action_mask`, `side`, `refused` and `counters`."""

    sides: tuple[str, str]
    planes: tuple[str, ...]

    def __init__(
        self,
        arena: Arena,
        num_envs: int,
        side: str | None,
        opponent: str | Agent | Policy | None,
        patience: int,
        copy: bool,
        threads: int,
    ) -> None:
        against = None
        if side is not None or opponent is not None:
            opponent = "scripted" if opponent is None else opponent
            if not isinstance(opponent, str | Agent | Policy):
                kinds = "an agent's name, an Agent or a Policy"
                raise ArgumentError(
                    f"a vector's opponent is {kinds}, not {opponent!r}", "bad_value"
                )
            against = side_of(arena.rules, side), opponent
        self._arena = arena
        self._arguments = (
            arena.rules,
            arena.mission,
            num_envs,
            against,
            arena.quick_setup,
            patience,
            arena.mode,
            whole(threads, "threads", 1, MAX_THREADS),
        )
        self._games = Environments(*self._arguments)
        self._is_dealt = False
        self._may_fail = isinstance(opponent, Policy)
        self._has_failed = False
        self._copy = copy
        self._arrays: tuple[Observation, Flags] | None = None
        self.sides = arena.sides
        self.planes = arena.planes
        self.num_envs = int(num_envs)
        self.metadata = {"autoreset_mode": gymnasium.vector.AutoresetMode.NEXT_STEP}
        self.single_observation_space = arena.observation_space()
        self.single_action_space = Ids(arena.id_count)
        batch = gymnasium.vector.utils.batch_space
        self.observation_space = batch(self.single_observation_space, self.num_envs)
        self.action_space = RowsOfIds(np.full(self.num_envs, arena.id_count))

    def reset(
        self, *, seed: int | Iterable[int | None] | None = None, options: Any = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Starts every game over, or those of `options["reset_mask"]`.

        One seed stands for them all. With a list, each row plays the game of its own seed.
        """
        chosen = self._chosen_rows((options or {}).get("reset_mask"))
        own_seeds: list[int | None] = [None] * self.num_envs
        if isinstance(seed, Iterable) and getattr(seed, "ndim", 1) != 0:
            own_seeds = self._own_seeds(seed)
            # A row with no seed gets a new game each time.
            seed = None if None in own_seeds else own_seeds[0]
        shared = None if seed is None else _seed(seed)
        if not chosen.all():
            self._make_ready()
        super().reset(seed=shared)
        derived = self._games.seeds(draw_seed(self.np_random) if shared is None else shared)
        seeds = [
            (usual if own is None else own) if is_chosen else None
            for is_chosen, own, usual in zip(chosen, own_seeds, derived, strict=True)
        ]
        observations, _, _, _, info = self._carry_out(self._games.reset, seeds)
        return observations, info

    def step(self, actions: ArrayLike) -> Stepped:
        """Takes one id in each game. A reward is for the side in `info["side"]`."""
        ids = np.asarray(actions)
        if ids.dtype.kind not in "iu" or ids.shape not in [(self.num_envs,), (self.num_envs, 1)]:
            message = f"actions must be {self.num_envs} integers, not {ids.shape} of {ids.dtype}"
            raise ArgumentError(message, "bad_value")
        self._make_ready()
        return self._carry_out(self._games.step, np.require(ids.ravel(), np.int64, ["C", "A"]))

    def random_actions(self) -> NDArray[np.int64]:
        """A legal id for each game, drawn evenly."""
        self._make_ready()
        return self._games.random_ids()

    def action_of(self, id: Any, row: int) -> Action:
        """The action that a legal id stands for in one of the games."""
        self._make_ready()
        return self._games.action(whole(row, "row", 0, self.num_envs - 1), id_of(id))

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_games": self._games.snapshot(), "_arrays": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._games = Environments(*self._arguments)
        self._games.resume(state["_games"])

    def _chosen_rows(self, reset_mask: Any) -> Flags:
        chosen = np.ones(self.num_envs, bool) if reset_mask is None else np.asarray(reset_mask)
        if chosen.dtype != bool or chosen.shape != (self.num_envs,):
            given = f"{chosen.shape} of {chosen.dtype}"
            raise ArgumentError(
                f"reset_mask must be {self.num_envs} bools, not {given}", "bad_value"
            )
        return chosen

    def _own_seeds(self, given: Iterable[int | None]) -> list[int | None]:
        seeds = [None if it is None else _seed(it) for it in given]
        if len(seeds) != self.num_envs:
            raise ArgumentError(f"give one seed or {self.num_envs}, not {len(seeds)}", "bad_value")
        return seeds

    def _make_ready(self) -> None:
        """Deals the games of seed 0, if nobody has asked for others."""
        if self._has_failed:
            raise ArgumentError("the last step was cut short: call reset()", "not_reset")
        if not self._is_dealt:
            self._carry_out(self._games.reset, self._games.seeds(0))

    def _carry_out(self, work: Callable[..., dict[str, Any]], orders: Any) -> Stepped:
        arena = self._arena
        # The last arrays are held until the new ones exist, or their memory goes back to the
        # system and has to be fetched again.
        if self._copy or self._arrays is None:
            self._arrays = (
                np.empty((self.num_envs, *arena.shape), arena.dtype),
                np.empty((self.num_envs, arena.id_count), np.bool_),
            )
        observations, masks = self._arrays
        # A policy that raises leaves some games half way through a step.
        self._has_failed = self._may_fail
        columns = work(orders, observations, masks)
        self._has_failed = False
        self._is_dealt = True
        info = {"action_mask": masks, "side": columns["side"], "refused": columns["refused"]}
        info["counters"] = self._for_every_row({name: columns[name] for name in COUNTERS})
        truncated = np.zeros(self.num_envs, bool)
        return (
            observations,
            columns["reward"],
            columns["over"],
            truncated,
            self._for_every_row(info),
        )

    def _for_every_row(self, info: dict[str, Any]) -> dict[str, Any]:
        """Gymnasium's wrappers expect to be told which games each entry holds for."""
        flags = np.ones((len(info), self.num_envs), bool)
        return info | {f"_{key}": row for key, row in zip(info, flags, strict=True)}


def _seed(given: Any) -> int:
    return whole(given, "seed", 0, 2**64 - 1)
