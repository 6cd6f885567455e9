//! Events. Those that reach the Berets about markers and objects have no field for a secret.

use serde::Serialize;

use crate::berets::board::geometry::{Cell, Facing, Tile};
use crate::berets::data::mission::ObjectKind;
use crate::berets::data::unit_ids::{Side, UnitId};
use crate::engine::Roll;

/// Something that happened. It prints as a sentence.
///
/// Those marked secret go to the Legion and the referee only.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Event {
    /// A die is rolled.
    #[non_exhaustive]
    Rolled {
        /// What it was for, and what it needed.
        #[serde(flatten)]
        roll: Roll,
        /// What it showed.
        face: u8,
        /// Whether the test was passed; none if it was no test.
        passed: Option<bool>,
        /// The id of the weapon, power, object or ability involved.
        using: Option<String>,
    },
    /// Secret: the Legion has laid a tile.
    #[non_exhaustive]
    TilePlaced {
        /// Where.
        tile: Tile,
        /// The id of its face.
        layout: String,
        /// The id of its other face, in a mission that goes below.
        back: Option<String>,
        /// Whether it is turned half round.
        turned: bool,
    },
    /// Secret: the Legion has put a marker on the chart.
    #[non_exhaustive]
    MarkerPlaced {
        /// The marker.
        unit: UnitId,
        /// Its tile.
        tile: Tile,
        /// Its zone.
        zone: u8,
    },
    /// Secret: the Legion has hidden an object.
    #[non_exhaustive]
    ObjectHidden {
        /// Where.
        tile: Tile,
        /// What.
        object: ObjectKind,
    },
    /// Secret: a marker has advanced. Others get `marker_advanced`.
    #[non_exhaustive]
    Advanced {
        /// The marker.
        unit: UnitId,
        /// The tile that it left.
        from: Tile,
        /// The tile that it entered.
        to: Tile,
        /// Its zone there.
        zone: u8,
    },
    /// Secret: a detected object is laid face down. Others get `object_detected`.
    #[non_exhaustive]
    ObjectLaid {
        /// Its cell.
        at: Cell,
        /// What it is.
        object: ObjectKind,
    },
    /// The Legion has placed or moved all its markers.
    #[non_exhaustive]
    MarkersCounted {
        /// How many each tile holds.
        counts: Vec<u8>,
    },
    /// The Berets have chosen their starting tile.
    #[non_exhaustive]
    StartChosen {
        /// The tile.
        tile: Tile,
    },
    /// A tile is turned face up.
    #[non_exhaustive]
    Explored {
        /// The tile.
        tile: Tile,
        /// The id of its face.
        layout: String,
        /// Whether it is turned half round.
        turned: bool,
    },
    /// A figure is put on the board.
    #[non_exhaustive]
    Placed {
        /// The figure.
        unit: UnitId,
        /// Its cell.
        at: Cell,
        /// Its facing.
        facing: Facing,
    },
    /// A turn begins.
    #[non_exhaustive]
    TurnBegan {
        /// Its number, from 1.
        turn: u16,
    },
    /// A side activates first this turn.
    #[non_exhaustive]
    Initiative {
        /// The side.
        side: Side,
    },
    /// A unit is activated. For a marker, others get `marker_activated`.
    #[non_exhaustive]
    Activated {
        /// The unit.
        unit: UnitId,
    },
    /// An activation or a reaction is ended. For a marker, others get `marker_ended`.
    #[non_exhaustive]
    Ended {
        /// The unit.
        unit: UnitId,
    },
    /// Some marker is activated.
    #[non_exhaustive]
    MarkerActivated {
        /// Its tile.
        tile: Tile,
    },
    /// The active marker has advanced.
    #[non_exhaustive]
    MarkerAdvanced {
        /// The tile that it left.
        from: Tile,
        /// The tile that it entered.
        to: Tile,
    },
    /// The active marker has opened or closed a door on an explored tile, or a tile that was just
    /// explored has a door that some marker left open.
    #[non_exhaustive]
    MarkerDoor {
        /// The door.
        at: Cell,
        /// Whether it is open now.
        open: bool,
    },
    /// The active marker has ended its activation.
    #[non_exhaustive]
    MarkerEnded {
        /// Its tile.
        tile: Tile,
    },
    /// A marker is turned face up.
    #[non_exhaustive]
    Shown {
        /// What it is.
        unit: UnitId,
        /// Where it meets the Berets.
        tile: Tile,
    },
    /// A marker is shown to be a decoy, and is gone for good.
    #[non_exhaustive]
    DecoyRemoved {
        /// The decoy.
        unit: UnitId,
        /// Where.
        tile: Tile,
    },
    /// A contest has decided who places the shown units.
    #[non_exhaustive]
    ContestWon {
        /// The winner.
        side: Side,
    },
    /// An arriving marker has found no free cell.
    #[non_exhaustive]
    TurnedBack {
        /// The marker.
        unit: UnitId,
        /// Where it stays.
        tile: Tile,
    },
    /// A shown unit has found no free cell and no tile to go back to.
    #[non_exhaustive]
    Removed {
        /// The unit.
        unit: UnitId,
    },
    /// A known unit becomes a marker.
    #[non_exhaustive]
    Hid {
        /// The unit.
        unit: UnitId,
        /// Its tile.
        tile: Tile,
    },
    /// A destroyed unit comes back.
    #[non_exhaustive]
    Returned {
        /// The unit.
        unit: UnitId,
        /// Where.
        tile: Tile,
    },
    /// A figure has moved one cell.
    #[non_exhaustive]
    Stepped {
        /// The figure.
        unit: UnitId,
        /// Its new cell.
        to: Cell,
        /// The way it went.
        facing: Facing,
    },
    /// A figure has turned.
    #[non_exhaustive]
    Faced {
        /// The figure.
        unit: UnitId,
        /// Its new facing.
        facing: Facing,
    },
    /// A figure aims.
    #[non_exhaustive]
    Aimed {
        /// The figure.
        unit: UnitId,
        /// Its target.
        target: UnitId,
    },
    /// A template weapon is fired.
    #[non_exhaustive]
    Template {
        /// The shooter.
        unit: UnitId,
        /// His target.
        target: UnitId,
        /// The id of the weapon.
        weapon: String,
        /// Everyone that it touches.
        hits: Vec<UnitId>,
    },
    /// A shot into a melee hits a friend.
    #[non_exhaustive]
    StrayHit {
        /// The friend.
        unit: UnitId,
    },
    /// A figure is wounded. With no wound left, it is `killed` next unless a trigger saves it.
    #[non_exhaustive]
    Wounded {
        /// The figure.
        unit: UnitId,
        /// The wounds that it has left.
        wounds: u8,
    },
    /// A figure is removed.
    #[non_exhaustive]
    Killed {
        /// The figure.
        unit: UnitId,
        /// Where it fell.
        at: Cell,
        /// Who did it; none for a mine.
        by: Option<UnitId>,
        /// The id of the weapon, power, object or ability.
        cause: String,
    },
    /// A figure gets a wound back.
    #[non_exhaustive]
    Healed {
        /// The figure.
        unit: UnitId,
        /// The wounds that it has now.
        wounds: u8,
    },
    /// A Beret keeps an action in reserve.
    #[non_exhaustive]
    Overwatch {
        /// The Beret.
        unit: UnitId,
    },
    /// A Beret spends his reserve.
    #[non_exhaustive]
    Reacted {
        /// The Beret.
        unit: UnitId,
    },
    /// The Berets let a chance to react go by.
    #[non_exhaustive]
    Passed {
        /// The side.
        side: Side,
    },
    /// A power takes effect.
    #[non_exhaustive]
    Afflicted {
        /// Its victim.
        unit: UnitId,
        /// Its id.
        power: String,
    },
    /// Some object is laid face down.
    #[non_exhaustive]
    ObjectDetected {
        /// Its cell.
        at: Cell,
    },
    /// An object is turned face up.
    #[non_exhaustive]
    Revealed {
        /// Its cell.
        at: Cell,
        /// What it is.
        object: ObjectKind,
    },
    /// A mine is made safe, and removed.
    #[non_exhaustive]
    Disarmed {
        /// Who did it.
        unit: UnitId,
        /// Its cell.
        at: Cell,
    },
    /// An object explodes, and is removed.
    #[non_exhaustive]
    Exploded {
        /// Who set it off.
        unit: UnitId,
        /// Its cell; none if it was still hidden.
        at: Option<Cell>,
        /// What it was.
        object: ObjectKind,
    },
    /// An anti-personnel mine hits a square.
    #[non_exhaustive]
    Blast {
        /// The centre of the square.
        at: Cell,
        /// Everyone in it.
        hits: Vec<UnitId>,
    },
    /// A unit opens or closes a door. For a marker, others get `marker_door` or nothing.
    #[non_exhaustive]
    Door {
        /// The unit.
        unit: UnitId,
        /// The door.
        at: Cell,
        /// Whether it is open now.
        open: bool,
    },
    /// A door is shot away.
    #[non_exhaustive]
    DoorDestroyed {
        /// Its cell.
        at: Cell,
    },
    /// A turn has ended with a Beret in the objective's zone.
    #[non_exhaustive]
    ObjectiveHeld {
        /// The full turns that it has been held.
        turns: u16,
    },
    /// The count of turns starts again.
    #[non_exhaustive]
    ObjectiveLost {},
    /// A Beret leaves the board by an entrance.
    #[non_exhaustive]
    WentBelow {
        /// The Beret.
        unit: UnitId,
    },
    /// All the living Berets are underground, and the board is laid anew.
    #[non_exhaustive]
    Descended {
        /// The tile that they come down on.
        tile: Tile,
    },
    /// A tile is mapped.
    #[non_exhaustive]
    Mapped {
        /// The tile.
        tile: Tile,
    },
    /// The game is over.
    #[non_exhaustive]
    GameOver {
        /// None for a draw.
        winner: Option<Side>,
        /// As in the outcome.
        reason: &'static str,
    },
    /// The cell by which the Berets must get out is now known.
    #[non_exhaustive]
    ExitMarked {
        /// The exit.
        at: Cell,
    },
    /// A figure uses an action.
    #[non_exhaustive]
    Used {
        /// The figure.
        unit: UnitId,
        /// The ability's id.
        ability: &'static str,
        /// Its name.
        name: &'static str,
        /// The figure that it is used on.
        target: Option<UnitId>,
        /// The place that it is used at.
        at: Option<Cell>,
    },
    /// A trigger fires.
    #[non_exhaustive]
    Triggered {
        /// Its bearer.
        unit: UnitId,
        /// The ability's id.
        ability: &'static str,
        /// Its name.
        name: &'static str,
    },
    /// A figure is given a status.
    #[non_exhaustive]
    Gained {
        /// The figure.
        unit: UnitId,
        /// The ability's id.
        ability: &'static str,
        /// Its name.
        name: &'static str,
        /// The ends of a turn that it lasts through, if they are counted.
        turns: Option<u8>,
    },
    /// A figure's status ends, or an ability is taken from it.
    #[non_exhaustive]
    Lost {
        /// The figure.
        unit: UnitId,
        /// The ability's id.
        ability: &'static str,
        /// Its name.
        name: &'static str,
    },
    /// An ability gives a figure more actions, or fewer.
    #[non_exhaustive]
    ActionsChanged {
        /// The figure.
        unit: UnitId,
        /// How many; below 0 for a loss.
        change: i32,
    },
    /// Smoke is laid.
    #[non_exhaustive]
    SmokeLaid {
        /// Its centre.
        at: Cell,
        /// How far from there it reaches.
        radius: u8,
        /// The ends of a turn that it lasts through.
        turns: u8,
    },
    /// Smoke is gone.
    #[non_exhaustive]
    SmokeCleared {
        /// Its centre.
        at: Cell,
    },
    /// A side lets an optional trigger go by.
    #[non_exhaustive]
    Declined {
        /// Its bearer.
        unit: UnitId,
        /// The ability's id.
        ability: &'static str,
        /// Its name.
        name: &'static str,
    },
    /// An ability pushes a figure.
    #[non_exhaustive]
    Pushed {
        /// The figure.
        unit: UnitId,
        /// Its new cell.
        to: Cell,
    },
    /// A goal of the mission's list counts. Its points, or the end of the game, come next.
    #[non_exhaustive]
    GoalMet {
        /// Whose it is.
        side: Side,
        /// Its place in the list, from 0.
        goal: u8,
        /// Its name, or else its kind.
        name: &'static str,
    },
    /// A goal or an ability scores for a side.
    #[non_exhaustive]
    Scored {
        /// The side.
        side: Side,
        /// How many points.
        points: i32,
        /// Its score.
        total: u16,
    },
}
