//! What the mission may ask of a figure.

use crate::berets::board::geometry::{Cell, Facing};
use crate::berets::board::region::{Patch, Region};
use crate::berets::state::choice::Choice;

/// What an action spent on the mission is worth, beside the points of a blow.
pub(crate) const WORK: i32 = 30;
/// What it is worth to win, or to leave the Legion behind.
pub(super) const GETAWAY: i32 = 5000;

/// What a figure should be about.
#[expect(clippy::large_enum_variant, reason = "one is made for each decision, so none is boxed")]
pub(crate) enum Task {
    Do(Choice),
    /// Get to one of these cells.
    Go(Region),
    /// The same, and it matters more than any fight if it can be done now.
    Dash(Cell),
    /// Get to these cells of one tile, without scaring off the markers there.
    Stalk(Patch),
    /// Stay, facing this way.
    Guard(Option<Facing>),
}
