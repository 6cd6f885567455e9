//! Chapters 3 and 4: the board and set-up. Tile 4 runs from [8, 12] to [15, 23].

use serde_json::json;

use crate::table::*;

#[test]
fn c3_1_the_board_is_nine_tiles_of_8_by_12() {
    let table = drill(json!({})).chart(&[0, 0]).deploy("8,12 n; 15,23 n");
    assert_eq!(list(table.view("berets")["map"].take()).len(), 36);
    assert_eq!(table.view("berets")["map"][12], "????????........????????");
    assert_eq!([11, 12, 23, 24].map(|y| table.ground(8, y)), ['?', '.', '.', '?']);
}

#[test]
fn c3_1_a_diagonal_counts_as_one() {
    assert_eq!(field("b1 0,0 e; l3 4,4 w").after("attack l3 smg").due(), "b1 attack 15");
    assert_eq!(field("b1 0,0 e; l3 9,9 w").after("move 3,3").left(), (2, 0));
}

#[test]
fn c3_2_the_nine_pieces_hold_each_pairing_once_and_go_either_way_up() {
    let mut table = Table::mission(&Default::default(), "lightning");
    assert_eq!(table.legal("place_tile").len(), 18);
    table.lay_odd("", 9);
    let pieces = list(table.view("legion")["chart"]["tiles"].take());
    let faces = |side: &[&str]| {
        let name =
            |piece: &serde_json::Value| side.iter().map(|face| piece[face].to_string()).collect();
        pieces.iter().map(name).collect::<std::collections::BTreeSet<String>>().len()
    };
    assert_eq!([faces(&["layout"]), faces(&["back"]), faces(&["layout", "back"])], [3, 3, 9]);
    assert_eq!(table.events("berets").len(), 0);
}

#[test]
fn c3_2_a_turned_piece_is_its_map_half_round() {
    let mut table = drill(json!({"terrain": ["cabin"]}));
    table.apply(&json!({"type": "place_tile", "tile": 0, "layout": "cabin", "turned": true}));
    assert_eq!(table.view("legion")["chart"]["map"][8].as_str().unwrap()[..8], *"####D###");
}

#[test]
fn c3_3_a_cave_has_a_walled_rim_with_four_doorways() {
    let rules = bloodberets_core::Rules::default();
    for tile in ["room", "corridor", "labyrinth"] {
        let rows = list(rules.get(&format!("tiles.{tile}.map")).unwrap().clone());
        let rows: Vec<_> = rows.iter().map(|row| row.as_str().unwrap()).collect();
        assert_eq!([rows[0], rows[11]], ["###..###"; 2]);
        for x in [0, 7] {
            assert_eq!(rows.iter().map(|row| &row[x..=x]).collect::<String>(), "#####..#####");
        }
    }
}

#[test]
fn c3_3_a_corridor_has_two_zones_and_a_closed_door_parts_two() {
    for (tile, zones) in [("corridor", 2), ("room", 1), ("labyrinth", 1), ("cabin", 2)] {
        let mut table = drill(json!({"terrain": caves_and(tile)}));
        let puts = table.lay_odd(tile, 4).legal("place_marker");
        assert_eq!(puts.iter().filter(|put| put["tile"] == 4).count(), zones, "{tile}");
    }
}

#[test]
fn c3_4_nothing_is_put_on_a_dead_side() {
    // In the north-east corner, the side that joins north and east leads nowhere.
    let mut table = drill(json!({"terrain": caves_and("elbow")}));
    table.lay_odd("elbow", 2);
    assert!(!table.can("marker l1 2 0") && table.can("marker l1 2 1"));
    table.chart(&[0, 0]).play("choose 2");
    assert!(!table.can("deploy b1 19,1 n") && table.can("deploy b1 19,10 n"));
}

#[test]
fn c3_4_an_arrangement_that_cuts_the_board_is_not_offered() {
    // Three such corridors on tiles 0, 4 and 8 would part the north-east from the south-west.
    let mut table = drill(json!({"terrain": ["elbow", "cave", "cave"]}));
    for tile in 0..4 {
        let layout = if tile == 0 { "elbow" } else { "cave" };
        table
            .apply(&json!({"type": "place_tile", "tile": tile, "layout": layout, "turned": false}));
    }
    for (tile, layout) in [(4, "elbow"), (5, "cave"), (6, "cave")] {
        table
            .apply(&json!({"type": "place_tile", "tile": tile, "layout": layout, "turned": false}));
    }
    assert_eq!(table.offered("place_tile", "layout"), json!(["elbow"]));
}

#[test]
fn c3_5_a_tile_is_unexplored_until_a_beret_enters_it() {
    let mut table =
        drill(json!({"terrain": ["overgrown"]})).chart(&[8, 8]).deploy("11,12 n; 12,14 n");
    assert_eq!((table.ground(11, 11), table.tile(1)["layout"].is_null()), ('?', true));
    table.play("win; activate b1; step 11,11");
    assert_eq!((table.ground(11, 11), &table.tile(1)["layout"]), ('J', &json!("overgrown")));
}

#[test]
fn c3_5_a_figure_on_an_unexplored_threshold_has_no_cover_from_it() {
    let mut table =
        drill(json!({"terrain": ["overgrown"]})).chart(&[8, 1]).deploy("11,12 n; 14,14 n");
    table.play("lose; activate l2; advance 4; win; place l2 11,11 s");
    assert_eq!(table.sight("b1", "l2"), "none");
}

#[test]
fn c4_1_the_legion_lays_tiles_then_markers_then_objects() {
    let mut table = drill(json!({"objects": {"mine": 9}}));
    assert_eq!((table.to_act(), table.kinds()), ("legion", vec!["place_tile".to_owned()]));
    assert_eq!(table.lay_odd("", 9).kinds(), ["place_marker"]);
    assert_eq!(table.chart(&[5, 5]).kinds(), ["hide_object"]);
    assert_eq!(table.conceal("m m m m m m m m m").to_act(), "berets");
    assert_eq!(table.tile(5)["markers"], 2);
}

#[test]
fn c4_2_only_the_first_mission_may_start_in_the_centre() {
    for (mission, centre) in [("descent", true), ("ambush", false), ("lightning", false)] {
        let mut table = Table::mission(&Default::default(), mission);
        while table.to_act() == "legion" {
            table.apply(&table.game.legal_actions()[0]);
        }
        assert_eq!(table.can("choose 4"), centre);
        assert_eq!(table.legal("choose_tile").len(), 8 + usize::from(centre));
    }
}

#[test]
fn c4_3_markers_leave_the_starting_tile_and_objects_stay() {
    let mut table = drill(json!({"objects": {"mine": 9}}));
    table.chart(&[0, 0]).conceal("m m m m m m m m m").play("choose 0");
    assert_eq!(table.offered("place_marker", "tile"), json!([1, 3]));
    table.play("marker l1 1 0; marker l2 3 0");
    assert_eq!([0, 1, 3].map(|tile| table.tile(tile)["markers"].take()), [0, 1, 1]);
    assert_eq!(table.tile(0)["objects"], 1);
}

#[test]
fn c4_4_the_berets_deploy_in_one_zone_and_the_first_turn_begins() {
    let mut table = drill(json!({"terrain": caves_and("elbow")}));
    table.lay_odd("elbow", 4).chart(&[0, 0]).play("choose 4");
    assert!(table.can("deploy b1 11,22 n") && !table.can("deploy b1 11,10 n"));
    table.play("deploy b1 11,13 n");
    assert!(!table.can("deploy b2 11,22 n") && !table.can("deploy b2 11,13 n"));
    table.play("deploy b2 12,13 s");
    assert_eq!(table.told("turn_began")["turn"], 1);
    assert_eq!(table.due(), "berets initiative +13");
}
