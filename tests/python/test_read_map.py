"""Maps from the Tiled editor."""

import base64
import gzip
import json
import struct
import zlib
from pathlib import Path

import pytest

import bloodberets as bb

MAPS = Path(__file__).parents[1] / "maps"
LEGEND = {"Walls": "#", "bush": "t", 3: "r"}
# A cell is 16 pixels, so 70 to 90 touches the columns 4 and 5.
CRYPT = {
    "map": ["######", "..t...", "..t.r.", "##..##"],
    "areas": {"east": [[4, 1], [5, 2]], "west": [[0, 1], [1, 2]]},
}
TILES = struct.pack("<4I", 1, 0, 0, 1)
# A frame of one block that is stored as it is.
ZSTD = bytes.fromhex("28b52ffd2010810000") + TILES


@pytest.fixture
def read(tmp_path):
    def read(inside, legend=None, **attributes):
        whole = {"orientation": "orthogonal", "width": 2, "height": 2, **attributes}
        head = " ".join(f'{key}="{value}"' for key, value in whole.items())
        tileset = '<tileset firstgid="1" name="set"/>'
        text = f'<map {head} tilewidth="8" tileheight="8">{tileset}{inside}</map>'
        (tmp_path / "a.tmx").write_text(text)
        return bb.read_map(tmp_path / "a.tmx", legend)

    return read


def layer(data, packing='encoding="csv"'):
    return f'<layer name="Walls" width="2" height="2"><data {packing}>{data}</data></layer>'


def objects(*attributes):
    return f"<objectgroup>{''.join(f'<object {it}/>' for it in attributes)}</objectgroup>"


@pytest.mark.parametrize("name", ["crypt.tmx", "crypt.tmj"])
def test_both_formats_give_a_map_and_areas_that_play(name):
    found = bb.read_map(MAPS / name, LEGEND)
    assert found == CRYPT
    forces = {"berets": ["trooper"], "legion": ["legionnaire"], "turn_limit": 9}
    mission = {**found, **forces, "deploy": {"berets": "west", "legion": "east"}}
    game = bb.Game("crypt", rules=bb.Rules().tweak({"missions.crypt": mission}))
    assert game.play("scripted") is not None


@pytest.mark.parametrize("name", ["crypt.tmx", "crypt.tmj"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_windows_saved_reads_the_same(tmp_path, name, encoding):
    path = tmp_path / name.upper()
    path.write_text((MAPS / name).read_text("utf-8"), encoding, newline="\r\n")
    assert bb.read_map(path, LEGEND) == CRYPT


@pytest.mark.parametrize(
    ("compression", "packed"),
    [("", TILES), ("zlib", zlib.compress(TILES)), ("gzip", gzip.compress(TILES)), ("zstd", ZSTD)],
    ids=["plain", "zlib", "gzip", "zstd"],
)
def test_every_packing_reads_the_same(read, compression, packed):
    packing = f'encoding="base64" compression="{compression}"'
    found = read(layer(base64.b64encode(packed).decode(), packing), {"walls": "#"})
    assert found["map"] == ["#.", ".#"]


def test_an_id_wins_over_a_class_and_a_class_over_a_layer_or_a_group():
    def row(legend):
        return bb.read_map(MAPS / "crypt.tmx", legend)["map"][2]

    assert row({"floor": "J", "bush": "t"}) == "JJtJJJ"
    assert row({"floor": "J", "bush": "t", 2: "r"}) == "JJrJJJ"
    assert row({2: "r", "dungeon:2": "D"}) == "..D..."
    assert bb.read_map(MAPS / "crypt.tmx", {"Building": "#"})["map"][3] == "##..##"


def test_an_infinite_map_is_cut_to_its_tiles_and_its_areas_move_with_it(read):
    chunk = '<chunk x="-16" y="32" width="3" height="2">0,1,0,0,0,1</chunk>'
    area = objects('name="nook" x="-112" y="264" width="8" height="8"')
    found = read(layer(chunk) + area, {"walls": "#"}, infinite=1)
    assert found == {"map": ["#.", ".#"], "areas": {"nook": [[1, 1], [1, 1]]}}


def test_a_picture_marks_the_cell_that_it_stands_on(read):
    trees = objects('name="oak" gid="3" x="9" y="9" width="8" height="8"', 'name="a.b" x="0"')
    assert read(trees, {2: "t"}) == {"map": [".t", ".."], "areas": {"a_b": [[0, 0], [0, 0]]}}


def test_a_small_picture_marks_the_cell_of_its_middle_and_its_id_comes_first(read):
    pebble = objects('type="x" gid="3" x="5" y="8" width="2" height="2"')
    assert read(pebble, {2: "t", "x": "r"})["map"] == ["t.", ".."]


def test_a_picture_is_placed_as_its_tile_set_aligns_it(read):
    hung = '<tileset firstgid="9" name="hung" objectalignment="topleft"/>'
    lamp = objects('gid="9" x="8" y="8" width="8" height="8"')
    assert read(hung + lamp, {"hung:0": "t"})["map"] == ["..", ".t"]


def test_a_layer_has_a_class_and_an_offset(read):
    moved = layer("1,0,0,0").replace("<layer", '<layer class="solid" offsetx="8"')
    assert read(moved, {"Solid": "#"})["map"] == [".#", ".."]


def test_a_key_that_only_sounds_like_a_layer_is_passed_over():
    assert bb.read_map(MAPS / "crypt.tmx", {**LEGEND, "Door": "D"}) == CRYPT


def test_a_tile_set_in_its_own_file_gives_its_classes(tmp_path):
    whole = json.loads((MAPS / "crypt.tmj").read_text("utf-8"))
    (tmp_path / "set.tsj").write_text(json.dumps({**whole["tilesets"][0], "type": "tileset"}))
    whole["tilesets"] = [{"firstgid": 1, "source": "set.tsj"}]
    (tmp_path / "a.tmj").write_text(json.dumps(whole))
    assert bb.read_map(tmp_path / "a.tmj", LEGEND) == CRYPT
    (tmp_path / "set.tsj").unlink()
    with pytest.raises(bb.Error, match=r"a\.tmj: set\.tsj: "):
        bb.read_map(tmp_path / "a.tmj", LEGEND)


@pytest.mark.parametrize(
    ("inside", "options", "words"),
    [
        (layer("1,0,0"), {}, "layer Walls: it has 3 tiles for 4 cells"),
        (layer("1,0,x,0"), {}, "layer Walls: x is no tile"),
        (layer("1,0,0,1"), {"legend": {"Wals": "#"}}, "did you mean"),
        (layer("1,0,0,1"), {"legend": {"set:7": "#"}}, "no tile on the map has the id set:7"),
        (layer("1,0,0,1"), {"legend": {"Walls": "##"}}, "one character"),
        (objects('name="far" x="99" width="8" height="8"'), {}, "far: lies off the map"),
        (objects('name="a"', 'name="A"'), {}, "has the name of another"),
        ("", {"width": 63}, "63 by 2, over the limit of 62 by 62"),
        ("", {"orientation": "hexagonal"}, "this map is hexagonal"),
        ("<layer>", {}, "line 1"),
    ],
)
def test_a_refusal_names_the_place_and_the_cause(read, inside, options, words):
    with pytest.raises(bb.Error, match=words):
        read(inside, **options)
