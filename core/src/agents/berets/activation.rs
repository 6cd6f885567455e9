//! Who acts next: the choice of a unit to activate, and of a Beret to react.

use super::mission::pursuit::is_stalking;
use super::moves::Move;
use super::surroundings::Surroundings;
use super::weights::Weights;
use crate::agents::candidates::Candidates;
use crate::berets::state::choice::Choice;
use crate::berets::state::seen::Seen;
use crate::berets::{Side, Tile, UnitId};
use crate::engine::{Rng, Side as _};

/// Whether a fight is on, or could begin with the next activation.
pub(super) fn is_tense(seen: Seen<'_>) -> bool {
    let table = seen.table;
    let diagonals = seen.scenario.diagonals;
    let near = |tile: Tile| {
        let mut berets = seen.fighters(Side::Berets).iter();
        berets.any(|beret| table.at(beret).tile().distance(tile, diagonals) <= 1)
    };
    let figures = (table.board | table.waiting).of(Side::Legion);
    table.turn > 0 && (!figures.is_empty() || table.active_marker().is_some_and(near))
}

/// The best that a Beret's reserve could do as he stands.
fn snap_shot(seen: Seen<'_>, weights: &Weights, beret: UnitId) -> i32 {
    let figure = seen.table.figures[beret];
    let Some(around) = Surroundings::around(seen, weights, beret, figure.at) else { return 0 };
    let ahead =
        around.foes.iter().filter(|&&foe| figure.at.has_in_arc(figure.facing, seen.table.at(foe)));
    ahead
        .filter_map(|&foe| around.blow(&around.stand(figure.at, foe), 1, false))
        .map(|blow| blow.worth)
        .max()
        .unwrap_or(0)
}

pub(super) fn weigh_reactions(seen: Seen<'_>, weights: &Weights, list: &mut Candidates<Move>) {
    list.offer(weights.poor_shot.max(0), Choice::Pass);
    for beret in seen.reactors().iter() {
        match snap_shot(seen, weights, beret) {
            0 => {}
            worth => list.offer(worth, Choice::React(beret)),
        }
    }
}

/// Those nearest the enemy go first: they have the most to gain, and to lose by waiting.
fn urgency(seen: Seen<'_>, unit: UnitId) -> Option<i32> {
    let table = seen.table;
    let kit = &seen.scenario.kits[unit];
    let gap = seen
        .fighters(unit.side().other())
        .iter()
        .map(|foe| table.at(unit).distance(table.at(foe)))
        .min()?;
    Some(100 + i32::from(kit.shooting.max(kit.melee)) - 2 * gap)
}

pub(super) fn weigh_berets(seen: Seen<'_>, weights: &Weights, list: &mut Candidates<Move>) {
    if !seen.fighters(Side::Legion).is_empty() {
        for beret in seen.reactors().iter() {
            let worth = snap_shot(seen, weights, beret);
            if worth > weights.poor_shot.max(0) {
                list.offer(200 + worth, Choice::React(beret));
            }
        }
    }
    if is_stalking(seen) {
        let fresh = seen.reactors() & seen.unactivated(Side::Berets);
        fresh.iter().for_each(|beret| list.offer(200, Choice::React(beret)));
    }
    for beret in seen.unactivated(Side::Berets).iter() {
        // A reserve that is not spent is lost, so those who hold one wait for a use for it.
        let waits = weights.reserve_waits * i32::from(seen.table.overwatch.has(beret));
        list.offer(urgency(seen, beret).unwrap_or(0) - waits, Choice::Activate(beret));
    }
}

/// Figures fight first. Where the decoys come among the markers is a weight: moved first in a quiet
/// turn, they give the Berets time to go on overwatch.
pub(super) fn weigh_legion(
    seen: Seen<'_>,
    weights: &Weights,
    rng: &mut Rng,
    list: &mut Candidates<Move>,
) {
    let scenario = seen.scenario;
    let noise_bits = rng.seed();
    let fighting = !seen.fighters(Side::Legion).is_empty();
    let mut offered = Vec::new();
    for unit in seen.unactivated(Side::Legion).iter() {
        let score = match seen.post_of(unit) {
            None if unit == UnitId::OBJECTIVE => 200,
            None => urgency(seen, unit).unwrap_or(0),
            Some(_) if unit == UnitId::OBJECTIVE => 0,
            Some(_) if !scenario.fighters.has(unit) && fighting => weights.decoy_in_fight,
            Some(_) if !scenario.fighters.has(unit) => weights.decoy,
            Some(_) => 30 - i32::from(scenario.kits[unit].authority),
        };
        // Markers of one kind on one tile are the same move.
        if let Some(post) = seen.post_of(unit).filter(|_| list.is_wide()) {
            let kind = (post.tile, scenario.profile_id(unit));
            if offered.contains(&kind) {
                continue;
            }
            offered.push(kind);
        }
        list.offer(score + (noise_bits >> unit.rank() & 1) as i32, Choice::Activate(unit));
    }
}
