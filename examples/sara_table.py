"""SARA runs an army on a real table, while you measure and move the figures.

    python examples/sara_table.py                   # a short demonstration
    python examples/sara_table.py battle.json       # your own game, saved after each activation

To field your own army, change ARMY.
"""

import secrets
import sys
from pathlib import Path

import bloodberets as bb
from bloodberets.sara import Assistant

ARMY = [
    {"name": "Archers", "move": 4, "weapons": [{"name": "bows", "range": 24}]},
    {"name": "Ogres", "move": 6, "charge": 12, "weapons": [{"name": "clubs", "wounds": 3}]},
    {
        "name": "Wolf riders",
        "move": 9,
        "weapons": [{"name": "short bows", "range": 16}, {"name": "spears", "wounds": 1.2}],
    },
]

# The inches to each enemy in the demonstration, before and after a unit's first order.
MEASURED = {
    "Archers": [{"Knights": 3, "Militia": 14}, {"Knights": 7, "Militia": 17}],
    "Ogres": [{"Knights": 19, "Militia": 15}, {"Knights": 14, "Militia": 9}],
    "Wolf riders": [{"Knights": 30, "Militia": 22}, {"Knights": 25, "Militia": 16}],
}


def deploy(seed):
    sara = Assistant(ARMY, seed)
    for unit, section in sara.deploy(6, room=1).items():
        print(f"{unit} ({sara.roles[unit]}): section {section} of 6")
    return sara


def demonstrate():
    sara = deploy(seed=1)
    while draw := sara.activate():
        before, after = (
            [{"name": name, "distance": inches} for name, inches in measured.items()]
            for measured in MEASURED[draw["unit"]]
        )
        print("\n" + sara.orders(before)["text"])
        enemies = before
        while step := sara.step(enemies):
            print("  " + step["text"])
            enemies = after if step["order"] in ("move", "flee") else enemies


def ask_enemies():
    """Reads a line such as "Knights 7.5, Militia 14"."""
    while True:
        entries = [entry.strip().rpartition(" ") for entry in input("  Enemies? ").split(",")]
        try:
            return [{"name": name, "distance": float(far)} for name, _, far in entries if far]
        except ValueError:
            print("  Give each one's name and distance, as in: Knights 7.5, Militia 14")


def run_activation(sara):
    enemies = ask_enemies()
    print("  " + sara.orders(enemies)["text"])
    while step := sara.step(enemies):
        print("  " + step["text"])
        if step["order"] in ("move", "flee", "mission"):
            enemies = ask_enemies()


def play(path):
    sara = Assistant.load(path.read_bytes()) if path.exists() else deploy(secrets.randbits(64))
    while sara.roles:
        draft = path.with_name(path.name + ".new")
        draft.write_text(sara.save(), encoding="utf-8")
        draft.replace(path)
        try:
            if lost := input("\nEnter to activate, or the name of a unit that she has lost: "):
                sara.remove(lost.strip())
                continue
            if not (draw := sara.activate()):
                sara.new_turn()
                print(f"Turn {sara.turn}. You play first.")
                continue
            print(f"{draw['unit']} drew {draw['card']}.")
            run_activation(sara)
        except bb.ArgumentError as error:
            print(error)
            sara = Assistant.load(path.read_bytes())


if __name__ == "__main__":
    try:
        play(Path(sys.argv[1])) if len(sys.argv) > 1 else demonstrate()
    except bb.SaveError as error:
        sys.exit(f"{sys.argv[1]}: {error}")
    except (EOFError, KeyboardInterrupt):
        print("\nRun the same command to go on.")
