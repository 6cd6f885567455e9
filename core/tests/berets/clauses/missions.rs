//! Chapter 14: the missions.

use serde_json::json;

use crate::table::*;

#[test]
fn c14_1_the_legion_wins_when_the_last_beret_dies() {
    let mut table = drill(json!({"berets": ["trooper"]})).chart(&[0, 1]).deploy("11,14 n");
    table
        .play("lose; activate l2; advance 4; lose; place l2 11,12 s; attack b1 kratach; roll 2 20");
    assert_eq!(table.outcome(), Some(("legion", "berets_dead")));
    assert_eq!((table.to_act(), table.refusal("end")), ("nobody", "game_over"));
}

#[test]
fn c14_1_the_legion_wins_at_the_turn_limit() {
    let mut table = drill(json!({"turn_limit": 2})).chart(&[0, 0]).deploy("11,14 n; 12,14 n");
    assert_eq!(table.play("win; rest").outcome(), None);
    assert_eq!(table.play("win; rest").outcome(), Some(("legion", "turn_limit")));
}

/// b1 has just found the prisoners, at [11, 5] on tile 1. The Nepharite is a marker on tile 0.
fn prisoners_found() -> Table {
    let turns = rules(json!({})).get("missions.descent.hold_turns").unwrap().clone();
    let mut table = drill(json!({"terrain": ["cave"], "goal": "hold", "hold_turns": turns}));
    table.chart(&[0, 8, 1]).deploy("11,12 n; 12,20 n");
    table.after("win; activate b1; step 11,11; place objective 11,5 n; end")
}

/// The same, on the next turn, with the Nepharite beside them and the prisoners active.
fn prisoners_escorted() -> Table {
    prisoners_found()
        .after("activate l1; advance 1; lose; place l1 9,1 s; rest; lose; activate objective")
}

#[test]
fn c14_2_unfound_the_prisoners_advance_once_as_any_marker() {
    let mut table = drill(json!({"goal": "hold"})).chart(&[8, 8, 0]).deploy("11,14 n; 12,14 n");
    assert_eq!(table.play("lose; activate objective; advance 1").kinds(), ["end"]);
}

#[test]
fn c14_2_once_found_they_move_only_with_the_nepharite_on_their_tile() {
    assert_eq!(prisoners_found().after("activate objective").refusal("step 11,4"), "no_escort");
    let mut table = prisoners_escorted();
    assert_eq!(table.play("move 16,5").marker("objective")["tile"], 2);
    assert_eq!(table.play("rest; lose; activate objective").kinds(), ["end"]);
}

#[test]
fn c14_2_they_stop_next_to_a_beret() {
    let table = prisoners_escorted().after("move 11,10");
    assert_eq!((table.left(), table.legal("step").len()), ((0, 0), 0));
}

#[test]
fn c14_3_the_berets_win_after_three_full_turns() {
    let mut table = prisoners_found().after("rest");
    for full_turns in 0..3 {
        assert_eq!(
            (table.outcome(), table.view("berets")["goal"]["done"].take()),
            (None, json!(full_turns))
        );
        table.play("win; rest");
    }
    assert_eq!(table.outcome(), Some(("berets", "objective_held")));
}

#[test]
fn c14_3_the_count_restarts_unless_a_beret_follows_in_the_same_turn() {
    let fled = prisoners_escorted().after("move 16,5");
    assert!(fled.after("rest").told("objective_lost").is_object());
    let followed = fled.after("activate b1; move 16,6; place objective 20,5 n; rest");
    assert_eq!(followed.view("berets")["goal"]["done"], 1);
    let late = fled.after("rest; win; activate b1; move 16,6; place objective 20,5 n; rest");
    assert_eq!(late.view("berets")["goal"]["done"], 0);
}

/// b1 is active on tile 4. It and tiles 1 and 3 each hide an entrance and nothing else.
fn three_entrances(mut changes: serde_json::Value) -> Table {
    changes["objects"] = json!({"entrance": 3, "mine": 6});
    changes["profiles.sergeant.actions"] = json!(20);
    let mut table = drill(changes);
    table
        .chart(&[8, 8])
        .conceal("m E m E E m m m m")
        .deploy("9,13 n; 13,18 n")
        .after("win; activate b1")
}

/// b1 tries each entrance in turn, with these faces, and survives.
fn search(mut table: Table, faces: &[u8]) -> Table {
    let ways = [
        "detect; roll 2; lay entrance 9,15; step 9,14; reveal 9,15",
        "move 7,14; face w; roll 2; detect; roll 2; lay entrance 5,14; step 6,14; reveal 5,14",
        "move 8,12; step 8,11; face n; roll 2; detect; roll 2; lay entrance 8,9; step 8,10; reveal 8,9",
    ];
    for (way, &face) in ways.iter().zip(faces) {
        assert_eq!(table.outcome(), None);
        table.play(way).play(&format!("roll {face}"));
        if face == 20 {
            table.play("roll 1");
        }
    }
    table
}

#[test]
fn c14_4_all_three_entrances_must_be_found_and_one_left_intact() {
    let table = three_entrances(json!({"goal": "find_entrances"}));
    for faces in [[2, 2, 2], [20, 20, 2], [2, 20, 20]] {
        assert_eq!(search(table.clone(), &faces).outcome(), Some(("berets", "entrances_found")));
    }
    assert_eq!(search(table, &[20; 3]).outcome(), Some(("legion", "entrances_destroyed")));
}

/// b1 has destroyed both Legionnaires, and is still active.
fn two_to_return(nepharite_wounds: u8) -> Table {
    let all = json!({
        "terrain": ["overgrown"], "legion": ["nepharite", "legionnaire", "legionnaire"],
        "reinforcements": rules(json!({})).get("missions.ambush.reinforcements").unwrap(),
        "objects": {"entrance": 1, "mine": 8}, "profiles.sergeant": {"actions": 20, "move": 36},
        "profiles.nepharite": {"wounds": nepharite_wounds, "move": 36},
        "goal": "hold", "hold_turns": 9,
    });
    let mut table = drill(all);
    table.chart(&[1, 1, 1, 1]).conceal("m m m m m m m m E").deploy("11,12 n; 12,14 n");
    table.play(
        "win; activate b1; step 11,11; win; place l1 9,8 n; place l2 11,8 n; place l3 13,8 n",
    );
    table.play("place objective 15,1 n");
    table.after("face n; roll 2; attack l2 smg; roll 2 20; attack l3 smg; roll 2 20")
}

#[test]
fn c14_5_one_legionnaire_returns_each_turn_on_an_unexplored_tile() {
    let mut table = two_to_return(3).after("rest");
    assert_eq!(table.offered("place_marker", "tile"), json!([0, 2, 3, 5, 6, 7, 8]));
    table.play("marker l2 8 0");
    assert_eq!(
        (table.due(), table.is_dead("l2"), table.is_dead("l3")),
        ("berets initiative +13".into(), false, true)
    );
    assert!(table.play("lose").can("activate l2"));
    assert!(table.play("rest").can("marker l3 0 0"));
}

#[test]
fn c14_5_none_returns_once_the_nepharite_is_dead() {
    let mut table = two_to_return(1);
    assert_eq!(table.play("attack l1 smg; roll 2 20; rest").due(), "berets initiative +13");
}

/// b1 has then run through every tile, and stands at [16, 24]. Tile 8 hides the entrance.
fn all_explored(nepharite_wounds: u8) -> Table {
    let mut table = two_to_return(nepharite_wounds);
    for cell in ["7,11", "7,12", "7,24", "8,24", "16,23", "16,11", "16,24"] {
        table.play(&format!("move {cell}"));
    }
    table.after("face s; roll 2")
}

#[test]
fn c14_5_with_all_explored_he_returns_in_the_jungle_by_an_undiscovered_entrance() {
    let mut table = all_explored(3);
    let mut hidden = table.after("rest");
    assert_eq!(hidden.game.legal_actions(), json!([action("choose 8")]));
    // Two rows of jungle, less the cell where b1 stands.
    assert_eq!(list(hidden.play("choose 8").offered("place_figure", "at")).len(), 15);
    assert_eq!(hidden.play("place l2 20,35 n").figure("l2")["activated"], false);

    table.play("detect; roll 2; lay entrance 16,26; step 16,25; reveal 16,26; roll 2; rest");
    assert_eq!(table.due(), "berets initiative +13");
}

#[test]
fn c14_5_a_pass_shows_that_the_entrance_is_on_a_tile_with_no_free_jungle() {
    let mut terrain = vec!["overgrown"; 8];
    terrain.insert(0, "open");
    let mut table = drill(json!({
       "terrain": terrain, "objects": {"entrance": 1, "mine": 8}, "profiles.sergeant": {"actions": 20, "move": 36},
       "berets": ["sergeant"], "reinforcements": {"profile": "legionnaire", "per_turn": 1},
       "options.mine_roll": 20,
    }));
    table.lay_odd("open", 0).chart(&[1, 1]).conceal("E m m m m m m m m").deploy("11,12 n");
    table.play(
        "win; activate b1; step 11,11; win; place l1 15,0 n; place l2 11,10 n; face n; roll 2",
    );
    table.play("attack l2 chain_sword; roll 2 20");
    for cell in ["7,11", "7,12", "7,24", "8,24", "16,23", "16,11", "16,24"] {
        table.play(&format!("move {cell}"));
    }
    table.play("face s; roll 2; rest; pass");
    for seed in 0..20 {
        let sample = Table::of(table.game.sample("berets", seed).unwrap());
        assert_eq!(
            sample.view("legion")["chart"]["objects"],
            table.view("legion")["chart"]["objects"]
        );
    }
}

#[test]
fn c14_5_initiative_waits_for_any_reaction_to_his_return() {
    let mut table = all_explored(1);
    table.play("rest; choose 8; place l2 23,35 n; lose; activate l1; move 16,28; end");
    table.play("activate b1; overwatch; rest; choose 8; place l3 17,24 n; react b1");
    assert_eq!(table.after("end; roll 1").due(), "legion initiative +14");
    assert_eq!(table.after("attack l1 smg; roll 2 20 1").due(), "legion initiative +6");
}

fn lightning() -> Table {
    three_entrances(json!({"below": ["cave"], "goal": "map", "tiles_to_map": 2}))
}

/// The Berets have gone down at [9, 15], and the Legion is to lay the caves.
fn gone_down() -> Table {
    search(lightning(), &[2]).after("step 9,15; activate l1; end; activate b2; move 9,15")
}

/// Below tile 4, with the first turn there about to start.
fn underground(b1: &str) -> Table {
    gone_down().chart(&[8, 1]).after(&format!("deploy b1 {b1}; deploy b2 9,22 sw"))
}

#[test]
fn c14_6_the_berets_leave_by_one_entrance() {
    let mut table = search(lightning(), &[2, 2]).after("step 5,14");
    assert_eq!(
        (table.figure("b1").is_null(), table.view("berets")["inside"].take()),
        (true, json!(["b1"]))
    );
    table.play("activate l1; end; activate b2; move 9,15");
    assert_eq!(table.figure("b2")["at"], json!([9, 15]));
}

#[test]
fn c14_6_with_all_the_living_in_the_piece_is_turned_and_the_legion_starts_afresh() {
    let mut table = gone_down();
    assert_eq!((table.to_act(), table.tile(4)["layout"].take()), ("legion", json!("cave")));
    assert_eq!(
        table.lay_odd("", 9).events("legion").iter().filter(|e| e["type"] == "tile_placed").count(),
        9 + 8
    );
    assert!(!table.can("marker l1 4 0"));
    table.chart(&[0, 0]);
    assert!((0..9).all(|tile| table.tile(tile)["objects"] == 0));
    assert!(table.can("deploy b1 12,20 n") && !table.can("deploy b1 3,3 n"));
}

#[test]
fn c14_6_the_death_of_the_last_one_outside_takes_the_rest_down() {
    let mut table = search(lightning(), &[2]);
    table.play("step 9,15; activate l1; advance 5; advance 4; lose; place l1 14,18 w");
    assert_eq!(table.play("attack b2 azogar; roll 2 20").told("descended")["tile"], 4);
    table.chart(&[0, 0]).play("deploy b1 12,20 n");
    assert_eq!(table.due(), "berets initiative +13");
}

#[test]
fn c14_6_with_all_three_entrances_destroyed_the_legion_wins() {
    assert_eq!(search(lightning(), &[20; 3]).outcome(), Some(("legion", "entrances_destroyed")));
    assert_eq!(search(lightning(), &[2; 3]).outcome(), None);
}

#[test]
fn c14_7_a_marker_that_arrives_in_a_controlled_zone_loses_with_no_roll() {
    // From the north-west corner, facing south-east, all four doorways are in the arc.
    let table = underground("9,13 se").after("lose; activate l2; advance 4");
    assert_eq!(table.offered("place_figure", "at"), json!([[11, 11], [12, 11]]));
    let table = underground("9,14 s").after("lose; activate l2; advance 4");
    assert_eq!(table.due(), "berets contest +13");
}

#[test]
fn c14_7_a_tile_controlled_as_the_turn_ends_is_mapped() {
    assert_eq!(underground("9,13 se").after("win; rest").tile(4)["mapped"], true);
    assert_eq!(underground("9,14 s").after("win; rest").tile(4)["mapped"], false);
}

#[test]
fn c14_7_nothing_is_controlled_in_another_mission() {
    let mut table = drill(json!({"terrain": ["cave"]})).chart(&[8, 1]).deploy("9,13 se; 9,22 ne");
    assert_eq!(table.play("lose; activate l2; advance 4").due(), "berets contest +13");
}

#[test]
fn c14_8_with_enough_mapped_a_beret_on_the_exit_wins() {
    assert_eq!(*rules(json!({})).get("missions.lightning.tiles_to_map").unwrap(), 6);
    let mut table = underground("9,13 se");
    assert_eq!(table.view("berets")["goal"]["exit"], json!([9, 15]));
    table.play("win; rest; win; activate b1; move 9,15; move 7,17; move 1,13 se");
    assert_eq!(table.play("rest").view("berets")["goal"]["done"], 2);
    assert_eq!(table.outcome(), None);
    assert_eq!(table.play("win; activate b2; move 9,15").outcome(), Some(("berets", "escaped")));
}

#[test]
fn c14_9_the_canyon_and_the_dreadnought_are_data_alone() {
    let built_in = bloodberets_core::Rules::default();
    for mission in ["canyon", "dreadnought"] {
        let copy = built_in.get(&format!("missions.{mission}")).unwrap();
        let rules = built_in.tweak(&json!({"missions.copy": copy})).unwrap();
        let [own, copied] = [mission, "copy"].map(|id| {
            let mut game = bloodberets_core::Setup::mission(id).rules(&rules).start_any().unwrap();
            let mut agent = bloodberets_core::Agent::new("scripted", 1).unwrap();
            while game.outcome().is_none() {
                agent.play_any(&mut game, usize::MAX).unwrap();
            }
            game.events("referee", 0)
        });
        assert_eq!(own, copied);
    }
}
