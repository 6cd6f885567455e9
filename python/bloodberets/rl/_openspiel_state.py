"""A game in progress, as OpenSpiel sees it."""

import json
from collections.abc import Callable
from typing import Any

import pyspiel  # type: ignore[import-not-found]

from .._core import Game
from .._errors import IllegalAction
from ._arena import Episode

# The most outcomes of a chance node.
OUTCOMES = 255
# The chance nodes that draw the seed of a quick set-up, a digit each.
_DIGITS = 4

CHANCE = int(pyspiel.PlayerId.CHANCE)
TERMINAL = int(pyspiel.PlayerId.TERMINAL)


class SpielState(pyspiel.State):  # type: ignore[misc]
    """A game in progress. A chance outcome is a die's face less one."""

    def __init__(self, spiel_game: Any, episode: Episode, draws_setup: bool) -> None:
        super().__init__(spiel_game)
        self.episode = episode
        self._draws_setup = draws_setup
        self._digits_due = _DIGITS if draws_setup else 0
        self._seed = 0
        # While a history is being copied in, the player of its next action.
        self._copying: int | None = None
        self._ids = dict.fromkeys(episode.game.sides, "")
        # For each viewer: the events read so far, as text, and how many of `game`'s that is.
        self._told: dict[str, tuple[str, int]] = {}

    @property
    def game(self) -> Game:
        """The engine's own game. It is the referee's."""
        return self.episode.game

    def current_player(self) -> int:
        """A side's index, chance, or the end."""
        if self._copying is not None:
            return self._copying
        side = "dice" if self._digits_due else self.game.to_act
        if side in ("dice", None):
            return CHANCE if side else TERMINAL
        return self.game.sides.index(side)

    def is_terminal(self) -> bool:
        """Whether the game is over."""
        return self.current_player() == TERMINAL

    def returns(self) -> list[float]:
        """Each side's reward."""
        return [self.episode.reward(side) for side in self.game.sides]

    def chance_outcomes(self) -> list[tuple[int, float]]:
        """The faces of the die that is due, or the digits of the set-up's seed."""
        sides = OUTCOMES if self._digits_due else len(self.game.legal_ids())
        return [(face, 1 / sides) for face in range(sides)]

    def recall(self, viewer: str) -> str:
        """All that a viewer has seen happen, and the ids that it has chosen."""
        story, read = self._told.get(viewer, ("", 0))
        events = self.game.events(viewer, read)
        story += "".join(event["text"] + "\n" for event in events)
        self._told[viewer] = story, read + len(events)
        return f"{viewer}\n{story}ids:{self._ids.get(viewer, '')}"

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> Any:
        """A state that this player cannot tell from this one, with the secrets drawn afresh."""
        side = self.game.sides[player]
        sample = self.game.sample(side, int(sampler() * 2**53))
        if self._digits_due:
            return self._with_other_digits(sampler)
        if sample.checksum == self.game.checksum:
            return self.clone()
        history = [(it.player, it.action) for it in self.full_history()]
        if sample.rules.system == "alkemy":
            return self._with_other_card(sample, history)
        # No series of secret decisions is known to lead to the sample, and the true ones must not
        # be given away. Nor must their number.
        since_setup = history[_DIGITS:] if self._draws_setup else history
        twin = self._twin(sample, [it for it in since_setup if it[0] in (player, CHANCE)])
        twin._draws_setup = False
        twin._ids = {**dict.fromkeys(self._ids, ""), side: self._ids[side]}
        self.recall(side)
        twin._told[side] = self._told[side][0], len(sample.events(side))
        return twin

    def _with_other_digits(self, sampler: Callable[[], float]) -> Any:
        twin = self.get_game().new_initial_state()
        for _ in self.history():
            twin.apply_action(min(int(sampler() * OUTCOMES), OUTCOMES - 1))
        return twin

    def _with_other_card(self, sample: Game, history: list[tuple[int, int]]) -> Any:
        """Alkemy's one secret is the last decision: a card, face down."""
        before = self.game.rewind(len(self.game.history()) - 1)
        twin = self._twin(before, history[:-1])
        attacker = before.sides[history[-1][0]]
        twin._ids[attacker] = self._ids[attacker].rpartition(" ")[0]
        children = map(twin.child, twin.legal_actions())
        return next(child for child in children if child.game.checksum == sample.checksum)

    def _twin(self, game: Game, history: list[tuple[int, int]]) -> "SpielState":
        twin = SpielState(self.get_game(), self.episode.of(game), draws_setup=False)
        twin._draws_setup = self._draws_setup
        twin._ids = dict(self._ids)
        # OpenSpiel adds to a history only as actions are applied.
        for twin._copying, action in history:
            twin.apply_action(action)
        twin._copying = None
        return twin

    def _legal_actions(self, _player: int) -> list[int]:
        return sorted(self.episode.legal_ids())

    def _apply_action(self, action: int) -> None:
        if self._copying is not None:
            return
        side = self.game.to_act
        if self._digits_due:
            self._take_digit(action)
        elif side == "dice":
            self.game.apply_id(action + self.game.id_count)
        else:
            self.episode.take(action)
            self._ids[str(side)] += f" {action}"
        self.skip_forced()

    def _take_digit(self, digit: int) -> None:
        if not 0 <= digit < OUTCOMES:
            raise IllegalAction(f"{digit} is not a legal id now", "unknown_id")
        self._seed = self._seed * OUTCOMES + digit
        self._digits_due -= 1
        if not self._digits_due:
            mission, rules = str(self.game.mission), self.game.rules
            game = Game(mission, self._seed, rules=rules, dice="supplied", quick_setup=True)
            self.episode = self.episode.of(game)
            self._told = {}

    def skip_forced(self) -> None:
        """With whole moves, makes each decision that has only one choice."""
        while not self._digits_due and self.episode.take_forced():
            pass

    def _action_to_string(self, player: int, action: int) -> str:
        if player == CHANCE:
            roll = json.dumps({"type": "roll", "face": action + 1})
            return f"set-up digit {action}" if self._digits_due else roll
        try:
            is_own = player == self.current_player()
            return json.dumps(self.episode.action(action)) if is_own else f"id {action}"
        except IllegalAction:
            return f"id {action}"

    def __str__(self) -> str:
        return self.game.board("referee")
