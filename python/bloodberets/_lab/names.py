"""What people call the things that programs know by ids and dotted keys."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

from .._core import Game, Rules
from .match import Match

# Where to look for the name of an id, by the column of a table that it stands in.
MEANS = ("weapons", "powers", "formulas", "abilities", "objects")
COLUMNS = {
    **dict.fromkeys(("side", "winner"), ("sides",)),
    **dict.fromkeys(("profile", "killer", "attacker", "defender"), ("profiles", "objects")),
    **dict.fromkeys(("weapon", "using"), MEANS),
    "reason": ("reasons",),
    "mission": ("missions",),
}
# What one entry of each section of the rules is called.
KINDS = {"abilities": "ability", "dice": "die"}


def kind_of(section: str) -> str:
    """The singular of a section, such as "weapon"."""
    return KINDS.get(section, section.removesuffix("s"))


def spoken(id: str) -> str:
    """An id that has no name, as words."""
    words = id.replace("_", " ")
    return words[:1].upper() + words[1:]


class Ids:
    """Calls everything by its id, as a result does at a prompt, where ids are what one types."""

    def side(self, side: str) -> str:
        """A side, within a sentence."""
        return side

    def mission(self, match: Match) -> str:
        """The mission of a match, within a sentence."""
        return match.title

    def key(self, key: str) -> str:
        """A dotted key of the rules."""
        return key


IDS = Ids()


class Names(Ids):
    """Calls everything by its name in some rules, as charts and pages do."""

    def __init__(self, rules: Rules | None, mission: Any = None) -> None:
        self._groups: dict[str, dict[str, str]] = {}
        if rules is not None:
            for group, names in Game(mission or rules.missions[0], rules=rules).names().items():
                self._groups[group] = dict(zip(names, distinct(names), strict=True))

    @classmethod
    def of(cls, match: Match) -> Names:
        """Those of a match, whose goals may name more ways to end."""
        return cls(match.rules, match.mission)

    def entry(self, id: str, *groups: str) -> str:
        """The name of an id in the first of these groups that has it."""
        found = (self._groups.get(group, {}).get(id) for group in groups)
        return next(filter(None, found), spoken(id))

    def side(self, side: str) -> str:
        """Such as "the Berets"."""
        return self.entry(side, "sides").replace("The ", "the ", 1)

    def mission(self, match: Match) -> str:
        """Such as "Descent into hell"."""
        is_named = isinstance(match.mission, str)
        return self.entry(match.title, "missions") if is_named else match.title

    def key(self, key: str) -> str:
        """Such as "Trooper: Shooting"."""
        section, *path = key.split(".")
        if section == "options" or not path:
            return field_words(path or [section])
        owner = self.entry(path[0], section)
        return f"{owner}: {field_words(path[1:])}" if path[1:] else owner

    def keys(self, keys: Iterable[str]) -> list[str]:
        """Those of several keys, no two alike."""
        return distinct({key: self.key(key) for key in keys})

    def heading(self, column: str) -> str:
        """The heading of a table's column."""
        return self.key(column) if "." in column else spoken("name" if column == "id" else column)

    def cell(self, column: str, row: Mapping[str, Any]) -> Any:
        """A value of a table's row, with a name in place of an id."""
        value = row[column]
        if isinstance(value, bool):
            return "yes" if value else "no"
        if not isinstance(value, str):
            return value
        if column == "key":
            return self.key(value)
        if column == "id":
            return self.entry(value, *(it for it in MEANS if kind_of(it) == row.get("kind")))
        return self.entry(value, *COLUMNS[column]) if column in COLUMNS else value


def field_words(path: Iterable[str]) -> str:
    """The fields under an entry, in words. People count the items of a list from 1."""
    return spoken(" ".join(str(int(it) + 1) if it.isdecimal() else it for it in path))


def distinct(names: Mapping[str, str]) -> list[str]:
    """The names, with the id after any that is shared: a chart would draw those as one."""
    counts = Counter(names.values())
    return [name if counts[name] == 1 else f"{name} ({id})" for id, name in names.items()]
