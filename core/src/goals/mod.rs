//! Goals as data: what designers write, when each is met, and who has won.
//!
//! It names no game. A game hands over its units and areas, and asks at each quiet moment.

pub(crate) mod areas;
pub(crate) mod compile;
pub(crate) mod compiled;
pub(crate) mod definition;
pub(crate) mod judge;
mod planes;
pub(crate) mod progress;
pub(crate) mod view;
pub(crate) mod wants;
