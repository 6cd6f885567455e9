//! The board (chapter 3): cells, terrain, tiles and their zones.

pub(crate) mod arrangement;
pub(crate) mod geometry;
pub(crate) mod grid;
pub(crate) mod map;
pub(crate) mod rays;
pub(crate) mod region;
pub(crate) mod terrain;
pub(crate) mod tile_face;
