//! Agents.

use std::ffi::c_char;

use bloodberets_core::Agent;
use bloodberets_core::sara::Deck;
use serde::Deserialize;
use serde_json::Value;

use crate::game::GameHandle;
use crate::guard::{Poisonable, free, guard};
use crate::pointers::{exclusive, give, give_text, json, shared, text};
use crate::status::{Failure, Result, Status};

/// A built-in player. It knows only what its side knows. Use one for each game.
pub struct AgentHandle(Poisonable<Agent>);

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object")]
struct Options {
    /// A float, as many hosts send 500 as 500.0.
    budget: Option<f64>,
    deck: Option<Value>,
}

impl Options {
    fn apply(self, mut agent: Agent) -> Result<Agent> {
        if let Some(budget) = self.budget {
            if f64::from(budget as u32) != budget {
                let cause = format!("options: {budget:?} is not a count of simulations");
                return Err(Failure::argument("bad_value", cause));
            }
            agent = agent.with_budget(budget as u32)?;
        }
        Ok(match self.deck {
            Some(Value::String(toml)) => agent.with_deck(Deck::from_toml(&toml)?)?,
            Some(deck) => agent.with_deck(Deck::from_json(&deck)?)?,
            None => agent,
        })
    }
}

/// The agent "random", "sara", "scripted" or "search". `options` may be NULL.
///
///     {"budget": 500}       the simulations for each move that "search" weighs
///     {"deck": ...}         an Action deck for "sara": an object, or the text of a TOML file
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bb_agent_new(
    name: *const c_char,
    seed: u64,
    options: *const c_char,
    out: *mut *mut AgentHandle,
) -> Status {
    guard(|| unsafe {
        give(out, || {
            let mut agent = Agent::new(text(name, "name")?, seed)?;
            if !options.is_null() {
                agent = Options::deserialize(json(options, "options")?)
                    .map_err(|error| Failure::argument("bad_value", format!("options: {error}")))?
                    .apply(agent)?;
            }
            Ok(AgentHandle(Poisonable::new(agent)))
        })
    })
}

/// Its action for the side to act, as JSON for bb_game_apply.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bb_agent_choose(
    agent: *mut AgentHandle,
    game: *const GameHandle,
    out: *mut *mut c_char,
) -> Status {
    guard(|| unsafe {
        give_text(out, || {
            let (agent, game) = (exclusive(agent, "agent")?, shared(game, "game")?);
            agent.0.write(|agent| game.0.read(|game| Ok(game.choose(agent)?)))
        })
    })
}

/// Lets it play the side to act, until someone else must act or it has made `most` decisions.
/// Pass 1 to animate its moves, or UINT32_MAX to skip them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bb_agent_play(
    agent: *mut AgentHandle,
    game: *mut GameHandle,
    most: u32,
) -> Status {
    guard(|| unsafe {
        let (agent, game) = (exclusive(agent, "agent")?, exclusive(game, "game")?);
        agent.0.write(|agent| game.0.write(|game| Ok(game.play(agent, most as usize)?)))
    })
}

/// Why it made its last choice, as plain text; "" if it cannot say. This is its own side's
/// knowledge, and may tell a secret.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bb_agent_explain(
    agent: *const AgentHandle,
    out: *mut *mut c_char,
) -> Status {
    guard(|| unsafe {
        give_text(out, || {
            shared(agent, "agent")?.0.read(|agent| Ok(agent.explain().unwrap_or_default()))
        })
    })
}

/// Releases an agent.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bb_agent_free(agent: *mut AgentHandle) {
    unsafe { free(agent) }
}
