//! What the mission may ask of a figure.

use crate::berets::board::geometry::{Cell, Facing};
use crate::berets::board::region::Region;
use crate::berets::state::choice::Choice;

/// What a figure should be about.
pub(crate) enum Task {
    Do(Choice),
    /// Get to one of these cells.
    Go(Region),
    /// The same, and it matters more than any fight if it can be done now.
    Dash(Cell),
    /// Stay, facing this way.
    Guard(Option<Facing>),
}
