"""A profile of Alkemy as a card."""

from __future__ import annotations

from . import abilities
from .content import Card, Data, Entry, counted, facts, name_of, supply

STATISTICS = {
    "Mind": "mind",
    "Reflexes": "reflexes",
    "Combat": "combat",
    "Defence": "defence",
    "AP": "action_points",
    "Walk": "walk",
    "Charge": "charge",
    "Run": "run",
}
COLUMNS = ("sword sword", "sword axe", "sword mace", "axe axe", "axe mace", "mace mace")


def _abilities(book: Data, listed: list[str]) -> list[Entry]:
    return abilities.entries(book, listed, "action point", {})


def _weapon(book: Data, id: str) -> list[Entry]:
    """A weapon, followed by its own abilities."""
    weapon, name = book["weapons"][id], name_of(book, "weapons", id)
    numbers = facts(
        f"Shooting {weapon['value']}",
        f"range\xa0{weapon['range']:g}″",
        f"point blank\xa0{weapon['point_blank']:g}″",
        supply(weapon),
    )
    own = (it._replace(name=f"{name}: {it.name}") for it in _abilities(book, weapon["abilities"]))
    return [Entry(name, numbers, row=weapon["damage"]), *own]


def _formula(book: Data, id: str) -> Entry:
    formula = book["formulas"][id]
    texts = {
        "knock_down": "Knocks an enemy down.",
        "wound": f"Deals {counted(formula['wounds'], 'wound')} to an enemy.",
        "heal": f"Takes {counted(formula['wounds'], 'wound')} off itself or a friend.",
    }
    whom = "a friend" if formula["friendly"] else "an enemy"
    own = "; ".join(abilities.effects(formula["do"]))
    numbers = facts(
        f"concentration\xa0{formula['concentration']}",
        f"{formula['components']}\xa0{formula['element']}",
        f"range\xa0{formula['range']:g}″",
    )
    text = f"On {whom}: {own}." if own else texts[formula["effect"]]
    return Entry(name_of(book, "formulas", id), numbers, text)


def card(book: Data, id: str) -> Card:
    """The card of one profile."""
    profile = book["profiles"][id]
    rank = "Master" if profile["master"] else "Alchemist"
    bands = (
        name_of(book, "bands", it) for it, band in book["bands"].items() if id in band["cards"]
    )
    kind = facts(
        next(bands, ""),
        profile["hero"] and "Hero",
        profile["formulas"] and f"{rank} of {profile['element']}",
        profile["models"] > 1 and f"{profile['models']}\xa0models",
        f"Size\xa0{profile['size']}",
    )
    weapon = _weapon(book, profile["weapon"]) if profile["weapon"] else []
    given = abilities.statuses(*(book["formulas"][it]["do"] for it in profile["formulas"]))
    sections = {
        "Damage": [Entry("Melee", row=profile["damage"]), *weapon],
        "Formulas": [_formula(book, it) for it in profile["formulas"]],
        "Statuses that it gives": _abilities(book, list(dict.fromkeys(given))),
        "Abilities": _abilities(book, profile["abilities"]),
    }
    statistics = {label: f"{profile[key]:g}" for label, key in STATISTICS.items()}
    track = {colour: profile[colour] for colour in ("white", "yellow", "red")}
    name = name_of(book, "profiles", id)
    return Card(name, kind, profile.get("cost", 0), statistics, sections, track, COLUMNS)
