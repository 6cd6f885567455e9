//! An agent as text, with all that it remembers of any rule system.

use std::fmt::Display;

use serde_json::json;

use super::registry::with_system;
use crate::agents::Agent;
use crate::agents::agent::SavedAgent;
use crate::engine::checksum::checksum;
use crate::engine::{Error, Result, Rules, json};

/// The version of the format.
const FORMAT: u64 = 1;

fn damaged(cause: impl Display) -> Error {
    Error::save("malformed", format_args!("the agent's save is damaged: {cause}"))
}

impl Agent {
    /// The agent as JSON text, with all that it remembers. That may hold its side's secrets.
    pub fn save(&self) -> String {
        let mut agent = json::write(&self.saved());
        agent.sort_all_objects();
        json!({"format": FORMAT, "checksum": checksum(&agent), "agent": agent}).to_string()
    }

    /// The agent that [`save`](Self::save) wrote. It goes on as that one would.
    pub fn load(text: &str) -> Result<Self> {
        let mut save = json::parse(text).map_err(|fault| {
            Error::save(fault.code, format_args!("the agent's save is {fault}"))
        })?;
        match (save["format"].as_u64(), save["agent"].is_object()) {
            (Some(1..=FORMAT), true) => {}
            (Some(newer), true) if newer > FORMAT => {
                let cause = format_args!(
                    "the agent's format {newer} is newer than this version's {FORMAT}; upgrade"
                );
                return Err(Error::save("newer_format", cause));
            }
            _ => return Err(Error::save("malformed", "this is not the save of an agent")),
        }
        // A host may have put the keys in another order.
        save.sort_all_objects();
        if save["checksum"] != checksum(&save["agent"]) {
            return Err(damaged("it was edited, and does not match its checksum"));
        }
        let saved: SavedAgent = json::read(&save["agent"]).map_err(damaged)?;
        let mut agent = Self::like(&saved).map_err(damaged)?;
        for (side, seat) in saved.seats.iter().enumerate() {
            let Some(seat) = seat else { continue };
            let rules = Rules::new(&seat.system).map_err(damaged)?;
            with_system!(rules, S => agent.recall::<S>(side, seat)).map_err(damaged)?;
        }
        Ok(agent)
    }
}
