//! What a preview says is what then happens.

use serde_json::{Value, json};

use super::driver::{Driver, Forger};
use super::{size, start};
use crate::agents::Playable;
use crate::engine::{Game, Rng, json};
use crate::{Chance, Dice, Language};

const STEPS_IN_A_GAME: usize = 500;

pub fn run<S: Playable>(mission: &str) {
    for seed in 0..size("PREVIEW_GAMES", 1) {
        let mut game = start::<S>(mission, seed, Dice::Seeded);
        let mut driver = Driver::new(seed + 1);
        let mut forger = Forger::default();
        forger.learn_units(&game);
        for step in 0..STEPS_IN_A_GAME {
            let Some(action) = driver.choose(&game) else { break };
            forger.learn_action(&action);
            check_is_apply(&game, &forger, &mut driver.rng);
            if step % 4 == 0 {
                a_move_goes_as_shown(&game, &mut driver.rng);
            }
            let odds = game.odds(&action);
            let before = json::write(&game.view(game.to_act().viewer()));
            let events = json::write(&game.apply(&action).unwrap());
            if let Ok(odds) = odds {
                the_victims_were_shown(&json::write(&action), &odds, &before, &events);
            }
        }
    }
}

/// A test build also asserts that each label and refusal is in both catalogues, with its arguments.
fn check_is_apply<S: Playable>(game: &Game<S>, forger: &Forger, rng: &mut Rng) {
    let preview = game.preview(game.to_act().viewer());
    let legal = game.legal_actions();
    for action in (0..3).filter_map(|_| forger.forge::<S>(&legal, rng)) {
        let verdict = preview.check(&action);
        assert_eq!(verdict, game.clone().apply(&action).map(drop), "{action:?}");
        for language in [Language::english(), Language::french()] {
            assert!(!preview.describe(&action, language).text.text.is_empty());
            assert!(verdict.as_ref().err().is_none_or(|it| it.text(language).key != "error"));
        }
    }
}

fn of_type<'a>(events: &'a Value, kind: &'a str) -> impl Iterator<Item = &'a Value> {
    events.as_array().unwrap().iter().filter(move |event| event["type"] == kind)
}

fn a_move_goes_as_shown<S: Playable>(game: &Game<S>, rng: &mut Rng) {
    let viewer = game.to_act().viewer();
    let routes = json::write(&game.preview(viewer).reachable());
    let Some(route) = rng.pick(routes.as_array().unwrap().iter()) else { return };
    let action = match route.get("pace") {
        Some(pace) => json!({"type": "move", "to": route["at"], "pace": pace}),
        None => {
            json!({"type": "move", "to": route["at"], "facing": rng.pick(["n", "se", "w"].iter())})
        }
    };
    let action: S::Action = json::read(&action).unwrap();
    let mut moved = game.clone();
    let events = json::write(&moved.apply(&action).unwrap());

    let steps = of_type(&events, "stepped").map(|event| &event["to"]);
    let turns =
        of_type(&events, "moved").take(1).flat_map(|it| &it["path"].as_array().unwrap()[1..]);
    let way: Vec<_> = steps.chain(turns).collect();
    let path: Vec<_> = route["path"].as_array().unwrap().iter().collect();
    let view = json::write(&game.view(viewer));
    let has_abilities = view["abilities"] != json!([]);
    assert!(path.starts_with(&way) || has_abilities, "{action:?} went by {way:?}");
    if route["hazards"] == json!([]) && !has_abilities {
        assert_eq!(way, path, "{action:?} stopped for no known hazard");
        let is_same_turn = S::turn(&moved.state) == S::turn(&game.state);
        let risks =
            of_type(&events, "rolled").filter(|_| is_same_turn).filter(|it| it["unit"].is_string());
        // A mine roll for earlier steps, or the shot that is being dodged, is no risk of this way.
        let watch = json::read(&json!({"type": "overwatch"})).ok();
        let refusal = watch.and_then(|watch| game.preview(viewer).check(&watch).err());
        let is_owed = refusal.is_some_and(|it| it.code() == "move_unfinished");
        assert!(
            risks.count() == 0 || is_owed || view["phase"] == "reacting",
            "{action:?} rolled for no known hazard"
        );
    }

    let only_moved = events
        .as_array()
        .unwrap()
        .iter()
        .all(|event| ["stepped", "faced", "moved"].contains(&event["type"].as_str().unwrap()));
    let actor = |game: &Game<S>| {
        (game.to_act(), S::actor(&game.state), json::write(&game.view(viewer))["phase"].take())
    };
    if only_moved && way == path && actor(&moved) == actor(game) {
        let imagined = game.preview(viewer).after(&action).unwrap();
        let real = moved.preview(viewer);
        let unit = events[0]["unit"].as_str().unwrap();
        assert_eq!(imagined.visible(unit), real.visible(unit));
        assert_eq!(imagined.reachable(), real.reachable());
        let mut driver = Driver::new(rng.seed());
        for next in (0..4).filter_map(|_| driver.whim(&moved)) {
            assert_eq!(imagined.odds(&next), real.odds(&next), "{next:?} after {action:?}");
        }
    }
}

fn the_victims_were_shown(action: &Value, odds: &crate::Odds, view: &Value, events: &Value) {
    if !["attack", "blast", "dark_symmetry"].contains(&action["type"].as_str().unwrap()) {
        return;
    }
    let this_turn = events.as_array().unwrap().iter().take_while(|it| it["type"] != "turn_began");
    for death in this_turn.filter(|event| event["type"] == "killed") {
        let chance = odds.victims.get(death["unit"].as_str().unwrap());
        assert!(chance.is_some_and(|it| *it > Chance::default()), "{death} after {action}");
    }
    if let Some(area) = of_type(events, "template").chain(of_type(events, "blast")).next()
        && view["abilities"] == json!([])
    {
        let cells = json::write(&odds.cells);
        let figures =
            view["figures"].as_array().unwrap().iter().filter(|it| it["id"] != "objective");
        let under = figures.filter(|it| cells.as_array().unwrap().contains(&it["at"]));
        assert_eq!(under.map(|it| it["id"].clone()).collect::<Value>(), area["hits"], "{action}");
    }
}
