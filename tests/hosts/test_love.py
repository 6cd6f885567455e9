import json
import shutil

import pytest
from hosts import (
    BIG_SEEDS,
    EXAMPLES,
    HERE,
    OWN_MAPS,
    ROOT,
    SYSTEMS,
    games_of,
    need,
    play_in_python,
    run,
    story_of,
)


@pytest.fixture(scope="module")
def love(library_path, tmp_path_factory):
    program = need("love")
    env = {**library_path, "HEADLESS": 1, "XDG_DATA_HOME": tmp_path_factory.mktemp("love")}
    return lambda *arguments: run(program, *arguments, env=env, timeout=120).stdout


@pytest.fixture(scope="module")
def scripts(tmp_path_factory):
    """The binding, with the tests' scripts in place of the example's."""
    folder = shutil.copytree(EXAMPLES / "love", tmp_path_factory.mktemp("scripts") / "game")
    return shutil.copytree(HERE / "love", folder, dirs_exist_ok=True)


def test_love_replays_the_golden_games(love, scripts, golden):
    golden.check(love(scripts, "replay", golden.script))


def test_every_wrapper_answers_as_python_does(love, scripts, tour):
    tour.check(love(scripts, "tour", tour.inputs))


def test_empty_tables_nulls_and_big_seeds_cross_whole(love, scripts):
    lines = love(scripts, "values").splitlines()
    assert list(map(json.loads, lines)) == list(map(games_of, BIG_SEEDS))


def objects_that_may_be_empty(schema, name=None):
    if isinstance(schema, dict):
        if "object" in schema.get("type", ()) and not schema.get("required"):
            yield name
        for key, part in schema.items():
            yield from objects_that_may_be_empty(part, key)
    elif isinstance(schema, list):
        for part in schema:
            yield from objects_that_may_be_empty(part, name)


def test_the_binding_knows_each_place_where_an_empty_table_is_an_object():
    files = [
        ROOT / f"schema/{name}/{kind}.json" for name in SYSTEMS for kind in ["action", "position"]
    ]
    schemas = [json.loads(file.read_text("utf-8")) for file in files]
    assert list(objects_that_may_be_empty(schemas)) == ["areas"]


def test_the_example_plays_a_whole_game_and_tells_its_story(love):
    *story, checksum = love(EXAMPLES / "love", "dreadnought", 3).splitlines()
    game = play_in_python("dreadnought", 3)
    assert checksum == game.checksum
    assert story == story_of(game, "berets")
    assert len(story) < len(game.events("berets"))


def test_the_example_plays_a_map_of_the_users_own(love):
    output = love(EXAMPLES / "love", "errands", 3, OWN_MAPS)
    assert output.split()[-1] == play_in_python("errands", 3, OWN_MAPS).checksum
