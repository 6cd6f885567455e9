"""What studies conclude: second opinions, the smallest change, and things that nobody used."""

import pickle
from functools import partial

import pytest
from optional import library

import bloodberets as bb
from bloodberets._lab import comparison
from bloodberets._lab.statistics import Pairs

# Nobody can act, so the Berets win just when they need to last no longer than the game does.
STILL = {
    "map": ["....#...."],
    "berets": ["trooper"],
    "legion": ["legionnaire"],
    "deploy": {"berets": "west", "legion": "east"},
    "areas": {"west": [[0, 0], [1, 0]], "east": [[7, 0], [8, 0]]},
    "at_limit": "legion",
}
RULES = bb.Rules().tweak(
    {
        "missions.short": {**STILL, "turn_limit": 2, "goals": [{"side": "berets", "survive": 5}]},
        "missions.long": {**STILL, "turn_limit": 2, "goals": [{"side": "berets", "survive": 8}]},
        "abilities.prayer": {
            "name": "Prayer",
            "on": "use",
            "when": "turn > 50",
            "do": "heal(self, 1)",
        },
    }
)
SHORT, LONG = "missions.short.turn_limit", "missions.long.turn_limit"
ARMOUR = "profiles.trooper.armour"


def test_a_second_opinion_is_the_same_comparison_by_other_agents():
    told = []
    house = RULES.tweak({SHORT: 5})
    result = bb.compare(
        "short",
        RULES,
        house,
        12,
        agents="sara",
        confirm={"legion": "random"},
        confirm_games=8,
        progress=lambda *it: told.append(it),
    )
    agents = {"berets": "sara", "legion": "random"}
    assert result.second.after == bb.simulate("short", 8, rules=house, agents=agents)
    assert (result.difference, result.second.difference, result.agrees) == (1, 1, True)
    assert "A second opinion, from sara and random, agrees." in result.verdict
    assert result.table()["win_rate"] == [0, 1, 0, 1]
    assert (told, told[-1]) == (sorted(told), (40, 40))
    assert repr(pickle.loads(pickle.dumps(result))) == repr(result)


@pytest.mark.parametrize(
    ("confirm", "games"),
    [("random", 5), ("hard", 3), (bb.Agent("search", budget=1), 3), (lambda v, it: it[-1], 3)],
)
def test_a_slow_second_opinion_plays_fewer_games(confirm, games, monkeypatch):
    monkeypatch.setattr(comparison, "SLOW_GAMES", 3)
    assert bb.compare("short", RULES, RULES, 5, confirm=confirm).second.before.games == games


@pytest.mark.parametrize(
    ("first", "second", "agrees", "words"),
    [
        ((300, 100), (60, 20), True, "agrees."),
        ((300, 100), (150, 10), True, "agrees, but finds the effect larger"),
        ((300, 100), (20, 60), False, "disagrees: there the change hurts berets"),
        # +20 ± 4 points is far from 0 ± 6, and +5 ± 3 is not.
        ((300, 100), (20, 20), False, "disagrees: there the change makes no clear difference"),
        ((150, 100), (20, 20), None, "too few games to confirm or deny"),
        ((100, 100), (60, 20), False, "disagrees: there the change helps berets"),
        ((100, 100), (20, 20), True, "finds no clear difference either"),
    ],
)
def test_two_opinions_are_set_side_by_side(first, second, agrees, words):
    result = bb.compare("short", RULES, RULES, 1, confirm="random")
    result._pairs, result.second._pairs = Pairs(*first, 1000), Pairs(*second, 200)
    assert result.agrees is agrees
    assert words in result.verdict


def test_a_handful_of_games_does_not_confirm_that_nothing_changed():
    assert bb.compare("short", RULES, RULES, 50, confirm="random", confirm_games=2).agrees is None


@pytest.mark.parametrize(
    "bad", [{"confirm": "serch"}, {"confirm": True}, {"confirm_games": 5}, {"confirm": {"x": 1}}]
)
def test_a_bad_second_opinion_is_refused_before_the_first(bad):
    with pytest.raises(bb.Error):
        bb.compare("short", RULES, RULES, progress=lambda *_: pytest.fail("it played"), **bad)


@pytest.fixture
def tune():
    library("optuna")
    return partial(bb.tune, target=1, rules=RULES, games=8)


def test_tune_takes_the_smallest_change_that_suits_every_mission(tune):
    vary = {SHORT: [9, 6, 3], LONG: [12, 9, 6], ARMOUR: [11]}
    tuning = tune(["short", "long"], vary=vary, trials=32)
    assert tuning.changes == {SHORT: 6, LONG: 9}
    assert tuning.best == {SHORT: 6, LONG: 9, ARMOUR: RULES[ARMOUR]}
    assert tuning.confirmed
    assert tuning.rules == RULES.tweak(tuning.best)
    fresh = partial(bb.simulate, games=16, rules=tuning.rules, seed=1)
    assert tuning.reports == [fresh("short"), fresh("long")]
    # Each key may also stay as it is.
    assert tuning.table()["mission"] == ["short", "long"] * (4 * 4 * 2)
    assert repr(pickle.loads(pickle.dumps(tuning))) == repr(tuning)


def test_tune_says_which_mission_misses(tune):
    tuning = tune(["short", "long"], vary={SHORT: range(4, 8)})
    assert (tuning.changes, tuning.confirmed) == ({SHORT: 5}, False)
    advice, short, long, *_ = repr(tuning).splitlines()
    assert advice.startswith("Smallest change that comes about as near as any")
    assert ("fits" in short, "misses" in long) == (True, True)


@pytest.mark.parametrize("trials", [1, 30])
def test_tune_tries_the_present_values_and_says_when_they_will_do(tune, trials):
    rules = RULES.tweak({SHORT: 20})
    tuning = tune("short", vary={SHORT: range(3, 8)}, rules=rules, trials=trials)
    assert (tuning.best, tuning.changes, tuning.rules) == ({SHORT: 20}, {}, rules)
    assert repr(tuning).startswith("Nothing needs changing")
    assert len(tuning.table()) == min(trials, 5) + 1


def test_tune_varies_whole_entries_and_keys_that_are_not_there_yet(tune):
    gear = "missions.short.equipment.b1"
    vary = {"missions.short": [{"turn_limit": 5}], gear: [["smg"]]}
    tuning = tune("short", vary=vary)
    assert tuning.best == tuning.changes == {"missions.short": {"turn_limit": 5}}
    assert {"turn_limit": 2} in tuning.table()["missions.short"]


@pytest.mark.parametrize(
    ("mission", "vary", "words"),
    [
        ([], {SHORT: [3]}, "give a mission"),
        (["short", "kourat_qadam"], {SHORT: [3]}, "kourat_qadam"),
        ("short", {"profiles.trooper.shoting": [3]}, "did you mean shooting"),
        ("short", {SHORT: [5000]}, "turn_limit"),
    ],
)
def test_tune_names_what_is_wrong(tune, mission, vary, words):
    with pytest.raises(bb.Error, match=words):
        tune(mission, vary=vary)


def test_a_study_of_something_that_nobody_used_says_so(tune):
    # A wall stands between the two figures, so nobody shoots.
    key = "weapons.invader.damage"
    results = [
        bb.compare("short", RULES, RULES.tweak({key: 20}), 4),
        bb.sweep("short", {key: [10, 20]}, 4, rules=RULES),
        bb.sweep("short", {key: [10, 20], SHORT: [2, 5]}, 8, rules=RULES),
        bb.sensitivity("short", 4, keys=[key, ARMOUR], rules=RULES),
        tune("short", vary={key: [10, 20]}),
    ]
    for result in results:
        words = repr(pickle.loads(pickle.dumps(result)))
        assert "The agents never used Invader" in words
        assert "only noise" not in words


def test_so_does_one_of_an_ability_that_was_handed_out():
    house = RULES.tweak({"profiles.trooper.abilities": ["prayer"]})
    assert "never used Prayer" in bb.compare("short", RULES, house, 4).verdict


def test_a_flat_study_of_something_else_may_be_noise():
    used = bb.sweep("descent", {"weapons.invader.damage": [14, 15]}, 3)
    for flat in (used, bb.sweep("short", {ARMOUR: [9, 10]}, 8, rules=RULES)):
        assert "may be only noise" in repr(flat)
        assert "never used" not in repr(flat)
    steep = bb.sweep("short", {SHORT: [2, 5]}, 8, rules=RULES)
    assert f"It runs from 0.0% at {SHORT} = 2 to 100.0% at {SHORT} = 5." in repr(steep)
