use super::*;

fn port(figures: &[Value], more: Value) -> Table {
    let figures = [figures, &[figure("n7", 1., 1.)]].concat();
    // The layout is assumed, so the tests of the rules have one of their own.
    let sailors = json!({
        "a1": [9, 6], "a2": [9, 18], "b": [4, 12], "c1": [17, 7], "c2": [17, 17], "d": [12, 12],
    });
    let position = with(json!({"mission": "sous_controle"}), more);
    Table::tweaked(&figures, position, json!({"missions.sous_controle.sailors": sailors}))
}

fn fresh(changes: Value) -> Table {
    let mut table = Table::start(Setup::mission("sous_controle"), changes);
    table.roll(&[6]);
    table
}

#[test]
fn c1_the_layout_is_mirrored_about_the_midline() {
    let view = fresh(json!({})).view();
    let places: Vec<_> = view["sailors"].as_array().unwrap().iter().map(|s| &s["at"]).collect();
    assert_eq!(json!(places), json!([[9, 6], [9, 18], [4, 12], [22, 17], [22, 7], [12, 12]]));
    assert_eq!(view["sides"][0]["zone"], json!([[0, 21], [7, 24]]));
    assert_eq!(view["boarding"], json!([[20, 9], [24, 15]]));
}

#[test]
fn c2_scenery_avoids_sailors_and_the_quay_and_its_last_placer_starts_the_tokens() {
    let scenery = |x: f64, y: f64| action("place_scenery", json!({"at": [x, y]}));
    let mut table = fresh(json!({}));
    assert_eq!(
        [table.refused(scenery(9., 2.)), table.refused(scenery(22., 12.))],
        ["too_close", "in_zone"]
    );
    assert_eq!(table.skip("scenery").view()["to_act"], "north");
    // With an odd number of pieces, the side that placed the first also places the last.
    let mut table = fresh(json!({"missions.sous_controle": {"scenery": [1, 1, 1], "tokens": 1}}));
    assert_eq!(table.skip("scenery").view()["to_act"], "south");
}

#[test]
fn c3_sides_deploy_a_card_at_a_time() {
    let mut table = fresh(json!({}));
    table.skip("scenery").skip("tokens").roll(&[1, 1, 6, 6]);
    let mut order = String::new();
    while table.view()["phase"] == "deploy" {
        order.push_str(&table.view()["to_act"].as_str().unwrap()[..1]);
        table.0.apply(&table.0.legal_actions()[0]).unwrap();
    }
    assert_eq!(order, "snsnsnsnsssnnn");
}

#[test]
fn c4_influence_goes_by_printed_action_points_and_then_cost() {
    let over_d = |south: &str, north: &str, x| {
        let spent = with(figure(south, x, 12.), json!({"action_points": 0}));
        port(&[spent, figure(north, 10., 12.)], json!({})).view()["sailors"][5]["influence"].clone()
    };
    assert_eq!(over_d("s1", "n4", 15.1), "south");
    assert_eq!(over_d("s1", "n4", 15.101), "north");
    assert_eq!(over_d("s3", "n4", 14.), "north");
    assert_eq!(over_d("s4", "n4", 14.), Value::Null);
    let quay =
        port(&[figure("s5", 19.5, 10.), figure("s6", 22., 12.), figure("n4", 22., 14.)], json!({}));
    assert_eq!(quay.view()["boarding_control"], "south");
}

#[test]
fn c5_tickets_come_in_order_with_dice_that_follow_influence() {
    assert_eq!(port(&[figure("s4", 4., 14.)], json!({})).refused(plain("talk")), "out_of_range");
    for (rival, die) in [("n5", "white"), ("n4", "yellow"), ("n1", "red")] {
        let mut table = port(&[figure("s4", 9., 20.1), figure(rival, 9., 16.)], json!({}));
        assert_eq!(table.act(plain("talk")).due(), ("ticket", die, Some(15 - 7)));
        assert_eq!(table.clone().roll(&[4, 1, 4]).unit("s4")["ticket"], true);
        assert_eq!(
            table.roll(&[1, 1, 1]).clone().act(plain("pass")).refused(plain("talk")),
            "talked"
        );
        assert_eq!(table.act(plain("pay")).unit("s4")["action_points"], 2);
        assert_eq!(table.view()["sides"][0]["tickets"], 1);
    }
}

#[test]
fn c6_each_award() {
    let score = |at: (f64, f64), ticket: bool, more| {
        port(&[with(figure("s1", at.0, at.1), json!({"ticket": ticket}))], more).end_turn().score()
            [0]
        .clone()
    };
    assert_eq!(score((9., 20.), false, json!({})), 1);
    assert_eq!([2, 3].map(|turn| score((12., 14.), false, json!({"turn": turn}))), [2, 1]);
    assert_eq!([2, 3].map(|turn| score((22., 12.), false, json!({"turn": turn}))), [0, 1]);
    assert_eq!([3, 4].map(|n| score((22., 12.), true, json!({"tickets": [n, 0]}))), [0, 3]);
    assert_eq!(score((22., 12.), false, json!({"tickets": [4, 0]})), 0);
}

#[test]
fn c7_six_points_win_and_nine_is_the_most() {
    let figures = [with(figure("s1", 22., 12.), json!({"ticket": true})), figure("s4", 9., 20.)];
    let mut table = port(&figures, json!({"turn": 3, "score": [5, 5], "tickets": [4, 0]}));
    assert_eq!(table.end_turn().score(), json!([9, 5]));
    assert_eq!(table.view()["outcome"], json!({"winner": "south", "reason": "points"}));
}

#[test]
fn the_third_ticket_cannot_be_had_on_turn_1() {
    let view = fresh(json!({})).view();
    let number = |value: &Value| value.as_f64().unwrap();
    // South's zone ends at [7, 21], and its third sailor is `c2`. North's are the mirror of these.
    let [x, y] = [0, 1].map(|axis| number(&view["sailors"][4]["at"][axis]));
    let way = (x - 7.).hypot(y - 21.) - number(&view["sailors"][4]["diameter"]) / 2.;
    let built_in = rules(json!({})).unwrap();
    let profiles = built_in.get("profiles").unwrap();
    for (id, profile) in profiles.as_object().unwrap() {
        let [points, walk, run] = ["action_points", "walk", "run"].map(|key| number(&profile[key]));
        // A run takes two points and is the last move. A model talks from an inch away.
        assert!((points - 2.) * walk + run.max(2. * walk) + 1. < way, "{id}");
    }
}
