import json

from hosts import GOLDEN, MISSIONS


def test_every_mission_has_a_golden_game():
    assert {path.stem for path in GOLDEN} >= set(MISSIONS)


def test_python_replays_the_golden_games(golden):
    game = golden.game
    golden.check(json.dumps({"checksum": game.checksum, "events": game.events("referee")}))
    assert game.outcome is not None

    fnv = 0xCBF29CE484222325
    for byte in "".join(event["text"] + "\n" for event in game.events("referee")).encode():
        fnv = (fnv ^ byte) * 0x100000001B3 % 2**64
    assert f"{fnv:016x}" == golden.record["story_fnv"]
