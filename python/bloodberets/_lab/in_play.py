"""Which numbers of the rules bear on a mission."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from fnmatch import fnmatchcase
from itertools import product
from typing import Any

from .._errors import ArgumentError
from .match import Match

# The sections whose numbers are statistics, and those of them that a mission brings by naming.
STATISTICS = ("profiles", "weapons", "powers", "formulas", "abilities", "terrains")
NAMED = ("bands", "profiles", "weapons", "formulas")


def _leaves(data: Any, key: str = "") -> Iterator[tuple[str, Any]]:
    if isinstance(data, dict):
        for name, value in data.items():
            yield from _leaves(value, f"{key}.{name}" if key else name)
    elif isinstance(data, list) and data and isinstance(data[0], dict):
        yield from _leaves({str(n): item for n, item in enumerate(data)}, key)
    else:
        yield key, data


def in_play(book: Mapping[str, Any], match: Match) -> set[tuple[str, str]]:
    """The entries that a mission names, those that they name, and so on; and every power."""
    view = match.start()
    found = {("powers", power) for power in book.get("powers", ())}
    found |= {("terrains", it["id"]) for it in view.get("legend", ()) if _is_custom(it, book)}
    if isinstance(match.mission, str):
        own = [book["missions"][match.mission]]
    else:
        own = [*view["figures"], {"abilities": [it["id"] for it in view["abilities"]]}]
    waiting = [*own, *(book[section][id] for section, id in found)]
    while waiting:
        for key, value in _leaves(waiting.pop()):
            for section, name in _named(key, value):
                if name in book.get(section, ()) and (section, name) not in found:
                    found.add((section, name))
                    waiting.append(book[section][name])
    return found


def _is_custom(terrain: Mapping[str, Any], book: Mapping[str, Any]) -> bool:
    return bool(book["terrains"].get(terrain["id"], {}).get("sign") == terrain["sign"])


def _named(key: str, value: Any) -> Iterable[tuple[str, str]]:
    """The sections and ids of all that a field could name."""
    texts = [it for it in (value if isinstance(value, list) else [value]) if isinstance(it, str)]
    if key in ("abilities", "includes"):
        return [("abilities", text.partition("(")[0].strip()) for text in texts]
    if key in ("do", "otherwise"):
        return product(["abilities"], re.findall(r"\w+", " ".join(texts)))
    return product(NAMED, texts)


def _counts(key: str, value: float, book: Mapping[str, Any]) -> bool:
    """Whether a number is a statistic, and not a default that stands for "none of that"."""
    section, id, field = [*key.split("."), ""][:3]
    if section == "abilities" and field == "cost":
        return bool(book[section][id]["on"] == "use")
    if (section, field) == ("profiles", "cost") and "bands" not in book:
        return False
    return bool(value) and (field, value) != ("shots", 1) and not book[section][id].get("solid")


def numbers_of(match: Match, keys: str | Iterable[str] | None) -> dict[str, float]:
    """The numbers that `keys` match or, with none, the statistics of all that is in the mission."""
    book = match.rules.to_dict()
    numbers = {key: value for key, value in _leaves(book) if type(value) in (int, float)}
    if keys is None:
        entries = {entry for entry in in_play(book, match) if entry[0] in STATISTICS}
        theirs = (key for key in numbers if tuple(key.split(".")[:2]) in entries)
        return {key: numbers[key] for key in theirs if _counts(key, numbers[key], book)}
    chosen: dict[str, float] = {}
    for pattern in [keys] if isinstance(keys, str) else keys:
        matching = {k: v for k, v in numbers.items() if k == pattern or fnmatchcase(k, pattern)}
        if not matching:
            if "*" not in pattern:
                match.rules[pattern]  # An unknown key gets the nearest name.
            raise ArgumentError(f"no number of the rules matches {pattern}", "unknown_key")
        chosen |= matching
    return chosen
