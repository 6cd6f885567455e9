"""Exact odds. The expected values are worked out by hand, on numbers that each test sets."""

import pickle
from fractions import Fraction
from math import sqrt

import pytest

import bloodberets as bb

RULES = bb.Rules().tweak(
    {
        "profiles.trooper": {"shooting": 7, "armour": 10},
        "profiles.legionnaire": {"armour": 10, "wounds": 1},
        "profiles.nepharite": {"armour": 10, "wounds": 3},
        "weapons.invader.damage": 13,
    }
)
POSITION = {
    "map": ["......t"],
    "figures": [
        {"id": "b4", "at": [0, 0], "facing": "e"},
        {"id": "l3", "at": [6, 0], "facing": "w"},
    ],
    "active": "b4",
}
SHOT = {"type": "attack", "target": "l3", "weapon": "invader"}


def test_need_6_and_damage_13_on_armour_10():
    odds = bb.odds("trooper", "legionnaire", weapon="invader", cover="veiled", rules=RULES)
    # Five plain hits that 13 faces fail to save, and a critical one that 17 fail to.
    assert odds.kill == Fraction(5 * 13 + 17, 400) == Fraction(41, 200)
    assert (odds.need, odds.success) == (6, Fraction(6, 20))
    assert odds.wounds == (Fraction(159, 200), Fraction(41, 200))
    assert "needs 6: Shooting 7, veiled -1" in odds.explain()
    assert "20.5% (41/200)" in odds.explain()
    assert pickle.loads(pickle.dumps(odds)) == odds


def test_a_game_gives_the_odds_of_its_own_action():
    game = bb.Game.from_position(POSITION, rules=RULES)
    assert game.odds(SHOT).kill == Fraction(41, 200)
    with pytest.raises(bb.IllegalAction):
        game.odds({**SHOT, "target": "l4"})


def test_aiming_adds_3_and_a_mine_needs_no_roll_to_hit():
    aimed = bb.odds("trooper", "nepharite", aimed=True, attacks=2, rules=RULES)
    assert aimed.need == 10
    assert sum(aimed.wounds) == 1
    assert aimed.wounds[2] == Fraction(9 * 13 + 17, 400) ** 2
    assert aimed.kill == 0
    # Damage 9 on Armour 10 is saved on 11 or less.
    assert bb.odds("mine", "trooper", rules=RULES).kill == Fraction(9, 20)


def test_exact_odds_agree_with_seeded_dice():
    shots, kills = 4000, 0
    for seed in range(shots):
        game = bb.Game.from_position(POSITION, seed, rules=RULES)
        game.apply(SHOT)
        kills += game.outcome is not None
    assert abs(kills / shots - 0.205) < 4 * sqrt(0.205 * 0.795 / shots)


@pytest.mark.parametrize("system", ["blood_berets", "alkemy"])
def test_matchups_hold_everyone_against_everyone(system):
    rules = bb.Rules(system)
    matchups, profiles = bb.matchups(rules), list(rules["profiles"])
    assert len(matchups.table()) == len(profiles) ** 2
    assert all(0 < chance < 1 for chance in matchups.table()["wound"])
    assert matchups[profiles[0], profiles[-1]] == bb.odds(profiles[0], profiles[-1])


def test_a_slip_in_a_question_is_named():
    with pytest.raises(bb.Error, match="did you mean trooper"):
        bb.odds("troper", "legionnaire")
    with pytest.raises(bb.Error, match="did you mean distance"):
        bb.matchups(distanse=3)


@pytest.mark.parametrize("bonus", [4, 7])
def test_the_armour_roll_after_a_critical_hit_is_named(bonus):
    rules = bb.Rules().tweak({"options.critical_damage": bonus})
    figures = [{"id": "b4", "at": [0, 0], "facing": "e"}, {"id": "l3", "at": [6, 0]}]
    game = bb.Game.from_position(
        {"map": ["." * 7], "figures": figures, "active": "b4"}, rules=rules
    )
    shot = {"type": "attack", "target": "l3", "weapon": "invader"}
    for odds in (bb.odds("trooper", "legionnaire", rules=rules), game.odds(shot)):
        # A base of 10 and Armour 6, against damage 14.
        assert f"Armour roll (d20) needs {2 - bonus} after a critical hit:" in odds.explain()
        assert "Armour roll (d20) needs 2:" in odds.explain()


def test_only_an_attack_roll_can_be_critical():
    flamer = bb.odds("specialist", "legionnaire", weapon="flamer", distance=3)
    for odds in (flamer, bb.odds("mine", "trooper"), bb.odds("slinger", "drover")):
        assert "critical" not in odds.explain()
    # He needs 0, so he hits on a 1 alone.
    assert "critical" in bb.odds("legionnaire", "trooper", cover="light").explain()
