"""The files to hand over, opened in Chromium with no network: cards, and replays."""

import base64
import gzip
import re

import pytest
from hosts import ROOT, need, story_of
from playwright.sync_api import expect, sync_playwright

import bloodberets as bb

MARKUP = '</script><img src=x onerror="throw 1"><!--'
PIXELS_TO_A_MILLIMETRE = 96 / 25.4
# Each text that leaves the frame of its card, or runs into another.
MISPLACED = """() => [...document.querySelectorAll(".card")].flatMap((card) => {
  const frame = card.firstChild.getBoundingClientRect();
  const onFrame = (text) => /^card \\d/.test(text.textContent);
  const texts = [...card.querySelectorAll("text")].filter((text) => !onFrame(text));
  const boxes = texts.map((text) => text.getBoundingClientRect());
  const leaves = (box) =>
    box.left < frame.left || box.right > frame.right ||
    box.top < frame.top || box.bottom > frame.bottom;
  const middle = (box) => box.top + box.height / 2;
  const meets = (one, other) =>
    one !== other && one.left < other.right && other.left < one.right &&
    other.top < middle(one) && middle(one) < other.bottom;
  const isBad = (box) => leaves(box) || boxes.some((other) => meets(box, other));
  return texts.filter((_, n) => isBad(boxes[n])).map((text) => text.textContent);
})"""


@pytest.fixture(scope="module")
def browser():
    chromium = need("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"])


@pytest.fixture
def opened(browser, tmp_path):
    """Saves something and opens the file, which must ask for nothing else and raise no error."""
    context = browser.new_context(offline=True, viewport={"width": 1366, "height": 768})
    page, file, requests, errors = context.new_page(), tmp_path / "handout.html", set(), []
    page.on("request", lambda request: requests.add(request.url))
    page.on("pageerror", lambda error: errors.append(error))
    page.on("console", lambda message: errors.append(message.text))

    def open_saved(thing):
        thing.save(file)
        page.goto(file.as_uri())
        return page

    yield open_saved
    context.close()
    assert (requests, errors) == ({file.as_uri()}, [])


def pages(pdf):
    """The width and height of each page, in millimetres."""
    boxes = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", pdf)
    return [tuple(round(float(points) * 25.4 / 72) for points in box) for box in boxes]


@pytest.mark.parametrize(("count", "sheets"), [(1, 1), (9, 1), (10, 2), (27, 3)])
def test_cards_print_nine_to_a_page_at_their_true_size(opened, count, sheets):
    page = opened(bb.cards(profiles=["nepharite"] * count))
    assert pages(page.pdf(prefer_css_page_size=True)) == [(210, 297)] * sheets
    if count >= 9:
        first, fifth = (page.locator(".card > rect:first-child").nth(n) for n in (0, 4))
        steps = [fifth.bounding_box()[axis] - first.bounding_box()[axis] for axis in "xy"]
        assert [it / PIXELS_TO_A_MILLIMETRE for it in steps] == pytest.approx([63, 88], abs=0.05)


@pytest.mark.parametrize("name", ["berets", "alkemy"])
def test_nothing_overflows_a_card(opened, name):
    rules = bb.Rules.load(ROOT / f"tests/expansions/{name}.toml")
    for cards in (bb.cards(bb.Rules(rules.system)), bb.cards(rules)):
        page = opened(cards)
        assert page.locator(".card").count() == len(cards)
        assert page.evaluate(MISPLACED) == []


@pytest.mark.parametrize("words", [MARKUP, "W" * 60, "Щупальце Жмых " * 4, "Œil d'Æther, " * 4])
def test_any_words_stay_text_and_on_their_card(opened, words):
    names = {f"{key}.name": words for key in ("profiles.slinger", "weapons.sling", "bands.caravan")}
    most = {f"profiles.slinger.{colour}": 50 for colour in ("white", "yellow", "red")}
    own = {"abilities.own": {"name": words, "text": words * 7}, "profiles.slinger.cost": 9999}
    rules = bb.Rules("alkemy").tweak({**names, **most, **own, "options.band_points": 99_999})
    page = opened(bb.cards(rules.tweak({"profiles.slinger.abilities": ["own"]}), "slinger"))
    assert page.evaluate(MISPLACED) == []
    assert page.locator("img, script").count() == 0
    shown = "".join(page.locator(".card > g").all_text_contents())
    assert words.replace(" ", "") * 7 in shown.replace(" ", "")


@pytest.mark.parametrize("mission", ["descent", "sous_controle"])
def test_a_saved_replay_is_stepped_through(opened, tmp_path, mission):
    game = bb.simulate(mission, 1).replay(0)
    widget = bb.watch(game, game.sides[0])
    page = opened(widget)
    assert (tmp_path / "handout.html").stat().st_size < 400_000
    turn, slider = page.locator(".bb-turn"), page.get_by_label("Step", exact=True)
    expect(turn).to_contain_text("Turn 1 ", timeout=30_000)
    assert page.locator("[data-unit]").count() >= 7
    page.keyboard.press("ArrowRight")
    page.get_by_role("button", name="Next").click()
    page.keyboard.press("ArrowLeft")
    assert int(slider.input_value()) == widget.step + 1
    page.get_by_role("button", name="Turn »").click()
    assert turn.text_content().startswith("Turn 2 ")
    start = slider.input_value()
    page.get_by_role("button", name="Play").click()
    expect(slider).not_to_have_value(start, timeout=30_000)
    page.get_by_role("button", name="Pause").click()

    slider.click()
    widget.step = int(slider.input_value())
    figures = [
        it for it in widget.game.view(game.sides[0])["figures"] if it["profile"] != "objective"
    ]
    assert page.locator("[data-unit]").count() == len(figures)
    assert page.locator(".bb-log > div").all_text_contents() == story_of(widget.game, game.sides[0])
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    page.screenshot(path=tmp_path / "replay.png")

    page.keyboard.press("End")
    assert page.locator(".bb-due").text_content().startswith("Won by")
    page.keyboard.press("Home")
    assert turn.text_content().startswith("Set-up")


def test_names_stay_text_in_a_saved_replay(opened):
    keys = ["missions.descent", "profiles.trooper", "weapons.invader"]
    rules = bb.Rules().tweak({f"{key}.name": MARKUP for key in keys})
    game = bb.Game("descent", rules=rules, quick_setup=True)
    for _ in range(60):
        game.apply(bb.Agent("scripted").choose(game))
    page = opened(bb.watch(game))
    expect(page.locator(".bb-title")).to_have_text(MARKUP, timeout=30_000)
    page.keyboard.press("End")
    assert page.title().startswith(MARKUP)
    assert page.locator("[data-member=b7] .bb-name").text_content() == MARKUP
    assert MARKUP in page.locator(".bb-log").text_content()
    assert page.locator("img").count() == 0


def saved(game, viewer, folder):
    bb.watch(game, viewer).save(folder / "replay.html")
    return (folder / "replay.html").read_bytes()


def with_other_secrets(game):
    """The same game, but for what the Berets have not seen.

    A decoy and a fighter change places, and so do a mine and an entrance.
    """
    history, tiles = game.history(), game.view("berets")["tiles"]
    unexplored = [it for it in history if "tile" in it and tiles[it["tile"]]["layout"] is None]
    fighter, decoy = (first(unexplored, unit=id) for id in ("l9", "l14"))
    for field in ("tile", "zone"):
        fighter[field], decoy[field] = decoy[field], fighter[field]
    # A tile has one entrance at most.
    taken = {it["tile"] for it in history if it.get("object") == "entrance"}
    entrance = first(unexplored, object="entrance")
    mine = first([it for it in unexplored if it["tile"] not in taken], object="mine")
    entrance["object"], mine["object"] = "mine", "entrance"
    twin, twins = bb.Game(game.mission, game.seed), {"l9": "l14", "l14": "l9"}
    for action in history:
        if action["type"] == "activate":
            action["unit"] = twins.get(action["unit"], action["unit"])
        twin.apply(action)
    for secrets in ("markers", "objects"):
        assert twin.view("legion")["chart"][secrets] != game.view("legion")["chart"][secrets]
    return twin


def first(actions, **fields):
    return next(it for it in actions if fields.items() <= it.items())


def test_a_saved_replay_holds_no_secret_and_no_seed(tmp_path):
    seed = 8_675_309_123
    game, agent = bb.Game("ambush", seed), bb.Agent("scripted", 1)
    while game.view("berets")["turn"] < 1:
        game.apply(agent.choose(game))
    # Everyone waits, so that the Legion's markers are activated and stay hidden.
    while game.view("berets")["turn"] < 3:
        game.apply(game.legal_actions()[-1])
    assert any(event["type"] == "marker_activated" for event in game.events("berets"))
    twin = with_other_secrets(game)
    file = saved(game, "berets", tmp_path)
    assert file == saved(twin, "berets", tmp_path)
    assert saved(game, "legion", tmp_path) != saved(twin, "legion", tmp_path)

    packed = re.search(rb'id="replay">"(.*?)"', file)[1]
    whole = (file + gzip.decompress(base64.b64decode(packed))).decode()
    assert "Turn 2 of" in whole
    assert not any(it in whole for it in ("seed", str(seed), f"{seed:x}", game.checksum))
    # These have other seeds, and all of their secrets are made up.
    one, other = (saved(game.sample("berets", seed=n), "berets", tmp_path) for n in (1, 2))
    assert one == other


def test_a_replay_is_saved_as_html_only(tmp_path):
    with pytest.raises(bb.ArgumentError, match=r"must end in \.html"):
        bb.watch(bb.Game("descent")).save(tmp_path / "replay.png")
