//! All that changes in a game, and what a side has seen of it.

pub(crate) mod choice;
pub(crate) mod frames;
pub(crate) mod game_state;
pub(crate) mod marker_knowledge;
pub(crate) mod seen;
pub(crate) mod sightings;
