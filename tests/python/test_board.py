"""Boards as SVG."""

from xml.etree import ElementTree

import pytest
from optional import library

import bloodberets as bb

MISSIONS = [*bb.Rules().missions, *bb.Rules("alkemy").missions]
POSITION = {
    "map": ["..#.t", ".r#..", "J.D.."],
    "figures": [
        {"id": "b4", "at": [3, 2], "facing": "n"},
        {"id": "l1", "at": [4, 0], "facing": "s"},
    ],
    "active": "b4",
}


def units(picture):
    drawn = ElementTree.fromstring(picture.svg).iter()
    return {element.get("data-unit") for element in drawn} - {None}


@pytest.mark.parametrize("mission", MISSIONS)
def test_every_stage_of_a_game_is_drawn_for_every_viewer(mission):
    whole = bb.simulate(mission, 1).replay(0)
    length = len(whole.history())
    for actions in [0, 5, *range(length, 0, -length // 6)]:
        game = whole.rewind(actions)
        for viewer in (*game.sides, "referee"):
            figures = [it for it in game.view(viewer)["figures"] if it["profile"] != "objective"]
            picture = bb.draw(game, viewer, sight=True, reach=True)
            assert units(picture) == {figure["id"] for figure in figures}


@pytest.mark.parametrize("mission", ["ambush", "dreadnought"])
def test_a_board_tells_no_secret(mission):
    whole = bb.simulate(mission, 1).replay(0)
    for actions in range(40, min(len(whole.history()), 160), 15):
        game = whole.rewind(actions)
        twin = game.sample("berets", seed=actions)
        ours = [bb.draw(it, "berets", sight=True, reach=True).svg for it in (game, twin)]
        assert ours[0] == ours[1]
        assert game._repr_svg_() == twin._repr_svg_()
    game = whole.rewind(40)
    assert bb.draw(game, "legion").svg != bb.draw(game.sample("berets", seed=1), "legion").svg


def test_sight_is_asked_of_the_engine_cell_by_cell():
    game = bb.Game.from_position(POSITION)
    assert game.sight("b4", [4, 0]) == game.sight("b4", "l1") == "veiled"
    assert game.sight("b4", (0, 0.0)) is None
    with pytest.raises(bb.ArgumentError, match=r"\[9,0\] is not on the board"):
        game.sight("b4", [9, 0])
    shaded = ElementTree.fromstring(bb.draw(game, sight="b4").svg).find("*[@fill='#0b1020']")
    # The six cells behind the wall and its door.
    assert shaded.get("d").count("M") == 6
    with pytest.raises(bb.ArgumentError, match="l9 is not on the board"):
        bb.draw(game, sight="l9")


def look(picture, unit):
    """A figure's token, less its id and where it stands."""
    group = ElementTree.fromstring(picture.svg).find(f"*[@data-unit='{unit}']")
    body = next(it for it in group if it.get("stroke-width") == "1.5")
    return body.get("d"), body.get("fill"), body.get("stroke")


def test_each_profile_has_a_look_of_its_own():
    own = {f"profiles.own_{n}": {"base": "legionnaire"} for n in range(20)}
    rules = bb.Rules().tweak(own)
    looks = {}
    for profile in rules["profiles"]:
        figures = [POSITION["figures"][0], {"id": "l1", "profile": profile, "at": [4, 0]}]
        game = bb.Game.from_position({**POSITION, "figures": figures}, rules=rules)
        looks[profile] = look(bb.draw(game), "l1")
    assert len(set(looks.values())) == len(looks)
    # The book's three differ in shape, which shows in black and white too.
    assert len({looks[id][0] for id in ("legionnaire", "necromutant", "nepharite")}) == 3


def test_a_name_stays_text():
    rules = bb.Rules().tweak({"profiles.trooper.name": '<b>&"\x01'})
    picture = bb.draw(bb.Game.from_position(POSITION, rules=rules))
    assert '<b>&"\ufffd' in ElementTree.fromstring(picture.svg).itertext()


def test_a_picture_is_saved_by_its_extension(tmp_path):
    picture = bb.draw(bb.Game.from_position(POSITION))
    picture.save(tmp_path / "board.svg")
    assert (tmp_path / "board.svg").read_text(encoding="utf-8") == picture.svg
    with pytest.raises(bb.ArgumentError, match="svg or"):
        picture.save(tmp_path / "board.gif")
    library("vl_convert")
    picture.save(tmp_path / "board.png")
    assert (tmp_path / "board.png").read_bytes().startswith(b"\x89PNG")
    assert len(list(tmp_path.iterdir())) == 2
