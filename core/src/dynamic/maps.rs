//! Maps from the Tiled editor, for the game that is played on a grid.

use std::path::Path;

use crate::berets::board::geometry::MAX_SIDE;
use crate::engine::Result;
use crate::files::maps::{self, Legend, TiledMap};

/// Reads a `.tmx` or `.tmj` file of the Tiled editor. It takes the feature `tiled`, and no image.
///
/// Each key of `legend` is the name of a layer, or the class or the id of a tile, and gives the sign of
/// the cells that have one. An upper layer covers a lower, and all else is clear.
pub fn read_map<'a>(
    path: impl AsRef<Path>,
    legend: impl IntoIterator<Item = (&'a str, char)>,
) -> Result<TiledMap> {
    maps::read(path.as_ref(), &Legend::new(legend.into_iter())?, MAX_SIDE as u32)
}
