"""What stat cards say. How they print is tested in a browser, with the hosts."""

from pathlib import Path
from xml.etree import ElementTree

import pytest

import bloodberets as bb

EXPANSIONS = Path(__file__).parents[1] / "expansions"


def said(cards):
    """The words of each card."""
    drawings = ElementTree.fromstring(cards._repr_html_())
    return [" ".join(it.itertext()).replace("\xa0", " ").replace("\u2212", "-") for it in drawings]


def trooper(changes):
    return " ".join(said(bb.cards(bb.Rules().tweak(changes), "trooper")))


@pytest.mark.parametrize("system", ["blood_berets", "alkemy"])
def test_each_built_in_profile_takes_one_card(system):
    rules = bb.Rules(system)
    cards = said(bb.cards(rules))
    assert len(cards) == len(rules["profiles"])
    for profile in rules["profiles"].values():
        assert any(card.startswith(profile["name"]) for card in cards)


def test_a_card_has_statistics_weapons_powers_and_built_in_abilities():
    sergeant, specialist, nepharite = said(bb.cards(None, ["sergeant", "specialist", "nepharite"]))
    assert "9 Melee 12 Shooting 13 Authority 10 Armour 3 Actions 3 Move 1 Wounds" in sergeant
    assert "SMG damage 12 Range to 4: +3, to 8: +0" in sergeant
    assert "Camouflage While he is veiled, shots at him are at -2." in sergeant
    assert (
        "IF THE MISSION ISSUES IT Flamer damage 13 Melee +0 · Template 5 Autocannon" in specialist
    )
    assert "DARK SYMMETRY 18" in nepharite
    assert "Dark Fire level 2 · range 1 A hit of damage 14." in nepharite
    assert "Flamer" not in sergeant


def test_a_cost_shows_only_above_zero():
    assert trooper({"profiles.trooper.cost": 17}).startswith("Trooper 17 points")
    assert "points" not in trooper({"profiles.trooper.cost": 0})


def test_an_alkemy_card_has_its_cost_life_track_rows_and_formulas():
    slinger, windcaller = said(bb.cards(bb.Rules("alkemy"), ["slinger", "windcaller"]))
    assert slinger.startswith("Slinger 24 points")
    assert "LIFE W W W Y Y R R" in slinger
    assert (
        "Melee sword sword 1 sword axe 1 sword mace 2 axe axe 2 axe mace 2 mace mace 3" in slinger
    )
    assert "Sling Shooting 4 · range 12″ · point blank 4″ sword sword 1" in slinger
    assert "Gust concentration 2 · 2 air · range 8″ Knocks an enemy down." in windcaller
    free = bb.Rules("alkemy").tweak({"profiles.slinger.cost": 0})
    assert "points" not in said(bb.cards(free, "slinger"))[0]


@pytest.mark.parametrize(
    ("listed", "words"),
    [
        ("grenade", "with damage 12."),
        ("grenade( 14 )", "with damage 14."),
        ("sniper(3)", "Sniper Shooting +3"),
        ("tough", "Has 1 more wound."),
        ("point_blank(5)", "(5 if distance <= 4"),
        ("burst_fire", "Recoil (included) Shooting -2"),
        ("venom", "Poison (status)"),
        ("medic", "regains a wound"),
    ],
)
def test_an_ability_shows_its_number_and_what_comes_with_it(listed, words):
    assert words in trooper({"profiles.trooper.abilities": [listed]})


def test_an_ability_of_ones_own_shows_its_text_or_else_its_fields():
    steady = {"modifies": "shooting", "add": "n", "n": 2, "when": "not self.moved"}
    rules = {"profiles.trooper.abilities": ["steady_aim"], "abilities.steady_aim": steady}
    assert "Steady aim Shooting +2 When not self.moved." in trooper(rules)
    steady["text"] = "Tir +n s'il n'a pas bougé."
    assert "Tir +2 s'il n'a pas bougé." in trooper(rules)


def test_statuses_that_give_each_other_are_listed_once():
    tick, tock = ({"on": "turn_end", "do": f"give(self, {id})"} for id in ("tock", "tick"))
    rules = {"abilities.tick": tick, "abilities.tock": tock, "profiles.trooper.abilities": ["tick"]}
    assert trooper(rules).count("On turn end") == 2


def test_a_long_text_goes_on_to_more_cards_and_loses_no_word():
    words = [f"w{n}" for n in range(150)]
    abilities = {f"abilities.{id}": {"text": " ".join(words)} for id in ("one", "two", "three")}
    text = trooper({**abilities, "profiles.trooper.abilities": ["one", "two", "three"]})
    assert "card 2 of " in text
    assert [word for word in text.split() if word in words] == words * 3


@pytest.mark.parametrize("file", sorted(EXPANSIONS.glob("*.toml")), ids=lambda path: path.stem)
def test_every_profile_of_an_expansion_has_its_cards(file):
    rules = bb.Rules.load(file)
    assert len(said(bb.cards(rules))) >= len(rules["profiles"])


def test_bad_arguments_are_refused(tmp_path):
    assert len(bb.cards(profiles=["trooper"] * 4)) == 4
    with pytest.raises(bb.ArgumentError, match="did you mean trooper"):
        bb.cards(profiles="Troper")
    with pytest.raises(bb.ArgumentError, match="empty"):
        bb.cards(profiles=[])
    with pytest.raises(TypeError, match="Rules"):
        bb.cards("alkemy")
    with pytest.raises(bb.ArgumentError, match="print that file"):
        bb.cards().save(tmp_path / "cards.pdf")
    assert not list(tmp_path.iterdir())
