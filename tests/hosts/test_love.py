import shutil

import pytest
from hosts import EXAMPLES, HERE, OWN_MAPS, need, play_in_python, run


@pytest.fixture(scope="module")
def love(library_path, tmp_path_factory):
    program = need("love")
    env = {**library_path, "HEADLESS": 1, "XDG_DATA_HOME": tmp_path_factory.mktemp("love")}
    return lambda *arguments: run(program, *arguments, env=env, timeout=120).stdout


def without_nulls(data):
    """A Lua table cannot hold nil."""
    if isinstance(data, dict):
        return {key: without_nulls(value) for key, value in data.items() if value is not None}
    return list(map(without_nulls, data)) if isinstance(data, list) else data


def test_love_replays_the_golden_games(love, golden, tmp_path):
    game = shutil.copytree(EXAMPLES / "love", tmp_path / "game")
    shutil.copy(HERE / "love/main.lua", game)
    golden.check(love(game, golden.script), without_nulls)


def test_the_example_plays_a_whole_game(love):
    output = love(EXAMPLES / "love", "dreadnought", 3)
    assert output.split() == [play_in_python("dreadnought", 3).checksum]


def test_the_example_plays_a_map_of_the_users_own(love):
    output = love(EXAMPLES / "love", "errands", 3, OWN_MAPS)
    assert output.split() == [play_in_python("errands", 3, OWN_MAPS).checksum]
