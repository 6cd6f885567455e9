//! Decisions as the rules take them, without the strings of an action.

use serde::{Deserialize, Serialize};

use crate::alkemy::board::inches::Point;
use crate::alkemy::data::enums::{Card, Element, Hand, Pace, Side};
use crate::alkemy::data::unit_ids::Unit;

/// An action, with indexes for names and with its defaults filled in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Choice {
    PlaceScenery {
        at: Point,
        turned: bool,
    },
    PlaceToken {
        at: Point,
        element: Element,
    },
    Deploy {
        unit: Unit,
        at: Point,
    },
    First(Side),
    Activate(Unit),
    React(Unit),
    Move {
        to: Point,
        pace: Pace,
    },
    Engage {
        target: Unit,
        to: Option<Point>,
    },
    Charge {
        target: Unit,
        to: Option<Point>,
    },
    Fight(Unit),
    Shoot(Unit),
    Card(Card),
    Stand,
    Harvest(u8),
    Concentrate,
    Cast {
        formula: u8,
        target: Unit,
    },
    Push {
        boulder: u8,
        distance: i32,
    },
    ChargeBoulder {
        boulder: u8,
        to: Option<Point>,
        distance: i32,
    },
    Manoeuvre {
        boulder: u8,
        to: Point,
    },
    Contest {
        unit: Unit,
        distance: i32,
    },
    Dodge(Hand),
    Return,
    Send(Point),
    Talk,
    Pay,
    End,
    Pass,
    /// An action of the active model, or the trigger that is offered, by its place in the roster.
    Use {
        action: u8,
        on: Mark,
    },
}

/// What an action is used on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    Nothing,
    Model(Unit),
    Point(Point),
}

/// The pattern of the choices that are no action of the active model.
macro_rules! choices_outside_activations {
    () => {
        Choice::PlaceScenery { .. }
            | Choice::PlaceToken { .. }
            | Choice::Deploy { .. }
            | Choice::First(_)
            | Choice::Activate(_)
            | Choice::React(_)
            | Choice::Card(_)
            | Choice::Contest { .. }
            | Choice::Dodge(_)
            | Choice::Return
            | Choice::Send(_)
            | Choice::Pay
            | Choice::Pass
    };
}
pub(crate) use choices_outside_activations;
