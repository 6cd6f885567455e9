//! Whether what is still to be placed can fit (K3): a search over a finite set of places.
//!
//! The menus offer those same places, so a placing that passes always leaves another that does.

use crate::alkemy::board::geometry::{HAIR, Heading, point};
use crate::alkemy::board::inches::{INCH, Point};
use crate::alkemy::data::enums::Side;
use crate::alkemy::data::limits::{MAX_BAND, PLACES};
use crate::alkemy::data::scenario::{Scenario, Sites};
use crate::alkemy::data::unit_ids::Thing;
use crate::alkemy::state::game_state::{Piece, Status, Table};
use crate::alkemy::state::seen::Board;
use crate::engine::{Fault, List, Side as _};

/// A search gives up after this many steps, so that no rules file can stall a game.
const EFFORT: u32 = 20_000;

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

fn mask<T: Copy>(items: &[T], keep: impl Fn(T) -> bool) -> u128 {
    items.iter().rev().fold(0, |mask, &item| mask << 1 | u128::from(keep(item)))
}

/// Takes the lowest bit out of a set.
fn pop(set: &mut u128) -> usize {
    let lowest = set.trailing_zeros();
    *set &= *set - 1;
    lowest as usize
}

/// The tokens still to be placed: how many must go in each half, and how many in all.
#[derive(Clone, Copy)]
struct Quota {
    halves: [i32; 2],
    all: i32,
}

impl<'a> Board<'a> {
    /// Refuses a mission whose set-up could never be finished.
    pub(crate) fn check_room(self, key: &str) -> Result<(), Fault> {
        let (field, cause) = if !Side::BOTH.iter().all(|&side| self.room_for_band(side)) {
            ("zone", "is too small for a band")
        } else if self.quota().is_none() {
            ("tokens", "is less than tokens_own_half and tokens_enemy_half together")
        } else if !self.room_for_scenery() {
            (
                "scenery",
                "no room was found for the pieces and their tokens; try fewer, or less spacing",
            )
        } else {
            return Ok(());
        };
        Err(Fault::at(format_args!("{key}.{field}"), cause))
    }

    /// Whether the rest of the scenery fits, and the tokens after it.
    pub(crate) fn room_for_scenery(self) -> bool {
        let spacing = *self.scenario.options.scenery_spacing;
        let free = self.pieces().fold(u128::MAX, |free, (_, piece)| {
            free & mask(&self.scenario.sites.shapes, |site| !site.within(piece, spacing))
        });
        let all = mask(&self.scenario.sites.shapes, |_| true);
        fit_scenery(self.scenario, &mut self.table.clone(), free & all, &mut { EFFORT })
    }

    /// Eight spots for a token against each piece: its corners and the middles of its sides.
    pub(crate) fn token_spots(self) -> impl Iterator<Item = Point> + 'a {
        let reach = *self.scenario.options.token / 2 + HAIR;
        self.pieces().flat_map(move |(_, piece)| {
            let ways = [(-1, -1), (1, 1), (1, -1), (-1, 1), (0, -1), (0, 1), (-1, 0), (1, 0)];
            ways.into_iter().map(move |(x, y)| {
                let edge = piece.nearest(piece.centre() + point(x * 99 * INCH, y * 99 * INCH));
                let out = if x * y == 0 { reach } else { reach * 7072 / 10_000 };
                edge + point(x * out, y * out)
            })
        })
    }

    /// None if a side has too few tokens left for the halves that it must still serve.
    fn quota(self) -> Option<Quota> {
        let mission = &self.scenario.mission;
        let mut quota = Quota { halves: [0; 2], all: 0 };
        for side in Side::BOTH {
            let placed = self.table.tokens.iter().filter(|token| token.side == side);
            let owed = |half: Side, least: i32| {
                let there = placed.clone().filter(|t| self.scenario.half(t.at) == Some(half));
                (least - there.count() as i32).max(0)
            };
            let own = owed(side, *mission.tokens_own_half);
            let enemy = owed(side.other(), *mission.tokens_enemy_half);
            let left = *mission.tokens - placed.count() as i32;
            if own + enemy > left {
                return None;
            }
            quota.halves[side.index()] += own;
            quota.halves[side.other().index()] += enemy;
            quota.all += left;
        }
        Some(quota)
    }

    /// Whether each side can still put enough tokens in each half, room aside.
    pub(crate) fn halves_served(self) -> bool {
        self.quota().is_some()
    }

    /// Whether the rest of the tokens fit.
    pub(crate) fn room_for_tokens(self) -> bool {
        self.room_for_tokens_within(&mut { EFFORT })
    }

    fn room_for_tokens_within(self, effort: &mut u32) -> bool {
        let Some(quota) = self.quota() else { return false };
        let spots = self.token_spots().filter(|&at| self.token_spaced(at).is_ok());
        let spots: List<Point, PLACES> = spots.collect();
        let halves = Side::BOTH.map(|side| mask(&spots, |at| self.scenario.half(at) == Some(side)));
        self.fit_tokens(&spots, halves, mask(&spots, |_| true), quota, effort)
    }

    fn fit_tokens(
        self,
        spots: &[Point],
        halves: [u128; 2],
        mut free: u128,
        quota: Quota,
        effort: &mut u32,
    ) -> bool {
        if quota.all == 0 {
            return true;
        }
        // A half that is owed a token comes first, so that a dead end shows early.
        let owed = (0..2).find(|&half| quota.halves[half] > 0);
        let mut rest = quota;
        let allowed = owed.map_or(u128::MAX, |half| halves[half]);
        rest.all -= 1;
        owed.into_iter().for_each(|half| rest.halves[half] -= 1);
        let spacing = *self.scenario.options.token_spacing;
        while free & allowed != 0 && free.count_ones() as i32 >= quota.all && *effort > 0 {
            *effort -= 1;
            let spot = pop(&mut (free & allowed));
            free &= !(1 << spot);
            let token = self.scenario.token(spots[spot]);
            let apart = mask(spots, |other| !token.closer(self.scenario.token(other), spacing));
            if self.fit_tokens(spots, halves, free & apart, rest, effort) {
                return true;
            }
        }
        false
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

    /// Whether the rest of a side's models fit in its zone.
    pub(crate) fn room_for_band(self, side: Side) -> bool {
        let figures = self.table.figures.iter();
        let waiting = figures.filter(|f| f.side == side && f.status == Status::Reserve).count();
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

fn fit_scenery(scenario: &Scenario, table: &mut Table, mut free: u128, effort: &mut u32) -> bool {
    let wanted = scenario.mission.scenery.len().saturating_sub(table.scenery.len());
    if wanted == 0 {
        return scenario.board(table).room_for_tokens_within(effort);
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
