"""How one set of rules differs from another, in words."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from .._cards.abilities import filled
from .._core import Rules
from .names import MEANS, Names, field_words, kind_of

# The sections whose new entries are best told by their statistics.
WITH_STATISTICS = ("profiles", "weapons", "powers", "formulas", "terrains")
# The fields whose values are ids, and the most characters of a value.
NAMING = {"equipment", "weapon", "abilities", "formulas", "berets", "legion", "cards", "profile"}
LONGEST = 160


def _value(value: Any, names: Names | None) -> str:
    """A value in words. With `names`, its texts are ids."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if value in (None, "", [], {}):
        return "none"
    if isinstance(value, Mapping):
        return "(" + ", ".join(f"{key} {_value(it, names)}" for key, it in value.items()) + ")"
    if isinstance(value, list):
        between = "/" if isinstance(value[0], int | float) else ", "
        return between.join(_value(it, names) for it in value)
    if isinstance(value, str) and names:
        return names.entry(value, *MEANS, "profiles")
    return str(value)


def _shown(path: list[str], value: Any, names: Names) -> str:
    words = _value(value, names if NAMING.intersection(path) else None)
    return words if len(words) <= LONGEST else f"{words[:LONGEST]}…"


def _new(section: str, id: str, entry: Mapping[str, Any], names: Names) -> str:
    about = filled(entry["text"], entry["n"]) if section == "abilities" else entry.get("text", "")
    if section in WITH_STATISTICS:
        about = "; ".join(
            f"{field_words([field])} {_shown([field], value, names)}"
            for field, value in entry.items()
            if value and value != "auto" and field not in ("name", "colour")
        )
    heading = f"New {kind_of(section)}: {names.entry(id, section)}."
    return f"{heading} {about}".rstrip()


def changes_in_words(old: Rules, new: Rules) -> list[str]:
    """A sentence for each entry that came or went, and for each other value that changed."""
    before, after = old.to_dict(), new.to_dict()
    old_names, names = Names(old), Names(new)
    sentences = {}
    for key, (was, now) in new.diff(old).items():
        section, id, *path = key.split(".")
        if section != "options" and id not in before.get(section, ()):
            sentences[section, id] = _new(section, id, after[section][id], names)
        elif section != "options" and id not in after.get(section, ()):
            sentences[section, id] = (
                f"The {kind_of(section)} {old_names.entry(id, section)} is gone."
            )
        elif path == ["map"]:
            sentences[section, key] = f"{names.key(key)} is redrawn."
        else:
            values = _shown(path, was, old_names), _shown(path, now, names)
            sentences[section, key] = f"{names.key(key)} goes from {values[0]} to {values[1]}."
    return list(sentences.values())
