//! Whether what is still to be placed can fit (K3): a search over a finite set of places.
//!
//! The menus offer those same places, so a placing that passes always leaves another that does.

use super::token_room::{EFFORT, mask, pop};
use crate::alkemy::board::geometry::{Heading, Shape, point};
use crate::alkemy::board::inches::{INCH, Point};
use crate::alkemy::data::enums::Side;
use crate::alkemy::data::limits::{MAX_BAND, PLACES};
use crate::alkemy::data::scenario::{Scenario, Sites};
use crate::alkemy::data::unit_ids::Thing;
use crate::alkemy::state::game_state::{Piece, Status, Table};
use crate::alkemy::state::seen::Board;
use crate::engine::{Fault, List, Side as _};

impl Sites {
    pub(crate) fn survey(scenario: &Scenario) -> Self {
        let table = Table::new(scenario);
        let board = scenario.board(&table);
        let size = scenario.area.max.y;
        let mut pairs = Vec::new();
        for turned in [false, true] {
            let half = scenario.piece(point(0, 0), turned).max;
            for y in (half.y..size / 2).step_by(size as usize / 24) {
                for column in 0..=20 {
                    let x = half.x + (size - 2 * half.x) * column / 20;
                    pairs.push([(point(x, y), turned), (point(x, size - y), turned)]);
                }
            }
        }
        let suits = |&(at, turned): &(Point, bool)| {
            let shape = scenario.piece(at, turned);
            Side::BOTH.iter().all(|&side| board.suits_scenery(side, shape).is_ok())
        };
        pairs.retain(|pair| pair.iter().any(suits));
        // A piece against an edge wastes the least room, so those sites are the last to go.
        let (edge, inner): (Vec<_>, Vec<_>) = pairs.into_iter().partition(|&[(at, turned), _]| {
            !scenario.area.inset(1).holds(scenario.piece(at, turned))
        });
        let mut pairs = spread(&edge, 3 * PLACES / 8);
        pairs.extend(spread(&inner, PLACES / 2 - pairs.len()));
        let places: Vec<_> = pairs.into_iter().flatten().filter(suits).collect();
        let shapes: Vec<_> =
            places.iter().map(|&(at, turned)| scenario.piece(at, turned)).collect();
        let spacing = *scenario.options.scenery_spacing;
        let apart = shapes.iter().map(|&a| mask(&shapes, |b| !a.within(b, spacing))).collect();
        Self { places, shapes, apart }
    }
}

/// At most `most` of the items, evenly spaced.
fn spread<T: Copy>(items: &[T], most: usize) -> Vec<T> {
    let kept = items.len().min(most);
    (0..kept).map(|i| items[i * items.len() / kept]).collect()
}

impl<'a> Board<'a> {
    /// Refuses a mission whose set-up could never be finished.
    pub(crate) fn check_room(self, key: &str) -> Result<(), Fault> {
        let (field, cause) = if !Side::BOTH.iter().all(|&side| self.room_for_band(side)) {
            ("zone", "is too small for a band")
        } else if !self.token_room().serves_halves() {
            ("tokens", "is less than tokens_own_half and tokens_enemy_half together")
        } else if !self.room_for_scenery() {
            (
                "scenery",
                "no room was found for the pieces and their tokens; try fewer, less spacing, or \
                fewer objectives and markers",
            )
        } else {
            return Ok(());
        };
        Err(Fault::at(format_args!("{key}.{field}"), cause))
    }

    /// Whether the rest of the scenery fits, and the tokens after it.
    fn room_for_scenery(self) -> bool {
        fit_scenery(self.scenario, &mut self.table.clone(), self.free_sites(), &mut { EFFORT })
    }

    /// The sites that are far enough from every piece, a bit each.
    pub(crate) fn free_sites(self) -> u128 {
        let all = mask(&self.scenario.sites.shapes, |_| true);
        self.pieces().fold(all, |free, (_, piece)| free & self.sites_apart_from(piece))
    }

    pub(crate) fn sites_apart_from(self, piece: Shape) -> u128 {
        let Sites { shapes, apart, .. } = &self.scenario.sites;
        let spacing = *self.scenario.options.scenery_spacing;
        match shapes.iter().position(|site| site.min == piece.min && site.max == piece.max) {
            Some(site) => apart[site],
            None => mask(shapes, |site| !site.within(piece, spacing)),
        }
    }

    /// Places for bases across a side's zone, `pitch` apart, from the row nearest the midline.
    pub(crate) fn deployment_spots(
        self,
        side: Side,
        pitch: i32,
    ) -> impl Iterator<Item = Point> + 'a {
        let zone = self.scenario.zones[side.index()].inset(self.scenario.radius);
        let span = zone.max - zone.min;
        let (columns, rows) = (span.x.div_euclid(pitch), span.y.div_euclid(pitch));
        let (front, back) = match side {
            Side::South => (zone.min.y, Heading::NORTH.turned(180)),
            Side::North => (zone.max.y, Heading::NORTH),
        };
        (0..=rows).flat_map(move |row| {
            (0..=columns).map(move |column| {
                let across = i64::from(span.x) * i64::from(column) / i64::from(columns.max(1));
                point(zone.min.x + across as i32, front).step(back, row * pitch)
            })
        })
    }

    /// The pitches at which a band is packed: base to base, then finely for awkward gaps.
    pub(crate) fn pitches(self) -> [i32; 2] {
        [2 * self.scenario.radius, INCH / 10]
    }

    fn waiting(self, side: Side) -> usize {
        self.table.figures.iter().filter(|f| f.side == side && f.status == Status::Reserve).count()
    }

    /// Whether the rest of a side's models are sure to fit, wherever the next one goes.
    pub(crate) fn is_roomy(self, side: Side) -> bool {
        // The coarse spots do not overlap, and one base covers four of them at most.
        let needed = self.waiting(side) - 1 + 4;
        let spots = self.deployment_spots(side, self.pitches()[0]);
        let free = spots.filter(|&at| self.fits(Thing::Token(0), self.scenario.base(at)).is_ok());
        free.take(needed).count() == needed
    }

    /// Whether the rest of a side's models fit in its zone.
    pub(crate) fn room_for_band(self, side: Side) -> bool {
        let waiting = self.waiting(side);
        self.pitches().into_iter().any(|pitch| {
            let mut packed = List::<Point, MAX_BAND>::new();
            let mut deployment_spots = self.deployment_spots(side, pitch);
            while packed.len() < waiting {
                let Some(at) = deployment_spots.find(|&at| {
                    let base = self.scenario.base(at);
                    !packed.iter().any(|&other| self.scenario.base(other).overlaps(base))
                        && self.fits(Thing::Token(0), base).is_ok()
                }) else {
                    return false;
                };
                packed.push(at);
            }
            true
        })
    }
}

/// Whether the rest of the scenery fits on the `free` sites, and the tokens after it.
pub(super) fn fit_scenery(
    scenario: &Scenario,
    table: &mut Table,
    mut free: u128,
    effort: &mut u32,
) -> bool {
    let wanted = scenario.mission.scenery.len().saturating_sub(table.scenery.len());
    if wanted == 0 {
        return scenario.board(table).token_room().fits_the_rest(effort);
    }
    while free.count_ones() as usize >= wanted && *effort > 0 {
        *effort -= 1;
        let site = pop(&mut free);
        let (at, turned) = scenario.sites.places[site];
        table.scenery.push(Piece { at, turned, height: 0 });
        let fits = fit_scenery(scenario, table, free & scenario.sites.apart[site], effort);
        table.scenery.pop();
        if fits {
            return true;
        }
    }
    false
}
