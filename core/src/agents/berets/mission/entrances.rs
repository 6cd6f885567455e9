//! Looking for entrances: detect on a tile, reveal what is found, and move on.

use super::squad::{is_safe, minefields, squad_centre};
use super::task::Task;
use crate::agents::berets::weights::Weights;
use crate::berets::board::region::{Patch, Region};
use crate::berets::state::choice::Choice;
use crate::berets::state::game_state::Object;
use crate::berets::state::seen::Seen;
use crate::berets::{Cell, ObjectKind, Side, Tile, UnitId};

/// A larger pile on a tile draws the squad no more, so that it cannot be used as a lure.
const MOST_MARKERS: i32 = 4;

pub(crate) fn task(seen: Seen<'_>, weights: &Weights, unit: UnitId) -> Task {
    let table = seen.table;
    let here = seen.table.at(unit);
    let squad = seen.fighters(Side::Berets);
    let gates = table.objects.iter().filter_map(|object| object.cell());
    if let Some(gate) =
        gates.filter(|&at| seen.leads_below(at)).min_by_key(|&at| squad_centre(seen).distance(at))
    {
        let to_follow = table.berets_in(Patch::whole(gate.tile())) != squad;
        let clears_the_way =
            to_follow && here.tile() == gate.tile() && seen.may_detect(unit).is_ok();
        return if clears_the_way { Task::Do(Choice::Detect) } else { Task::Dash(gate) };
    }
    // A tile has one entrance at most.
    let may_have_one = |tile| {
        table.objects[seen.slots(tile)].iter().all(|o| o.kind() != Some(ObjectKind::Entrance))
    };
    let laid = table.objects.iter().filter_map(|object| match *object {
        Object::FaceDown(at) if may_have_one(at.tile()) => Some(at),
        _ => None,
    });
    // The nearest Beret reveals an object, but a steadier hand is worth a few cells.
    let claim = |beret: UnitId, at: Cell| {
        let risk = table.at(beret).tile() != at.tile() && seen.hides_objects(at.tile());
        table.at(beret).distance(at) + 20 * i32::from(risk)
            - 2 * i32::from(seen.scenario.kits[beret].authority)
    };
    let own =
        laid.clone().filter(|&at| squad.iter().min_by_key(|&beret| claim(beret, at)) == Some(unit));
    let own = own.min_by_key(|&at| here.distance(at));
    if let Some(at) = own.filter(|&at| table.grid.adjacent(here, at)) {
        return Task::Do(Choice::Reveal(at));
    }
    if seen.may_detect(unit).is_ok()
        && (may_have_one(here.tile()) || own.is_none() && squad.len() > 1)
    {
        return Task::Do(Choice::Detect);
    }
    if let Some(at) = own {
        return Task::Go(Region::around(at, 1) - table.grid.barriers - table.grid.objects);
    }
    let near = |at, distance| {
        Task::Go(
            minefields(seen, unit).fold(Region::around(at, distance), |cells, field| cells - field),
        )
    };
    let from = if is_safe(seen) { here } else { squad_centre(seen) };
    let unswept = Tile::all().filter(|&tile| seen.hides_objects(tile) && may_have_one(tile));
    let manned = |tile| !table.berets_in(Patch::whole(tile)).without(unit).is_empty();
    // Markers are better met now than when they have massed, unless they can be left behind.
    let draw =
        if seen.is_last_level() { weights.search_markers } else { weights.search_markers_above };
    let effort = |&tile: &Tile| {
        10 * (from.distance(tile.middle()) + 8 * i32::from(manned(tile)))
            - draw * i32::from(table.markers_on(tile)).min(MOST_MARKERS)
    };
    let pending = laid.min_by_key(|&at| here.distance(at));
    match (unswept.min_by_key(effort), pending) {
        // One entrance is enough to go below, so what is already detected is tried first.
        (_, Some(at)) if !seen.is_last_level() => near(at, 5),
        // One Beret's risk of a mine is enough: the others wait for him at the edge.
        (Some(tile), _) if manned(tile) && tile != here.tile() => near(tile.middle(), 8),
        (Some(tile), _) => Task::Go(Patch::whole(tile).into()),
        (None, pending) => pending.map_or(Task::Guard(None), |at| near(at, 5)),
    }
}
