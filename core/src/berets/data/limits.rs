//! The most of each thing that a game can hold. They keep the state small and flat.

use crate::abilities::limits::MAX_CHAIN;

pub(crate) const MAX_BERETS: usize = 24;

/// Decoys included; the objective comes on top.
pub(crate) const MAX_LEGION: usize = 39;

pub(crate) const MAX_UNITS: usize = MAX_BERETS + MAX_LEGION + 1;

/// The most weapons that one figure carries.
pub(crate) const MAX_WEAPONS: usize = 6;

pub(crate) const MAX_POWERS: usize = 16;

pub(crate) const MAX_BANDS: usize = 36;

pub(crate) const MAX_OBJECTS: usize = 54;

pub(crate) const MAX_ROOMS: usize = 8;

pub(crate) const MAX_DOORS: usize = 6;

/// The most doors on a map.
pub(crate) const MAX_MAP_DOORS: usize = 64;

/// An action can open seven frames, and so can a reaction on top of it. Each ability of a chain can
/// open four more.
pub(crate) const MAX_FRAMES: usize = 16 + 4 * MAX_CHAIN;

/// The most actions that an activation holds.
pub(crate) const MAX_ACTIONS: i32 = 40;

/// The most terrains that the rules add to the built-in ones.
pub(crate) const MAX_TERRAINS: usize = 64;

/// The most move points that a step takes.
pub(crate) const MAX_STEP_COST: u16 = 99;
