//! Chapter 5: the turn.

use serde_json::json;

use crate::table::*;

#[test]
fn c5_1_initiative_takes_the_best_authority_of_the_living_markers_included() {
    let table = drill(json!({})).chart(&[0, 0]).deploy("11,14 n; 12,14 n");
    assert_eq!(
        [table.due(), table.after("roll 1").due()],
        ["berets initiative +13", "legion initiative +14"]
    );

    let mut table = field("l3 0,0 e; b1 5,0 w; b4 9,9 w");
    table.play("attack b1 kratach; roll 2 20; rest");
    assert_eq!(table.due(), "berets initiative +10");
}

#[test]
fn c5_1_a_side_with_no_fighter_adds_nothing() {
    let mut table = drill(json!({"legion": ["legionnaire"], "decoys": 1, "goal": "hold"}));
    table.chart(&[1, 0, 0]).deploy("11,14 n; 12,14 n");
    table.play("lose; activate l1; advance 4; lose; place l1 11,12 s; end");
    table.play("activate b1; attack l1 smg; roll 2 20; rest; roll 1");
    assert_eq!(table.due(), "legion initiative +0");
}

#[test]
fn c5_2_sides_alternate_and_one_with_nobody_left_is_skipped() {
    let mut table = field("b4 0,0 e; b5 0,2 e; b6 0,4 e; l3 9,0 w");
    assert_eq!(table.play("end").to_act(), "legion");
    table.play("activate l3; end");
    assert_eq!(table.offered("activate", "unit"), json!(["b5", "b6"]));
    assert_eq!(table.refusal("activate b4"), "not_available");
    assert_eq!(table.play("activate b5; end").to_act(), "berets");
    assert_eq!(table.play("activate b6; end").told("turn_began")["turn"], 2);
    assert_eq!(table.play("win").legal("activate").len(), 3);
}

#[test]
fn c5_3_an_activation_ends_by_end_only() {
    let mut table = field("b4 0,0 e; l3 9,0 w");
    assert_eq!(table.left(), (3, 0));
    assert_eq!(table.after("end").to_act(), "legion");
    table.play("face n; face s; face e");
    assert_eq!((table.to_act(), table.kinds()), ("berets", vec!["end".to_owned()]));
    assert_eq!(table.refusal("attack l3 invader"), "no_actions");
}

#[test]
fn c5_3_death_ends_an_activation() {
    let mut table = field("l3 6,0 w; l4 9,9 w; b4 0,0 e overwatch");
    table.play("step 5,0; react b4; attack l3 invader; roll 2 20");
    assert_eq!(table.kinds(), ["activate"]);
    assert_eq!(table.to_act(), "berets");
}
