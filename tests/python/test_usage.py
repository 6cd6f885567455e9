"""`usage`, against a count made from the games' own histories."""

from collections import Counter

import pytest

import bloodberets as bb

MEANS = {"weapon": "weapon", "power": "power", "formula": "formula", "ability": "ability"}


def counted_by_hand(report):
    offered, used = Counter(), Counter()

    def named(side, action):
        means = {(side, kind, action[field]) for field, kind in MEANS.items() if field in action}
        return {(side, "action", action["type"]), *means}

    for number in range(report.games):
        whole = report.replay(number)
        game = whole.rewind(0)
        for action in whole.history():
            side, legal = game.to_act, [action, *game.legal_actions()]
            offered.update(set().union(*(named(side, it) for it in legal)))
            used.update(named(side, action))
            game.apply(action)
    return {key: (count, used[key]) for key, count in offered.items()}


def rows_of(report):
    return {
        (it["side"], it["kind"], it["id"]): (it["offered"], it["used"]) for it in report.usage()
    }


@pytest.mark.parametrize("mission", ["descent", "bornes_jins"])
def test_it_counts_each_decision_once(mission):
    report = bb.simulate(mission, 2, seed=4)
    assert {key: it for key, it in rows_of(report).items() if it[0]} == counted_by_hand(report)


DUEL = {
    "map": ["." * 12],
    "figures": [
        {"id": "b4", "at": [0, 0], "facing": "e", "equipment": ["brazier"]},
        {"id": "l3", "at": [11, 0], "facing": "w", "profile": "statue"},
    ],
    "abilities": [],
}
STATUE = {"profiles.statue": {"base": "legionnaire", "actions": 0, "wounds": 3}}


def test_triggers_and_modifiers_count_as_they_show_and_what_is_only_carried_has_a_row():
    rules = bb.Rules().tweak(
        {
            **STATUE,
            "profiles.trooper.abilities": ["steady_hand", "gloat"],
            "profiles.trooper.move": 0,
            "abilities.steady_hand": {"modifies": "shooting", "add": 2},
            "abilities.gloat": {"on": "kill", "do": "actions(self, 1)"},
        }
    )
    report = bb.simulate(DUEL, 5, rules=rules)
    rows = rows_of(report)
    _, shots = rows["berets", "weapon", "invader"]
    assert rows["berets", "ability", "steady_hand"] == (shots, shots)
    assert shots >= 5 * 3
    assert rows["berets", "weapon", "brazier"] == rows["legion", "weapon", "kratach"] == (0, 0)
    fired = [
        it
        for n in range(5)
        for it in report.replay(n).events("referee")
        if it["type"] == "triggered"
    ]
    assert rows["berets", "ability", "gloat"] == (len(fired), len(fired))


def test_a_study_of_what_was_never_used_says_so():
    rules = bb.Rules().tweak({**STATUE, "profiles.trooper.move": 0})
    verdict = bb.compare(DUEL, rules, rules.tweak({"weapons.brazier.damage": 30}), 10).verdict
    assert "never used Unholy brazier, having had no chance to" in verdict
    assert "noise" not in verdict
    verdict = bb.compare(DUEL, rules, rules.tweak({"weapons.flamer.damage": 30}), 10).verdict
    assert "never used Flamer, which no figure has here" in verdict
    verdict = bb.compare(DUEL, rules, rules.tweak({"weapons.invader.damage": 15}), 10).verdict
    assert "may be only noise" in verdict


DIVE = {
    "abilities.prone": {"modifies": "armour", "add": 2, "turns": 1},
    "abilities.dive": {"name": "Dive", "on": "use", "when": "false", "do": "give(self, prone)"},
    "profiles.trooper.abilities": ["dive"],
}


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (DIVE, "never used Dive, having had no chance to"),
        ({"profiles.ace": {"base": "trooper", "name": "Ace"}}, "Ace, which the mission does not"),
        ({"abilities.hard": {"name": "Hard", "modifies": "armour", "add": 2}}, "Hard, which no"),
        ({"profiles.trooper.cost": 12}, "cost plays no part in a game"),
        ({"profiles.trooper.authority": 12}, "may be only noise"),
    ],
)
def test_a_change_that_no_game_could_feel_is_not_called_noise(change, words):
    assert words in bb.compare("descent", None, bb.Rules().tweak(change), 4).verdict
