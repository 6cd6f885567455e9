//! Chapter 11: the Dark Symmetry.

use serde_json::json;

use crate::table::*;

fn facing_a_nepharite() -> Table {
    field("l1 0,0 e; b4 6,0 w overwatch; l3 6,1 n; l4 12,0 w; b5 20,11 n")
}

#[test]
fn c11_1_a_power_costs_an_action_once_a_turn_at_skill_less_level() {
    let mut table = field("l1 0,0 e; b4 6,0 w; l3 0,5 e");
    assert_eq!(table.play("cast dark_fire b4").due(), "l1 dark_symmetry 10");
    assert_eq!(table.play("roll 11").left(), (2, 0));
    assert_eq!(table.refusal("cast terror b4"), "not_available");
    assert_eq!(
        table.play("rest; lose").after("activate l1; cast terror b4").due(),
        "l1 dark_symmetry 13"
    );
    assert_eq!(table.after("activate l3").refusal("cast terror b4"), "not_available");
}

#[test]
fn c11_2_the_victim_of_a_psychic_power_escapes_by_an_authority_test() {
    let table = facing_a_nepharite().after("cast terror b4; roll 13");
    assert_eq!(table.due(), "b4 resist 10");
    assert_eq!(table.after("roll 10").figure("b4")["conditions"], json!([]));
    assert_eq!(table.after("roll 11").figure("b4")["conditions"], json!(["panic"]));
}

/// l3 has been destroyed, and b4 has just fallen at [1, 0], next to the Nepharite.
fn two_dead() -> Table {
    field("b4 1,0 e; l3 6,0 w; l1 0,0 e; b5 20,11 n")
        .after("attack l3 invader; roll 2 20; end; activate l1; attack b4 azogar; roll 2 20")
}

#[test]
fn c11_3_imprisonment_acts_on_the_dead_with_no_test() {
    let mut table = two_dead();
    assert_eq!(table.refusal("cast imprisonment b5"), "bad_target");
    assert_eq!(table.play("cast imprisonment b4").due(), "l1 dark_symmetry 9");
    table.play("roll 9");
    assert_eq!(table.due(), "nothing");
    assert_eq!(
        json!([table.figure("l3")["at"], table.figure("l3")["activated"]]),
        json!([[1, 0], true])
    );
    assert!(table.is_dead("b4") && !table.is_dead("l3"));
}

#[test]
fn c11_4_imprisonment_needs_a_body_a_free_cell_and_a_death_this_turn() {
    assert_eq!(two_dead().after("step 1,0").refusal("cast imprisonment b4"), "blocked");
    assert_eq!(
        two_dead().after("rest; lose; activate l1").refusal("cast imprisonment b4"),
        "bad_target"
    );
    let no_body = field("l1 0,0 e; b4 1,0 w; b5 9,9 n").after("attack b4 azogar; roll 2 20");
    assert_eq!(no_body.refusal("cast imprisonment b4"), "not_available");
}

#[test]
fn c11_4_dark_fire_is_a_hit_with_its_own_damage() {
    assert_eq!(facing_a_nepharite().after("cast dark_fire b4; roll 10").due(), "b4 armour 6");
}

#[test]
fn c11_4_panic_lasts_to_the_end_of_the_victims_next_activation() {
    let mut table = facing_a_nepharite();
    table.play("cast terror b4; roll 2 20; pass; end; activate b4");
    assert_eq!(table.after("attack l3 invader").due(), "b4 attack 3");
    assert_eq!(table.after("attack l1 invader").due(), "b4 attack 3");
    assert_eq!(table.after("end").figure("b4")["conditions"], json!([]));
}

#[test]
fn c11_4_blindness_takes_shots_and_the_reserve_for_as_long() {
    let mut table = facing_a_nepharite();
    table.play("cast blindness b4; roll 2 20");
    assert_eq!(table.figure("b4")["overwatch"], false);
    table.play("end; activate b4");
    assert_eq!(["attack l1 invader", "overwatch"].map(|deed| table.refusal(deed)), ["blinded"; 2]);
    assert!(table.can("attack l3 invader"));
    assert!(table.play("rest; win; activate b4").can("attack l1 invader"));
}

#[test]
fn c11_4_pain_takes_actions_from_the_next_activation() {
    let mut table = facing_a_nepharite();
    assert_eq!(table.play("cast invoke_pain b4; roll 2 20; pass; end; activate b4").left(), (1, 0));
    assert_eq!(table.play("rest; win; activate b4").left(), (3, 0));
}

#[test]
fn c11_4_a_power_needs_sight_and_range() {
    assert_eq!(position(&["..#.."], "l1 0,0 e; b4 4,0 w").refusal("cast terror b4"), "no_sight");
    assert!(field("l1 0,0 e; b4 12,0 w").can("cast terror b4"));
    assert_eq!(field("l1 0,0 e; b4 13,0 w").refusal("cast terror b4"), "out_of_range");
}
