"""SARA as an assistant at a real table, and her Action deck.

For SARA as a player of this engine's own games, see `Agent("sara")`.
"""

from typing import Literal, TypeAlias, TypedDict

from ._core import Assistant, deck

__all__ = ["Assistant", "Draw", "Instruction", "Order", "Orders", "Role", "deck"]

Role: TypeAlias = Literal["fighter", "shooter"]
Order: TypeAlias = Literal[
    "fight", "charge", "flee", "shoot", "move", "shoot_or_move", "aim", "guard", "power", "mission"
]


class Draw(TypedDict):
    """The two cards of an activation. The card's orders stand unless an action is forced."""

    unit: str
    role: Role
    card: str
    target: Literal["nearest", "leader", "least_armoured", "most_wounded", "shooter", "objective"]
    orders: list[Order]


class Orders(TypedDict):
    """What the active unit is to do, in the situation that it starts in."""

    forced: Literal["melee", "too_close", "no_enemy"] | None
    orders: list[Order]
    target: str | None
    text: str


class Instruction(TypedDict):
    """One thing to do on the table now."""

    order: Order
    target: str | None
    weapon: str | None
    text: str
