//! Mapping: which tile to take next, and where to stand to cover its doorways.

use super::squad::{is_safe, squad_centre};
use super::task::Task;
use crate::berets::board::region::{Patch, Region};
use crate::berets::board::tile_face::doorways;
use crate::berets::rules::sight::Sightlines;
use crate::berets::state::seen::Seen;
use crate::berets::{Cell, Facing, Side, Tile, UnitId};
use crate::engine::{List, sort_short};

/// The doorways of a zone that nobody is yet posted to cover.
struct Gaps<'a> {
    lines: Sightlines<'a>,
    doorways: List<Patch, 4>,
}

impl<'a> Gaps<'a> {
    /// Those who have been activated will still be where they are when the turn ends.
    fn of(seen: Seen<'a>, unit: UnitId, zone: Patch) -> Self {
        let posted = (seen.table.berets_in(zone) & seen.table.activated).without(unit);
        let all = doorways(zone, zone.tile.inner_edges()).map(|(_, cells)| cells);
        let lines = seen.sightlines_without(unit.into());
        Self { doorways: all.filter(|&cells| !seen.covers(&lines, posted, cells)).collect(), lines }
    }

    /// The most of them that can be covered from a cell, and the facing for it.
    fn from(&self, cell: Cell) -> (usize, Facing) {
        let seen = self
            .doorways
            .iter()
            .filter_map(|cells| cells.iter().find(|&at| self.lines.connect(cell, at)));
        let seen: List<Cell, 4> = seen.collect();
        let count = |facing| seen.iter().filter(|&&at| cell.has_in_arc(facing, at)).count();
        Facing::ALL
            .into_iter()
            .map(|facing| (count(facing), facing))
            .max_by_key(|best| best.0)
            .unwrap_or_default()
    }

    /// The cells of the zone that cover the most, and how many that is.
    fn vantage(&self, cells: Patch) -> (usize, Region) {
        let mut best = (0, Region::EMPTY);
        for cell in cells.iter() {
            let count = self.from(cell).0;
            if count > best.0 {
                best = (count, Region::EMPTY);
            }
            best.1.set(cell, count == best.0);
        }
        best
    }
}

/// The facing that covers the most from a cell.
pub(crate) fn facing_on(seen: Seen<'_>, unit: UnitId, cell: Cell) -> Option<Facing> {
    let wanted = unit.side() == Side::Berets && seen.is_mapping();
    let (count, facing) = wanted.then(|| Gaps::of(seen, unit, seen.zone_at(cell)).from(cell))?;
    (count > 0).then_some(facing)
}

pub(crate) fn task(seen: Seen<'_>, unit: UnitId) -> Task {
    let table = seen.table;
    let here = seen.table.at(unit);
    if let Some(exit) = table.gate.filter(|_| seen.has_mapped_enough()) {
        return Task::Dash(exit);
    }
    let from = if is_safe(seen) { here } else { squad_centre(seen) };
    let mut tiles: List<Tile, 9> = Tile::all().filter(|&tile| !table.mapped.has(tile)).collect();
    sort_short(&mut tiles, |&tile| {
        (tile != here.tile(), from.distance(tile.middle()), tile.index())
    });
    for tile in tiles {
        if !table.is_explored(tile) {
            return Task::Go(Patch::whole(tile).into());
        }
        let zones = seen.zones(tile).map(|(_, zone)| zone);
        if zones.clone().any(|zone| !zone.has(here) && seen.controls(zone)) {
            continue;
        }
        let zones = zones.filter(|&zone| doorways(zone, tile.inner_edges()).next().is_some());
        let nearness = |&zone: &Patch| {
            let crowd = table.berets_in(zone).len() as i32;
            zone.iter().map(|cell| here.distance(cell)).min().unwrap_or(0) - 4 * crowd
        };
        let Some(zone) = zones.min_by_key(nearness) else { continue };
        if let Some(task) = post(seen, unit, zone) {
            return task;
        }
    }
    Task::Guard(None)
}

/// Where a Beret should stand and face to help control a zone, unless he is not needed there or
/// the squad is too small for it.
fn post(seen: Seen<'_>, unit: UnitId, zone: Patch) -> Option<Task> {
    let figure = seen.table.figures[unit];
    let gaps = Gaps::of(seen, unit, zone);
    if gaps.doorways.is_empty() {
        return None;
    }
    let mut taken = seen.table.grid.blocked();
    taken.set(figure.at, false);
    let (most, cells) = gaps.vantage(zone.without(&taken));
    if most * seen.fighters(Side::Berets).len() < gaps.doorways.len() {
        return None;
    }
    if !cells.has(figure.at) {
        return Some(Task::Go(cells));
    }
    let covered =
        gaps.doorways.iter().filter(|&&cells| seen.covers(&gaps.lines, unit.into(), cells));
    Some(Task::Guard(Some(if covered.count() >= most {
        figure.facing
    } else {
        gaps.from(figure.at).1
    })))
}
