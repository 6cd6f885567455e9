//! The refusals that several chapters share.

use crate::engine::refusal::Refusal;

pub(crate) const NO_ACTIONS: Refusal = Refusal::new("no_actions", "it has no action left");

pub(crate) const NO_SIGHT: Refusal = Refusal::new("no_sight", "no line of sight");

pub(crate) const OUT_OF_RANGE: Refusal = Refusal::new("out_of_range", "it is out of range");

pub(crate) const OUT_OF_ARC: Refusal = Refusal::new("out_of_arc", "it is not in the front arc");
