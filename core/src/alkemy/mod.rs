//! Alkemy Blitz, on a table measured in inches, with its scenarios Kourat qadam and Sous contrôle.
//!
//! Comments cite the clauses of `docs/alkemy.md`, such as A7 or K5.

// A wildcard would let a new frame, test or choice do the wrong thing in silence.
#![warn(clippy::wildcard_enum_match_arm)]

pub(crate) mod api;
pub(crate) mod board;
pub(crate) mod data;
pub(crate) mod load;
pub(crate) mod rules;
pub(crate) mod state;
mod system;

pub use api::action::Action;
pub use api::event::{Award, Event, Gait, Push};
pub use api::previews::ReachArea;
pub use api::view::{
    ActiveView, AreaView, AttackView, BoulderView, FigureView, MarkerView, Phase, Reach,
    SailorView, SceneryView, SideView, SmokeView, TokenView, View,
};
pub use board::inches::{Inches, Point};
pub use data::enums::{Card, Colour, Element, Hand, Pace, Side, Symbol};
pub use rules::sight::Cover;
pub use system::Alkemy;
