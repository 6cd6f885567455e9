//! Players that are written in a host's own language.

use serde_json::Value;

use super::any_game::{AnyGame, read_action};
use super::registry::{with_game, with_system};
use crate::agents::player::Decision;
use crate::agents::{Agent, Playable, Player};
use crate::engine::{Log, Result, Side as _, json};
use crate::lab::batch::{Batch, Progress};
use crate::lab::learning::policy::Policy;
use crate::lab::tally::Tally;

/// A host's player.
pub enum Guest<'a> {
    /// It is given its side's view and legal actions as JSON, and answers with an action.
    Callable(Box<dyn Fn(Value, Value) -> Result<Value> + Sync + 'a>),
    /// It is given arrays, and answers with an id.
    Policy(Policy<'a>),
}

impl Guest<'_> {
    fn act<S: Playable>(
        &self,
        decision: &Decision<'_, S>,
        script: &mut Agent,
    ) -> Result<S::Action> {
        match self {
            Self::Callable(ask) => {
                let view = json::write(&decision.view());
                read_action(&ask(view, json::write(&decision.legal_actions()))?)
            }
            Self::Policy(policy) => policy.act(decision, script),
        }
    }

    /// Its action for the side to act. `script` makes the decisions that a policy leaves to it.
    pub fn choose(&self, game: &AnyGame, script: &mut Agent) -> Result<Value> {
        with_game!(&game.0, game => Ok(json::write(&self.act(&game.decision()?, script)?)))
    }
}

struct Seated<'a> {
    guest: &'a Guest<'a>,
    script: Agent,
}

impl<S: Playable> Player<S> for Seated<'_> {
    fn act(&mut self, decision: &Decision<'_, S>) -> Result<S::Action> {
        self.guest.act(decision, &mut self.script)
    }
}

/// Takes an action without building its events.
pub fn apply_quietly(game: &mut AnyGame, action: &Value) -> Result<()> {
    with_game!(&mut game.0, game => game.take_action(&read_action(action)?, &mut Log::default()))
}

/// Plays a batch, with `guests` in place of its own agents where they are given.
pub fn run(batch: &Batch, guests: [Option<&Guest<'_>>; 2], progress: &Progress) -> Result<Tally> {
    with_system!(batch.rules, S => batch.run_with::<S>(seating(batch, guests), progress))
}

/// Game `number` as [`run`] plays it, with its history.
pub fn replay(
    batch: &Batch,
    number: u64,
    guests: [Option<&Guest<'_>>; 2],
    progress: &Progress,
) -> Result<AnyGame> {
    with_system!(batch.rules, S => {
        batch.replay_unless_cancelled::<S>(number, &seating(batch, guests), progress).map(AnyGame::of)
    })
}

fn seating<'a, S: Playable>(
    batch: &'a Batch,
    guests: [Option<&'a Guest<'a>>; 2],
) -> impl Fn(S::Side, u64) -> Box<dyn Player<S> + 'a> + Sync + 'a {
    move |side, seed| match guests[side.index()] {
        Some(guest) => Box::new(Seated { guest, script: Agent::scripted(seed) }),
        None => batch.agent::<S>(side, seed),
    }
}
