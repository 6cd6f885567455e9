"""Updates, a client's copy, resigning, one side's set-up, and agents that save or pause."""

import copy
import json
import pickle

import pytest

import bloodberets as bb

LANE = {
    "map": ["." * 30],
    "figures": [{"id": "b4", "at": [0, 0], "facing": "e"}, {"id": "l3", "at": [20, 0]}],
    "active": "b4",
}


def changed(events):
    return {change["path"]: change["value"] for event in events for change in event["changes"]}


def test_events_tell_what_is_left_and_when_an_aim_ends():
    game = bb.Game.from_position(LANE)
    aimed = changed(game.apply({"type": "aim", "target": "l3"}))
    assert aimed == {"/active/actions": 2, "/figures/0/aim": "l3"}
    stepped = changed(game.apply({"type": "step", "to": [1, 0]}))
    assert stepped == {
        "/active/actions": 1,
        "/active/points": 2,
        "/figures/0/at": [1, 0],
        "/figures/0/aim": None,
    }


def test_an_undo_drops_just_what_was_undone_even_if_as_much_has_happened_since():
    game = bb.Game.from_position(LANE)
    game.apply({"type": "step", "to": [1, 0]})
    game.apply({"type": "move", "to": [3, 0]})
    cursor = json.loads(json.dumps(game.updates("legion", None)["cursor"]))
    assert game.updates("legion", cursor) == {
        "cursor": cursor,
        "drop": 0,
        "events": [],
        "start": None,
    }

    assert game.can_undo
    game.undo()
    game.apply({"type": "face", "facing": "e"})
    game.apply({"type": "aim", "target": "l3"})
    for same in (game, bb.Game.load(game.save())):
        news = same.updates("legion", cursor, language="fr")
        assert (news["drop"], [it["type"] for it in news["events"]]) == (2, ["faced", "aimed"])


def test_another_games_cursor_starts_afresh_and_a_made_up_one_is_refused():
    game = bb.Game("descent", 1, quick_setup=True)
    other = bb.Game("ambush", 1, quick_setup=True).updates("berets", None)
    news = game.updates("berets", other["cursor"])
    assert (news["drop"], news["events"]) == (len(other["events"]), game.events("berets"))
    assert news["start"]["turn"] == 0
    for cursor in ("", "3", "x.y", "9" * 30, news["cursor"][:-1], 3, {"count": 3}):
        with pytest.raises(bb.ArgumentError):
            game.updates("berets", cursor)


def test_a_clients_copy_has_its_view_and_previews_and_none_of_the_secrets():
    game = bb.Game("ambush", 123456789, quick_setup=True)
    game.play({"legion": "scripted"})
    game.apply(game.legal_actions()[0])
    text = game.save(viewer="berets")
    client = bb.Game.load(text)
    assert "123456789" not in text
    assert client.history() == []
    assert client.view("berets") == game.view("berets")
    assert client.reachable() == game.reachable() != []
    assert client.view("referee")["chart"] != game.view("referee")["chart"]
    assert game.save(viewer="referee") == game.save()


@pytest.mark.parametrize("mission", ["descent", "sous_controle"])
def test_either_side_may_resign_at_any_moment(mission):
    for loser, winner in (sides := bb.Game(mission).sides, sides[::-1]):
        game = bb.Game(mission, dice="supplied")
        cursor = game.updates(winner, None)["cursor"]
        game.resign(loser)
        assert game.outcome == bb.Outcome(winner, "resigned") == copy.deepcopy(game).outcome
        (event,) = pickle.loads(pickle.dumps(game)).updates(winner, cursor)["events"]
        assert (event["type"], event["winner"]) == ("game_over", winner)
        assert (game.to_act, game.legal_ids(), game.play("random")) == (None, [], game.outcome)
        with pytest.raises(bb.IllegalAction, match="the game is over"):
            game.resign(winner)


@pytest.mark.parametrize("mission", ["ambush", "kourat_qadam"])
def test_a_set_up_is_drawn_for_one_side_only(mission):
    game = bb.Game(mission, 4)
    mine, drawn = game.sides
    by_hand = 0
    while game.view(mine)["turn"] == 0:
        game.quick_setup(drawn)
        if game.view(mine)["turn"] == 0:
            assert game.to_act == mine
            game.apply(game.legal_actions()[0])
            by_hand += 1
    assert by_hand >= len([it for it in game.view(mine)["figures"] if it["side"] == mine]) > 0
    before = game.save()
    game.quick_setup(game.to_act)
    assert game.save() == before


def sorted_keys(agent):
    return bb.Agent.load(json.dumps(json.loads(agent.save()), sort_keys=True, indent=1).encode())


@pytest.mark.parametrize("name", ["random", "sara", "easy", "hard"])
@pytest.mark.parametrize(
    "again", [sorted_keys, copy.copy, copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))]
)
def test_a_copy_of_an_agent_goes_on_alike(name, again):
    game, agent = bb.Game("descent", 2, quick_setup=True), bb.Agent(name, 2**64 - 1)
    for _ in range(40):
        game.apply(agent.choose(game))
    twin = again(agent)
    assert (twin.name, twin.explain()) == (name, agent.explain())
    for _ in range(40):
        action = agent.choose(game)
        assert twin.choose(game) == action
        game.apply(action)


@pytest.mark.parametrize(
    ("damage", "code"),
    [
        (lambda text: text[:-9], "truncated"),
        (lambda text: text.replace('"sara"', '"hard"'), "malformed"),
        (lambda text: text.replace('"format":1', '"format":2'), "newer_format"),
        (lambda _: bb.Game("descent").save(), "malformed"),
        (lambda _: "[]", "malformed"),
    ],
)
def test_a_damaged_save_of_an_agent_is_refused(damage, code):
    with pytest.raises(bb.SaveError) as raised:
        bb.Agent.load(damage(bb.Agent("sara").save()))
    assert raised.value.code == code


def test_thinking_in_slices_comes_to_what_choose_does_and_starts_again_if_the_game_changes():
    fight = {
        **LANE,
        "map": ["." * 9] * 5,
        "figures": [*LANE["figures"][:1], {"id": "l3", "at": [7, 2]}],
    }
    game, other = bb.Game.from_position(fight), bb.Game.from_position(fight)
    other.apply({"type": "step", "to": [1, 0]})
    thinker, chooser = (bb.Agent("search", 1, budget=200) for _ in range(2))
    assert thinker.think(other, simulations=8) is None
    slices = 1
    while (action := thinker.think(game, simulations=8)) is None:
        slices += 1
    assert (action, thinker.explain()) == (chooser.choose(game), chooser.explain())
    spent = int(chooser.explain().split(" simulations")[0].split()[-1])
    assert slices >= spent / 8 > 1
    assert bb.Agent("scripted").think(game) == bb.Agent("scripted").choose(game)


def test_a_report_names_an_agent_with_its_budget():
    agents = {"berets": bb.Agent("search", budget=5), "legion": bb.Agent("easy")}
    report = bb.simulate({**LANE, "turn_limit": 1}, 1, agents=agents)
    assert report.agents == {"berets": "search (budget 5)", "legion": "easy"}
