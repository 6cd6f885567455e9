//! The rules, a file to a chapter of the manual, and what is legal.

pub(crate) mod abilities;
pub(crate) mod ability_effects;
pub(crate) mod alchemy;
pub(crate) mod boulder_pushing;
pub(crate) mod boulder_rolling;
pub(crate) mod damage;
pub(crate) mod dice;
mod goals;
pub(crate) mod legal;
mod markers;
pub(crate) mod melee;
pub(crate) mod menu;
pub(crate) mod modifiers;
pub(crate) mod movement;
pub(crate) mod play;
pub(crate) mod refusals;
mod routes;
pub(crate) mod sailors;
pub(crate) mod scoring_and_victory;
pub(crate) mod setup;
pub(crate) mod setup_space;
pub(crate) mod shooting;
pub(crate) mod sight;
pub(crate) mod test_kinds;
pub(crate) mod test_modifiers;
pub(crate) mod token_room;
pub(crate) mod turn;
