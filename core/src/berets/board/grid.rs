//! The board as both sides see it: its terrain, and which cells are taken.

use serde::{Deserialize, Serialize};

use super::geometry::{Cell, HEIGHT, Tile, WIDTH};
use super::region::{Patch, Region};

/// What a cell is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ground {
    Clear,
    Wall,
    Thicket,
    Jungle,
    Rock,
    ClosedDoor,
    OpenDoor,
    Unexplored,
}

impl Ground {
    /// The sign of each kind in a map, in the order of the variants.
    const SIGNS: [(char, Self); 8] = [
        ('.', Self::Clear),
        ('#', Self::Wall),
        ('t', Self::Thicket),
        ('J', Self::Jungle),
        ('r', Self::Rock),
        ('D', Self::ClosedDoor),
        ('d', Self::OpenDoor),
        ('?', Self::Unexplored),
    ];

    pub fn sign(self) -> char {
        Self::SIGNS[self as usize].0
    }
}

/// A map, a region to each kind of ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub(crate) struct Grid {
    /// Walls, closed doors and all that is off the map. Every walled tile has the same rim, so it
    /// is here even while the tile is unexplored (3.3).
    pub barriers: Region,
    /// Doors, open or closed.
    pub doors: Region,
    pub thicket: Region,
    pub jungle: Region,
    pub rock: Region,
    pub unexplored: Region,
    pub figures: Region,
    /// The objects that block steps.
    pub objects: Region,
    pub width: u8,
    pub height: u8,
}

impl Grid {
    pub fn clear(width: i32, height: i32) -> Self {
        Self {
            barriers: Region::EVERYWHERE - Region::corner(width, height),
            doors: Region::EMPTY,
            thicket: Region::EMPTY,
            jungle: Region::EMPTY,
            rock: Region::EMPTY,
            unexplored: Region::EMPTY,
            figures: Region::EMPTY,
            objects: Region::EMPTY,
            width: width as u8,
            height: height as u8,
        }
    }

    /// Nine tiles face down, each with these cells of its rim walled.
    pub fn face_down(rim: u128) -> Self {
        let mut grid = Self::clear(WIDTH, HEIGHT);
        grid.unexplored = Region::corner(WIDTH, HEIGHT);
        Tile::all().for_each(|tile| grid.barriers.stamp(Patch { tile, cells: rim }));
        grid
    }

    /// Reads a map whose signs are among `allowed`.
    pub fn parse(rows: &[String], allowed: &str) -> Result<Self, String> {
        let width = rows.first().map_or(0, |row| row.chars().count());
        if !(1..=WIDTH as usize).contains(&width) || rows.len() > HEIGHT as usize {
            let height = rows.len();
            return Err(format!("is {width} by {height}; a map is 1 by 1 to {WIDTH} by {HEIGHT}"));
        }
        let mut grid = Self::clear(width as i32, rows.len() as i32);
        for (y, row) in (0..).zip(rows) {
            if row.chars().count() != width {
                return Err(format!("row {y} is not {width} cells long, as row 0 is"));
            }
            for (x, sign) in (0..).zip(row.chars()) {
                let known = Ground::SIGNS.iter().find(|&&(s, _)| s == sign && allowed.contains(s));
                let unknown = || format!("{sign:?} at [{x}, {y}] is none of the signs {allowed}");
                grid.set(Cell::at(x, y), known.ok_or_else(unknown)?.1);
            }
        }
        Ok(grid)
    }

    pub fn rows(&self) -> Vec<String> {
        let row = |y| (0..self.width.into()).map(|x| self.ground(Cell::at(x, y)).sign()).collect();
        (0..self.height.into()).map(row).collect()
    }

    pub fn ground(&self, cell: Cell) -> Ground {
        match (self.barriers.has(cell), self.doors.has(cell)) {
            _ if self.unexplored.has(cell) => Ground::Unexplored,
            (true, true) => Ground::ClosedDoor,
            (true, false) => Ground::Wall,
            (false, true) => Ground::OpenDoor,
            _ if self.thicket.has(cell) => Ground::Thicket,
            _ if self.jungle.has(cell) => Ground::Jungle,
            _ if self.rock.has(cell) => Ground::Rock,
            _ => Ground::Clear,
        }
    }

    pub fn set(&mut self, cell: Cell, ground: Ground) {
        self.barriers.set(cell, matches!(ground, Ground::Wall | Ground::ClosedDoor));
        self.doors.set(cell, matches!(ground, Ground::OpenDoor | Ground::ClosedDoor));
        self.thicket.set(cell, ground == Ground::Thicket);
        self.jungle.set(cell, ground == Ground::Jungle);
        self.rock.set(cell, ground == Ground::Rock);
        self.unexplored.set(cell, ground == Ground::Unexplored);
    }

    pub fn holds(&self, cell: Cell) -> bool {
        (0..self.width.into()).contains(&cell.x()) && (0..self.height.into()).contains(&cell.y())
    }

    /// Where no figure can be put or step.
    pub fn blocked(&self) -> Region {
        self.barriers | self.figures | self.objects
    }

    pub fn is_free(&self, cell: Cell) -> bool {
        !(self.barriers.has(cell) | self.figures.has(cell) | self.objects.has(cell))
    }

    /// Whether two cells touch, and are not parted by two walls or closed doors (7.1).
    #[inline]
    pub fn adjacent(&self, a: Cell, b: Cell) -> bool {
        let (dx, dy) = a.offset_to(b);
        let parted = || {
            self.barriers.has(Cell::at(a.x(), b.y())) && self.barriers.has(Cell::at(b.x(), a.y()))
        };
        a.distance(b) == 1 && (dx == 0 || dy == 0 || !parted())
    }
}

impl TryFrom<Vec<String>> for Grid {
    type Error = String;

    fn try_from(rows: Vec<String>) -> Result<Self, String> {
        Self::parse(&rows, ".#tJrDd?")
    }
}

impl From<Grid> for Vec<String> {
    fn from(grid: Grid) -> Self {
        grid.rows()
    }
}
