"""The wasm32 build and its JavaScript binding, in headless Chromium."""

import json
import re
from fractions import Fraction

import pytest
from hosts import EXAMPLES, ROOT, play_in_python
from web_screen import browsing

import bloodberets as bb

ENGINE = """
    const { load, chance, DICE, OVER } = await import("./bloodberets.js");
    const bb = await load(fetch("bloodberets.wasm"));
    const code = (work) => { try { work(); } catch (error) { return error.code; } };
"""
FLAMER = {
    "map": ["......"] * 7,
    "figures": [
        {"id": "b1", "profile": "specialist", "equipment": ["flamer"], "at": [0, 0], "facing": "s"},
        {"id": "b2", "profile": "trooper", "at": [2, 3], "facing": "s"},
        {"id": "l1", "profile": "legionnaire", "at": [2, 5], "facing": "n"},
    ],
    "active": "b1",
}


@pytest.fixture(scope="module")
def page(tmp_path_factory):
    with browsing(tmp_path_factory.mktemp("web")) as new_context:
        page = new_context().new_page()
        page.goto("/style.css")  # The binding needs the site, and not the game.
        yield page


def in_page(page, body, argument=None):
    return page.evaluate(f"async (argument) => {{ {ENGINE} {body} }}", argument)


def test_wasm_replays_the_golden_games(page, golden):
    replay = """
        const game = bb.Game.start(argument.setup);
        for (const action of argument.actions) game.apply(action);
        return JSON.stringify({ checksum: game.checksum, events: game.events("referee") });
    """
    golden.check(in_page(page, replay, golden.record))


@pytest.mark.parametrize("mission", ["descent", "lightning"])
def test_agents_play_the_same_game_on_32_bits_and_saves_travel(page, mission):
    play = """
        const game = bb.Game.start({ mission: argument, seed: 2n ** 64n - 1n });
        const agents = [new bb.Agent("scripted", 1), new bb.Agent("scripted", 2)];
        for (let status; (status = game.query("status")).to_act; ) {
            game.apply(agents[status.sides.indexOf(status.to_act)].choose(game));
        }
        return game.save();
    """
    game = play_in_python(mission, 2**64 - 1)
    assert bb.Game.load(in_page(page, play, mission)).checksum == game.checksum
    assert in_page(page, "return bb.Game.load(argument).checksum", game.save()) == game.checksum


@pytest.mark.parametrize(("name", "mission"), [("berets", "catacombs"), ("alkemy", "carnival")])
def test_abilities_play_the_same_on_32_bits(page, name, mission):
    file = ROOT / f"tests/expansions/{name}.toml"
    game = bb.Game(mission, rules=bb.Rules.load(file), seed=3)
    game.play(dict.fromkeys(game.sides, "scripted"))
    assert any(action["type"] == "use" for action in game.history())
    replay = """
        const game = bb.Game.start({ mission: argument.mission, seed: 3 }, argument.rules);
        for (const action of argument.actions) game.apply(action);
        return game.checksum;
    """
    record = {"mission": mission, "rules": file.read_text("utf-8"), "actions": game.history()}
    assert in_page(page, replay, record) == game.checksum


def test_refusals_are_errors_with_codes(page):
    refusals = """
        const game = bb.Game.start({ mission: "descent" }, { "profiles.trooper.name": "Béret" });
        const name = game.query("rules").profiles.trooper.name;
        const codes = [code(() => game.view("beret")), code(() => game.view("berets\\0"))];
        game.free();
        game.free();
        return [name, ...codes, code(() => game.view("berets"))];
    """
    assert in_page(page, refusals) == ["Béret", "unknown_viewer", "bad_value", "null_pointer"]


def test_every_function_of_the_header_is_wrapped():
    header = (ROOT / "include/bloodberets.h").read_text("utf-8")
    declared = set(re.findall(r"^\w[\w *]*?(bb_\w+)\(", header, re.MULTILINE))
    binding = (EXAMPLES / "web/bloodberets.js").read_text("utf-8")
    assert len(declared) > 30
    assert declared == set(re.findall(r"\bbb_[a-z]+_\w+|bb_version", binding))


def test_rules_are_read_asked_for_odds_and_played(page):
    script = """
        const rules = new bb.Rules({ "profiles.trooper.shooting": 9 });
        const odds = rules.odds({ attacker: "trooper", defender: "legionnaire", distance: 6 });
        const game = bb.Game.start({ mission: "descent" }, rules);
        const answers = [
            bb.version, rules.get("profiles.trooper.shooting"), rules.get().system,
            odds.need, chance(odds.success), game.rules().profiles.trooper.shooting,
        ];
        rules.free();
        return [...answers, code(() => bb.Game.start({ mission: "descent" }, rules))];
    """
    assert in_page(page, script) == [bb.__version__, 9, "blood_berets", 9, 0.45, 9, "null_pointer"]


def test_the_fast_path_boards_and_observations_are_pythons(page):
    script = """
        const game = bb.Game.start({ mission: "ambush", seed: 7 });
        const first = game.toAct;
        for (let i = 0; i < 200; i++) game.applyId(game.legalIds().at(-1));
        return {
            first, ids: [...game.legalIds()], actions: game.legalActions(), history: game.history(),
            board: game.board("berets"), bytes: [...game.observe("legion")],
            view: game.view("berets"), events: game.events("berets", 3),
            refused: [-1, 2.5, 99999].map((id) => code(() => game.applyId(id))),
        };
    """
    game = bb.Game("ambush", seed=7)
    for _ in range(200):
        game.apply_id(game.legal_ids()[-1])
    assert in_page(page, script) == {
        "first": 1,
        "ids": list(game.legal_ids()),
        "actions": game.legal_actions(),
        "history": game.history(),
        "board": game.board("berets"),
        "bytes": list(game.observe("legion")),
        "view": game.view("berets"),
        "events": game.events("berets", since=3),
        "refused": ["out_of_range", "out_of_range", "unknown_id"],
    }


def test_copies_samples_rewinds_and_saves_for_a_client_are_pythons(page):
    script = """
        const game = bb.Game.start({ mission: "descent", seed: 7 });
        while (game.view("referee").phase === "setup") game.quickSetup(game.status().to_act);
        const client = bb.Game.load(game.saveFor("berets"));
        const games = [game.copy(), game.sample("berets", 2n ** 63n), game.rewind(5), client];
        game.resign("legion");
        return [...[...games, game].map((it) => it.checksum), game.toAct, game.legalIds().length];
    """
    game = bb.Game("descent", seed=7)
    while game.view("referee")["phase"] == "setup":
        game.quick_setup(game.to_act)
    client = bb.Game.load(game.save(viewer="berets"))
    games = [game.copy(), game.sample("berets", seed=2**63), game.rewind(5), client]
    game.resign("legion")
    assert in_page(page, script) == [*(it.checksum for it in [*games, game]), -1, 0]


def test_a_game_with_supplied_dice_waits_for_them(page):
    script = """
        const game = bb.Game.start({ position: { ...argument, active: null }, dice: "supplied" });
        return [game.toAct, DICE, OVER];
    """
    assert in_page(page, script, FLAMER) == [-2, -2, -1]


def test_each_preview_has_a_method(page):
    script = """
        const game = bb.Game.start({ position: argument });
        const after = { type: "move", to: [2, 1], facing: "s" };
        const burn = { type: "attack", target: "l1", weapon: "flamer" };
        const tiles = bb.Game.start({ mission: "descent", seed: 7, quick_setup: true });
        return {
            reachable: game.reachable({ after }),
            visible: game.visible("b1", { after }),
            sight: game.sight("b1", "l1", { viewer: "legion" }),
            zones: tiles.zones(4, { viewer: "legion" }),
            describe: game.describe(burn, { after, language: "fr" }),
            names: game.names({ language: "fr" }),
            view: game.view("berets", { language: "fr" }),
            events: game.events("berets", 0, { language: "fr" }),
            checks: [game.check(burn, { after }), game.check({ ...burn, target: "b2" }).code],
            victims: game.odds(burn, { after }).victims,
        };
    """
    game = bb.Game.from_position(FLAMER)
    after = {"type": "move", "to": [2, 1], "facing": "s"}
    burn = {"type": "attack", "target": "l1", "weapon": "flamer"}
    answers = in_page(page, script, FLAMER)
    victims = {unit: Fraction(risk) for unit, risk in answers.pop("victims").items()}
    assert victims == game.odds(burn, after=after).victims
    assert answers == {
        "reachable": game.reachable(after=after),
        "visible": game.visible("b1", after=after),
        "sight": game.sight("b1", "l1", viewer="legion"),
        "zones": bb.Game("descent", seed=7, quick_setup=True).zones(4, viewer="legion"),
        "describe": game.describe(burn, after=after, language="fr"),
        "names": game.names(language="fr"),
        "view": game.view("berets", language="fr"),
        "events": game.events("berets", language="fr"),
        "checks": [None, "bad_target"],
    }


def test_alkemy_has_its_area_of_reach(page):
    game, agent = bb.Game("kourat_qadam", seed=7, quick_setup=True), bb.Agent("scripted", seed=1)
    while not game.reach_area():
        game.apply(agent.choose(game))
    area = in_page(page, "return bb.Game.load(argument).reachArea()", game.save())
    assert area == game.reach_area()


def test_updates_take_back_what_is_undone(page):
    script = """
        const game = bb.Game.start({ position: argument });
        const first = game.updates("legion");
        game.apply({ type: "move", to: [1, 1] });
        const [second, could] = [game.updates("legion", first.cursor), game.canUndo];
        game.undo();
        const third = game.updates("legion", second.cursor, { language: "fr" });
        const taken = third.drop - third.events.length;
        return [Boolean(first.start), second.events.length, taken, could, game.canUndo];
    """
    has_start, added, taken, *can_undo = in_page(page, script, FLAMER)
    assert has_start
    assert added == taken > 0
    assert can_undo == [True, False]


def test_agents_play_think_explain_and_are_saved(page):
    script = """
        const game = bb.Game.start({ mission: "descent", seed: 7, quick_setup: true });
        const sara = new bb.Agent("sara", 1);
        while (game.status().to_act !== "legion") new bb.Agent("scripted", 1).play(game);
        const turn = game.history().length;
        sara.play(game, 1);

        const search = new bb.Agent("search", 3, { budget: 32 });
        const twin = bb.Agent.load(search.save());
        const fight = bb.Game.start({ position: argument });
        let [slices, thought] = [1, null];
        while (!(thought = search.think(fight, 1))) slices++;
        return JSON.stringify({
            played: game.history().length - turn, explained: sara.explain(), slices,
            thought, chosen: twin.choose(fight), isAgent: twin instanceof bb.Agent,
            refused: code(() => bb.Agent.load("{")),
        });
    """
    answers = json.loads(in_page(page, script, FLAMER))
    assert answers["played"] == 1
    assert answers["explained"]
    assert answers["slices"] > 1
    chosen = bb.Agent("search", seed=3, budget=32).choose(bb.Game.from_position(FLAMER))
    assert answers["thought"] == answers["chosen"] == chosen
    assert answers["isAgent"]
    assert answers["refused"]


def test_a_game_of_another_engine_is_refused(page):
    script = """
        const other = await load("bloodberets.wasm");
        const games = [bb, other].map((engine) => engine.Game.start({ mission: "descent" }));
        const refusal = code(() => new other.Agent("scripted", 1).play(games[0]));
        return [refusal, ...games.map((game) => game.history().length)];
    """
    assert in_page(page, script) == ["bad_value", 0, 0]


def test_a_page_in_place_of_the_module_is_named(page):
    message = in_page(page, 'return load("index.html").catch((error) => error.message);')
    assert "index.html is a page" in message
