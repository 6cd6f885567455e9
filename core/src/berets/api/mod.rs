//! What users send and get back: actions, ids, events, views, observations and text.

pub(crate) mod action;
pub(crate) mod action_codec;
pub(crate) mod board_text;
pub(crate) mod build_view;
pub(crate) mod event;
pub(crate) mod event_text;
mod goal_views;
pub(crate) mod ids;
mod learning;
mod legend;
pub(crate) mod observation;
mod planes;
pub(crate) mod previews;
pub(crate) mod prompts;
mod usage;
pub(crate) mod view;
