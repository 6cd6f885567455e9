//! Alkemy Blitz, on a table measured in inches, with its scenarios Kourat qadam and Sous contrôle.
//!
//! Comments cite the clauses of `docs/alkemy.md`, such as A7 or K5.

// What the game is made of.
pub(crate) mod board;
pub(crate) mod book;
pub(crate) mod data;
pub(crate) mod geometry;
pub(crate) mod inches;
mod room;
mod route;
pub(crate) mod state;
pub(crate) mod words;

// The rules, a file to a chapter.
mod alchemy;
mod boulders;
mod dice;
mod melee;
mod movement;
pub(crate) mod rolling;
mod sailors;
mod setup;
mod shooting;
mod sight;
mod trials;
mod turn;

// The ways in and out.
pub(crate) mod action;
mod board_text;
mod check;
pub(crate) mod choice;
mod duel;
mod event;
mod menu;
mod observe;
mod plan;
mod play;
pub(crate) mod position;
mod refusal;
mod restore;
mod show;
mod story;
mod system;
mod view;

pub use action::{Action, Hand, Pace};
pub use event::{Award, Event, Gait, Push};
pub use inches::{Inches, Point};
pub use sight::Cover;
pub use system::Alkemy;
pub use view::{
    ActiveView, AttackView, BoulderView, FigureView, Phase, Reach, SailorView, SceneryView,
    SideView, TokenView, View,
};
pub use words::{Card, Colour, Element, Side, Symbol};
