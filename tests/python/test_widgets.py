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
ON_SCREEN = """([x, y, scale, centre]) => {
  const onScreen = document.querySelector(".bb-board > svg").getScreenCTM();
  const at = new DOMPoint((x + centre) * scale, (y + centre) * scale).matrixTransform(onScreen);
  return [at.x, at.y];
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
        self.page.mouse.click(*self.page.evaluate(ON_SCREEN, [x, y, scale, centre]))
        self.settle()

    def hover(self, x, y, scale=24, centre=0.5):
        self.page.mouse.move(*self.page.evaluate(ON_SCREEN, [x, y, scale, centre]))

    def count(self, selector):
        return self.page.locator(selector).count()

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
    page.press("Face east")
    # 41/200, rounded to even.
    assert page.text(".bb-chance") == "20%"
    page.click(6, 2)
    assert "Attack Legionnaire L3 with the <i>Gunneed 6 · kill 20%" in page.text(".bb-menu")
    page.press("Attack Legionnaire L3")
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
    assert "Attack Legionnaire L3" in page.text(".bb-menu")
    assert "Use Grenade" in page.text(".bb-menu")
    page.click(2, 0)
    page.press("Use Smoke")
    assert [cloud["at"] for cloud in game.view("berets")["smoke"]] == [[2, 0]]


def test_an_ability_aimed_at_a_model_is_offered_with_the_charge(browser):
    figures = [{"id": "s1", "at": [10, 13], "abilities": ["grenade"]}, {"id": "n4", "at": [10, 9]}]
    game = bb.Game.from_position({"figures": figures, "active": "s1"}, rules=bb.Rules("alkemy"))
    page = Page(browser, bb.play(game, "south"))
    page.click(10, 9, 26, 0)
    assert "Charge Outrider N4" in page.text(".bb-menu")
    assert "Use " in page.text(".bb-menu")


def test_a_template_shows_its_cells_and_each_victims_chance(browser):
    figures = [
        {"id": "b1", "profile": "specialist", "equipment": ["flamer"], "at": [2, 1], "facing": "s"},
        {"id": "b2", "profile": "trooper", "at": [2, 3], "facing": "s"},
        {"id": "l1", "profile": "legionnaire", "at": [2, 5], "facing": "n"},
    ]
    game = bb.Game.from_position({"map": ["......"] * 7, "figures": figures, "active": "b1"})
    odds = game.odds({"type": "attack", "target": "l1", "weapon": "flamer"})
    chances = {id: f"{float(kill):.0%}" for id, kill in odds.victims.items()}
    assert set(chances) == {"b2", "l1"}
    page = Page(browser, bb.play(game, "berets"))
    page.hover(2, 5)
    assert page.page.locator(".bb-cells").get_attribute("d").count("M") == len(odds.cells)
    assert {id: page.text(f"[data-victim={id}]") for id in chances} == chances
    page.click(2, 5)
    assert f"kills friend B2: {chances['b2']}" in page.text(".bb-menu")
    assert page.count("[data-victim]") == 2


def test_a_path_is_shown_and_one_with_a_hazard_must_be_confirmed(browser):
    fire = {"on": "move", "do": "wound(self, 1)"}
    lava = {"sign": "L", "abilities": ["scalding"]}
    rules = bb.Rules().tweak({"abilities.scalding": fire, "terrains.lava": lava})
    game = bb.Game.from_position({**POSITION, "map": ["...L...."] * 3}, rules=rules)
    page = Page(browser, bb.play(game, "berets"))
    page.hover(2, 1)
    assert page.page.locator(".bb-path").get_attribute("d").count("L") == 2
    assert page.count(".bb-hazard") == 0
    page.click(4, 1)
    assert figure(game, "b4")["at"] == [0, 1]
    assert "Harmful ground" in page.text(".bb-menu")
    assert page.count(".bb-hazard") == 1
    page.press("Move to [4, 1]")
    assert game.view("berets")["dead"] == ["b4"]


def test_alkemy_shows_the_area_within_reach_and_the_way_to_a_point(browser):
    figures = [{"id": "s1", "at": [10, 13]}, {"id": "n4", "at": [20, 2]}]
    game = bb.Game.from_position({"figures": figures, "active": "s1"}, rules=bb.Rules("alkemy"))
    page = Page(browser, bb.play(game, "south"))
    for area in game.reach_area():
        drawn = page.page.locator(f"[data-pace={area['pace']}]").get_attribute("d")
        assert drawn.count("M") == len(area["rows"]) > 0
    page.click(11, 15, 26, 0)
    assert "walk 2.2″, 1 AP" in page.text(".bb-menu")
    assert page.count(".bb-path") == 1
    page.press("Move to")
    assert figure(game, "s1")["at"] == [11, 15]


def test_the_roster_has_names_weapons_and_statuses_as_text(browser):
    name = '</script><img src=x onerror="throw 1">'
    keys = ["profiles.trooper.name", "weapons.invader.name", "abilities.dazed.name"]
    daze = {"on": "use", "do": "give(self, dazed)"}
    rules = bb.Rules().tweak({**{key: f"{key[0]}{name}" for key in keys}, "abilities.daze": daze})
    rules = rules.tweak({"profiles.trooper.abilities": ["daze"]})
    page = Page(browser, bb.play(POSITION, rules=rules))
    page.press("Use ")
    for part, start in (("name", "p"), ("weapons", "w"), ("statuses", "a")):
        assert page.text(f"[data-member=b4] .bb-{part}") == f"{start}{name}"
    page.hover(6, 2)
    assert name in page.text(".bb-hint")
    assert name in page.text(".bb-log")
    assert page.count("img") == 0


def test_play_takes_rules_and_a_seed_and_else_draws_one():
    house = bb.Rules().tweak({"profiles.trooper.shooting": 9})
    game = bb.play("ambush", rules=house, seed=3).game
    assert (game.rules, game.seed) == (house, 3)
    assert game.checksum == bb.play("ambush", rules=house, seed=3).game.checksum
    assert bb.play(POSITION, seed=0).game.seed == 0
    fresh = []
    for _ in range(2):
        random.seed(1)
        fresh.append(bb.play("ambush").game)
    assert fresh[0].view("legion")["chart"] != fresh[1].view("legion")["chart"]
    assert bb.play("ambush", seed=fresh[0].seed).game.checksum == fresh[0].checksum
    for more in ({"rules": house}, {"seed": 0}):
        with pytest.raises(bb.ArgumentError, match="already has its rules"):
            bb.play(game, **more)


def test_a_replay_of_a_position_opens_at_its_start_and_ends_with_a_resignation():
    game = bb.Game.from_position(POSITION)
    game.apply({"type": "step", "to": [1, 1]})
    game.resign("berets")
    widget = bb.watch(game)
    assert widget.step == 0
    widget.step = 99
    assert (widget.step, widget.game.outcome) == (2, game.outcome)


def test_the_agent_answers(browser):
    widget = bb.play("descent", seed=0)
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
    events = widget.game.events("berets")
    assert any(event["detail"] for event in events)
    story = [event["text"] for event in events if not event["detail"]]
    assert page.page.locator(".bb-log > div").all_text_contents() == story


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
    opening = widget.step
    assert page.text(".bb-turn").startswith("Turn 1 ")
    assert page.count("[data-unit]") >= 7
    page.press("Next")
    page.press("Next")
    page.press("Back")
    assert widget.step == opening + 1
    page.page.locator("input").press("Home")
    page.settle()
    assert page.text(".bb-turn").startswith("Set-up")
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
