//! What is done with an input once it has been accepted or refused.

use bloodberets_core::{Agent, AnyGame, Error, ErrorKind, Rules, Setup};
use serde_json::json;

use super::mutate::Tape;

/// A refusal is of the right kind, and short enough to read.
pub fn refused(error: &Error, expected: ErrorKind) -> bool {
    assert_eq!(error.kind(), expected, "{error}");
    assert!(error.to_string().chars().count() < 1500, "{error}");
    false
}

pub fn reloads(game: &AnyGame) {
    assert_eq!(AnyGame::load(&game.save()).unwrap().checksum(), game.checksum());
}

/// Plays on, and asks on the way for all that a host can ask for.
pub fn play(mut game: AnyGame, steps: usize, tape: &mut Tape<'_>) -> AnyGame {
    let [first, second] = game.sides();
    let seed = tape.below(1 << 16) as u64;
    let agent = |name| Agent::new(name, seed).unwrap().with_budget(10).unwrap();
    let mut agents = ["scripted", "scripted", "random", "sara"].map(agent);
    for step in 0..steps {
        let ids: Vec<u32> = game.legal_ids().collect();
        assert_eq!(ids.is_empty(), game.outcome().is_some(), "{}", game.save());
        if step % 32 == 0 {
            for viewer in [first, second] {
                drop((game.board(viewer), game.observe(viewer), game.reachable()));
                drop(game.query(&json!({"type": "reachable", "viewer": viewer})));
                drop(game.sample(viewer, seed).unwrap().board("referee"));
            }
            drop(game.clone().undo());
        }
        let noise = (seed + step as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15) as usize >> 20;
        match game.to_act() {
            None => break,
            Some("dice") => game.apply_id(ids[(noise + tape.below(20)) % ids.len()]).unwrap(),
            Some(_) if step == 0 && seed % 16 == 15 => {
                agent("search").play_any(&mut game, 1).unwrap()
            }
            Some(_) => {
                let action = agents[(noise + tape.below(4)) % 4].choose_any(&game).unwrap();
                if step < 3 {
                    drop(game.odds(&action));
                }
                game.apply(&action).unwrap();
            }
        }
    }
    drop(game.events("referee", 0));
    game
}

/// Asks for some odds under these rules, and plays a mission: that one, if they have it.
pub fn play_under(rules: &Rules, mission: Option<&str>, tape: &mut Tape<'_>) {
    let profiles: Vec<_> = rules.data()["profiles"].as_object().unwrap().keys().collect();
    let question = json!({"attacker": tape.pick(&profiles), "defender": tape.pick(&profiles)});
    drop(rules.odds(&question));
    let missions: Vec<_> = rules.missions().collect();
    let mission =
        mission.filter(|id| missions.contains(id)).unwrap_or_else(|| *tape.pick(&missions));
    let setup = Setup::mission(mission).rules(rules).seed(tape.below(64) as u64);
    let setup = if tape.below(4) > 0 { setup.quick_setup() } else { setup };
    reloads(&play(setup.start_any().unwrap(), 250, tape));
}
