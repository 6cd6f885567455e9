//! Data that is legal but extreme plays to an end, and past each limit it is refused.

use bloodberets_core::{Agent, AnyGame, Setup};
use serde_json::{Value, json};

use crate::{figure, rules, with};

/// The same change to every entry of a section.
fn all(section: &str, change: Value) -> Value {
    let ids = rules(json!({})).unwrap().data()[section].as_object().unwrap().clone();
    ids.into_iter().map(|(id, _)| (id, change.clone())).collect()
}

fn every_mission_plays(changes: Value) {
    let short = json!({"missions": all("missions", json!({"turn_limit": 2}))});
    let rules = rules(changes).unwrap().tweak(&short).unwrap();
    for (mission, name) in rules.missions().flat_map(|id| [(id, "random"), (id, "scripted")]) {
        let mut game = Setup::mission(mission).rules(&rules).start_any().unwrap();
        let mut agent = Agent::new(name, 1).unwrap();
        while game.outcome().is_none() {
            agent.play_any(&mut game, usize::MAX).unwrap();
        }
        assert_eq!(AnyGame::load(&game.save()).unwrap().checksum(), game.checksum());
    }
}

#[test]
fn models_that_can_do_nothing_still_finish() {
    let idle = json!({
        "walk": 0, "charge": 0, "run": 0, "action_points": 1, "mind": 0, "reflexes": 0, "combat": 0,
        "weapon": "", "formulas": [], "damage": vec![0; 6], "white": 1, "yellow": 0, "red": 0,
    });
    let bare = json!({"scenery": [], "tokens": 0, "tokens_own_half": 0, "tokens_enemy_half": 0});
    every_mission_plays(json!({"profiles": all("profiles", idle)}));
    every_mission_plays(json!({"missions": all("missions", bare)}));
}

#[test]
fn the_largest_statistics_do_not_overflow() {
    let giant = json!({
        "walk": 48, "charge": 48, "run": 48, "action_points": 12, "mind": 30, "reflexes": 30,
        "combat": 30, "defence": 30, "damage": vec![99; 6], "white": 50, "yellow": 50, "red": 50,
    });
    let gun = json!({"value": 30, "range": 48, "point_blank": 48, "damage": vec![99; 6]});
    let options = json!({
        "solo": true, "solo_extra_actions": 12, "charge_dice": 4, "harvest_distance": 48,
        "harvest_own": 99, "harvest_other": 99, "push_most": 48, "push_charging": 48, "dodge": 48,
        "influence_distance": 48, "talk_distance": 48,
    });
    let points = json!({"size": 48, "points": {
        "to_win": 0, "most": 99, "boulder_in_half": 99, "most_sailors": 99, "key_sailor": 99,
    }});
    every_mission_plays(json!({
        "profiles": all("profiles", giant), "weapons": all("weapons", gun), "options": options,
        "missions": all("missions", points),
    }));
}

#[test]
fn the_largest_bands_play() {
    every_mission_plays(json!({
        "options": {"band_most_models": 16, "band_points": 99_999, "base": 0.8},
        "profiles.drover.models": 12,
    }));
}

#[test]
fn past_each_limit_rules_and_positions_are_refused() {
    for (changes, limit) in [
        (json!({"bands.caravan.cards": vec!["drover"; 17]}), "limit of 16"),
        (json!({"profiles.windcaller.formulas": vec!["gust"; 5]}), "limit of 4"),
        (json!({"missions.kourat_qadam.scenery": vec![1; 13]}), "limit of 12"),
        (json!({"missions.kourat_qadam.boulders": [[2, 12], [6, 12], [10, 12]]}), "limit of 2"),
        (json!({"missions.kourat_qadam.turn_limit": 101}), "1 to 100"),
        (json!({"missions.kourat_qadam.size": 49}), "12 to 48"),
    ] {
        let message = rules(changes).unwrap_err().to_string();
        assert!(message.contains(limit), "{message}");
    }
    for (figures, cause) in [
        (vec![figure("s1", 5., 5.); 33], "limit of 32"),
        (vec![with(figure("s1", 5., 5.), json!({"wounds": 11}))], "only 10 wounds"),
    ] {
        let setup = Setup::position(json!({"figures": figures})).rules(&rules(json!({})).unwrap());
        let message = setup.start_any().unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}
