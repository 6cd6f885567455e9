//! Markers, which abilities take and goals count (M1).

use super::play::Play;
use crate::alkemy::api::event::Event;
use crate::alkemy::board::inches::{INCH, Point};
use crate::alkemy::data::enums::Side;
use crate::alkemy::data::unit_ids::{Thing, Unit};
use crate::alkemy::state::seen::Board;

impl<'a> Board<'a> {
    pub(crate) fn holder(self, marker: u8) -> Option<Side> {
        self.table.markers[usize::from(marker)]
    }

    /// The markers within so many inches of a model at `at`, from edge to edge.
    pub(crate) fn markers_near(self, at: Point, inches: i32) -> impl Iterator<Item = u8> + 'a {
        let base = self.scenario.base(at);
        let is_near = move |&(_, shape): &(u8, _)| {
            inches >= 0 && (base.touches(shape) || base.within(shape, inches.min(99) * INCH))
        };
        self.scenario.markers().filter(is_near).map(|(marker, _)| marker)
    }
}

impl Play<'_, '_> {
    /// Makes the markers near a model its side's, if it `takes` them, or else neutral.
    pub(crate) fn mark(&mut self, unit: Unit, inches: i32, takes: bool) {
        let scenario = self.scenario;
        let table = *self.table;
        let side = takes.then_some(table[unit].side);
        for marker in scenario.board(&table).markers_near(table[unit].at, inches) {
            if std::mem::replace(&mut self.table.markers[usize::from(marker)], side) != side {
                let marker = || scenario.id(Thing::Marker(marker));
                self.tell(|id| Event::MarkerChanged {
                    unit: id(unit),
                    marker: marker(),
                    holder: side,
                });
            }
        }
    }
}
