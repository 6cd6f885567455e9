//! Chapters 1 and 2: dice and forces.

use serde_json::json;

use crate::table::*;

const DUEL: &str = "b4 0,0 e; l3 6,0 w";

#[test]
fn c1_1_a_test_passes_at_or_under_its_need() {
    let shot = field(DUEL).after("attack l3 invader");
    assert_eq!(shot.due(), "b4 attack 7");
    for face in 1..=20 {
        assert_eq!(shot.after(&format!("roll {face}")).told("rolled")["passed"], face <= 7);
    }
    assert_eq!([shot.refusal("roll 0"), shot.refusal("roll 21")], ["bad_face"; 2]);
}

#[test]
fn c1_1_a_1_always_passes_and_a_20_always_fails() {
    for (shooting, face, passed) in [(0, 1, true), (0, 2, false), (30, 19, true), (30, 20, false)] {
        let table = field_under(json!({"profiles.trooper.shooting": shooting}), DUEL);
        let table = table.after(&format!("attack l3 invader; roll {face}"));
        assert_eq!(table.told("rolled")["passed"], passed);
    }
}

#[test]
fn c1_2_the_higher_total_wins_a_contest_and_a_tie_is_rolled_again() {
    let table = field(DUEL).after("rest");
    assert_eq!(table.due(), "berets initiative +10");
    assert_eq!(table.after("roll 5").due(), "legion initiative +6");
    assert_eq!(table.after("roll 5 8").to_act(), "berets");
    assert_eq!(table.after("roll 5 10").to_act(), "legion");
    assert_eq!(table.after("roll 5 9").due(), "berets initiative +10");
}

#[test]
fn c2_1_the_forces_are_the_books() {
    for mission in ["descent", "ambush", "lightning"] {
        let setup =
            bloodberets_core::Setup::mission(mission).dice(bloodberets_core::Dice::Supplied);
        let table = Table::of(setup.quick_setup().start_any().unwrap());
        let figures = list(table.view("berets")["figures"].take());
        let squad: Vec<_> = figures.iter().map(|figure| &figure["profile"]).collect();
        assert_eq!(squad[..3], ["sergeant", "specialist", "specialist"]);
        assert_eq!(squad[3..], ["trooper"; 4]);
        assert!(list(table.figure("b2")["weapons"].take()).contains(&json!("flamer")));
        assert!(list(table.figure("b3")["weapons"].take()).contains(&json!("autocannon")));
        let legion: Vec<_> =
            (1..=14).map(|n| table.marker(&format!("l{n}"))["profile"].take()).collect();
        assert_eq!(legion[..2], ["nepharite", "necromutant"]);
        assert_eq!(legion[2..10], ["legionnaire"; 8]);
        assert_eq!(legion[10..], ["decoy"; 4]);
        assert!(table.marker("l15").is_null());
        assert_eq!(table.marker("objective").is_object(), mission == "descent");
        let rules = bloodberets_core::Rules::default();
        let get = |key| rules.get(&format!("missions.{mission}.{key}")).unwrap();
        assert_eq!(*get("equipment"), json!({"b2": ["flamer"], "b3": ["autocannon"]}));
        assert!(get("garrison").as_u64() >= Some(10), "a whole contingent waits below");
    }
}

#[test]
fn c2_1_the_prisoners_only_move_and_cannot_be_attacked() {
    let table = field("objective 3,3 e; b4 6,3 w; l3 9,9 w");
    assert_eq!(table.kinds(), ["end", "face", "step"]);
    assert_eq!(table.after("step 3,4").left(), (2, 2));
    assert_eq!(table.after("end; activate b4").refusal("attack objective invader"), "bad_target");
}

#[test]
fn c2_2_a_mission_gives_one_figure_extra_equipment() {
    let mut table = drill(json!({"berets": ["trooper", "trooper"], "equipment": {"b2": ["smg"]}}));
    let table = table.chart(&[0, 0]).deploy("11,14 n; 12,14 n");
    assert_eq!(table.figure("b1")["weapons"], json!(["invader"]));
    assert_eq!(table.figure("b2")["weapons"], json!(["invader", "smg"]));
}

#[test]
fn c2_3_the_printed_values_are_built_in() {
    let rules = bloodberets_core::Rules::default();
    let printed = json!({
        "profiles.sergeant": {
            "melee": 9, "shooting": 12, "authority": 13, "actions": 3, "wounds": 1, "move": 3,
            "armour": 10, "equipment": ["chain_sword", "smg", "assault_rifle"],
        },
        "profiles.specialist": {"actions": 3, "wounds": 1, "move": 3, "armour": 10},
        "profiles.trooper": {
            "shooting": 7, "actions": 3, "wounds": 1, "move": 3, "armour": 10,
            "equipment": ["invader"],
        },
        "profiles.nepharite": {"wounds": 3, "equipment": ["azogar"]},
        "profiles.necromutant": {"equipment": ["belzarach"]},
        "profiles.legionnaire": {"actions": 3, "wounds": 1, "equipment": ["kratach"]},
        "weapons.kratach": {"damage": 13, "melee": true},
        "weapons.flamer": {"template": 5},
        "weapons.autocannon": {"destroys_doors": true},
    });
    assert_eq!(rules.tweak(&printed).unwrap().diff(&rules), []);
}

#[test]
fn c2_3_the_invader_and_the_kratach_have_no_modifier_up_to_12_cells() {
    let rules = bloodberets_core::Rules::default();
    for (weapon, distance) in
        ["invader", "kratach"].iter().flat_map(|w| (2..=12).map(move |d| (w, d)))
    {
        let question = json!({
            "attacker": "trooper", "defender": "legionnaire", "weapon": weapon, "distance": distance,
        });
        assert_eq!(rules.odds(&question).unwrap().need, Some(7), "{weapon} at {distance}");
    }
}

#[test]
fn c2_4_range_bands_modify_shooting_and_end_the_range() {
    let at = |x| field(&format!("b1 0,0 e; l3 {x},0 w"));
    assert_eq!(at(4).after("attack l3 smg").due(), "b1 attack 15");
    assert_eq!(at(5).after("attack l3 smg").due(), "b1 attack 12");
    assert_eq!(at(8).after("attack l3 smg").due(), "b1 attack 12");
    assert_eq!(at(9).refusal("attack l3 smg"), "out_of_range");
}

#[test]
fn c2_4_a_weapon_says_whether_it_serves_in_melee() {
    let table = field_under(
        json!({"weapons.chain_sword.melee_modifier": 2}),
        "b1 0,0 e; l3 1,0 w; l4 0,4 n",
    );
    assert_eq!(table.after("attack l3 chain_sword").due(), "b1 attack 11");
    assert_eq!(table.refusal("attack l3 smg"), "wrong_weapon");
    assert_eq!(table.refusal("attack l4 chain_sword"), "wrong_weapon");
}
