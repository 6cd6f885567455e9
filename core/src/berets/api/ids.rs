//! The integer id of each choice. The manual's page of formats lists them.

use crate::abilities::definition::Targets;
use crate::berets::board::geometry::{Facing, TILE_HEIGHT, TILE_WIDTH, Tile};
use crate::berets::board::tile_face::Room;
use crate::berets::data::limits::{
    MAX_BERETS, MAX_DOORS, MAX_LEGION, MAX_MAP_DOORS, MAX_POWERS, MAX_ROOMS, MAX_UNITS, MAX_WEAPONS,
};
use crate::berets::data::scenario::Scenario;
use crate::berets::state::choice::{Choice, Mark};
use crate::berets::state::frames::Frame;
use crate::berets::state::seen::Seen;
use crate::engine::learning::IdBlock;

/// The rank of any unit within its side is under this.
const RANKS: usize = MAX_LEGION + 1;
const CELLS: usize = (TILE_WIDTH * TILE_HEIGHT) as usize;
/// A tile with the thresholds around it.
const WINDOW_WIDTH: i32 = TILE_WIDTH + 2;
const WINDOW: usize = (WINDOW_WIDTH * (TILE_HEIGHT + 2)) as usize;

// The first id of each kind of choice. They are the same in every mission, and never change.
const STEP: usize = 5;
const FACE: usize = STEP + 8;
const ACTIVATE: usize = FACE + 8;
const REACT: usize = ACTIVATE + MAX_UNITS;
const ADVANCE: usize = REACT + MAX_BERETS;
const AIM: usize = ADVANCE + 9 * MAX_ROOMS;
const ATTACK: usize = AIM + RANKS;
const BREACH: usize = ATTACK + RANKS * MAX_WEAPONS;
const CAST: usize = BREACH + MAX_MAP_DOORS * MAX_WEAPONS;
const HEAL: usize = CAST + RANKS * MAX_POWERS;
const REVEAL: usize = HEAL + RANKS;
const DOOR: usize = REVEAL + 8;
const MARKER_DOOR: usize = DOOR + 8;
const PLACE_TILE: usize = MARKER_DOOR + MAX_DOORS;
const PLACE_MARKER: usize = PLACE_TILE + 9 * 2;
const HIDE_OBJECT: usize = PLACE_MARKER + 9 * MAX_ROOMS;
const CHOOSE_TILE: usize = HIDE_OBJECT + 3;
const PLACE: usize = CHOOSE_TILE + 9;
const LAY_OBJECT: usize = PLACE + WINDOW * 8;
const PICK_MINE: usize = LAY_OBJECT + 3 * CELLS;
const BLAST: usize = PICK_MINE + 3;
/// These follow the rules' own actions, which only some games have.
const USE: usize = BLAST + 9;

impl Scenario {
    /// Every id of a choice is under this.
    pub(crate) fn id_count(&self) -> u32 {
        let grid = self.map.as_ref().filter(|_| self.deployment.is_chosen).map(|map| &map.grid);
        let cells = grid.map_or(0, |grid| usize::from(grid.width) * usize::from(grid.height));
        (self.first_muster_id() + 8 * cells) as u32
    }

    /// The same ids, with a name for each part that depends on the rules.
    pub(crate) fn id_blocks(&self) -> Vec<IdBlock> {
        let mut blocks = vec![("fixed".to_owned(), USE as u32)];
        blocks.extend(self.abilities.id_blocks(|action| self.first_use_id(action)));
        blocks.push(("deploy".to_owned(), self.id_count() - self.first_muster_id() as u32));
        blocks
    }

    fn first_use_id(&self, action: usize) -> usize {
        let (width, height) = self.extent;
        USE + self.abilities.ids_before(action, |targets| match targets {
            Targets::Bearer => 1,
            Targets::Friend | Targets::Enemy => RANKS,
            Targets::Cell => (width * height) as usize,
        })
    }

    /// Those of deployment on a map come last.
    fn first_muster_id(&self) -> usize {
        self.first_use_id(self.abilities.actions.len())
    }
}

impl Seen<'_> {
    /// The id of a choice of the menu, which comes after one with the id `last`. The eight facings are
    /// always listed together, and they are most of a menu.
    #[inline]
    pub(crate) fn id_after(self, choice: Choice, last: usize) -> usize {
        if let Choice::Face(facing) | Choice::Place(_, facing) = choice
            && facing != Facing::ALL[0]
        {
            debug_assert_eq!(self.id(choice), last + 1);
            return last + 1;
        }
        self.id(choice)
    }

    /// The id of a legal choice.
    #[inline(always)]
    fn id(self, choice: Choice) -> usize {
        let table = self.table;
        let way_to = |cell| table.at(self.acting()).facing_to(cell) as usize;
        let in_tile = |tile: Tile, room: Room| tile.index() * MAX_ROOMS + usize::from(room);
        match choice {
            Choice::End => 0,
            Choice::Pass => 1,
            Choice::Overwatch => 2,
            Choice::Detect => 3,
            Choice::Hide => 4,
            Choice::Step(to) => STEP + way_to(to),
            Choice::Face(facing) => FACE + facing as usize,
            Choice::Activate(unit) => ACTIVATE + unit.index(),
            Choice::React(unit) => REACT + unit.rank(),
            Choice::Advance(tile, room) => ADVANCE + in_tile(tile, room),
            Choice::Aim(target) => AIM + target.rank(),
            Choice::Attack { target, slot } => ATTACK + target.rank() * MAX_WEAPONS + slot as usize,
            Choice::Breach { door, slot } => {
                let nth = table.grid.doors.iter().take_while(|&other| other != door).count();
                BREACH + nth * MAX_WEAPONS + slot as usize
            }
            Choice::Cast { target, power } => CAST + target.rank() * MAX_POWERS + power as usize,
            Choice::Heal(target) => HEAL + target.rank(),
            Choice::Use { action, on } => {
                let first = self.scenario.first_use_id(action.into());
                first
                    + match on {
                        Mark::Nothing => 0,
                        Mark::Figure(target) => target.rank(),
                        Mark::Cell(at) => (at.y() * self.scenario.extent.0 + at.x()) as usize,
                    }
            }
            Choice::Reveal(at) => REVEAL + way_to(at),
            Choice::Door(at) => match table.active_marker().and_then(|tile| self.face(tile)) {
                Some(face) => {
                    MARKER_DOOR + face.layout.doors(face.tile).take_while(|&d| d != at).count()
                }
                None => DOOR + way_to(at),
            },
            Choice::PlaceTile(piece) => {
                PLACE_TILE + 2 * piece.index as usize + piece.turned as usize
            }
            Choice::PlaceMarker(tile, room) => PLACE_MARKER + in_tile(tile, room),
            Choice::HideObject(kind) => HIDE_OBJECT + kind as usize,
            Choice::ChooseTile(tile) => CHOOSE_TILE + tile.index(),
            Choice::Place(at, facing) if self.scenario.is_on_map() => {
                let cell = at.y() * i32::from(table.grid.width) + at.x();
                self.scenario.first_muster_id() + cell as usize * 8 + facing as usize
            }
            Choice::Place(at, facing) => {
                let (dx, dy) = self.placing_tile().cell(0).offset_to(at);
                PLACE + ((dy + 1) * WINDOW_WIDTH + dx + 1) as usize * 8 + facing as usize
            }
            Choice::LayObject(kind, at) => LAY_OBJECT + kind as usize * CELLS + at.local() as usize,
            Choice::PickMine(kind) => PICK_MINE + kind as usize,
            Choice::Blast(at) => {
                let Frame::Blast(victim) = *table.top() else { unreachable!("no blast is due") };
                let (dx, dy) = table.at(victim).offset_to(at);
                BLAST + ((dy + 1) * 3 + dx + 1) as usize
            }
        }
    }

    #[expect(clippy::wildcard_enum_match_arm, reason = "any other frame is asserted not to come")]
    fn placing_tile(self) -> Tile {
        match *self.table.top() {
            Frame::Deploy(tile) | Frame::Return { tile, .. } => tile,
            Frame::Place { zone, .. } => zone.tile,
            Frame::Threshold(arrival) => arrival.zone.tile,
            frame => unreachable!("{frame:?} places no figure"),
        }
    }
}
