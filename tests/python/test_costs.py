"""`costs`: its fit against made-up truths, and its prices against the rules' own arithmetic."""

import pickle
import random
from collections import Counter

import pytest

import bloodberets as bb
from bloodberets._lab.cost_model import Fight, fit, points

TRUTH = {"a": 10, "b": 25, "c": 40, "d": 90}


def made_up_fights(seed, count):
    chance = random.Random(seed)
    for _ in range(count):
        kinds = chance.sample(sorted(TRUTH), 4)
        one, other = (
            Counter(chance.choices(it, k=chance.randint(3, 12))) for it in (kinds[:2], kinds[2:])
        )
        wins = 1 / (1 + (points(other, TRUTH) / points(one, TRUTH)) ** 5)
        yield Fight(one, other, sum(chance.random() < wins for _ in range(4)) / 4, 4)


def test_the_fit_finds_known_costs_and_its_intervals_mostly_hold_them():
    misses = []
    for seed in range(20):
        found = fit(list(TRUTH), list(made_up_fights(seed, 600)))
        scale = sum(TRUTH.values()) / sum(found.costs.values())
        for profile, cost in TRUTH.items():
            miss = abs(scale * found.costs[profile] / cost - 1)
            assert found.error(profile, list(TRUTH)) < 0.15
            misses.append(miss / found.error(profile, list(TRUTH)))
    # Of 80 normal errors, 76 are within 1.96 deviations and 40 within 0.67.
    assert sum(it < 1.96 for it in misses) >= 70
    assert 28 <= sum(it < 0.67 for it in misses) <= 52


HOUSE = bb.Rules().tweak(
    {
        "profiles.trooper.cost": 10,
        "profiles.double": {"base": "trooper", "name": "<b>Double</b>", "cost": 0},
        "profiles.veteran": {"base": "trooper", "shooting": 14, "cost": 0},
        "profiles.recruit": {"base": "trooper", "actions": 1, "cost": 0},
    }
)
FOUR = ["trooper", "double", "veteran", "recruit"]


@pytest.fixture(scope="module")
def priced():
    return bb.costs(HOUSE, FOUR, games=800, seed=1)


def test_a_copy_costs_the_same_a_better_shot_more_and_fewer_actions_less(priced):
    assert priced["trooper"] == pytest.approx(10), "the one printed cost sets the scale"
    low, high = priced.interval("double", 0.999)
    assert low < 10 < high
    assert priced.interval("recruit")[1] < 10 < priced.interval("veteran")[0]
    assert HOUSE.tweak(priced.changes)["profiles.veteran.cost"] == round(priced["veteran"])


def test_new_forces_of_equal_cost_are_even(priced):
    for row in priced.table():
        assert row["games"] >= 300
        assert 0.4 <= row["win_rate"] <= 0.6
    assert "With each profile, new forces of equal cost win 40% to 60%" in repr(priced)


def test_it_pickles_and_its_file_keeps_names_as_text(priced, tmp_path):
    assert pickle.loads(pickle.dumps(priced)).table() == priced.table()
    priced.save(tmp_path / "costs.html")
    page = (tmp_path / "costs.html").read_text("utf-8")
    assert "&lt;b&gt;Double" in page
    assert "<b>Double" not in page


def test_it_goes_on_from_a_checkpoint_in_alkemy(tmp_path):
    def price(**more):
        return bb.costs(bb.Rules("alkemy"), ["hauler", "mudlark"], games=80, **more)

    def stop(done, _):
        if done > 40:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        price(checkpoint=tmp_path / "costs.bb", progress=stop)
    resumed = price(checkpoint=tmp_path / "costs.bb")
    assert resumed.table() == price(threads=1).table()
    assert resumed["hauler"] + resumed["mudlark"] == pytest.approx(37 + 12)
    assert resumed["hauler"] > resumed["mudlark"]


def test_a_profile_that_cannot_fight_is_cheap_and_is_warned_of():
    rules = bb.Rules().tweak({"profiles.statue": {"base": "legionnaire", "actions": 0}})
    priced = bb.costs(rules, ["trooper", "statue"], games=80)
    assert priced["statue"] < priced["trooper"] / 5
    assert "Take care with" in repr(priced)
    assert "each other profile" not in repr(priced)


def test_new_prices_that_overfill_a_band_raise_its_limit_just_enough():
    rules = bb.Rules("alkemy").tweak({"profiles.dud": {"base": "mudlark", "cost": 999}})
    changes = bb.costs(rules, ["hauler", "dud"], games=80).changes
    limit = rules.tweak(changes)["options.band_points"]
    with pytest.raises(bb.RulesError, match=f"the band costs {limit} points"):
        rules.tweak({**changes, "options.band_points": limit - 1})


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"profiles": ["troper", "sergeant"]}, "did you mean trooper"),
        ({"profiles": "trooper"}, "2 to 60 profiles, not 1"),
        ({"profiles": 3}, "a list of ids"),
        ({"games": 10}, "games"),
    ],
)
def test_bad_arguments_are_refused(arguments, message):
    with pytest.raises(bb.Error, match=message):
        bb.costs(**arguments)
