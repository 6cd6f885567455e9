//! The state, in two parts: the table that both sides see, and the Legion's chart.

use serde::{Deserialize, Serialize};

use super::frames::{Activation, Arrival, Frame, Post, SIDES, ability_frames, dice_frames};
use super::marker_knowledge::{MarkerKnowledge, Pile, Stance};
use crate::abilities::state::AbilityState;
use crate::berets::board::geometry::{Cell, Facing, Tile, Tiles};
use crate::berets::board::grid::Grid;
use crate::berets::board::region::Patch;
use crate::berets::board::tile_face::OpenDoors;
use crate::berets::data::limits::{MAX_FRAMES, MAX_OBJECTS};
use crate::berets::data::mission::ObjectKind;
use crate::berets::data::unit_ids::{PerUnit, Side, UnitId, Units};
use crate::engine::json::is_default;
use crate::engine::{List, Next};
use crate::goals::compiled::GoalSet;

/// All that changes in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct State {
    pub(crate) table: Table,
    pub(crate) chart: Chart,
}

/// What both sides know.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Table {
    pub frames: List<Frame, MAX_FRAMES>,
    pub turn: u16,
    pub below: bool,

    // Where each unit is. It is in one of these sets, or is a decoy that is gone.
    pub board: Units,
    pub hidden: Units,
    /// Shown or in the squad, and about to be placed.
    pub waiting: Units,
    /// Gone down an entrance.
    pub inside: Units,
    pub dead: Units,

    /// Not the markers: which of those are activated is on the chart.
    pub activated: Units,
    pub overwatch: Units,
    pub panicked: Units,
    pub blinded: Units,
    pub fumbled: Fumbles,
    /// Who has used a power this turn.
    pub cast: Units,
    /// Who died this turn, and has not been imprisoned.
    pub fallen: Units,
    /// The engaged targets that someone has dared to shoot at (9.5).
    pub melees: Units,
    pub figures: PerUnit<Figure>,
    /// For each of the `melees`, who has dared.
    pub dared: PerUnit<Units>,

    pub grid: Grid,
    /// The layout of each explored tile, and whether it is turned.
    pub faces: [Option<(u16, bool)>; 9],
    #[serde(rename = "traces")]
    pub knowledge: MarkerKnowledge,
    /// By slot; each tile has the same number of slots in a row.
    pub objects: List<Object, MAX_OBJECTS>,
    /// Tiles that a reinforcement has shown to have an entrance.
    #[serde(rename = "betrayed")]
    pub known_entrances: Tiles,

    /// The objective has been shown.
    pub found: bool,
    /// How many turns in a row have ended with the objective held.
    pub held: u16,
    pub mapped: Tiles,
    /// The entrance that the Berets use; once they are deployed to map, the exit.
    pub gate: Option<Cell>,
    #[serde(default, skip_serializing_if = "AbilityState::is_blank")]
    pub abilities: AbilityState,
    /// The points that goals and abilities have scored, by side.
    #[serde(default, skip_serializing_if = "is_default")]
    pub score: [u16; 2],
    /// The goals that have counted, and never do again.
    #[serde(default, skip_serializing_if = "is_default")]
    pub met: GoalSet,
}

/// Who has rolled a 20 this turn (9.2).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "[Units; 2]", into = "[Units; 2]")]
pub(crate) struct Fumbles {
    pub shot: Units,
    pub melee: Units,
}

impl From<[Units; 2]> for Fumbles {
    fn from([shot, melee]: [Units; 2]) -> Self {
        Self { shot, melee }
    }
}

impl From<Fumbles> for [Units; 2] {
    fn from(fumbles: Fumbles) -> Self {
        [fumbles.shot, fumbles.melee]
    }
}

/// What is known of one unit. Its cell means something on the board, and once it has fallen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Figure {
    pub at: Cell,
    pub facing: Facing,
    #[serde(rename = "wounds")]
    pub wounds_left: u8,
    /// The actions that it will lack in its next activation.
    pub pain: u8,
    pub aim: Option<UnitId>,
}

/// What is known of one object.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Object {
    #[default]
    Hidden,
    FaceDown(Cell),
    FaceUp(Cell, ObjectKind),
    Gone(ObjectKind),
}

impl Object {
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::FaceDown(at) | Self::FaceUp(at, _) => Some(at),
            Self::Hidden | Self::Gone(_) => None,
        }
    }

    pub fn kind(self) -> Option<ObjectKind> {
        match self {
            Self::FaceUp(_, kind) | Self::Gone(kind) => Some(kind),
            Self::Hidden | Self::FaceDown(_) => None,
        }
    }
}

/// What only the Legion knows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Chart {
    pub pieces: [Option<Piece>; 9],
    /// For the unexplored tiles.
    pub open_doors: [OpenDoors; 9],
    pub markers: PerUnit<Option<Post>>,
    pub activated: Units,
    pub active: Option<UnitId>,
    /// The moves that the active marker has made, seen or not.
    pub moves: u8,
    /// By slot, as on the table.
    pub objects: List<ObjectKind, MAX_OBJECTS>,
}

/// One of the nine pieces, as it is laid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Piece {
    pub(crate) index: u8,
    pub(crate) turned: bool,
}

impl Table {
    /// Who decides next is read off the table, so it cannot depend on a secret.
    #[inline]
    pub fn next(&self) -> Next<Side> {
        match *self.top() {
            Frame::Figure(ref active) => Next::Side(active.unit.side()),
            Frame::Turn(side) => Next::Side(side),
            Frame::Offer(unit) | Frame::Muster(unit) => Next::Side(unit.side()),
            // The objective is the last of the units, and the Legion always places it.
            Frame::Place { units, .. } if units == UnitId::OBJECTIVE.into() => {
                Next::Side(Side::Legion)
            }
            Frame::Place { by, .. } => Next::Side(by),
            Frame::Threshold(Arrival { berets_place: true, .. }) => Next::Side(Side::Berets),
            Frame::ChooseStart | Frame::Deploy(_) | Frame::Watch(_) => Next::Side(Side::Berets),
            Frame::LayTile(_)
            | Frame::PlaceMarker(_)
            | Frame::HideObject(_)
            | Frame::Evacuate { .. }
            | Frame::Reinforce(_)
            | Frame::Return { .. }
            | Frame::Marker { .. }
            | Frame::Threshold(_)
            | Frame::FallBack { .. }
            | Frame::LayObject(_)
            | Frame::PickMine { .. }
            | Frame::Blast(_) => Next::Side(Side::Legion),
            dice_frames!() => Next::Roll(SIDES),
            Frame::Over(ending) => Next::Over(ending.outcome()),
            Frame::Approach { .. } | Frame::CountEntrances | ability_frames!() => {
                unreachable!("it settles by itself")
            }
        }
    }

    /// A table with nothing on it but this map.
    pub fn new(grid: Grid) -> Self {
        Self {
            frames: List::new(),
            turn: 0,
            below: false,
            board: Units::NONE,
            hidden: Units::NONE,
            waiting: Units::NONE,
            inside: Units::NONE,
            dead: Units::NONE,
            activated: Units::NONE,
            overwatch: Units::NONE,
            panicked: Units::NONE,
            blinded: Units::NONE,
            fumbled: Fumbles::default(),
            cast: Units::NONE,
            fallen: Units::NONE,
            melees: Units::NONE,
            figures: PerUnit::default(),
            dared: PerUnit::default(),
            grid,
            faces: [None; 9],
            knowledge: MarkerKnowledge::default(),
            objects: List::new(),
            known_entrances: Tiles::default(),
            found: false,
            held: 0,
            mapped: Tiles::default(),
            gate: None,
            abilities: AbilityState::default(),
            score: [0; 2],
            met: 0,
        }
    }

    #[inline]
    pub fn top(&self) -> &Frame {
        self.frames.last().expect("the bottom frame is replaced, never taken off")
    }

    /// The activation or reaction that is under way, whatever has interrupted it.
    #[inline]
    pub fn activation(&self) -> Option<&Activation> {
        self.frames.iter().rev().find_map(|frame| {
            if let Frame::Figure(activation) = frame { Some(activation) } else { None }
        })
    }

    /// Where the markers of a pile are, which is not empty.
    pub fn spot_of(&self, pile: Pile) -> (Tile, Stance) {
        match pile {
            Pile::Fresh(tile) => (tile, Stance::Fresh),
            Pile::Spent(tile) => (tile, Stance::Spent),
            Pile::Active => (self.active_marker().expect("the pile is not empty"), Stance::Active),
        }
    }

    /// The tile of the active marker.
    pub fn active_marker(&self) -> Option<Tile> {
        match self.frames.get(1) {
            Some(&Frame::Marker { tile, .. }) => Some(tile),
            _ => None,
        }
    }

    #[inline]
    pub fn at(&self, unit: UnitId) -> Cell {
        self.figures[unit].at
    }

    pub fn is_explored(&self, tile: Tile) -> bool {
        self.faces[tile.index()].is_some()
    }

    pub fn unexplored(&self) -> Tiles {
        Tile::all().filter(|&tile| !self.is_explored(tile)).collect()
    }

    /// How many markers a tile holds.
    pub fn markers_on(&self, tile: Tile) -> u8 {
        self.knowledge.count(Pile::Fresh(tile)) + self.activated_markers_on(tile)
    }

    /// How many of those have been activated.
    pub fn activated_markers_on(&self, tile: Tile) -> u8 {
        self.knowledge.count(Pile::Spent(tile)) + u8::from(self.active_marker() == Some(tile))
    }

    /// How many objects the Legion has put on its chart: all of them, once set-up is over.
    pub fn objects_charted(&self) -> usize {
        if let Frame::HideObject(slot) = *self.top() {
            return slot.into();
        }
        // Markers come before objects, unless the Berets have deployed first.
        let too_early = matches!(self.top(), Frame::LayTile(_) | Frame::PlaceMarker(_))
            && self.board.is_empty();
        if too_early { 0 } else { self.objects.len() }
    }

    pub fn berets_in(&self, zone: Patch) -> Units {
        self.board.of(Side::Berets).filter(|beret| zone.has(self.at(beret)))
    }

    pub fn put(&mut self, unit: UnitId, at: Cell, facing: Facing) {
        self.waiting.remove(unit);
        self.board.insert(unit);
        self.grid.figures.set(at, true);
        self.figures[unit] = Figure { at, facing, ..self.figures[unit] };
    }

    pub fn lift(&mut self, unit: UnitId) {
        self.board.remove(unit);
        self.overwatch.remove(unit);
        self.grid.figures.set(self.at(unit), false);
    }
}
