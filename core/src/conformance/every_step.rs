//! At each decision and roll a game is saved and loaded, and copied. All three go on alike, and
//! an action returns just the events that its side is told.

use super::driver::Driver;
use super::{size, start};
use crate::Dice;
use crate::agents::Playable;
use crate::engine::{Game, Viewer};

/// Loading replays the history, so it is cut this often to keep the test linear. The saves after
/// a cut start from a snapshot, as those of a sample do.
const STEPS_IN_A_HISTORY: u64 = 120;

pub fn run<S: Playable>(mission: &str) {
    for seed in 0..size("EVERY_STEP_GAMES", 2) {
        let dice = [Dice::Supplied, Dice::Seeded][seed as usize % 2];
        let mut game = start::<S>(mission, seed, dice);
        let mut driver = Driver::new(seed);
        for step in 1..=size("EVERY_STEP_STEPS", 300) {
            let label = format!("{mission}, seed {seed}, step {step}");
            let save = game.save();
            let loaded = Game::<S>::load(&save).unwrap_or_else(|why| panic!("{label}: {why}"));
            assert_eq!(loaded.save(), save, "{label}");
            let others = [loaded, game.clone()];
            let legal = game.legal_actions();
            let Some(action) = driver.choose(&game) else { break };
            let actor = game.to_act().viewer();
            let seen = game.events(actor, 0).len();
            let events = game.apply(&action).unwrap();
            assert_eq!(events, game.events(actor, seen), "{label}: not what the actor sees");
            for mut other in others {
                assert_eq!(other.legal_actions(), legal, "{label}");
                assert_eq!(other.apply(&action).as_ref(), Ok(&events), "{label}");
                assert_eq!(other.state, game.state, "{label}");
                if dice == Dice::Seeded {
                    assert_eq!(other.rng.seed(), game.rng.clone().seed(), "{label}: next die");
                }
                assert_eq!(other.events(Viewer::Referee, 0), game.events(Viewer::Referee, 0));
                assert_eq!(other.undo(), game.clone().undo(), "{label}");
            }
            if step % STEPS_IN_A_HISTORY == 0 {
                game = game.sample(Viewer::Referee, step);
            }
        }
    }
}
