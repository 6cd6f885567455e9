"""Draws the pictures in docs/img. It needs the package, with its `notebook` extra."""

from pathlib import Path

import bloodberets as bb
from bloodberets._cards.sheets import sheet

FOLDER = Path(__file__).parents[1] / "docs" / "img"


def moments(mission, games, stride):
    report = bb.simulate(mission, games)
    for whole in map(report.replay, range(games)):
        yield from map(whole.rewind, range(0, len(whole.history()), stride))


def drama(game):
    """Much of the map explored, many figures standing, and a Beret with enemies in his sights."""
    view = game.view("berets")
    if game.to_act != "berets" or not view["active"]:
        return 0
    targets = {action.get("target") for action in game.legal_actions()} - {None}
    explored = sum(tile["layout"] is not None for tile in view["tiles"])
    return bool(targets) * explored**3 * len(view["figures"])


def main():
    FOLDER.mkdir(exist_ok=True)
    board = bb.draw(max(moments("ambush", 40, 3), key=drama), "berets", reach=True)
    board.save(FOLDER / "board.svg")
    board.save(FOLDER / "board.png", scale=1)

    table = bb.simulate("sous_controle", 1).replay(0)
    bb.draw(table.rewind(len(table.history()) // 2)).save(FOLDER / "alkemy.svg")

    faces = bb.cards(profiles=["specialist", "nepharite"])._faces
    faces += bb.cards(bb.Rules("alkemy"), "slinger")._faces
    bb.Picture(sheet(faces, rows=1)).save(FOLDER / "cards.svg")

    sweep = bb.sweep("descent", {"profiles.legionnaire.armour": range(3, 14)}, games=1000)
    sweep.chart().save(FOLDER / "chart.png", scale_factor=2)


if __name__ == "__main__":
    main()
