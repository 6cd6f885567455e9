import copy
import json
import pickle
import subprocess
import sys
from pathlib import Path

import pytest

import bloodberets as bb
from bloodberets import sara

EXAMPLE = Path(__file__).parents[2] / "examples" / "sara_table.py"
ARCHERS = {"name": "Archers", "move": 4, "weapons": [{"name": "bows", "range": 24}]}
STAND_STILL = {"cards": {"idle": {"orders": []}}}


def standoff(distance):
    figures = [
        {"id": "l5", "at": [5, 1], "facing": "e"},
        {"id": "b4", "at": [5 + distance, 1], "facing": "w"},
    ]
    position = {"map": ["." * 16] * 3, "figures": figures, "active": "l5"}
    rules = bb.Rules().tweak({"profiles.legionnaire.role": "shooter"})
    return bb.Game.from_position(position, rules=rules)


def test_the_agent_says_what_she_drew():
    agent = bb.Agent("sara")
    agent.choose(standoff(2))
    assert agent.explain() == "l5, shooter: Too close, so Flee, then Shoot b4"


def test_a_deck_is_data_or_a_file_and_survives_pickling(tmp_path):
    (tmp_path / "deck.toml").write_text("[cards.idle]\norders = []\n")
    (tmp_path / "deck.json").write_text(json.dumps(STAND_STILL))
    for deck in (STAND_STILL, tmp_path / "deck.toml", str(tmp_path / "deck.json")):
        agent = pickle.loads(pickle.dumps(bb.Agent("sara", deck=deck)))
        assert agent.choose(standoff(8)) == {"type": "end"}
        assert agent.explain() == "l5, shooter: drew idle, so nothing"
    assert sara.deck(tmp_path / "deck.toml") == sara.deck(tmp_path / "deck.json")


def test_a_batch_plays_with_the_deck():
    def decisions(deck):
        agents = {"berets": "random", "legion": bb.Agent("sara", deck=deck)}
        return bb.simulate("descent", games=4, agents=agents).decisions

    assert decisions(STAND_STILL) != decisions(sara.deck())
    assert decisions(None) == decisions(sara.deck())


def test_bad_decks_are_refused(tmp_path):
    with pytest.raises(bb.RulesError, match="did you mean shoot"):
        bb.Agent("sara", deck={"cards": {"a": {"orders": ["shot"]}}})
    with pytest.raises(bb.RulesError, match=r"missing\.toml"):
        bb.Agent("sara", deck=tmp_path / "missing.toml")
    with pytest.raises(bb.ArgumentError, match="only sara"):
        bb.Agent("scripted", deck=STAND_STILL)


def test_the_assistant_deals_an_activation():
    assistant = sara.Assistant([ARCHERS], seed=3, deck=STAND_STILL)
    assert assistant.roles == {"Archers": "shooter"}
    assert 1 <= assistant.deploy(8)["Archers"] <= 8
    draw = assistant.activate()
    assert draw == assistant.active
    assert draw.keys() == sara.Draw.__annotations__.keys()
    assert assistant.orders([{"name": "Knights", "distance": 3.5}]) == sara.Orders(
        forced="too_close",
        orders=["flee", "shoot"],
        target="Knights",
        text="Archers, shooter: Too close, so Flee, then Shoot Knights",
    )
    assert assistant.step([{"name": "Knights", "contact": True}])["order"] == "flee"
    for twin in (pickle.loads(pickle.dumps(assistant)), copy.copy(assistant), assistant):
        assert twin.step([{"name": "Knights", "distance": 7.5}]) == sara.Instruction(
            order="shoot", target="Knights", weapon="bows", text="Shoot Knights with bows"
        )
        assert twin.activate() is None


def test_the_assistant_refuses_bad_input():
    with pytest.raises(bb.ArgumentError, match="did you mean move"):
        sara.Assistant([{"name": "Archers", "mve": 4}])
    assistant = sara.Assistant([ARCHERS])
    with pytest.raises(bb.SaveError) as error:
        sara.Assistant.load(assistant.save()[:-9])
    assert error.value.code == "truncated"
    with pytest.raises(bb.SaveError):
        sara.Assistant.load(bb.Game("descent").save())
    assistant.activate()
    with pytest.raises(bb.ArgumentError, match="Knights: give its distance"):
        assistant.orders([{"name": "Knights"}])


def test_the_example_demonstrates_and_resumes(tmp_path):
    def run(*arguments, typed=""):
        command = [sys.executable, EXAMPLE, *arguments]
        return subprocess.run(command, input=typed, text=True, capture_output=True, check=True)

    assert "Archers, shooter: Too close, so Flee, then Shoot Knights" in run().stdout
    save = tmp_path / "battle.json"
    run(save, typed="Archers\nWolf riders\n")
    assert "Ogres, fighter: Melee, so Fight Knights" in run(save, typed="\nKnights 0\n").stdout
