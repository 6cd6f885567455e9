"""Each kind of report, opened from its file in Chromium with no network."""

import pytest
from hosts import missing, need

import bloodberets as bb

try:
    import altair  # noqa: F401
    import optuna  # noqa: F401
    import vl_convert  # noqa: F401
    from playwright.sync_api import sync_playwright
except ModuleNotFoundError as error:
    ABSENT = error.name
else:
    ABSENT = None

NAME = '</script></pre><i id="x">\'&amp;\\'
KEY = "profiles.trooper.shooting"
RULES = bb.Rules().tweak(
    {
        "profiles.trooper.name": NAME,
        "terrains.mist": {"sign": "~", "name": NAME},
        "missions.yard": {
            "name": NAME,
            "map": ["..~....", "...#t.."],
            "areas": {"west": [[0, 0], [1, 1]], "east": [[5, 0], [6, 1]]},
            "deploy": {"berets": "west", "legion": "east"},
            "berets": ["trooper"],
            "legion": ["legionnaire"],
            "goals": [{"side": "berets", "kill": "l1"}],
            "turn_limit": 5,
        },
    }
)
ALKEMY = bb.Rules("alkemy").tweak({"missions.sous_controle.name": NAME})
HOUSE = RULES.tweak({KEY: 12})
# Each result, and how many charts its page has.
RESULTS = {
    "report": (lambda: bb.simulate("yard", 10, rules=RULES), 2),
    "alkemy": (lambda: bb.simulate("sous_controle", 2, rules=ALKEMY), 2),
    "compare": (lambda: bb.compare("yard", RULES, HOUSE, 10, confirm="random"), 1),
    "sweep": (lambda: bb.sweep("yard", {KEY: [5, 9]}, 5, rules=RULES), 1),
    "grid": (lambda: bb.sweep("yard", {KEY: [5], "weapons.smg.name": [NAME]}, 5, rules=RULES), 1),
    "sensitivity": (lambda: bb.sensitivity("yard", 5, keys=KEY, rules=RULES), 1),
    "tune": (lambda: bb.tune(["yard", "descent"], vary={KEY: [5]}, games=2, rules=RULES), 1),
    "odds": (lambda: bb.odds("trooper", "legionnaire", rules=RULES), 1),
    "matchups": (lambda: bb.matchups(RULES), 1),
}


@pytest.fixture(scope="module")
def browser():
    if ABSENT:
        missing(ABSENT)
    chromium = need("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"])


@pytest.mark.parametrize("kind", RESULTS)
def test_a_page_opens_offline_and_its_names_stay_text(browser, kind, tmp_path):
    make, charts = RESULTS[kind]
    path = tmp_path / "page.html"
    make().save(path)
    with browser.new_context(offline=True, viewport={"width": 390, "height": 844}) as context:
        page, asked, complaints = context.new_page(), [], []
        page.on("request", lambda request: asked.append(request.url))
        page.on("console", lambda message: complaints.append(message.text))
        page.goto(path.as_uri())
        assert (asked, complaints) == ([path.as_uri()], [])
        assert page.locator("script, i, #x").count() == 0
        assert NAME in page.inner_text("header") + page.inner_text(".lead")
        assert page.locator("figure > svg").count() == charts
        assert all(it.bounding_box()["height"] > 30 for it in page.locator("figure > svg").all())
        assert page.locator("tbody tr").count() > 0
        ids = page.eval_on_selector_all("[id]", "all => all.map(it => it.id)")
        assert len(ids) == len(set(ids))
        # On a phone a wide table or chart scrolls, and the page does not.
        assert page.evaluate("document.documentElement.scrollWidth") == 390
        assert not page.locator("pre").first.is_visible()
        page.locator("summary").first.click()
        assert "[profiles." in page.locator("pre").first.inner_text()
        if kind in ("report", "alkemy"):
            sections = ["Where they died", "Kills", "Losses", "What the agents used", "The rules"]
            assert page.locator("h2").all_inner_texts() == sections
