"""How often each action, weapon, power and ability was on offer, and was used."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from .in_play import in_play
from .match import Match
from .running import meter
from .table import Table

COLUMNS = ("side", "kind", "id", "offered", "used")
# The kind of each section's entries, in the order of the table.
KINDS = {"weapons": "weapon", "powers": "power", "formulas": "formula", "abilities": "ability"}
# The search for a first use starts with so many games, and doubles them.
FIRST_GAMES = 8


def usage(match: Match, games: int) -> Table:
    """Plays the games again to count."""
    with meter(None, games) as tell:
        rows = match.series().usage(0, games, tell)
    sides, kinds = match.rules.sides, ["action", *KINDS.values()]
    rows.sort(key=lambda it: (sides.index(it["side"]), kinds.index(it["kind"]), -it["used"]))
    formats = {"offered": ",.0f", "used": ",.0f"}
    return Table(COLUMNS, ([row[name] for name in COLUMNS] for row in rows), formats)


def _stretches(games: int) -> Iterator[tuple[int, int]]:
    start, stop = 0, FIRST_GAMES
    while start < games:
        yield start, min(stop, games)
        start, stop = stop, 2 * stop


def _leaves_a_trace(match: Match, section: str, id: str) -> bool:
    """Whether an entry does nothing unless it is chosen, or fires."""
    entry = match.rules[section].get(id)
    if entry is None:
        return True
    if section == "profiles":
        return False
    if section == "abilities":
        return bool(entry["on"]) and not entry["includes"]
    # A weapon's abilities may work while it is only carried.
    return not entry.get("abilities")


def idle_words(matches: Iterable[Match], games: int, keys: Iterable[str]) -> str | None:
    """A sentence, if none of the entries that these keys change was used in any of the games."""
    matches = list(matches)
    entries = {(section, id) for section, id, *_ in ((*key.split("."), "") for key in keys)}
    if not entries or any(section not in (*KINDS, "profiles") for section, _ in entries):
        return None
    for match in matches:
        silent = {entry for entry in entries if not _leaves_a_trace(match, *entry)}
        if silent and silent & in_play(match.rules.to_dict(), match):
            return None
    wanted = {(KINDS.get(section), id) for section, id in entries}
    offers, is_carried = 0, False
    for start, stop in _stretches(games):
        for match in matches:
            for row in match.series().usage(start, stop, int):
                if (row["kind"], row["id"]) in wanted:
                    if row["used"]:
                        return None
                    offers, is_carried = offers + row["offered"], True

    def name(section: str, id: str) -> str:
        found = (match.rules[section].get(id, {}).get("name") for match in matches)
        return next(filter(None, found), id)

    names = " or ".join(name(*entry) for entry in sorted(entries))
    if offers:
        why = f"though they could have at {offers:,} decisions"
    elif any(section == "profiles" for section, _ in entries) and not is_carried:
        why = "which the mission does not field"
    else:
        why = "having had no chance to" if is_carried else "which no figure has here"
    them = "it" if len(entries) == 1 else "them"
    return f"The agents never used {names}, {why}, so this study says nothing about {them}."
