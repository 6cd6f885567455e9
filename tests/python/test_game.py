"""The package as a Python user meets it. The rules themselves are tested in the core."""

import concurrent.futures
import copy
import json
import pickle
import subprocess
import sys
import threading
from decimal import Decimal
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest

import bloodberets as bb

MISSIONS = bb.Rules().missions + bb.Rules("alkemy").missions
RANGE = {
    "map": ["........", "...#...t", "........"],
    "figures": [
        {"id": "b4", "at": [4, 1], "facing": "e"},
        {"id": "l3", "at": [7, 1], "facing": "w"},
        {"id": "l4", "at": [0, 1], "facing": "e"},
    ],
    "active": "b4",
}
SHOT = {"type": "attack", "target": "l3", "weapon": "invader"}


def finish(game):
    game.play("random")
    return game.checksum


@pytest.mark.parametrize("mission", MISSIONS)
def test_the_plain_loop_ends_and_replays(mission):
    game, agent = bb.Game(mission, seed=7), bb.Agent("scripted", seed=1)
    while game.outcome is None:
        assert len(game.legal_ids()) == len(set(game.legal_ids())) > 0
        game.apply(agent.choose(game))
    assert (game.to_act, game.legal_actions()) == (None, [])
    assert game.outcome.winner in (*game.sides, None)

    again = bb.Game.load(game.save()).rewind(0)
    for action in game.history():
        again.apply(action)
    assert again.checksum == game.checksum
    assert again.events("referee") == game.events("referee")
    assert json.loads(json.dumps(game.view("referee"))) == game.view("referee")


def test_the_books_shot_reads_as_a_sentence():
    game = bb.Game.from_position(RANGE, dice="supplied")
    assert game.sight("b4", "l3") == "veiled"
    game.apply(SHOT)
    assert (game.to_act, game.pending_roll["need"]) == ("dice", 6)
    (event,) = game.apply({"type": "roll", "face": 4})
    roll = "rolls 4, needs 6: Shooting 7, veiled -1"
    assert event["text"] == f"Trooper B4 shoots at Legionnaire L3, and hits ({roll})."


@pytest.mark.parametrize(
    ("action", "code"),
    [
        ({**SHOT, "target": "l4"}, "out_of_arc"),
        ({"type": "step", "to": [3, 1]}, "blocked"),
        ({"type": "step", "to": [float("nan"), 1]}, "malformed"),
        ({"type": "step", "to": [10**40, 1]}, "malformed"),
        ({"type": "end", "unit": "b4"}, "malformed"),
        ({"type": "fly"}, "malformed"),
        ({"type": object()}, "malformed"),
        ("end", "malformed"),
        (None, "malformed"),
    ],
)
def test_a_refusal_has_a_code_and_changes_nothing(action, code):
    game = bb.Game.from_position(RANGE)
    before = game.save()
    with pytest.raises(bb.IllegalAction) as refusal:
        game.apply(action)
    assert refusal.value.code == code
    assert game.save() == before


@pytest.mark.parametrize("bad", [-1, 2**40, 2**70, 1.5, "end", None])
def test_an_id_that_is_not_legal_is_refused(bad):
    with pytest.raises(bb.IllegalAction):
        bb.Game.from_position(RANGE).apply_id(bad)


def test_data_that_holds_itself_is_refused():
    action = {"type": "end"}
    action["again"] = action
    with pytest.raises(bb.IllegalAction, match="limit"):
        bb.Game("descent").apply(action)


@pytest.mark.parametrize("five", [5.0, np.int8(5), np.float32(5), Fraction(5), Decimal(5)])
def test_other_libraries_numbers_are_numbers(five):
    game = bb.Game.from_position(RANGE, seed=five)
    game.apply({"type": "step", "to": (five, 1)})
    game.apply({"type": "step", "to": np.array([6, 1])})
    assert (game.seed, game.view("berets")["figures"][0]["at"]) == (5, [6, 1])
    assert bb.Rules().tweak({"profiles.trooper.move": five})["profiles.trooper.move"] == 5


def test_the_largest_seed_survives_a_host_that_rounds_numbers():
    game = bb.Game("descent", seed=2**64 - 1, quick_setup=True)
    loaded = bb.Game.load(json.dumps(json.loads(game.save(), parse_int=float)))
    assert finish(loaded) == finish(game)


@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))]
)
def test_everything_copies_and_pickles(clone):
    rules = bb.Rules().tweak({"profiles.trooper.shooting": 9})
    game = bb.Game("descent", seed=2, rules=rules, quick_setup=True)
    agent = bb.Agent("search", seed=3, budget=4)
    assert clone(rules) == rules
    assert hash(clone(rules)) == hash(rules)
    assert clone(agent).choose(game) == agent.choose(game)
    assert finish(clone(game)) == finish(game)
    assert clone(game.outcome) == game.outcome
    with pytest.raises(bb.RulesError) as refusal:
        rules.tweak({"profiles.troper.shooting": 9})
    assert (clone(refusal.value).code, str(clone(refusal.value))) == (
        "unknown_key",
        "unknown key profiles.troper; did you mean trooper?",
    )


@pytest.mark.parametrize("pool", ["ThreadPoolExecutor", "ProcessPoolExecutor"])
def test_games_play_alike_in_threads_and_processes(pool):
    def games():
        return [bb.Game("descent", seed=seed) for seed in range(4)]

    with getattr(concurrent.futures, pool)(2) as executor:
        assert list(executor.map(finish, games())) == list(map(finish, games()))


def test_one_game_may_be_read_from_many_threads():
    game = bb.Game("ambush", seed=1)
    game.play("scripted")
    stories = []
    threads = [
        threading.Thread(target=lambda: stories.append(game.events("berets"))) for _ in range(4)
    ]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert stories == [game.events("berets")] * 4


def test_play_stops_where_another_side_must_decide():
    game = bb.Game("descent", seed=1)
    assert game.play({"legion": "sara"}) is None
    assert game.to_act == "berets"

    def idle(view, actions):
        assert (view["viewer"], view["chart"]) == ("berets", None)
        return actions[-1]

    assert game.play({"berets": idle, "legion": bb.Agent("scripted")}) == game.outcome
    assert game.outcome is not None


def test_ctrl_c_stops_a_long_play_and_leaves_a_sound_game():
    program = """
import _thread, signal, threading
import bloodberets as bb
# A job in the background of a shell starts with this signal ignored.
signal.signal(signal.SIGINT, signal.default_int_handler)
game = bb.Game("descent", seed=1, quick_setup=True)
threading.Timer(0.05, _thread.interrupt_main).start()
try:
    game.play(bb.Agent("search", budget=300))
except KeyboardInterrupt:
    print(game.outcome is None and bb.Game.load(game.save()).checksum == game.checksum)
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "True\n"


def test_importing_needs_no_extra():
    program = "import sys, bloodberets; print(*{name.split('.')[0] for name in sys.modules})"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert not {"numpy", "pandas", "altair", "gymnasium", "tqdm", "anywidget"} & set(loaded)


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: bb.Game("decent"), bb.RulesError, "did you mean descent?"),
        (lambda: bb.Game("descent", dice="real"), bb.ArgumentError, "seeded, supplied"),
        (lambda: bb.Game("descent", seed=-1), bb.ArgumentError, "seed must be"),
        (lambda: bb.Game("descent").view("beret"), bb.ArgumentError, "did you mean berets?"),
        (lambda: bb.Game("descent").play({"legion": 3}), bb.ArgumentError, "a player is"),
        (lambda: bb.Agent("serch"), bb.ArgumentError, "did you mean search?"),
        (lambda: bb.Agent("search", budget=0), bb.ArgumentError, "from 1 to"),
        (lambda: bb.Game.load(bb.Game("descent").save()[:-9]), bb.SaveError, "cut short"),
        (lambda: bb.Game.load("saves/monday.json"), bb.SaveError, "read the file first"),
        (lambda: bb.Game("sous_controle", rules=bb.Rules()), bb.RulesError, "mission of alkemy"),
        (lambda: bb.Rules.load("absent.toml"), bb.RulesError, "no such file"),
        (lambda: bb.Game.from_position({**RANGE, "active": "b1"}), bb.RulesError, "b1 is not"),
    ],
)
def test_an_error_names_its_cause(call, error, words):
    with pytest.raises(error) as refusal:
        call()
    assert words in str(refusal.value)
    assert isinstance(refusal.value, bb.Error)


@pytest.mark.parametrize(
    ("call", "cure"),
    [
        (lambda: bb.Game("descent", rules="house.toml"), "Rules.load"),
        (lambda: bb.simulate("descent", rules={"options.solo": True}), "tweak"),
        (lambda: bb.odds("trooper", "trooper", rules="house.toml"), "Rules.load"),
        (lambda: bb.draw("descent"), "start one with"),
        (lambda: bb.matchups("house.toml"), "Rules.load"),
        (lambda: bb.Game.load(Path("monday.json")), "read_bytes"),
    ],
)
def test_a_wrong_type_is_told_the_cure(call, cure):
    with pytest.raises(TypeError, match=cure):
        call()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_save_loads_from_the_bytes_of_any_editor(encoding):
    game = bb.Game("descent", quick_setup=True)
    assert bb.Game.load(game.save().encode(encoding)).checksum == game.checksum


def test_the_two_games_name_the_same_things_alike():
    games = [bb.Game(mission, quick_setup=True) for mission in ("descent", "kourat_qadam")]
    for game in games:
        while not game.reachable():
            game.apply(game.legal_actions()[0])
        view = game.view("referee")
        assert view["system"] == game.rules.system
        assert view["turn_limit"] == game.rules[f"missions.{game.mission}.turn_limit"]
        assert game.names()["units"][view["active"]["unit"]] in view["prompt"]
        assert {"at", "cost"} <= game.reachable()[0].keys()
        for figure in view["figures"]:
            assert {"id", "side", "profile", "at", "facing"} <= figure.keys()
            assert figure["wounds"] == figure["max_wounds"]
