//! Sets of cells, a bit each: of the whole board, and of one tile.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use super::geometry::{Cell, Facing, HEIGHT, TILE_HEIGHT, TILE_WIDTH, Tile, WIDTH, bits};

/// The board with a border of one cell, rounded up to suit vector instructions.
const ROWS: usize = 40;
const ROW: u32 = ((1 << WIDTH) - 1) << 1;

/// A set of cells of the board and of its border.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Region([u32; ROWS]);

impl Region {
    pub const EMPTY: Self = Self([0; ROWS]);
    /// The border too.
    pub const EVERYWHERE: Self = Self([u32::MAX; ROWS]);

    /// The north-west corner of the board, this many cells wide and high.
    pub fn corner(width: i32, height: i32) -> Self {
        let row = ((1 << width) - 1) << 1;
        Self(std::array::from_fn(|y| if (1..=height as usize).contains(&y) { row } else { 0 }))
    }

    /// The cells of the board within `distance` of `centre`.
    pub fn around(centre: Cell, distance: i32) -> Self {
        let mut region = Self::EMPTY;
        region.insert_around(centre, distance);
        region
    }

    pub fn insert_around(&mut self, centre: Cell, distance: i32) {
        let (west, east) = ((centre.x() - distance).max(0), (centre.x() + distance).min(WIDTH - 1));
        let row = (2 << (east + 1)) - (1 << (west + 1));
        for y in (centre.y() - distance).max(0)..=(centre.y() + distance).min(HEIGHT - 1) {
            self.0[y as usize + 1] |= row;
        }
    }

    #[inline]
    pub fn has(&self, cell: Cell) -> bool {
        self.0[(cell.y() + 1) as usize] >> (cell.x() + 1) & 1 != 0
    }

    #[inline]
    pub fn set(&mut self, cell: Cell, present: bool) {
        let row = &mut self.0[(cell.y() + 1) as usize];
        let x = cell.x() + 1;
        *row = *row & !(1 << x) | u32::from(present) << x;
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |all, row| all | row) == 0
    }

    /// The bits of row `y` of the board, with x = 0 lowest.
    pub fn row(&self, y: i32) -> u32 {
        (self.0[y as usize + 1] & ROW) >> 1
    }

    /// Its cells on the board, row by row.
    pub fn iter(&self) -> impl Iterator<Item = Cell> + Clone {
        (0..HEIGHT).flat_map(|y| bits(self.row(y).into()).map(move |x| Cell::at(x.into(), y)))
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
            *row = *row & !(0xff << (origin.x() + 1)) | u32::from(byte) << (origin.x() + 1);
        }
    }

    /// The cells adjacent to any of these, where two barriers part a diagonal (7.1).
    #[inline]
    pub fn spread(&self, barriers: &Self) -> Self {
        let cells = &self.0;
        let barriers = &barriers.0;
        let mut out = [0; ROWS];
        for y in 1..=HEIGHT as usize {
            let across = |other: usize| {
                let eastward = cells[other] << 1 & !(barriers[other] & barriers[y] << 1);
                let westward = cells[other] >> 1 & !(barriers[other] & barriers[y] >> 1);
                cells[other] | eastward | westward
            };
            out[y] = (cells[y] << 1 | cells[y] >> 1 | across(y - 1) | across(y + 1)) & ROW;
        }
        Self(out)
    }

    /// Drops the cells that are in `known`, and adds the rest to it.
    #[inline]
    pub fn keep_new(&mut self, known: &mut Self) {
        for (row, known) in self.0.iter_mut().zip(&mut known.0) {
            *row &= !*known;
            *known |= *row;
        }
    }

    #[inline]
    pub fn meets(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).fold(0, |all, (a, b)| all | a & b) != 0
    }

    /// Adds the cells that are in both `a` and `b`.
    #[inline]
    pub fn add_common(&mut self, a: &Self, b: &Self) {
        for (row, (a, b)) in self.0.iter_mut().zip(a.0.iter().zip(&b.0)) {
            *row |= a & b;
        }
    }

    /// The cells that have one of these as their neighbour that way.
    pub fn behind(&self, way: Facing) -> Self {
        let (dx, dy) = way.offset();
        let mut out = Self::EMPTY;
        for y in 1..=HEIGHT {
            out.0[y as usize] = self.0[(y + dy) as usize] << 1 >> (1 + dx) & ROW;
        }
        out
    }

    #[inline]
    fn zip(mut self, other: &Self, join: impl Fn(u32, u32) -> u32) -> Self {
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
