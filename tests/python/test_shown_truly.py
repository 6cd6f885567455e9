"""What is shown is true, events tell all that a view shows, and users' text stays text."""

from fractions import Fraction
from pathlib import Path

import pytest
from optional import library

import bloodberets as bb
from bloodberets._text import percent

TOUGH = bb.Rules().tweak(
    {"profiles.nepharite": {"armour": 10, "wounds": 3}, "weapons.invader.bands": [[30, -3]]}
)


def test_only_what_is_impossible_or_sure_reads_so():
    tiny = Fraction(1, 10**30)
    shown = [percent(it) for it in (0, tiny, 0.0006, 0.5, 1 - tiny, 1)]
    assert shown == ["0.0%", "<0.1%", "0.1%", "50.0%", ">99.9%", "100.0%"]
    assert [percent(it, 0) for it in (0.004, 0.996)] == ["<1%", ">99%"]


def test_a_small_chance_shows_in_text_in_html_and_in_a_chart():
    library("altair")
    odds = bb.odds("trooper", "nepharite", attacks=3, cover="hard", distance=20, rules=TOUGH)
    assert 0 < odds.kill < 0.0005
    assert "<0.1%" in odds.explain()
    assert "<0.1%" in str(odds.table())
    assert "&lt;0.1%" in odds._repr_html_()
    assert "<\u20600.1%" in odds.chart().to_json(ensure_ascii=False)


def test_odds_on_one_target_do_not_depend_on_the_crowd():
    rules = bb.Rules().tweak(
        {
            "profiles.legionnaire": {"wounds": 2, "armour": 6},
            "weapons.flamer": {"multiplier": 2, "damage": 13},
        }
    )
    cells = [[1, 1], [2, 2], [3, 3], [4, 4], [1, 2], [2, 1], [2, 3], [3, 2], [3, 4], [4, 3]]
    crowd = [{"id": f"l{n}", "at": at, "profile": "legionnaire"} for n, at in enumerate(cells, 3)]
    figures = [{"id": "b2", "at": [0, 0], "facing": "se"}, *crowd]
    position = {"map": ["." * 9] * 9, "figures": figures, "active": "b2"}
    game = bb.Game.from_position(position, rules=rules)
    for target in ("l4", "l12"):
        # Both tests need 10 + 6 - 13 = 3.
        odds = game.odds({"type": "attack", "target": target, "weapon": "flamer"})
        assert odds.kill == Fraction(17, 20) ** 2


def test_markup_stays_text_in_a_chart():
    library("altair")
    rules = bb.Rules().tweak({"profiles": {"</script><i>x": {"base": "trooper"}}})
    study = bb.sweep("ambush", {"profiles.</script><i>x.melee": [1, 2]}, games=2, rules=rules)
    for result in (bb.matchups(rules), study):
        assert "</script><i>" not in result.chart().to_html()


def test_a_name_cannot_command_a_terminal():
    name = "Bob\x1b[2J\nb9 is a lie"
    rules = bb.Rules("alkemy")
    rules = rules.tweak({"profiles.drover.name": name, "missions.kourat_qadam.name": name})
    board = bb.Game("kourat_qadam", rules=rules, quick_setup=True).board("south")
    with pytest.raises(bb.RulesError) as caught:
        rules.tweak({"profiles.drover.element": name})
    for text in (board, str(rules.table("profiles")), str(caught.value)):
        assert "Bob" in text
        assert "\x1b" not in text
        assert "\nb9" not in text


@pytest.mark.parametrize("slip", ["east", "north_west"])
def test_a_name_in_a_hint_cannot_command_a_terminal(slip):
    position = {
        "map": ["...."],
        "figures": [{"id": "b4", "at": [0, 0]}],
        "areas": {"east\x1b": [[3, 0], [3, 0]]},
        "goals": [{"side": "berets", "reach": slip}],
    }
    with pytest.raises(bb.Error, match=r"(did you mean|one of) east\\u\{1b\}"):
        bb.Game.from_position(position)


@pytest.mark.parametrize(
    "use",
    [
        bb.Rules.load,
        bb.Rules().save,
        bb.read_map,
        lambda path: bb.Agent("sara", deck=path),
        lambda path: bb.simulate("descent", 2, checkpoint=path),
    ],
)
def test_a_path_cannot_command_a_terminal(use):
    with pytest.raises(bb.Error, match="missing") as caught:
        use(Path("missing\x1b[2J", "a.toml"))
    assert "\x1b" not in str(caught.value)


def test_a_long_expression_is_shown_round_its_fault():
    long = "1 + " * 50 + "movd" + " + 1" * 50
    with pytest.raises(bb.RulesError) as caught:
        bb.Rules().tweak({"abilities.a": {"modifies": "move", "add": long}})
    *_, text, mark = str(caught.value).splitlines()
    assert text.strip() == f"…{long[120:280]}…"
    assert (mark.index("^"), mark.strip()) == (text.index("movd"), "^^^^")


def test_what_can_be_indexed_can_be_listed():
    profiles = list(bb.Rules()["profiles"])
    matchups = bb.matchups()
    assert list(matchups) == [(one, other) for one in profiles for other in profiles]
    assert len(matchups) == len(profiles) ** 2
    assert list(bb.Rules()) == list(bb.Rules().to_dict())


class Onlooker:
    """A board that is drawn from events alone."""

    def __init__(self, rules):
        self.rules = rules
        self.descended({})

    def descended(self, _):
        self.ground, self.figures, self.objects, self.exit = {}, {}, set(), None

    def hear(self, event):
        at = tuple(event.get("at") or event.get("to") or ()) if "tile" not in event else ()
        match event["type"]:
            case "descended":
                self.descended(event)
            case "explored":
                rows = self.rules[f"tiles.{event['layout']}.map"]
                rows = [row[::-1] for row in rows[::-1]] if event["turned"] else rows
                left, top = event["tile"] % 3 * 8, event["tile"] // 3 * 12
                for y, row in enumerate(rows, top):
                    self.ground |= {(x, y): sign for x, sign in enumerate(row, left)}
            case "door" | "marker_door":
                self.ground[at] = "d" if event["open"] else "D"
            case "door_destroyed":
                self.ground[at] = "."
            case "placed" | "stepped":
                self.figures[event["unit"]] = (at, event["facing"])
            case "faced":
                self.figures[event["unit"]] = (self.figures[event["unit"]][0], event["facing"])
            case "killed" | "hid" | "went_below":
                self.figures.pop(event["unit"], None)
            case "object_detected":
                self.objects.add(at)
            case "disarmed" | "exploded":
                self.objects.discard(at)
            case "exit_marked":
                self.exit = at


@pytest.mark.parametrize("mission", bb.Rules().missions)
@pytest.mark.parametrize("legion", ["scripted", "random"])
def test_the_events_draw_the_board_that_the_view_shows(mission, legion):
    for seed in range(8):
        game = bb.Game(mission, seed)
        game.play({"berets": "scripted", "legion": legion})
        onlooker, view = Onlooker(bb.Rules()), game.view("berets")
        for event in game.events("berets"):
            if event["type"] != "marker_advanced":
                onlooker.hear(event)
        assert all(view["map"][y][x] == sign for (x, y), sign in onlooker.ground.items())
        figures = {it["id"]: (tuple(it["at"]), it["facing"]) for it in view["figures"]}
        assert onlooker.figures == figures
        assert onlooker.objects == {tuple(it["at"]) for it in view["objects"] if it["at"]}
        assert onlooker.exit == (view["goal"]["exit"] and tuple(view["goal"]["exit"]))
