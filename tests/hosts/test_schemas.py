"""The schemas, and the Python types made from them, against real games."""

import json
import os
import random
import sys
import typing

import pytest
from hosts import MISSIONS, ROOT, SYSTEMS, run
from jsonschema import Draft202012Validator

import bloodberets as bb
from bloodberets import types

POSITION = {
    "map": ["........", "...#..t."],
    "figures": [{"id": "b4", "at": [0, 1], "facing": "e"}, {"id": "l3", "at": [7, 1], "wounds": 1}],
    "active": "b4",
}


def validator(system, kind):
    return Draft202012Validator(json.loads((ROOT / f"schema/{system}/{kind}.json").read_text()))


def samples(mission):
    """What a game with supplied dice gives, by kind. Each set of keys and types is kept once."""
    game, agent = bb.Game(mission, seed=3, dice="supplied"), bb.Agent("scripted", seed=3)
    found = {"action": [], "event": [], "view": [], "roll": [], "reach": []}
    # Faces that repeat in a pattern could tie an opposed test for ever.
    dice, step = random.Random(3), 0
    while game.to_act:
        step += 1
        legal = game.legal_actions()
        found["action"] += legal
        found["reach"] += game.reachable()[:1]
        found["roll"] += filter(None, [game.pending_roll])
        if step % 200 == 1:
            found["view"] += [game.view(viewer) for viewer in game.sides]
        game.apply(dice.choice(legal) if game.pending_roll else agent.choose(game))
    found["event"] = [event for side in game.sides for event in game.events(side)]

    def shape(data):
        return data.get("type"), *((key, type(value)) for key, value in data.items())

    distinct = {kind: list({shape(d): d for d in data}.values()) for kind, data in found.items()}
    return game.rules.system, {**distinct, "view": [*found["view"], game.view("referee")]}


@pytest.mark.parametrize("mission", MISSIONS)
def test_all_that_a_game_gives_fits_its_schema_and_its_type(mission):
    system, found = samples(mission)
    for kind, items in found.items():
        schema, shape = validator(system, kind), getattr(types, kind.title())
        assert items
        for item in items:
            schema.validate(item)
            assert shape.__required_keys__ <= item.keys() <= typing.get_type_hints(shape).keys()


@pytest.mark.parametrize("system", SYSTEMS)
def test_schemas_are_schemas_and_the_built_in_rules_fit(system, tmp_path):
    for path in (ROOT / "schema" / system).iterdir():
        Draft202012Validator.check_schema(json.loads(path.read_text()))
    bb.Rules(system).save(tmp_path / "rules.json")
    validator(system, "rules").validate(json.loads((tmp_path / "rules.json").read_text()))


def accepts(read, data):
    try:
        read(data)
    except bb.Error:
        return False
    return True


@pytest.mark.parametrize(
    ("kind", "data", "is_sound"),
    [
        ("rules", {"profiles": {"trooper": {"shooting": 9}}}, True),
        ("rules", {"profiles.trooper.shooting": 9}, True),
        ("rules", {"profiles": {"sniper": {"base": "trooper", "shooting": 12}}}, True),
        ("rules", {"profiles": {"trooper": {"shooting": 100}}}, False),
        ("rules", {"profiles": {"trooper": {"shoting": 9}}}, False),
        ("position", POSITION, True),
        ("position", {**POSITION, "turn_limit": 0}, False),
        ("position", {**POSITION, "figures": [{"id": "b4"}]}, False),
        ("action", {"type": "move", "to": [2, 0], "facing": "se"}, True),
        ("action", {"type": "step", "to": [1]}, False),
        ("action", {"type": "face", "facing": "up"}, False),
        ("action", {"type": "end", "unit": "b4"}, False),
    ],
)
def test_the_schema_and_the_engine_agree_on_input(kind, data, is_sound):
    read = {
        "rules": bb.Rules().tweak,
        "position": bb.Game.from_position,
        "action": bb.Game.from_position(POSITION).apply,
    }
    assert validator("blood_berets", kind).is_valid(data) == accepts(read[kind], data) == is_sound


def test_a_type_checker_narrows_events_and_finds_a_slip(tmp_path):
    (tmp_path / "user.py").write_text(
        "from bloodberets.types import BeretsEvent, View\n"
        "def face(event: BeretsEvent) -> int:\n"
        "    return event['face'] if event['type'] == 'rolled' else 0\n"
        "def turn(view: View) -> int:\n"
        "    return view['trun']\n"
    )
    mypy = [sys.executable, "-m", "mypy", "--follow-imports=skip", "--cache-dir", os.devnull]
    report = run(*mypy, "user.py", types.__file__, cwd=tmp_path, status=1).stdout
    assert 'user.py:5: error: TypedDict "View" has no key "trun"' in report
    assert "Found 1 error" in report
