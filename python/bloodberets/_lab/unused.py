"""Finding out whether a study that shows no effect was of something that nobody used."""

from __future__ import annotations

from collections.abc import Sequence
from fnmatch import fnmatchcase
from typing import Any

from .._core import Rules
from .match import Match
from .usage import idle_words

# The fields that hand things to a figure, and the sections that those come from.
HANDING = {"equipment", "weapon", "abilities", "formulas"}
HANDED = ("weapons", "powers", "formulas", "abilities")
# The fields that only people read.
WORDING = {"name", "text"}


def entry_of(key: str) -> str:
    """The first two parts of a key, such as "weapons.knife"."""
    return ".".join(key.split(".")[:2])


def _items(value: Any) -> set[str]:
    return set(map(str, value if isinstance(value, list) else filter(None, [value])))


def _causes(old: Rules, new: Rules, entry: str | None) -> set[str]:
    """The keys that differ. To give or take a weapon or an ability is to change that thing."""
    direct: set[str] = set()
    added: set[str] = set()
    for key, (was, now) in new.diff(old).items():
        field = key.split(".")[2:3]
        if WORDING.intersection(field) or entry not in (None, entry_of(key)):
            continue
        if _must_be_named(key) and not (entry_of(key) in old and entry_of(key) in new):
            added.add(key)
        elif HANDING.intersection(field):
            for item in _items(was) ^ _items(now):
                keys = (f"{section}.{item.partition('(')[0].strip()}" for section in HANDED)
                direct.update([it for it in keys if it in old or it in new] or [key])
        else:
            direct.add(key)
    # A new entry, such as a status, is felt only through the change that names it.
    return direct or added


def _must_be_named(key: str) -> bool:
    """Whether a key's entry is out of a game until another entry names it."""
    return key.startswith(("profiles.", "weapons.", "formulas.", "abilities."))


def unused_words(matches: Sequence[Match], games: int, entry: str | None = None) -> str | None:
    """A sentence, if all that differs between the matches' rules, or in one entry, went unused.

    It plays games again until it finds a use.
    """
    first, *others = dict.fromkeys(match.rules for match in matches)
    keys = {key for rules in others for key in _causes(first, rules, entry)}
    if keys and first.system != "alkemy" and all(fnmatchcase(it, "profiles.*.cost") for it in keys):
        return "A profile's cost plays no part in a game, so this study says nothing about it."
    return idle_words(matches, games, sorted(keys)) if keys else None
