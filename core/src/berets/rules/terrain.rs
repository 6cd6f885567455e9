//! Where the terrains of the designer's lie, as far as the board is explored (15.2).

use crate::berets::board::geometry::{Cell, Tile};
use crate::berets::board::region::{Patch, Region};
use crate::berets::board::terrain::TerrainId;
use crate::berets::board::tile_face::TileFace;
use crate::berets::state::seen::Seen;

impl<'a> Seen<'a> {
    #[inline]
    pub(crate) fn terrain_at(self, cell: Cell) -> Option<TerrainId> {
        if self.table.grid.custom.has(cell) { self.find_terrain(cell) } else { None }
    }

    #[cold]
    fn find_terrain(self, cell: Cell) -> Option<TerrainId> {
        match &self.scenario.map {
            Some(map) => map.terrains.iter().find(|(_, cells)| cells.has(cell)).map(|it| it.0),
            None => self.shown_face(cell.tile())?.terrain_at(cell),
        }
    }

    fn shown_face(self, tile: Tile) -> Option<&'a TileFace> {
        let (layout, turned) = self.table.faces[tile.index()]?;
        Some(&self.scenario.catalogues.tile_faces.get(layout)[usize::from(turned)])
    }

    /// Hands over each terrain with its cells, on tiles a tile at a time.
    #[inline]
    pub(crate) fn each_terrain(self, take: &mut dyn FnMut(TerrainId, &Region)) {
        if self.scenario.catalogues.terrains.len() == 0 {
            return;
        }
        let on_map = self.scenario.map.iter().flat_map(|map| &map.terrains);
        on_map.for_each(|(terrain, cells)| take(*terrain, cells));
        for tile in Tile::all() {
            for &(terrain, cells) in self.shown_face(tile).iter().flat_map(|face| &face.terrains) {
                take(terrain, &Patch { tile, cells }.into());
            }
        }
    }
}
