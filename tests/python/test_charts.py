"""Charts and pages: offline, with names, and true to the ground and the rules."""

import pickle
import re
import tomllib
from html import unescape
from xml.etree import ElementTree

import pytest
from optional import library

import bloodberets as bb

altair, _ = library("altair"), library("vl_convert")

RULES = bb.Rules()
DUEL = {
    "map": ["..#.", "t..."],
    "figures": [{"id": "b4", "at": [0, 0], "facing": "e"}, {"id": "l3", "at": [1, 1]}],
    "areas": {"yard": [[0, 0], [1, 1]]},
}


def texts(chart):
    drawing = ElementTree.fromstring(chart._repr_mimebundle_()["image/svg+xml"])
    return [it.text for it in drawing.iter("{http://www.w3.org/2000/svg}text")]


def rows(chart, column):
    """The rows of a chart's data that have that column."""
    return [row for data in chart.to_dict()["datasets"].values() for row in data if column in row]


def test_a_chart_shows_offline_and_is_still_altairs():
    chart = bb.odds("trooper", "legionnaire").chart()
    assert isinstance(chart, altair.LayerChart)
    for shown in (chart, chart.properties(width=200), pickle.loads(pickle.dumps(chart))):
        assert set(shown._repr_mimebundle_()) == {"image/svg+xml", "text/plain"}
    assert altair.renderers.active == "default"
    assert "text/html" in altair.Chart({"values": []}).mark_bar()._repr_mimebundle_()
    assert type(altair.Chart.from_dict(chart.to_dict())) is altair.LayerChart
    with altair.renderers.enable("html"):
        assert "text/html" in chart._repr_mimebundle_()


def test_charts_have_names_and_not_keys():
    key = "profiles.trooper.shooting"
    sweep = texts(bb.sweep("descent", {key: [6, 7]}, 2).chart())
    assert "Trooper: Shooting" in sweep
    assert "The win rate of the Berets in Descent into hell, over 2 games each" in sweep
    assert "Trooper: Shooting" in texts(bb.sensitivity("descent", 1, keys=key).chart())
    assert "Caravan master" in texts(bb.matchups(bb.Rules("alkemy")).chart())


def test_two_of_one_name_are_drawn_apart():
    rules = RULES.tweak({"profiles.twin": {"base": "trooper", "name": "Trooper"}})
    assert {"Trooper (trooper)", "Trooper (twin)"} <= set(texts(bb.matchups(rules).chart()))


def test_the_heat_map_lies_on_a_fixed_map():
    report = bb.simulate(DUEL, 6)
    chart = report.heat_map()
    cells = {(it["left"], it["top"]): it["terrain"] for it in rows(chart, "terrain")}
    assert (len(cells), cells[2, 0], cells[0, 1]) == (8, "Wall", "Thicket")
    assert rows(chart, "zone") == [{"left": 0, "top": 0, "right": 2, "bottom": 2, "zone": "Yard"}]
    assert sum(it["deaths"] for it in rows(chart, "deaths")) == sum(report.losses()["losses"])
    assert rows(bb.simulate("descent", 1).heat_map(), "terrain") == []


def test_the_heat_map_of_alkemy_has_its_zones_and_objectives():
    chart = bb.simulate("bornes_jins", 1).heat_map()
    markers = bb.Rules("alkemy")["missions.bornes_jins.markers"]
    assert [[it["x"], it["y"]] for it in rows(chart, "objective")] == markers
    assert {"North", "South", "Marker"} <= set(texts(chart))


def test_a_page_holds_its_rules_and_says_how_they_differ(tmp_path):
    changes = {"profiles.trooper.equipment": ["smg"], "options.solo": True}
    house = RULES.tweak({**changes, "weapons.gun": {"base": "smg", "damage": 19}})
    bb.compare(DUEL, RULES, house, 2, seed=2**63 + 5).save(tmp_path / "study.html")
    page = (tmp_path / "study.html").read_text("utf-8")
    for words in [
        "Trooper: Equipment goes from Invader to SMG.",
        "Solo goes from no to yes.",
        "New weapon: Gun. Damage 19;",
        f"<dd>{2**63 + 5}</dd>",
        "<dd>scripted on both sides</dd>",
        "<dd>4</dd>",
    ]:
        assert words in page
    *files, position = map(unescape, re.findall("<pre>(.*?)</pre>", page, re.S))
    for text, rules in zip(files, (RULES, house), strict=True):
        assert tomllib.loads(text)
        (tmp_path / "rules.toml").write_text(text, "utf-8")
        assert bb.Rules.load(tmp_path / "rules.toml") == rules
    assert '"..#."' in position


def test_a_page_is_not_saved_under_another_kind_of_name(tmp_path):
    with pytest.raises(bb.ArgumentError, match=r"must end in \.html"):
        bb.matchups().save(tmp_path / "rules.toml")
    assert list(tmp_path.iterdir()) == []
