//! Agents.

use std::ffi::c_char;

use bloodberets_core::Agent;
use bloodberets_core::bindings::read;
use bloodberets_core::sara::Deck;
use serde::Deserialize;
use serde_json::Value;

use crate::game::GameHandle;
use crate::guard::{Poisonable, free, guard};
use crate::pointers::{exclusive, give, give_text, json, shared, text};
use crate::status::{Result, Status};

/// A built-in player. It knows only what its side knows. Use one for each game.
pub struct AgentHandle(Poisonable<Agent>);

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object")]
struct Options {
    budget: Option<u32>,
    deck: Option<Value>,
}

impl Options {
    fn apply(self, mut agent: Agent) -> Result<Agent> {
        if let Some(budget) = self.budget {
            agent = agent.with_budget(budget)?;
        }
        Ok(match self.deck {
            Some(Value::String(toml)) => agent.with_deck(Deck::from_toml(&toml)?)?,
            Some(deck) => agent.with_deck(Deck::from_value(&deck)?)?,
            None => agent,
        })
    }
}

/// The agent "random", "sara", "scripted" or "search", or a level of difficulty: "easy", "normal",
/// "hard" or "expert". `options` may be NULL.
///
///     {"budget": 500}       the most simulations for each decision that "search" weighs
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
                agent = read::<Options>("options", &json(options, "options")?)?.apply(agent)?;
            }
            Ok(AgentHandle(Poisonable::new(agent)))
        })
    })
}

/// The agent that bb_agent_save wrote. It goes on as that one would.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bb_agent_load(save: *const c_char, out: *mut *mut AgentHandle) -> Status {
    guard(|| unsafe {
        give(out, || Ok(AgentHandle(Poisonable::new(Agent::load(text(save, "save")?)?))))
    })
}

/// The agent as JSON, with all that it remembers. That may hold its side's secrets.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bb_agent_save(agent: *const AgentHandle, out: *mut *mut c_char) -> Status {
    guard(|| unsafe { give_text(out, || shared(agent, "agent")?.0.read(|agent| Ok(agent.save()))) })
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
            let agent = exclusive(agent, "agent")?;
            let game = shared(game, "game")?;
            agent.0.write(|agent| game.0.read(|game| Ok(agent.choose_any(game)?)))
        })
    })
}

/// Thinks for about so many `simulations`, so that no frame waits for it. It gives "null" until its
/// search is done, and then what bb_agent_choose would. If the game changes, it starts again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bb_agent_think(
    agent: *mut AgentHandle,
    game: *const GameHandle,
    simulations: u32,
    out: *mut *mut c_char,
) -> Status {
    guard(|| unsafe {
        give_text(out, || {
            let agent = exclusive(agent, "agent")?;
            let game = shared(game, "game")?;
            agent.0.write(|agent| game.0.read(|game| Ok(agent.think_any(game, simulations)?)))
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
        let agent = exclusive(agent, "agent")?;
        let game = exclusive(game, "game")?;
        agent.0.write(|agent| game.0.write(|game| Ok(agent.play_any(game, most as usize)?)))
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
