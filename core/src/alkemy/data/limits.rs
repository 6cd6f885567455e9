//! The most of each thing that a game can hold. They keep the state small and flat.

use crate::abilities::limits::MAX_CHAIN;

pub(crate) const MAX_BAND: usize = 16;

pub(crate) const MAX_MODELS: usize = 2 * MAX_BAND;

pub(crate) const MAX_SCENERY: usize = 12;

pub(crate) const MAX_TOKENS: usize = 12;

pub(crate) const MAX_BOULDERS: usize = 2;

pub(crate) const MAX_SAILORS: usize = 12;

pub(crate) const MAX_MARKERS: usize = 12;

pub(crate) const MAX_FORMULAS: usize = 4;

/// The most sites for scenery, and the most spots for tokens: a bit of a `u128` each.
pub(crate) const PLACES: usize = 128;

/// An activation can open five frames, and each ability of a chain four.
pub(crate) const MAX_FRAMES: usize = 5 + 4 * MAX_CHAIN;
/// The most action points that a model holds.
pub(crate) const MAX_POINTS: i32 = 24;
