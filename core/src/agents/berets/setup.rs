//! Set-up on tiles: where the Legion puts its markers and entrances, and where the Berets start.

use super::moves::Move;
use super::weights::Weights;
use crate::agents::candidates::Candidates;
use crate::berets::board::geometry::Tiles;
use crate::berets::state::choice::Choice;
use crate::berets::state::frames::Frame;
use crate::berets::state::seen::Seen;
use crate::berets::{Cell, ObjectKind, Tile, UnitId};
use crate::engine::Rng;

/// Chance adds up to this to the appeal of a tile, so that a set-up cannot be learnt.
const CHANCE: usize = 32;

fn chance(rng: &mut Rng) -> i32 {
    rng.below(CHANCE) as i32
}

/// 0 for the centre, 1 for the middle of an edge and 2 for a corner.
fn remoteness(tile: Tile) -> i32 {
    tile.distance(Tile::CENTRE, false)
}

/// How far each tile is from the fighters' markers on average, in tenths.
fn gaps_to_markers(seen: Seen<'_>) -> [i32; 9] {
    let mut gaps = [0; 9];
    let mut markers = 0;
    for post in seen.scenario.fighters.iter().filter_map(|unit| seen.post_of(unit)) {
        markers += 1;
        Tile::all().for_each(|tile| gaps[tile.index()] += 10 * post.tile.distance(tile, false));
    }
    gaps.map(|gap| gap / markers.max(1))
}

/// Offers each place for a marker. A decoy goes where a fighter would, so as to pass for one.
pub(super) fn weigh_markers(
    seen: Seen<'_>,
    weights: &Weights,
    rng: &mut Rng,
    list: &mut Candidates<Move>,
) {
    let table = seen.table;
    let berets = match *table.top() {
        Frame::Evacuate { tile, .. } => Some(tile),
        _ => table.board.first().map(|it| table.at(it).tile()).or(table.gate.map(Cell::tile)),
    };
    let is_prisoners = seen.unit_to_place() == Some(UnitId::OBJECTIVE);
    let gaps = gaps_to_markers(seen);
    let appeal = |tile: Tile| {
        let to_berets = berets.map_or(0, |it| it.distance(tile, seen.scenario.diagonals));
        let to_markers = gaps[tile.index()];
        if is_prisoners {
            weights.marker_closes * to_berets
                + weights.prisoners_remote * remoteness(tile)
                + weights.prisoners_alone * to_markers / 10
        } else {
            -weights.marker_closes * to_berets
                - weights.marker_central * remoteness(tile)
                - weights.marker_gathers * to_markers / 10
        }
    };
    seen.each_choice(&mut |choice| {
        let score = if let Choice::PlaceMarker(tile, _) = choice { appeal(tile) } else { 0 };
        list.offer(score + chance(rng), choice);
    });
}

/// Offers each object for a slot. The tiles still to come are drawn afresh for the entrances that are
/// left, and this one gets an entrance if it is among them.
pub(super) fn weigh_objects(
    seen: Seen<'_>,
    slot: u8,
    weights: &Weights,
    rng: &mut Rng,
    list: &mut Candidates<Move>,
) {
    let here = seen.scenario.tile_of_slot(slot);
    let hidden = &seen.own_chart().objects;
    let left =
        |kind| seen.scenario.objects.of(kind) - hidden.iter().filter(|&&it| it == kind).count();
    let gaps = gaps_to_markers(seen);
    let mut appeal = |tile: Tile| {
        weights.entrance_remote * remoteness(tile)
            + weights.entrance_alone * gaps[tile.index()] / 10
            + chance(rng)
    };
    let own = appeal(here);
    let later = Tile::all().filter(|tile| tile.index() > here.index());
    let better = later.filter(|&tile| appeal(tile) > own).count();
    // The tile has its one draw at its last slot.
    let is_last = usize::from(slot) + 1 == seen.slots(here).end;
    let mines = left(ObjectKind::Mine) + left(ObjectKind::AntiPersonnel);
    let is_heavy = rng.below(mines) < left(ObjectKind::AntiPersonnel);
    seen.each_choice(&mut |choice| {
        let score = match choice {
            Choice::HideObject(ObjectKind::Entrance)
                if is_last && better < left(ObjectKind::Entrance) =>
            {
                2
            }
            Choice::HideObject(ObjectKind::Entrance) => -1,
            _ => i32::from(is_heavy == (choice == Choice::HideObject(ObjectKind::AntiPersonnel))),
        };
        list.offer(score, choice);
    });
}

/// Offers each tile to start on. Among the markers, the squad can strike before they have massed. But
/// those above ground may be left behind, and are then only a lure.
pub(super) fn weigh_starts(
    seen: Seen<'_>,
    weights: &Weights,
    rng: &mut Rng,
    list: &mut Candidates<Move>,
) {
    let by_marker = if seen.is_last_level() {
        weights.start_by_markers
    } else {
        weights.start_by_markers_above
    };
    let has_entrances = seen.entrances().undiscovered > 0;
    let by_neighbour =
        if has_entrances { weights.start_open_to_search } else { weights.start_open };
    for tile in seen.starts() {
        let mut near: Tiles = tile.neighbours(seen.scenario.diagonals);
        near.insert(tile);
        let markers: i32 = near.iter().map(|it| i32::from(seen.table.markers_on(it))).sum();
        let score = by_marker * markers - by_neighbour * remoteness(tile) + chance(rng);
        list.offer(score, Choice::ChooseTile(tile));
    }
}
