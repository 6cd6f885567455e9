"""The wasm32 build and its page, in headless Chromium."""

import functools
import http.server
import json
import math
import os
import shutil
import threading
from pathlib import Path

import pytest
from hosts import EXAMPLES, OWN_MAPS, ROOT, missing, need, play_in_python, run
from playwright.sync_api import expect, sync_playwright

import bloodberets as bb

ENGINE = """
    const { load } = await import("./bloodberets.js");
    const bb = await load(fetch("bloodberets.wasm"));
"""
FACINGS = ["e", "se", "s", "sw", "w", "nw", "n", "ne"]


def wasm_toolchain():
    """The environment in which cargo can build for wasm32."""
    own = ROOT / ".tools/wasm/bin"
    if own.is_dir():
        return {"PATH": f"{own}{os.pathsep}{os.environ['PATH']}"}
    library = run("rustc", "--print", "target-libdir", "--target", "wasm32-unknown-unknown").stdout
    return {} if Path(library.strip()).is_dir() else missing("wasm32-unknown-unknown")


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    chromium = need("chromium", "chromium-browser", "google-chrome")
    site = shutil.copytree(EXAMPLES / "web", tmp_path_factory.mktemp("web") / "site")
    shutil.copy(OWN_MAPS, site / "own.toml")
    # The library that ships is slow to optimise, so only a run of every host waits for it.
    profile = "web" if os.environ.get("BLOODBERETS_ALL_HOSTS") else "dev"
    run(EXAMPLES / "web/build.sh", site, env={**wasm_toolchain(), "PROFILE": profile})
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=site)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        with sync_playwright() as playwright:
            yield playwright.chromium.launch(
                executable_path=chromium, args=["--disable-gpu", "--disable-quic"]
            ).new_context(
                base_url=f"http://127.0.0.1:{server.server_port}",
                viewport={"width": 1280, "height": 860},
            )
        server.shutdown()


@pytest.fixture
def page(browser):
    errors = []
    with browser.new_page() as page:
        page.on("pageerror", lambda error: errors.append(error))
        page.goto("/?mission=descent&seed=7&pace=0")
        yield page
    assert not errors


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


def test_the_page_offers_any_ability_by_its_id(page):
    offers = """
        const { Orders, describe } = await import("./orders.js");
        const figures = [
            { id: "b4", at: [0, 0], facing: "e", abilities: ["grenade", "dive"] },
            { id: "l3", at: [4, 0] },
        ];
        const game = bb.Game.start({ position: { map: ["....."], figures, active: "b4" } });
        const orders = new Orders(game, game.view("berets"));
        return [...orders.at({ x: 4.5, y: 0.5 }), ...orders.buttons].map(describe);
    """
    words = in_page(page, offers)
    assert "use dive" in words
    assert any(it.startswith("use grenade · needs 9 · hit 45%") for it in words)


def test_refusals_are_errors_with_codes(page):
    refusals = """
        const game = bb.Game.start({ mission: "descent" }, { "profiles.trooper.name": "Béret" });
        const code = (work) => { try { work(); } catch (error) { return error.code; } };
        const name = game.query("rules").profiles.trooper.name;
        const codes = [code(() => game.view("beret")), code(() => game.view("berets\\0"))];
        game.free();
        game.free();
        return [name, ...codes, code(() => game.view("berets"))];
    """
    assert in_page(page, refusals) == ["Béret", "unknown_viewer", "bad_value", "null_pointer"]


def point_of(action, view):
    """Where on the board, in cells, a player clicks for this action."""
    cells = {figure["id"]: figure["at"] for figure in view["figures"]}
    angle = FACINGS.index(action.get("facing", "e")) * math.tau / 8
    if action["type"] == "face":
        (x, y), lean = cells[view["active"]["unit"]], 1
    else:
        figure = cells.get(action.get("target", action.get("unit")))
        (x, y), lean = action.get("at") or action.get("to") or figure, 0.3
    return x + 0.5 + lean * math.cos(angle), y + 0.5 + lean * math.sin(angle)


def perform(page, action, view):
    meant = {"type": "move", "to": action["to"]} if action["type"] == "step" else action
    button = page.locator(f"button[data-action='{json.dumps(meant, separators=(',', ':'))}']")
    if len(action) > 1:
        scroll_to = """([x, y]) => {
            const [table, board] = ["table", "board"].map((id) => document.getElementById(id));
            const share = y / board.viewBox.baseVal.height;
            table.scrollTop = share * board.clientHeight - table.clientHeight / 2;
            return new DOMPoint(x, y).matrixTransform(board.getScreenCTM()).toJSON();
        }"""
        pixel = page.evaluate(scroll_to, point_of(action, view))
        which = "right" if action["type"] == "face" else "left"
        page.mouse.click(pixel["x"], pixel["y"], button=which)
    if button.count():
        button.click()


def checksum_on(page):
    page.wait_for_selector("body[data-to-act=berets], body[data-to-act=nobody]")
    return page.evaluate("async () => (await import('./main.js')).game.checksum")


def test_a_whole_game_is_played_with_the_mouse(page):
    """The page, driven by clicks alone, stays in step with the same game in Python."""
    game = bb.Game("descent", seed=7, quick_setup=True)
    adviser, enemy = bb.Agent("scripted", seed=1), bb.Agent("scripted", seed=7 ^ 1)
    has_undone = False
    while game.play({"legion": enemy}) is None:
        assert checksum_on(page) == game.checksum
        action, view = adviser.choose(game), game.view("berets")
        perform(page, action, view)
        if action["type"] == "activate" and not has_undone:
            page.get_by_role("button", name="Undo").click()
            assert checksum_on(page) == game.checksum
            perform(page, action, view)
            has_undone = True
        game.apply({**action, "type": "move"} if action["type"] == "step" else action)
    assert checksum_on(page) == game.checksum
    assert page.locator("#log li").all_text_contents() == [e["text"] for e in game.events("berets")]

    page.get_by_label("Mission").select_option("ambush")
    page.get_by_role("button", name="New game").click()
    expect(page.locator("#turn")).to_contain_text("Turn 1 of 40")
    expect(page.locator("#goals")).to_contain_text("entrances, and leave one intact (0 of")


def test_a_map_of_the_users_own_is_drawn_from_its_legend_and_played(page):
    page.goto("/?rules=own.toml&mission=errands&seed=7&pace=0")
    game = bb.Game("errands", seed=7, rules=bb.Rules.load(OWN_MAPS), quick_setup=True)
    adviser, enemy = bb.Agent("scripted", seed=1), bb.Agent("scripted", seed=7 ^ 1)
    while game.play({"legion": enemy}) is None and game.view("berets")["turn"] < 2:
        assert checksum_on(page) == game.checksum
        action = adviser.choose(game)
        perform(page, action, game.view("berets"))
        game.apply({**action, "type": "move"} if action["type"] == "step" else action)
    assert page.locator(".painted text").all_text_contents().count("≈") == 4
    assert page.locator(".area").count() == 4
