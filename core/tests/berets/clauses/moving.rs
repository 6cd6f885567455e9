//! Chapter 7: moving.

use serde_json::json;

use crate::table::*;

#[test]
fn c7_1_a_step_goes_to_one_of_eight_free_cells() {
    assert_eq!(field("b4 5,5 e; l3 9,9 w").legal("step").len(), 8);
    let table = position(&[".#.", "...", "..."], "b4 1,1 e; b5 0,0 e; l3 2,2 w");
    assert_eq!(table.legal("step").len(), 5);
    assert_eq!(
        ["step 1,0", "step 0,0", "step 2,2"].map(|step| table.refusal(step)),
        ["blocked"; 3]
    );
    assert_eq!(field("b4 5,5 e; l3 9,9 w").refusal("step 7,5"), "not_adjacent");
}

#[test]
fn c7_1_three_actions_of_three_points_go_nine_cells() {
    let table = field("b4 0,0 e; l3 0,9 w");
    assert_eq!(table.after("move 9,0").left(), (0, 0));
    assert_eq!(table.after("move 9,0").refusal("step 10,0"), "no_actions");
}

#[test]
fn c7_1_a_diagonal_passes_between_figures_but_not_between_walls_or_doors() {
    assert!(field("b4 0,0 e; b5 1,0 e; l3 0,1 w").can("step 1,1"));
    assert!(position(&[".#.", "..."], "b4 0,0 e; l3 0,1 w").can("step 1,1"));
    for map in [[".#.", "#.."], [".D.", "#.."]] {
        assert_eq!(position(&map, "b4 0,0 e; l3 2,1 w").refusal("step 1,1"), "not_adjacent");
        let parted = position(&map, "b1 0,0 se; l3 1,1 nw");
        assert_eq!(parted.refusal("attack l3 chain_sword"), "wrong_weapon");
        assert_eq!(parted.refusal("attack l3 smg"), "no_sight");
    }
}

#[test]
fn c7_2_one_two_and_three_actions_cross_one_three_and_four_difficult_cells() {
    for map in [".tttttt.", ".JJJJJJ."] {
        for (actions, cells) in [(1, 1), (2, 3), (3, 4)] {
            let rules = rules(json!({"profiles.trooper.actions": actions}));
            let table = Table::position(&rules, &[map], "b4 0,0 e; l3 7,0 w");
            let table = table.after(&format!("move {cells},0"));
            assert!(!table.can(&format!("step {},0", cells + 1)));
        }
    }
}

#[test]
fn c7_2_any_other_action_drops_the_points_left() {
    let mut table = field("b4 0,0 e; l3 9,0 w");
    assert_eq!(table.play("step 1,0").left(), (2, 2));
    assert_eq!(table.play("aim l3").left(), (1, 0));
    assert_eq!(table.play("step 2,0").left(), (0, 2));
}

#[test]
fn c7_3_a_step_onto_rock_takes_a_whole_action_and_the_points_left() {
    let table = position(&["r.rr..", "......"], "b4 1,0 e; l3 5,1 w");
    assert_eq!(table.after("step 2,0").left(), (2, 0));
    assert_eq!(table.after("step 1,1; step 2,0").left(), (1, 0));
    assert_eq!(table.after("step 2,0; step 3,0; step 3,1").refusal("step 2,0"), "no_points");
}

#[test]
fn c7_4_the_step_that_explores_costs_one() {
    let mut table =
        drill(json!({"terrain": ["overgrown"]})).chart(&[8, 8]).deploy("11,12 n; 12,14 n");
    assert_eq!(table.play("win; activate b1; step 11,11").left(), (2, 2));
    assert_eq!(table.play("step 12,11").left(), (2, 0));
}

#[test]
fn c7_5_a_step_turns_the_figure_and_facing_after_it_is_free_and_ends_the_move() {
    let mut table = field("b4 5,5 n; l3 9,9 w");
    assert_eq!(table.play("step 4,6").figure("b4")["facing"], "sw");
    assert_eq!(table.play("face e").left(), (2, 0));
    assert_eq!(table.figure("b4")["facing"], "e");
    assert_eq!(table.play("face w").left(), (1, 0));
    assert!(field("b4 0,0 e; l3 9,9 w").after("move 9,0").can("face s"));
}

#[test]
fn c7_5_facing_is_still_free_after_a_reaction() {
    let mut table = field("l3 9,0 w; b4 0,0 e overwatch");
    table.play("step 8,0; react b4; attack l3 invader; roll 19; face n");
    assert_eq!(table.left(), (2, 0));
}

#[test]
fn c7_6_attacks_aims_and_powers_need_the_front_arc_edges_included() {
    let table = field("b4 5,5 e; l3 5,0 s; l4 4,10 n; l5 4,5 e");
    assert!(table.can("attack l3 invader"));
    assert_eq!(
        ["attack l4 invader", "attack l5 invader"].map(|a| table.refusal(a)),
        ["out_of_arc"; 2]
    );
    let table = field("b4 5,5 ne; l3 8,8 n; l4 8,9 n");
    assert_eq!((table.can("aim l3"), table.refusal("aim l4")), (true, "out_of_arc"));
    assert_eq!(field("l1 5,5 e; b4 0,5 e").refusal("cast terror b4"), "out_of_arc");
}
