//! Mapping: which tile to take next, and where to stand to cover its doorways.

use super::memory::Memory;
use super::squad::{is_safe, squad_centre};
use super::task::Task;
use crate::berets::board::region::{Patch, Region};
use crate::berets::board::tile_face::doorways;
use crate::berets::data::limits::MAX_ROOMS;
use crate::berets::rules::sight::Sightlines;
use crate::berets::state::seen::Seen;
use crate::berets::{Cell, Facing, Side, Tile, UnitId};
use crate::engine::{List, sort_short};

/// A bit for each doorway of a zone.
type Doorways = usize;
/// More men than any squad has.
const NEVER: usize = 99;

/// The doorways of a zone, as one Beret could cover them.
struct Watch<'a> {
    lines: Sightlines<'a>,
    doorways: List<Patch, 4>,
    /// Those that nobody is yet posted to cover.
    open: Doorways,
}

impl<'a> Watch<'a> {
    /// Those who have been activated will still be where they are when the turn ends.
    fn of(seen: Seen<'a>, unit: UnitId, zone: Patch) -> Self {
        let posted = (seen.table.berets_in(zone) & seen.table.activated).without(unit);
        let lines = seen.sightlines_without(unit.into());
        let all: List<Patch, 4> = doorways(zone, zone.tile.inner_edges()).map(|it| it.1).collect();
        let is_open = |&(_, cells): &(usize, &Patch)| !seen.covers(&lines, posted, *cells);
        let open = all.iter().enumerate().filter(is_open).map(|(bit, _)| 1 << bit).sum();
        Self { lines, doorways: all, open }
    }

    /// For each facing, which of the `wanted` doorways are covered from a cell.
    fn from(&self, cell: Cell, wanted: Doorways) -> [Doorways; 8] {
        let mut covered = [0; 8];
        for (bit, cells) in self.doorways.iter().enumerate().filter(|it| wanted >> it.0 & 1 != 0) {
            if let Some(at) = cells.iter().find(|&at| self.lines.connect(cell, at)) {
                for (covered, facing) in covered.iter_mut().zip(Facing::ALL) {
                    *covered |= usize::from(cell.has_in_arc(facing, at)) << bit;
                }
            }
        }
        covered
    }
}

/// How many men it takes to cover each set of doorways, given the sets that one man can.
fn men_needed(by_one: impl Iterator<Item = Doorways>) -> [usize; 16] {
    let possible = by_one.fold(0u16, |possible, set| possible | 1 << set);
    let mut men = [0; 16];
    for set in 1..16 {
        let helps = (1..16).filter(|one| possible >> one & 1 != 0 && one & set != 0);
        men[set] = helps.map(|one| 1 + men[set & !one]).min().unwrap_or(NEVER);
    }
    men
}

/// The facing that covers the most from a cell.
pub(crate) fn facing_on(seen: Seen<'_>, unit: UnitId, cell: Cell) -> Option<Facing> {
    let wanted = unit.side() == Side::Berets && seen.is_mapping();
    let watch = wanted.then(|| Watch::of(seen, unit, seen.zone_at(cell)))?;
    let facings = watch.from(cell, watch.open).into_iter().zip(Facing::ALL);
    facings.filter(|it| it.0 != 0).max_by_key(|it| it.0.count_ones()).map(|it| it.1)
}

pub(crate) fn task(seen: Seen<'_>, unit: UnitId, memory: &mut Memory) -> Task {
    let table = seen.table;
    if let Some(exit) = table.gate.filter(|_| seen.has_mapped_enough()) {
        return Task::Dash(exit);
    }
    let open = Tile::all().filter(|&tile| !table.mapped.has(tile) && !memory.has_given_up_on(tile));
    let task = next_task(seen, unit, open.collect());
    match task {
        Some(Task::Guard(_)) => memory.wait_on(table.at(unit).tile(), table.turn),
        Some(_) => {}
        None => memory.try_all_again(),
    }
    task.unwrap_or(Task::Guard(None))
}

fn next_task(seen: Seen<'_>, unit: UnitId, mut tiles: List<Tile, 9>) -> Option<Task> {
    let table = seen.table;
    let here = table.at(unit);
    let own = Some(here.tile()).filter(|tile| tiles.contains(tile));
    if let Some(task) =
        own.and_then(|tile| work_on(seen, unit, tile, table.berets_in(Patch::whole(tile)).len()))
    {
        return Some(task);
    }
    // Whoever waits for help on a tile gets it, the first of them first, so that no two wait for each other.
    let from = if is_safe(seen) { here } else { squad_centre(seen) };
    sort_short(&mut tiles, |&tile| {
        let first = table.berets_in(Patch::whole(tile)).first().map_or(usize::MAX, UnitId::index);
        (first, from.distance(tile.middle()), tile.index())
    });
    let squad = seen.fighters(Side::Berets).len();
    tiles.into_iter().find_map(|tile| work_on(seen, unit, tile, squad))
}

/// What a Beret should do to map a tile, unless he is not needed or so many `men` are too few.
fn work_on(seen: Seen<'_>, unit: UnitId, tile: Tile, men: usize) -> Option<Task> {
    let table = seen.table;
    let here = table.at(unit);
    if !table.is_explored(tile) {
        return Some(Task::Go(Patch::whole(tile).into()));
    }
    let zones = seen.zones(tile).map(|(_, zone)| zone);
    if zones.clone().any(|zone| !zone.has(here) && seen.controls(zone)) {
        return None;
    }
    let zones = zones.filter(|&zone| doorways(zone, tile.inner_edges()).next().is_some());
    let mut zones: List<Patch, MAX_ROOMS> = zones.collect();
    let nearness = |&zone: &Patch| {
        let crowd = table.berets_in(zone).len() as i32;
        zone.iter().map(|cell| here.distance(cell)).min().unwrap_or(0) - 4 * crowd
    };
    sort_short(&mut zones, nearness);
    zones.into_iter().find_map(|zone| post(seen, unit, zone, men))
}

/// Where a Beret should stand and face, so that the fewest others are needed to control a zone.
fn post(seen: Seen<'_>, unit: UnitId, zone: Patch, men: usize) -> Option<Task> {
    let figure = seen.table.figures[unit];
    let watch = Watch::of(seen, unit, zone);
    if watch.open == 0 {
        return None;
    }
    let all = (1 << watch.doorways.len()) - 1;
    let is_done_here = |covered: Doorways| covered == watch.open;
    let facing = Facing::ALL.iter().position(|&it| it == figure.facing)?;
    if zone.has(figure.at) && is_done_here(watch.from(figure.at, watch.open)[facing]) {
        return Some(Task::Guard(Some(figure.facing)));
    }
    let posts: Vec<_> = zone.iter().map(|cell| (cell, watch.from(cell, all))).collect();
    let needed = men_needed(posts.iter().flat_map(|(_, covered)| *covered));
    if needed[all] > men {
        return None;
    }
    let left = |covered: &Doorways| needed[watch.open & !covered];
    let is_free = |cell: Cell| cell == figure.at || seen.table.grid.is_free(cell);
    let free = posts.iter().filter(|(cell, _)| is_free(*cell));
    let fewest = free.clone().flat_map(|(_, covered)| covered.iter().map(left)).min()?;
    let best = free.filter(|(_, covered)| covered.iter().any(|it| left(it) == fewest));
    let Some((_, covered)) = best.clone().find(|(cell, _)| *cell == figure.at) else {
        return Some(Task::Go(best.map(|(cell, _)| *cell).collect::<Region>()));
    };
    let facing = [facing].into_iter().chain(0..8).find(|&way| left(&covered[way]) == fewest)?;
    Some(Task::Guard(Some(Facing::ALL[facing])))
}
