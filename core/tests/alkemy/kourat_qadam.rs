use super::*;

/// A boulder at [10, 12], which s1 touches from the south.
fn pitch(others: &[Value], more: Value) -> Table {
    let figures = [&[figure("s1", 10., 13.1)], others, &[figure("n7", 22., 5.)]].concat();
    Table::of(
        &figures,
        with(json!({"mission": "kourat_qadam", "boulders": [[10, 12], [20, 12]]}), more),
    )
}

fn push(distance: f64) -> Value {
    action("push", json!({"boulder": "boulder1", "distance": distance}))
}

#[track_caller]
fn assert_at(table: &Table, boulder: usize, expected: [f64; 2]) {
    let at = &table.view()["boulders"][boulder]["at"];
    assert!((0..2).all(|i| (at[i].as_f64().unwrap() - expected[i]).abs() <= 0.03), "{at}");
}

fn scenery(x: f64, y: f64) -> Value {
    action("place_scenery", json!({"at": [x, y]}))
}

fn token(x: f64, y: f64) -> Value {
    action("place_token", json!({"at": [x, y]}))
}

fn fresh(changes: Value) -> Table {
    let mut table = Table::start(Setup::mission("kourat_qadam"), changes);
    table.roll(&[6]);
    table
}

#[test]
fn k1_the_boulders_are_12_inches_apart_and_9_from_the_zones() {
    let table = fresh(json!({}));
    assert_at(&table, 0, [12. - 6.5, 12.]);
    assert_at(&table, 1, [12. + 6.5, 12.]);
    assert_eq!(table.view()["sides"][0]["zone"], json!([[0, 21.5], [24, 24]]));
}

#[test]
fn k2_scenery_keeps_its_distance() {
    let mut table = fresh(json!({}));
    assert_eq!(table.view()["to_act"], "south");
    assert_eq!(table.refused(scenery(5.5, 16.75)), "too_close");
    assert_eq!(table.refused(scenery(12., 3.7)), "in_zone");
    assert_eq!(table.act(scenery(5.5, 16.751)).view()["to_act"], "north");
    assert_eq!(table.refused(scenery(12., 16.751)), "too_close");
}

#[test]
fn k3_tokens_touch_scenery_and_serve_both_halves() {
    let mut table = fresh(json!({}));
    for (x, y) in [(3., 19.), (3., 5.), (12., 19.), (12., 5.), (21., 19.), (21., 5.)] {
        table.act(scenery(x, y));
    }
    assert_eq!(table.view()["to_act"], "north");
    assert_eq!(table.refused(token(3., 7.)), "no_contact");
    table.act(token(3., 6.75));
    assert_eq!(table.refused(token(3., 3.25)), "too_close");
    table.act(token(3., 17.25)).act(token(12., 6.75)).act(token(12., 17.25));
    assert_eq!(table.refused(token(21., 6.75)), "wrong_half");
}

#[test]
fn k3_a_placing_must_leave_room_for_the_rest() {
    // With two pieces and a token owed to each half, the second piece cannot share the first's half.
    let mut table = fresh(
        json!({"missions.kourat_qadam": {"scenery": [1, 1], "tokens": 1, "tokens_own_half": 0}}),
    );
    assert_eq!(table.act(scenery(3., 19.)).refused(scenery(21., 19.)), "no_room");
    let crowded = rules(json!({"options.scenery_spacing": 12})).unwrap_err();
    assert!(crowded.to_string().contains("no room was found"), "{crowded}");
}

#[test]
fn k4_more_cards_or_the_lost_mind_test_deploy_first() {
    let mut table = fresh(json!({}));
    assert_eq!(table.skip("scenery").skip("tokens").due().0, "deployment");
    table.roll(&[6, 6, 1, 1]);
    assert_eq!(
        table.refused(action("deploy", json!({"unit": "n1", "at": [5, 2]}))),
        "outside_zone"
    );
    for _ in 0..7 {
        assert_eq!(table.view()["to_act"], "north");
        table.0.apply(&table.0.legal_actions()[0]).unwrap();
    }
    let fewer = json!({"bands.wreckers.cards": ["wrecker_queen", "mudlark", "mudlark"], "missions.kourat_qadam.north": "wreckers"});
    assert_eq!(fresh(fewer).skip("scenery").skip("tokens").view()["to_act"], "south");
}

#[test]
fn k5_a_push_goes_1_to_4_inches_or_6_after_a_charge() {
    let mut table = pitch(&[], json!({}));
    assert_eq!([table.refused(push(0.999)), table.refused(push(4.001))], ["bad_distance"; 2]);
    assert_at(table.act(push(2.5)), 0, [10., 9.5]);
    assert_at(
        table.act(action("charge_boulder", json!({"boulder": "boulder1", "distance": 6}))),
        0,
        [10., 3.5],
    );
    assert_eq!(table.unit("s1")["action_points"], 2);
    assert_eq!(table.refused(go(10., 9.)), "cannot_move");
    assert_eq!(pitch(&[figure("n1", 10., 14.3)], json!({})).refused(push(2.)), "in_combat");
}

#[test]
fn k6_a_crushed_model_is_down_until_it_stands() {
    let mut table = pitch(&[figure("n1", 10., 8.5)], json!({}));
    assert_at(table.act(push(4.)).act(plain("pass")), 0, [10., 8.5 - 1.1]);
    table.act(at_target("engage", "n1")).act(at_target("attack", "n1")).cards(&["normal"]);
    assert_eq!(table.due(), ("attack", "white", Some(8 - 5)));
    assert_eq!(table.roll(&[1, 1]).act(go(10., 12.)).unit("s1")["at"], json!([10, 12]));
    assert_eq!(table.act(plain("end")).act(activate("n1")).refused(go(12., 8.5)), "knocked_down");
    assert_eq!(table.act(plain("stand")).unit("n1")["action_points"], 3);
}

#[test]
fn k7_scenery_and_the_edge_stop_a_boulder_and_against_scenery_it_may_be_manoeuvred() {
    let shift = || action("manoeuvre", json!({"boulder": "boulder1", "to": [11.1, 11.85]}));
    let mut table = pitch(&[], json!({"scenery": [{"at": [10, 9], "height": 1}]}));
    assert_eq!(table.refused(shift()), "not_stuck");
    assert_at(table.act(push(4.)), 0, [10., 10.75]);
    assert_at(table.act(go(10., 11.85)).act(shift()), 0, [11.1, 11.85]);
    let mut table =
        Table::of(&[figure("s1", 3.1, 12.), figure("n1", 20., 2.)], json!({"boulders": [[2, 12]]}));
    assert_at(table.act(push(4.)), 0, [0.5, 12.]);
}

#[test]
fn k7_the_edge_allows_no_manoeuvre() {
    let at_edge = |changes| {
        Table::tweaked(
            &[figure("s1", 1.6, 12.), figure("n1", 20., 2.)],
            json!({"boulders": [[0.5, 12]]}),
            changes,
        )
    };
    let shift = || action("manoeuvre", json!({"boulder": "boulder1", "to": [2.7, 12]}));
    assert_eq!(at_edge(json!({})).refused(shift()), "not_stuck");
    assert_at(
        at_edge(json!({"options.manoeuvre_needs_scenery": false})).act(shift()),
        0,
        [2.7, 12.],
    );
}

#[test]
fn k8_a_dodge_steps_two_inches_aside() {
    let dodge = || action("dodge", json!({"hand": "left"}));
    let mut table = pitch(&[figure("n1", 10., 9.)], json!({}));
    assert_at(table.act(push(4.)).act(dodge()), 0, [10., 8.]);
    assert_eq!(
        (&table.unit("n1")["at"], &table.unit("n1")["action_points"]),
        (&json!([12, 9]), &json!(3))
    );
    let mut table = pitch(&[figure("n1", 10., 3.)], json!({"active": "n1"}));
    table.act(go(10., 9.)).act(plain("end")).act(activate("s1")).act(push(4.));
    assert_eq!(table.refused(dodge()), "cannot_move");
}

#[test]
fn k9_a_return_is_opposed_combat_against_the_inches_rolled() {
    let mut table = pitch(&[figure("n1", 10., 8.9)], json!({}));
    table.act(push(4.)).act(plain("return")).roll(&[3, 3]);
    assert_eq!(table.clone().roll(&[3, 4]).unit("n1")["down"], true);
    assert_eq!(table.roll(&[4, 5]).last("opposed")["total"], 6 + 5 + 2);
    let send = |x: f64, y: f64| action("send", json!({"to": [x, y]}));
    assert_eq!(
        [table.refused(send(13., 9.9)), table.refused(send(14.1, 10.1))],
        ["behind", "bad_distance"]
    );
    assert_at(table.act(send(13.9, 10.1)), 0, [13.9, 10.1]);
}

#[test]
fn k10_the_winner_of_a_contest_pushes_and_may_crush_the_other() {
    let mut table = pitch(&[with(figure("n1", 10., 10.9), json!({"action_points": 1}))], json!({}));
    table.act(push(4.)).act(action("contest", json!({"unit": "n1", "distance": 3})));
    let mut lost = table.clone();
    assert_at(table.roll(&[6, 6, 1, 1]), 0, [10., 8.]);
    assert_at(lost.roll(&[1, 1, 6, 6]).act(plain("pass")), 0, [10., 15.]);
    assert_eq!([&table.unit("n1")["down"], &lost.unit("s1")["down"]], [true; 2]);
}

#[test]
fn k10_a_charge_is_not_contested() {
    let charged = |changes| {
        let figures = [figure("s1", 10., 16.), figure("n1", 10.9, 11.35)];
        let mut table = Table::tweaked(&figures, json!({"boulders": [[10, 12]]}), changes);
        table.act(action("charge_boulder", json!({"boulder": "boulder1", "distance": 6})));
        table.0.legal_actions().iter().any(|action| json!(action)["type"] == "contest")
    };
    assert!(!charged(json!({})));
    assert!(charged(json!({"options.charge_uncontested": false})));
}

#[test]
fn k11_a_struck_boulder_rolls_as_far_as_the_first_had() {
    // They meet after 2 inches, with their centres along (0.6, -0.8).
    let mut table = pitch(&[], json!({"boulders": [[10, 12], [10.6, 9.2]]}));
    assert_at(table.act(push(4.)), 0, [10., 10.]);
    assert_at(&table, 1, [10.6 + 1.2, 9.2 - 1.6]);
}

#[test]
fn k12_scores_and_endings() {
    let end = |more| pitch(&[], more).end_turn().clone();
    assert_eq!(end(json!({})).score(), json!([0, 0]));
    let table = end(json!({"boulders": [[5, 2.5], [20, 12.1]]}));
    assert_eq!(
        (table.score(), table.view()["boulders"].as_array().unwrap().len()),
        (json!([3, 1]), 1)
    );
    for (more, winner, reason) in [
        (json!({"boulders": [[5, 5]], "score": [5, 5]}), json!("south"), "points"),
        (json!({"boulders": [[5, 5], [5, 20]], "score": [5, 5]}), Value::Null, "both_scored"),
        (json!({"turn": 8}), Value::Null, "turn_limit"),
        (json!({"boulders": [[5, 1], [5, 23]]}), Value::Null, "no_boulders"),
    ] {
        assert_eq!(end(more).view()["outcome"], json!({"winner": winner, "reason": reason}));
    }
    assert_eq!(end(json!({"boulders": [[5, 1], [9, 1]], "score": [5, 0]})).score(), json!([11, 0]));
    let last = with(figure("n5", 11.2, 5.), json!({"wounds": 1, "action_points": 0}));
    let mut table = Table::of(&[figure("s1", 10., 5.), last], json!({"mission": "kourat_qadam"}));
    table.act(at_target("attack", "n5")).cards(&["normal"]).roll(&[6, 6]);
    assert_eq!(table.view()["outcome"], json!({"winner": null, "reason": "no_models"}));
}
