//! The board as both sides see it: its terrain, and which cells are taken.

use serde::{Deserialize, Serialize};

use super::geometry::{Cell, HEIGHT, Tile, WIDTH};
use super::region::{Band, Patch, Region};
use super::terrain::{Cover, Ground, Nature};

/// A map, a region to each thing that ground does. It is saved with the built-in signs alone, since
/// the rules say where a designer's terrain lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub(crate) struct Grid {
    /// Walls, closed doors and all that is off the map. Every walled tile has the same rim, so it
    /// is here even while the tile is unexplored (3.3).
    pub barriers: Region,
    /// Doors, open or closed.
    pub doors: Region,
    /// Light cover, such as thicket and jungle, and hard cover, such as rock. Ground that only veils
    /// is in both.
    pub light: Region,
    pub hard: Region,
    /// Jungle, and all that screens sight as it does.
    pub screens: Region,
    /// The terrains of the designer's.
    pub custom: Region,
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
            light: Region::EMPTY,
            hard: Region::EMPTY,
            screens: Region::EMPTY,
            custom: Region::EMPTY,
            unexplored: Region::EMPTY,
            figures: Region::EMPTY,
            objects: Region::EMPTY,
            width: width as u8,
            height: height as u8,
        }
    }

    /// Gives a map of no size this many clear cells.
    pub fn open_up(&mut self, width: i32, height: i32) {
        self.barriers = Region::EVERYWHERE - Region::corner(width, height);
        (self.width, self.height) = (width as u8, height as u8);
    }

    /// Nine tiles face down, each with these cells of its rim walled.
    pub fn face_down(rim: u128) -> Self {
        let mut grid = Self::clear(WIDTH, HEIGHT);
        grid.unexplored = Region::corner(WIDTH, HEIGHT);
        Tile::all().for_each(|tile| grid.barriers.stamp(Patch { tile, cells: rim }));
        grid
    }

    pub fn rows(&self) -> Vec<String> {
        self.draw(|cell| self.ground(cell).sign())
    }

    pub fn draw(&self, sign: impl Fn(Cell) -> char) -> Vec<String> {
        let row = |y| (0..self.width.into()).map(|x| sign(Cell::at(x, y))).collect();
        (0..self.height.into()).map(row).collect()
    }

    pub fn ground(&self, cell: Cell) -> Ground {
        match (self.barriers.has(cell), self.doors.has(cell)) {
            _ if self.unexplored.has(cell) => Ground::Unexplored,
            (true, true) => Ground::ClosedDoor,
            (true, false) => Ground::Wall,
            (false, true) => Ground::OpenDoor,
            _ if self.custom.has(cell) => Ground::Clear,
            _ if self.screens.has(cell) => Ground::Jungle,
            _ if self.light.has(cell) => Ground::Thicket,
            _ if self.hard.has(cell) => Ground::Rock,
            _ => Ground::Clear,
        }
    }

    pub fn set(&mut self, cell: Cell, ground: Ground) {
        self.set_nature(cell, ground.nature());
        self.doors.set(cell, matches!(ground, Ground::OpenDoor | Ground::ClosedDoor));
        self.unexplored.set(cell, ground == Ground::Unexplored);
    }

    pub fn set_nature(&mut self, cell: Cell, Nature { solid, cover, screens }: Nature) {
        self.barriers.set(cell, solid);
        self.light.set(cell, matches!(cover, Cover::Light | Cover::Veiled));
        self.hard.set(cell, matches!(cover, Cover::Hard | Cover::Veiled));
        self.screens.set(cell, screens);
    }

    /// Whether a cell's ground gives any cover.
    #[inline]
    pub fn veils(&self, cell: Cell) -> bool {
        Region::any_has([&self.light, &self.hard], cell)
    }

    /// The cover that it gives to a figure right behind it.
    #[inline]
    pub fn cover(&self, cell: Cell) -> Cover {
        let by_planes = [[Cover::None, Cover::Hard], [Cover::Light, Cover::Veiled]];
        by_planes[usize::from(self.light.has(cell))][usize::from(self.hard.has(cell))]
    }

    pub fn jungle(&self, tile: Tile) -> Patch {
        self.screens.on(tile).without(&self.custom)
    }

    /// The rows within `distance` of a cell.
    #[inline]
    pub fn band(&self, cell: Cell, distance: i32) -> Band {
        Band::around(cell, distance, self.height.into())
    }

    pub fn holds(&self, cell: Cell) -> bool {
        (0..self.width.into()).contains(&cell.x()) && (0..self.height.into()).contains(&cell.y())
    }

    /// Where no figure can be put or step.
    pub fn blocked(&self) -> Region {
        self.barriers | self.figures | self.objects
    }

    pub fn is_free(&self, cell: Cell) -> bool {
        !Region::any_has([&self.barriers, &self.figures, &self.objects], cell)
    }

    /// The free neighbours of a cell. All eight are tested first, since a branch on each is mostly
    /// guessed wrong.
    #[inline]
    pub fn free_around(&self, centre: Cell) -> impl Iterator<Item = Cell> {
        let mut cells = [centre; 8];
        let mut count = 0;
        for cell in centre.neighbours() {
            cells[count % 8] = cell;
            count += usize::from(self.is_free(cell));
        }
        cells.into_iter().take(count)
    }

    /// Adds the cells that are adjacent to `centre`.
    pub fn insert_adjacent(&self, cells: &mut Region, centre: Cell) {
        let adjacent =
            centre.neighbours().filter(|&cell| self.holds(cell) && self.adjacent(centre, cell));
        adjacent.for_each(|cell| cells.set(cell, true));
    }

    /// Whether two cells touch, and are not parted by two walls or closed doors (7.1).
    #[inline]
    pub fn adjacent(&self, a: Cell, b: Cell) -> bool {
        let (dx, dy) = a.offset_to(b);
        let is_parted = || {
            let [one, other] = [Cell::at(a.x(), b.y()), Cell::at(b.x(), a.y())];
            (dx * dy != 0) & self.barriers.has(one) & self.barriers.has(other)
        };
        a.distance(b) == 1 && !is_parted()
    }
}

impl From<Grid> for Vec<String> {
    fn from(grid: Grid) -> Self {
        grid.rows()
    }
}
