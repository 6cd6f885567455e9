//! Chapter 9: attacks.

use serde_json::json;

use crate::table::*;

/// l3 is in melee with b5, and b4 has a clear shot at it.
const MELEE: &str = "b4 0,5 e; l3 6,5 w; b5 7,5 w; l4 20,0 w";

#[test]
fn c9_1_an_attack_costs_an_action_and_is_melee_against_the_adjacent() {
    let table = field("b1 0,0 e; l3 1,1 w; l4 13,0 w; b4 0,9 e");
    assert_eq!(table.after("attack l3 assault_rifle").due(), "b1 attack 9");
    assert_eq!(table.after("attack l3 assault_rifle; roll 10").left(), (2, 0));
    assert_eq!(table.refusal("attack l4 assault_rifle"), "out_of_range");
    assert_eq!(table.refusal("attack b4 assault_rifle"), "bad_target");
    assert_eq!(table.refusal("attack l3 invader"), "wrong_weapon");
}

#[test]
fn c9_1_a_shot_adds_up_cover_range_and_aim_and_melee_ignores_cover() {
    let table =
        position(&["............t."], "b4 0,0 e; l3 13,0 w").after("aim l3; attack l3 invader");
    assert_eq!(table.due(), format!("b4 attack {}", 7 - 2 - 3 + 3));
    assert_eq!(
        position(&[".r"], "b4 0,0 e; l3 1,0 w").after("attack l3 invader").due(),
        "b4 attack 7"
    );
}

#[test]
fn c9_1_a_marker_cannot_be_attacked() {
    let table =
        drill(json!({})).chart(&[1, 1]).deploy("11,12 n; 12,14 n").after("win; activate b1");
    assert_eq!(table.refusal("attack l1 smg"), "bad_target");
}

#[test]
fn c9_2_a_1_adds_four_to_the_damage() {
    let shot = field("l3 0,0 e; b4 6,0 w").after("attack b4 kratach");
    assert_eq!(
        [shot.after("roll 2").due(), shot.after("roll 1").due()],
        ["b4 armour 7", "b4 armour 3"]
    );
}

#[test]
fn c9_2_a_20_hampers_the_next_attack_of_its_kind_this_turn() {
    let table = field("b4 0,0 e; l3 6,0 w; l4 0,1 n");
    let shot = table.after("attack l3 invader; roll 20");
    assert_eq!(shot.after("attack l3 invader").due(), "b4 attack 3");
    assert_eq!(shot.after("attack l4 invader").due(), "b4 attack 7");
    assert_eq!(shot.after("attack l4 invader; roll 19; attack l3 invader").due(), "b4 attack 3");
    assert_eq!(shot.after("attack l3 invader; roll 19; attack l3 invader").due(), "b4 attack 7");
    assert_eq!(shot.after("rest; win; activate b4; attack l3 invader").due(), "b4 attack 7");
    assert_eq!(table.after("attack l4 invader; roll 20; attack l4 invader").due(), "b4 attack 3");
}

#[test]
fn c9_3_the_books_examples() {
    let table = position(&["......t"], "b4 0,0 e; l3 6,0 w").after("attack l3 invader; roll 4");
    let sentence =
        "Trooper B4 shoots at Legionnaire L3, and hits (rolls 4, needs 6: Shooting 7, veiled -1).";
    assert_eq!(table.told("rolled")["text"], sentence);

    let hit = field("l3 0,0 e; b4 1,0 w").after("attack b4 kratach; roll 2");
    assert_eq!(hit.due(), "b4 armour 7");
    assert_eq!(
        [hit.after("roll 7").is_dead("b4"), hit.after("roll 8").is_dead("b4")],
        [false, true]
    );
}

#[test]
fn c9_3_each_point_of_the_multiplier_is_a_test_and_each_failure_a_wound() {
    let hit = field("b3 0,0 e; l1 6,0 w; l3 9,9 w").after("attack l1 autocannon; roll 2");
    assert_eq!([hit.due(), hit.after("roll 8").due()], ["l1 armour 7"; 2]);
    for (faces, wounds) in [("7 7", 3), ("7 8", 2), ("8 8", 1)] {
        let table = hit.after(&format!("roll {faces}"));
        assert_eq!(
            (table.figure("l1")["wounds"].take(), table.to_act()),
            (json!(wounds), "berets")
        );
    }
    let table = hit.after("roll 8 8; attack l1 autocannon; roll 2 8");
    assert!(table.is_dead("l1") && table.figure("l1").is_null());
    assert_eq!(table.due(), "nothing");
}

#[test]
fn c9_4_an_aim_lasts_for_successive_shots_at_its_target() {
    let aimed = field("b4 0,0 e; l3 6,0 w; l4 6,6 w").after("aim l3");
    assert_eq!(aimed.left(), (2, 0));
    assert_eq!(aimed.after("attack l3 invader").due(), "b4 attack 10");
    assert_eq!(aimed.after("attack l3 invader; roll 19; attack l3 invader").due(), "b4 attack 10");
    assert_eq!(aimed.after("aim l3; attack l3 invader").due(), "b4 attack 10");
    assert_eq!(aimed.after("attack l4 invader").due(), "b4 attack 7");
    for other in
        ["step 1,0", "face se", "overwatch", "attack l4 invader; roll 19", "rest; win; activate b4"]
    {
        assert_eq!(aimed.after(other).after("attack l3 invader").due(), "b4 attack 7", "{other}");
    }
}

#[test]
fn c9_4_an_aim_does_not_outlive_its_target() {
    let mut table = field("b4 0,0 e; l3 6,0 w; l4 6,6 w");
    table.play("aim l3; attack l3 invader; roll 2 20");
    assert!(table.figure("b4")["aim"].is_null());
}

#[test]
fn c9_4_an_engaged_figure_cannot_aim_but_may_shoot_and_walk_away() {
    let table = field("b4 1,1 e; l3 0,1 e; l4 7,1 w");
    assert_eq!(table.refusal("aim l4"), "engaged");
    assert_eq!(table.after("attack l4 invader").due(), "b4 attack 7");
    assert_eq!(table.after("step 2,1").left(), (2, 2));
}

#[test]
fn c9_5_a_shot_into_a_melee_takes_nerve_once() {
    let shot = field(MELEE).after("attack l3 invader");
    assert_eq!(shot.due(), "b4 nerve 6");
    assert_eq!(
        (shot.after("roll 7").due(), shot.after("roll 7").left()),
        ("nothing".into(), (2, 0))
    );
    assert_eq!(shot.after("roll 7; attack l3 invader").due(), "b4 nerve 6");
    let missed = shot.after("roll 6 8");
    assert_eq!(missed.after("attack l3 invader").due(), "b4 attack 7");
    assert_eq!(missed.after("rest; win; activate b4; attack l3 invader").due(), "b4 attack 7");
    let parted = missed.after("end; activate l3; step 5,5; step 6,5; rest; win; activate b4");
    assert_eq!(parted.after("attack l3 invader").due(), "b4 nerve 6");
}

#[test]
fn c9_5_one_test_serves_for_every_target_in_that_melee() {
    let figures = "b4 0,5 e; l3 6,4 w; b5 7,5 w; l4 6,6 w; l5 6,10 w; b6 7,10 w";
    let missed = field(figures).after("attack l3 invader; roll 6 8");
    assert_eq!(missed.after("attack l4 invader").due(), "b4 attack 7");
    assert_eq!(missed.after("attack l5 invader").due(), "b4 nerve 6");
    let killed = field(figures).after("attack l3 invader; roll 6 2 20");
    assert!(killed.is_dead("l3"));
    assert_eq!(killed.after("attack l4 invader").due(), "b4 attack 7");
    let by_target = field_under(json!({"options.nerve_per_melee": false}), figures);
    assert_eq!(
        by_target.after("attack l3 invader; roll 6 8; attack l4 invader").due(),
        "b4 nerve 6"
    );
}

#[test]
fn c9_5_a_nepharite_needs_no_nerve() {
    let armed = json!({"profiles.nepharite.equipment": ["kratach"]});
    let table = field_under(armed, "l1 0,5 e; b4 6,5 w; l3 7,5 w");
    assert_eq!(table.after("attack b4 kratach").due(), "l1 attack 6");
}

#[test]
fn c9_5_a_miss_by_more_than_four_hits_the_friend() {
    let shot = field(MELEE).after("attack l3 invader; roll 2");
    assert_eq!(
        [shot.after("roll 11").due(), shot.after("roll 12").due()],
        ["nothing", "b5 armour 6"]
    );
    let blow = field("b4 5,5 e; l3 6,5 w; b5 7,5 w").after("attack l3 invader; roll 19");
    assert_eq!(blow.due(), "nothing");
}

#[test]
fn c9_5_a_fair_die_picks_among_several_friends() {
    let stray =
        field(&format!("{MELEE}; b6 7,4 w; b7 7,6 w")).after("attack l3 invader; roll 2 12");
    let results: Vec<_> = (1..=20).map(|face| stray.after(&format!("roll {face}")).due()).collect();
    let count = |due: &str| results.iter().filter(|&result| result == due).count();
    assert_eq!(["b5 armour 6", "b6 armour 6", "b7 armour 6", "b4 stray"].map(count), [6, 6, 6, 2]);
}

#[test]
fn c9_6_a_template_hits_all_that_it_touches_with_no_test() {
    let mut table = field("b2 0,5 e; l3 4,5 w; b4 2,5 e; l4 5,5 w; l5 6,5 w; l6 4,6 w");
    assert_eq!(table.refusal("attack l5 flamer"), "out_of_range");
    table.play("attack l3 flamer");
    assert_eq!(table.told("template")["hits"], json!(["b4", "l3", "l4"]));
    assert_eq!(table.due(), "b4 armour 7");
    assert_eq!(table.play("roll 1").due(), "l3 armour 4");
    assert_eq!(table.play("roll 20 4").left(), (2, 0));
    assert_eq!(["b4", "l3", "l4"].map(|unit| table.is_dead(unit)), [false, true, false]);
}

#[test]
fn c9_6_a_slanting_template_is_measured_from_its_axis() {
    // [3, 2] is 0.71 from the diagonal and [3, 1] 1.41; [4, 4] is 5.66 along it and [5, 4] 6.36.
    let table = field("b2 0,0 se; l3 2,2 n; l4 3,2 n; l5 3,1 n; l6 4,4 n; l7 5,4 n");
    assert_eq!(table.after("attack l3 flamer").told("template")["hits"], json!(["l3", "l4", "l6"]));
}

#[test]
fn c9_6_walls_stop_a_template_and_a_melee_tests_its_nerve() {
    let table = position(&["...#.."], "b2 0,0 e; l3 2,0 w; l4 4,0 w");
    assert_eq!(table.after("attack l3 flamer").told("template")["hits"], json!(["l3"]));
    assert_eq!(table.refusal("attack l4 flamer"), "no_sight");
    assert_eq!(field("b2 0,0 e; l3 3,0 w; b4 3,1 n").after("attack l3 flamer").due(), "b2 nerve 7");
}

#[test]
fn c9_6_in_melee_a_template_weapon_makes_a_normal_attack() {
    let table = field("b2 0,0 e; l3 1,0 w; l4 2,0 w").after("attack l3 flamer");
    assert_eq!(table.due(), "b2 attack 7");
    assert_eq!(table.after("roll 2 20").due(), "nothing");
}

#[test]
fn c9_7_target_priority_is_a_switch() {
    let figures = "b4 0,0 e; l3 4,0 w; l4 6,6 w; l5 0,4 n; l6 5,0 w";
    assert!(field(figures).can("attack l4 invader"));
    let table = field_under(json!({"options.target_priority": true}), figures);
    assert_eq!(table.offered("attack", "target"), json!(["l3", "l5"]));
    assert_eq!(table.refusal("attack l4 invader"), "target_priority");
}

#[test]
fn c9_8_a_medic_gives_a_wound_back_on_an_authority_test() {
    let medics = json!({"profiles.trooper": {"abilities": ["medic"], "wounds": 3}});
    let table =
        field_under(medics, "b4 1,1 e; b5 0,1 e wounds=1; b6 1,2 e; b7 5,5 e wounds=1; l3 9,9 w");
    assert_eq!(table.offered("heal", "target"), json!(["b5"]));
    let treating = table.after("heal b5");
    assert_eq!((treating.due(), treating.left()), ("b4 heal 10".into(), (2, 0)));
    assert_eq!(
        ["roll 10", "roll 11"].map(|roll| treating.after(roll).figure("b5")["wounds"].take()),
        [2, 1]
    );
    assert_eq!(field("l3 0,0 e; l1 1,0 e wounds=1; b4 9,9 w").refusal("heal l1"), "not_available");
}
