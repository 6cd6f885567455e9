//! Exact odds, against sums done by hand and against long seeded runs.

use bloodberets_core::berets::{BloodBerets, Side};
use bloodberets_core::{Odds, Setup};
use serde_json::{Value, json};

use crate::table::{action, drill, field, position_json, rules};

fn odds(question: Value) -> Odds {
    rules(json!({})).odds(&question).unwrap()
}

/// A fraction in its lowest terms.
fn fraction(above: u64, below: u64) -> String {
    let mut a = above;
    let mut b = below;
    while b != 0 {
        (a, b) = (b, a % b);
    }
    format!("{}/{}", above / a, below / a)
}

#[test]
fn need_6_and_damage_13_on_armour_10_wounds_41_times_in_200() {
    // Five faces hit and 13 of 20 then wound; a 1 hits harder, and 17 of 20 wound.
    assert_eq!(fraction(5 * 13 + 17, 400), "41/200");
    let question = json!({"attacker": "trooper", "defender": "trooper", "weapon": "kratach", "cover": "veiled"});
    let odds = odds(question);
    assert_eq!((odds.need, odds.success.to_string()), (Some(6), "3/10".into()));
    assert_eq!(json!([odds.kill, odds.wounds]), json!(["41/200", ["159/200", "41/200"]]));
}

#[test]
fn an_aim_and_two_shots_allow_for_a_fumble() {
    // Out of 400: a kill at need 10, a 20, and a kill at need 6 after that 20.
    let kill = 9 * 13 + 17;
    let fumble = 20;
    let hampered = 5 * 13 + 17;
    let expected = kill * 400 + (400 - kill - fumble) * kill + fumble * hampered;
    let question = json!({
        "attacker": "trooper", "defender": "trooper", "weapon": "kratach", "aimed": true, "attacks": 2,
    });
    assert_eq!(odds(question).kill.to_string(), fraction(expected, 400 * 400));
}

#[test]
fn a_multiplier_spreads_the_wounds() {
    // Need 8. Each of two tests saves on 7, or on 3 after a 1.
    let two = 7 * 13 * 13 + 17 * 17;
    let one = 7 * 2 * 13 * 7 + 2 * 17 * 3;
    let odds =
        odds(json!({"attacker": "specialist", "defender": "nepharite", "weapon": "autocannon"}));
    assert_eq!(
        json!(odds.wounds),
        json!([8000 - one - two, one, two, 0].map(|n| fraction(n, 8000)))
    );
}

#[test]
fn a_template_always_hits() {
    let odds = odds(
        json!({"attacker": "specialist", "defender": "trooper", "weapon": "flamer", "distance": 3}),
    );
    assert_eq!((odds.need, json!([odds.success, odds.kill])), (None, json!(["1/1", "13/20"])));
}

#[test]
fn a_power_is_cast_and_then_resisted_or_saved() {
    let of = |power| odds(json!({"attacker": "nepharite", "defender": "trooper", "power": power}));
    assert_eq!(of("terror").success.to_string(), fraction(13 * 10, 400));
    assert_eq!(of("dark_fire").kill.to_string(), fraction(10 * 14, 400));
}

#[test]
fn mines_kill_on_a_failed_armour_test() {
    let of = |mine| odds(json!({"attacker": mine, "defender": "trooper"})).kill.to_string();
    assert_eq!(["mine", "anti_personnel"].map(of), ["9/20", "3/5"]);
}

#[test]
fn the_odds_of_an_action_are_those_of_its_position() {
    // Nerve at 6, then need 7; a hit wounds on 17 faces, or on 19 after a 1.
    let table = field("b4 0,5 e; l3 6,5 w; b5 7,5 w; b6 7,4 w; b7 7,6 w");
    let odds = table.game.odds(&action("attack l3 invader")).unwrap();
    assert_eq!(odds.kill.to_string(), fraction(6 * (6 * 17 + 19), 8000));
    assert_eq!(table.game.odds(&action("attack l4 invader")).unwrap_err().code(), "bad_target");

    let mut table = drill(json!({"objects": {"mine": 9}}));
    let table = table.chart(&[8, 8]).conceal("m m m m m m m m m").deploy("11,12 n; 12,14 n");
    let odds = table.after("win; activate b1").game.odds(&action("detect")).unwrap();
    assert_eq!(odds.success.to_string(), "13/20");
}

#[test]
fn the_dice_that_are_rolled_agree_with_the_odds() {
    const GAMES: u64 = 6000;
    let rules = rules(json!({}));
    for (figures, deed) in [
        ("b3 0,0 e; l1 6,0 w wounds=2", "attack l1 autocannon"),
        ("b1 0,0 e; l1 5,0 w; b4 6,0 w", "attack l1 smg"),
        ("l1 0,0 e; b4 6,0 w", "cast dark_fire b4"),
    ] {
        let setup = Setup::position(position_json(&["....t.."], figures)).rules(&rules);
        let game = setup.start::<BloodBerets>().unwrap();
        let deed = serde_json::from_value(action(deed)).unwrap();
        let odds = game.odds(&deed).unwrap();
        let target = game
            .view(Side::Berets)
            .figures
            .into_iter()
            .find(|f| f.at.x() > 0 && f.side != side_of(figures))
            .unwrap();
        let mut counts = vec![0; odds.wounds.len()];
        for seed in 0..GAMES {
            let mut game = game.sample(Side::Legion, seed);
            game.apply(&deed).unwrap();
            let after = game.view(Side::Berets).figures.into_iter().find(|f| f.id == target.id);
            counts[usize::from(target.wounds - after.map_or(0, |figure| figure.wounds))] += 1;
        }
        for (count, chance) in
            counts.into_iter().zip(odds.wounds.iter().map(|chance| chance.to_f64()))
        {
            let mean = GAMES as f64 * chance;
            let spread = (GAMES as f64 * chance * (1.0 - chance)).sqrt();
            assert!(
                (f64::from(count) - mean).abs() <= 4.0 * spread,
                "{deed:?}: {count} for {mean}"
            );
        }
    }
}

fn side_of(figures: &str) -> Side {
    if figures.starts_with('b') { Side::Berets } else { Side::Legion }
}
