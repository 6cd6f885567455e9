//! Twins from set-ups that differ in every secret, and what samples keep and draw afresh.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::table::{Table, caves_and, drill};

/// All that the Berets can ask of a game.
fn known(table: &Table) -> Value {
    let game = &table.game;
    let errors = ["l1", "l3", "objective", "l9"].map(|id| {
        let attack = json!({"type": "attack", "target": id, "weapon": "smg"});
        [game.sight("b1", id), game.clone().apply(&attack)].map(|no| no.unwrap_err().to_string())
    });
    json!([
        table.view("berets"),
        table.events("berets"),
        game.observe("berets").unwrap(),
        game.board("berets").unwrap(),
        game.legal_actions(),
        game.reachable(),
        game.clone().undo().err().map(|error| error.to_string()),
        game.sample("berets", 3).unwrap().save(),
        errors,
    ])
}

fn set_up(elbow: u8, markers: &[u8], objects: &str) -> Table {
    let mission = json!({
        "terrain": caves_and("elbow"), "decoys": 1, "goal": "hold",
        "objects": {"entrance": 1, "mine": 7, "anti_personnel": 1},
    });
    drill(mission)
        .lay_odd("elbow", elbow)
        .chart(markers)
        .conceal(objects)
        .deploy("11,14 n; 12,14 n")
}

#[test]
fn set_ups_that_differ_in_every_secret_look_the_same() {
    let mut one = set_up(1, &[0, 0, 2, 8], "m m m m E m a m m");
    let mut other = set_up(7, &[8, 2, 0, 0], "a m m m m m m m E");
    for (in_one, in_other) in [
        ("win", "win"),
        ("activate b1; step 11,15", "activate b1; step 11,15"),
        ("detect; roll 2; lay entrance 11,17", "detect; roll 2; lay mine 11,17"),
        ("end; activate l1; advance 1; end", "end; activate objective; advance 1; end"),
        ("activate b2", "activate b2"),
    ] {
        one.play(in_one);
        other.play(in_other);
        assert_eq!(known(&one), known(&other), "after {in_one}");
        assert_ne!(one.game.checksum(), other.game.checksum());
    }
}

#[test]
fn a_sample_draws_the_secrets_afresh_and_keeps_what_was_seen() {
    // Only the Nepharite and the decoy can have advanced twice.
    let table = set_up(1, &[0, 0, 0, 0], "m m m m E m a m m");
    let table = table.after("lose; activate l1; advance 3; advance 6; end");
    let mut runners = BTreeSet::new();
    let mut maps = BTreeSet::new();
    for seed in 0..40 {
        let sample = Table::of(table.game.sample("berets", seed).unwrap());
        assert_eq!(sample.view("berets"), table.view("berets"));
        runners.extend(
            ["l1", "l2", "l3", "objective"].into_iter().filter(|id| sample.marker(id)["tile"] == 6),
        );
        maps.insert(sample.view("legion")["chart"]["map"].to_string());
    }
    assert_eq!(runners, BTreeSet::from(["l1", "l3"]));
    assert!(maps.len() > 4);
    assert_eq!(table.game.sample("legion", 1).unwrap().checksum(), table.game.checksum());
}

#[test]
fn apply_returns_what_the_acting_side_sees() {
    let mut table = set_up(1, &[0, 0, 0, 0], "m m m m E m a m m").after("lose");
    let events = table.game.apply(&json!({"type": "activate", "unit": "l3"})).unwrap();
    assert_eq!(events[0]["unit"], "l3");
    assert_eq!(table.events("berets").pop().unwrap()["type"], "marker_activated");
    assert!(table.view("berets")["chart"].is_null() && table.view("spectator")["chart"].is_null());
}
