//! Sight and cover (chapter 8), exact in integers.

use serde::{Deserialize, Serialize};

use super::geometry::Cell;
use super::grid::{Grid, Ground};
use super::region::Region;
use super::state::Seen;
use super::unit::Units;

/// What shelters a target that is in sight, from least to most.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Cover {
    /// In the open.
    #[default]
    None,
    /// Partly hidden.
    Veiled,
    /// Right behind something that will not stop a bullet.
    Light,
    /// Right behind something that will.
    Hard,
}

/// What a segment meets on its way.
#[derive(Clone, Copy)]
enum Crossing {
    Interior(Cell),
    /// It passes exactly between the corners of these two.
    Corner(Cell, Cell),
}

/// From a cell's centre to the middles of its edges, in half cells.
const EDGE_MIDDLES: [(i32, i32); 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];

/// Follows the segment from the centre of `from` to `nudge` half cells from the centre of `to`,
/// for as long as `go_on` says so. Returns whether it got there.
#[inline]
fn follow(
    from: Cell,
    to: Cell,
    nudge: (i32, i32),
    mut go_on: impl FnMut(Crossing) -> bool,
) -> bool {
    let (dx, dy) = from.offset_to(to);
    let (dx, dy) = (2 * dx + nudge.0, 2 * dy + nudge.1);
    let (across, down) = (dx.abs(), dy.abs());
    let (mut x, mut y) = (from.x(), from.y());
    // Which grid line comes first: a vertical one if negative, both at once if zero.
    let mut lead = down - across;
    let mut lines = across / 2 + down / 2;
    while lines > 0 {
        let (east_west, north_south) = (i32::from(lead <= 0), i32::from(lead >= 0));
        let (next_x, next_y) = (x + east_west * dx.signum(), y + north_south * dy.signum());
        if lead == 0 && !go_on(Crossing::Corner(Cell::at(next_x, y), Cell::at(x, next_y))) {
            return false;
        }
        (x, y) = (next_x, next_y);
        if !go_on(Crossing::Interior(Cell::at(x, y))) {
            return false;
        }
        lead += 2 * (east_west * down - north_south * across);
        lines -= east_west + north_south;
    }
    true
}

/// The board as it blocks sight.
pub(crate) struct Sightlines<'a> {
    grid: &'a Grid,
    solid: Region,
    jungle_screen: i32,
    cover_distance: i32,
}

impl<'a> Seen<'a> {
    #[inline]
    pub(crate) fn sightlines(self) -> Sightlines<'a> {
        let (grid, options) = (&self.table.grid, self.scenario.options());
        Sightlines {
            grid,
            solid: grid.barriers | grid.unexplored | grid.figures,
            jungle_screen: *options.jungle_screen,
            cover_distance: *options.cover_distance,
        }
    }

    /// Sightlines as if these figures were gone.
    pub(crate) fn sightlines_without(self, units: Units) -> Sightlines<'a> {
        let mut lines = self.sightlines();
        for unit in (units & self.table.board).iter() {
            let at = self.table.at(unit);
            lines.solid.set(at, self.table.grid.unexplored.has(at));
        }
        lines
    }
}

impl Sightlines<'_> {
    /// Whether two cells see each other (8.1 to 8.3).
    pub fn connect(&self, a: Cell, b: Cell) -> bool {
        let solid = |cell| self.solid.has(cell) && cell != a && cell != b;
        let open = |crossing| match crossing {
            Crossing::Interior(cell) => !solid(cell),
            Crossing::Corner(left, right) => !(solid(left) && solid(right)),
        };
        let mut jungle = 0;
        let mut unscreened = |crossing| {
            if let Crossing::Interior(cell) = crossing {
                jungle += i32::from(self.grid.jungle.has(cell) & (cell != b));
            }
            jungle < self.jungle_screen
        };
        if follow(a, b, (0, 0), |crossing| unscreened(crossing) && open(crossing)) {
            return true;
        }
        let glimpse = |nudge| follow(a, b, nudge, open) || follow(b, a, nudge, open);
        jungle < self.jungle_screen && EDGE_MIDDLES.into_iter().any(glimpse) && !self.screened(a, b)
    }

    fn screened(&self, a: Cell, b: Cell) -> bool {
        let mut jungle = 0;
        !follow(a, b, (0, 0), |crossing| {
            if let Crossing::Interior(cell) = crossing {
                jungle += i32::from(self.grid.jungle.has(cell) & (cell != b));
            }
            jungle < self.jungle_screen
        })
    }

    /// The best cover that a target has from a shooter who sees it (8.4).
    pub fn cover(&self, shooter: Cell, target: Cell) -> Cover {
        let from_solid = |cell: Cell| match cell.distance(target) {
            _ if !self.solid.has(cell) => Cover::None,
            1 if matches!(self.grid.ground(cell), Ground::Wall | Ground::ClosedDoor) => Cover::Hard,
            distance if distance <= self.cover_distance => Cover::Veiled,
            _ => Cover::None,
        };
        let from_terrain = |cell: Cell| match (self.grid.ground(cell), cell.distance(target)) {
            (Ground::Rock, 1) => Cover::Hard,
            (Ground::Thicket | Ground::Jungle, 1) => Cover::Light,
            (Ground::Thicket | Ground::Jungle | Ground::Rock, _) => Cover::Veiled,
            _ => Cover::None,
        };
        let mut best = from_terrain(target);
        follow(shooter, target, (0, 0), |crossing| {
            best = best.max(match crossing {
                Crossing::Interior(cell) if cell == target => Cover::None,
                Crossing::Interior(cell) => from_solid(cell).max(from_terrain(cell)),
                Crossing::Corner(left, right) => from_solid(left).max(from_solid(right)),
            });
            true
        });
        best
    }

    /// The target's cover, or none without sight.
    pub fn look(&self, shooter: Cell, target: Cell) -> Option<Cover> {
        self.connect(shooter, target).then(|| self.cover(shooter, target))
    }
}
