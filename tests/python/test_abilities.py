"""Abilities through the package: tables, studies, boards, environments and the manual."""

import json
import re
import tomllib
from pathlib import Path

import jsonschema
import pytest

import bloodberets as bb
from bloodberets import rl

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs/abilities.md").read_text("utf-8")
GAMES = [("berets", "blood_berets", "catacombs"), ("alkemy", "alkemy", "carnival")]
HEADINGS = "Nom;Type;Max;Cout;PA;Esp;Ref;Cbt;Def;Taille;Mvt;Vie;Dmg;Tir;Compétences\n"
CARD = "Passeur;Héro;1;21;3;-;4;3;10;2;4/6/-;0/3/2;1/2/2/3/3/4;Arc_long (3/18) 1/2/2/3/3/3;"


def expansion(name):
    return bb.Rules.load(ROOT / f"tests/expansions/{name}.toml")


def load(tmp_path, text):
    (tmp_path / "cards.csv").write_text(text, "utf-8")
    return bb.Rules.load(tmp_path / "cards.csv")


@pytest.mark.parametrize("suffix", ["csv", "xlsx", "toml", "json"])
@pytest.mark.parametrize("name", ["berets", "alkemy"])
def test_abilities_come_back_from_every_file(tmp_path, name, suffix):
    odd = {"on": "move", "text": "=1+1\nand more", "do": ["heal(self, 1)"], "when": "'none' == 0"}
    rules = expansion(name).tweak({"abilities.odd": odd, "abilities.banner.add": "5"})
    rules.save(tmp_path / f"rules.{suffix}")
    assert bb.Rules.load(tmp_path / f"rules.{suffix}") == rules


def test_an_ability_is_a_row_and_its_mistakes_name_the_cell(tmp_path):
    table = 'id;On;Do;Test\nbang;Death;"hit(within(1, self), 9)\nsmoke(self, 1)";{}\n'
    bang = load(tmp_path, table.format("+6"))["abilities.bang"]
    assert (bang["test"], bang["do"]) == (6, "hit(within(1, self), 9); smoke(self, 1)")
    with pytest.raises(bb.RulesError, match=r"(?s)row 2.*Test.*did you mean armour\?.*\^{5}"):
        load(tmp_path, table.format("self.armor"))


def test_a_printed_card_loads(tmp_path):
    rules = load(tmp_path, HEADINGS + CARD + "Effrayant 13,Perce-Armure (Tir), coriace/2")
    card = rules["profiles.passeur"]
    numbers = ["hero", "cost", "mind", "combat", "walk", "charge", "run", "white", "yellow", "red"]
    assert [card[key] for key in numbers] == [True, 21, 0, 3, 4, 6, 0, 0, 3, 2]
    assert card["abilities"] == ["fear(13)", "piercing_shots", "tough(2)"]
    bow = rules["weapons"][card["weapon"]]
    assert (bow["name"], bow["value"], bow["range"]) == ("Arc long", 3, 18)
    # With no white box, it throws yellow dice from the start.
    assert bb.odds("passeur", "drover", rules=rules).rolls[0]["die"] == "yellow"


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        (CARD + "Lévitation", "unknown ability lévitation"),
        (CARD.replace("4/6/-", "4/6") + "-", "expected walk/charge/run"),
        (CARD.replace("3/3/4", "3/3*/4") + "-", "expected a number, not 3\\*"),
        (CARD.replace("(3/18)", "") + "-", "expected a weapon"),
    ],
)
def test_what_a_card_cannot_say_is_refused(tmp_path, row, cause):
    with pytest.raises(bb.RulesError, match=f"row 2.*{cause}"):
        load(tmp_path, HEADINGS + row)


@pytest.mark.parametrize(("name", "system", "mission"), GAMES)
def test_a_whole_game_fits_the_schemas_and_can_be_drawn(name, system, mission):
    def validator(kind):
        schema = json.loads((ROOT / f"schema/{system}/{kind}.json").read_text("utf-8"))
        return jsonschema.Draft202012Validator(schema)

    rules = expansion(name)
    validator("rules").validate(rules.to_dict())
    game = bb.Game(mission, rules=rules, seed=3)
    game.play(dict.fromkeys(game.sides, "scripted"))
    events = {event["type"]: event for event in game.events("referee")}
    assert {"used", "triggered", "gained"} <= set(events)
    for event in events.values():
        validator("event").validate(event)
    used = next(n for n, action in enumerate(game.history()) if action["type"] == "use")
    validator("action").validate(game.history()[used])
    validator("view").validate(game.rewind(used + 1).view("referee"))
    assert "left)" in bb.draw(game.rewind(used), "referee").svg


@pytest.mark.parametrize("agent", ["random", "sara", "scripted", "search"])
@pytest.mark.parametrize(
    ("system", "place"),
    [("blood_berets", {"map": ["........"] * 5, "turn_limit": 3}), ("alkemy", {})],
)
def test_every_agent_uses_an_ability_that_pays(agent, system, place):
    own, enemy = ("b4", "l") if place else ("s5", "n")
    zap = {"on": "use", "targets": "enemy", "do": "wound(within(2, target), 99)"}
    rules = bb.Rules(system).tweak({"abilities.zap": zap})
    figures = [
        {"id": own, "at": [1, 2], "abilities": ["zap"], **({"facing": "e"} if place else {})}
    ]
    figures += [{"id": f"{enemy}{5 + n}", "at": [6, 1 + 2 * n]} for n in range(2)]
    position = {**place, "figures": figures, "active": own}

    def zaps(seed):
        game = bb.Game.from_position(position, rules=rules, seed=seed)
        agents = [bb.Agent(agent, seed=seed, budget=20), bb.Agent("random", seed=seed)]
        game.play(dict(zip(game.sides, agents, strict=True)))
        return any(action["type"] == "use" for action in game.history())

    assert sum(map(zaps, range(20))) >= {"random": 1, "sara": 10}.get(agent, 20)


def test_the_numbers_of_an_ability_can_be_studied():
    rules = bb.Rules().tweak({"profiles.trooper.abilities": ["sniper", "venom"]})
    sweep = bb.sweep("descent", {"abilities.sniper.n": [-7, 12]}, rules=rules, games=400)
    assert sweep[12].win_rate("berets") > sweep[-7].win_rate("berets") + 0.15
    keys = set(bb.sensitivity("descent", games=1, rules=rules).table()["key"])
    ours = {key for key in keys if key.startswith("abilities.") or key.endswith(".shots")}
    assert ours == {"abilities.sniper.n", "abilities.poisoned.n", "abilities.poisoned.turns"}


def test_an_environment_is_as_large_as_its_abilities_make_it():
    rules = bb.Rules().tweak({"profiles.trooper.abilities": ["grenade", "dive", "first_aid"]})
    env = rl.gym_env("descent", rules=rules)
    observation, _ = env.reset(seed=0)
    assert env.action_space.n == 3069 + 864 + 1 + 40
    assert env.observation_space.contains(observation)


def test_the_manuals_samples_load():
    samples = re.findall(r"^```toml\n(.*?)^```", MANUAL, re.M | re.S)
    rules = bb.Rules().tweak(tomllib.loads("\n".join(samples)))
    assert bb.odds("trooper", "legionnaire", rules=rules).need == 7 + 2


@pytest.mark.parametrize(("name", "system", "_"), GAMES)
def test_every_ready_ability_loads_and_is_in_the_manual(name, system, _):
    ready = tomllib.loads((ROOT / f"core/data/{name}/abilities.toml").read_text("utf-8"))
    profile = next(iter(bb.Rules(system)["profiles"]))
    for id in ready["abilities"]:
        entry = bb.Rules(system).tweak({f"profiles.{profile}.abilities": [id]})["abilities"][id]
        assert entry["name"]
        assert entry["text"]
        assert all(f"`{word}`" in MANUAL for word in [id, *entry])


def test_every_field_of_alkemy_is_in_its_manual():
    page = (ROOT / "docs/alkemy.md").read_text("utf-8")
    for section in ("profiles", "weapons", "formulas", "bands", "missions"):
        entry = next(iter(bb.Rules("alkemy")[section].values()))
        assert [key for key in entry if f"`{key}`" not in page] == []
