//! Decisions as the rules take them, without the strings of an action.

use super::game_state::Unit;
use crate::alkemy::api::action::{Hand, Pace};
use crate::alkemy::board::inches::Point;
use crate::alkemy::data::enums::{Card, Element, Side};

/// An action, with indexes for names and with its defaults filled in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Order {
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
    #[default]
    Pass,
}

/// An order, and its id if it comes from the menu.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    pub(crate) order: Order,
    pub(crate) id: u16,
}

impl PartialEq for Choice {
    fn eq(&self, other: &Self) -> bool {
        self.order == other.order
    }
}

impl From<Order> for Choice {
    fn from(order: Order) -> Self {
        Self { order, id: 0 }
    }
}
