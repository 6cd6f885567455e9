//! Chapter 10: overwatch.

use serde_json::json;

use crate::table::*;

const WATCHED: &str = "l3 9,0 w; b4 0,0 e overwatch; l4 9,9 w";

#[test]
fn c10_1_a_reserve_costs_an_action_and_lasts_until_the_next_activation() {
    let mut table = field("b4 0,0 e; l3 9,0 w");
    assert_eq!(table.play("overwatch").left(), (2, 0));
    assert_eq!(table.refusal("overwatch"), "not_available");
    assert_eq!(table.after("end; activate l3").refusal("overwatch"), "not_available");
    table.play("rest");
    assert!(table.after("lose; activate l3; step 8,0").can("react b4"));
    assert_eq!(table.play("win; activate b4").figure("b4")["overwatch"], false);
    assert_eq!(table.left(), (3, 0));
}

#[test]
fn c10_2_a_reaction_is_any_one_action_but_overwatch() {
    let reacting = field(WATCHED).after("step 8,0; react b4");
    assert_eq!(reacting.kinds(), ["aim", "attack", "end", "face", "step"]);
    for action in ["attack l3 invader; roll 19", "aim l3", "face s"] {
        let table = reacting.after(action);
        assert_eq!(
            (table.to_act(), table.figure("b4")["overwatch"].take()),
            ("legion", json!(false))
        );
    }
}

#[test]
fn c10_2_a_reaction_move_is_one_action_and_closes_with_face_or_end() {
    let moved = field(WATCHED).after("step 8,0; react b4; move 0,3");
    assert_eq!(moved.kinds(), ["end", "face"]);
    assert_eq!(["end", "face n"].map(|close| moved.after(close).to_act()), ["legion"; 2]);
}

#[test]
fn c10_2_neither_a_roll_nor_a_reaction_is_interrupted() {
    let table = field(&format!("{WATCHED}; b5 0,5 e overwatch"));
    let shot = table.after("attack b4 kratach");
    assert_eq!(shot.refusal("react b4"), "roll_due");
    assert_eq!(shot.after("roll 2 20").offered("react", "unit"), json!(["b5"]));
    let reacting = table.after("step 8,0; react b4; step 1,0");
    assert_eq!(reacting.refusal("react b5"), "not_available");
    assert!(reacting.after("end").can("react b5"));
}

#[test]
fn c10_3_the_berets_are_asked_after_each_thing_seen_whichever_way_they_face() {
    let table = field("l3 9,0 w; b4 0,0 w overwatch");
    for deed in ["step 8,0", "face n", "aim b4", "attack b4 kratach; roll 19"] {
        let asked = table.after(deed);
        assert_eq!(
            (asked.to_act(), asked.kinds()),
            ("berets", vec!["pass".into(), "react".into()])
        );
        assert_eq!(asked.after("pass").to_act(), "legion");
    }
    assert_eq!(table.after("step 8,0; pass; step 7,0").to_act(), "berets");
    assert_eq!(table.after("move 5,0").figure("l3")["at"][0], 8);
}

#[test]
fn c10_3_nobody_is_asked_about_a_figure_unseen() {
    assert_eq!(
        position(&["..#..."], "l3 5,0 w; b4 0,0 e overwatch").after("step 4,0").to_act(),
        "legion"
    );
}

#[test]
fn c10_3_a_placing_and_an_opened_door_are_chances_too() {
    let mut table = drill(json!({})).chart(&[0, 1]).deploy("11,14 n; 12,14 n");
    table.play("win; activate b1; overwatch; end; activate l2; advance 4; lose; place l2 11,20 n");
    assert!(table.can("react b1"));
    assert!(position(&["...D."], "l3 4,0 w; b4 0,0 e overwatch").after("door 3,0").can("react b4"));
}

#[test]
fn c10_3_the_berets_may_react_in_their_own_time_but_not_with_the_active_figure() {
    let mut table = field("b5 0,5 e; b4 0,0 e overwatch; l3 9,0 w");
    assert_eq!(table.play("overwatch").offered("react", "unit"), json!(["b4"]));
    table.play("end; activate l3; end");
    assert_eq!(table.offered("react", "unit"), json!(["b4", "b5"]));
    table.play("react b4; face s");
    assert!(table.can("activate b4"));
}

#[test]
fn c10_4_the_interrupted_figure_goes_on_with_what_it_had() {
    let mut table = field(WATCHED);
    table.play("step 8,0; react b4; attack l3 invader; roll 2 1");
    assert_eq!((table.to_act(), table.left()), ("legion", (2, 2)));
    assert_eq!(table.figure("l3")["at"], json!([8, 0]));
}

#[test]
fn c10_3_by_the_book_a_reserve_may_interrupt_a_move_unseen() {
    let rules = rules(json!({"options.react_unseen": true}));
    let table = Table::position(&rules, &["..#..."], "l3 5,0 w; b4 0,0 e overwatch");
    assert!(table.after("step 4,0").can("react b4"));
}
