//! *Blood Berets*: a squad against a hidden Legion, on a grid.
//!
//! Play it as a [`Game<BloodBerets>`](crate::Game). Comments such as "7.2" are the numbers of the
//! clauses in the manual's page of rules.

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
pub use api::event::Event;
pub use api::view::{
    ActiveView, AreaView, ChartView, FigureView, GoalView, MarkerView, ObjectView, Phase,
    PieceView, SmokeView, TerrainView, TileView, View,
};
pub use board::geometry::{Cell, Facing, Tile};
pub use board::terrain::Cover;
pub use data::mission::{Goal, ObjectKind};
pub use data::unit_ids::{Side, UnitId};
pub use rules::paths::Reach;
pub use system::BloodBerets;
