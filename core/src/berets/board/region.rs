//! Sets of cells, a bit each: of the whole board, and of one tile.

use std::ops::{BitAnd, BitOr, BitOrAssign, Range, Sub};

use super::geometry::{Cell, Facing, MAX_SIDE, TILE_HEIGHT, TILE_WIDTH, Tile};
use crate::engine::bits::bits;

/// The largest map, with a border of one cell above and below.
const ROWS: usize = MAX_SIDE as usize + 2;
/// The cells of a row. Its two highest bits are the borders to the east and to the west.
const ROW: u64 = (1 << MAX_SIDE) - 1;

/// A set of cells of the board and of its border.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Region([u64; ROWS]);

/// Some neighbouring rows. Work that stays within them costs no more on a large map than on a small.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Band {
    /// Indexes of a region's rows, of which neither border is one.
    first: usize,
    last: usize,
}

impl Band {
    /// The rows within `distance` of a cell's, on a map of this height.
    #[inline]
    pub fn around(cell: Cell, distance: i32, height: i32) -> Self {
        let index = |y: i32| (y.clamp(0, height.clamp(1, MAX_SIDE) - 1) + 1) as usize;
        Self { first: index(cell.y() - distance), last: index(cell.y() + distance) }
    }

    #[inline]
    fn rows(self) -> Range<usize> {
        self.first.max(1)..self.last.min(ROWS - 2) + 1
    }
}

impl Region {
    pub const EMPTY: Self = Self([0; ROWS]);
    /// The border too.
    pub const EVERYWHERE: Self = Self([u64::MAX; ROWS]);
    const ALL_ROWS: Band = Band { first: 1, last: ROWS - 2 };

    /// The north-west corner of the board, this many cells wide and high.
    pub fn corner(width: i32, height: i32) -> Self {
        let mut region = Self::EMPTY;
        region.insert_box(Cell::at(0, 0), Cell::at(width - 1, height - 1));
        region
    }

    /// The cells within `distance` of `centre`.
    pub fn around(centre: Cell, distance: i32) -> Self {
        let mut region = Self::EMPTY;
        region.insert_around(centre, distance);
        region
    }

    pub fn insert_around(&mut self, centre: Cell, distance: i32) {
        let corner = |by: i32| {
            let [x, y] = [centre.x(), centre.y()].map(|at| (at + by).clamp(0, MAX_SIDE - 1));
            Cell::at(x, y)
        };
        self.insert_box(corner(-distance), corner(distance));
    }

    /// Adds the cells from a north-west corner to a south-east one.
    pub fn insert_box(&mut self, first: Cell, last: Cell) {
        let cells = (1u64 << (last.x() + 1)).saturating_sub(1 << first.x());
        for row in &mut self.0[(first.y() + 1) as usize..(last.y() + 2) as usize] {
            *row |= cells;
        }
    }

    #[inline]
    fn index(y: i32) -> usize {
        (y + 1) as usize % ROWS
    }

    #[inline]
    pub fn has(&self, cell: Cell) -> bool {
        Self::any_has([self], cell)
    }

    #[inline(always)]
    pub fn any_has<const N: usize>(regions: [&Self; N], cell: Cell) -> bool {
        let row = regions.iter().fold(0, |row, region| row | region.0[Self::index(cell.y())]);
        row.wrapping_shr(cell.x() as u32) & 1 != 0
    }

    #[inline]
    pub fn set(&mut self, cell: Cell, present: bool) {
        let row = &mut self.0[Self::index(cell.y())];
        let x = cell.x() as u32;
        *row = *row & !1u64.wrapping_shl(x) | u64::from(present).wrapping_shl(x);
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |all, row| all | row) == 0
    }

    pub fn len(&self) -> usize {
        self.iter().count()
    }

    /// The bits of row `y` of the board, with x = 0 lowest.
    #[inline]
    pub fn row(&self, y: i32) -> u64 {
        self.0[Self::index(y)] & ROW
    }

    /// Its cells on the board, row by row.
    pub fn iter(&self) -> impl Iterator<Item = Cell> + Clone {
        self.iter_in(Self::ALL_ROWS)
    }

    #[inline]
    pub fn iter_in(&self, band: Band) -> impl Iterator<Item = Cell> + Clone {
        let Range { start: mut next, end } = band.rows();
        let mut row = 0;
        std::iter::from_fn(move || {
            if row == 0 {
                next += 1 + self.0.get(next..end)?.iter().position(|row| row & ROW != 0)?;
                row = self.0[next - 1] & ROW;
            }
            let x = row.trailing_zeros();
            row &= row - 1;
            Some(Cell::at(x as i32, next as i32 - 2))
        })
    }

    /// The part of it that lies on `tile`.
    pub fn on(&self, tile: Tile) -> Patch {
        let origin = tile.cell(0);
        let mut bytes = [0; 16];
        for (y, byte) in (origin.y()..).zip(&mut bytes[..TILE_HEIGHT as usize]) {
            *byte = (self.row(y) >> origin.x()) as u8;
        }
        Patch { tile, cells: u128::from_le_bytes(bytes) }
    }

    /// Makes it equal to `patch` on that tile.
    pub fn stamp(&mut self, patch: Patch) {
        let origin = patch.tile.cell(0);
        let rows = &mut self.0[origin.y() as usize + 1..][..TILE_HEIGHT as usize];
        for (row, byte) in rows.iter_mut().zip(patch.cells.to_le_bytes()) {
            *row = *row & !(0xff << origin.x()) | u64::from(byte) << origin.x();
        }
    }

    /// The cells adjacent to any of these, where two barriers part a diagonal (7.1).
    pub fn spread(&self, barriers: &Self) -> Self {
        let mut out = Self::EMPTY;
        out.set_spread(self, barriers, Self::ALL_ROWS);
        out
    }

    /// Makes it, within a band, the spread of `cells`.
    #[inline]
    pub fn set_spread(&mut self, cells: &Self, barriers: &Self, band: Band) {
        let (cells, barriers) = (&cells.0, &barriers.0);
        for y in band.rows() {
            let across = |other: usize| {
                let eastward = cells[other] << 1 & !(barriers[other] & barriers[y] << 1);
                let westward = cells[other] >> 1 & !(barriers[other] & barriers[y] >> 1);
                cells[other] | eastward | westward
            };
            self.0[y] = (cells[y] << 1 | cells[y] >> 1 | across(y - 1) | across(y + 1)) & ROW;
        }
    }

    /// Drops the cells that are in `known`, and adds the rest to it. Those that are not `stops` become
    /// the `front`, and it says whether there are any.
    #[inline]
    pub fn keep_new(
        &mut self,
        known: &mut Self,
        stops: &Self,
        front: &mut Self,
        band: Band,
    ) -> bool {
        let mut any = 0;
        for y in band.rows() {
            self.0[y] &= !known.0[y];
            known.0[y] |= self.0[y];
            front.0[y] = self.0[y] & !stops.0[y];
            any |= front.0[y];
        }
        any != 0
    }

    #[inline]
    pub fn meets(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).fold(0, |all, (a, b)| all | a & b) != 0
    }

    #[inline]
    pub fn meets_in(&self, other: &Self, band: Band) -> bool {
        band.rows().fold(0, |all, y| all | self.0[y] & other.0[y]) != 0
    }

    /// Adds the cells of a band that are in both `a` and `b`.
    #[inline]
    pub fn add_common(&mut self, a: &Self, b: &Self, band: Band) {
        for y in band.rows() {
            self.0[y] |= a.0[y] & b.0[y];
        }
    }

    /// Makes each row of a band from those of other regions, and says whether any has a cell.
    #[inline(always)]
    pub fn set_rows<const N: usize>(
        &mut self,
        band: Band,
        from: [&Self; N],
        join: impl Fn([u64; N]) -> u64,
    ) -> bool {
        band.rows().fold(0, |any, y| {
            self.0[y] = join(from.map(|region| region.0[y]));
            any | self.0[y]
        }) != 0
    }

    /// The cells of a band that have one of these as their neighbour that way.
    pub fn behind(&self, way: Facing, band: Band) -> Self {
        let (dx, dy) = way.offset();
        let mut out = Self::EMPTY;
        for y in band.rows() {
            out.0[y] = self.0[(y as i32 + dy) as usize % ROWS] << 1 >> (1 + dx) & ROW;
        }
        out
    }

    #[inline]
    fn zip(mut self, other: &Self, join: impl Fn(u64, u64) -> u64) -> Self {
        for (row, &other) in self.0.iter_mut().zip(&other.0) {
            *row = join(*row, other);
        }
        self
    }
}

impl Default for Region {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl BitOr for Region {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.zip(&other, |a, b| a | b)
    }
}

impl BitOrAssign for Region {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl BitAnd for Region {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.zip(&other, |a, b| a & b)
    }
}

impl Sub for Region {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.zip(&other, |a, b| a & !b)
    }
}

impl FromIterator<Cell> for Region {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut region = Self::EMPTY;
        cells.into_iter().for_each(|cell| region.set(cell, true));
        region
    }
}

impl From<Patch> for Region {
    fn from(patch: Patch) -> Self {
        let mut region = Self::EMPTY;
        region.stamp(patch);
        region
    }
}

/// A set of cells of one tile, such as a zone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Patch {
    pub tile: Tile,
    /// A bit for each [`Cell::local`].
    pub cells: u128,
}

impl Patch {
    const ALL: u128 = (1 << (TILE_WIDTH * TILE_HEIGHT)) - 1;
    const WEST: u128 = Self::ALL / 0xff;
    /// The cells along the north, east, south and west edges.
    pub const EDGES: [u128; 4] = [0xff, Self::WEST << 7, 0xff << 88, Self::WEST];

    pub fn whole(tile: Tile) -> Self {
        Self { tile, cells: Self::ALL }
    }

    pub fn has(self, cell: Cell) -> bool {
        cell.tile() == self.tile && self.cells >> cell.local() & 1 != 0
    }

    pub fn is_empty(self) -> bool {
        self.cells == 0
    }

    pub fn len(self) -> usize {
        self.cells.count_ones() as usize
    }

    pub fn keep(self, cells: u128) -> Self {
        Self { cells: self.cells & cells, ..self }
    }

    pub fn without(self, region: &Region) -> Self {
        self.keep(!region.on(self.tile).cells)
    }

    pub fn iter(self) -> impl Iterator<Item = Cell> + Clone {
        let (low, high) = (bits(self.cells as u64), bits((self.cells >> 64) as u64));
        low.chain(high.map(|local| local + 64)).map(move |local| self.tile.cell(local))
    }
}
