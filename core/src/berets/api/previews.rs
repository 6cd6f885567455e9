//! What a screen shows before a choice is made: ways and their hazards, sight, zones and areas.

use crate::berets::api::action::Action;
use crate::berets::board::geometry::{Cell, MAX_SIDE, Tile};
use crate::berets::board::region::Region;
use crate::berets::data::unit_ids::{Side, UnitId};
use crate::berets::rules::mines_and_entrances::BLAST_RADIUS;
use crate::berets::rules::paths::{Flood, Reach};
use crate::berets::state::choice::Choice;
use crate::berets::state::frames::{Frame, Post};
use crate::berets::state::seen::Seen;
use crate::engine::bits::bits;
use crate::engine::error::shorten;
use crate::engine::preview::{Hazard, Route};
use crate::engine::text::{Argument, Phrase};
use crate::engine::{Error, Next, Result};

impl Action {
    pub(crate) fn is_preparation(&self) -> bool {
        matches!(self, Self::Move { .. } | Self::Step { .. } | Self::Face { .. } | Self::Aim { .. })
    }
}

impl Seen<'_> {
    /// Whether the choices of the side to act can be judged without more than this viewer knows.
    pub(crate) fn may_ask(self) -> bool {
        let is_in_the_open = matches!(
            self.table.top(),
            Frame::Figure(_) | Frame::Offer(_) | Frame::Blast(_) | Frame::Muster(_)
        );
        self.chart.is_some()
            || self.scenario.is_on_map()
            || self.table.next() != Next::Side(Side::Legion)
            || is_in_the_open
    }

    /// The figure on the board that has this id.
    pub(crate) fn figure_named(self, id: &str) -> Result<UnitId> {
        Some(id.parse()?).filter(|&unit| self.table.board.has(unit)).ok_or_else(|| off_board(id))
    }

    /// To every cell within reach, or to one `only`.
    pub(crate) fn routes(self, only: Option<Cell>) -> Vec<Route<Reach, Cell>> {
        let Frame::Figure(active) = self.table.top() else { return Vec::new() };
        let walk = self.walk(active);
        let mut flood = Flood::default();
        flood.run(self, &walk, &Region::EMPTY);
        let route = |reach: Reach| {
            let path = self.safest_way(active, &walk, &flood, reach.at);
            Route { reach, hazards: self.hazards(active.unit, &path), path }
        };
        let places = self.reachable().into_iter();
        places.filter(|reach| only.is_none_or(|at| at == reach.at)).map(route).collect()
    }

    /// Each risk once, where it is first met. Ground wounds at every step.
    fn hazards(self, unit: UnitId, path: &[Cell]) -> Vec<Hazard<Cell>> {
        let table = self.table;
        let mut hazards: Vec<Hazard<Cell>> = Vec::new();
        let mut from = table.at(unit);
        for &at in path {
            let mut add = |kind, source| {
                let is_told = hazards.iter().any(|it| (it.kind, it.source) == (kind, source));
                if kind == "terrain" || !is_told {
                    hazards.push(Hazard { at, kind, source });
                }
            };
            let is_beret = unit.side() == Side::Berets;
            let is_unexplored = table.grid.unexplored.has(at);
            let enters_tile = is_beret && at.tile() != from.tile() && !self.scenario.is_on_map();
            if self.hurts_on_entry(at) {
                add("terrain", None);
            }
            if is_unexplored {
                add("unexplored", None);
            }
            if enters_tile && table.markers_on(at.tile()) > 0 {
                add("markers", None);
            }
            if enters_tile && self.enters_mined_tile(from, at) {
                add("mine", None);
            }
            if is_beret {
                for slot in bits(self.objects_met(at)) {
                    add("mine", table.objects[usize::from(slot)].cell());
                }
            } else if !is_unexplored {
                for beret in self.watchers(unit, at) {
                    add("overwatch", Some(table.at(beret)));
                }
            }
            from = at;
        }
        hazards
    }

    /// The cells in a figure's arc and sight. A closed door is one, and a wall is not.
    pub(crate) fn visible(self, unit: UnitId) -> Vec<Cell> {
        if self.may_see(unit).is_err() {
            return Vec::new();
        }
        let figure = self.table.figures[unit];
        let lines = self.sightlines();
        let in_arc = |&cell: &Cell| cell != figure.at && figure.at.has_in_arc(figure.facing, cell);
        let cells = self.open_cells_around(figure.at, MAX_SIDE).into_iter().filter(in_arc);
        cells.filter(|&cell| lines.connect(figure.at, cell)).collect()
    }

    /// The cells within a distance that are explored, and are no wall.
    fn open_cells_around(self, centre: Cell, distance: i32) -> Vec<Cell> {
        let grid = &self.table.grid;
        let is_open = |&cell: &Cell| {
            grid.holds(cell)
                && !grid.unexplored.has(cell)
                && (grid.doors.has(cell) || !grid.barriers.has(cell))
        };
        Region::around(centre, distance.clamp(0, MAX_SIDE)).iter().filter(is_open).collect()
    }

    /// The cells that a checked choice's template, blast or ability covers.
    pub(crate) fn area(self, choice: Choice) -> Vec<Cell> {
        match (choice, self.table.top()) {
            (Choice::Blast(at), _) => self.open_cells_around(at, BLAST_RADIUS),
            (Choice::Attack { target, slot }, Frame::Figure(active)) => {
                let length = self.template_length(active.unit, target, slot);
                let [from, to] = [active.unit, target].map(|unit| self.table.at(unit));
                let mut cells = self.open_cells_around(from, length + 1);
                cells.retain(|&cell| length > 0 && self.is_under_template(from, to, length, cell));
                cells
            }
            (Choice::Use { action, on }, Frame::Figure(active)) => {
                let firing = self.may_use(active, action, on).expect("the choice was checked");
                let discs = self.evaluator().areas(&firing).into_iter();
                let cells =
                    discs.flat_map(|(at, reach)| self.open_cells_around(Cell::of_place(at), reach));
                cells.collect::<Region>().iter().collect()
            }
            _ => Vec::new(),
        }
    }

    /// The label of a `face` that only ends a move, and of a door that this viewer sees.
    pub(crate) fn label(self, action: &Action) -> Option<Phrase> {
        let grid = &self.table.grid;
        if let (&Action::Face { facing }, Frame::Figure(active)) = (action, self.table.top()) {
            let stays = active.turns_for_free() && facing == self.table.figures[active.unit].facing;
            return stays.then(|| Phrase::new("berets-do-finish-move"));
        }
        let &Action::Door { at } = action else { return None };
        let key = if grid.barriers.has(at) { "berets-do-open" } else { "berets-do-close" };
        let is_door = grid.holds(at) && grid.doors.has(at) && !grid.unexplored.has(at);
        is_door.then(|| Phrase::new(key).with("at", Argument::literal(at)))
    }

    /// The cells of each zone of a tile, if this viewer knows the tile.
    pub(crate) fn zone_cells(self, tile: Tile) -> Vec<Vec<Cell>> {
        self.zones(tile).map(|(_, zone)| zone.iter().collect()).collect()
    }

    pub(crate) fn zone_of(self, choice: Choice) -> Vec<Cell> {
        let (Choice::PlaceMarker(tile, room) | Choice::Advance(tile, room)) = choice else {
            return Vec::new();
        };
        self.zone(Post { tile, room }).iter().collect()
    }
}

pub(crate) fn off_board(id: &str) -> Error {
    Error::argument("unknown_unit", format_args!("{} is not on the board", shorten(id)))
}
