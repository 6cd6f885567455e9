"""Finding out whether a study that shows no effect was of something that nobody used."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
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


def _changed(old: Rules, new: Rules, entry: str | None) -> Iterator[str]:
    """The keys that differ. To give or take a weapon or an ability is to change that thing."""
    for key, (was, now) in new.diff(old).items():
        field = key.split(".")[2:3]
        if WORDING.intersection(field) or entry not in (None, entry_of(key)):
            continue
        if not HANDING.intersection(field):
            yield key
            continue
        for item in _items(was) ^ _items(now):
            keys = (f"{section}.{item.partition('(')[0].strip()}" for section in HANDED)
            yield from [it for it in keys if it in old or it in new] or [key]


def unused_words(matches: Sequence[Match], games: int, entry: str | None = None) -> str | None:
    """A sentence, if all that differs between the matches' rules, or in one entry, went unused.

    It plays games again until it finds a use.
    """
    first, *others = dict.fromkeys(match.rules for match in matches)
    keys = {key for rules in others for key in _changed(first, rules, entry)}
    return idle_words(matches, games, sorted(keys)) if keys else None
