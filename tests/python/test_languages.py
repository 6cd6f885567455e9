"""The catalogues are whole, and a game in French has no English in it."""

import json
import pickle
import random
import re
import tomllib
from pathlib import Path

import pytest

import bloodberets as bb

ROOT = Path(__file__).parents[2]
SYSTEMS = {"blood_berets": "berets", "alkemy": "alkemy"}
MISSIONS = [mission for system in SYSTEMS for mission in bb.Rules(system).missions]
DUEL = {
    "map": ["......"],
    "figures": [{"id": "b4", "at": [0, 0], "facing": "w"}, {"id": "l3", "at": [5, 0]}],
    "active": "b4",
}
SHOOT = {"type": "attack", "target": "l3", "weapon": "invader"}


def catalogue(tag):
    text = (ROOT / f"core/data/text/{tag}.ftl").read_text("utf-8")
    return dict(re.findall(r"^([\w-]+) =(.*(?:\n .*)*)", text, re.M))


ENGLISH, FRENCH = catalogue("en"), catalogue("fr")


def key_of(group, words):
    return "-".join([group, *re.findall(r"[a-z0-9]+", words.lower())])


def words_of(text):
    return set(re.findall(r"[^\W\d_]{2,}", text.lower()))


def prose(messages):
    """The words of messages, without their arguments, references and selectors."""
    return words_of(re.sub(r"\$\w+|\{ [\w-]+ \}|\[\w+\]", " ", " ".join(messages)))


def test_french_has_every_key_and_no_argument_that_english_lacks():
    assert {
        key for key in FRENCH.keys() ^ ENGLISH.keys() if not key.startswith(("name-", "about-"))
    } == set()
    assert all(key in FRENCH for key in ENGLISH)
    shared = {"side", "winner"}
    for key, message in ENGLISH.items():
        blanks = [set(re.findall(r"\$(\w+)", it)) - shared for it in (message, FRENCH[key])]
        assert blanks[1] <= blanks[0], key


def test_every_key_in_the_source_is_in_the_catalogues():
    groups = "|".join({key.split("-")[0] for key in ENGLISH if "-" in key})
    sources = (path.read_text("utf-8") for path in (ROOT / "core/src").rglob("*.rs"))
    used = set(re.findall(rf'"((?:{groups})(?:-[a-z]+)+)"', "".join(sources)))
    assert len(used) > 200
    assert used - ENGLISH.keys() == set()
    assert {key for key in ENGLISH if key.startswith(("because-", "deed-", "undo-"))} <= used


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize(("kind", "group"), [("event", ""), ("action", "do-")])
def test_every_type_of_event_and_action_has_a_key(system, kind, group):
    schema = json.loads((ROOT / f"schema/{system}/{kind}.json").read_text())
    types = {it["properties"]["type"]["const"].replace("_", "-") for it in schema["oneOf"]}
    # The harnesses roll for each purpose, and an `awaiting` has the key of its prompt.
    for name in types - {"rolled", "awaiting"}:
        assert {f"{SYSTEMS[system]}-{group}{name}", group + name} & ENGLISH.keys(), name


def test_every_name_and_sentence_of_the_built_in_rules_is_in_french():
    def texts(data):
        for key, value in data.items() if isinstance(data, dict) else enumerate(data):
            if isinstance(value, dict | list):
                yield from texts(value)
            elif key in ("name", "text") and value.isascii() and "_" not in value:
                yield key_of({"name": "name", "text": "about"}[key], value)

    files = [*ROOT.glob("core/data/berets/*.toml"), *ROOT.glob("core/data/alkemy/*.toml")]
    keys = {key for path in files for key in texts(tomllib.loads(path.read_text("utf-8")))}
    keys |= {key_of("name", tile) for tile in bb.Rules()["tiles"]}
    assert len(keys) > 180
    assert keys - FRENCH.keys() == set()


def all_that_is_said(mission, language):
    """Every word that a screen could show in a whole game, with refusals of stale actions."""
    game, agent = bb.Game(mission, 11), bb.Agent("scripted", 11)
    chance, past = random.Random(11), []
    while game.to_act:
        action = agent.choose(game)
        past.append(chance.choice(game.legal_actions()))
        yield game.describe(past[-1], language=language)["text"]
        yield str(game.check(chance.choice(past), language=language) or "")
        game.apply(action)
        view = game.view("referee", language=language)
        yield view["prompt"]
        yield from (goal[part] for goal in view["goals"] for part in ("text", "progress"))
        yield from (it["name"] for part in ("figures", "legend") for it in view.get(part, ()))
        yield from (it[part] for it in view["abilities"] for part in ("name", "text"))
    for side in game.sides:
        for event in game.events(side, language=language):
            yield event["text"]
            yield from (term["text"] for term in event.get("terms", ()))
    yield from (it for names in game.names(language=language).values() for it in names.values())


@pytest.mark.parametrize("mission", MISSIONS)
def test_a_whole_game_in_french_has_no_english_word(mission):
    said = set(all_that_is_said(mission, "fr"))
    assert len(said) > 300
    # A refusal of an unknown id quotes ids, which are no words.
    said = {text for text in said if not re.search("inconnu|non portée", text)}
    assert words_of(" ".join(said)) - prose(FRENCH.values()) == set()
    assert not [text for text in said if re.search(r"[{}_]|\b[blsn]\d+\b", text)]


def test_the_french_catalogue_shares_only_french_words_with_the_english():
    both = prose(FRENCH.values()) & prose(ENGLISH.values())
    words = """action actions activation active adjacent air arc base centre charge combat condition
        contact face initiative jungle met mine pa place point points secret table total zone zones
    """
    assert both == set(words.split())


def test_sentences_have_names_and_their_keys_and_arguments():
    game = bb.Game.from_position(DUEL, dice="supplied")
    refusal = game.check(SHOOT)
    assert (
        str(refusal) == "Trooper B4 cannot shoot Legionnaire L3: the target is not in the front arc"
    )
    with pytest.raises(bb.IllegalAction, match="Soldat B4 ne peut pas tirer sur Légionnaire L3"):
        game.apply(SHOOT, language="fr")
    assert vars(pickle.loads(pickle.dumps(refusal))) == vars(refusal)

    game.apply({"type": "face", "facing": "e"})
    game.apply(SHOOT)
    (event,) = game.apply({"type": "roll", "face": 8}, language="fr-CA")
    assert event["key"] == "berets-rolled-attack-target"
    assert event["arguments"].items() >= {"unit": "Soldat B4", "face": 8, "need": 7}.items()
    assert event["terms"] == [{"text": "Tir", "key": "name-shooting", "value": 7}]
    assert game.view("berets")["prompt_key"] == "berets-prompt-active"


def test_a_designers_names_stay_as_written():
    figures = [{**DUEL["figures"][0], "name": "Rock"}, DUEL["figures"][1]]
    rules = bb.Rules().tweak({"profiles.legionnaire.name": "{ $x } <b>\x1b"})
    game = bb.Game.from_position({**DUEL, "figures": figures}, rules=rules)
    assert game.names(language="fr")["units"] == {"b4": "Rock B4", "l3": "{ $x } <b>\\u{1b} L3"}


def test_a_host_brings_a_language_with_its_own_plurals():
    text = (
        "\ufeff# Polski\r\nname-trooper = Żołnierz\r\nprogress-dead = { $needed ->\r\n"
        "    [one] jeden\r\n    [few] kilku\r\n   *[many] wielu\r\n}\r\n"
    )
    polish = pickle.loads(pickle.dumps(bb.Language("pl", text)))
    view = bb.Game("descent").view("berets", language=polish)
    assert [goal["progress"] for goal in view["goals"] if goal["kind"] == "last_standing"] == [
        "wielu"
    ]
    assert (
        bb.Game.from_position(DUEL).view("berets", language=polish)["prompt"]
        == "Żołnierz B4 is active"
    )


@pytest.mark.parametrize(
    ("tag", "text", "message"),
    [
        ("de", None, "unknown language de"),
        ("not a tag", "", "no language tag"),
        ("de", "\nturn-begun = Runde", "line 2: unknown key turn-begun; did you mean turn-began"),
        ("de", "ended = a\nended = b", "line 2: the key ended is given twice"),
        ("de", "ended = a\n\nlost = { $unit", "line 3"),
        ("de", "ended = " + "{" * 50_000, "line 1: a message has at most 100"),
        ("de", "ended = {\n" + "#\nF(\n" * 20_000, "at most 100"),
        ("de", "ended = " + "a" * 300_000, "256 KiB"),
        ("de", "ended = " + "a" * 5_000, "4 KiB"),
        ("de", r'ended = {"\u00é"}', "4 hex digits"),
        ("de", "ended =\n  .a = b", "line 1: ended has no words"),
        ("de", "ended = { 1.00000000000000000000 ->\n *[one] a\n}", "15 digits"),
    ],
    ids=range(12),
)
def test_a_bad_catalogue_is_refused_with_its_line(tag, text, message):
    with pytest.raises(bb.ArgumentError, match=message):
        bb.Language(tag, text)


def test_a_catalogue_that_goes_in_circles_still_answers():
    circular = bb.Language(
        "de", "berets-prompt-active = { x-a }\nx-a = { x-b }{ x-b }\nx-b = { x-a }"
    )
    assert len(bb.Game.from_position(DUEL).view("berets", language=circular)["prompt"]) < 1000
