//! An agent that is saved and loaded between the slices that it thinks in plays as one that
//! is left alone.

use super::start;
use crate::agents::Playable;
use crate::{Agent, Dice};

pub fn run<S: Playable>(mission: &str) {
    for (name, steps) in [("random", 40), ("easy", 400), ("sara", 400), ("search", 110)] {
        let mut game = start::<S>(mission, 5, Dice::Seeded);
        let [mut steady, mut restless] =
            [(); 2].map(|()| Agent::new(name, 3).unwrap().with_budget(20).unwrap());
        for step in 0..steps {
            let Ok(action) = steady.choose(&game) else { break };
            let mut thought = None;
            while thought.is_none() {
                restless = Agent::load(&restless.save()).unwrap();
                thought = restless.think(&game, 7).unwrap();
            }
            assert_eq!(thought.as_ref(), Some(&action), "{name}, step {step}");
            assert_eq!(restless.explain(), steady.explain(), "{name}, step {step}");
            game.apply(&action).unwrap();
        }
        assert_eq!(restless.save(), steady.save(), "{name}");
    }
}
