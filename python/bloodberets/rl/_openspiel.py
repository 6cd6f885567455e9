"""The missions as an OpenSpiel game, with every die a chance node."""

from typing import Any

import numpy as np
import pyspiel  # type: ignore[import-not-found]

from .._arguments import Mission, kept
from .._core import Game, Rules
from .._errors import ArgumentError
from ._arena import Arena, Episode
from ._mode import mode_of
from ._openspiel_state import OUTCOMES, SpielState

# OpenSpiel wants a bound. The built-in missions end within a small part of it.
_MAX_LENGTH = 1_000_000
# The seed that leaves a quick set-up to chance.
_NO_SEED = -1

_REGISTERED: dict[str, type["SpielGame"]] = {}


def register(name: str, rules: Rules | None, position: Mission | None) -> None:
    """Registers a game of that name. Doing so again replaces it."""
    if name not in _REGISTERED and name in pyspiel.registered_names():
        raise ArgumentError(f"OpenSpiel has a game of its own called {name}", "bad_value")
    # Holding the class here keeps OpenSpiel from freeing it after Python has shut down.
    _REGISTERED[name] = _class_of(name, rules, position)
    pyspiel.register_game(_REGISTERED[name].game_type, _REGISTERED[name])


def _class_of(name: str, rules: Rules | None, position: Mission | None) -> type["SpielGame"]:
    kinds = pyspiel.GameType
    usual = "descent" if rules is None else rules.missions[0]
    game_type = kinds(
        short_name=name,
        long_name=name,
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.ZERO_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=2,
        min_num_players=2,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={
            "mission": usual if position is None else "position",
            "quick_setup": False,
            "seed": _NO_SEED,
            "observation": "bytes",
            "actions": "steps",
        },
    )
    position = None if position is None else kept(position)
    fields = {"game_type": game_type, "rules": rules, "position": position}
    return type("SpielGame", (SpielGame,), fields)


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    """A mission. Under `quick_setup` chance draws the set-up, unless a `seed` fixes it."""

    game_type: Any
    rules: Rules | None
    position: Mission | None

    def __init__(self, params: dict[str, Any] | None = None) -> None:
        params = self.game_type.parameter_specification | (params or {})
        position = self.position if params["mission"] == "position" else None
        mission = params["mission"] if position is None else position
        mode = mode_of(params["observation"], params["actions"])
        self.arena = Arena(mission, self.rules, params["quick_setup"], mode)
        is_seeded = params["seed"] != _NO_SEED
        self._draws_setup = params["quick_setup"] and position is None and not is_seeded
        self.start = Game(
            mission,
            params["seed"] if is_seeded else 0,
            rules=self.rules,
            dice="supplied",
            quick_setup=params["quick_setup"] and is_seeded,
        )
        info = pyspiel.GameInfo(
            num_distinct_actions=self.arena.id_count,
            max_chance_outcomes=OUTCOMES,
            num_players=2,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=_MAX_LENGTH,
        )
        super().__init__(self.game_type, info, params)

    def __reduce__(self) -> tuple[Any, ...]:
        return _load, (self.game_type.short_name, self.rules, self.get_parameters(), self.position)

    def new_initial_state(self) -> "SpielState":
        """The mission at its first decision or die."""
        state = SpielState(self, Episode(self.start.copy(), self.arena.mode), self._draws_setup)
        state.skip_forced()
        return state

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> "Observer":
        """What a player knows now or, with perfect recall, has ever known."""
        if params:
            raise ArgumentError(f"an observer takes no parameters, not {params}", "bad_value")
        asked = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        return Observer(self.arena.shape, asked)


def _load(
    name: str, rules: Rules | None, params: dict[str, Any], position: Mission | None = None
) -> Any:
    """A game that was pickled. Whatever has its name here stays as it is."""
    if name not in pyspiel.registered_names():
        register(name, rules, position)
    return _class_of(name, rules, position)(params)


class Observer:
    """OpenSpiel's way to ask what a player knows."""

    def __init__(self, shape: tuple[int, ...], asked: Any) -> None:
        self._recalls, self._private = asked.perfect_recall, asked.private_info
        values = np.zeros(0 if self._recalls else shape, np.float32)
        self.tensor = values.reshape(-1)
        self.dict = {} if self._recalls else {"observation": values}

    def set_from(self, state: SpielState, player: int) -> None:
        """Writes the observation into `tensor`."""
        if not self._recalls:
            self.tensor[:] = state.episode.observation(self._viewer(state, player)).ravel()

    def string_from(self, state: SpielState, player: int) -> str:
        """The board, or with perfect recall the story so far."""
        viewer = self._viewer(state, player)
        return state.recall(viewer) if self._recalls else state.game.board(viewer)

    def _viewer(self, state: SpielState, player: int) -> str:
        if self._private == pyspiel.PrivateInfoType.SINGLE_PLAYER:
            return state.game.sides[player]
        return "spectator" if self._private == pyspiel.PrivateInfoType.NONE else "referee"
