"""compare, sweep, sensitivity and tune, on changes so large that any agent must feel them."""

import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from optional import library

import bloodberets as bb

RULES = bb.Rules()
KEY = "options.armour_base"


def squad(**statistics):
    return {f"profiles.{id}": statistics for id in ("sergeant", "specialist", "trooper")}


STRONG = RULES.tweak(squad(shooting=19, melee=19, armour=30, wounds=9))
HELPLESS = RULES.tweak(squad(actions=0))


def test_compare_measures_a_change_game_by_game():
    result = bb.compare("descent", HELPLESS, STRONG, games=60)
    assert result.after == bb.simulate("descent", 60, rules=STRONG)
    assert result.difference == pytest.approx(result.after.win_rate() - result.before.win_rate())
    assert 0 < result.interval[0] < result.difference
    assert not result.noise
    assert result.verdict.startswith("The change helps berets")
    with ThreadPoolExecutor(3) as pool:
        other = bb.compare("descent", HELPLESS, STRONG, games=60, side="legion", executor=pool)
    assert other.interval == pytest.approx([-end for end in reversed(result.interval)])
    assert "hurts legion" in pickle.loads(pickle.dumps(other)).verdict


def test_a_change_that_does_nothing_is_only_noise():
    result = bb.compare("descent", RULES, RULES.tweak({"weapons.knife.name": "Dirk"}), games=60)
    assert (result.difference, result.noise) == (0, True)
    assert "only noise" in result.verdict


def test_a_sweep_holds_a_report_for_each_point():
    vary = {"profiles.trooper.shooting": range(5, 8), "options.target_priority": [False, True]}
    sweep = bb.sweep("descent", vary, games=10, seed=5)
    point = dict(zip(vary, (6, True), strict=True))
    assert sweep[6, True] == bb.simulate("descent", 10, rules=RULES.tweak(point), seed=5)
    assert sweep.table()["profiles.trooper.shooting"] == [5, 5, 6, 6, 7, 7]
    assert sweep.table()["win_rate"] == [report.win_rate("berets") for report in sweep]
    with pytest.raises(bb.RulesError, match="did you mean shooting"):
        bb.sweep("descent", {"profiles.trooper.shoting": [1]})
    with pytest.raises(bb.ArgumentError, match="a list"):
        bb.sweep("descent", {KEY: range(10**12)})


def test_sensitivity_ranks_what_matters_first():
    # One action is all the difference between standing still and winning.
    changes = {
        "berets": ["trooper"] * 7,
        "legion": ["legionnaire"],
        "goal": "destroy",
        "turn_limit": 60,
    }
    troopers = {"actions": 0, "move": 8, "shooting": 19, "melee": 19, "armour": 30, "wounds": 9}
    rules = RULES.tweak({"missions.descent": changes, "profiles.trooper": troopers})
    keys = ["profiles.trooper.actions", "profiles.nepharite.a*", "options.mine_roll"]
    rules = rules.tweak({"options.mine_roll": 20})
    first, *rest = bb.sensitivity("descent", 40, rules=rules, keys=keys).table()
    assert (first["key"], first["value"], first["noise"]) == (keys[0], 0, False)
    assert first["effect"] > 0
    assert "options.mine_roll" in [row["key"] for row in rest]
    assert all(row["effect"] == 0 and row["noise"] for row in rest)


@pytest.mark.parametrize(
    ("mission", "within", "without"),
    [
        ("descent", "weapons.autocannon.damage", "profiles.spare.armour"),
        ("kourat_qadam", "weapons.sling.range", "profiles.mudlark.combat"),
    ],
)
def test_sensitivity_takes_the_statistics_in_play(mission, within, without):
    rules = RULES.tweak({"profiles.spare.base": "trooper"}) if mission == "descent" else None
    keys = bb.sensitivity(mission, 1, rules=rules).table()["key"]
    assert within in keys
    assert without not in keys


@pytest.mark.parametrize("trials", [3, 30])
def test_tune_finds_the_values_and_confirms_them_on_fresh_seeds(trials):
    library("optuna")
    vary = {"missions.descent.turn_limit": [1, 40, 41, 42]}
    tuning = bb.tune("descent", 1, vary=vary, rules=STRONG, games=20, trials=trials)
    assert tuning.best["missions.descent.turn_limit"] >= 40
    assert len(tuning.table()) == min(trials, 4)
    assert tuning.rules == STRONG.tweak(tuning.best)
    assert tuning.report == bb.simulate("descent", 40, rules=tuning.rules, seed=1)


def test_tune_says_when_the_target_is_out_of_reach():
    library("optuna")
    tuning = bb.tune("descent", 0.9, vary={KEY: [9, 10, 1000]}, rules=HELPLESS, games=20)
    assert not tuning.confirmed
    assert "misses the target" in repr(tuning)
    assert f"The rules refused 1 of the sets of values, as in: {KEY}" in repr(tuning)
    with pytest.raises(bb.ArgumentError, match="one win rate"):
        bb.tune("descent", [0.5, 0.6], vary={KEY: [9]})


def results():
    named = RULES.tweak({"profiles.<b>.base": "trooper", "missions.<b>.base": "descent"})
    yield bb.odds("trooper", "nepharite", attacks=3)
    yield bb.matchups(named)
    yield bb.simulate("<b>", 5, rules=named)
    yield bb.simulate("kourat_qadam", 5)
    yield bb.compare("descent", RULES, STRONG, games=5)
    yield bb.sweep("<b>", {KEY: [9, 10]}, games=5, rules=named)
    yield bb.sweep("descent", {KEY: [9, 10], "options.solo": [False, True]}, games=5)
    yield bb.sensitivity("descent", 5, keys="profiles.*.armour")
    yield bb.tune("descent", vary={KEY: [9, 10]}, games=5)


def test_every_result_is_a_table_a_frame_and_a_chart():
    *_, convert = map(library, ("altair", "optuna", "pandas", "polars", "vl_convert"))
    for result in results():
        shape = len(result.table()), len(result.table().columns)
        assert result.to_pandas().shape == result.to_polars().shape == shape
        assert "<table>" in result._repr_html_()
        assert "<b>" not in result._repr_html_()
        charts = [result.chart(), *([result.heat_map()] if isinstance(result, bb.Report) else [])]
        for chart in charts:
            assert "role-mark" in convert.vegalite_to_svg(chart.to_dict())


def test_a_missing_extra_says_what_to_install():
    script = """
import sys
for name in "altair anywidget narwhals numpy optuna pandas polars tqdm vl_convert".split():
    sys.modules[name] = None
import bloodberets as bb
report = bb.simulate("descent", 2)
game = report.replay(0)
for use in [
    report.chart, report.to_pandas, lambda: bb.watch(game), lambda: bb.draw(game).save("a.png"),
    lambda: bb.Rules.from_frame(0), lambda: bb.simulate("descent", 2, progress=True),
    report.to_polars, lambda: bb.tune("descent", vary={}),
]:
    try:
        use()
    except ImportError as error:
        print(str(error).partition(": ")[2])
"""
    said = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    )
    extras = [*["notebook"] * 6, "polars", "tune"]
    assert said.stdout.splitlines() == [f"pip install 'bloodberets[{it}]'" for it in extras]
