use bloodberets_core::alkemy::{Cover, Point, Side};

use super::*;

/// Two models in contact, of which the first attacks.
fn melee(attacker: Value, defender: Value) -> Table {
    let mut table = Table::of(&[attacker, defender.clone(), figure("n7", 2., 2.)], json!({}));
    table.act(at_target("attack", defender["id"].as_str().unwrap()));
    table
}

fn masters() -> Table {
    melee(figure("s1", 10., 10.), figure("n1", 11.2, 10.))
}

fn apart(x: f64, more: Value) -> Table {
    Table::of(&[figure("s1", 5., 10.), figure("n1", x, 10.)], more)
}

#[test]
fn a1_bad_moves_name_their_limit() {
    let mut table = apart(8., json!({}));
    let far = table.refusal(go(5., 20.001)).to_string();
    assert!(far.ends_with("that is 10.001 inches away, and the limit is 10"), "{far}");
    let overlap = table.refusal(go(6.801, 10.)).to_string();
    assert!(overlap.contains("it would overlap") && overlap.ends_with("N1"), "{overlap}");
    assert!(table.refusal(go(0.599, 10.)).to_string().ends_with("from [0, 0] to [24, 24]"));
    for bad in [f64::NAN, f64::INFINITY, 1e9] {
        assert!(Point::new(bad, 0.).unwrap_err().to_string().contains("from -1000 to 1000"));
    }
    assert_eq!(table.act(go(6.8, 10.)).unit("s1")["at"], json!([6.8, 10]));
    assert_eq!(table.unit("s1")["in_combat"], true);
}

#[test]
fn a1_a_move_goes_round_obstacles() {
    // Round a disc of radius 1.2 midway along 3.6 inches takes 4.43, so it is a run.
    let mut table = Table::of(
        &[figure("s1", 5., 10.), figure("s2", 6.8, 10.), figure("n1", 20., 2.)],
        json!({}),
    );
    assert_eq!(table.refused(with(go(8.6, 10.), json!({"pace": "walk"}))), "too_far");
    let moved = table.act(go(8.6, 10.)).last("moved");
    assert_eq!(moved["gait"], "run");
    assert!(moved["path"].as_array().unwrap().len() > 2);
}

#[test]
fn a2_a_band_must_be_legal() {
    for (changes, cause) in [
        (json!({"profiles.drover.cost": 18}), "costs 183 points"),
        (json!({"profiles.slinger.hero": true}), "exactly one hero, and this has 2"),
        (
            json!({"bands.caravan.cards": ["caravan_master", "drover"]}),
            "5 to 8 models, and this has 4",
        ),
        (json!({"missions.kourat_qadam.north": "wreckres"}), "did you mean wreckers?"),
    ] {
        let error = rules(changes).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a3_dice_take_the_colour_of_the_life_track() {
    // His track has three white boxes, four yellow and three red.
    for (wounds, die, six) in [(7, "white", 6), (6, "yellow", 4), (3, "yellow", 4), (2, "red", 4)] {
        let mut table =
            melee(with(figure("s1", 10., 10.), json!({"wounds": wounds})), figure("n1", 11.2, 10.));
        assert_eq!(table.cards(&["normal", "inactive"]).due(), ("attack", die, Some(11 - 5)));
        assert_eq!(table.roll(&[6]).last("rolled")["number"], six);
    }
}

#[test]
fn a4_ties_go_to_the_statistic_and_then_to_new_dice() {
    let mut table = masters();
    table.cards(&["normal", "normal"]).roll(&[3, 3, 2, 4]);
    assert_eq!((table.last("opposed")["winner"].clone(), table.due().0), (Value::Null, "reflexes"));
    let mut table = melee(figure("s1", 10., 10.), figure("n4", 11.2, 10.));
    table.cards(&["normal", "normal"]).roll(&[3, 4, 3, 3]);
    assert_eq!(table.last("opposed")["winner"], "n4");
}

#[test]
fn a4_a_bonus_keeps_the_best_pair_and_a_malus_the_lowest() {
    let mut table = masters();
    let test = table.cards(&["quick", "brutal"]).roll(&[1, 5, 6, 1, 5, 6]).last("opposed");
    assert_eq!((&test["total"], &test["rival_total"]), (&json!(11 + 4), &json!(6 + 4)));
    // 6M 4A is a column better than the higher 6M 5S; Quick takes it from AM to AA.
    assert_eq!(table.roll(&[4, 6]).taken("n1"), 4);
    let mut table = masters();
    assert_eq!(table.cards(&["normal", "brutal"]).roll(&[6, 6, 1, 1, 1, 4, 5, 6]).taken("n1"), 4);
}

#[test]
fn a5_cards_alternate_and_two_passes_end_the_turn() {
    let figures =
        [figure("s5", 5., 20.), figure("s6", 7., 20.), figure("s1", 9., 20.), figure("n1", 5., 2.)];
    let mut table = Table::of(&figures, json!({}));
    table.act(plain("end"));
    assert_eq!(table.refused(activate("s1")), "card_unfinished");
    table.act(activate("s6")).act(go(7., 17.)).act(plain("end")).act(plain("pass"));
    table.act(activate("s5")).act(go(5., 17.));
    assert_eq!(table.refused(go(5., 15.)), "no_action_points");
    table.act(plain("end")).act(plain("pass")).act(activate("s5")).act(plain("end"));
    assert_eq!(table.act(plain("pass")).refused(activate("s5")), "not_on_guard");
    assert_eq!(table.act(plain("pass")).due().0, "initiative");
    assert_eq!(table.unit("s5")["action_points"], 2);
    assert_eq!(table.roll(&[1, 1, 2, 2]).view()["to_act"], "north");
    assert_eq!(table.act(action("first", json!({"side": "south"}))).view()["to_act"], "south");
}

#[test]
fn a6_walks_runs_and_engagements() {
    let mut table = apart(20., json!({}));
    assert_eq!(table.act(go(9., 10.)).unit("s1")["action_points"], 3);
    assert_eq!(table.refused(go(18.8, 10.)), "into_combat");
    assert_eq!(table.act(go(18., 10.)).unit("s1")["action_points"], 1);
    assert_eq!(table.refused(at_target("engage", "n1")), "cannot_move");
    let engaged = apart(10., json!({})).act(at_target("engage", "n1")).unit("s1");
    assert_eq!((&engaged["in_combat"], &engaged["action_points"]), (&json!(true), &json!(3)));
}

#[test]
fn a6_a_charge_needs_sight_and_strikes_for_free_with_a_bonus_die() {
    let house = json!({"scenery": [{"at": [8.5, 10], "turned": true, "height": 3}]});
    assert_eq!(apart(12., house).refused(at_target("charge", "n1")), "no_sight");
    let mut table = apart(12., json!({}));
    table.act(at_target("charge", "n1")).cards(&["normal", "inactive"]).roll(&[1, 1, 6]);
    assert_eq!((&table.unit("s1")["action_points"], &table.taken("n1")), (&json!(3), &json!(4)));
    assert_eq!(table.refused(go(9., 10.)), "cannot_move");
}

#[test]
fn a6_a_failed_charge_leaves_parry_or_inactive() {
    let mut table = apart(12.3, json!({}));
    assert_eq!(table.act(at_target("charge", "n1")).unit("s1")["at"], json!([9, 10]));
    table.act(plain("end")).act(activate("n1")).act(at_target("charge", "s1")).cards(&["normal"]);
    let cards = ["parry", "inactive"].map(|card| action("card", json!({"card": card})));
    assert_eq!(json!(table.0.legal_actions()), json!(cards));
}

#[test]
fn a6_failing_to_disengage_gives_a_free_attack_one_column_left() {
    for (faces, wounds) in [(&[6, 6, 1, 1][..], 0), (&[1, 1, 6, 6, 6, 6], 4)] {
        let mut table = apart(6.2, json!({}));
        let left = table.act(go(2., 10.)).roll(faces).unit("s1");
        assert_eq!((&left["at"], &table.taken("s1")), (&json!([2, 10]), &json!(wounds)));
    }
}

#[test]
fn a7_a_card_stays_secret_until_both_are_chosen() {
    let known = |card| {
        let mut table = masters();
        let game = &table.cards(&[card]).0;
        json!([
            game.view(Side::North),
            game.events(Side::North, 0),
            game.legal_actions(),
            game.observe(Side::North)
        ])
    };
    assert_eq!(known("brutal"), known("inactive"));
    let mut table = masters();
    assert_eq!(json!(table.cards(&["brutal"]).0.view(Side::South))["attack"]["card"], "brutal");
    table.cards(&["inactive"]);
    assert_eq!(
        (&table.unit("s1")["action_points"], &table.unit("n1")["action_points"]),
        (&json!(3), &json!(4))
    );
}

#[test]
fn a7_each_attack_card_outdoes_another_and_shifts_its_column() {
    // South wins Reflexes, then throws three dice whose best pair is sword and mace.
    for (cards, reflexes, wounds) in [
        (["quick", "normal"], &[6, 6, 6, 1, 1][..], 3),
        (["normal", "brutal"], &[6, 6, 1, 1, 1], 3),
        (["brutal", "quick"], &[6, 6, 6, 1, 1, 1], 4),
    ] {
        let mut table = masters();
        assert_eq!(table.cards(&cards).roll(reflexes).roll(&[2, 2, 6]).taken("n1"), wounds);
        assert_eq!(table.0.pending_roll().unwrap().unit.unwrap(), "n1");
    }
}

#[test]
fn a7_a_parry_won_by_three_strikes_back() {
    for (parry, wounds) in [([1, 2, 3], [0, 2]), ([1, 3, 5], [0, 0]), ([1, 4, 5], [3, 0])] {
        let mut table = masters();
        table.cards(&["normal", "parry"]).roll(&[3, 3]).roll(&parry);
        assert_eq!(json!([table.taken("s1"), table.taken("n1")]), json!(wounds));
    }
}

#[test]
fn a8_symbols_pick_the_column() {
    let pairs = [[5, 5], [5, 4], [5, 6], [4, 4], [4, 6], [6, 6]];
    for (wounds, faces) in (1..).zip(pairs) {
        let row = json!({"profiles.caravan_master.damage": [1, 2, 3, 4, 5, 6]});
        let mut table =
            Table::tweaked(&[figure("s1", 10., 10.), figure("n1", 11.2, 10.)], json!({}), row);
        table.act(at_target("attack", "n1")).cards(&["normal", "inactive"]).roll(&faces);
        assert_eq!(table.taken("n1"), wounds);
    }
}

#[test]
fn a9_range_point_blank_and_the_guessed_range() {
    let range = |x, changes| {
        Table::tweaked(
            &[figure("s3", 2., 10.), with(figure("n1", x, 10.), json!({"action_points": 0}))],
            json!({}),
            changes,
        )
    };
    let shoot = || at_target("attack", "n1");
    assert_eq!(range(15.201, json!({})).refused(shoot()), "out_of_range");
    assert_eq!(range(15.2, json!({})).act(shoot()).due(), ("shot", "white", Some(11 - 4)));
    assert_eq!(range(7.3, json!({})).act(shoot()).roll(&[5, 4]).taken("n1"), 1);
    assert_eq!(range(7.2, json!({})).act(shoot()).roll(&[5, 4]).taken("n1"), 2);
    assert_eq!(
        range(9., json!({"options.range_bonus": true})).act(shoot()).roll(&[5, 4]).due().0,
        "shot"
    );
}

#[test]
fn a9_sight_and_cover() {
    let behind = |height: u8, x| {
        let wall = json!({"scenery": [{"at": [8, 10], "turned": true, "height": height}]});
        Table::of(
            &[figure("s3", 2., 10.), with(figure("n1", x, 10.), json!({"action_points": 0}))],
            wall,
        )
    };
    let sight = |height, x| behind(height, x).0.sight("s3", "n1").unwrap();
    assert_eq!(
        [sight(1, 10.85), sight(2, 10.85), sight(2, 10.9), sight(3, 10.85)],
        [Some(Cover::Light), Some(Cover::Medium), Some(Cover::None), None]
    );
    for (cover, wounds) in [([4, 4], 0), ([4, 3], 3)] {
        let mut table = behind(2, 10.85);
        assert_eq!(
            table.act(at_target("attack", "n1")).roll(&[6, 6]).due(),
            ("cover", "white", Some(8))
        );
        assert_eq!(table.roll(&cover).taken("n1"), wounds);
    }
}

#[test]
fn a9_a_target_on_guard_reacts_with_a_move_or_a_shot() {
    let mut table = Table::of(&[figure("s3", 2., 10.), figure("n3", 14., 10.)], json!({}));
    table.act(at_target("attack", "n3")).act(action("react", json!({"unit": "n3"})));
    assert_eq!(table.clone().act(go(17., 10.)).roll(&[1, 1, 6, 6]).last("shot_lost")["unit"], "s3");
    table.act(at_target("attack", "s3")).roll(&[1, 1, 6, 6]).roll(&[6, 6]).roll(&[1, 1]);
    assert_eq!((&table.taken("s3"), &table.unit("n3")["action_points"]), (&json!(3), &json!(2)));
}

#[test]
fn a10_harvests_and_the_gust() {
    let harvest = || action("harvest", json!({"token": "token1"}));
    let field = |profile: &str, element: &str| {
        let token = json!({"tokens": [{"at": [7.1, 10], "element": element}]});
        Table::of(
            &[with(figure("s2", 5., 10.), json!({"profile": profile})), figure("n1", 14.2, 10.)],
            token,
        )
    };
    for (profile, element, store) in [
        ("windcaller", "air", [4, 0, 0, 0]),
        ("windcaller", "fire", [0, 0, 2, 0]),
        ("lampwright", "fire", [0, 0, 6, 0]),
    ] {
        assert_eq!(field(profile, element).act(harvest()).unit("s2")["components"], json!(store));
    }
    let mut table = field("windcaller", "air");
    let gust = action("cast", json!({"formula": "gust", "target": "n1"}));
    assert_eq!(table.act(plain("concentrate")).refused(gust.clone()), "no_concentration");
    assert_eq!(table.act(plain("concentrate")).refused(gust.clone()), "no_components");
    assert_eq!(table.act(harvest()).act(gust).unit("n1")["down"], true);
    assert_eq!(
        (&table.unit("s2")["components"][0], &table.unit("s2")["action_points"]),
        (&json!(2), &json!(0))
    );
}

#[test]
fn odds_match_the_arithmetic() {
    let odds = |more| {
        let question = with(json!({"attacker": "slinger", "defender": "drover"}), more);
        Rules::new("alkemy").unwrap().odds(&question).unwrap()
    };
    // Two dice reach 6 in 26 throws of 36, and miss 8 in 21.
    assert_eq!(odds(json!({"distance": 8})).success.to_string(), "13/18");
    assert_eq!(odds(json!({"cover": "medium"})).success.to_string(), "91/216");
    assert_eq!(odds(json!({"card": "normal"})).success.to_string(), "5/12");
    // Two blows cannot kill, so the second is always struck; a wound first may only spoil its dice.
    let exchange = odds(json!({"card": "normal", "defender_card": "normal"}));
    assert_eq!(exchange.success.to_string(), "5/12");
    let engage = serde_json::from_value(at_target("engage", "n1")).unwrap();
    let mut table = apart(8., json!({}));
    table.0.apply(&engage).unwrap();
    let blow = table.0.odds(&serde_json::from_value(at_target("attack", "n1")).unwrap()).unwrap();
    assert_eq!((blow.need, blow.success.to_string()), (Some(6), "13/18".to_owned()));
}

#[test]
fn solo_gives_the_human_the_opening_and_sara_more_points() {
    let setup = Setup::mission("kourat_qadam").quick_setup();
    let table = Table::start(setup, json!({"options.solo": true}));
    assert_eq!(
        (&table.view()["phase"], &table.view()["to_act"]),
        (&json!("activation"), &json!("south"))
    );
    assert_eq!(
        (&table.unit("s1")["action_points"], &table.unit("n1")["action_points"]),
        (&json!(4), &json!(5))
    );
}
