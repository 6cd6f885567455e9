"""Abilities in words: their numbers, and their text or, for want of one, their fields."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping

from .content import Data, Entry, counted, facts, name_of, signed

# The word n, but not the French n'est.
_N = re.compile(r"(?<![\w'\u2019])n(?![\w'\u2019])")
_LISTED = re.compile(r"\s*(.*?)\s*(?:\(\s*([^()]*?)\s*\))?\s*", re.S)
_GIVEN = re.compile(r"\bgive\(.*,\s*(\w+\s*(?:\([^()]*\))?)\s*\)")
_WHOLE = re.compile(r"(-?)\s*(-?\d+)")
_ONE = re.compile(r"(?<![\d.,])(1 (?:more )?(?:action|cell|inch|time|turn|wound))e?s\b")
_TIMES = {1: "once", 2: "twice"}
_WHOSE = {
    "self": "",
    "attacker": "attacker's ",
    "target": "target's ",
    "friends": "friends' ",
    "enemies": "enemies' ",
}
# For an ability with no text, the words that go before each field that the designer has set.
_LEADS = {
    "when": "When",
    "test": "Test:",
    "tests": "On",
    "tester": "Rolled by",
    "do": "Does:",
    "otherwise": "Otherwise:",
    "while": "Lasts while",
    "ignores": "Ignores",
}


def effects(field: object) -> list[str]:
    """The items of a field that may be a list, or one text with semicolons or lines."""
    items = field if isinstance(field, list) else re.split(r"[;\n]", str(field))
    return [item.strip() for item in items if item.strip()]


def filled(field: object, n: int) -> str:
    """With the number for n, and "1 wound" for "1 wounds"."""
    return _ONE.sub(r"\1", _N.sub(str(n), str(field)))


def _change(ability: Data, n: int) -> str:
    """What a modifier does, such as "friends' Melee +1"."""
    words = [_WHOSE[ability["affects"]] + ability["modifies"].replace("_", " ").title()]
    for field, lead in (("set", "="), ("add", "+"), ("at_least", "≥"), ("at_most", "≤")):
        value = filled(ability[field], n)
        if field == "add" and (whole := _WHOLE.fullmatch(value)):
            words.append(signed(-int(whole[2]) if whole[1] else int(whole[2])))
        elif value.isdigit():
            words.append(f"{lead} {value}")
        elif value:
            words.append(f"{lead} ({value})")
    return " ".join(words)


def _facts(ability: Data, n: int, action: str) -> str:
    change = _change(ability, n) if ability["modifies"] else ""
    # A text says it better than an expression does, unless it leaves the number out.
    is_told = ability["text"] and (_N.search(ability["text"]) or not _N.search(str(ability["add"])))
    uses = ability["uses"]
    return facts(
        change if "(" not in change or not is_told else "",
        ability["within"] != "" and f"within {filled(ability['within'], n)}",
        ability["on"] == "use" and counted(ability["cost"], action),
        ability["range"] != "" and f"range {filled(ability['range'], n)}",
        uses and f"{_TIMES.get(uses, f'{uses} times')} a {ability['per']}",
        ability["turns"] and f"lasts {counted(ability['turns'], 'turn')}",
    )


def _spelt_out(ability: Data) -> str:
    """An ability's fields as sentences."""
    sentences = []
    if ability["on"] == "use":
        sentences.append(f"Target: {ability['targets']}.")
    elif ability["on"]:
        may = ", if it chooses" if ability["optional"] else ""
        sentences.append(f"On {ability['on'].replace('_', ' ')}{may}.")
    for field, lead in _LEADS.items():
        if items := effects(ability[field]):
            sentences.append(f"{lead} {'; '.join(items)}.")
    return " ".join(sentences)


def statuses(*fields: object) -> list[str]:
    """The abilities that some effects give, as a list would name them."""
    return [it for field in fields for effect in effects(field) for it in _GIVEN.findall(effect)]


def entries(
    book: Data, listed: Iterable[str], action: str, built_in: Mapping[str, str]
) -> list[Entry]:
    """The abilities of a list, each followed by those that it includes and the statuses it gives.

    `action` is what a use is paid in, and `built_in` has the texts of those that have no entry.
    """
    seen: set[tuple[str, int]] = set()

    def unfold(item: str, mark: str) -> Iterator[Entry]:
        found = _LISTED.fullmatch(item)
        id, number = found.groups() if found else (item, None)
        name, ability = name_of(book, "abilities", id) + mark, book["abilities"].get(id)
        if ability is None:
            yield Entry(name, text=built_in.get(id, ""))
            return
        n = int(number) if number else ability["n"]
        # Two statuses may give each other.
        if (id, n) in seen and mark:
            return
        seen.add((id, n))
        text = filled(ability["text"] or _spelt_out(ability), n)
        yield Entry(name, _facts(ability, n, action), text)
        for part in ability["includes"]:
            yield from unfold(_handed(part, n), mark or " (included)")
        for status in statuses(ability["do"], ability["otherwise"]):
            yield from unfold(_handed(status, n), " (status)")

    return [entry for item in listed for entry in unfold(item, "")]


def _handed(item: str, n: int) -> str:
    """Turns `tough(n)` into `tough(2)`."""
    return re.sub(r"\(\s*n\s*\)", f"({n})", item)
