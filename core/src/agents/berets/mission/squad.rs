//! How the squad stands: where it is, and what threatens it.

use crate::berets::board::geometry::{Cell, Facing, Tile};
use crate::berets::board::region::{Patch, Region};
use crate::berets::data::unit_ids::{Side, UnitId};
use crate::berets::state::marker_knowledge::Pile;
use crate::berets::state::seen::Seen;
use crate::engine::Side as _;

/// The middle of the squad, which keeps its members on the same task.
pub(crate) fn squad_centre(seen: Seen<'_>) -> Cell {
    Cell::middle_of(seen.fighters(Side::Berets).iter().map(|beret| seen.table.at(beret)))
}

/// With few enemies left, the squad can spread out.
pub(crate) fn is_safe(seen: Seen<'_>) -> bool {
    seen.living(Side::Legion).len() <= 2
}

/// Whether an enemy could be upon a Beret before his next activation.
pub(crate) fn is_threatened(seen: Seen<'_>, at: Cell) -> bool {
    let table = seen.table;
    let tile = at.tile();
    let lurks = |other: Tile| {
        let suspects = table.knowledge.suspects(Pile::Fresh(other))
            | table.knowledge.suspects(Pile::Spent(other));
        tile.distance(other, seen.scenario.diagonals) <= 1
            && !(suspects & seen.scenario.fighters).is_empty()
    };
    seen.fighters(Side::Legion).iter().any(|foe| at.distance(table.at(foe)) <= 15)
        || Tile::all().any(lurks)
}

/// The way to the nearest enemy figure, or else to the nearest crowd of markers.
pub(crate) fn facing_to_threat(seen: Seen<'_>, unit: UnitId, from: Cell) -> Facing {
    let table = seen.table;
    let figures = seen.fighters(unit.side().other()).iter().map(|foe| table.at(foe));
    let pull =
        |&tile: &Tile| 3 * tile.distance(from.tile(), false) - i32::from(table.markers_on(tile));
    let crowd = || {
        Tile::all().filter(|&tile| table.markers_on(tile) > 0).min_by_key(pull).map(Tile::middle)
    };
    let threat = figures.min_by_key(|&foe| from.distance(foe)).or_else(crowd);
    from.facing_to(threat.unwrap_or(Tile::CENTRE.middle()))
}

/// The tiles that still hide objects, but for the one that a Beret is already on.
pub(crate) fn minefields(seen: Seen<'_>, unit: UnitId) -> impl Iterator<Item = Region> {
    let here = seen.table.at(unit).tile();
    Tile::all()
        .filter(move |&tile| tile != here && seen.hides_objects(tile))
        .map(|tile| Patch::whole(tile).into())
}
