"""The missions as an OpenSpiel game, with every die a chance node."""

import json
from collections.abc import Callable
from typing import Any

import numpy as np
import pyspiel  # type: ignore[import-not-found]

from .._arguments import Mission, kept
from .._core import Game, Rules
from .._errors import ArgumentError
from ..types import Action
from . import _arena

# OpenSpiel wants a bound. The built-in missions end within a small part of it.
_MAX_LENGTH = 1_000_000
_MAX_FACES = 255

_REGISTERED: dict[str, type["SpielGame"]] = {}


def register(name: str, rules: Rules | None, position: Mission | None) -> None:
    """Registers a game of that name. Doing so again replaces it."""
    if name not in _REGISTERED and name in pyspiel.registered_names():
        raise ArgumentError(f"OpenSpiel has a game of its own called {name}", "bad_value")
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
            "seed": 0,
        },
    )
    position = None if position is None else kept(position)
    fields = {"game_type": game_type, "rules": rules, "position": position}
    # Holding the class here keeps OpenSpiel from freeing it after Python has shut down.
    _REGISTERED[name] = type("SpielGame", (SpielGame,), fields)
    pyspiel.register_game(game_type, _REGISTERED[name])


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    """A mission. `seed` draws the set-up under `quick_setup`, and nothing else."""

    game_type: Any
    rules: Rules | None
    position: Mission | None

    def __init__(self, params: dict[str, Any] | None = None) -> None:
        params = self.game_type.parameter_specification | (params or {})
        position = self.position if params["mission"] == "position" else None
        self.start = Game(
            params["mission"] if position is None else position,
            params["seed"],
            rules=self.rules,
            dice="supplied",
            quick_setup=params["quick_setup"],
        )
        info = pyspiel.GameInfo(
            num_distinct_actions=self.start.id_count,
            max_chance_outcomes=_MAX_FACES,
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
        return SpielState(self, self.start.copy())

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> "Observer":
        """What a player knows now or, with perfect recall, has ever known."""
        if params:
            raise ArgumentError(f"an observer takes no parameters, not {params}", "bad_value")
        asked = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        return Observer(len(self.start.observe("spectator")), asked)


def _load(
    name: str, rules: Rules | None, params: dict[str, Any], position: Mission | None = None
) -> Any:
    register(name, rules, position)
    return pyspiel.load_game(name, params)


class SpielState(pyspiel.State):  # type: ignore[misc]
    """A game in progress. A chance outcome is a die's face less one."""

    def __init__(self, spiel_game: SpielGame, game: Game) -> None:
        super().__init__(spiel_game)
        self.game = game
        self._ids = dict.fromkeys(game.sides, "")
        # The legal actions by id, once asked for: OpenSpiel names them one at a time.
        self._actions: dict[int, Action] = {}
        # For each viewer: the events read so far, as text, and how many of `game`'s that is.
        self._told: dict[str, tuple[str, int]] = {}

    def current_player(self) -> int:
        """A side's index, chance, or the end."""
        side = self.game.to_act
        if side in ("dice", None):
            return int(pyspiel.PlayerId.CHANCE if side else pyspiel.PlayerId.TERMINAL)
        return self.game.sides.index(side)

    def is_terminal(self) -> bool:
        """Whether the game is over."""
        return self.game.to_act is None

    def returns(self) -> list[float]:
        """Each side's reward."""
        return [_arena.reward(self.game, side) for side in self.game.sides]

    def chance_outcomes(self) -> list[tuple[int, float]]:
        """The faces of the die that is due."""
        sides = len(self.game.legal_ids())
        return [(face, 1 / sides) for face in range(sides)]

    def recall(self, viewer: str) -> str:
        """All that a viewer has seen happen, and the ids that it has chosen."""
        story, read = self._told.get(viewer, ("", 0))
        events = self.game.events(viewer, read)
        story += "".join(event["text"] + "\n" for event in events)
        self._told[viewer] = story, read + len(events)
        return f"{viewer}\n{story}ids:{self._ids.get(viewer, '')}"

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "SpielState":
        """A state that this player cannot tell from this one, with the secrets drawn afresh."""
        side = self.game.sides[player]
        self.recall(side)
        twin = SpielState(self.get_game(), self.game.sample(side, int(sampler() * 2**53)))
        twin._ids[side] = self._ids[side]
        twin._told[side] = self._told[side][0], len(twin.game.events(side))
        return twin

    def _legal_actions(self, _player: int) -> list[int]:
        return sorted(self.game.legal_ids())

    def _apply_action(self, action: int) -> None:
        side = self.game.to_act
        self.game.apply_id(action + self.game.id_count if side == "dice" else action)
        self._actions = {}
        if side in self._ids:
            self._ids[side] += f" {action}"

    def _action_to_string(self, player: int, action: int) -> str:
        if player == pyspiel.PlayerId.CHANCE:
            return json.dumps({"type": "roll", "face": action + 1})
        if not self._actions:
            self._actions = dict(zip(self.game.legal_ids(), self.game.legal_actions(), strict=True))
        if player != self.current_player() or action not in self._actions:
            return f"id {action}"
        return json.dumps(self._actions[action])

    def __str__(self) -> str:
        return self.game.board("referee")


class Observer:
    """OpenSpiel's way to ask what a player knows."""

    def __init__(self, length: int, asked: Any) -> None:
        self._recalls, self._private = asked.perfect_recall, asked.private_info
        self.tensor = np.zeros(0 if self._recalls else length, np.float32)
        self.dict = {} if self._recalls else {"observation": self.tensor}

    def set_from(self, state: SpielState, player: int) -> None:
        """Writes the observation into `tensor`."""
        if not self._recalls:
            self.tensor[:] = _arena.observation(state.game, self._viewer(state, player))

    def string_from(self, state: SpielState, player: int) -> str:
        """The board, or with perfect recall the story so far."""
        viewer = self._viewer(state, player)
        return state.recall(viewer) if self._recalls else state.game.board(viewer)

    def _viewer(self, state: SpielState, player: int) -> str:
        if self._private == pyspiel.PrivateInfoType.SINGLE_PLAYER:
            return state.game.sides[player]
        return "spectator" if self._private == pyspiel.PrivateInfoType.NONE else "referee"
