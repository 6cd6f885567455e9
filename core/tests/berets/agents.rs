//! The built-in agents, and users' own. The runs are seeded, and smaller than the manual's.

use std::collections::BTreeSet;

use bloodberets_core::berets::{Action, BloodBerets, Side};
use bloodberets_core::{Agent, Batch, Decision, Player, Progress, Rules, Setup, Tally};
use serde_json::json;

const MISSIONS: [&str; 5] = ["descent", "ambush", "lightning", "canyon", "dreadnought"];

fn duel(mission: &str, agents: [&str; 2], games: u64) -> Tally {
    let mut batch = Batch::new(&Rules::default(), mission, games);
    batch.agents = agents.map(|name| Agent::new(name, 0).unwrap());
    batch.run().unwrap()
}

#[test]
fn every_mission_is_a_contest() {
    for mission in MISSIONS {
        // The book's `lightning` is none, and has the manual's house rule.
        let few = ["nepharite", "necromutant", "legionnaire", "legionnaire"];
        let rules = Rules::default().tweak(&json!({"missions.lightning.legion": few})).unwrap();
        let tally = Batch::new(&rules, mission, 1000).run().unwrap();
        let timed_out = tally.reasons.get("turn_limit").copied().unwrap_or(0);
        assert!((350..=650).contains(&tally.wins["berets"]), "{mission}: {:?}", tally.wins);
        assert!(timed_out <= 2, "{mission}: {:?}", tally.reasons);
    }
}

#[test]
fn the_script_beats_random_play_on_either_side() {
    for mission in MISSIONS {
        let as_berets = duel(mission, ["scripted", "random"], 200).wins["berets"];
        let as_legion = duel(mission, ["random", "scripted"], 200).wins["legion"];
        assert!(as_berets + as_legion >= 380, "{mission}: {as_berets} and {as_legion} of 200");
    }
}

#[test]
fn scripted_games_use_every_action_of_the_first_mission() {
    let batch = Batch::new(&Rules::default(), "descent", 200);
    let mut kinds = BTreeSet::new();
    for number in batch.games.clone() {
        let history = batch.replay(number).unwrap().history();
        let types = history.as_array().unwrap().iter().map(|action| action["type"].as_str());
        kinds.extend(types.flatten().map(str::to_owned));
    }
    let expected = "activate advance aim attack choose_tile dark_symmetry deploy end face \
        overwatch pass place_figure place_marker place_tile react step";
    assert_eq!(kinds, expected.split(' ').map(str::to_owned).collect());
}

#[test]
fn a_player_may_ask_about_sight_and_reach() {
    let position = crate::table::position_json(&["..t"], "b4 0,0 e; l3 2,0 w");
    let game = Setup::position(position).start::<BloodBerets>().unwrap();
    let decision = game.decision().unwrap();
    let [beret, enemy] = [0, 1].map(|i| decision.view().figures[i].clone());
    assert_eq!(
        decision.sight(beret.id, enemy.at),
        Ok(Some(bloodberets_core::berets::Cover::Veiled))
    );
    assert_eq!(Vec::from_iter(decision.reachable().iter().map(|reach| reach.at.x())), [1]);
}

/// The record of the surface leaves out what the compiler infers.
#[test]
fn games_rules_and_agents_may_cross_threads() {
    fn crosses<T: Send + Sync + 'static>(_: T) {}
    let setup = Setup::mission("descent");
    crosses((setup.clone().start::<BloodBerets>(), setup.clone().start_any(), setup));
    crosses((Agent::new("search", 0), Batch::new(&Rules::default(), "descent", 0).run()));
}

#[test]
fn a_batch_is_the_same_on_any_number_of_threads_and_replays() {
    let mut batch = Batch::new(&Rules::default(), "ambush", 12);
    batch.rows = true;
    batch.threads = 1;
    let tally = batch.run().unwrap();
    batch.threads = 3;
    assert_eq!(batch.run().unwrap(), tally);
    let game = batch.replay(7).unwrap();
    assert_eq!(game.outcome().unwrap().winner, Some(tally.rows[7].winner));
    assert_eq!(game.decisions(), tally.rows[7].decisions);
}

#[test]
fn search_repeats_itself_and_leaves_the_game_alone() {
    let play = || {
        let mut game =
            Setup::mission("descent").seed(3).quick_setup().start::<BloodBerets>().unwrap();
        let mut agent = Agent::new("search", 5).unwrap().with_budget(16).unwrap();
        for _ in 0..150 {
            let before = game.checksum();
            let Ok(action) = agent.choose(&game) else { break };
            assert_eq!(game.checksum(), before);
            game.apply(&action).unwrap();
        }
        game.checksum()
    };
    assert_eq!(play(), play());
}

#[test]
fn search_takes_the_shot_that_wins() {
    // The flamer needs no test, and no armour saves l3 but on a 1. Left alive, l3 is as deadly.
    let rules = json!({
        "weapons.flamer.damage": 99, "weapons.kratach.damage": 99,
        "profiles.legionnaire.shooting": 99, "profiles.legionnaire.melee": 99,
        "profiles.specialist.actions": 1,
    });
    let position = json!({
        "map": ["......", "......"],
        "figures": [{"id": "b2", "at": [0, 0], "facing": "e"}, {"id": "l3", "at": [4, 0], "facing": "w"}],
        "active": "b2",
    });
    let rules = Rules::default().tweak(&rules).unwrap();
    let game = Setup::position(position).rules(&rules).start::<BloodBerets>().unwrap();
    let action = Agent::new("search", 1).unwrap().with_budget(60).unwrap().choose(&game).unwrap();
    assert!(matches!(action, Action::Attack { weapon, .. } if weapon == "flamer"));
}

#[test]
fn a_users_own_player_plays_a_game_and_a_batch() {
    fn idle(decision: &Decision<'_, BloodBerets>) -> Action {
        assert_eq!(decision.view().chart.is_some(), decision.side() == Side::Legion);
        decision.legal_actions().pop().unwrap()
    }
    let mut game = Setup::mission("ambush").start::<BloodBerets>().unwrap();
    let mut legion = Agent::new("scripted", 0).unwrap();
    game.play(&mut [(Side::Berets, &mut idle), (Side::Legion, &mut legion)]).unwrap();
    // Berets who never detect cannot find an entrance.
    assert_eq!(game.outcome().unwrap().winner, Some(Side::Legion));

    let batch = Batch::new(&Rules::default(), "ambush", 4);
    let seat = |side, seed| -> Box<dyn Player<BloodBerets>> {
        if side == Side::Berets { Box::new(idle) } else { batch.agent(side, seed) }
    };
    assert_eq!(batch.run_with(seat, &Progress::default()).unwrap().wins["legion"], 4);
}

#[test]
fn a_players_illegal_action_ends_the_play_and_changes_nothing() {
    let mut game = Setup::mission("descent").start::<BloodBerets>().unwrap();
    let before = game.checksum();
    let mut stubborn = |_: &Decision<'_, BloodBerets>| Action::End {};
    assert_eq!(game.play(&mut [(Side::Legion, &mut stubborn)]).unwrap_err().code(), "not_now");
    assert_eq!(game.checksum(), before);
}
