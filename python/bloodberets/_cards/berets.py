"""A profile of Blood Berets as a card."""

from __future__ import annotations

from . import abilities
from .content import Card, Data, Entry, counted, facts, name_of, signed, supply

STATISTICS = ("melee", "shooting", "authority", "armour", "actions", "move", "wounds", "advances")


def _abilities(book: Data, listed: list[str]) -> list[Entry]:
    # The engine plays these itself, so the rules hold no text for them.
    veiled = signed(-book["options"]["camouflage_cover"])
    built_in = {
        "camouflage": f"While he is veiled, shots at him are at {veiled}.",
        "ruthless": "Shoots into a melee with no test of nerve.",
        "medic": "For an action and an Authority test, a friend next to him regains a wound.",
        "commander": "Moves prisoners, and brings reinforcements.",
    }
    return abilities.entries(book, listed, "action", built_in)


def _weapon(book: Data, id: str) -> Entry:
    weapon = book["weapons"][id]
    times = f" \N{MULTIPLICATION SIGN}{weapon['multiplier']}" if weapon["multiplier"] > 1 else ""
    bands = ", ".join(f"to\xa0{far}:\xa0{signed(modifier)}" for far, modifier in weapon["bands"])
    uses = facts(
        weapon["melee"] and f"Melee\xa0{signed(weapon['melee_modifier'])}",
        bands and f"Range {bands}",
        weapon["template"] and f"Template\xa0{weapon['template']}",
        weapon["indirect"] and "Indirect",
        weapon["destroys_doors"] and "Destroys\xa0doors",
    )
    numbers = facts(f"damage {weapon['damage']}{times}", supply(weapon))
    return Entry(name_of(book, "weapons", id), numbers, uses)


def _weapons(book: Data, ids: list[str]) -> list[Entry]:
    """Each weapon, followed by its own abilities."""
    entries = []
    for id in ids:
        weapon = _weapon(book, id)
        own = _abilities(book, book["weapons"][id]["abilities"])
        entries += [weapon, *(it._replace(name=f"{weapon.name}: {it.name}") for it in own)]
    return entries


def _issued(book: Data, profile: str) -> list[str]:
    """The weapons that any mission hands to a figure of this profile."""
    issued = []
    for mission in book["missions"].values():
        for unit, weapons in mission["equipment"].items():
            force = mission["berets" if unit.startswith("b") else "legion"]
            if force[int(unit[1:]) - 1] == profile:
                issued += weapons
    return [id for id in dict.fromkeys(issued) if id not in book["profiles"][profile]["equipment"]]


def _power(book: Data, id: str) -> Entry:
    power = book["powers"][id]
    times = f" \N{MULTIPLICATION SIGN}{power['multiplier']}" if power["multiplier"] > 1 else ""
    penalty = signed(-book["options"]["panic_penalty"])
    texts = {
        "hit": f"A hit of damage {power['damage']}{times}.",
        "panic": f"Melee and Shooting {penalty}, for one activation.",
        "blind": "Loses the reserve. No shooting, aiming or overwatch, for one activation.",
        "pain": f"The next activation loses {counted(power['actions'], 'action')}.",
        "imprison": f"A dead {name_of(book, 'profiles', power['raises'])} rises where a foe fell.",
    }
    text = "; ".join(abilities.effects(power["do"])) or texts[power["effect"]]
    numbers = facts(
        f"level {power['level']}", f"range {power['range']}", power["psychic"] and "psychic"
    )
    return Entry(name_of(book, "powers", id), numbers, text)


def card(book: Data, id: str) -> Card:
    """The card of one profile."""
    profile, missions = book["profiles"][id], book["missions"].values()
    sides = [side for side in ("berets", "legion") if any(id in it[side] for it in missions)]
    statistics = {key.capitalize(): str(profile[key]) for key in STATISTICS}
    if sides == ["berets"]:
        # Only the Legion moves as markers.
        del statistics["Advances"]
    sections = {
        "Weapons": _weapons(book, profile["equipment"]),
        "If the mission issues it": _weapons(book, _issued(book, id)),
        "Abilities": _abilities(book, profile["abilities"]),
    }
    if skill := profile["dark_symmetry"]:
        powers = [_power(book, it) for it in book["powers"]]
        given = abilities.statuses(*(it["do"] for it in book["powers"].values()))
        sections[f"Dark Symmetry {skill}"] = powers or [Entry("No powers")]
        sections["Statuses that it gives"] = _abilities(book, list(dict.fromkeys(given)))
    kind = facts(*(side.capitalize() for side in sides))
    cost = profile.get("cost", 0)
    return Card(name_of(book, "profiles", id), kind, cost, statistics, sections, track={})
