"""Files that a release wrote open whole in every later one. They are never rewritten."""

import json
import tomllib
from pathlib import Path

import pytest

import bloodberets as bb

FIXTURES = Path(__file__).parents[1] / "fixtures"
# The events of each save, without their sentences, as the release that wrote it gave them.
TOLD = Path(__file__).parents[1] / "fixture_events"
SAVES = sorted(FIXTURES.glob("*/saves/*.json"))
RULES = sorted(FIXTURES.glob("*/rules/*"))


def label(path):
    return str(path.relative_to(FIXTURES))


def holds(whole, part):
    """Whether all that was written is still there. Later versions may add keys."""
    if isinstance(part, dict):
        return isinstance(whole, dict) and all(
            key in whole and holds(whole[key], value) for key, value in part.items()
        )
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(holds, whole, part))
    return whole == part


def test_there_is_a_save_of_each_mission_and_a_rules_file_of_each_format():
    assert {path.stem for path in SAVES} >= {*bb.Rules().missions, *bb.Rules("alkemy").missions}
    assert {path.suffix for path in RULES} == {".toml", ".json", ".csv", ".xlsx", ".xls", ".ods"}


@pytest.mark.parametrize("path", SAVES, ids=label)
def test_a_save_opens_whole_and_plays_on(path):
    text = path.read_text("utf-8")
    game, written = bb.Game.load(text), json.loads(text)
    rewritten = json.loads(game.save())
    for key in ("source", "dice", "seed", "rules", "state", "actions", "joined", "faces"):
        assert holds(rewritten[key], written[key]), key
    assert rewritten.get("resigned") == written.get("resigned")
    while game.outcome is None:
        if game.play("scripted") is None:
            game.apply({"type": "roll", "face": 1 + len(game.events("referee")) % 6})


@pytest.mark.parametrize("path", SAVES, ids=label)
def test_a_save_opens_with_every_event_that_its_release_told(path):
    record = TOLD / path.parents[1].name / f"{path.stem}.jsonl"
    # Later versions may tell more, so each old event is looked for after the one before.
    events = iter(bb.Game.load(path.read_text("utf-8")).events("referee"))
    for number, line in enumerate(record.read_text("utf-8").splitlines(), 1):
        told = json.loads(line)
        assert any(holds(event, told) for event in events), f"{record.name}, line {number}"


@pytest.mark.parametrize("path", RULES, ids=label)
def test_a_rules_file_opens_whole(path):
    written = json.loads(path.with_suffix(".json").read_text("utf-8"))
    rules = bb.Rules.load(path)
    assert rules.system == written.pop("system")
    del written["format"]
    assert holds(rules.to_dict(), written)


@pytest.mark.parametrize("folder", sorted(FIXTURES.glob("*/sara")), ids=label)
def test_saras_save_and_deck_open_whole(folder):
    text = (folder / "assistant.json").read_text("utf-8")
    assistant = bb.sara.Assistant.load(text)
    assert holds(json.loads(assistant.save()), json.loads(text))
    assert assistant.orders([{"name": "Knights", "distance": 9}])["orders"]
    deck = tomllib.loads((folder / "deck.toml").read_text("utf-8"))
    assert holds(bb.sara.deck(folder / "deck.toml"), deck)


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("*/agents/*.json")), ids=label)
def test_an_agents_save_opens_and_plays_on(path):
    saved = json.loads(path.read_text("utf-8"))
    game, agent = bb.Game.load(saved["game"]), bb.Agent.load(saved["agent"])
    assert path.stem.endswith(agent.name)
    for _ in range(20):
        if game.outcome is None:
            game.apply(agent.choose(game))


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("*/cursors.json")), ids=label)
def test_a_cursor_is_still_understood(path):
    saved = json.loads(path.read_text("utf-8"))
    game = bb.Game.load(saved["game"])
    for viewer, cursor in saved["cursors"].items():
        # A later version may tell the game otherwise, and then has the client start again.
        news, heard = game.updates(viewer, cursor), int(cursor.split(".")[0])
        assert news["events"] == game.events(viewer)[heard - news["drop"] :]
