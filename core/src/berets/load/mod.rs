//! States that do not come from play: positions, samples, questions of odds and saves.

mod deal;
pub(crate) mod odds_question;
pub(crate) mod position;
pub(crate) mod sample;
mod sample_markers;
pub(crate) mod validate;
pub(crate) mod validate_frames;
