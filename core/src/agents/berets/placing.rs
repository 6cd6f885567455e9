//! Placing a figure, a tile, an object that is detected, or a blast.

use super::hazards::Hazards;
use super::mission::squad::facing_to_threat;
use super::moves::Move;
use super::surroundings::Surroundings;
use super::weights::Weights;
use super::wound_value::Victim;
use crate::agents::candidates::Candidates;
use crate::berets::board::region::Region;
use crate::berets::state::choice::Choice;
use crate::berets::state::frames::Frame;
use crate::berets::state::seen::Seen;
use crate::berets::{Cell, ObjectKind, Side, Tile, UnitId};
use crate::engine::{List, Next, Rng, Side as _};

/// The cells that are tried for one figure.
const TRIES: usize = 6;
/// More than any other cell can score.
const SHIELD: i32 = 10;

/// A legal choice, each as likely as another.
pub(super) fn any(seen: Seen<'_>, rng: &mut Rng) -> Choice {
    let mut count = 0;
    let mut picked = Choice::End;
    seen.each_choice(&mut |choice| {
        count += 1;
        if rng.below(count) == 0 {
            picked = choice;
        }
    });
    picked
}

pub(super) fn weigh(
    seen: Seen<'_>,
    weights: &Weights,
    frame: Frame,
    rng: &mut Rng,
    list: &mut Candidates<Move>,
) {
    let unit = seen.unit_to_place().unwrap_or_default();
    match frame {
        Frame::Deploy(tile) => deploy(seen, unit, tile, &safe_cells(seen, unit, frame), rng, list),
        Frame::Muster(_) => muster(seen, unit, &safe_cells(seen, unit, frame), rng, list),
        Frame::Place { .. } | Frame::Return { .. } | Frame::Threshold(_) => {
            place_figure(seen, weights, unit, frame, &safe_cells(seen, unit, frame), rng, list);
        }
        _ => seen.each_choice(&mut |choice| {
            list.offer(appeal(seen, choice) + rng.below(8) as i32, choice)
        }),
    }
}

/// The cells that `frame` allows, less the harmful ones if it is the figure's own side that places it.
pub(super) fn safe_cells(seen: Seen<'_>, unit: UnitId, frame: Frame) -> Region {
    let hazards = Hazards::of(seen, unit).filter(|_| seen.table.next() == Next::Side(unit.side()));
    Hazards::avoided(hazards.as_deref(), seen.placing_cells(frame))
}

fn gap_to_berets(seen: Seen<'_>, at: Cell) -> i32 {
    seen.fighters(Side::Berets)
        .iter()
        .map(|beret| at.distance(seen.table.at(beret)))
        .min()
        .unwrap_or(0)
}

/// Chance adds up to 7 to it.
fn appeal(seen: Seen<'_>, choice: Choice) -> i32 {
    match choice {
        Choice::ChooseTile(tile) => -gap_to_berets(seen, tile.middle()),
        Choice::LayObject(_, at) => 4 * gap_to_berets(seen, at),
        Choice::PickMine(kind) => 10 * i32::from(kind == ObjectKind::AntiPersonnel),
        Choice::Blast(at) => {
            let damage = seen.scenario.mine_damage(ObjectKind::AntiPersonnel);
            let worth = |unit: UnitId| {
                Victim::of(seen, unit).hit_value(seen, damage, 1)
                    * if unit.side() == Side::Berets { 1 } else { -1 }
            };
            seen.in_blast(at).iter().map(worth).sum()
        }
        _ => 0,
    }
}

/// A few cells, drawn from those nearest to `focus` that there are enough of.
fn some_cells(
    cells: &Region,
    focus: &Region,
    rng: &mut Rng,
    tries: usize,
) -> List<Cell, { 2 * TRIES }> {
    let near = *cells & *focus;
    let pool: List<Cell, 96> =
        if near.is_empty() { cells } else { &near }.iter().take(96).collect();
    (0..tries.min(pool.len())).map(|_| pool[rng.below(pool.len())]).collect()
}

/// The squad stands in the middle, in cover if there is any, and not so close that one blast or
/// one blocked shot costs it.
fn deploy(
    seen: Seen<'_>,
    unit: UnitId,
    tile: Tile,
    cells: &Region,
    rng: &mut Rng,
    list: &mut Candidates<Move>,
) {
    let grid = &seen.table.grid;
    for at in some_cells(cells, &Region::around(tile.middle(), 3), rng, TRIES) {
        let shelter = i32::from(grid.light.has(at));
        let score = 2 * shelter + 2 * gap_to_berets(seen, at).min(2) - at.distance(tile.middle());
        list.offer(score, Choice::Place(at, facing_to_threat(seen, unit, at)));
    }
}

/// On a map a figure stands in cover, apart from its friends, and toward the enemy. One that is hunted
/// stands well back, and its friends stand before it.
fn muster(
    seen: Seen<'_>,
    unit: UnitId,
    cells: &Region,
    rng: &mut Rng,
    list: &mut Candidates<Move>,
) {
    let grid = &seen.table.grid;
    let enemy = seen.scenario.camp(unit.side().other());
    let mut offer = |score, at: Cell| list.offer(score, Choice::Place(at, at.facing_to(enemy)));
    if seen.is_hunted(unit) {
        // A corner takes the fewest friends to close off.
        let ways_in =
            |at: Cell| at.neighbours().filter(|&it| !grid.barriers.has(it)).count() as i32;
        let score = |at: Cell| 2 * at.distance(enemy) + 2 * i32::from(grid.veils(at)) - ways_in(at);
        return cells.iter().for_each(|at| offer(score(at) + rng.below(2) as i32, at));
    }
    for ward in seen.wards_of(unit).map(|ward| seen.table.at(ward)) {
        let is_before = |at: &Cell| cells.has(*at) && at.distance(enemy) < ward.distance(enemy);
        ward.neighbours().filter(is_before).for_each(|at| offer(SHIELD, at));
    }
    let friends = seen.fighters(unit.side());
    let cells: Vec<Cell> = cells.iter().collect();
    for _ in 0..TRIES {
        let at = cells[rng.below(cells.len())];
        let room =
            friends.iter().map(|friend| at.distance(seen.table.at(friend))).min().unwrap_or(0);
        offer(2 * i32::from(grid.veils(at)) + 2 * room.min(2) - at.distance(enemy), at);
    }
}

/// The Legion puts a figure where it will do most harm, and the Berets where it will do least.
pub(super) fn place_figure(
    seen: Seen<'_>,
    weights: &Weights,
    unit: UnitId,
    frame: Frame,
    cells: &Region,
    rng: &mut Rng,
    list: &mut Candidates<Move>,
) {
    let table = seen.table;
    let friendly = table.next() == Next::Side(Side::Legion);
    let reach = seen.scenario.weapons(unit).map(|(_, weapon)| weapon.range()).max().unwrap_or(0);
    let mut near = Region::EMPTY;
    for beret in seen.fighters(Side::Berets).iter() {
        near.insert_around(table.at(beret), if friendly { reach.clamp(1, 3) } else { 2 });
    }
    let focus =
        if friendly && unit != UnitId::OBJECTIVE { near } else { Region::EVERYWHERE - near };
    let tries = if list.is_wide() { 2 * TRIES } else { TRIES };
    for at in some_cells(cells, &focus, rng, tries) {
        let around =
            Surroundings::around(seen, weights, unit, at).filter(|_| unit != UnitId::OBJECTIVE);
        let (score, facing) = match (around, frame) {
            (_, Frame::Threshold(arrival)) => {
                let inward = at.tile().facing_to(arrival.zone.tile);
                let shelter = gap_to_berets(seen, at).min(4);
                (10 * i32::from(table.grid.is_free(at.toward(inward))) + shelter, inward)
            }
            (Some(around), _) => {
                let (score, blow) = around.prospect(at, seen.actions_of(unit).into());
                (
                    score,
                    at.facing_to(
                        blow.map_or_else(|| around.nearest(at), |blow| table.at(blow.target)),
                    ),
                )
            }
            (None, _) => (gap_to_berets(seen, at), facing_to_threat(seen, unit, at)),
        };
        let (score, facing) = if friendly { (score, facing) } else { (-score, facing.opposite()) };
        list.offer(score, Choice::Place(at, facing));
    }
}
