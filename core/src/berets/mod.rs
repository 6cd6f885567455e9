//! *Blood Berets*: a squad against a hidden Legion, on a grid.
//!
//! Play it as a [`Game<BloodBerets>`](crate::Game). Comments such as "7.2" are the numbers of the
//! clauses in the manual's page of rules.

// What the game is made of.
pub(crate) mod armoury;
pub(crate) mod arrangement;
pub(crate) mod book;
pub(crate) mod data;
pub(crate) mod frame;
pub(crate) mod geometry;
pub(crate) mod grid;
pub(crate) mod layout;
pub(crate) mod level;
pub(crate) mod rays;
pub(crate) mod region;
pub(crate) mod scenario;
pub(crate) mod state;
pub(crate) mod traces;
pub(crate) mod unit;

// The rules, a file to a chapter.
pub(crate) mod combat;
pub(crate) mod doors;
pub(crate) mod goals;
pub(crate) mod markers;
pub(crate) mod movement;
pub(crate) mod objects;
pub(crate) mod overwatch;
pub(crate) mod powers;
pub(crate) mod rolls;
pub(crate) mod setup;
pub(crate) mod sight;
pub(crate) mod turn;

// The ways in and out.
pub(crate) mod action;
pub(crate) mod board_text;
pub(crate) mod choice;
pub(crate) mod duel;
pub(crate) mod event;
pub(crate) mod legal;
pub(crate) mod observe;
pub(crate) mod path;
pub(crate) mod plan;
pub(crate) mod play;
pub(crate) mod position;
pub(crate) mod restore;
pub(crate) mod sample;
pub(crate) mod show;
pub(crate) mod story;
pub(crate) mod system;
pub(crate) mod view;

pub use action::Action;
pub use data::{Goal, ObjectKind};
pub use event::Event;
pub use geometry::{Cell, Facing, Tile};
pub use path::Reach;
pub use sight::Cover;
pub use system::BloodBerets;
pub use unit::{Side, UnitId};
pub use view::{
    ActiveView, ChartView, FigureView, GoalView, MarkerView, ObjectView, Phase, PieceView,
    TileView, View,
};
