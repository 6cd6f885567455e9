//! Going after the enemy, be they figures or markers.

use std::ops::ControlFlow;

use super::memory::Memory;
use super::squad::{is_safe, is_threatened, squad_centre};
use super::task::Task;
use crate::agents::berets::moves::Path;
use crate::berets::board::geometry::Tiles;
use crate::berets::board::region::{Patch, Region};
use crate::berets::data::unit_ids::Units;
use crate::berets::state::choice::Choice;
use crate::berets::state::frames::Activation;
use crate::berets::state::marker_knowledge::Pile;
use crate::berets::state::seen::Seen;
use crate::berets::{Cell, Goal, Side, Tile, UnitId};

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
pub(super) fn chase(seen: Seen<'_>, unit: UnitId, quarry: Units, memory: &mut Memory) -> Task {
    match quarry & seen.table.board {
        Units::NONE if unit.side() == Side::Berets => track(seen, unit, quarry, memory),
        prey => hunt(seen, prey),
    }
}

/// Goes after the markers that could be one of `quarry`.
pub(super) fn track(seen: Seen<'_>, unit: UnitId, quarry: Units, memory: &mut Memory) -> Task {
    let table = seen.table;
    let here = seen.table.at(unit);
    if seen.may_detect(unit).is_ok()
        && !is_threatened(seen, here)
        && table.activated.of(Side::Berets).len() <= 2
    {
        return Task::Do(Choice::Detect);
    }
    memory.look_into(seen.zone_at(here), table.markers_on(here.tile()) > 0);
    let holds = |pile| !(table.knowledge.suspects(pile) & quarry).is_empty();
    let lairs: Tiles =
        Tile::all().filter(|&t| holds(Pile::Fresh(t)) || holds(Pile::Spent(t))).collect();
    let from = if is_safe(seen) { here } else { squad_centre(seen) };
    let Some(tile) = lairs.iter().min_by_key(|tile| from.distance(tile.middle())) else {
        return Task::Guard(None);
    };
    let empty = seen.zones(tile).filter(|&(_, zone)| table.berets_in(zone).is_empty());
    let cells =
        empty.fold(table.grid.unexplored.on(tile).cells, |cells, (_, zone)| cells | zone.cells);
    let lair = memory.still_to_search(seen, Patch { tile, cells });
    let may_flee = quarry.has(UnitId::OBJECTIVE) && is_stalking(seen);
    if may_flee { Task::Stalk(lair) } else { Task::Go(lair.into()) }
}

/// What to do with a walk that falls short of a lair. Prisoners run from whoever ends next to their
/// tile, and are as quick as he is. So he stops just short of that and keeps an action back, with which
/// he can cross the last tile at one go.
pub(super) fn creep(
    seen: Seen<'_>,
    active: &Activation,
    lair: Tile,
    path: Path,
) -> ControlFlow<Choice, Path> {
    let alarms = |at: &Cell| at.tile().distance(lair, seen.scenario.diagonals) <= 1;
    if active.reaction || alarms(&seen.table.at(active.unit)) {
        return ControlFlow::Continue(path);
    }
    let quiet = path.iter().rev().take_while(|at| !alarms(at)).count();
    match seen.may_keep_watch(active) {
        _ if quiet > 0 => {
            ControlFlow::Continue(path[path.len() - quiet..].iter().copied().collect())
        }
        Ok(()) if active.actions > 0 => ControlFlow::Break(Choice::Overwatch),
        _ => ControlFlow::Break(Choice::End),
    }
}

/// Whether the Berets' reserves are for catching the prisoners, and not for a fight.
pub(in crate::agents::berets) fn is_stalking(seen: Seen<'_>) -> bool {
    seen.scenario.goal == Goal::Hold
        && seen.table.hidden.has(UnitId::OBJECTIVE)
        && is_safe(seen)
        && seen.fighters(Side::Legion).is_empty()
}
