//! Going after the enemy, be they figures or markers.

use super::squad::{is_safe, is_threatened, squad_centre};
use super::task::Task;
use crate::berets::board::geometry::Tiles;
use crate::berets::board::region::{Patch, Region};
use crate::berets::data::unit_ids::Units;
use crate::berets::state::choice::Choice;
use crate::berets::state::marker_knowledge::Pile;
use crate::berets::state::seen::Seen;
use crate::berets::{Side, Tile, UnitId};

/// Goes next to the nearest of some figures.
pub(super) fn hunt(seen: Seen<'_>, prey: Units) -> Task {
    if prey.is_empty() {
        return Task::Guard(None);
    }
    let mut cells = Region::EMPTY;
    prey.iter().for_each(|it| seen.table.grid.insert_adjacent(&mut cells, seen.table.at(it)));
    Task::Go(cells)
}

/// Goes after the nearest of some units, be they figures or markers.
pub(super) fn chase(seen: Seen<'_>, unit: UnitId, quarry: Units) -> Task {
    match quarry & seen.table.board {
        Units::NONE if unit.side() == Side::Berets => track(seen, unit, quarry),
        prey => hunt(seen, prey),
    }
}

/// Goes after the markers that could be one of `quarry`.
pub(super) fn track(seen: Seen<'_>, unit: UnitId, quarry: Units) -> Task {
    let table = seen.table;
    let here = seen.table.at(unit);
    if seen.may_detect(unit).is_ok()
        && !is_threatened(seen, here)
        && table.activated.of(Side::Berets).len() <= 2
    {
        return Task::Do(Choice::Detect);
    }
    let holds = |pile| !(table.knowledge.suspects(pile) & quarry).is_empty();
    let lairs: Tiles =
        Tile::all().filter(|&t| holds(Pile::Fresh(t)) || holds(Pile::Spent(t))).collect();
    let from = if is_safe(seen) { here } else { squad_centre(seen) };
    let Some(tile) = lairs.iter().min_by_key(|tile| from.distance(tile.middle())) else {
        return Task::Guard(None);
    };
    // Markers run from whoever comes near, so the first to get there block the ways out.
    if is_safe(seen) && here.distance(tile.middle()) > 12 {
        let unwatched = |&next: &Tile| table.berets_in(Patch::whole(next)).without(unit).is_empty();
        let ways_out = tile.neighbours(seen.scenario.diagonals).iter().filter(unwatched);
        if let Some(next) =
            ways_out.min_by_key(|next| here.distance(next.middle())).filter(|&n| n != here.tile())
        {
            return Task::Go(Region::from(Patch::whole(next)) - table.grid.barriers);
        }
    }
    let empty = seen.zones(tile).filter(|&(_, zone)| table.berets_in(zone).is_empty());
    let cells =
        empty.fold(table.grid.unexplored.on(tile).cells, |cells, (_, zone)| cells | zone.cells);
    Task::Go(Patch { tile, cells }.into())
}
