//! The `scripted` agent, and the same with lapses.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Playable;
use super::playable::{Reason, Script};
use super::player::{Decision, Mind};
use crate::engine::{Rng, json};

/// A lapse picks any of this many moves.
const LAPSE_MOVES: usize = 8;

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct Scripted<S: Playable> {
    script: S::Script,
    /// In how many decisions of a hundred it plays any move that it thinks of.
    lapses: usize,
    /// The move of its last decision in words, if that was a lapse.
    lapse: Option<String>,
}

impl<S: Playable> Scripted<S> {
    pub fn new(script: S::Script, lapses: usize) -> Self {
        Self { script, lapses, lapse: None }
    }

    #[cold]
    fn choose_carelessly(&mut self, seen: S::Seen<'_>, rng: &mut Rng) -> S::Choice {
        if let Some(choice) = self.script.carry_on(seen) {
            return choice;
        }
        self.lapse = None;
        if rng.below(100) >= self.lapses {
            return self.script.choose(seen, rng);
        }
        let moves = self.script.shortlist(seen, LAPSE_MOVES, rng);
        let choice = self.script.begin(seen, rng.pick(moves.into_iter()), rng);
        self.lapse = self.script.last_move();
        choice
    }
}

impl<S: Playable> Mind<S> for Scripted<S> {
    fn choose(&mut self, decision: &Decision<'_, S>, rng: &mut Rng) -> S::Choice {
        if self.lapses > 0 {
            return self.choose_carelessly(decision.seen, rng);
        }
        self.script.choose(decision.seen, rng)
    }

    fn memory(&self) -> Value {
        json::write(self)
    }

    fn explain(&self) -> Option<String> {
        let Reason { what, why } = self.script.reason()?;
        let is_lapse = self.lapse.as_ref() == Some(&what);
        let why = if is_lapse { "that was a careless move, picked by chance" } else { why };
        Some(format!("{what}: {why}."))
    }
}
