//! The nine pieces of one board, checked so that they can always be laid (chapter 3).

use std::sync::OnceLock;

use super::catalogues::Catalogues;
use crate::berets::board::arrangement::{Arrangements, Shapes};
use crate::berets::board::geometry::{Edges, Tile};
use crate::berets::board::tile_face::TileFace;
use crate::engine::Fault;

/// One board of a mission: its surface, or what lies below.
#[derive(Debug)]
pub(crate) struct TileSet {
    /// The layout on this face of each of the nine pieces.
    pub tile_faces: [u16; 9],
    pub rim: u128,
    shapes: [[Edges; 2]; 9],
    /// Listed when first played, since odd tiles can make it long and most missions are not.
    arrangements: OnceLock<Arrangements>,
}

impl TileSet {
    pub fn arrangements(&self) -> &Arrangements {
        self.arrangements.get_or_init(|| Arrangements::new(self.shapes))
    }

    pub fn shape(&self, piece: u8, turned: bool) -> Edges {
        self.shapes[usize::from(piece)][usize::from(turned)]
    }

    /// `share` says which of the `ids` is on each piece.
    pub fn new(
        catalogues: &Catalogues,
        key: &str,
        ids: &[String],
        share: impl Fn(usize) -> usize,
    ) -> Result<Self, Fault> {
        if ![1, 3, 9].contains(&ids.len()) {
            return Err(Fault::at(key, "must list one, three or nine tiles"));
        }
        let found = ids.iter().map(|id| catalogues.tile_faces.find(key, id));
        let found = found.collect::<Result<Vec<_>, _>>()?;
        let tile_faces: [u16; 9] = std::array::from_fn(|piece| found[share(piece)]);
        let faces = tile_faces.map(|layout| catalogues.tile_faces.get(layout));
        let rim = faces[0][0].rim;
        if faces.iter().any(|face| face[0].rim != rim) {
            return Err(Fault::at(key, "mixes tiles that have a walled rim with open ones"));
        }
        let shapes = faces.map(|face| face.each_ref().map(TileFace::shape));
        let tile_set = Self { tile_faces, rim, shapes, arrangements: OnceLock::new() };
        if !Arrangements::exist(shapes, Shapes::default()) {
            return Err(Fault::at(key, "these tiles cannot be laid so that all zones connect"));
        }
        Ok(tile_set)
    }

    /// Whichever tile the Berets start on, a zone must hold them all.
    pub fn check_room(
        &self,
        catalogues: &Catalogues,
        key: &str,
        berets: usize,
    ) -> Result<(), Fault> {
        for &layout in &self.tile_faces {
            let fits = |face: &TileFace| {
                Tile::all().all(|tile| face.zones(tile, 0).any(|(_, zone)| zone.len() >= berets))
            };
            if !catalogues.tile_faces.get(layout).iter().all(fits) {
                let id = catalogues.tile_faces.id(layout);
                return Err(Fault::at(key, format_args!("no zone of {id} holds {berets} Berets")));
            }
        }
        Ok(())
    }

    /// The way down may be through any piece, anywhere, either way up.
    pub fn check_any_way_down(&self, key: &str) -> Result<(), Fault> {
        let mut shapes = Vec::new();
        for shape in self.shapes.as_flattened() {
            if !shapes.contains(&shape) {
                shapes.push(shape);
            }
        }
        let fits =
            |tile, shape| Arrangements::exist(self.shapes, Shapes::default().with(tile, shape));
        match Tile::all().find(|&tile| !shapes.iter().all(|&&shape| fits(tile, shape))) {
            Some(tile) => Err(Fault::at(key, format_args!("one of these cannot lie on {tile}"))),
            None => Ok(()),
        }
    }
}
