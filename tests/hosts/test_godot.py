import json
import re
import shutil

import pytest
from hosts import (
    BIG_SEEDS,
    EXAMPLES,
    HERE,
    OWN_MAPS,
    games_of,
    missing,
    need,
    play_in_python,
    run,
    story_of,
)

import bloodberets as bb


@pytest.fixture(scope="module")
def godot_output(prefix, tmp_path_factory):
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
        return done.stdout

    return run_script


@pytest.fixture(scope="module")
def godot(godot_output):
    """Runs a script, and gives the last line that it prints."""
    return lambda *arguments: godot_output(*arguments).splitlines()[-1]


@pytest.fixture
def screens(godot, tmp_path):
    """Makes gestures on a game, and gives what the screen shows at first and after each."""

    def make(game, *gestures, enemy="scripted"):
        plan = tmp_path / "plan.json"
        plan.write_text(json.dumps({"save": game.save(), "enemy": enemy, "gestures": gestures}))
        return json.loads(godot("gestures.gd", plan))

    return make


def test_godot_replays_the_golden_games(godot, golden):
    golden.check(godot("replay.gd", golden.script))


def test_godot_plays_a_whole_game_and_reports_a_refusal(godot):
    report = json.loads(godot("replay.gd", "play", "lightning", 3))
    assert report["checksum"] == play_in_python("lightning", 3).checksum
    code, message = report["refusal"]
    assert code == "malformed"
    assert "énd" in message


def test_every_wrapper_answers_as_python_does(godot_output, tour):
    tour.check(godot_output("tour.gd", tour.inputs))


def test_nulls_and_big_seeds_cross_whole(godot_output):
    lines = godot_output("values.gd").splitlines()[-len(BIG_SEEDS) :]
    assert list(map(json.loads, lines)) == list(map(games_of, BIG_SEEDS))


@pytest.mark.parametrize("mission", ["descent", "ambush", "errands"])
def test_a_whole_game_is_played_with_the_mouse(godot, mission):
    report = json.loads(godot("mouse.gd", mission, 7, OWN_MAPS))
    game = bb.Game.load(report["save"])
    assert game.outcome is not None
    assert {"activate", "move", "attack"} <= {action["type"] for action in report["played"]}

    assert report["log"].splitlines() == story_of(game, "berets")


def middle(cell):
    return [cell[0] + 0.5, cell[1] + 0.5]


def percent(chance):
    return f"{int(100 * chance + 0.5)}%"


def a_friend_in_the_way():
    """The flamer of b1 can reach l1, over b2."""
    figures = [
        {"id": "b1", "profile": "specialist", "equipment": ["flamer"], "at": [2, 1], "facing": "s"},
        {"id": "b2", "profile": "trooper", "at": [3, 3]},
        {"id": "l1", "profile": "legionnaire", "at": [3, 5]},
    ]
    return bb.Game.from_position({"map": ["......"] * 7, "figures": figures, "active": "b1"}, 1)


def a_way_onto_mines():
    """A game, and a short move of its active Beret whose one risk is the roll for hidden mines."""
    game = bb.Game("ambush", seed=7, quick_setup=True)
    agent = bb.Agent("scripted", 1)
    while True:
        for place in game.reachable() if game.to_act == "berets" else []:
            kinds = {hazard["kind"] for hazard in place["hazards"]}
            if kinds == {"mine"} and place["actions"] < game.view("berets")["active"]["actions"]:
                return game, place
        game.apply(agent.choose(game))


def test_the_path_and_its_hazards_are_under_the_pointer(screens):
    game, place = a_way_onto_mines()
    view = game.view("berets")
    (start,) = [each["at"] for each in view["figures"] if each["id"] == view["active"]["unit"]]
    _, over, off = screens(game, ["hover", middle(place["at"])], ["hover", middle(start)])
    assert over["path"] == [start, *place["path"]]
    assert over["hazards"] == [hazard["at"] for hazard in place["hazards"]]
    assert over["tip"] == [
        game.describe({"type": "move", "to": place["at"]})["text"],
        f"    points {place['cost']}  ·  actions {place['actions']}",
        f"On the way: {game.names()['hazards']['mine']}",
    ]
    assert (off["path"], off["hazards"]) == ([], [])
    assert off["tip"][0] == game.names()["units"][view["active"]["unit"]]


def test_a_move_onto_mines_can_be_finished_and_keeps_its_actions(screens):
    game, place = a_way_onto_mines()
    first, moved, finished = screens(game, ["click", middle(place["at"])], ["press", "Finish"])
    move, face = finished["played"]
    game.apply(move)
    view, label = game.view("berets"), game.describe(face)["text"]
    assert {action["type"] for action in game.legal_actions()} <= {"step", "face", "end"}
    assert label in moved["buttons"]
    assert label not in finished["buttons"]
    (figure,) = [each for each in view["figures"] if each["id"] == view["active"]["unit"]]
    assert face == {"type": "face", "facing": figure["facing"]}

    game.apply(face)
    assert finished["checksum"] == game.checksum != first["checksum"]
    assert game.view("berets")["active"]["actions"] == view["active"]["actions"] > 0


def test_a_template_shows_its_victims_and_warns_of_a_friend(screens):
    game, burn = a_friend_in_the_way(), {"type": "attack", "target": "l1", "weapon": "flamer"}
    odds, label, target = game.odds(burn), game.describe(burn)["text"], middle([3, 5])
    gestures = [["hover", target], ["click", target], ["point", label], ["press", label]]
    _, over, asked, pointed, fired = screens(game, *gestures)

    warning = f"Friend at risk! Trooper B2: {percent(odds.victims['b2'])} to be killed"
    assert over["warning"] == [warning]
    assert f"Legionnaire L1: {percent(odds.victims['l1'])} to be killed" in over["tip"]
    for screen in [over, pointed]:
        assert screen["cells"] == odds.cells
        assert screen["victims"] == [
            {"at": [3, 3], "chance": pytest.approx(float(odds.victims["b2"])), "is_friend": True},
            {"at": [3, 5], "chance": pytest.approx(float(odds.victims["l1"])), "is_friend": False},
        ]
    assert asked["played"] == []
    assert any(text.startswith(label) and text.endswith(warning) for text in asked["menu"])
    assert fired["played"] == [burn]


def test_a_click_on_a_badge_is_a_click_on_its_target(screens):
    _, on_badge = screens(a_friend_in_the_way(), ["click", [3.5, 4.9]])
    assert on_badge["played"] == []
    assert "Legionnaire L1" in on_badge["menu"][0]


def test_end_stays_in_its_place_when_other_buttons_go(screens):
    game, place = a_way_onto_mines()
    end = game.describe({"type": "end"})["text"]
    before, after = screens(game, ["click", middle(place["at"])])
    assert before["orders"][0] == end != before["orders"][-1]
    assert after["orders"] == [end]


def test_the_screen_has_names_and_no_ids(screens):
    game, _ = a_way_onto_mines()
    (screen,) = screens(game)
    words = "\n".join(screen["words"] + screen["log"])
    for name in ["Sergeant B1", "Trooper B4", game.names()["missions"]["ambush"]]:
        assert name in words
    assert re.findall(r"\b[bl]\d+\b|\w+_\w+", words) == []


def test_undo_takes_lines_off_the_log(screens):
    game, aim = a_friend_in_the_way(), {"type": "aim", "target": "l1"}
    gestures = [["click", middle([3, 5])], ["press", game.describe(aim)["text"]], ["press", "Undo"]]
    first, _, aimed, undone = screens(game, *gestures)
    assert first["log"] == undone["log"] == story_of(game, "berets")
    game.apply(aim)
    assert aimed["log"] == story_of(game, "berets") != first["log"]
    assert ["Undo" in screen["buttons"] for screen in [first, aimed, undone]] == [0, 1, 0]


def test_the_screen_answers_while_the_enemy_searches(screens):
    figures = [{"id": "b4", "at": [0, 0], "facing": "e"}, {"id": "l3", "at": [6, 2], "facing": "w"}]
    position = {"map": ["...t...."] * 3, "figures": figures, "active": "l3", "turn_limit": 2}
    game = bb.Game.from_position(position, 1)
    gestures = [["wait", 3], ["hover", middle([6, 2])], ["wait", 5000]]
    _, thinking, hovered, done = screens(game, *gestures, enemy="expert")
    assert thinking["enemy_frames"] == [game.checksum] * 3
    assert (hovered["tip"], hovered["checksum"]) == (["Legionnaire L3"], game.checksum)
    game.play({"legion": bb.Agent("expert", 1)})
    assert done["checksum"] == game.checksum
