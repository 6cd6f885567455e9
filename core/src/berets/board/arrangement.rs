//! The ways to lay nine tiles so that every live zone connects (3.4).
//!
//! Only a tile's shape matters: which edges share a part with its north edge. All legal
//! arrangements of shapes are listed once, so no choice in set-up can lead to a dead end.

use super::geometry::{Edges, Facing, Tile};
use crate::engine::List;
use crate::engine::bits::bits;

const ALL_PIECES: u64 = 0x1ff;

/// The shapes of some of the tiles, four bits each; 0 where none is laid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Shapes(u64);

impl Shapes {
    pub fn with(self, tile: Tile, shape: Edges) -> Self {
        Self(self.0 | u64::from(shape) << (4 * tile.index()))
    }

    pub fn at(self, tile: Tile) -> Edges {
        (self.0 >> (4 * tile.index()) & 0xf) as Edges
    }

    /// Whether these shapes agree with every one that `part` has.
    fn completes(self, part: Self) -> bool {
        // Every shape has its north bit set.
        let laid = (part.0 & 0x1_1111_1111) * 0xf;
        self.0 & laid == part.0
    }

    fn connects(self) -> bool {
        // A tile has two parts at most: the one with the north edge, and the rest.
        let part = |tile: Tile, edge: Facing| {
            1u32 << (2 * tile.index() + usize::from(self.at(tile) & edge.edges() == 0))
        };
        let links = Tile::all().flat_map(|tile| {
            [Facing::E, Facing::S].into_iter().filter_map(move |edge| {
                Some(part(tile, edge) | part(tile.toward(edge)?, edge.opposite()))
            })
        });
        let links: List<u32, 12> = links.collect();
        let mut reached = links[0];
        loop {
            let touching = links.iter().filter(|&link| link & reached != 0);
            match touching.fold(reached, |reached, link| reached | link) {
                wider if wider == reached => return links.iter().all(|link| link & reached != 0),
                wider => reached = wider,
            }
        }
    }
}

#[derive(Debug)]
pub(crate) struct Arrangements(Vec<Shapes>);

impl Arrangements {
    /// For nine pieces, given the shape of each either way up.
    pub fn new(pieces: [[Edges; 2]; 9]) -> Self {
        let mut legal = Vec::new();
        lay(&pieces, ALL_PIECES, Shapes::default(), Shapes::default(), &mut |whole| {
            legal.push(whole);
            false
        });
        Self(legal)
    }

    /// Whether any arrangement of the pieces completes `part`, without listing them all.
    pub fn exist(pieces: [[Edges; 2]; 9], part: Shapes) -> bool {
        lay(&pieces, ALL_PIECES, Shapes::default(), part, &mut |_| true)
    }

    pub fn completing(&self, part: Shapes) -> impl Iterator<Item = Shapes> + Clone {
        self.0.iter().copied().filter(move |whole| whole.completes(part))
    }

    pub fn allow(&self, part: Shapes) -> bool {
        self.completing(part).next().is_some()
    }
}

/// Hands each legal arrangement that completes `wanted` to `enough`, until that says so.
fn lay(
    pieces: &[[Edges; 2]; 9],
    left: u64,
    laid: Shapes,
    wanted: Shapes,
    enough: &mut impl FnMut(Shapes) -> bool,
) -> bool {
    let Some(tile) = Tile::new(9 - left.count_ones() as usize) else {
        return laid.connects() && enough(laid);
    };
    let mut tried = 0u16;
    bits(left).any(|piece| {
        pieces[usize::from(piece)].into_iter().any(|shape| {
            let fresh = tried >> shape & 1 == 0 && [0, shape].contains(&wanted.at(tile));
            tried |= 1 << shape;
            fresh && lay(pieces, left & !(1 << piece), laid.with(tile, shape), wanted, enough)
        })
    })
}
