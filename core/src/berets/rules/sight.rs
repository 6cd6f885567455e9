//! Sight and cover (chapter 8), exact in integers.

use crate::berets::board::geometry::Cell;
use crate::berets::board::grid::Grid;
use crate::berets::board::rays::{ALL_SEGMENTS, Between, CENTRE_LINE, Segments};
use crate::berets::board::region::Region;
use crate::berets::board::terrain::Cover;
use crate::berets::data::definitions::Options;
use crate::berets::data::unit_ids::Units;
use crate::berets::state::game_state::Table;
use crate::berets::state::seen::Seen;

/// No figure ever stands here.
const NOWHERE: Cell = Cell::at(-1, -1);

/// The board as it blocks sight.
#[derive(Clone, Copy)]
pub(crate) struct Sightlines<'a> {
    table: &'a Table,
    options: &'a Options,
    /// Those who are taken to be gone.
    gone: Units,
    /// None if they cannot be had without a copy: for smoke, or when some of the figures are gone.
    solids: Option<Solids<'a>>,
}

/// The cells that stop a line.
#[derive(Clone, Copy)]
struct Solids<'a> {
    grid: &'a Grid,
    /// Figures and smoke.
    blockers: &'a Region,
    /// The cell of one figure that is gone.
    vacated: Cell,
}

impl Solids<'_> {
    #[inline(always)]
    fn has(self, cell: Cell) -> bool {
        Region::any_has([&self.grid.barriers, &self.grid.unexplored, self.blockers], cell)
            & (cell != self.vacated)
    }
}

impl<'a> Seen<'a> {
    #[inline(always)]
    pub(crate) fn sightlines(self) -> Sightlines<'a> {
        self.sightlines_without(Units::NONE)
    }

    /// Sightlines as if these figures were gone.
    #[inline(always)]
    pub(crate) fn sightlines_without(self, units: Units) -> Sightlines<'a> {
        let table = self.table;
        let gone = units & table.board;
        let all = Solids { grid: &table.grid, blockers: &table.grid.figures, vacated: NOWHERE };
        let solids = match gone.first() {
            _ if !table.abilities.clouds.is_empty() => None,
            None => Some(all),
            Some(unit) if gone == unit.into() => Some(Solids { vacated: table.at(unit), ..all }),
            Some(_) => (gone == table.board).then_some(Solids { blockers: &Region::EMPTY, ..all }),
        };
        Sightlines { table, options: self.scenario.options(), gone, solids }
    }
}

impl Sightlines<'_> {
    /// Whether two cells see each other (8.1 to 8.3).
    #[inline]
    pub fn connect(&self, a: Cell, b: Cell) -> bool {
        match &self.solids {
            Some(solids) => self.connect_among(solids, a, b),
            None => self.with_solids(&|solids| self.connect_among(solids, a, b)),
        }
    }

    /// The best cover that a target has from a shooter who sees it (8.4).
    #[inline]
    pub fn cover(&self, shooter: Cell, target: Cell) -> Cover {
        match &self.solids {
            Some(solids) => self.cover_among(solids, shooter, target),
            None => self.with_solids(&|solids| self.cover_among(solids, shooter, target)),
        }
    }

    #[cold]
    fn with_solids<R>(&self, work: &dyn Fn(&Solids<'_>) -> R) -> R {
        let grid = &self.table.grid;
        let mut blockers = grid.figures;
        self.gone.iter().for_each(|unit| blockers.set(self.table.at(unit), false));
        // Smoke stops a line as a figure does.
        for cloud in &self.table.abilities.clouds {
            blockers.insert_around(Cell::of_place(cloud.at), cloud.radius.into());
        }
        work(&Solids { grid, blockers: &blockers, vacated: NOWHERE })
    }

    #[cold]
    fn is_in_smoke(&self, cell: Cell) -> bool {
        let mut clouds = self.table.abilities.clouds.iter();
        clouds.any(|cloud| Cell::of_place(cloud.at).distance(cell) <= cloud.radius.into())
    }

    fn connect_among(&self, solids: &Solids<'_>, a: Cell, b: Cell) -> bool {
        let ray = Between::new(a, b);
        let stopped = |solid: bool, segments: Segments| segments * Segments::from(solid);
        let mut blocked = 0;
        let mut jungle = 0;
        for (cell, segments) in ray.centre() {
            blocked |= stopped(solids.has(cell), segments);
            jungle += i32::from(solids.grid.screens.has(cell));
            if (blocked == ALL_SEGMENTS) | (jungle >= *self.options.jungle_screen) {
                return false;
            }
        }
        for ([left, right], segment) in ray.gaps() {
            // The centre line's gaps come first, and one clear segment is enough.
            if (segment | blocked) & CENTRE_LINE == 0 {
                return true;
            }
            blocked |= stopped(solids.has(left) & solids.has(right), segment);
        }
        blocked & CENTRE_LINE == 0
            || ray.fringe().all(|(cell, segments)| {
                blocked |= stopped(solids.has(cell), segments);
                blocked != ALL_SEGMENTS
            })
    }

    fn cover_among(&self, solids: &Solids<'_>, shooter: Cell, target: Cell) -> Cover {
        let grid = solids.grid;
        let ray = Between::new(target, shooter);
        let wall = |cell| grid.barriers.has(cell) & !grid.unexplored.has(cell);
        let looms =
            |cell: Cell| solids.has(cell) & (cell.distance(target) <= *self.options.cover_distance);
        let in_smoke = !self.table.abilities.clouds.is_empty() && self.is_in_smoke(target);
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
