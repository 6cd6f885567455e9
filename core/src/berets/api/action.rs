//! Actions, as users write them.

use serde::{Deserialize, Serialize};

use crate::berets::board::geometry::{Cell, Facing, Tile};
use crate::berets::data::mission::ObjectKind;
use crate::berets::data::unit_ids::UnitId;

/// What a side asks to do. In JSON, `type` is the variant's name in snake case.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[non_exhaustive]
pub enum Action {
    /// The Legion lays the next tile, face down.
    PlaceTile {
        /// Where: tiles are laid in order.
        tile: Tile,
        /// The id of the face that will be played.
        layout: String,
        /// The id of its other face, in a mission that goes below.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        back: Option<String>,
        /// Whether it is turned half round.
        turned: bool,
    },
    /// The Legion puts the next marker on the chart.
    PlaceMarker {
        /// The marker that is due.
        unit: UnitId,
        /// Its tile.
        tile: Tile,
        /// Its zone. Zones are numbered from 0 by their first cell, with every door closed.
        zone: u8,
    },
    /// The Legion hides the next object.
    HideObject {
        /// Where: tiles are filled in order.
        tile: Tile,
        /// What.
        object: ObjectKind,
    },
    /// The Berets choose their starting tile, or the Legion the tile of a reinforcement.
    ChooseTile {
        /// The tile.
        tile: Tile,
    },
    /// The Berets put their next figure on the starting tile.
    Deploy {
        /// The Beret that is due.
        unit: UnitId,
        /// His cell.
        at: Cell,
        /// His facing.
        facing: Facing,
    },
    /// A side puts a Legion figure on the board.
    PlaceFigure {
        /// The figure that is due.
        unit: UnitId,
        /// Its cell.
        at: Cell,
        /// Its facing.
        facing: Facing,
    },
    /// Starts a unit's activation.
    Activate {
        /// A figure or a marker.
        unit: UnitId,
    },
    /// Spends a Beret's reserve on one action.
    React {
        /// The Beret.
        unit: UnitId,
    },
    /// Moves the active marker.
    Advance {
        /// An adjacent tile.
        tile: Tile,
        /// Its zone there, where a diagonal leaves a choice.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        zone: Option<u8>,
    },
    /// Moves the active figure one cell.
    Step {
        /// An adjacent cell.
        to: Cell,
    },
    /// Steps, and then a `face`. It stops early when anything else must be decided, and is never
    /// among the legal actions.
    Move {
        /// Where to go, by the cheapest known way.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        to: Option<Cell>,
        /// The cells to step on, in place of `to`.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        path: Option<Vec<Cell>>,
        /// The way to face at the end. Without it the move is left open.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        facing: Option<Facing>,
    },
    /// Turns the active figure. It is free after a step, and ends the move.
    Face {
        /// The new facing.
        facing: Facing,
    },
    /// Aims, for a bonus to the shots that follow.
    Aim {
        /// An enemy figure.
        target: UnitId,
    },
    /// Strikes an adjacent enemy, or shoots another or a door.
    Attack {
        /// An enemy figure.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        target: Option<UnitId>,
        /// A closed door, in place of `target`.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        at: Option<Cell>,
        /// The id of a weapon that the figure carries.
        weapon: String,
    },
    /// Uses a power.
    DarkSymmetry {
        /// Its id.
        power: String,
        /// Its victim, who for Imprisonment is dead.
        target: UnitId,
    },
    /// A medic tries to give a wound back.
    Heal {
        /// An adjacent friend.
        target: UnitId,
    },
    /// Tries to turn up a face-down object.
    Reveal {
        /// Its cell, which is adjacent.
        at: Cell,
    },
    /// Opens or closes a door.
    Door {
        /// Its cell.
        at: Cell,
    },
    /// The Legion lays a detected object face down.
    LayObject {
        /// One of the tile's hidden objects.
        object: ObjectKind,
        /// Its cell.
        at: Cell,
    },
    /// The Legion picks the hidden object that a Beret has set off.
    PickMine {
        /// Its kind.
        object: ObjectKind,
    },
    /// The Legion picks the square that an anti-personnel mine hits.
    Blast {
        /// The centre of the square.
        at: Cell,
    },
    /// Keeps an action in reserve.
    Overwatch {},
    /// Searches the Beret's tile for a hidden object.
    Detect {},
    /// A Legion figure that has closed a door on the Berets becomes a marker.
    Hide {},
    /// Ends the activation or the reaction.
    End {},
    /// Lets a chance go by.
    Pass {},
    /// Gives the face of the die that is due, in a game with supplied dice.
    Roll {
        /// From 1 to 20.
        face: u8,
    },
    /// Uses an ability, or lets the trigger that is offered fire.
    Use {
        /// Its id.
        ability: String,
        /// The figure that it is used on.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        target: Option<UnitId>,
        /// The cell, in place of `target`.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        at: Option<Cell>,
    },
}
