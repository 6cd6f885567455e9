//! The chances of an unfinished game, from weights that were fitted to self-play.

pub(crate) mod features;
pub(super) mod goals;
pub(crate) mod network;
