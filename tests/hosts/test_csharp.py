import json

import pytest
from hosts import EXAMPLES, HERE, need, play_in_python, run


@pytest.fixture(scope="module")
def mono(library_path, tmp_path_factory):
    compiler, runtime, folder = need("mcs"), need("mono"), tmp_path_factory.mktemp("csharp")
    for source in [EXAMPLES / "csharp/Play.cs", *HERE.glob("csharp/*.cs")]:
        # With -doc, a public member that has no comment is a warning.
        options = [
            "-langversion:7.2",
            "-warnaserror",
            "-doc:doc.xml",
            f"-out:{folder / source.stem}.exe",
        ]
        run(compiler, *options, source, EXAMPLES / "csharp/BloodBerets.cs", cwd=folder)
    return lambda *command, **more: run(runtime, *command, cwd=folder, env=library_path, **more)


def test_csharp_replays_the_golden_games(mono, golden):
    golden.check(mono("Replay.exe", golden.script).stdout)


def test_every_wrapper_answers_as_python_does(mono, tour):
    tour.check(mono("Tour.exe", tour.inputs).stdout)


def test_the_example_plays_a_whole_game(mono):
    output = mono("Play.exe", json.dumps({"mission": "canyon", "seed": 3})).stdout
    assert output.split()[-1] == play_in_python("canyon", 3).checksum
    assert mono("Play.exe", "{", status=1).stderr.startswith("truncated: setup: ")
