"""The widgets in a real JupyterLab, on a laptop's screen, with real clicks."""

import contextlib
import json
import os
import secrets
import subprocess
import sys
import time

import pytest
from hosts import need
from playwright.sync_api import Expect, sync_playwright

# A loaded machine is slow, and a wait that succeeds costs nothing.
PATIENCE = 180
# Its own, since other tests set the timeout of the shared one.
expect = Expect()
expect.set_options(timeout=PATIENCE * 1000)

CELLS = {
    "berets": 'bb.play("ambush", seed=3)',
    "alkemy": 'bb.play("kourat_qadam", "south", seed=3)',
    "replay": 'bb.watch(bb.simulate("descent", 1).replay(0), "berets")',
    "cards": 'bb.cards(bb.Rules().tweak({"profiles.trooper.name": "<b>$1 or $2"}))',
}
SETTINGS = {
    "@jupyterlab/apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    # Every cell stays on the page, wherever it is scrolled to.
    "@jupyterlab/notebook-extension/tracker": {"windowingMode": "none"},
}
# What is not wholly inside the part of the notebook that shows.
CUT_OFF = """(widget) => {
  const room = widget.closest(".jp-WindowedPanel-outer").getBoundingClientRect();
  const isInside = (box) =>
    box.left >= room.left && box.right <= Math.min(room.right, innerWidth) &&
    box.top >= room.top - 1 && box.bottom <= Math.min(room.bottom, innerHeight) + 1;
  const isOnTop = (part, box) =>
    part.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
  return [...widget.querySelectorAll(".bb-board > svg, .bb-roster, .bb-log, .bb-menu, button")]
    .filter((part) => part.checkVisibility())
    .filter((part) => {
      const box = part.getBoundingClientRect();
      return !isInside(box) || (part.tagName === "BUTTON" && !isOnTop(part, box));
    })
    .map((part) => part.outerHTML.slice(0, 80));
}"""


def write_json(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(content))


def write_notebook(path):
    blank = {"cell_type": "code", "metadata": {}, "outputs": [], "execution_count": None}
    cells = [
        {**blank, "id": id, "source": f"import bloodberets as bb\n{source}"}
        for id, source in CELLS.items()
    ]
    metadata = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    write_json(path, {"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5})


def address_of(server, folder):
    """Waits until the server has written down the port that it was given."""
    deadline = time.monotonic() + PATIENCE
    while server.poll() is None and time.monotonic() < deadline:
        log = (folder / "log").read_text()
        if "is running at" in log:
            file = next((folder / "runtime").glob("jpserver-*.json"))
            return json.loads(file.read_text())["url"]
        with contextlib.suppress(subprocess.TimeoutExpired):
            server.wait(0.1)
    pytest.fail(f"JupyterLab did not start:\n{(folder / 'log').read_text()}")


@contextlib.contextmanager
def serving(folder):
    """Gives the address of the notebook, in a JupyterLab that keeps its files in `folder`."""
    write_notebook(folder / "work/widgets.ipynb")
    for plugin, settings in SETTINGS.items():
        write_json(folder / f"config/lab/user-settings/{plugin}.jupyterlab-settings", settings)
    token = secrets.token_hex(16)
    own = {f"JUPYTER_{it.upper()}_DIR": str(folder / it) for it in ("config", "runtime", "data")}
    # The kernel runs in another folder, and must find the same package.
    paths = os.pathsep.join(map(os.path.abspath, sys.path))
    env = {
        **own,
        "IPYTHONDIR": str(folder / "ipython"),
        "JUPYTER_TOKEN": token,
        "PYTHONPATH": paths,
    }
    options = [
        "--no-browser",
        "--allow-root",
        "--ip=127.0.0.1",
        "--port=0",
        # Otherwise it asks the internet for extensions and for news.
        "--LabApp.extension_manager=readonly",
        "--LabApp.news_url=",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    ]
    with (folder / "log").open("w") as log:
        command = [sys.executable, "-m", "jupyterlab", *options]
        server = subprocess.Popen(
            command, cwd=folder / "work", env=os.environ | env, stdout=log, stderr=log
        )
    try:
        yield f"{address_of(server, folder)}lab/tree/widgets.ipynb?token={token}"
    finally:
        server.terminate()
        server.wait(PATIENCE)


@pytest.fixture(scope="module")
def page(tmp_path_factory):
    chromium = need("chromium", "chromium-browser", "google-chrome")
    with serving(tmp_path_factory.mktemp("lab")) as address, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"])
        page = browser.new_page(viewport={"width": 1366, "height": 768})
        page.set_default_timeout(PATIENCE * 1000)
        page.goto(address)
        # Until its kernel has answered, JupyterLab drops a cell that is run.
        expect(page.locator("#jp-main-statusbar")).to_contain_text("(ipykernel) | Idle")
        yield page


def output_of(page, name, selector=".bb-widget"):
    """Runs a cell, and scrolls to the top of what it shows."""
    cell = page.locator(".jp-CodeCell").nth(list(CELLS).index(name))
    cell.locator(".cm-content").click()
    page.keyboard.press("Control+Enter")
    output = cell.locator(selector)
    expect(output).to_be_visible()
    output.evaluate("(output) => output.scrollIntoView()")
    return output


def assert_fits(widget, picture):
    widget.page.screenshot(path=picture)
    assert widget.evaluate(CUT_OFF) == []
    assert widget.locator(".bb-board > svg").bounding_box()["height"] > 450


def click_and_wait(widget, target):
    """Every click is answered with a new drawing."""
    drawing = widget.locator(".bb-board > svg").element_handle()
    target.click()
    widget.page.wait_for_function("(drawing) => !drawing.isConnected", arg=drawing)


def play_until_it_can_move(widget):
    while not widget.locator(".bb-move").count():
        offers = widget.locator(".bb-menu button"), widget.locator(".bb-act")
        buttons = widget.locator(".bb-controls button")
        click_and_wait(widget, next((it for it in offers if it.count()), buttons).first)


@pytest.mark.parametrize("system", ["berets", "alkemy"])
def test_a_game_fits_the_screen_and_is_played_by_clicks(page, tmp_path, system):
    widget = output_of(page, system)
    assert_fits(widget, tmp_path / "start.png")
    play_until_it_can_move(widget)
    mover = widget.locator(".bb-active").get_attribute("data-member")
    token = widget.locator(f"[data-unit={mover}] > text").first
    start = token.get_attribute("x"), token.get_attribute("y")

    goal = widget.locator(".bb-move").last
    goal.hover()
    expect(widget.locator(".bb-path")).to_have_count(1)
    assert_fits(widget, tmp_path / "path.png")
    click_and_wait(widget, goal)
    assert_fits(widget, tmp_path / "menu.png")
    if widget.locator(".bb-menu button").count():
        click_and_wait(widget, widget.locator(".bb-menu button").first)
    assert (token.get_attribute("x"), token.get_attribute("y")) != start

    widget.get_by_role("button", name="Zoom").click()
    expect(token).to_be_in_viewport()
    page.screenshot(path=tmp_path / "zoom.png")
    widget.get_by_role("button", name="Zoom").click()
    assert_fits(widget, tmp_path / "moved.png")


def test_a_replay_fits_the_screen_and_opens_on_the_first_turn(page, tmp_path):
    widget = output_of(page, "replay")
    expect(widget.locator(".bb-turn")).to_contain_text("Turn 1 ")
    assert widget.locator("[data-unit]").count() >= 7
    assert_fits(widget, tmp_path / "start.png")
    widget.get_by_role("button", name="Turn »").click()
    expect(widget.locator(".bb-turn")).to_contain_text("Turn 2 ")
    page.keyboard.press("End")
    expect(widget.locator(".bb-due")).to_contain_text("Won by")
    assert_fits(widget, tmp_path / "end.png")


def test_cards_show_with_their_names_as_text(page, tmp_path):
    cards = output_of(page, "cards", ".jp-RenderedHTML")
    expect(cards.locator("svg")).to_have_count(6)
    expect(cards).to_contain_text("<b>$1 or $2")
    page.screenshot(path=tmp_path / "cards.png")
