"""Retakes docs/img/godot.png, at a moment when the flamer's template covers a friend.

Build examples/godot first. It needs a display: xvfb-run -s "-screen 0 1440x860x24" python THIS_FILE
"""

import itertools
import json
import shutil
import tempfile
from pathlib import Path

from hosts import EXAMPLES, HERE, ROOT, need, run

import bloodberets as bb


def is_well_explored(view):
    return sum(tile["layout"] is not None for tile in view["tiles"]) >= 4


def a_hard_choice():
    """A game, and the cell of a target whose burning would take in another enemy and a friend."""
    for seed in itertools.count():
        game, agent = bb.Game("descent", seed=seed, quick_setup=True), bb.Agent("scripted", 1)
        while game.to_act:
            for action in game.legal_actions():
                if action.get("weapon") != "flamer" or "target" not in action:
                    continue
                view = game.view("berets")
                figures = {each["id"]: each for each in view["figures"]}
                sides = [figures[unit]["side"] for unit in game.odds(action).victims]
                if sides.count("legion") > 1 and "berets" in sides and is_well_explored(view):
                    return game, figures[action["target"]]["at"]
            game.apply(agent.choose(game))


def photograph(game, gestures, picture):
    with tempfile.TemporaryDirectory() as folder:
        project = shutil.copytree(EXAMPLES / "godot", Path(folder) / "project")
        shutil.copytree(HERE / "godot", project, dirs_exist_ok=True)
        gestures = [*gestures, ["photograph", str(picture)]]
        plan = project / "plan.json"
        plan.write_text(json.dumps({"save": game.save(), "enemy": "normal", "gestures": gestures}))
        run(need("godot", "godot4"), "--path", project, "--script", "gestures.gd", "--", plan)


if __name__ == "__main__":
    game, (x, y) = a_hard_choice()
    photograph(game, [["hover", [x + 0.5, y + 0.5]]], ROOT / "docs/img/godot.png")
