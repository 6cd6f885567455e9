import json

import pytest
from hosts import HERE, need, play_in_python, run


@pytest.fixture(scope="module")
def build(prefix, tmp_path_factory):
    cmake, folder = need("cmake"), tmp_path_factory.mktemp("cpp")
    need("c++")
    need("make", "ninja")
    run(cmake, "-S", HERE / "cpp", "-B", folder, f"-DCMAKE_PREFIX_PATH={prefix}")
    run(cmake, "--build", folder, "--parallel", 2)
    return folder


def test_cpp_replays_the_golden_games(build, golden):
    golden.check(run(build / "replay", golden.script).stdout)


def test_every_wrapper_answers_as_python_does(build, tour):
    tour.check(run(build / "tour", tour.inputs).stdout)


def test_the_example_plays_a_whole_game(build):
    output = run(build / "example/play", json.dumps({"mission": "ambush", "seed": 3})).stdout
    assert output.split()[-1] == play_in_python("ambush", 3).checksum
    assert run(build / "example/play", "{", status=1).stderr.startswith("truncated: setup: ")
