//! Set-up on a map (15.3).

use super::play::Play;
use crate::abilities::world::Rectangle;
use crate::berets::board::geometry::Cell;
use crate::berets::board::map::Map;
use crate::berets::data::scenario::Scenario;
use crate::berets::data::unit_ids::{Side, UnitId};
use crate::berets::state::frames::Frame;
use crate::engine::Side as _;

impl Scenario {
    /// The area in which a unit deploys, with its id; none if it has a cell of its own.
    pub(crate) fn deploys_in(&self, unit: UnitId) -> Option<&(String, Rectangle)> {
        self.deployment.areas[unit].map(|area| &self.goals.areas[usize::from(area)])
    }

    /// About where a side starts.
    pub(crate) fn camp(&self, side: Side) -> Cell {
        let areas = self.fighters.of(side).iter().filter_map(|unit| self.deploys_in(unit));
        let corners = areas.flat_map(|(_, area)| [area.first, area.last].map(Cell::of_place));
        let placed = self.deployment.placed.iter().filter(|(unit, _)| unit.side() == side);
        Cell::middle_of(corners.chain(placed.flat_map(|&(_, at)| [at; 2])))
    }
}

impl Play<'_, '_> {
    /// Lays out the map, with the figures that have cells of their own facing the enemy.
    pub fn open_map(&mut self, map: &Map) {
        let scenario = self.scenario;
        self.table.grid = map.grid;
        self.table.waiting = scenario.fighters;
        for unit in scenario.fighters.iter() {
            self.table.figures[unit].wounds_left = scenario.kits[unit].wounds;
        }
        for &(unit, at) in &scenario.deployment.placed {
            self.table.put(unit, at, at.facing_to(scenario.camp(unit.side().other())));
        }
        self.muster();
        self.settle();
    }

    /// Asks for the next figure, the Berets' first. With none left, the first turn begins.
    pub fn muster(&mut self) {
        match self.table.waiting.first() {
            Some(unit) => self.restart(Frame::Muster(unit)),
            None => self.begin_turn(),
        }
    }
}
