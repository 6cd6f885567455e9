//! Chapter 12: mines and entrances.

use serde_json::json;

use crate::table::*;

fn jungle(changes: serde_json::Value) -> Table {
    let mut all = json!({"objects": {"entrance": 3, "mine": 12, "anti_personnel": 3}, "profiles.sergeant.actions": 9});
    all.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    let mut table = drill(all);
    table.chart(&[8, 8]);
    table
}

/// b1 is active at [11, 12] on tile 4, which hides these two objects. Tile 1 hides an entrance and
/// a mine.
fn over(objects: &str, changes: serde_json::Value) -> Table {
    let rest = match objects {
        "ma" => "Em mm mm ma",
        _ => "mm ma ma mm",
    };
    let mut table = jungle(changes);
    table.conceal(&format!("Ea Em mm mm {objects} {rest}"));
    table.deploy("11,12 s; 12,12 s").after("win; activate b1")
}

/// b1 stands at [11, 13], next to a face-down object at [11, 14].
fn next_to(object: &str) -> Table {
    let table = over(if object == "entrance" { "Em" } else { "ma" }, json!({}));
    table.after(&format!("detect; roll 2; lay {object} 11,14; step 11,13"))
}

#[test]
fn c12_1_eighteen_objects_two_to_a_tile_and_one_entrance_at_most() {
    let rules = bloodberets_core::Rules::default();
    for mission in ["ambush", "lightning"] {
        let objects = rules.get(&format!("missions.{mission}.objects")).unwrap();
        assert_eq!(*objects, json!({"entrance": 3, "mine": 12, "anti_personnel": 3}));
    }
    assert!(!jungle(json!({})).conceal("E").can("conceal 0 entrance"));
    let mut late = jungle(json!({}));
    assert_eq!(
        late.conceal("mm mm mm mm ma aa m").offered("hide_object", "object"),
        json!(["entrance"])
    );

    let [one, other] = ["Em", "ma"].map(|objects| over(objects, json!({})));
    assert!((0..9).all(|tile| one.tile(tile)["objects"] == 2));
    assert_eq!(
        (one.view("berets"), one.events("berets")),
        (other.view("berets"), other.events("berets"))
    );
}

#[test]
fn c12_2_detecting_lays_an_object_face_down_away_from_every_figure() {
    let mut table = over("Em", json!({})).after("detect");
    assert_eq!((table.due(), table.left()), ("b1 detect 13".into(), (8, 0)));
    assert_eq!(table.after("roll 14").to_act(), "berets");
    assert_eq!(table.play("roll 13").to_act(), "legion");
    // Two kinds, on the 96 cells less the 4 by 2 around the Berets.
    assert_eq!(table.legal("lay_object").len(), 2 * (96 - 8));
    assert!(!table.can("lay mine 11,13") && !table.can("lay mine 11,10"));
    table.play("lay mine 11,14");
    assert_eq!(
        table.view("berets")["objects"],
        json!([{"tile": 4, "at": [11, 14], "object": null}])
    );
    assert_eq!(table.tile(4)["objects"], 1);
}

#[test]
fn c12_2_he_cannot_detect_with_nothing_hidden_or_no_cell_to_lay_it_on() {
    let table = over("Em", json!({}));
    let bare = table.after("detect; roll 2; lay mine 8,20; detect; roll 2; lay entrance 9,20");
    assert_eq!(bare.refusal("detect"), "not_available");
    assert_eq!(over("Em", json!({"options.detect_distance": 12})).refusal("detect"), "blocked");
}

#[test]
fn c12_2_objects_block_steps_and_not_sight_but_an_entrance_may_be_entered() {
    let table = next_to("entrance");
    assert_eq!(table.refusal("step 11,14"), "blocked");
    assert!(table.after("reveal 11,14; roll 2").can("step 11,14"));
    assert_eq!(next_to("mine").after("reveal 11,14; roll 2").refusal("step 11,14"), "blocked");
    assert_eq!(
        table.after("end; activate l1; end; activate b2; move 11,16").sight("b1", "b2"),
        "none"
    );
}

#[test]
fn c12_3_revealing_costs_an_action_and_a_failure_sets_it_off() {
    let table = next_to("entrance").after("reveal 11,14");
    assert_eq!((table.due(), table.left()), ("b1 reveal 13".into(), (6, 0)));
    assert_eq!(table.after("roll 13").view("berets")["objects"][0]["object"], "entrance");
    let failed = table.after("roll 14");
    assert_eq!(failed.due(), "b1 armour 11");
    assert_eq!(failed.view("berets")["objects"], json!([]));
    assert_eq!(failed.view("berets")["goal"]["entrances_destroyed"], 1);
    assert_eq!(next_to("mine").after("step 11,12").refusal("reveal 11,14"), "bad_target");
}

#[test]
fn c12_3_with_the_switch_it_is_free_on_stepping_next_to_it() {
    let mut table = over("Em", json!({"options.reveal_on_approach": true}));
    assert_eq!(table.play("detect; roll 2; lay entrance 11,14; step 11,13").due(), "b1 reveal 13");
    assert_eq!(table.play("roll 13").told("revealed")["object"], "entrance");
    assert_eq!(table.left(), (7, 2));
}

#[test]
fn c12_4_stepping_next_to_a_face_up_mine_disarms_it_or_sets_it_off() {
    let table = next_to("mine").after("reveal 11,14; roll 2; step 10,13");
    assert_eq!(table.due(), "b1 disarm 13");
    let disarmed = table.after("roll 13");
    assert!(disarmed.told("disarmed").is_object() && disarmed.can("step 11,14"));
    assert_eq!(table.after("roll 14").due(), "b1 armour 11");
    assert_eq!(next_to("entrance").after("reveal 11,14; roll 2; step 10,13").due(), "nothing");
}

#[test]
fn c12_4_a_move_goes_round_a_face_up_mine_if_that_costs_no_more() {
    let table = next_to("mine").after("reveal 11,14; roll 2; step 10,12");
    let past = table.after("move 10,16");
    assert_eq!((past.due(), past.figure("b1")["at"].take()), ("nothing".into(), json!([10, 16])));
    assert_eq!(table.after("move 10,14").due(), "b1 disarm 13");
}

#[test]
fn c12_5_a_conventional_mine_hits_one_figure_with_damage_9() {
    let table = next_to("mine").after("reveal 11,14; roll 20");
    assert_eq!(table.due(), format!("b1 armour {}", 10 + 10 - 9));
    let table = table.after("roll 12");
    assert_eq!((table.is_dead("b1"), table.due()), (true, "nothing".into()));
}

#[test]
fn c12_5_an_anti_personnel_mine_hits_a_square_that_the_legion_picks() {
    let mut table = next_to("anti_personnel");
    table.play("end; activate l1; advance 5; advance 4; lose; place l1 13,14 n; rest; win");
    table.play("activate b1; reveal 11,14; roll 20");
    assert_eq!((table.to_act(), table.legal("blast").len()), ("legion", 9));
    assert!(!table.can("blast 13,13"));
    assert_eq!(table.after("blast 10,14").told("blast")["hits"], json!(["b1"]));
    assert_eq!(table.play("blast 12,13").told("blast")["hits"], json!(["b1", "b2", "l1"]));
    assert_eq!([table.due(), table.after("roll 1 1").due()], ["b1 armour 8", "l1 armour 10"]);
}

#[test]
fn c12_6_entering_a_tile_with_objects_brings_a_roll_when_the_move_ends() {
    let table = over("ma", json!({}));
    assert_eq!(table.after("step 11,13; face n").due(), "nothing");
    let entered = table.after("step 11,11; step 11,10");
    assert_eq!(entered.kinds(), ["end", "face", "step"]);
    assert_eq!(entered.refusal("detect"), "move_unfinished");
    for close in ["face n", "end"] {
        assert_eq!(entered.after(close).due(), "b1 mine 16");
    }
    assert!(entered.after("face n; roll 16").can("detect"));
    assert_eq!(entered.after("end; roll 16").kinds(), ["activate"]);
    let unlucky = entered.after("face n; roll 17");
    assert_eq!(unlucky.game.legal_actions(), json!([action("pick mine")]));
    assert_eq!(unlucky.after("pick mine").due(), "b1 armour 11");
    assert_eq!(unlucky.after("pick mine").tile(1)["objects"], 1);
}

#[test]
fn c12_6_the_mine_comes_from_where_he_stops_or_else_from_the_last_tile_crossed() {
    let table = over("ma", json!({}));
    let there_and_back = "step 11,11; step 11,12; face n; roll 20";
    assert_eq!(
        table.after(there_and_back).offered("pick_mine", "object"),
        json!(["mine", "anti_personnel"])
    );
    let swept =
        table.after("detect; roll 2; lay mine 8,20; detect; roll 2; lay anti_personnel 9,20");
    assert_eq!(swept.after(there_and_back).after("pick mine").tile(1)["objects"], 1);
}

#[test]
fn c12_6_an_entrance_is_taken_last_and_collapses() {
    let mut table = over("ma", json!({}));
    table.play(
        "step 11,11; face n; roll 20; pick mine; roll 1; step 11,12; step 11,11; face n; roll 20",
    );
    assert_eq!(table.game.legal_actions(), json!([action("pick entrance")]));
    assert_eq!(table.play("pick entrance").due(), "b1 armour 11");
    assert_eq!(table.view("berets")["goal"]["entrances_destroyed"], 1);
}
