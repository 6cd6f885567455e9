"""Previews, against the rulebook's arithmetic. The core's harness holds them to the outcome."""

import math
from fractions import Fraction

import pytest

import bloodberets as bb

OPEN = ["." * 9] * 9
BURN = {"type": "attack", "target": "l1", "weapon": "flamer"}
SHOOT = {"type": "attack", "target": "l1", "weapon": "invader"}


def position(*figures, rows=OPEN, rules=None, **more):
    figures = [{"id": id, "at": at, "facing": facing, **rest} for id, at, facing, rest in figures]
    data = {"map": rows, "figures": figures, "active": figures[0]["id"], **more}
    return bb.Game.from_position(data, rules=rules, dice="supplied")


def flamer_behind_a_friend():
    return position(("b2", [4, 0], "s", {}), ("b4", [4, 2], "s", {}), ("l3", [4, 4], "n", {}))


def test_a_template_gives_its_cells_and_each_victims_chance():
    odds = flamer_behind_a_friend().odds({**BURN, "target": "l3"})
    assert odds.cells == [[4, y] for y in range(1, 6)]
    # A save needs 10 + Armour - 13 or less: 7 for the trooper, and 3 for the Legionnaire.
    assert odds.victims == {"b4": Fraction(13, 20), "l3": Fraction(17, 20)}
    assert odds.kill == odds.victims["l3"]


def test_a_wall_ends_the_template_and_melee_has_none():
    rows = [*OPEN[:4], "#########", *OPEN[5:]]
    game = position(("b2", [4, 0], "s", {}), ("l3", [4, 2], "n", {}), rows=rows)
    burn = {**BURN, "target": "l3"}
    assert game.odds(burn).cells == [[4, 1], [4, 2], [4, 3]]
    assert game.odds(burn, after={"type": "step", "to": [4, 1]}).cells == []


def test_a_shot_into_a_melee_puts_the_friend_at_risk():
    game = position(("b4", [0, 0], "s", {}), ("b5", [1, 6], "w", {}), ("l3", [0, 6], "n", {}))
    # Nerve on 13 - 4; a face over 7 + 4 strays; he then fails a save of 10 + 10 - 14.
    risk = Fraction(9, 20) * Fraction(9, 20) * Fraction(14, 20)
    assert game.odds({**SHOOT, "target": "l3"}).victims["b5"] == risk


def test_a_grenade_gives_its_square_and_all_in_it():
    thrower = ("b4", [4, 0], "s", {"abilities": ["grenade"]})
    game = position(
        thrower, ("b5", [3, 3], "s", {}), ("l3", [5, 5], "n", {}), ("l4", [8, 8], "n", {})
    )
    odds = game.odds({"type": "use", "ability": "grenade", "at": [4, 4]})
    assert odds.cells == [[x, y] for y in (3, 4, 5) for x in (3, 4, 5)]
    assert odds.victims.keys() == {"b5", "l3"}


def test_a_death_that_sets_off_another_is_counted_for_each_figure():
    bursts = {"abilities": ["volatile(13)"]}
    game = position(("b4", [0, 0], "s", {}), ("l3", [0, 6], "n", bursts), ("l4", [0, 7], "n", {}))
    # He hits on 7, against a save of 10 + 6 - 14. A 1 is critical, and then only a 1 saves.
    odds = game.odds({**SHOOT, "target": "l3"})
    assert odds.victims == {"l3": odds.kill, "l4": odds.kill * Fraction(17, 20)}
    assert odds.kill == Fraction(6, 20) * Fraction(18, 20) + Fraction(1, 20) * Fraction(19, 20)


def test_a_soldier_does_not_block_his_own_sight_from_where_he_would_go():
    rows = ["#.#"] * 8
    game = position(("b4", [1, 2], "s", {}), ("l1", [1, 7], "n", {}), rows=rows)
    back = {"type": "move", "to": [1, 0], "facing": "s"}
    before = game.save()
    assert game.sight([1, 0], "l1") is None
    assert game.sight("b4", "l1", after=back) == "none"
    assert game.visible("b4", after=back) == [[1, y] for y in range(1, 8)]
    assert game.visible("b4", after={**back, "facing": "n"}) == []
    assert game.odds(SHOOT, after=back).need == 7
    assert game.save() == before


def test_a_move_is_paid_for_and_costs_the_aim():
    game = position(("b4", [0, 0], "s", {}), ("l1", [0, 8], "n", {}))
    assert game.odds(SHOOT, after={"type": "aim", "target": "l1"}).need == 7 + 3
    game.apply({"type": "aim", "target": "l1"})
    assert game.odds(SHOOT).need == 7 + 3
    assert game.odds(SHOOT, after={"type": "step", "to": [0, 1]}).need == 7
    assert game.check(SHOOT, after={"type": "move", "to": [0, 4]}).code == "no_actions"
    assert game.check(SHOOT, after={"type": "move", "to": [8, 8]}).code == "unreachable"
    with pytest.raises(bb.ArgumentError, match="expected a move"):
        game.odds(SHOOT, after=SHOOT)


def test_check_gives_what_apply_would_raise():
    game = position(("b4", [0, 0], "n", {}), ("l1", [0, 8], "n", {}))
    for action in (SHOOT, {"type": "dance"}, {"type": "roll", "face": 3}, {"type": object()}, 7):
        refusal = game.check(action)
        with pytest.raises(bb.IllegalAction) as raised:
            game.apply(action)
        assert isinstance(refusal, bb.IllegalAction)
        assert (str(refusal), vars(refusal)) == (str(raised.value), vars(raised.value))
    assert game.check({"type": "end"}) is None
    assert game.check(SHOOT).arguments["cause_key"] == "because-out-of-arc"


def test_the_side_that_waits_may_ask_of_a_figure_and_not_of_a_marker():
    game = position(("l3", [0, 0], "s", {}), ("b4", [0, 5], "n", {"overwatch": True}))
    shot = {"type": "attack", "target": "b4", "weapon": "kratach"}
    assert game.odds(shot, viewer="berets") == game.odds(shot)
    (step,) = (row for row in game.reachable(viewer="spectator") if row["at"] == [1, 1])
    assert step["path"] == [[1, 1]]
    assert step["hazards"] == [{"at": [1, 1], "kind": "overwatch", "source": [0, 5]}]

    game = bb.Game("descent", 1)
    assert game.check(game.legal_actions()[0], viewer="berets").code == "hidden"


def test_ground_that_wounds_is_a_hazard_at_each_step():
    lava = {"sign": "~", "abilities": ["burning"]}
    rules = bb.Rules().tweak(
        {"terrains.lava": lava, "abilities.burning": {"on": "move", "do": "hit(self, 5)"}}
    )
    game = position(("b4", [0, 0], "e", {}), ("l1", [5, 0], "n", {}), rows=[".~~..."], rules=rules)
    row = next(row for row in game.reachable() if row["at"] == [3, 0])
    assert row["hazards"] == [{"at": [1, 0], "kind": "terrain"}, {"at": [2, 0], "kind": "terrain"}]


def first_beret(mission, seed):
    game = bb.Game(mission, seed, quick_setup=True)
    while game.view("berets")["phase"] != "action" or game.to_act != "berets":
        game.apply(bb.Agent("scripted").choose(game))
    return game


def test_a_mined_tile_is_a_hazard_and_a_free_turn_finishes_the_move():
    game = first_beret("ambush", 3)
    row = next(row for row in game.reachable() if row["hazards"])
    assert {"at": row["at"], "kind": "mine"} in row["hazards"]
    assert {"at": row["at"], "kind": "unexplored"} in row["hazards"]
    move = {"type": "move", "to": row["at"]}
    assert game.describe(move)["route"] == row
    assert game.check({"type": "overwatch"}, after=move).code == "move_unfinished"
    unfinished = game.check({"type": "overwatch"}, after={**move, "facing": "n"})
    assert unfinished is None or unfinished.code == "no_actions"

    game = position(("b4", [0, 0], "e", {}), ("l1", [8, 8], "n", {}))
    east = {"type": "face", "facing": "e"}
    assert game.describe(east)["text"] == "Face east"
    game.apply({"type": "step", "to": [1, 0]})
    assert game.describe(east)["key"] == "berets-do-finish-move"


def test_zones_part_the_floor_of_the_tiles_that_the_viewer_knows():
    game = bb.Game("descent", 7, quick_setup=True)
    chart = game.view("legion")["chart"]
    for tile in game.view("berets")["tiles"]:
        number = tile["tile"]
        zones = game.zones(number, viewer="legion")
        assert game.zones(number, viewer="berets") == (zones if tile["layout"] else [])
        cells = [tuple(cell) for zone in zones for cell in zone]
        assert len(cells) == len(set(cells)) > 0
        assert all(chart["map"][y][x] not in "#D" for x, y in cells)
        assert {(x // 8, y // 12) for x, y in cells} == {(number % 3, number // 3)}
    for marker in chart["markers"]:
        assert marker["at"] in game.zones(marker["tile"], viewer="legion")[marker["zone"]]
    with pytest.raises(bb.ArgumentError, match="tile"):
        game.zones(9)


def test_alkemy_gives_the_area_within_reach_and_sight_to_a_point():
    game = bb.Game("kourat_qadam", 2, quick_setup=True)
    while game.view("south")["phase"] != "action":
        game.apply(game.legal_actions()[0])
    view = game.view("south")
    model = next(it for it in view["figures"] if it["id"] == view["deciding"])
    walk, run = game.reach_area()
    assert (walk["pace"], walk["cost"], run["pace"], run["cost"]) == ("walk", 1, "run", 2)
    limit = game.rules[f"profiles.{model['profile']}.walk"]
    ends = [point for row in walk["rows"] for point in row]
    assert limit - walk["step"] < max(math.dist(model["at"], it) for it in ends) <= limit + 0.001
    for west, east in walk["rows"]:
        assert game.check({"type": "move", "to": east, "pace": "walk"}) is None
        assert game.check({"type": "move", "to": [west[0] - 0.25, west[1]], "pace": "walk"})

    route = game.describe({"type": "move", "to": run["rows"][0][0]})["route"]
    assert (route["pace"], route["cost"], route["path"][-1]) == ("run", 2, run["rows"][0][0])

    others = [it["id"] for it in view["figures"] if it is not model]
    assert game.visible(model["id"]) == [it for it in others if game.sight(model["id"], it)]
    assert game.sight(model["id"], model["at"]) is not None
    wall = max(view["scenery"], key=lambda piece: piece["height"])
    grid = [[x, y] for x in range(25) for y in range(25)]
    assert wall["height"] == 3
    assert any(game.sight(model["id"], it) is None for it in grid)
    with pytest.raises(bb.ArgumentError, match="no point of the table"):
        game.sight(model["id"], [25, 3])
    with pytest.raises(bb.ArgumentError, match="blood_berets only"):
        game.zones(0)
