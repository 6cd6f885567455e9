//! The rules, a file to a chapter of the manual, and what is legal.

pub(crate) mod abilities;
pub(crate) mod ability_effects;
pub(crate) mod attacks;
pub(crate) mod attacks_to_hit;
pub(crate) mod dark_symmetry;
pub(crate) mod dice;
pub(crate) mod doors;
pub(crate) mod legal;
pub(crate) mod markers;
pub(crate) mod markers_as_seen;
pub(crate) mod mines_and_entrances;
pub(crate) mod missions;
pub(crate) mod modifiers;
pub(crate) mod movement;
pub(crate) mod overwatch;
pub(crate) mod paths;
pub(crate) mod paths_past_mines;
pub(crate) mod placing;
pub(crate) mod play;
pub(crate) mod refusals;
pub(crate) mod reinforcements;
pub(crate) mod setup;
pub(crate) mod sight;
pub(crate) mod turn;
pub(crate) mod wounds_and_healing;
