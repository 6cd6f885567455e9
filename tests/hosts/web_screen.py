"""Serves the web page to Chromium, and plays it as a person does: by clicks or by taps."""

import contextlib
import functools
import http.server
import json
import math
import os
import shutil
import threading
from pathlib import Path

from hosts import EXAMPLES, OWN_MAPS, ROOT, missing, need, run
from playwright.sync_api import expect, sync_playwright

import bloodberets as bb

LAPTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
IN_THE_BAR = {"overwatch", "detect", "hide", "pass", "end"}
WAYS = {
    "n": (0, -1), "ne": (1, -1), "e": (1, 0), "se": (1, 1),
    "s": (0, 1), "sw": (-1, 1), "w": (-1, 0), "nw": (-1, -1),
}  # fmt: skip

# A loaded machine is slow, and a wait that succeeds costs nothing.
expect.set_options(timeout=30_000)


def wasm_toolchain():
    """The environment in which cargo can build for wasm32."""
    own = ROOT / ".tools/wasm/bin"
    if own.is_dir():
        return {"PATH": f"{own}{os.pathsep}{os.environ['PATH']}"}
    library = run("rustc", "--print", "target-libdir", "--target", "wasm32-unknown-unknown").stdout
    return {} if Path(library.strip()).is_dir() else missing("wasm32-unknown-unknown")


def build_site(folder):
    """A copy of the page with its engine, which BLOODBERETS_WASM may name ready built."""
    site = shutil.copytree(EXAMPLES / "web", folder / "site")
    shutil.copy(OWN_MAPS, site / "own.toml")
    if built := os.environ.get("BLOODBERETS_WASM"):
        package = site / "node_modules/bloodberets"
        package.mkdir(parents=True, exist_ok=True)
        shutil.copy(site / "bloodberets.js", package)
        for place in [site, package]:
            shutil.copy(built, place / "bloodberets.wasm")
    else:
        # The library that ships is slow to optimise, so only a run of every host waits for it.
        profile = "web" if os.environ.get("BLOODBERETS_ALL_HOSTS") else "dev"
        run(EXAMPLES / "web/build.sh", site, env={**wasm_toolchain(), "PROFILE": profile})
    return site


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextlib.contextmanager
def browsing(folder):
    """Gives a function that opens a browser context on the served page."""
    chromium = need("chromium", "chromium-browser", "google-chrome")
    handler = functools.partial(QuietHandler, directory=build_site(folder))
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(
                executable_path=chromium, args=["--disable-gpu", "--disable-quic"]
            )
            address = f"http://127.0.0.1:{server.server_port}"
            yield functools.partial(browser.new_context, base_url=address, locale="en-GB")
        server.shutdown()


def game_where(mission, test, side="berets"):
    """The first moment of scripted play at which that side is to act and `test(game)` holds."""
    for seed in range(30):
        game = bb.Game(mission, seed=seed, quick_setup=True)
        agent = {name: bb.Agent("scripted", seed=seed) for name in game.sides}
        while game.to_act:
            if game.to_act == side and test(game):
                return game
            game.apply(agent[game.to_act].choose(game))
    raise AssertionError("no game came to that")


def as_clicked(action):
    """The page offers a move to a cell, where an agent takes a step."""
    return {"type": "move", "to": action["to"]} if action["type"] == "step" else action


class Screen:
    """One player's browser. On a phone every press is a tap."""

    def __init__(self, context, device):
        self.page = context.new_page()
        self.is_phone = device is PHONE
        self.last_tap = (0, 0)
        # A game whose address names no seed gets 7.
        self.page.add_init_script("crypto.getRandomValues = (array) => array.fill(7n)")
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(error.stack))

    def __call__(self, selector):
        return self.page.locator(selector)

    def open(self, address=""):
        self.page.goto(f"/?pace=0&{address}")
        self.wait_until_loaded()

    def reload(self):
        self.page.reload()
        self.wait_until_loaded()

    def wait_until_loaded(self):
        self.page.wait_for_selector("body:not(.loading)")
        self.main = self.page.evaluate_handle("import('./main.js')")

    def start(self, address=""):
        """Opens a new game, and leaves its briefing."""
        self.open(address)
        self.press("#briefing-play")

    def resume(self, game, side="berets", address="", agent=None):
        """Opens the page as if this game had been left in it."""
        record = {
            "game": game.save(),
            "agent": (agent or bb.Agent("normal", seed=1)).save(),
            "options": {"mission": game.mission, "side": side},
        }
        self.page.goto("/style.css")  # Any file of the site can reach its storage.
        keep = "(record) => localStorage.setItem('bloodberets.match', record)"
        self.page.evaluate(keep, json.dumps(record))
        self.open(address)

    @property
    def checksum(self):
        return self.main.evaluate("(main) => main.game.checksum")

    def shows(self, game):
        """Waits until the page has come to the same game, secrets and dice included."""
        has_come = "([main, checksum]) => main.game.checksum === checksum"
        self.page.wait_for_function(has_come, arg=[self.main, game.checksum])

    def game(self):
        return bb.Game.load(self.main.evaluate("(main) => main.game.save()"))

    def pixel(self, cell):
        """The middle of a cell on the screen, and whether the board is on top there."""
        where = """([column, row]) => {
            const board = document.getElementById("board");
            const point = new DOMPoint(column + 0.5, row + 0.5);
            const { x, y } = point.matrixTransform(board.getScreenCTM());
            return [x, y, board.contains(document.elementFromPoint(x, y))];
        }"""
        return self.page.evaluate(where, list(cell))

    def press_at(self, x, y):
        if self.is_phone:
            if math.dist((x, y), self.last_tap) < 50:
                # A tap on the banner in between, or the two might count as a double tap.
                self.page.touchscreen.tap(20, 20)
            self.page.touchscreen.tap(x, y)
            self.last_tap = (x, y)
        else:
            self.page.mouse.click(x, y)

    def press(self, selector):
        """Presses where it is, with no scrolling but that of a list that it is in."""
        where = """(node) => {
            if (node.closest("#card, #squad")) node.scrollIntoView({ block: "nearest" });
            const box = node.getBoundingClientRect();
            const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
            return [x, y, node.contains(document.elementFromPoint(x, y))];
        }"""
        x, y, is_in_reach = self(f"{selector} >> visible=true").evaluate(where)
        assert is_in_reach, f"{selector} is covered, or off the screen"
        self.press_at(x, y)

    def press_cell(self, cell):
        x, y, is_in_reach = self.pixel(cell)
        if not is_in_reach:
            self.press("#zoom-all")
            x, y, is_in_reach = self.pixel(cell)
        assert is_in_reach, f"{cell} is covered, or off the screen"
        self.press_at(x, y)

    def point_at(self, cell):
        """Asks for a preview: a hover, or a first tap."""
        if self.is_phone:
            self.press_cell(cell)
        else:
            self.page.mouse.move(*self.pixel(cell)[:2])

    def choose(self, action):
        """Gives an order from the card. A finger picks it first, and then confirms."""
        button = f"#card [data-action='{json.dumps(action, separators=(',', ':'))}']"
        if self.is_phone and not self(f"{button}.picked").count():
            self.press(button)
        self.press(button)

    def turn(self, facing, at):
        x, y, is_in_reach = self.pixel([a + b for a, b in zip(at, WAYS[facing], strict=True)])
        if is_in_reach and not self.is_phone:
            self.page.mouse.click(x, y, button="right")
        else:
            self.press("#turn")
            self.choose({"type": "face", "facing": facing})

    def perform(self, action, game):
        """Takes an action on the page, and then in `game`."""
        action, view = as_clicked(action), game.view(game.to_act)
        cells = {figure["id"]: figure["at"] for figure in view["figures"]}
        unit = action.get("target", action.get("unit"))
        cell = action.get("at") or action.get("to") or cells.get(unit)
        if action["type"] in ("advance", "place_marker"):
            cell = game.describe(action)["cells"][0]
        elif action["type"] == "choose_tile":
            cell = [action["tile"] % 3 * 8 + 4, action["tile"] // 3 * 12 + 4]

        if action["type"] in IN_THE_BAR:
            self.press(f"#{action['type']}")
        elif action["type"] == "face":
            self.turn(action["facing"], cells[view["active"]["unit"]])
        elif cell or action["type"] == "activate":
            if action["type"] == "use" and "at" in action:
                self.press(f"[data-arm={action['ability']}]")
            if cell:
                self.press_cell(cell)
            else:
                self.press_marker(unit)
            if self("#cancel:visible").count() and not self("#notice[open]").count():
                self.choose(action)
        else:
            self.choose(action)
        if self("#notice.risk[open]").count():
            self.press("#notice [value=yes]")
        game.apply(action)

    def press_marker(self, unit):
        """A marker has no cell of its own, so it is found by its token."""
        transform = self(f"#unit-{unit}").get_attribute("transform")
        self.press_cell([int(float(n)) for n in transform[len("translate(") : -1].split(",")])

    def go_to_tab(self, name):
        if self.is_phone:
            self.press(f"#tabs [data-tab={name}]")

    def from_menu(self, selector):
        self.go_to_tab("menu")
        self.press(selector)

    def drop(self, name, content):
        """Drops a file on the board."""
        make = """([name, bytes]) => {
            const transfer = new DataTransfer();
            transfer.items.add(new File([new Uint8Array(bytes)], name));
            return transfer;
        }"""
        transfer = self.page.evaluate_handle(make, [name, list(content)])
        self("#board").dispatch_event("drop", {"dataTransfer": transfer})
