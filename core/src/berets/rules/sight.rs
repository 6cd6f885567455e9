//! Sight and cover (chapter 8), exact in integers.

use crate::abilities::firing::Cloud;
use crate::berets::board::geometry::Cell;
use crate::berets::board::grid::Grid;
use crate::berets::board::rays::{ALL_SEGMENTS, Between, CENTRE_LINE, Segments};
use crate::berets::board::region::Region;
use crate::berets::board::terrain::Cover;
use crate::berets::data::unit_ids::Units;
use crate::berets::state::seen::Seen;

/// The board as it blocks sight.
pub(crate) struct Sightlines<'a> {
    grid: &'a Grid,
    /// Figures and smoke.
    blockers: Region,
    clouds: &'a [Cloud],
    jungle_screen: i32,
    cover_distance: i32,
}

impl<'a> Seen<'a> {
    #[inline(always)]
    pub(crate) fn sightlines(self) -> Sightlines<'a> {
        let grid = &self.table.grid;
        let options = self.scenario.options();
        let mut lines = Sightlines {
            grid,
            blockers: grid.figures,
            clouds: &self.table.abilities.clouds,
            jungle_screen: *options.jungle_screen,
            cover_distance: *options.cover_distance,
        };
        lines.add_smoke();
        lines
    }

    /// Sightlines as if these figures were gone.
    pub(crate) fn sightlines_without(self, units: Units) -> Sightlines<'a> {
        let mut lines = self.sightlines();
        for unit in (units & self.table.board).iter() {
            lines.blockers.set(self.table.at(unit), false);
        }
        lines.add_smoke();
        lines
    }
}

impl Sightlines<'_> {
    /// Smoke stops a line as a figure does.
    #[inline(always)]
    fn add_smoke(&mut self) {
        for cloud in self.clouds {
            self.blockers.insert_around(Cell::of_place(cloud.at), cloud.radius.into());
        }
    }

    #[inline(always)]
    fn is_solid(&self, cell: Cell) -> bool {
        Region::any_has([&self.grid.barriers, &self.grid.unexplored, &self.blockers], cell)
    }

    #[cold]
    fn is_in_smoke(&self, cell: Cell) -> bool {
        self.clouds
            .iter()
            .any(|cloud| Cell::of_place(cloud.at).distance(cell) <= cloud.radius.into())
    }

    /// Whether two cells see each other (8.1 to 8.3).
    pub fn connect(&self, a: Cell, b: Cell) -> bool {
        let ray = Between::new(a, b);
        let stopped = |solid: bool, segments: Segments| segments * Segments::from(solid);
        let mut blocked = 0;
        let mut jungle = 0;
        for (cell, segments) in ray.centre() {
            blocked |= stopped(self.is_solid(cell), segments);
            jungle += i32::from(self.grid.screens.has(cell));
            if (blocked == ALL_SEGMENTS) | (jungle >= self.jungle_screen) {
                return false;
            }
        }
        for ([left, right], segment) in ray.gaps() {
            blocked |= stopped(self.is_solid(left) & self.is_solid(right), segment);
        }
        blocked & CENTRE_LINE == 0
            || ray.fringe().all(|(cell, segments)| {
                blocked |= stopped(self.is_solid(cell), segments);
                blocked != ALL_SEGMENTS
            })
    }

    /// The best cover that a target has from a shooter who sees it (8.4).
    pub fn cover(&self, shooter: Cell, target: Cell) -> Cover {
        let grid = self.grid;
        let ray = Between::new(target, shooter);
        let wall = |cell| grid.barriers.has(cell) & !grid.unexplored.has(cell);
        let looms =
            |cell: Cell| self.is_solid(cell) & (cell.distance(target) <= self.cover_distance);
        let in_smoke = !self.clouds.is_empty() && self.is_in_smoke(target);
        let mut veiled = grid.veils(target) | in_smoke;
        let mut light = false;
        let mut hard = false;
        for (cell, _) in ray.centre() {
            let next_to = cell.distance(target) == 1;
            if veiled & !next_to {
                break;
            }
            veiled |= grid.veils(cell) | looms(cell);
            if next_to {
                light |= grid.cover(cell) == Cover::Light;
                hard |= (grid.cover(cell) == Cover::Hard) | wall(cell);
            }
        }
        let touched = ray.gaps().take_while(|&(_, segment)| segment == CENTRE_LINE);
        for cell in touched.flat_map(|(pair, _)| pair) {
            veiled |= looms(cell);
            hard |= (cell.distance(target) == 1) & wall(cell);
        }
        match (hard, light, veiled) {
            (true, ..) => Cover::Hard,
            (_, true, _) => Cover::Light,
            (.., true) => Cover::Veiled,
            _ => Cover::None,
        }
    }

    /// The target's cover, or none without sight.
    pub fn look(&self, shooter: Cell, target: Cell) -> Option<Cover> {
        self.connect(shooter, target).then(|| self.cover(shooter, target))
    }
}
