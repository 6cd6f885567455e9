//! What a verdict rests on: the search, the levels, and a script that uses what it has.

use std::collections::BTreeSet;

use bloodberets_core::berets::{Action, BloodBerets};
use bloodberets_core::{Agent, Batch, Game, Rules, Setup};
use serde_json::json;

use crate::table::{position_json, rules};

fn agent(name: &str, seed: u64) -> Agent {
    Agent::new(name, seed).unwrap()
}

/// The Berets' wins with one agent, and then the Legion's with the same, against another.
fn wins(mission: &str, agents: [&str; 2], games: u64) -> u64 {
    let mut batch = Batch::new(&Rules::default(), mission, games / 2);
    batch.agents = agents.map(|name| agent(name, 0));
    let as_berets = batch.run().unwrap().wins["berets"];
    batch.agents.reverse();
    as_berets + batch.run().unwrap().wins["legion"]
}

/// Whoever shoots first wins, and of the two Berets only the further one, b3, can.
fn high_noon() -> Game<BloodBerets> {
    let changes = json!({
        "weapons": {"autocannon": {"damage": 99}, "kratach": {"damage": 99}},
        "profiles": {
            "specialist": {"shooting": 19},
            "trooper": {"actions": 0},
            "necromutant": {"actions": 0},
            "legionnaire": {"shooting": 19, "melee": 19, "actions": 6},
        },
    });
    let open = ".".repeat(13);
    let position = position_json(&[open.as_str(); 4], "l2 12,3 w; b3 0,0 e; b4 10,3 e; l3 12,0 w");
    let mut game = Setup::position(position).rules(&rules(changes)).start().unwrap();
    game.apply(&Action::End {}).unwrap();
    game
}

fn activate(unit: &str) -> Action {
    serde_json::from_value(json!({"type": "activate", "unit": unit})).unwrap()
}

#[test]
fn search_corrects_the_script_and_says_so() {
    let game = high_noon();
    let mut script = agent("scripted", 0);
    assert_eq!(script.choose(&game), Ok(activate("b4")));
    assert_eq!(script.explain().unwrap(), "it activates b4: those nearest the enemy go first.");
    for seed in 0..5 {
        let mut search = agent("search", seed).with_budget(16).unwrap();
        assert_eq!(search.choose(&game), Ok(activate("b3")));
        let why = search.explain().unwrap();
        assert!(why.starts_with("it activates b3: that wins "), "{why}");
        assert!(why.contains(" than if it activates b4. Of "), "{why}");
    }
}

#[test]
fn search_with_too_small_a_budget_for_evidence_plays_as_the_script_does() {
    for mission in ["descent", "ambush", "kourat_qadam"] {
        let checksum = |mut agent: Agent| {
            let mut game = Setup::mission(mission).seed(4).start_any().unwrap();
            while game.outcome().is_none() {
                agent.play_any(&mut game, usize::MAX).unwrap();
            }
            game.checksum()
        };
        let search = agent("search", 9).with_budget(9).unwrap();
        assert_eq!(checksum(search), checksum(agent("scripted", 9)), "{mission}");
    }
}

#[test]
fn each_level_beats_the_one_below() {
    assert!(wins("descent", ["easy", "random"], 100) > 75);
    assert!(wins("descent", ["normal", "easy"], 200) > 120);
    assert!(wins("canyon", ["hard", "normal"], 24) > 12);
}

#[test]
fn every_choice_is_explained_and_figures_go_with_the_move_that_was_searched() {
    for (mission, name) in [("ambush", "easy"), ("descent", "search"), ("sous_controle", "normal")]
    {
        let mut game = Setup::mission(mission).seed(2).start_any().unwrap();
        let mut agent = agent(name, 2).with_budget(10).unwrap();
        assert_eq!(agent.explain(), None);
        while game.outcome().is_none() {
            let view = game.view("referee").unwrap();
            let action = agent.choose_any(&game).unwrap();
            let why = agent.explain().unwrap();
            assert!(why.contains(": ") && why.ends_with('.'), "{why}");
            if action["type"] == "attack" {
                assert!(why.contains(action["target"].as_str().unwrap()), "{action}: {why}");
            }
            if why.split(": ").next().unwrap().contains(" attacks ") {
                assert_eq!(action["type"], "attack", "{why}");
            }
            if let Some(power) = action["power"].as_str() {
                assert!(why.contains(&format!(" casts {power} on ")), "{why}");
            }
            if action["type"] == "end" && view["active"]["actions"] == 0 {
                assert!(!why.contains("simulations"), "{why}");
            }
            game.apply(&action).unwrap();
        }
    }
}

#[test]
fn the_script_casts_each_of_the_five_powers() {
    let batch = Batch::new(&Rules::default(), "descent", 200);
    let mut cast = BTreeSet::new();
    for number in batch.games.clone() {
        let history = batch.replay(number).unwrap().history();
        let powers = history.as_array().unwrap().iter().map(|action| action["power"].as_str());
        cast.extend(powers.flatten().map(str::to_owned));
    }
    let all = ["blindness", "dark_fire", "imprisonment", "invoke_pain", "terror"];
    assert_eq!(Vec::from_iter(cast), all);
}

#[test]
fn an_affliction_that_is_sure_and_crushing_is_cast_in_place_of_a_poor_attack() {
    for (power, crushing) in [
        ("terror", json!({"options.panic_penalty": 20})),
        ("blindness", json!({})),
        ("invoke_pain", json!({"powers.invoke_pain.actions": 3})),
    ] {
        let mut changes = json!({"profiles.nepharite": {"actions": 1, "dark_symmetry": 19}});
        for other in ["dark_fire", "terror", "blindness", "invoke_pain"] {
            let range = if other == power { 12 } else { 1 };
            changes[format!("powers.{other}")] =
                json!({"level": 0, "range": range, "psychic": false});
        }
        let rules = rules(changes).tweak(&crushing).unwrap();
        let position = position_json(&["............"], "l1 0,0 e; b3 11,0 w");
        let game = Setup::position(position).rules(&rules).start_any().unwrap();
        assert_eq!(agent("scripted", 0).choose_any(&game).unwrap()["power"], power);
    }
}

#[test]
fn a_squad_with_no_enemy_left_finishes_the_mission() {
    for mission in ["descent", "ambush", "lightning", "canyon", "dreadnought"] {
        // These never hit, and die at a touch. Nor is a mine deadly but on a 20.
        let changes = json!({
            "profiles.legionnaire": {"actions": 0, "armour": 0},
            "options": {"mine_damage": 0, "anti_personnel_damage": 0},
            format!("missions.{mission}.legion"): ["legionnaire"],
        });
        let tally = Batch::new(&Rules::default().tweak(&changes).unwrap(), mission, 100).run();
        assert_eq!(tally.unwrap().reasons.get("turn_limit"), None, "{mission}");
    }
}
