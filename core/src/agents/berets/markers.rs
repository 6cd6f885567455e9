//! The Legion's markers: fighters close in and strike, decoys mimic them, and the objective keeps away.
//!
//! They do not wait to mass: in self-play, the Berets gain more from that time than the Legion does.

use super::moves::Move;
use crate::agents::candidates::Candidates;
use crate::berets::board::geometry::Tiles;
use crate::berets::board::region::Patch;
use crate::berets::board::tile_face::edges_of;
use crate::berets::state::choice::Choice;
use crate::berets::state::frames::Post;
use crate::berets::state::seen::Seen;
use crate::berets::{Facing, Side, Tile, UnitId};
use crate::engine::Rng;

/// Where the Berets are, as the chart sees them.
struct Front {
    held: Tiles,
    /// The tiles from which one advance meets them.
    approaches: Tiles,
    diagonals: bool,
}

impl Front {
    fn of(seen: Seen<'_>) -> Self {
        let diagonals = seen.scenario.diagonals;
        let mut last = Patch::default();
        let mut front = Self { held: Tiles::default(), approaches: Tiles::default(), diagonals };
        for at in seen.fighters(Side::Berets).iter().map(|beret| seen.table.at(beret)) {
            if last.has(at) {
                continue;
            }
            last = seen.zone_at(at);
            front.held.insert(last.tile);
            let edges = edges_of(last.cells);
            let ways = Facing::ALL.into_iter().step_by(if diagonals { 1 } else { 2 });
            let open = ways.filter(|way| way.edges() & edges != 0);
            open.filter_map(|way| last.tile.toward(way))
                .for_each(|tile| front.approaches.insert(tile));
        }
        front
    }

    fn gap(&self, tile: Tile, to: Tiles) -> i32 {
        if to.has(tile) {
            return 0;
        }
        to.iter().map(|other| tile.distance(other, self.diagonals)).min().unwrap_or(0)
    }

    /// How many advances a marker is from a tile that it can strike from.
    fn march(&self, tile: Tile) -> i32 {
        self.gap(tile, if self.approaches.is_empty() { self.held } else { self.approaches })
    }
}

pub(super) fn weigh(seen: Seen<'_>, tile: Tile, rng: &mut Rng, list: &mut Candidates<Move>) {
    let Some((unit, post)) = seen.moving_marker() else { return list.offer(0, Choice::End) };
    let front = Front::of(seen);
    let noise_bits = rng.seed();
    let strikes = seen.scenario.fighters.has(unit);
    let appeal = |tile: Tile| {
        let noise = (noise_bits >> (2 * tile.index()) & 3) as i32;
        if unit == UnitId::OBJECTIVE {
            10 * front.gap(tile, front.held).min(2)
        } else {
            noise - 10 * front.march(tile) - 4 * i32::from(front.held.has(tile))
        }
    };
    list.offer(appeal(tile) + 3, Choice::End);
    seen.each_advance(tile, &mut |choice| {
        let Choice::Advance(to, room) = choice else { return };
        let met = if front.held.has(to) {
            seen.table.berets_in(seen.zone(Post { tile: to, room })).len()
        } else {
            0
        };
        // The fewer Berets in a zone, the better the odds there.
        let score = match met {
            0 => appeal(to),
            _ if strikes => 100 - met as i32,
            _ => -100,
        };
        list.offer(score, choice);
    });
    if strikes && front.held.has(tile) {
        let zone = seen.zone(post);
        seen.each_marker_door(&mut |choice| {
            if matches!(choice, Choice::Door(at) if !zone.has(at)) {
                list.offer(50, choice);
            }
        });
    }
}
