import json
import shutil

import pytest
from hosts import EXAMPLES, HERE, OWN_MAPS, missing, need, play_in_python, run

import bloodberets as bb


@pytest.fixture(scope="module")
def godot(prefix, tmp_path_factory):
    program, folder = need("godot", "godot4"), tmp_path_factory.mktemp("godot")
    env = dict.fromkeys(["XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"], folder)
    version = run(program, "--headless", "--version").stdout.split(".")
    if tuple(map(int, version[:2])) < (4, 4):
        missing("godot 4.4")
    project = shutil.copytree(EXAMPLES / "godot", folder / "project")
    shutil.copytree(HERE / "godot", project, dirs_exist_ok=True)
    run(project / "build.sh", prefix, env={**env, "GODOT": program})

    def run_script(script, *arguments):
        options = ["--headless", "--fixed-fps", 2, "--path", project, "--script", script]
        done = run(program, *options, "--", *arguments, env=env, timeout=300)
        # Godot goes on after a script's error, and ends with status 0.
        assert "ERROR" not in done.stderr, done.stderr[:3000]
        return done.stdout.splitlines()[-1]

    return run_script


def test_godot_replays_the_golden_games(godot, golden):
    golden.check(godot("replay.gd", golden.script))


def test_godot_plays_a_whole_game_and_reports_a_refusal(godot):
    report = json.loads(godot("replay.gd", "play", "lightning", 3))
    assert report["checksum"] == play_in_python("lightning", 3).checksum
    code, message = report["refusal"]
    assert code == "malformed"
    assert "énd" in message


@pytest.mark.parametrize("mission", ["descent", "ambush", "errands"])
def test_a_whole_game_is_played_with_the_mouse(godot, mission):
    report = json.loads(godot("mouse.gd", mission, 7, OWN_MAPS))
    game = bb.Game.load(report["save"])
    assert game.outcome is not None
    assert {"activate", "move", "attack"} <= {action["type"] for action in report["played"]}

    log, known = report["log"].splitlines(), [event["text"] for event in game.events("berets")]
    assert log[-1] == known[-1]
    assert set(log) <= set(known)
