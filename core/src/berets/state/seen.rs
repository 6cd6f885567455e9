//! As much of a game as one viewer knows.

use super::frames::Post;
use super::game_state::{Chart, Table};
use crate::berets::board::geometry::{Cell, Tile};
use crate::berets::board::region::Patch;
use crate::berets::board::tile_face::{OpenDoors, Room, TileFace};
use crate::berets::data::scenario::Scenario;
use crate::berets::data::tile_set::TileSet;
use crate::berets::data::unit_ids::{Side, UnitId, Units};
use crate::engine::Viewer;

/// The rules, and as much of a state as one viewer knows.
#[derive(Clone, Copy)]
pub struct Seen<'a> {
    pub(crate) scenario: &'a Scenario,
    pub(crate) table: &'a Table,
    /// For the Legion and the referee only.
    pub(crate) chart: Option<&'a Chart>,
    pub(crate) viewer: Viewer<Side>,
}

/// The face of a tile as it lies now.
#[derive(Clone, Copy)]
pub(crate) struct LaidTile<'a> {
    pub tile: Tile,
    pub layout: &'a TileFace,
    pub open: OpenDoors,
}

impl LaidTile<'_> {
    pub fn zone(self, room: Room) -> Patch {
        self.layout.zone(self.tile, self.open, room)
    }

    /// Whether a marker in `room` can work a door, be it open or closed (13.4).
    pub fn reaches_door(self, room: Room, door: Cell) -> bool {
        let index = self.layout.doors(self.tile).take_while(|&other| other != door).count();
        Self { open: self.open | 1 << index, ..self }.zone(room).has(door)
    }

    pub fn zones(self) -> impl Iterator<Item = (Room, Patch)> + Clone {
        self.layout.zones(self.tile, self.open)
    }
}

impl<'a> Seen<'a> {
    /// The chart, at a decision that is the Legion's.
    pub(crate) fn own_chart(self) -> &'a Chart {
        self.chart.expect("the Legion knows its own chart")
    }

    /// The board that is in play; a position has none.
    pub(crate) fn tile_set(self) -> &'a TileSet {
        &self.scenario.tile_sets[usize::from(self.table.below)]
    }

    /// The face of a tile, if this viewer knows it.
    pub(crate) fn face(self, tile: Tile) -> Option<LaidTile<'a>> {
        let layout = |id, turned| &self.scenario.catalogues.tile_faces.get(id)[usize::from(turned)];
        if let Some((id, turned)) = self.table.faces[tile.index()] {
            let layout = layout(id, turned);
            let is_open = |door| u8::from(!self.table.grid.barriers.has(door));
            let doors = layout.doors(tile).enumerate();
            let open = doors.fold(0, |open, (i, door)| open | is_open(door) << i);
            return Some(LaidTile { tile, layout, open });
        }
        let chart = self.chart?;
        let piece = chart.pieces[tile.index()]?;
        let layout = layout(self.tile_set().tile_faces[usize::from(piece.index)], piece.turned);
        Some(LaidTile { tile, layout, open: chart.open_doors[tile.index()] })
    }

    /// The live zones of a tile that this viewer knows.
    pub(crate) fn zones(self, tile: Tile) -> impl Iterator<Item = (Room, Patch)> + Clone + 'a {
        self.face(tile).into_iter().flat_map(|face| face.zones())
    }

    /// The zone at a post; empty if this viewer does not know the tile.
    pub(crate) fn zone(self, post: Post) -> Patch {
        self.face(post.tile).map(|face| face.zone(post.room)).unwrap_or_default()
    }

    pub(crate) fn post_at(self, cell: Cell) -> Post {
        let tile = cell.tile();
        Post { tile, room: self.face(tile).map_or(0, |face| face.layout.room_at(cell)) }
    }

    pub(crate) fn zone_at(self, cell: Cell) -> Patch {
        self.zone(self.post_at(cell))
    }

    /// The figure whose action or reaction is under way.
    #[inline]
    pub(crate) fn acting(self) -> UnitId {
        self.table.activation().expect("a figure is active").unit
    }

    /// The fighters of a side that are on the board.
    #[inline]
    pub(crate) fn fighters(self, side: Side) -> Units {
        (self.table.board & self.scenario.fighters).of(side)
    }

    /// The fighters of `side` that are adjacent to a cell.
    pub(crate) fn next_to(self, cell: Cell, side: Side) -> Units {
        self.fighters(side).filter(|unit| self.table.grid.adjacent(cell, self.table.at(unit)))
    }

    /// Where a marker is, if this viewer knows.
    pub(crate) fn post_of(self, unit: UnitId) -> Option<Post> {
        self.chart?.markers[unit]
    }

    /// The tile of a figure, or of a marker that this viewer knows.
    pub(crate) fn tile_of(self, unit: UnitId) -> Option<Tile> {
        let on_board = self.table.board.has(unit).then(|| self.table.at(unit).tile());
        on_board.or_else(|| Some(self.post_of(unit)?.tile))
    }
}
