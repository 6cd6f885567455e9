"""Who plays what, and what their games add up to."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from .._arguments import Mission, kept, side_of, whole
from .._core import Agent, Game, Rules, Series

if TYPE_CHECKING:
    from ..rl import Policy
    from ..types import Action, View

Player: TypeAlias = "str | Agent | Policy | Callable[[View, list[Action]], Mapping[str, Any]]"
Players: TypeAlias = "Player | Mapping[str, Player]"

SEARCHING = ("search", "hard", "expert")


def _name(player: Player) -> str:
    if isinstance(player, Agent):
        return str(player)
    return player if isinstance(player, str) else getattr(player, "__name__", type(player).__name__)


@dataclass(frozen=True)
class Match:
    """All that decides how game number `n` goes."""

    mission: Mission
    rules: Rules
    seed: int
    players: tuple[Player, ...]

    @classmethod
    def of(cls, mission: Mission, rules: Rules | None, seed: int, agents: Players) -> Match:
        """Checks what a user gave. A side that `agents` leaves out is played by `scripted`."""
        rules = Game(mission, rules=rules).rules
        if isinstance(agents, Mapping):
            by_side = {side_of(rules, side): player for side, player in agents.items()}
            players = tuple(by_side.get(side, "scripted") for side in rules.sides)
        else:
            players = (agents, agents)
        match = cls(kept(mission), rules, whole(seed, "seed", 0, 2**64 - 1), players)
        match.series()
        return match

    @property
    def title(self) -> str:
        """What to call it in a sentence."""
        return self.mission if isinstance(self.mission, str) else "a position"

    @property
    def arguments(self) -> dict[str, Any]:
        """Its parts, by the names under which a user gave them."""
        return {
            "mission": self.mission,
            "rules": self.rules,
            "seed": self.seed,
            "agents": self.players,
        }

    @property
    def agents(self) -> dict[str, str]:
        """The name of each side's player."""
        return dict(zip(self.rules.sides, map(_name, self.players), strict=True))

    @property
    def is_slow(self) -> bool:
        """Whether a player searches, or is written in Python: its games take far longer."""
        names = (it.name if isinstance(it, Agent) else it for it in self.players)
        return any(callable(it) or it in SEARCHING for it in names)

    def start(self) -> Any:
        """The referee's view of how its games begin."""
        return Game(self.mission, rules=self.rules).view("referee")

    def series(self) -> Series:
        """What plays its games."""
        return Series(self.rules, self.mission, self.seed, self.players)


class Piece(NamedTuple):
    """Some games in a row that have been played: the engine's counts, and each one's winner."""

    games: range
    counts: dict[str, Any]
    winners: bytes


@dataclass
class Tally:
    """Counts over some games. Only `rows` and `winners` grow with their number."""

    games: int = 0
    decisions: int = 0
    wins: Counter[str] = field(default_factory=Counter)
    reasons: Counter[str] = field(default_factory=Counter)
    turns: Counter[int] = field(default_factory=Counter)
    # By side, profile, killer and weapon; and by side, x and y.
    deaths: Counter[tuple[str, str, str | None, str]] = field(default_factory=Counter)
    graves: Counter[tuple[str, int, int]] = field(default_factory=Counter)
    rows: list[tuple[Any, ...]] = field(default_factory=list)
    winners: bytearray = field(default_factory=bytearray, compare=False)

    def add(self, piece: Piece) -> None:
        """Takes in some games. They may come in any order."""
        start, counts, winners = piece.games.start, piece.counts, piece.winners
        self.games += counts["games"]
        self.decisions += counts["decisions"]
        self.wins.update(counts["wins"])
        self.reasons.update(counts["reasons"])
        self.turns.update({turn: games for turn, games in enumerate(counts["turns"]) if games})
        for it in counts["deaths"]:
            self.deaths[it["side"], it["profile"], it["killer"], it["weapon"]] += it["count"]
        for it in counts["graves"]:
            self.graves[it["side"], it["at"][0], it["at"][1]] += it["count"]
        self.rows += (tuple(row.values()) for row in counts["rows"])
        if winners:
            self.winners += bytes(max(start - len(self.winners), 0))
            self.winners[start : start + len(winners)] = winners
