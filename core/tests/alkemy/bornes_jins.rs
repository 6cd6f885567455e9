//! Markers and goals, and the scenario that is made of them.

use bloodberets_core::{Agent, Batch};

use super::*;

/// A base and a marker are an inch across, so s1 is an inch from the middle marker.
fn field(markers: Value, changes: Value) -> Table {
    let figures = [with(figure("s1", 12., 14.), json!({"action_points": 4})), figure("n1", 1., 1.)];
    Table::tweaked(
        &figures,
        json!({"mission": "bornes_jins", "markers": markers}),
        with(json!({"options.base": 1}), changes),
    )
}

fn using(ability: &str) -> Value {
    action("use", json!({"ability": ability}))
}

fn holders(table: &Table) -> Value {
    table.view()["markers"].as_array().unwrap().iter().map(|it| it["holder"].clone()).collect()
}

#[test]
fn the_markers_stand_seven_inches_apart_and_nine_from_the_zones() {
    let view = field(json!([]), json!({})).view();
    let places: Vec<_> = view["markers"].as_array().unwrap().iter().map(|it| &it["at"]).collect();
    assert_eq!(json!(places), json!([[12 - 8, 12], [12, 12], [12 + 8, 12]]));
    assert_eq!(view["sides"][1]["zone"][1][1], 12. - 0.5 - 9.);
}

#[test]
fn m1_a_marker_is_solid_and_is_taken_from_an_inch_for_two_points() {
    let mut table = field(json!([]), json!({}));
    assert_eq!(table.refused(go(12., 12.5)), "overlap");
    assert_eq!(table.refused(using("deny_marker")), "condition_unmet");
    assert_eq!(table.clone().act(go(12., 14.1)).refused(using("claim_marker")), "condition_unmet");
    table.act(using("claim_marker"));
    assert_eq!(
        (holders(&table), &table.unit("s1")["action_points"]),
        (json!([null, "south", null]), &json!(2))
    );
    assert_eq!(table.last("marker_changed")["marker"], "marker2");
    assert_eq!(table.refused(using("claim_marker")), "condition_unmet");
}

#[test]
fn m1_an_enemy_marker_is_made_neutral_first_and_then_stays_taken() {
    let mut table = field(json!([null, "north"]), json!({}));
    assert_eq!(table.refused(using("claim_marker")), "condition_unmet");
    assert_eq!(holders(table.act(using("deny_marker"))), json!([null, null, null]));
    assert_eq!(holders(table.act(using("claim_marker")).end_turn()), json!([null, "south", null]));
}

#[test]
fn m2_more_markers_score_a_point_and_three_points_win() {
    for (markers, score) in [
        (json!(["south"]), [1, 0]),
        (json!(["south", null, "north"]), [0, 0]),
        (json!(["north", "south", "north"]), [0, 1]),
    ] {
        assert_eq!(field(markers, json!({})).end_turn().score(), json!(score));
    }
    let figures = [figure("s1", 12., 20.), figure("n1", 1., 1.)];
    let mut table = Table::of(
        &figures,
        json!({"mission": "bornes_jins", "markers": ["north"], "score": [2, 2]}),
    );
    assert_eq!(table.end_turn().view()["outcome"], json!({"winner": "north", "reason": "points"}));
}

#[test]
fn m2_goals_and_endings_are_those_of_any_mission() {
    let own = |changes: Value| field(json!([]), json!({"missions.bornes_jins": changes}));
    let goals = json!([{"side": "south", "reach": "well", "name": "drank"}]);
    let mut table = own(json!({"areas": {"well": [[10, 16], [14, 18]]}, "goals": goals}));
    assert_eq!(table.act(go(12., 15.9)).view()["outcome"], Value::Null);
    assert_eq!(
        table.act(go(12., 16.)).view()["outcome"],
        json!({"winner": "south", "reason": "drank"})
    );
    let mut table = own(json!({"turn_limit": 1, "at_limit": "north"}));
    assert_eq!(
        table.end_turn().view()["outcome"],
        json!({"winner": "north", "reason": "turn_limit"})
    );
}

#[test]
fn the_script_beats_random_and_either_side_wins_on_markers() {
    let wins = |agents: [&str; 2], side: &str| {
        let mut batch = Batch::new(&rules(json!({})).unwrap(), "bornes_jins", 50);
        batch.agents = agents.map(|name| Agent::new(name, 0).unwrap());
        batch.rows = true;
        batch
            .run()
            .unwrap()
            .rows
            .iter()
            .filter(|row| (row.winner, row.reason) == (side, "points"))
            .count()
    };
    assert!(wins(["scripted", "random"], "south") + wins(["random", "scripted"], "north") >= 90);
    assert!(wins(["scripted"; 2], "south") > 0 && wins(["scripted"; 2], "north") > 0);
}

#[test]
fn the_script_clears_an_area_to_hold_it_and_leaves_one_that_it_must() {
    let own = |goal: Value| {
        let areas = json!({"well": [[7, 7], [17, 17]], "home": [[0, 20], [24, 24]]});
        let mission =
            json!({"areas": areas, "goals": [goal], "north": "lone", "no_fighters": "play_on"});
        let band = json!({"name": "Lone", "cards": ["caravan_master"]});
        rules(json!({"missions.bornes_jins": mission, "bands.lone": band, "options.band_least_models": 1})).unwrap()
    };
    for goal in [
        json!({"side": "south", "hold": "well", "when": "turn > 2"}),
        json!({"side": "south", "when": "fighters(own, home) == 0"}),
    ] {
        let mut batch = Batch::new(&own(goal.clone()), "bornes_jins", 20);
        batch.agents = ["scripted"; 2].map(|name| Agent::new(name, 0).unwrap());
        batch.rows = true;
        let wins = batch.run().unwrap().rows.iter().filter(|row| row.winner == "south").count();
        assert!(wins >= 18, "{goal}: {wins}");
    }
}
