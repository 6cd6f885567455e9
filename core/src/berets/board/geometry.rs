//! Cells, facings and tiles (3.1).

use std::fmt::{self, Display};
use std::sync::LazyLock;

use crate::engine::bits::bits;
use serde::{Deserialize, Serialize};

pub(crate) const TILE_WIDTH: i32 = 8;
pub(crate) const TILE_HEIGHT: i32 = 12;
/// The size of a board of tiles.
pub(crate) const WIDTH: i32 = 3 * TILE_WIDTH;
pub(crate) const HEIGHT: i32 = 3 * TILE_HEIGHT;
/// The most cells along a side of a map. With a border, a row of them fits in 64 bits.
pub(crate) const MAX_SIDE: i32 = 62;

/// A cell of the board: x runs east and y south, from 0. In JSON it is `[x, y]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "[u8; 2]"))]
#[serde(try_from = "Vec<i64>", into = "[i32; 2]")]
pub struct Cell {
    x: i8,
    y: i8,
}

impl Cell {
    /// The cell there, if a map can have one there: up to 62 by 62.
    pub fn new(x: i32, y: i32) -> Option<Self> {
        ((0..MAX_SIDE).contains(&x) && (0..MAX_SIDE).contains(&y)).then(|| Self::at(x, y))
    }

    /// Cells from the west edge.
    pub fn x(self) -> i32 {
        self.x.into()
    }

    /// Cells from the north edge.
    pub fn y(self) -> i32 {
        self.y.into()
    }

    /// The tile that holds it or, past the nine tiles, the nearest.
    pub fn tile(self) -> Tile {
        let third = |at: i32, size: i32| u8::from(at >= size) + u8::from(at >= 2 * size);
        Tile(third(self.y(), TILE_HEIGHT) * 3 + third(self.x(), TILE_WIDTH))
    }

    /// The distance in cells, where a diagonal counts as 1.
    pub fn distance(self, other: Self) -> i32 {
        let (dx, dy) = self.offset_to(other);
        dx.abs().max(dy.abs())
    }

    /// Unchecked: it may lie one cell off the board, where the grid has a wall.
    pub(crate) const fn at(x: i32, y: i32) -> Self {
        Self { x: x as i8, y: y as i8 }
    }

    /// The mean of some cells; [0, 0] for none.
    pub(crate) fn middle_of(cells: impl Iterator<Item = Self>) -> Self {
        let (x, y, count) = cells.fold((0, 0, 0), |(x, y, n), at| (x + at.x(), y + at.y(), n + 1));
        Self::at(x / count.max(1), y / count.max(1))
    }

    /// As abilities know it.
    pub(crate) fn place(self) -> [u16; 2] {
        [self.x as u16, self.y as u16]
    }

    /// Its place in a plane.
    pub(crate) fn spot(self) -> [usize; 2] {
        [self.x() as usize, self.y() as usize]
    }

    pub(crate) fn of_place([x, y]: [u16; 2]) -> Self {
        Self::at(x.into(), y.into())
    }

    pub(crate) fn offset_to(self, other: Self) -> (i32, i32) {
        (other.x() - self.x(), other.y() - self.y())
    }

    pub(crate) fn toward(self, facing: Facing) -> Self {
        let (dx, dy) = facing.offset();
        Self::at(self.x() + dx, self.y() + dy)
    }

    pub(crate) fn neighbours(self) -> impl Iterator<Item = Self> + Clone {
        Facing::ALL.into_iter().map(move |facing| self.toward(facing))
    }

    /// Its number within its tile, row by row.
    pub(crate) fn local(self) -> u8 {
        self.y as u8 % TILE_HEIGHT as u8 * TILE_WIDTH as u8 + self.x as u8 % TILE_WIDTH as u8
    }

    /// Whether `other` is in the front 180° of a figure here, edges included (7.6).
    pub(crate) fn has_in_arc(self, facing: Facing, other: Self) -> bool {
        let (fx, fy) = facing.offset();
        let (dx, dy) = self.offset_to(other);
        fx * dx + fy * dy >= 0
    }

    /// The facing that points most nearly at `other`.
    pub(crate) fn facing_to(self, other: Self) -> Facing {
        use Facing::{E, N, Ne, Nw, S, Se, Sw, W};
        let (dx, dy) = self.offset_to(other);
        // 5/12 is about the tangent of 22.5°.
        let lean = |along: i32, across: i32| {
            (1 + if 12 * along.abs() > 5 * across.abs() { along.signum() } else { 0 }) as usize
        };
        [[Nw, N, Ne], [W, N, E], [Sw, S, Se]][lean(dy, dx)][lean(dx, dy)]
    }
}

impl TryFrom<Vec<i64>> for Cell {
    type Error = String;

    fn try_from(pair: Vec<i64>) -> Result<Self, String> {
        let [x, y] = pair[..] else { return Err("a cell is two numbers, [x, y]".to_owned()) };
        let cell = x.try_into().ok().zip(y.try_into().ok()).and_then(|(x, y)| Self::new(x, y));
        cell.ok_or_else(|| {
            format!("[{x}, {y}] is off the board, and off any of {MAX_SIDE} by {MAX_SIDE} cells")
        })
    }
}

impl From<Cell> for [i32; 2] {
    fn from(cell: Cell) -> Self {
        [cell.x(), cell.y()]
    }
}

impl Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}, {}]", self.x, self.y)
    }
}

/// One of the eight ways that a figure can face.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Facing {
    /// North, toward y = 0.
    #[default]
    N,
    /// North-east.
    Ne,
    /// East.
    E,
    /// South-east.
    Se,
    /// South.
    S,
    /// South-west.
    Sw,
    /// West, toward x = 0.
    W,
    /// North-west.
    Nw,
}

impl Facing {
    /// All eight, clockwise from north.
    pub const ALL: [Self; 8] =
        [Self::N, Self::Ne, Self::E, Self::Se, Self::S, Self::Sw, Self::W, Self::Nw];
    /// The edges of a tile, in the order of the bits of an [`Edges`].
    pub(crate) const EDGES: [Self; 4] = [Self::N, Self::E, Self::S, Self::W];

    pub(crate) fn offset(self) -> (i32, i32) {
        [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)][self as usize]
    }

    pub(crate) fn opposite(self) -> Self {
        Self::ALL[(self as usize + 4) % 8]
    }

    /// The edge of a tile that lies this way, or the two of that corner.
    pub(crate) fn edges(self) -> Edges {
        1 << (self as u8 / 2) | 1 << ((self as u8).div_ceil(2) % 4)
    }
}

impl Display for Facing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (dx, dy) = self.offset();
        let down = ["north", "", "south"][(dy + 1) as usize];
        let across = ["west", "", "east"][(dx + 1) as usize];
        write!(f, "{down}{}{across}", if dx != 0 && dy != 0 { "-" } else { "" })
    }
}

/// A set of a tile's edges: one bit each for north, east, south and west.
pub(crate) type Edges = u8;

/// One of the nine tiles, numbered 0 to 8 row by row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "u8"))]
#[serde(try_from = "i64")]
pub struct Tile(u8);

impl Tile {
    pub(crate) const CENTRE: Self = Self(4);

    /// The tile of that number, if there is one.
    pub fn new(index: usize) -> Option<Self> {
        (index < 9).then_some(Self(index as u8))
    }

    /// Its number.
    pub fn index(self) -> usize {
        self.0.into()
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        (0..9).map(Self)
    }

    /// Its column and row, as if the tiles were cells.
    fn place(self) -> Cell {
        // Looking up is quicker than dividing.
        const COLUMNS: [i32; 9] = [0, 1, 2, 0, 1, 2, 0, 1, 2];
        const ROWS: [i32; 9] = [0, 0, 0, 1, 1, 1, 2, 2, 2];
        Cell::at(COLUMNS[self.index()], ROWS[self.index()])
    }

    /// The cell with this number within the tile.
    pub(crate) fn cell(self, local: u8) -> Cell {
        let place = self.place();
        let local = i32::from(local);
        let x = place.x() * TILE_WIDTH + local % TILE_WIDTH;
        Cell::at(x, place.y() * TILE_HEIGHT + local / TILE_WIDTH)
    }

    pub(crate) fn middle(self) -> Cell {
        self.cell((TILE_HEIGHT / 2 * TILE_WIDTH + TILE_WIDTH / 2) as u8)
    }

    pub(crate) fn toward(self, facing: Facing) -> Option<Self> {
        let Cell { x, y } = self.place().toward(facing);
        ((0..3).contains(&x) && (0..3).contains(&y)).then_some(Self((y * 3 + x) as u8))
    }

    pub(crate) fn facing_to(self, other: Self) -> Facing {
        self.place().facing_to(other.place())
    }

    /// How many advances away `other` is.
    pub(crate) fn distance(self, other: Self, diagonals: bool) -> i32 {
        let (dx, dy) = self.place().offset_to(other.place());
        if diagonals { dx.abs().max(dy.abs()) } else { dx.abs() + dy.abs() }
    }

    pub(crate) fn neighbours(self, diagonals: bool) -> Tiles {
        static TABLE: LazyLock<[[Tiles; 2]; 9]> = LazyLock::new(|| {
            let around = |tile: Tile, diagonals| {
                Tile::all().filter(|&other| tile.distance(other, diagonals) == 1).collect()
            };
            std::array::from_fn(|i| [false, true].map(|it| around(Tile(i as u8), it)))
        });
        TABLE[self.index()][usize::from(diagonals)]
    }

    /// The edges that it shares with another tile.
    pub(crate) fn inner_edges(self) -> Edges {
        let Cell { x, y } = self.place();
        u8::from(y > 0) | u8::from(x < 2) << 1 | u8::from(y < 2) << 2 | u8::from(x > 0) << 3
    }
}

impl TryFrom<i64> for Tile {
    type Error = String;

    fn try_from(index: i64) -> Result<Self, String> {
        let tile = index.try_into().ok().and_then(Self::new);
        tile.ok_or_else(|| format!("there is no tile {index}: they are numbered 0 to 8"))
    }
}

impl Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "tile {}", self.0)
    }
}

/// A set of tiles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "Vec<Tile>", into = "Vec<Tile>")]
pub(crate) struct Tiles(u16);

impl Tiles {
    pub fn has(self, tile: Tile) -> bool {
        self.0 >> tile.0 & 1 != 0
    }

    pub fn insert(&mut self, tile: Tile) {
        self.0 |= 1 << tile.0;
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn iter(self) -> impl Iterator<Item = Tile> + Clone {
        bits(self.0.into()).map(Tile)
    }
}

impl FromIterator<Tile> for Tiles {
    fn from_iter<I: IntoIterator<Item = Tile>>(tiles: I) -> Self {
        Self(tiles.into_iter().fold(0, |set, tile| set | 1 << tile.0))
    }
}

impl From<Vec<Tile>> for Tiles {
    fn from(tiles: Vec<Tile>) -> Self {
        tiles.into_iter().collect()
    }
}

impl From<Tiles> for Vec<Tile> {
    fn from(tiles: Tiles) -> Self {
        tiles.iter().collect()
    }
}
