"""The widgets, clicked in a real browser. A few lines stand in for the notebook between them."""

import json
import random
import shutil

import pytest
from optional import absent, library

import bloodberets as bb

library("anywidget")

FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"]
HOST = """async ([source, state]) => {
  const listeners = [];
  const exchange = async (message) => {
    window.busy += 1;
    Object.assign(state, await window.kernel(message));
    listeners.forEach((listener) => listener());
    window.busy -= 1;
  };
  const model = {
    get: (name) => state[name],
    set: (name, value) => (state[name] = value),
    save_changes: () => exchange({ state: { step: state.step } }),
    send: (content) => exchange({ content }),
    on: (_, listener) => listeners.push(listener),
  };
  window.busy = 0;
  const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  (await import(url)).default.render({ model, el: document.body });
}"""
POSITION = {
    "map": ["........", "........", "......t."],
    "figures": [
        {"id": "b4", "at": [0, 1], "facing": "e"},
        {"id": "l3", "at": [6, 2], "facing": "w"},
    ],
    "active": "b4",
}


@pytest.fixture(scope="module")
def browser():
    playwright = library("playwright.sync_api")
    chromium = shutil.which("chromium") or absent("chromium is not on the PATH")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=chromium, args=FLAGS)


class Page:
    def __init__(self, browser, widget):
        self.page = browser.new_page(viewport={"width": 1050, "height": 950})
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.page.expose_function("kernel", lambda message: self.kernel(widget, message))
        self.page.set_content(f"<style>{widget._css}</style><body>")
        self.page.evaluate(HOST, [widget._esm, self.kernel(widget, {})])

    def kernel(self, widget, message):
        if "state" in message:
            widget.set_state(message["state"])
        if "content" in message:
            widget._handle_custom_msg(message["content"], [])
        return json.loads(json.dumps(widget.get_state()))

    def settle(self):
        self.page.wait_for_function("window.busy === 0")
        assert not self.errors

    def press(self, words):
        self.page.get_by_role("button", name=words).and_(self.page.locator("button")).first.click()
        self.settle()

    def click(self, x, y, scale=24, centre=0.5):
        box = self.page.locator(".bb-board > svg > svg > rect").first.bounding_box()
        self.page.mouse.click(box["x"] + (x + centre) * scale, box["y"] + (y + centre) * scale)
        self.settle()

    def text(self, selector):
        return self.page.locator(selector).text_content()


def figure(game, id):
    return next(it for it in game.view("referee")["figures"] if it["id"] == id)


def test_a_person_moves_and_shoots_with_the_odds_shown(browser):
    numbers = {"weapons.invader.damage": 13, "profiles.legionnaire": {"armour": 10, "wounds": 1}}
    rules = bb.Rules().tweak({**numbers, "weapons.invader.name": "<i>Gun"})
    game = bb.Game.from_position(POSITION, rules=rules, dice="supplied")
    page = Page(browser, bb.play(game, "berets"))
    page.click(2, 0)
    assert figure(game, "b4")["at"] == [2, 0]
    page.press("Undo")
    assert figure(game, "b4")["at"] == [0, 1]
    page.click(2, 2)
    page.press("Face →")
    # 41/200, rounded to even.
    assert page.text(".bb-chance") == "20%"
    page.click(6, 2)
    assert "Attack l3 with <i>Gunneed 6 · kill 20%" in page.text(".bb-menu")
    page.press("Attack l3")
    assert game.pending_roll["need"] == 6
    page.press("Roll 6")
    page.press("Undo")
    assert "cannot undo" in page.text(".bb-note")
    page.press("Roll 20")
    assert game.outcome.winner == "berets"
    assert page.text(".bb-due").startswith("Won by berets")


def test_a_grenade_shows_odds_only_where_it_can_wound(browser):
    figures = [
        {"id": "b4", "at": [0, 1], "facing": "e", "abilities": ["grenade", "smoke"]},
        {"id": "l3", "at": [5, 1], "facing": "w"},
    ]
    game = bb.Game.from_position({**POSITION, "map": ["........"] * 3, "figures": figures})
    page = Page(browser, bb.play(game, "berets"))
    # The blast reaches l3 from nine cells, and l3 hides the one behind it.
    assert page.page.locator(".bb-chance").count() == 8
    page.click(5, 1)
    assert "Attack l3" in page.text(".bb-menu")
    assert "Use Grenade" in page.text(".bb-menu")
    page.click(2, 0)
    page.press("Use Smoke")
    assert [cloud["at"] for cloud in game.view("berets")["smoke"]] == [[2, 0]]


def test_an_ability_aimed_at_a_model_is_offered_with_the_charge(browser):
    figures = [{"id": "s1", "at": [10, 13], "abilities": ["grenade"]}, {"id": "n4", "at": [10, 9]}]
    game = bb.Game.from_position({"figures": figures, "active": "s1"}, rules=bb.Rules("alkemy"))
    page = Page(browser, bb.play(game, "south"))
    page.click(10, 9, 26, 0)
    assert "Charge n4" in page.text(".bb-menu")
    assert "Use " in page.text(".bb-menu")


def test_the_agent_answers(browser):
    widget = bb.play("descent")
    page = Page(browser, widget)
    while widget.game.view("berets")["turn"] < 2 and widget.game.outcome is None:
        assert widget.game.to_act == "berets"
        last = widget.game.legal_actions()[-1]
        if last["type"] in ("end", "pass"):
            page.press(last["type"].capitalize())
        else:
            page.click(*last.get("at") or figure(widget.game, last["unit"])["at"])
            if widget._frame["menu"]:
                page.press(widget._frame["menu"][0]["words"])
    assert widget.game.events("berets")[-1]["text"] in page.text(".bb-log")


def test_any_point_of_an_alkemy_table_can_be_clicked(browser):
    game = bb.Game("kourat_qadam", seed=1)
    widget = bb.play(game, game.to_act)
    page = Page(browser, widget)
    page.click(5.5, 12, 26, 0)
    assert page.text(".bb-note")
    assert not game.view("referee")["scenery"]
    page.click(12.3, 6.4, 26, 0)
    page.press("Place scenery")
    assert game.history()[0]["at"] == [12.3, 6.4]


def test_a_replay_steps_through_a_game(browser):
    game = bb.simulate("descent", 1).replay(0)
    widget = bb.watch(game, "berets")
    page = Page(browser, widget)
    page.press("Next")
    page.press("Next")
    page.press("Back")
    assert widget.step == 1
    page.press("Turn »")
    assert page.text(".bb-turn").startswith("Turn 1 ")
    start = widget.step
    page.press("Play")
    page.page.wait_for_function(f"document.querySelector('input').value > {start + 1}")
    page.press("Pause")
    page.page.locator("input").press("End")
    page.settle()
    assert widget.game.checksum == game.checksum
    assert page.text(".bb-due").startswith("Won by")


def test_the_browser_is_sent_no_secret():
    game = bb.Game("ambush", seed=2, quick_setup=True)
    game.play({"legion": "scripted"})
    twins = [game.sample("berets", seed=seed) for seed in (1, 2)]
    assert twins[0].view("legion") != twins[1].view("legion")
    for show in (bb.play, bb.watch):
        first, second = ({**show(twin, "berets").get_state(), "layout": 0} for twin in twins)
        assert first == second


@pytest.mark.parametrize("side", [0, 1])
@pytest.mark.parametrize("mission", ["lightning", "kourat_qadam", "sous_controle"])
def test_every_legal_action_can_be_reached_and_taken(mission, side):
    game, dice = bb.Game(mission, seed=4), random.Random(side)
    widget = bb.play(game, game.sides[side])
    for _ in range(40):
        if game.outcome:
            break
        frame = widget._frame
        offered = [choice.action for here in widget._offers.values() for choice in here]
        assert all(action in offered for action in game.legal_actions())
        clicks = [{"menu": n} for n in range(len(frame["menu"]))] or [
            *({"button": n} for n in range(len(frame["buttons"]))),
            *({"spot": n} for n, box in enumerate(widget._offers) if box),
        ]
        widget._handle_custom_msg({"serial": frame["serial"], **dice.choice(clicks)}, [])
        assert widget._frame["note"] == ""
    before = game.checksum
    widget._handle_custom_msg({"serial": 1, "spot": 0}, [])
    assert game.checksum == before
