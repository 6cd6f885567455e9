//! Other ways to go about the mission than the script's own, for `search` to try.

use super::squad::facing_to_threat;
use crate::agents::berets::moves::{Move, Purpose};
use crate::agents::berets::travel::{Course, Leg, Router};
use crate::agents::candidates::Candidates;
use crate::berets::Side;
use crate::berets::board::region::{Patch, Region};
use crate::berets::state::choice::Choice;
use crate::berets::state::frames::Activation;
use crate::berets::state::seen::Seen;

/// Offers to wait and, for a Beret on tiles, to detect or to make for each next tile that hides something.
/// They come after the moves that the script has a use for.
pub(in crate::agents::berets) fn weigh(
    seen: Seen<'_>,
    active: &Activation,
    router: &mut Router,
    list: &mut Candidates<Move>,
) {
    let unit = active.unit;
    list.offer(0, Choice::End);
    if unit.side() == Side::Legion || seen.scenario.tile_sets.is_empty() || active.actions == 0 {
        return;
    }
    if seen.may_detect(unit).is_ok() {
        list.offer(1, Choice::Detect);
    }
    let next = seen.table.at(unit).tile().neighbours(false).iter();
    for tile in next.filter(|&tile| !seen.table.is_explored(tile) || seen.hides_objects(tile)) {
        let goal = Region::from(Patch::whole(tile));
        let course =
            Course { goal: &goal, shunned: &Region::EMPTY, hazards: None, points: u16::MAX };
        if let Some(Leg::Steps(path, _)) = router.toward(seen, active, &course) {
            list.offer(
                0,
                Move::Walk(path, facing_to_threat(seen, unit, path[0]), Purpose::Mission),
            );
        }
    }
}
