//! Chapter 15: maps, terrain and goals.

use serde_json::{Value, json};

use crate::table::*;

fn terrains() -> Value {
    json!({
        "terrains.water": {"sign": "~", "cost": 3},
        "terrains.ledge": {"sign": "^", "cost": "action", "cover": "hard", "abilities": ["high"]},
        "terrains.lava": {"sign": "L", "abilities": ["burning"]},
        "terrains.wire": {"sign": "x", "abilities": ["snagging"]},
        "terrains.hedge": {"sign": "h", "cover": "light"},
        "terrains.mist": {"sign": "≈", "cover": "veiled", "screens": true},
        "terrains.statue": {"sign": "S", "solid": true},
        "abilities.high": {"modifies": "shooting", "add": 2},
        "abilities.burning": {"on": "turn_end", "do": "hit(self, 10)"},
        "abilities.snagging": {"on": "move", "do": "hit(self, 4)"},
        "abilities.fireproof": {"ignores": ["burning"]},
        "abilities.boom": {"on": "use", "do": "wound(within(2, self), 9)"},
        "profiles.salamander": {"base": "trooper", "abilities": ["fireproof"]},
        "profiles.bomber": {"base": "trooper", "abilities": ["boom"]},
    })
}

fn ground(map: &[&str], figures: &str) -> Table {
    Table::position(&rules(terrains()), map, figures)
}

/// Two against two on a strip of 8 by 2, each on a cell of its own, with these fields changed.
fn strip(changes: Value) -> Table {
    let mut all = terrains();
    all["missions.strip"] = json!({
        "map": ["........", "........"],
        "areas": {"west": [[0, 0], [1, 1]], "middle": [[4, 1], [2, 0]], "east": [[6, 0], [7, 1]]},
        "berets": ["bomber", "trooper"],
        "legion": ["legionnaire", "legionnaire"],
        "deploy": {"b1": [1, 0], "b2": [0, 1], "l1": [5, 0], "l2": [7, 1]},
        "turn_limit": 3,
    });
    let own = |(key, value): (&String, &Value)| (format!("missions.strip.{key}"), value.clone());
    let changes = changes.as_object().unwrap().iter().map(own).collect();
    Table::mission(&rules(all).tweak(&changes).unwrap(), "strip")
}

fn score(table: &Table) -> Value {
    table.view("berets")["score"].clone()
}

#[test]
fn c15_1_a_map_is_in_plain_view_up_to_its_last_cell() {
    let view = strip(json!({"names": {"l1": "Vorg"}})).view("berets");
    assert_eq!((&view["tiles"], &view["chart"]), (&json!([]), &Value::Null));
    assert_eq!(
        (&view["figures"][1]["name"], &view["figures"][2]["name"]),
        (&json!("Trooper"), &json!("Vorg"))
    );
    for (width, height) in [(62, 62), (62, 1), (1, 62)] {
        let (x, y) = (width - 1, height - 1);
        let mut table =
            ground(&vec![".".repeat(width).as_str(); height], &format!("b4 {x},{y} n; l3 0,0 s"));
        assert_eq!(table.sight("b4", "l3"), "none");
        assert_eq!(table.legal("step").len(), if width == height { 3 } else { 1 });
        let [x, y] = [x, y].map(|at| at.saturating_sub(9));
        assert_eq!(table.play(&format!("move {x},{y}")).left(), (0, 0));
    }
}

#[test]
fn c15_2_terrain_costs_what_it_says() {
    // Three actions of three points.
    let table = ground(&[".~~~~", "#####", "....."], "b4 0,0 e; l3 0,2 e");
    assert_eq!(table.after("step 1,0").left(), (2, 0));
    assert_eq!(table.after("move 3,0").refusal("step 4,0"), "no_actions");
    assert_eq!(
        ground(&["..^.", "####", "...."], "b4 0,0 e; l3 0,2 e").after("move 2,0").left(),
        (1, 0)
    );
    assert_eq!(ground(&[".S."], "b4 0,0 e; l3 2,0 w").refusal("step 1,0"), "blocked");
}

#[test]
fn c15_2_terrain_covers_screens_and_blocks_as_the_built_in_kinds_do() {
    let sight = |row: &str| ground(&[row], "b4 0,0 e; l3 6,0 w").sight("b4", "l3");
    for (own, built_in) in [("h", "t"), ("^", "r"), ("S", "#")] {
        for row in ["..*....", ".....*.", ".*****."] {
            assert_eq!(
                sight(&row.replace('*', own)),
                sight(&row.replace('*', built_in)),
                "{row} {own}"
            );
        }
    }
    assert_eq!(
        [".....h.", ".....^.", ".....≈.", "......≈", ".~~~~~."].map(sight),
        ["light", "hard", "veiled", "veiled", "none"]
    );
    assert_eq!([".≈≈≈≈≈.", ".JJJJJ."].map(sight), ["unseen"; 2]);
}

#[test]
fn c15_2_a_figure_has_a_terrains_abilities_only_while_it_stands_there() {
    let table = ground(&["^......"], "b4 0,0 e; l3 6,0 w");
    assert_eq!(table.after("attack l3 invader").due(), "b4 attack 9");
    assert_eq!(table.after("step 1,0; attack l3 invader").due(), "b4 attack 7");

    let idle = "end; activate l3; end";
    let table = ground(&["L......"], "b4 0,0 e; l3 6,0 w");
    assert!(table.after(idle).after("roll 20").is_dead("b4"));
    assert!(table.after("step 1,0").after(idle).due().contains("initiative"));
    assert!(
        ground(&["L......"], "b4 0,0 e profile=salamander; l3 6,0 w")
            .after(idle)
            .due()
            .contains("initiative")
    );
}

#[test]
fn c15_2_a_move_keeps_off_terrain_that_wounds_if_that_costs_nothing() {
    for side in ["b4 0,1 e; l3 4,2 w", "l3 0,1 e; b4 4,2 w"] {
        let table = ground(&[".....", ".x...", ".x..."], side).after("move 2,1");
        assert_eq!((table.due(), &table.told("stepped")["to"]), ("nothing".into(), &json!([2, 1])));
    }
    assert!(
        ground(&[".x..."], "b4 0,0 e; l3 4,0 w").after("move 2,0").due().starts_with("b4 armour")
    );
}

#[test]
fn c15_2_terrain_on_a_tile_is_secret_until_it_is_explored() {
    let mut changes = terrains();
    let mut bog = ["........"; 12];
    bog[2] = "...~....";
    changes["tiles.bog"] = json!({"map": bog});
    changes["terrain"] = json!(["bog"]);
    let mut table = drill(changes).chart(&[0, 0]).deploy("11,13 n; 12,22 n");
    assert_eq!((table.ground(11, 14), table.ground(11, 2)), ('~', '?'));
    assert_eq!(table.view("legion")["chart"]["map"][2], "...~.......~.......~....");
    assert_eq!(table.play("win; activate b1; step 11,14").left(), (2, 0));
}

#[test]
fn c15_3_units_with_a_cell_come_first_then_the_berets_and_then_the_legion() {
    let mut table = strip(json!({"deploy": {"b2": "west", "l1": "middle", "l2": "east"}}));
    assert_eq!((&table.figure("b1")["facing"], table.to_act()), (&json!("e"), "berets"));
    assert_eq!(table.offered("deploy", "at"), json!([[0, 0], [0, 1], [1, 1]]));
    assert_eq!(table.refusal("deploy b2 2,0 e"), "not_now");
    assert_eq!(table.play("deploy b2 0,0 s").offered("deploy", "unit"), json!(["l1"]));
    assert_eq!((table.to_act(), table.legal("deploy").len()), ("legion", 6 * 8));
    assert!(table.play("deploy l1 4,1 w; deploy l2 6,0 w").due().contains("initiative"));
}

#[test]
fn c15_4_kill_and_reach_count_at_once() {
    let goals = json!([{"side": "berets", "kill": "l1"}, {"side": "berets", "reach": "middle", "unit": "b2", "name": "across"}]);
    let table = strip(json!({"goals": goals})).after("win");
    assert_eq!(
        table.after("activate b1; attack l1 invader; roll 2 20").outcome(),
        Some(("berets", "kill"))
    );
    assert_eq!(table.after("activate b1; step 2,0").outcome(), None);
    let won = table.after("activate b2; move 3,1");
    assert_eq!(
        (won.outcome(), &won.figure("b2")["at"][0]),
        (Some(("berets", "across")), &json!(2))
    );
    assert_eq!(won.told("goal_met")["goal"], 1);
}

#[test]
fn c15_4_they_score_once_and_wait_for_their_condition() {
    let goals = json!([{"side": "berets", "reach": "middle", "points": 2, "when": "turn >= 2"}]);
    let mut table = strip(json!({"goals": goals}));
    assert_eq!(score(table.play("win; activate b1; step 2,0")), json!([0, 0]));
    assert_eq!(score(table.play("rest")), json!([2, 0]));
    assert_eq!(score(table.play("win; activate b1; step 1,0; step 2,0; rest")), json!([2, 0]));
    assert_eq!(table.play("win; rest").outcome(), Some(("berets", "turn_limit")));
}

#[test]
fn c15_4_hold_scores_each_turn_with_no_enemy_there() {
    let goals = json!([{"side": "legion", "hold": "middle", "points": 1}]);
    let mut table = strip(json!({"goals": goals, "points_to_win": 2}));
    assert_eq!(score(table.play("lose; activate l1; step 4,0")), json!([0, 0]));
    assert_eq!(score(table.play("rest")), json!([0, 1]));
    assert_eq!(score(&table.after("win; activate b1; step 2,0; rest")), json!([0, 1]));
    assert_eq!(table.play("win; rest").outcome(), Some(("legion", "points")));
}

#[test]
fn c15_4_survive_counts_when_its_turn_ends_even_if_that_is_the_last() {
    let mut table = strip(json!({"goals": [{"side": "legion", "survive": 3, "unit": "l1"}]}));
    assert_eq!(table.play("win; rest; win; rest; win").outcome(), None);
    assert_eq!(table.after("rest").outcome(), Some(("legion", "survive")));
    assert_eq!(
        table.after("activate b1; attack l1 invader; roll 2 20; rest").outcome(),
        Some(("nobody", "turn_limit"))
    );
}

#[test]
fn c15_4_a_condition_asks_of_units_areas_and_points() {
    let is_met = |when: &str| {
        let table = strip(json!({"goals": [{"side": "legion", "when": when}]}));
        table.outcome().inspect(|outcome| assert_eq!(*outcome, ("legion", "when"))).is_some()
    };
    for when in [
        "fighters(enemy, west) == 2 and fighters(own, east) == 1 and fighters(berets) == 2",
        "inside(l2, east) and not inside(l1, east) and l1.alive",
        "distance(b1, l1) == 4 and has(b1, boom) and b2.profile == trooper and b2.shooting == 7",
        "points(own) == points(enemy) and count(within(1, b1)) == 2",
    ] {
        assert!(is_met(when) && !is_met(&format!("not ({when})")), "{when}");
    }
    let goals = json!([{"side": "berets", "when": "b1.alive", "on": "turn_end", "points": 2}]);
    assert_eq!(score(strip(json!({"goals": goals})).play("win; rest; win; rest")), json!([4, 0]));
}

#[test]
fn c15_4_goals_serve_a_mission_of_tiles_too() {
    let goals = json!([{"side": "berets", "reach": "spot"}]);
    let table = drill(json!({"areas": {"spot": [[11, 15], [11, 15]]}, "goals": goals}))
        .chart(&[0, 0])
        .deploy("11,14 n; 12,14 n");
    assert_eq!(table.after("win; activate b1; step 11,15").outcome(), Some(("berets", "reach")));
}

#[test]
fn c15_5_both_sides_winning_by_one_blast_is_a_draw() {
    let goals = json!([{"side": "berets", "kill": "l1"}, {"side": "legion", "kill": "b1"}]);
    let table = strip(json!({"goals": goals})).after("win; activate b1");
    assert_eq!(table.after("move 3,0; use boom").outcome(), Some(("nobody", "both_won")));
    assert_eq!(table.after("use boom").outcome(), Some(("legion", "kill")));
    let goals = json!([{"side": "berets", "survive": 1}, {"side": "legion", "hold": "east"}]);
    assert_eq!(
        strip(json!({"goals": goals})).after("win; rest").outcome(),
        Some(("nobody", "both_won"))
    );
}

#[test]
fn c15_6_a_wipe_out_brings_what_the_mission_says() {
    let wiped = |changes| strip(changes).after("win; activate b1; use boom");
    assert_eq!(wiped(json!({})).outcome(), Some(("legion", "berets_dead")));
    assert_eq!(wiped(json!({"no_fighters": "draw"})).outcome(), Some(("nobody", "no_fighters")));
    let goes_on = wiped(json!({"no_fighters": "play_on", "at_limit": "berets"}));
    assert_eq!(
        goes_on.after("rest; win; rest; win; rest").outcome(),
        Some(("berets", "turn_limit"))
    );
}

#[test]
fn c15_6_the_turn_limit_brings_what_the_mission_says() {
    let goals = json!([{"side": "legion", "hold": "east", "points": 1}]);
    for (at_limit, winner) in [("points", "legion"), ("draw", "nobody"), ("berets", "berets")] {
        let table = strip(json!({"goals": goals, "at_limit": at_limit, "turn_limit": 1}));
        assert_eq!(table.after("win; rest").outcome(), Some((winner, "turn_limit")));
    }
}

#[test]
fn views_say_what_each_side_must_do_and_how_far_it_has_got() {
    let goals = json!([
        {"side": "berets", "kill": "l1"},
        {"side": "berets", "reach": "east", "unit": "b2", "points": 2},
        {"side": "legion", "hold": "east", "points": 1},
        {"side": "legion", "survive": 3, "text": "Last the night"},
    ]);
    let table = strip(json!({"goals": goals, "points_to_win": 4, "names": {"l1": "Vorg"}}))
        .after("win; rest");
    let told = list(table.view("berets")["goals"].take());
    let words = |i: usize| ["text", "progress"].map(|field| told[i][field].as_str().unwrap());
    assert_eq!(words(0), ["Kill Vorg L1", "0 of 1 wound"]);
    assert_eq!(words(1), ["Get Trooper B2 to east: 2 points", "6 cells away"]);
    assert_eq!(words(3), ["Last the night", "1 of 3 turns"]);
    let points = told.iter().find(|it| it["side"] == "legion" && it["kind"] == "points").unwrap();
    assert_eq!((&points["done"], &points["needed"]), (&json!(1), &json!(4)));
}

#[test]
fn the_legend_has_every_sign_of_the_map() {
    let view = ground(&[".~≈S^"], "b4 0,0 e").view("berets");
    assert_eq!(view["map"], json!([".~≈S^"]));
    let entry = |sign: &str| list(view["legend"].clone()).into_iter().find(|it| it["sign"] == sign);
    assert_eq!(
        (&entry("~").unwrap()["cost"], &entry("S").unwrap()["solid"]),
        (&json!(3), &json!(true))
    );
    assert_eq!((&entry("^").unwrap()["abilities"], entry("L")), (&json!(["high"]), None));
    assert_eq!(
        (&entry("t").unwrap()["cost"], &entry("r").unwrap()["cover"]),
        (&json!(2), &json!("hard"))
    );
}
