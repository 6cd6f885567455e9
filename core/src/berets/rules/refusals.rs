//! The refusals that several chapters share.

use crate::engine::refusal::Refusal;

pub(crate) const NO_ACTIONS: Refusal = Refusal::new("no_actions", "because-no-actions");

pub(crate) const NO_SIGHT: Refusal = Refusal::new("no_sight", "because-no-sight");

pub(crate) const OUT_OF_RANGE: Refusal = Refusal::new("out_of_range", "because-out-of-range");

pub(crate) const OUT_OF_ARC: Refusal = Refusal::new("out_of_arc", "because-out-of-arc");
