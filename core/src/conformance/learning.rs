//! Planes hold all that a decision depends on, whole moves go where steps do, and counters agree
//! with the view.
//!
//! Two states of real play hardly ever have the same planes. So each is compared with states that
//! differ from it in one field, whose value comes from another moment of the game.

use std::collections::BTreeSet;

use serde_json::Value;

use super::driver::Driver;
use super::{size, start};
use crate::Dice;
use crate::agents::Playable;
use crate::engine::{Game, Rng, Side, Viewer, json};
use crate::lab::learning::encoding::{Encoding, Mode, Observations};

const STEPS_IN_A_GAME: usize = 700;
/// One decision in so many is looked at, and each kind of decision the first time that it comes.
const STEPS_A_LOOK: usize = 60;
const CHANGES_A_LOOK: u64 = 12;

pub fn run<S: Playable>(mission: &str) {
    for seed in 0..size("LEARNING_GAMES", 1) {
        let mut game = start::<S>(mission, seed, Dice::Seeded);
        let mut driver = Driver::new(seed);
        let mut kinds = BTreeSet::new();
        let mut earlier = vec![json::write(&game.state)];
        for _ in 0..STEPS_IN_A_GAME {
            let Some(action) = driver.choose(&game) else { break };
            let kind = json::write(&action)["type"].to_string();
            if kinds.insert(kind) || driver.rng.below(STEPS_A_LOOK) == 0 {
                check_moves(&game, &mut driver.rng);
                check_counters(&game);
                check_planes(&game, &earlier, &mut driver.rng);
                earlier.push(json::write(&game.state));
            }
            game.apply(&action).unwrap();
        }
    }
}

fn encoding<S: Playable>(game: &Game<S>) -> Encoding {
    let mode = Mode { planes: true, only: None, moves: true };
    Encoding::of::<S>(&mode, game.scenario(), game.seen()).unwrap()
}

pub fn planes<S: Playable>(game: &Game<S>, viewer: Viewer<S::Side>) -> Vec<f32> {
    let encoding = encoding(game);
    let mut values = vec![f32::NAN; encoding.observation_len()];
    encoding.show(game, viewer, Observations::Planes(&mut values));
    values
}

fn check_moves<S: Playable>(game: &Game<S>, rng: &mut Rng) {
    let encoding = encoding(game);
    let ids = encoding.legal_ids(game);
    let action = |&id: &u32| encoding.action_json(game, id.into()).unwrap();
    let actions: Vec<Value> = ids.iter().take(1000).map(action).collect();
    for mut step in game.legal_actions().iter().take(100).map(json::write) {
        if step["type"] == "step" {
            step["type"] = "move".into();
        }
        let is_it = |it: &Value| *it == step || (it["type"] == "move" && it["to"] == step["to"]);
        assert!(actions.iter().any(is_it), "{step} has no id");
    }
    assert!(actions.iter().all(|action| action["type"] != "step"));
    assert!(ids.iter().all(|&id| id < encoding.id_count));

    let id = rng.pick(ids.iter()).unwrap();
    let (mut by_id, mut by_action) = (game.clone(), game.clone());
    encoding.take(&mut by_id, *id).unwrap();
    by_action.apply(&json::read(&action(id)).unwrap()).unwrap();
    assert_eq!(by_id.state, by_action.state);
}

fn check_counters<S: Playable>(game: &Game<S>) {
    for side in S::Side::BOTH {
        let view = json::write(&game.view(side));
        let goals = view["goals"].as_array().unwrap().iter().filter(|it| it["side"] == side.name());
        let part = |goal: &Value| goal["done"].as_f64().unwrap() / goal["needed"].as_f64().unwrap();
        let parts: Vec<f64> = goals.map(part).collect();
        let mean = parts.iter().sum::<f64>() / parts.len().max(1) as f64;
        let (own, enemy) = (game.counters(side), game.counters(side.other()));
        assert!((f64::from(own.progress) - mean).abs() < 1e-6, "{own:?} for {parts:?}");
        assert_eq!(own.kills, enemy.losses);
        assert!(own.wounds >= own.kills);
    }
}

fn check_planes<S: Playable>(game: &Game<S>, earlier: &[Value], rng: &mut Rng) {
    let viewer = game.to_act().viewer();
    let own = planes(game, viewer);
    assert!(own.iter().all(|value| (0.0..=1.0).contains(value)));
    let now = json::write(&game.state);
    let mut changes = Vec::new();
    for other in earlier.iter().rev().take(4) {
        differences(&now, other, String::new(), &mut changes);
    }
    rng.shuffle(&mut changes);
    changes.truncate(size("LEARNING_CHANGES", CHANGES_A_LOOK) as usize);
    for (path, value) in changes {
        let mut changed = now.clone();
        *changed.pointer_mut(&path).unwrap() = value.clone();
        let Some(other) = resumed(game, &changed).filter(|it| planes(it, viewer) == own) else {
            continue;
        };
        let what =
            format!("the planes miss {path}, which is {} or {value}", now.pointer(&path).unwrap());
        let ids =
            |game: &Game<S>| (game.legal_ids().collect::<Vec<_>>(), encoding(game).legal_ids(game));
        assert_eq!(ids(&other), ids(game), "{what}");
        assert_eq!(other.legal_actions(), game.legal_actions(), "{what}");
        assert!(other.view(viewer) == game.view(viewer), "{what}, and is in the view");
    }
}

/// The game at another state, if that is a sound one.
fn resumed<S: Playable>(game: &Game<S>, state: &Value) -> Option<Game<S>> {
    let mut state = json::read(state).ok()?;
    S::restore(game.scenario(), &mut state).ok()?;
    Some(Game::at_origin(game.origin.resumed_at(state).into(), 0, Dice::Supplied))
}

/// Each part of `other`, large or small, that differs from the same part of `own`.
fn differences<'a>(
    own: &Value,
    other: &'a Value,
    path: String,
    all: &mut Vec<(String, &'a Value)>,
) {
    if own == other {
        return;
    }
    if let (Some(own), Some(other)) = (own.as_object(), other.as_object()) {
        for (key, part) in other.iter().filter(|(key, _)| own.contains_key(*key)) {
            differences(&own[key], part, format!("{path}/{key}"), all);
        }
    } else if let (Some(own), Some(other)) = (own.as_array(), other.as_array()) {
        for (i, (own, part)) in own.iter().zip(other).enumerate() {
            differences(own, part, format!("{path}/{i}"), all);
        }
    }
    all.push((path, other));
}
