//! States that do not come from play: positions, samples, questions of odds and saves.

pub(crate) mod odds_question;
pub(crate) mod position;
pub(crate) mod sample;
pub(crate) mod validate;
