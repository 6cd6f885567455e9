"""What a card says, whatever the game and wherever it is put."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

# The rules as a dictionary, or one entry of them.
Data = Mapping[str, Any]


class Entry(NamedTuple):
    """A weapon, a power or an ability. `facts` are its numbers, and `row` its wounds by column."""

    name: str
    facts: str = ""
    text: str = ""
    row: Sequence[int] = ()


class Card(NamedTuple):
    """One profile. `track` has the boxes of its life by colour, and `columns` head each row."""

    name: str
    kind: str
    cost: int
    statistics: Mapping[str, str]
    sections: Mapping[str, Sequence[Entry]]
    track: Mapping[str, int]
    columns: Sequence[str] = ()


def name_of(book: Data, section: str, id: str) -> str:
    """What the rules call an entry."""
    name: str = book[section].get(id, {}).get("name", "")
    return name or id.replace("_", " ").capitalize()


def facts(*parts: object) -> str:
    """Those that are not empty, false or 0, as one line."""
    return " · ".join(str(part) for part in parts if part)


def counted(number: int, noun: str) -> str:
    """Such as "1 action" or "2 actions"."""
    return f"{number} {noun}{'' if number == 1 else 's'}"


def signed(number: int) -> str:
    """A modifier, with a real minus sign."""
    return f"{number:+}".replace("-", "\N{MINUS SIGN}")


def supply(weapon: Data) -> str:
    """A weapon's shots and ammunition, where they are out of the ordinary."""
    shots, ammo = weapon["shots"], weapon["ammo"]
    return facts(shots > 1 and f"{shots} shots", ammo and f"ammo {ammo}")
