//! All that a viewer knows, as planes with a cell to each cell. The manual's page on learning lists them.

mod board;
mod decision;
mod units;

use crate::berets::board::geometry::{Cell, Tile};
use crate::berets::board::region::Patch;
use crate::berets::data::unit_ids::Side;
use crate::berets::state::seen::Seen;
use crate::engine::Viewer;
use crate::engine::planes::Spot;

impl Seen<'_> {
    /// The side that the planes call `own`. For a viewer of neither, it is the first.
    fn own_side(self) -> Side {
        if let Viewer::Side(side) = self.viewer { side } else { Side::Berets }
    }

    /// The cells of a tile. A map has no tiles.
    fn tile_spots(self, tile: Tile) -> impl Iterator<Item = Spot> + use<> {
        let cells = (!self.scenario.is_on_map()).then(|| Patch::whole(tile).iter());
        cells.into_iter().flatten().map(Cell::spot)
    }

    /// A value on all the cells of each tile.
    fn by_tile<V: Into<f32>>(self, value: impl Fn(Tile) -> V) -> impl Iterator<Item = (Spot, f32)> {
        let tiles = Tile::all().filter(move |_| !self.scenario.is_on_map());
        let values = tiles.map(move |tile| (tile, value(tile).into()));
        values
            .filter(|&(_, value)| value != 0.0)
            .flat_map(move |(tile, value)| self.tile_spots(tile).map(move |spot| (spot, value)))
    }
}
