//! Chapter 6: markers. The Berets hold tile 4, whose north doorway is [11, 12] and [12, 12].

use serde_json::json;

use crate::table::*;

/// l1 is a Nepharite, l2 a Legionnaire and l3 a decoy.
fn caves(tiles: &[u8]) -> Table {
    drill(json!({"terrain": ["cave"], "decoys": 1})).chart(tiles).deploy("11,12 n; 12,14 n")
}

#[test]
fn c6_1_the_berets_see_counts_and_nothing_else() {
    let [one, other] = [([0, 0, 2], "l1"), ([2, 0, 0], "l3")].map(|(tiles, unit)| {
        caves(&tiles).after(&format!("lose; activate {unit}; advance 1; end"))
    });
    assert_eq!([0, 1, 2].map(|tile| one.tile(tile)["markers"].take()), [1, 1, 1]);
    assert_eq!([0, 1, 2].map(|tile| one.tile(tile)["activated"].take()), [0, 1, 0]);
    assert_eq!(one.view("berets"), other.view("berets"));
    assert_eq!(one.events("berets"), other.events("berets"));
    assert_ne!(one.view("legion"), other.view("legion"));
}

#[test]
fn c6_2_a_marker_advances_once_and_a_nepharite_or_a_decoy_twice() {
    let table = caves(&[0, 0, 0]).after("lose");
    for (unit, twice) in [("l1", true), ("l2", false), ("l3", true)] {
        let table = table.after(&format!("activate {unit}"));
        assert_eq!(table.offered("advance", "tile"), json!([1, 3]));
        assert_eq!(table.after("advance 1").can("advance 2"), twice);
    }
    assert_eq!(table.after("activate l1; advance 1; advance 2").kinds(), ["end"]);
}

#[test]
fn c6_2_diagonals_count_in_the_second_and_third_missions() {
    let table = drill(json!({"diagonals": true})).chart(&[0, 0]).deploy("11,14 n; 12,14 n");
    assert_eq!(table.after("lose; activate l2").offered("advance", "tile"), json!([1, 3, 4]));
    let rules = bloodberets_core::Rules::default();
    let diagonals = |id| rules.get(&format!("missions.{id}.diagonals")).unwrap().clone();
    assert_eq!(["descent", "ambush", "lightning"].map(diagonals), [false, true, true]);
}

#[test]
fn c6_2_a_marker_arrives_in_the_zone_of_the_edge_it_crossed() {
    let mut table = drill(json!({"terrain": caves_and("elbow")}));
    let table = table.lay_odd("elbow", 4).chart(&[1, 7]).deploy("2,2 n; 3,2 n").after("lose");
    assert_eq!(table.after("activate l1; advance 4").marker("l1")["zone"], 0);
    assert_eq!(table.after("activate l2; advance 4").marker("l2")["zone"], 1);
}

#[test]
fn c6_3_a_marker_stays_one_across_a_corridor_and_behind_a_door() {
    for tile in ["elbow", "cabin"] {
        let mut table = drill(json!({"terrain": caves_and(tile)}));
        table.lay_odd(tile, 4).chart(&[0, 1]).deploy("11,22 n; 12,22 n");
        table.play("lose; activate l2; advance 4");
        assert_eq!((table.due(), &table.marker("l2")["tile"]), ("nothing".into(), &json!(4)));
        assert_eq!(table.tile(4)["markers"], 1);
    }
}

#[test]
fn c6_4_an_arrival_contests_the_best_beret_of_the_zone() {
    let table = caves(&[0, 1, 0]).after("lose; activate l2; advance 4");
    assert_eq!(table.told("shown")["unit"], "l2");
    assert_eq!(
        [table.due(), table.after("roll 1").due()],
        ["berets contest +13", "legion contest +6"]
    );
}

#[test]
fn c6_4_a_decoy_is_removed_and_the_objective_is_placed_with_no_roll() {
    let table = caves(&[0, 0, 1]).after("lose; activate l3; advance 4");
    assert_eq!(table.told("decoy_removed")["unit"], "l3");
    assert!(table.marker("l3").is_null() && table.figure("l3").is_null());
    assert_eq!(table.to_act(), "berets");

    let mut table = drill(json!({"goal": "hold"})).chart(&[0, 0, 1]).deploy("11,14 n; 12,14 n");
    table.play("lose; activate objective; advance 4");
    assert_eq!(table.to_act(), "legion");
    assert!(table.can("place objective 15,23 n"));
}

#[test]
fn c6_5_the_legion_wins_and_places_it_anywhere_in_the_zone() {
    let mut table = caves(&[0, 1, 0]).after("lose; activate l2; advance 4; lose");
    // Sixty cells within the rim and eight in the doorways, less two Berets, each facing 8 ways.
    assert_eq!((table.to_act(), table.legal("place_figure").len()), ("legion", 66 * 8));
    assert_eq!(table.play("place l2 12,20 n").left(), (3, 0));
    assert!(table.can("attack b2 kratach"));
}

#[test]
fn c6_5_the_berets_win_and_it_must_step_in_from_a_threshold() {
    let mut table = caves(&[0, 1, 0]).after("lose; activate l2; advance 4; win");
    assert_eq!(table.to_act(), "berets");
    assert_eq!(table.offered("place_figure", "at"), json!([[11, 11], [12, 11]]));
    assert_eq!(table.play("place l2 12,11 s").left(), (3, 0));
    assert_eq!(table.game.legal_actions(), json!([action("step 12,12")]));
    assert_eq!(table.refusal("attack b1 kratach"), "on_threshold");
    assert!(table.play("step 12,12").can("attack b1 kratach"));
}

#[test]
fn c6_5_without_the_switch_the_legion_picks_the_threshold() {
    let mut table =
        drill(json!({"options.winner_places": false})).chart(&[0, 1]).deploy("11,14 n; 12,14 n");
    assert_eq!(table.play("lose; activate l2; advance 4; win").to_act(), "legion");
}

#[test]
fn c6_4_a_beret_beyond_a_door_of_the_tile_lends_his_authority() {
    let due = |by_tile| {
        let mut table =
            drill(json!({"terrain": caves_and("cabin"), "options.authority_by_tile": by_tile}));
        table.lay_odd("cabin", 4).chart(&[0, 1]).deploy("11,22 n; 11,16 n");
        table
            .play(
                "win; activate b2; door 11,15; move 11,14; door 11,15; end; activate l2; advance 4",
            )
            .due()
    };
    // Only the trooper is north of the door.
    assert_eq!([due(true), due(false)], ["berets contest +13", "berets contest +10"]);
}

#[test]
fn c6_6_a_figure_that_already_stands_on_the_tile_lends_its_authority() {
    let due = |by_tile| {
        let mut table = drill(json!({"options.authority_by_tile": by_tile}))
            .chart(&[1, 0])
            .deploy("11,12 n; 12,14 n");
        table.play("win; activate b1; step 11,11; lose; place l1 9,1 n; step 11,12; end");
        table.play("activate l2; advance 1; end; activate b2; move 12,11");
        [table.due(), table.after("roll 1").due()]
    };
    // The one who enters has only his own.
    assert_eq!(due(true), ["berets contest +10", "legion contest +14"]);
    assert_eq!(due(false), ["berets contest +10", "legion contest +6"]);
}

#[test]
fn c6_5_by_a_corner_the_threshold_is_on_either_edge() {
    let mut table = drill(json!({"diagonals": true})).chart(&[0, 0]).deploy("11,14 n; 12,14 n");
    table.play("lose; activate l2; advance 4; win");
    assert_eq!(list(table.offered("place_figure", "at")).len(), 8 + 12);
    assert!(table.can("place l2 15,11 s") && table.can("place l2 7,23 e"));
}

/// Both Berets fill the two cells of the north zone.
fn closet() -> Table {
    let mut table = drill(json!({"terrain": caves_and("closet")}));
    table
        .lay_odd("closet", 4)
        .chart(&[0, 1])
        .deploy("11,12 n; 12,12 n")
        .after("lose; activate l2; advance 4")
}

#[test]
fn c6_5_a_blocked_threshold_allows_only_end() {
    assert_eq!(closet().after("win; place l2 11,11 s").kinds(), ["end"]);
}

#[test]
fn c6_5_with_no_free_cell_it_stays_a_marker_where_it_was() {
    let table = closet().after("lose");
    assert_eq!(
        [&table.marker("l2")["tile"], &table.marker("l2")["activated"]],
        [&json!(1), &json!(true)]
    );
    assert_eq!(table.to_act(), "berets");
}

#[test]
fn c6_6_a_beret_who_enters_contests_the_best_and_the_winner_places() {
    let table = caves(&[1, 1, 1]).after("win; activate b2; move 12,11");
    assert_eq!(table.told("explored")["tile"], 1);
    assert_eq!(table.told("decoy_removed")["unit"], "l3");
    assert_eq!(
        [table.due(), table.after("roll 1").due()],
        ["berets contest +10", "legion contest +14"]
    );
    assert_eq!(table.after("lose").to_act(), "legion");
    let mut table = table.after("win");
    assert_eq!(table.to_act(), "berets");
    assert!(!table.can("place l1 12,13 n"));
    table.play("place l1 9,1 n; place l2 10,1 nw");
    assert_eq!((table.left(), table.tile(1)["markers"].take()), ((2, 0), json!(0)));
}

#[test]
fn c6_6_the_legion_places_the_objective_whoever_wins() {
    let mut table = drill(json!({"goal": "hold"})).chart(&[0, 1, 1]).deploy("11,12 n; 12,14 n");
    assert_eq!(table.play("win; activate b1; step 11,11; win").to_act(), "berets");
    assert_eq!(table.play("place l2 9,1 n").to_act(), "legion");
    assert!(table.can("place objective 9,2 n"));
}

#[test]
fn c6_6_a_unit_that_was_activated_stays_so() {
    let mut table = caves(&[1, 0, 8]);
    table.play("lose; activate l2; advance 1; end; activate b1; step 11,11; win");
    table.play("place l1 9,1 n; place l2 10,1 n; end");
    assert_eq!(table.offered("activate", "unit"), json!(["l1", "l3"]));
}

#[test]
fn c6_6_an_opened_door_shows_the_markers_to_the_best_beret() {
    let mut table = drill(json!({"terrain": caves_and("cabin")}));
    table.lay_odd("cabin", 4).chart(&[0, 1]).deploy("11,22 n; 11,16 n");
    table.play("lose; activate l2; advance 4; end; activate b2; door 11,15");
    assert_eq!(
        (table.told("shown")["unit"].take(), table.due()),
        (json!("l2"), "berets contest +13".into())
    );
}

#[test]
fn c6_6_one_that_finds_no_cell_falls_back() {
    let mut table = drill(json!({"terrain": caves_and("closet")}));
    table.lay_odd("closet", 4).chart(&[4, 4]).deploy("11,11 s; 12,9 s");
    table.play("win; activate b1; step 11,12; win; place l1 12,12 n");
    assert_eq!(table.to_act(), "legion");
    assert_eq!(table.offered("place_marker", "tile"), json!([3, 5, 7]));
    assert_eq!(table.play("marker l2 7 0").marker("l2")["tile"], 7);
}

#[test]
fn c6_6_one_that_cannot_fall_back_is_removed() {
    // The closet of tile 3 faces tile 0. Berets stand on 0, 4 and 6, all round it.
    let squad = json!(["sergeant", "trooper", "trooper", "trooper"]);
    let mut table = drill(
        json!({"terrain": caves_and("closet"), "berets": squad, "profiles.trooper.move": 36}),
    );
    table.lay_odd("closet", 3).chart(&[3, 3]).deploy("3,11 s; 6,5 e; 6,6 e; 2,2 n");
    table.play(
        "win; activate b2; move 8,5; move 11,12; move 11,24; move 7,29; end; activate l1; end",
    );
    table.play("activate b3; move 11,13; end; activate l2; end");
    table.play("activate b1; step 3,12; win; place l1 4,12 n");
    assert_eq!(table.told("removed")["unit"], "l2");
    assert!(table.is_dead("l2"));
}

#[test]
fn c6_7_a_figure_that_steps_into_the_unexplored_is_a_marker_with_its_wounds() {
    let mut table = caves(&[5, 0, 0]);
    table.play("lose; activate l1; advance 4; lose; place l1 15,17 e; end");
    table.play(
        "activate b2; face se; attack l1 invader; roll 2 20; rest; lose; activate l1; step 16,17",
    );
    assert!(table.figure("l1").is_null());
    let marker = table.marker("l1");
    assert_eq!(json!([marker["tile"], marker["wounds"], marker["activated"]]), json!([5, 2, true]));
    assert_eq!(table.to_act(), "berets");
}

#[test]
fn c6_7_a_figure_that_ends_on_an_unexplored_threshold_is_a_marker() {
    let table = closet().after("win; place l2 11,11 s; end");
    assert_eq!((table.figure("l2").is_null(), table.marker("l2")["tile"].take()), (true, json!(1)));
}
