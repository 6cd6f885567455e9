"""The browser game, played in headless Chromium by clicks on a laptop and by taps on a phone."""

import contextlib
import re

import pytest
from hosts import EXAMPLES, OWN_MAPS, ROOT
from playwright.sync_api import expect
from web_screen import LAPTOP, PHONE, Screen, browsing, game_where

import bloodberets as bb

EXPANSION = EXAMPLES / "expansion/ashen_march.toml"
BURN = {"type": "attack", "target": "l1", "weapon": "flamer"}
RANGE = {
    "map": ["." * 8] * 9 + ["####...."] + ["." * 8] * 2,
    "berets": ["specialist", "trooper", "sergeant"],
    "legion": ["legionnaire", "necromutant", "nepharite"],
    "equipment": {"b1": ["flamer"]},
    "abilities": ["grenade", "dive"],
    "deploy": {"b1": [2, 1], "b2": [2, 3], "b3": [6, 1], "l1": [2, 5], "l2": [6, 7], "l3": [0, 11]},
    "turn_limit": 9,
}
NAMES = "alkemy azogar belzarach berets blood build invader json kratach sara toml"
ALSO_FRENCH = """action actions activation but centre expert initiative jungle menu met mine mines
    mission normal page place points secrets solo version zone zones"""


@pytest.fixture(scope="module")
def new_context(tmp_path_factory):
    with browsing(tmp_path_factory.mktemp("web")) as new_context:
        yield new_context


@contextlib.contextmanager
def screen_of(new_context, device):
    with new_context(**device) as context:
        screen = Screen(context, device)
        yield screen
    assert not screen.errors


@pytest.fixture
def laptop(new_context):
    with screen_of(new_context, LAPTOP) as screen:
        yield screen


@pytest.fixture
def phone(new_context):
    with screen_of(new_context, PHONE) as screen:
        yield screen


@pytest.fixture(params=["laptop", "phone"])
def screen(request):
    return request.getfixturevalue(request.param)


def on_the_range(unit):
    """A small fight in which that Beret has just been activated. B2 stands between B1 and L1."""
    rules = bb.Rules().tweak({"missions.range": RANGE})
    games = (bb.Game("range", seed=seed, rules=rules) for seed in range(30))
    game = next(game for game in games if game.to_act == "berets")
    game.apply({"type": "activate", "unit": unit})
    return game


def offers(game, kind):
    return [action for action in game.legal_actions() if action["type"] == kind]


def percent(chance):
    return f"{int(100 * chance + 0.5)}%"


def play_along(screen, game, enemy, until=lambda: False):
    """Plays on the page what an agent advises, and checks that it keeps in step with `game`."""
    adviser = bb.Agent("scripted", seed=1)
    while game.play(enemy) is None and not until():
        screen.shows(game)
        screen.perform(adviser.choose(game), game)
    screen.shows(game)


def assert_tells_the_story(screen, viewer):
    """The log, which is kept up by `updates`, has what `events` gives in one go."""
    events = screen.main.evaluate("(main, viewer) => main.game.events(viewer)", viewer)
    story = [event["text"] for event in events if not event["detail"]]
    assert screen("#log li:not([hidden])").all_text_contents() == story


# What a new player tries


def test_a_reload_keeps_the_game_and_new_game_asks_first(laptop):
    laptop.start("mission=descent&enemy=easy&seed=7")
    game, enemy = bb.Game("descent", seed=7, quick_setup=True), {"legion": bb.Agent("easy", seed=6)}
    play_along(laptop, game, enemy, until=lambda: len(game.history()) > 60)

    laptop.reload()
    assert laptop.checksum == game.checksum
    assert_tells_the_story(laptop, "berets")
    # This level draws lots, so it keeps in step only if the page has kept its memory too.
    play_along(laptop, game, enemy, until=lambda: len(game.history()) > 100)

    laptop.press("#open-new-game")
    expect(laptop("#abandons")).to_be_visible()
    expect(laptop("[name=enemy]")).to_have_value("easy")
    laptop.press("#new-cancel")
    assert laptop.checksum == game.checksum

    laptop.press("#open-new-game")
    laptop("[name=mission]").select_option("ambush")
    laptop.press("#new-start")
    expect(laptop("#briefing-title")).to_have_text("Venusian ambush")
    laptop.reload()
    expect(laptop("#mission")).to_have_text("Venusian ambush")


def test_a_link_to_another_game_asks_first(laptop):
    game = on_the_range("b1")
    laptop.resume(game)
    laptop.page.goto("/?mission=ambush&seed=1&pace=0")
    laptop.press("#notice [value=no]")
    laptop.wait_until_loaded()
    assert laptop.checksum == game.checksum

    laptop.page.goto("/?mission=ambush&seed=2&pace=0")
    laptop.press("#notice [value=yes]")
    laptop.wait_until_loaded()
    assert laptop.checksum == bb.Game("ambush", seed=2, quick_setup=True).checksum


def test_the_page_opens_on_the_goal_a_legend_and_who_is_who(screen):
    screen.open()
    game = bb.Game("descent")
    names = game.names()
    expect(screen("#briefing-goals")).to_contain_text(game.view("berets")["goals"][0]["text"])
    expect(screen("#legend")).to_contain_text("wall", ignore_case=True)
    expect(screen("#briefing")).to_contain_text("unofficial")
    for name in ["Sergeant", "Specialist", "Trooper", "Nepharite", "Necromutant", "Legionnaire"]:
        expect(screen("#who")).to_contain_text(name)
    expect(screen("#who")).to_contain_text("prisoner", ignore_case=True)
    pictures = screen("#who use").evaluate_all("(all) => all.map((it) => it.href.baseVal)")
    assert len(set(pictures)) == len(pictures) == 8

    screen.press("#briefing-play")
    screen.go_to_tab("squad")
    expect(screen("[data-unit=b2]")).to_contain_text(names["units"]["b2"])
    expect(screen("[data-unit=b2]")).to_contain_text("Flamer")
    assert not re.search(r"\b([bl]\d+|objective|\w+_\w+)\b", screen("body").text_content())


def test_the_flamer_shows_its_template_and_names_the_friends_at_risk(screen):
    game = on_the_range("b1")
    screen.resume(game)
    odds = game.odds(BURN)
    screen.press(".badge rect")
    if screen.is_phone:
        expect(screen("#facts .warning")).to_contain_text("Trooper B2")
        screen.press(".badge rect")

    expect(screen("#notice")).to_contain_text(f"Trooper B2: {percent(odds.victims['b2'])}")
    drawn = screen("#board .template .inside").get_attribute("d")
    assert [[int(x), int(y)] for x, y in re.findall(r"M(\d+) (\d+)", drawn)] == odds.cells
    screen.press("#notice [value=no]")
    expect(screen("#board .template")).to_have_count(0)
    assert screen.checksum == game.checksum

    screen.perform(BURN, game)
    screen.shows(game)


def test_a_double_click_on_overwatch_is_one_overwatch(laptop):
    game = on_the_range("b3")
    laptop.resume(game)
    boxes = "(all) => all.map((it) => it.getBoundingClientRect().toJSON())"
    before = laptop("#commands button").evaluate_all(boxes)
    laptop("#overwatch").dblclick()
    game.apply({"type": "overwatch"})
    assert laptop.checksum == game.checksum
    assert laptop("#commands button").evaluate_all(boxes) == before
    expect(laptop("[data-unit=b3]")).to_contain_text("overwatch")


def test_a_move_into_a_mined_tile_is_warned_of_and_can_be_finished(screen):
    def into_mines(game):
        rows = [it for it in game.reachable() if it["actions"] == 1]
        return [it for it in rows if "mine" in [hazard["kind"] for hazard in it["hazards"]]]

    def is_left_moving(game):
        if game.view("berets")["phase"] != "action" or not into_mines(game):
            return False
        later = game.copy()
        later.apply({"type": "move", "to": into_mines(game)[0]["at"]})
        refusal = later.check({"type": "overwatch"})
        return (
            refusal
            and refusal.code == "move_unfinished"
            and later.view("berets")["active"]["actions"]
        )

    game = game_where("ambush", is_left_moving)
    row = into_mines(game)[0]
    screen.resume(game)
    screen.point_at(row["at"])
    expect(screen("#board .hazard")).to_have_count(len(row["hazards"]))
    expect(screen("#facts")).to_contain_text(game.names()["hazards"]["mine"])
    assert len(screen("#board .path").get_attribute("points").split()) == len(row["path"]) + 1

    screen.press_cell(row["at"])
    game.apply({"type": "move", "to": row["at"]})
    expect(screen("#mood")).to_have_text("Your move: finish moving")
    view = game.view("berets")
    beret = next(it for it in view["figures"] if it["id"] == view["active"]["unit"])
    screen.press("#finish.urged")
    game.apply({"type": "face", "facing": beret["facing"]})
    screen.shows(game)
    assert game.view("berets")["active"]["actions"] == view["active"]["actions"]
    expect(screen("#finish")).to_be_disabled()


def test_a_click_on_a_badge_is_the_attack(laptop):
    game = on_the_range("b2")
    laptop.resume(game)
    shot = {"type": "attack", "target": "l1", "weapon": "invader"}
    x, y, _ = laptop.pixel([2, 5])
    _, above, _ = laptop.pixel([2, 4])
    assert [2, 4] in [row["at"] for row in game.reachable()]
    # The part of the badge that lies over the cell above its target.
    y += (above - y) * 0.7
    badge = "([x, y]) => document.elementFromPoint(x, y).closest('.badge').textContent"
    assert laptop.page.evaluate(badge, [x, y]) == percent(game.odds(shot).success)
    laptop.press_at(x, y)
    game.apply(shot)
    assert laptop.checksum == game.checksum


def after(game, action):
    later = game.copy()
    later.apply(action)
    return later


def before_an_entrance_is_lost():
    def loses(game, reveal):
        return after(game, reveal).view("berets")["goal"]["entrances_destroyed"] == 1

    def losing(game):
        reveals = offers(game, "reveal")
        is_first = reveals and not game.view("berets")["goal"]["entrances_destroyed"]
        return [it for it in reveals if is_first and loses(game, it)]

    game = game_where("ambush", losing)
    return game, losing(game)[0]


def test_a_lost_entrance_is_announced(laptop):
    game, reveal = before_an_entrance_is_lost()
    laptop.resume(game)
    laptop.perform(reveal, game)
    expect(laptop("#notice h2")).to_have_text("An entrance is lost")
    laptop.press("#notice [value=yes]")
    expect(laptop("#goals .lost")).to_have_text("Entrances destroyed: 1")


@pytest.mark.parametrize(("winner", "title"), [("berets", "Victory"), ("legion", "Defeat")])
def test_victory_and_defeat_are_told_apart(laptop, winner, title):
    goal = {"side": winner, "when": "b1.moved"}
    rules = bb.Rules().tweak({"missions.range": {**RANGE, "goals": [goal]}})
    game = bb.Game("range", seed=on_the_range("b1").seed, rules=rules)
    game.apply({"type": "activate", "unit": "b1"})
    laptop.resume(game)
    laptop.perform({"type": "move", "to": [3, 1]}, game)
    expect(laptop("#notice h2")).to_have_text(title)
    expect(laptop("#notice .reason")).to_have_text(game.view("berets")["prompt"])
    laptop.press("#notice [value=no]")
    expect(laptop("#mood")).to_have_text(title)


def test_a_reaction_says_that_it_is_yours_and_who_can(screen):
    game = game_where("descent", lambda game: game.view("berets")["phase"] == "reaction")
    screen.resume(game)
    expect(screen("#mood")).to_have_text("Your move: react?")
    expect(screen("#facts")).to_contain_text("gold ring")
    expect(screen("#board .ring.ready")).to_have_count(len(offers(game, "react")))
    expect(screen("#pass")).to_be_enabled()
    screen.perform(offers(game, "react")[0], game)
    screen.shows(game)


def test_placing_an_enemy_says_that_it_is_yours_and_where(screen):
    game = game_where("descent", lambda game: offers(game, "place_figure"))
    screen.resume(game)
    expect(screen("#mood")).to_have_text("Your move: place the enemy")
    expect(screen("#facts")).to_contain_text("gold cell")
    cells = {tuple(action["at"]) for action in game.legal_actions()}
    assert screen("#board .offer .inside").get_attribute("d").count("M") == len(cells)
    screen.perform(game.legal_actions()[-1], game)
    game.play({"legion": bb.Agent("normal", seed=1)})
    screen.shows(game)


def assert_in_reach(screen, selector):
    """Each of these that shows is wholly on the screen, on top, and big enough to press."""
    misfits = """(all) => all.filter((node) => {
        const { left, top, right, bottom, width, height } = node.getBoundingClientRect();
        const hit = document.elementFromPoint(left + width / 2, top + height / 2);
        const isInside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
        return !node.contains(hit) || !isInside || Math.min(width, height) < 36;
    }).map((node) => node.outerHTML)"""
    shown = screen(f"{selector} >> visible=true")
    assert shown.count()
    assert shown.evaluate_all(misfits) == []
    page = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
    assert screen.page.evaluate(page) == list(screen.page.viewport_size.values())


def test_the_whole_board_and_every_button_fit_a_laptop(laptop):
    laptop.open("mission=descent&seed=7&language=fr")
    assert_in_reach(laptop, "#briefing :is(button, select)")
    laptop.press("#briefing-play")
    assert_in_reach(laptop, ":is(#commands, #menu, #zoom) :is(button, select)")
    assert all(laptop.pixel([x, y])[2] for x in (-0.45, 23.45) for y in (-0.45, 35.45))


def test_a_phone_has_all_in_reach_and_can_turn(phone):
    phone.open("mission=descent&seed=7&language=fr")
    assert_in_reach(phone, "#briefing :is(button, select)")
    phone.press("#briefing-play")
    assert_in_reach(phone, ":is(#commands, #tabs, #zoom) button")
    game, enemy = (
        bb.Game("descent", seed=7, quick_setup=True),
        {"legion": bb.Agent("normal", seed=6)},
    )
    play_along(phone, game, enemy, until=lambda: game.reachable())

    phone.press("#turn")
    assert_in_reach(phone, "#compass button")
    phone.press("#compass button >> nth=4")
    expect(phone("#board .ghost")).to_have_count(1)
    assert phone.checksum == game.checksum
    phone.press("#compass .picked")
    game.apply(offers(game, "face")[4])
    phone.shows(game)

    play_along(phone, game, enemy, until=lambda: len(game.history()) > 80)
    phone.go_to_tab("menu")
    assert_in_reach(phone, "#menu :is(button, select)")
    phone.press("#open-new-game")
    assert_in_reach(phone, "#new-game :is(button, select)")


def test_fingers_pan_and_zoom_without_giving_an_order(phone):
    game = game_where("descent", lambda game: game.reachable())
    phone.resume(game)
    touch = phone.page.context.new_cdp_session(phone.page)

    def slide(*strokes):
        for kind, share in [("touchStart", 0), ("touchMove", 0.5), ("touchMove", 1)]:
            points = [{"x": a + share * (b - a), "y": 300} for a, b in strokes]
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        phone.page.evaluate("new Promise(requestAnimationFrame)")

    def cell_size():
        return phone.pixel([1, 0])[0] - phone.pixel([0, 0])[0]

    assert cell_size() >= 30
    phone.press("#zoom-all")
    assert all(phone.pixel([x, y])[2] for x in (0, 23) for y in (0, 35))
    whole = cell_size()
    slide((170, 90), (220, 300))
    assert cell_size() > 3 * whole
    left = phone.pixel([0, 0])[0]
    slide((100, 200))
    assert phone.pixel([0, 0])[0] == pytest.approx(left + 100, abs=2)
    assert phone.checksum == game.checksum
    expect(phone("#cancel")).to_be_hidden()


# Previews and refusals


def test_a_move_shows_what_would_be_seen_and_the_odds_from_there(laptop):
    game = on_the_range("b2")
    laptop.resume(game)
    move = {"type": "move", "to": [4, 5]}
    laptop.point_at(move["to"])
    seen = laptop("#sight .seen").get_attribute("d")
    assert seen.count("M") == len(game.visible("b2", after=move))
    shot = {"type": "attack", "target": "l1", "weapon": "invader"}
    odds = game.odds(shot, after={**move, "facing": "w"})
    expect(laptop("#facts .forecast")).to_contain_text(f"Legionnaire L1 {percent(odds.success)}")
    assert laptop.checksum == game.checksum


def test_a_click_that_cannot_be_done_gets_the_engines_reason(screen):
    game = on_the_range("b2")
    screen.resume(game)
    for cell, action in [
        ([0, 11], {"type": "attack", "target": "l3", "weapon": "invader"}),
        ([1, 9], {"type": "move", "to": [1, 9]}),
    ]:
        screen.press_cell(cell)
        expect(screen("#facts .refusal")).to_have_text(str(game.check(action)))
    screen.press("#detect")
    expect(screen("#facts .refusal")).to_have_text(str(game.check({"type": "detect"})))
    assert screen.checksum == game.checksum


def test_a_click_on_an_enemy_behind_offers_the_turn(laptop):
    game = on_the_range("b2")
    game.apply({"type": "face", "facing": "n"})
    laptop.resume(game)
    laptop.press_cell([2, 5])
    laptop.press_cell([2, 5])
    game.apply({"type": "face", "facing": "s"})
    assert laptop.checksum == game.checksum


def test_a_click_away_from_pinned_choices_only_previews(laptop):
    game = on_the_range("b2")
    laptop.resume(game)
    laptop.press_cell([2, 5])
    expect(laptop("#choices button")).to_have_count(2)
    laptop.press_cell([4, 4])
    expect(laptop("#board .path")).to_have_count(1)
    assert laptop.checksum == game.checksum


def test_any_ability_is_offered(screen):
    game = on_the_range("b3")
    screen.resume(game)
    for use in [{"ability": "grenade", "at": [6, 6]}, {"ability": "dive"}]:
        screen.perform({"type": "use", **use}, game)
        screen.shows(game)


def test_undo_is_offered_only_when_it_works_and_takes_back_the_story(laptop):
    game = on_the_range("b2")
    laptop.resume(game)
    laptop.perform({"type": "overwatch"}, game)
    assert_tells_the_story(laptop, "berets")
    laptop.press("#undo")
    game.undo()
    assert_tells_the_story(laptop, "berets")
    laptop.perform({"type": "attack", "target": "l1", "weapon": "invader"}, game)
    laptop.shows(game)
    expect(laptop("#undo")).to_be_disabled()


# Whole games, and other ways to play


def test_a_whole_game_is_played_with_the_mouse(laptop):
    """The page, driven by clicks alone, stays in step with the same game in Python."""
    laptop.start("mission=descent&seed=7")
    game = bb.Game("descent", seed=7, quick_setup=True)
    play_along(laptop, game, {"legion": bb.Agent("scripted", seed=7 ^ 1)})
    assert_tells_the_story(laptop, "berets")
    expect(laptop("#notice h2")).to_have_text(
        "Victory" if game.outcome.winner == "berets" else "Defeat"
    )

    laptop.press("#notice [value=yes]")
    expect(laptop("#abandons")).to_be_hidden()
    laptop("[name=mission]").select_option("ambush")
    laptop.press("#new-start")
    expect(laptop("#clock")).to_have_text("Turn 1 of 40")
    expect(laptop("#goals")).to_contain_text("entrances")


def test_a_map_of_the_users_own_is_drawn_from_its_legend_and_played(laptop):
    laptop.start("rules=own.toml&mission=errands&seed=7")
    game = bb.Game("errands", seed=7, rules=bb.Rules.load(OWN_MAPS), quick_setup=True)
    enemy = {"legion": bb.Agent("scripted", seed=7 ^ 1)}
    play_along(laptop, game, enemy, until=lambda: game.view("berets")["turn"] >= 2)
    assert laptop("#board .painted text").all_text_contents().count("≈") == 4
    assert laptop("#board .area").count() == 4
    expect(laptop("[data-unit=b1]")).to_contain_text('<Ann & "Bo">')


def test_the_legion_is_set_up_by_hand_and_played(laptop):
    laptop.start("mission=ambush&side=legion&setup=hand&seed=7")
    expect(laptop("#mood")).to_have_text("Your move: set up")
    game = bb.Game("ambush", seed=7)
    enemy = {"berets": bb.Agent("normal", seed=7 ^ 1)}
    play_along(laptop, game, enemy, until=lambda: game.view("legion")["turn"] >= 2)
    kinds = {action["type"] for action in game.history()}
    assert {"place_tile", "place_marker", "hide_object", "advance"} <= kinds
    assert_tells_the_story(laptop, "legion")
    markers = game.view("legion")["chart"]["markers"]
    expect(laptop("#figures .unseen")).to_have_count(len(markers))


@pytest.mark.parametrize("side", ["berets", "legion"])
def test_the_rest_of_a_set_up_is_drawn_on_request(phone, side):
    phone.start(f"mission=descent&side={side}&setup=hand&seed=7")
    game = bb.Game("descent", seed=7)
    enemy = {other: bb.Agent("normal", seed=7 ^ 1) for other in game.sides if other != side}
    for _ in range(2):
        game.play(enemy)
        phone.shows(game)
        phone.perform(game.legal_actions()[-1], game)
    game.play(enemy)
    phone.shows(game)
    phone.press("#draw")
    while game.play(enemy) is None and game.view(side)["phase"] == "setup":
        game.quick_setup(side)
    phone.shows(game)


def test_two_play_at_one_screen_and_see_no_secret_of_the_other(laptop):
    def assert_keeps_secrets(viewer):
        expect(laptop("body")).to_have_attribute("data-viewer", viewer)
        assert_tells_the_story(laptop, viewer)
        shown = {figure["id"] for figure in game.view(viewer)["figures"]}
        assert laptop("#figures > *").count() == len(shown)
        assert not laptop("#roster [data-unit=l14]").count()
        fog = laptop("#terrain .fog:not(.veil)").get_attribute("d")
        assert fog.count("M") == "".join(game.view(viewer)["map"]).count("?")

    laptop.start("mission=descent&side=both&seed=7")
    game, adviser = bb.Game("descent", seed=7, quick_setup=True), bb.Agent("scripted", seed=1)
    advisers = {"berets": adviser, "legion": bb.Agent("scripted", seed=2)}
    for _ in range(4):
        side = game.to_act
        expect(laptop("#notice[open] h2")).to_contain_text(game.names()["sides"][side])
        laptop.page.keyboard.press("Escape")
        expect(laptop("#notice.handover")).to_be_visible()
        assert_keeps_secrets("spectator")
        laptop.press("#notice [value=yes]")
        if side == "legion":
            expect(laptop("#unit-l1")).to_have_count(1)
        else:
            assert_keeps_secrets("berets")
        while game.to_act == side:
            laptop.perform(advisers[side].choose(game), game)
            laptop.shows(game)

    laptop.press("#notice [value=yes]")
    laptop.reload()
    expect(laptop("#notice.handover")).to_be_visible()
    assert_keeps_secrets("spectator")


def test_the_computer_thinks_in_a_worker_while_the_page_answers(laptop):
    game = on_the_range("b1")
    # A search that would outlast the test.
    laptop.resume(game, agent=bb.Agent("search", seed=1, budget=1_000_000))
    with laptop.page.expect_worker():
        laptop.perform({"type": "end"}, game)
    laptop.point_at([2, 5])
    expect(laptop("#facts")).to_contain_text("Legionnaire L1")
    expect(laptop("body")).to_have_attribute("data-to-act", "legion")

    laptop.press("#resign")
    laptop.press("#notice [value=no]")
    expect(laptop("#notice")).to_be_hidden()
    laptop.press("#resign")
    with laptop.page.workers[0].expect_event("close"):
        laptop.press("#notice [value=yes]")
    expect(laptop("#notice h2")).to_have_text("Defeat")
    assert laptop.game().outcome.reason == "resigned"


def test_the_level_that_is_chosen_plays_at_a_pace(laptop):
    laptop.page.goto("/?pace=1")
    laptop.wait_until_loaded()
    laptop.press("#briefing-other")
    laptop("[name=side]").select_option("legion")
    laptop("[name=enemy]").select_option("sara")
    laptop.press("#new-start")
    laptop.press("#briefing-play")
    game = bb.Game("descent", seed=7, quick_setup=True)
    enemy = {"berets": bb.Agent("sara", seed=7 ^ 1)}
    play_along(laptop, game, enemy, until=lambda: len(game.history()) > 60)


# Files and storage


def test_a_dropped_rules_file_is_played_and_kept(laptop):
    laptop.start()
    laptop.drop("<b>ashen</b>.toml", EXPANSION.read_text("utf-8").encode("utf-16"))
    expect(laptop("#rules-name")).to_have_text("<b>ashen</b>.toml")
    assert laptop("[name=mission]").input_value() not in bb.Rules().missions
    laptop("[name=mission]").select_option("the_priest")
    laptop.press("#new-start")
    expect(laptop("#who")).to_contain_text("Ash priest")
    expect(laptop("#abilities")).to_contain_text("Whoever ends a turn here")

    laptop.reload()
    assert laptop.game().mission == "the_priest"
    laptop.press("#open-new-game")
    expect(laptop("#rules-name")).to_have_text("<b>ashen</b>.toml")
    laptop.press("#rules-forget")
    expect(laptop("[name=mission] option")).to_have_count(len(bb.Rules().missions))


def test_a_rules_file_is_picked(phone):
    phone.start()
    phone.from_menu("#open-new-game")
    with phone.page.expect_file_chooser() as chooser:
        phone.press("#rules-pick")
    chooser.value.set_files(EXPANSION)
    expect(phone("[name=mission] [value=the_priest]")).to_have_count(1)


def test_a_file_that_cannot_be_played_says_why_and_loses_nothing(laptop):
    game = on_the_range("b1")
    laptop.resume(game)
    laptop.drop("good.toml", b"profiles.trooper.shooting = 9")
    laptop.press("#new-cancel")
    for content, words in [
        (b"[profiles.trooper]\nshoting = 9", "shooting"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not a valid rules file"),
        ((ROOT / "tests/expansions/alkemy.toml").read_bytes(), "is for Alkemy"),
    ]:
        laptop.drop("bad.toml", content)
        expect(laptop("#notice[open]")).to_contain_text(words)
        laptop.press("#notice [value=yes]")
    laptop.reload()
    assert laptop.checksum == game.checksum
    laptop.press("#open-new-game")
    expect(laptop("#rules-name")).to_have_text("good.toml")


@pytest.mark.parametrize("address", ["mission=nowhere", "seed=x", "rules=missing.toml"])
def test_a_bad_address_says_so_and_still_gives_a_game(laptop, address):
    laptop.page.goto(f"/?{address}")
    laptop.press("#notice.error [value=yes]")
    expect(laptop("#briefing-title")).to_have_text("Descent into hell")


def test_a_damaged_save_says_so_and_still_gives_a_game(laptop):
    laptop.open()
    laptop.page.evaluate("localStorage.setItem('bloodberets.match', '{\"game\": 3}')")
    laptop.page.reload()
    expect(laptop("#notice")).to_contain_text("could not be resumed")
    laptop.press("#notice [value=yes]")
    laptop.press("#briefing-play")


# Languages


def words_of(text):
    return set(re.findall(r"[^\W\d_]{3,}", text.lower()))


def test_both_languages_have_the_same_keys_and_blanks(laptop):
    laptop.open()
    tables = laptop.page.evaluate("async () => (await import('./words.js')).TABLES")
    blanks = {
        tag: {key: set(re.findall(r"{\w+}", words)) for key, words in table.items()}
        for tag, table in tables.items()
    }
    assert blanks["en"] == blanks["fr"]
    files = [path for path in (EXAMPLES / "web").iterdir() if path.suffix in (".js", ".html")]
    source = "".join(path.read_text("utf-8") for path in files)
    used = re.findall(r'(?:say\(|data-say=|data-label=)"(\w+)"', source)
    assert set(used) <= set(tables["en"])


def test_a_game_in_french_shows_no_english(laptop):
    gather = """() => {
        const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
        const texts = [...document.querySelectorAll("[aria-label]")].map((it) => it.ariaLabel);
        while (walker.nextNode()) texts.push(walker.currentNode.data);
        return texts.join(" ");
    }"""
    laptop.open("mission=ambush&seed=7")
    laptop("#briefing .language").select_option("fr")
    shown = words_of(laptop.page.evaluate(gather))
    laptop.press("#briefing-play")
    game, enemy = (
        bb.Game("ambush", seed=7, quick_setup=True),
        {"legion": bb.Agent("normal", seed=6)},
    )

    def has_read_enough():
        laptop.shows(game)
        for figure in game.view("berets")["figures"][-1:]:
            laptop.point_at(figure["at"])
        shown.update(words_of(laptop.page.evaluate(gather)))
        return len(game.history()) > 125

    play_along(laptop, game, enemy, until=has_read_enough)
    laptop.press("#resign")
    laptop.press("#notice [value=yes]")
    expect(laptop("#notice h2")).to_have_text("Défaite")
    shown |= words_of(laptop.page.evaluate(gather))

    tables = laptop.page.evaluate("async () => (await import('./words.js')).TABLES")
    shown |= words_of(re.sub(r"{\w+}", "", " ".join(tables["fr"].values())))
    view = game.view("berets")
    english = [
        *(re.sub(r"{\w+}", "", words) for words in tables["en"].values()),
        *(name for group in game.names().values() for name in group.values()),
        *(it["text"] for it in game.events("berets") + view["goals"]),
        *(kind["name"] for kind in view["legend"]),
    ]
    leaked = (shown & words_of(" ".join(english))) - words_of(f"{NAMES} {ALSO_FRENCH}")
    assert not leaked, " ".join(sorted(leaked))
    laptop.reload()
    expect(laptop("html")).to_have_attribute("lang", "fr")
