"""Maps, terrain and goals of the user's own, in the lab, in files and on the board."""

from pathlib import Path
from xml.etree import ElementTree

import pytest
from optional import library

import bloodberets as bb
from bloodberets import rl

ROOT = Path(__file__).parents[2]
FILES = [
    "tests/expansions/berets_goals.toml",
    "tests/expansions/alkemy_goals.toml",
    "examples/expansion/ashen_march.toml",
]
RULES = bb.Rules.load(ROOT / FILES[0])
# He walks 9 cells a turn, so he is there in the second. Nobody can cross the wall.
WALK = {
    "map": [".............#."],
    "figures": [{"id": "b4", "at": [0, 0], "facing": "e"}, {"id": "l3", "at": [14, 0]}],
    "areas": {"far": [[12, 0], [12, 0]]},
    "goals": [{"side": "berets", "reach": "far"}],
    "at_limit": "legion",
    "turn_limit": 2,
}
MOVE = "profiles.trooper.move"


def texts(picture):
    return " ".join(ElementTree.fromstring(picture.svg).itertext())


def test_a_position_goes_through_every_study():
    slow = bb.Rules().tweak({MOVE: 1})
    report = bb.simulate(WALK, 10, rows=True)
    assert {(row["reason"], row["turns"]) for row in report.rows()} == {("reach", 2)}
    assert report.replay(3).outcome.winner == "berets"
    assert bb.simulate(WALK, 10, rules=slow).win_rate("legion") == 1
    assert "100" in str(bb.compare(WALK, bb.Rules(), slow, games=10))
    # 12 cells in 6 actions take a Move of 2.
    sweep = bb.sweep(WALK, {MOVE: [1, 2, 3]}, games=10)
    assert [report.win_rate("berets") for report in sweep] == [0, 1, 1]
    assert MOVE in str(bb.sensitivity(WALK, games=4))
    library("optuna")
    assert bb.tune(WALK, 0.01, vary={MOVE: [1, 2, 3]}, games=10).rules[MOVE] == 1


def test_a_position_is_a_learning_environment():
    checker, zoo = library("gymnasium.utils.env_checker"), library("pettingzoo.test")
    checker.check_env(rl.gym_env(WALK))
    zoo.seed_test(lambda: rl.aec_env(WALK), num_cycles=20)
    env = rl.vector_env(WALK, 3)
    env.reset(seed=0)
    assert any(env.step(env.random_actions())[2].any() for _ in range(200))


def test_a_position_is_a_game_of_openspiel():
    pyspiel = library("pyspiel")
    rl.register_openspiel("walk", position=WALK)
    game = pyspiel.load_game("walk")
    pyspiel.random_sim_test(game, num_sims=2, serialize=False, verbose=False)


@pytest.mark.parametrize("extension", ["toml", "json", "csv", "xlsx"])
@pytest.mark.parametrize("file", FILES)
def test_maps_terrain_and_goals_come_back_from_every_format(tmp_path, file, extension):
    rules = bb.Rules.load(ROOT / file)
    rules.save(tmp_path / f"rules.{extension}")
    assert bb.Rules.load(tmp_path / f"rules.{extension}") == rules


def test_a_board_shows_terrain_areas_goals_and_names_as_text():
    rules = RULES.tweak({"terrains.mist.name": "<b>Mist</b> & rain"})
    game = bb.Game("errands", rules=rules, quick_setup=True)
    shown = texts(bb.draw(game))
    assert all(it in shown for it in ["<b>Mist</b> & rain", "≈", "pit", '<Ann & "Bo">', "Old One"])


@pytest.mark.parametrize(("width", "height"), [(62, 3), (3, 62), (62, 62)])
def test_the_far_corner_of_any_map_is_drawn(width, height):
    figures = [{"id": "b1", "at": [0, 0]}, {"id": "l3", "at": [width - 1, height - 1]}]
    game = bb.Game.from_position({"map": ["." * width] * height, "figures": figures})
    drawn = ElementTree.fromstring(bb.draw(game, sight=True, reach=True).svg).iter()
    assert {it.get("data-unit") for it in drawn} == {None, "b1", "l3"}
    assert bb.simulate({"map": ["." * width] * height, "figures": figures}, 4).heat_map()
