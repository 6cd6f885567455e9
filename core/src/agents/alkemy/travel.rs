//! Getting somewhere, over as many moves as it takes.

use crate::alkemy::board::geometry::{Heading, Shape};
use crate::alkemy::board::inches::INCH;
use crate::alkemy::board::route::Route;
use crate::alkemy::data::unit_ids::Unit;
use crate::alkemy::state::choice::Choice;
use crate::alkemy::state::seen::Board;
use crate::alkemy::{Pace, Point};

/// A free place `gap` from a round target and out of combat, on the side of `heading` if it can.
pub(crate) fn beside(
    board: Board<'_>,
    unit: Unit,
    target: Shape,
    heading: Heading,
    gap: i32,
) -> Option<Point> {
    let reach = target.radius + board.scenario.radius + gap;
    let places = [0, 45, -45, 90, -90, 135, -135, 180]
        .map(|turn| target.min.step(heading.turned(turn), reach));
    places.into_iter().find(|&at| is_quiet(board, unit, at))
}

pub(crate) fn is_quiet(board: Board<'_>, unit: Unit, at: Point) -> bool {
    board.is_free(unit, at) && !board.is_by_enemy(unit, at)
}

/// The next move on the shortest way to a free place. Walks come first, since a run is final.
pub(crate) fn toward(board: Board<'_>, unit: Unit, goal: Point) -> Option<Choice> {
    board.is_mobile(unit).ok()?;
    // A tight limit makes for a quick search, and most ways are nearly straight.
    let straight = board.table[unit].at.distance(goal);
    let limits = [straight + INCH, straight + 4 * INCH, 2 * board.scenario.area.max.x];
    let route = limits.into_iter().find_map(|limit| board.route(unit, goal, limit).ok())?;
    let spare = board.spare(unit);
    let run_cost = board.cost(unit, Pace::Run);
    let runs = route.length > board.range(unit, Pace::Walk)
        && !board.in_combat(unit)
        && (spare == run_cost || spare > run_cost && route.length <= board.range(unit, Pace::Run));
    along(board, unit, &route, if runs { Pace::Run } else { Pace::Walk })
}

/// The first walk of a way to a free place, if there is one no longer than `limit`.
pub(crate) fn walk_toward(board: Board<'_>, unit: Unit, goal: Point, limit: i32) -> Option<Choice> {
    along(board, unit, &board.route(unit, goal, limit).ok()?, Pace::Walk)
}

fn along(board: Board<'_>, unit: Unit, route: &Route, pace: Pace) -> Option<Choice> {
    let ends =
        [0, INCH / 10, INCH].into_iter().map(|short| route.after(board.range(unit, pace) - short));
    let mut moves =
        ends.filter(|&to| is_quiet(board, unit, to)).map(|to| Choice::Move { to, pace });
    moves.find(|&choice| board.may_choose(choice).is_ok())
}
