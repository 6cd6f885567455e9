//! Stepping out of the way of a friend who has somewhere to be.

use crate::agents::berets::travel::{FAR, Router};
use crate::agents::jobs::Job;
use crate::berets::UnitId;
use crate::berets::board::region::Region;
use crate::berets::rules::movement::MovePoints;
use crate::berets::rules::paths::Walk;
use crate::berets::state::frames::Activation;
use crate::berets::state::seen::Seen;

/// Whoever is held up comes right up to the hindrance, so no friend further off is asked.
const QUEUE: i32 = 3;

/// Where the active figure should go, if it stands on a friend's only way to an area.
pub(super) fn room_for_friends(
    seen: Seen<'_>,
    active: &Activation,
    router: &mut Router,
) -> Option<Region> {
    let table = seen.table;
    let here = table.at(active.unit);
    let friends = seen.fighters(active.unit.side()).without(active.unit).iter();
    let mut near = friends.filter(|&friend| table.at(friend).distance(here) <= QUEUE);
    let way = near.find_map(|it| barred_way(seen, it, router).filter(|way| way.has(here)))?;
    let aside = Region::EVERYWHERE - way - table.grid.blocked();
    let post = match seen.duty_of(active.unit).map(|duty| duty.job) {
        Some(Job::Enter(area)) => aside & area.into(),
        _ => aside,
    };
    // It does not give up its own place in an area for another to take.
    Some(post).filter(|cells| !cells.is_empty())
}

/// A figure's way to the area of its job, if figures stand on every way there.
fn barred_way(seen: Seen<'_>, unit: UnitId, router: &mut Router) -> Option<Region> {
    let grid = &seen.table.grid;
    let from = seen.table.at(unit);
    let Job::Enter(area) = seen.duty_of(unit)?.job else { return None };
    let pace = u16::from(seen.pace(unit));
    if area.holds(from.place()) || pace == 0 {
        return None;
    }
    let goal = Region::from(area) - grid.blocked();
    let walls = (grid.barriers - grid.doors) | grid.objects;
    let mut walk = Walk {
        from,
        move_points: MovePoints { total: FAR / pace * pace, pace },
        blocked: walls | grid.figures,
        stops: Region::EMPTY,
        entering: None,
    };
    if router.flood.run(seen, &walk, &goal).is_some() {
        return None;
    }
    walk.blocked = walls;
    let to = router.flood.run(seen, &walk, &goal)?;
    Some(router.flood.way_back(seen, &walk, to).map(|(cell, _)| cell).collect())
}
