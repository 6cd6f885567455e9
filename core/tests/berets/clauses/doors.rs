//! Chapter 13: canyons and the dreadnought.

use serde_json::json;

use crate::table::*;

/// The door is at [11, 15]: the Berets are south of it, and tile 1 leads to the zone north of it.
fn cabin() -> Table {
    let mut table = drill(json!({"terrain": caves_and("cabin")}));
    table.lay_odd("cabin", 4).chart(&[1, 1]).deploy("11,22 n; 12,22 n").after("lose")
}

fn signs_of(mission: &str) -> String {
    let rules = bloodberets_core::Rules::default();
    let terrain = list(rules.get(&format!("missions.{mission}.terrain")).unwrap().clone());
    let map =
        |tile: &serde_json::Value| rules.data()["tiles"][tile.as_str().unwrap()]["map"].to_string();
    let maps: String = terrain.iter().map(map).collect();
    ".#tJrD".chars().filter(|&sign| maps.contains(sign)).collect()
}

#[test]
fn c13_1_a_canyon_is_sand_and_rock() {
    assert_eq!(signs_of("canyon"), ".r");
    let table = position(&[".r...r."], "b4 0,0 e; l3 6,0 w").after("step 1,0; attack l3 invader");
    assert_eq!((table.due(), table.left()), ("b4 attack 4".into(), (1, 0)));
}

#[test]
fn c13_2_doors_start_closed_and_cost_an_action_to_open_or_close() {
    assert_eq!(signs_of("dreadnought"), ".#D");
    assert_eq!(cabin().ground(11, 15), 'D');
    let mut table = position(&["..D.."], "b4 1,0 w; l3 4,0 w");
    assert_eq!(table.refusal("step 2,0"), "blocked");
    assert_eq!(table.play("door 2,0").left(), (2, 0));
    assert_eq!((table.can("step 2,0"), table.sight("b4", "l3")), (true, "none".into()));
    assert_eq!(table.after("step 0,0").refusal("door 2,0"), "bad_target");
    assert_eq!(table.play("door 2,0").sight("b4", "l3"), "unseen");
}

#[test]
fn c13_2_a_door_never_closes_on_a_figure_or_lies_on_a_rim() {
    let table = position(&["..D.."], "b4 1,0 e; l3 4,0 w")
        .after("door 2,0; step 2,0; end; activate l3; step 3,0");
    assert_eq!(table.refusal("door 2,0"), "blocked");
    let mut map = vec!["........"; 12];
    map[0] = "...D....";
    let error = rules(json!({})).tweak(&json!({"tiles.open.map": map})).unwrap_err();
    assert_eq!(error.to_string(), "tiles.open.map: the door at [3, 0] is on the rim");
}

#[test]
fn c13_3_an_autocannon_destroys_a_door_that_it_hits_and_no_wall() {
    let table = position(&["...D..", "...#.."], "b3 0,0 e; b4 0,1 e; l3 5,0 w");
    assert_eq!(table.refusal("breach 3,1 autocannon"), "bad_target");
    assert_eq!(
        table.after("end; activate l3; end; activate b4").refusal("breach 3,0 invader"),
        "wrong_weapon"
    );
    let shot = table.after("breach 3,0 autocannon");
    assert_eq!((shot.due(), shot.left()), ("b3 attack 8".into(), (2, 0)));
    assert_eq!(["roll 8", "roll 9"].map(|roll| shot.after(roll).ground(3, 0)), ['.', 'D']);
}

#[test]
fn c13_3_a_destroyed_door_shows_the_markers_behind_it() {
    let mut table =
        drill(json!({"terrain": caves_and("cabin"), "equipment": {"b2": ["autocannon"]}}));
    table.lay_odd("cabin", 4).chart(&[0, 1]).deploy("12,22 n; 11,20 n");
    table.play("lose; activate l2; advance 4; end; activate b2; breach 11,15 autocannon; roll 2");
    assert_eq!(table.due(), "berets contest +13");
}

#[test]
fn c13_4_a_marker_works_a_door_in_place_of_an_advance() {
    assert_eq!(cabin().after("activate l2; advance 4").kinds(), ["end"]);
    let mut table = cabin().after("activate l1; advance 4; door 11,15");
    assert_eq!((table.ground(11, 15), table.told("shown")["unit"].take()), ('d', json!("l1")));
    assert_eq!(table.play("lose; place l1 11,14 s").left(), (3, 0));
}

#[test]
fn c13_4_a_door_opened_on_an_unexplored_tile_is_a_secret_until_it_is_entered() {
    let mut table = drill(json!({"terrain": caves_and("cabin")}));
    table.lay_odd("cabin", 4).chart(&[4, 8]).deploy("11,11 s; 12,9 s");
    let seen = table.play("lose; activate l1").events("berets");
    assert_eq!(table.play("door 11,15").events("berets"), seen);
    table.play("advance 7; end; activate b1; step 11,12");
    assert_eq!(table.ground(11, 15), 'd');
    let told = table.events("berets").pop().unwrap();
    assert_eq!(
        json!([told["type"], told["at"], told["open"]]),
        json!(["marker_door", [11, 15], true])
    );
}

#[test]
fn c13_4_a_figure_that_shuts_the_berets_out_may_become_a_marker() {
    let open = cabin().after("activate l1; advance 4; door 11,15; lose");
    let shut = open.after("place l1 11,14 s; door 11,15");
    assert_eq!(shut.after("hide").marker("l1")["zone"], 0);
    assert_eq!(shut.after("hide").to_act(), "berets");
    assert!(!shut.after("face n").can("hide"));
    assert!(!open.after("place l1 11,16 s; door 11,15").can("hide"));
}
