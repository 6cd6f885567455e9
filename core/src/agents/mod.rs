//! Players. They are given what their side knows, and never a state.

mod ability_value;
pub(crate) mod agent;
mod alkemy;
pub(crate) mod berets;
pub(crate) mod candidates;
pub(crate) mod evaluation;
mod jobs;
pub(crate) mod playable;
pub(crate) mod player;
mod quick_setup;
pub mod sara;
pub(crate) mod scripted;
mod search;

pub(crate) use agent::Agent;
pub(crate) use playable::Playable;
pub(crate) use player::Player;
