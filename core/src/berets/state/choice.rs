//! Decisions as the rules take them, without the strings of an action.

use serde::{Deserialize, Serialize};

use super::game_state::Piece;
use crate::berets::board::geometry::{Cell, Facing, Tile};
use crate::berets::board::tile_face::Room;
use crate::berets::data::mission::ObjectKind;
use crate::berets::data::unit_ids::UnitId;

/// One decision. The top frame says which unit, tile or object it is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Choice {
    End,
    Pass,
    Overwatch,
    Detect,
    Hide,
    Step(Cell),
    Face(Facing),
    Activate(UnitId),
    React(UnitId),
    Advance(Tile, Room),
    Aim(UnitId),
    Attack {
        target: UnitId,
        slot: u8,
    },
    Breach {
        door: Cell,
        slot: u8,
    },
    Cast {
        target: UnitId,
        power: u8,
    },
    Heal(UnitId),
    Reveal(Cell),
    Door(Cell),
    PlaceTile(Piece),
    PlaceMarker(Tile, Room),
    HideObject(ObjectKind),
    ChooseTile(Tile),
    Place(Cell, Facing),
    LayObject(ObjectKind, Cell),
    PickMine(ObjectKind),
    Blast(Cell),
    /// An action of the active figure, or the trigger that is offered, by its place in the roster.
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
    Figure(UnitId),
    Cell(Cell),
}

/// The pattern of the choices that are no action of the active figure.
macro_rules! choices_outside_activations {
    () => {
        Choice::Pass
            | Choice::Activate(_)
            | Choice::React(_)
            | Choice::Advance(..)
            | Choice::PlaceTile(_)
            | Choice::PlaceMarker(..)
            | Choice::HideObject(_)
            | Choice::ChooseTile(_)
            | Choice::Place(..)
            | Choice::LayObject(..)
            | Choice::PickMine(_)
            | Choice::Blast(_)
    };
}
pub(crate) use choices_outside_activations;
