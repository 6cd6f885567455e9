//! Views: all that one viewer may know, as plain data. Only `chart` can hold a secret.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::abilities::view::AbilityView;
use crate::berets::board::geometry::{Cell, Facing, Tile};
use crate::berets::board::terrain::Cover;
use crate::berets::data::mission::{Goal, ObjectKind};
use crate::berets::data::unit_ids::{Side, UnitId};
use crate::engine::Outcome;
use crate::engine::patch::{Patch, patch_of};
use crate::engine::text::language::{Arguments, Text};
use crate::goals::view::GoalStatus;

/// A game of Blood Berets as one viewer knows it. It prints as a board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct View {
    /// Always `blood_berets`.
    pub system: &'static str,
    /// Whose knowledge this is.
    pub viewer: &'static str,
    /// From 1; 0 during the first set-up.
    pub turn: u16,
    /// The last turn.
    pub turn_limit: u16,
    /// What kind of thing happens next.
    pub phase: Phase,
    /// A side, `dice`, or none at the end.
    pub to_act: Option<&'static str>,
    /// What is to be done, in words.
    pub prompt: String,
    /// How it ended, once it has.
    pub outcome: Option<Outcome<Side>>,
    /// Rows of signs: `.` clear, `#` wall, `t` thicket, `J` jungle, `r` rock, `D` closed door,
    /// `d` open door, `?` unexplored, and any others of the `legend`.
    pub map: Vec<String>,
    /// The nine tiles; none on a map.
    pub tiles: Vec<TileView>,
    /// The figures on the board.
    pub figures: Vec<FigureView>,
    /// The objects on the board.
    pub objects: Vec<ObjectView>,
    /// The figure that is acting or reacting.
    pub active: Option<ActiveView>,
    /// The tile of the marker that is acting.
    pub active_marker: Option<Tile>,
    /// The units that are about to be placed.
    pub waiting: Vec<UnitId>,
    /// The Berets who have gone down an entrance.
    pub inside: Vec<UnitId>,
    /// The units that are dead.
    pub dead: Vec<UnitId>,
    /// How the book's goal stands.
    pub goal: GoalView,
    /// The Legion's secrets: for it and the referee only.
    pub chart: Option<ChartView>,
    /// The abilities of data that this game has, with their names and texts.
    pub abilities: Vec<AbilityView>,
    /// The smoke on the board.
    pub smoke: Vec<SmokeView>,
    /// The points of the Berets, and of the Legion.
    pub score: [u16; 2],
    /// What each sign of the map stands for.
    pub legend: Vec<TerrainView>,
    /// The mission's named rectangles.
    pub areas: Vec<AreaView>,
    /// Every way to win or to score: the mission's `goals` in their order, and then the others.
    pub goals: Vec<GoalStatus>,
    /// The key of `prompt` in the catalogues.
    pub prompt_key: String,
    /// What fills its blanks.
    pub prompt_arguments: Arguments,
}

impl View {
    pub(crate) fn changes(&self, after: &Self) -> Patch {
        patch_of!(self, after;
            parts: system, viewer, turn, turn_limit, phase, to_act, prompt, prompt_key,
                prompt_arguments, outcome, objects, active, active_marker, waiting, inside, dead, goal,
                chart, abilities, smoke, score, legend, areas;
            lists: map, tiles, figures, goals
        )
    }

    pub(crate) fn prompt_text(&self) -> Text {
        let arguments = self.prompt_arguments.clone();
        Text { text: self.prompt.clone(), key: self.prompt_key.clone(), arguments }
    }
}

/// A kind of ground.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct TerrainView {
    /// What stands for it in the map.
    pub sign: char,
    /// Its id.
    pub id: String,
    /// What people call it.
    pub name: String,
    /// A colour to paint it, as `#rrggbb`.
    pub colour: String,
    /// The move points that a step on to it takes; none if it takes a whole action, or is solid.
    pub cost: Option<u16>,
    /// What it gives to a figure right behind it.
    pub cover: Cover,
    /// Whether it screens sight, as jungle does.
    pub screens: bool,
    /// Whether it stops steps and sight.
    pub solid: bool,
    /// The ids of the abilities that a figure has while it stands there.
    pub abilities: Vec<&'static str>,
}

/// A named rectangle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct AreaView {
    /// Its id.
    pub id: String,
    /// Its north-west cell and its south-east one.
    pub corners: [Cell; 2],
}

/// What kind of thing a game waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Phase {
    /// A decision of set-up.
    Setup,
    /// The choice of a unit to activate.
    Activation,
    /// The next action of a figure or a marker.
    Action,
    /// The Berets' choice to react or pass.
    Reaction,
    /// The placing of a unit, an object or a blast.
    Placing,
    /// A die.
    Roll,
    /// Nothing.
    Over,
    /// The choice to let an optional trigger fire.
    Trigger,
}

/// What both sides know of a tile.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct TileView {
    /// Its number.
    pub tile: Tile,
    /// The id of its face; none while it is unexplored.
    pub layout: Option<String>,
    /// How many markers it holds.
    pub markers: u8,
    /// How many of those have been activated this turn.
    pub activated: u8,
    /// How many objects it still hides.
    pub objects: u8,
    /// Whether the Berets have mapped it.
    pub mapped: bool,
}

/// A figure on the board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct FigureView {
    /// Its id.
    pub id: UnitId,
    /// Its side.
    pub side: Side,
    /// The id of its profile, or `objective`.
    pub profile: String,
    /// Its personal name, or else that of its profile.
    pub name: String,
    /// Its cell.
    pub at: Cell,
    /// Its facing.
    pub facing: Facing,
    /// The wounds that it has left.
    pub wounds: u8,
    /// The wounds that it has when whole.
    pub max_wounds: u8,
    /// The ids of its weapons.
    pub weapons: Vec<String>,
    /// Whether it has been activated this turn.
    pub activated: bool,
    /// Whether it has an action in reserve.
    pub overwatch: bool,
    /// The figure that it is aiming at.
    pub aim: Option<UnitId>,
    /// What hampers it: `panic`, `blind`, `pain`, `fumbled_shot`, `fumbled_melee`. Then the ids of its
    /// statuses.
    pub conditions: Vec<&'static str>,
    /// The ids of the abilities that it carries.
    pub abilities: Vec<&'static str>,
    /// What is left of each ability that has `uses`.
    pub uses: BTreeMap<&'static str, u8>,
    /// What is left for each weapon that has `ammo`.
    pub ammo: BTreeMap<String, u8>,
}

/// A square of smoke, which blocks sight.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct SmokeView {
    /// Its centre.
    pub at: Cell,
    /// It covers the cells within this distance.
    pub radius: u8,
    /// The ends of a turn that it has left.
    pub turns: u8,
}

/// An object on the board, or on the chart.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct ObjectView {
    /// Its tile.
    pub tile: Tile,
    /// Its cell; none while it is hidden on the chart.
    pub at: Option<Cell>,
    /// What it is; on the board, none while it is face down.
    pub object: Option<ObjectKind>,
}

/// What the acting figure has left.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct ActiveView {
    /// The figure.
    pub unit: UnitId,
    /// Its actions.
    pub actions: u8,
    /// The points left from its move actions.
    pub points: u8,
    /// Whether it is spending a reserve.
    pub reaction: bool,
}

/// The Berets' progress.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct GoalView {
    /// What they must do.
    pub kind: Goal,
    /// The full turns held, entrances found, tiles mapped or enemies destroyed.
    pub done: u16,
    /// How many of those they need.
    pub needed: u16,
    /// The entrances that have blown up.
    pub entrances_destroyed: u8,
    /// Whether they have gone underground.
    pub below: bool,
    /// The cell to get back to, once enough is mapped.
    pub exit: Option<Cell>,
}

/// What only the Legion knows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct ChartView {
    /// The map with every laid tile face up.
    pub map: Vec<String>,
    /// The pieces that are laid.
    pub tiles: Vec<PieceView>,
    /// The markers.
    pub markers: Vec<MarkerView>,
    /// The hidden and the face-down objects.
    pub objects: Vec<ObjectView>,
}

/// A piece as it is laid.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct PieceView {
    /// Where.
    pub tile: Tile,
    /// The id of its face.
    pub layout: String,
    /// The id of its other face, in a mission that goes below.
    pub back: Option<String>,
    /// Whether it is turned half round.
    pub turned: bool,
}

/// A marker on the chart.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct MarkerView {
    /// Its id.
    pub id: UnitId,
    /// The id of its profile, `decoy` or `objective`.
    pub profile: String,
    /// Its tile.
    pub tile: Tile,
    /// Its zone there.
    pub zone: u8,
    /// The wounds that it has left.
    pub wounds: u8,
    /// Whether it has been activated this turn.
    pub activated: bool,
    /// Whether it is acting now.
    pub active: bool,
    /// A cell near the middle of its zone, to draw it on.
    pub at: Cell,
}
