//! Playing the boulders.

use crate::agents::alkemy::candidates::LegalCandidates;
use crate::agents::alkemy::travel::{beside, is_quiet, toward, walk_toward};
use crate::agents::alkemy::weights::Weights;
use crate::alkemy::board::geometry::{HAIR, Heading};
use crate::alkemy::board::inches::INCH;
use crate::alkemy::data::dialect::Stat;
use crate::alkemy::data::unit_ids::{Thing, Unit};
use crate::alkemy::rules::boulder_rolling::Halt;
use crate::alkemy::state::choice::Choice;
use crate::alkemy::state::frames::BoulderRoll;
use crate::alkemy::state::seen::Board;
use crate::alkemy::{Pace, Point, Side};
use crate::engine::Side as _;

/// A push that gains no more than this is not made.
const LEAST_GAIN: i32 = 20;

/// What it is worth to a side that a boulder lies at `at`.
fn worth(board: Board<'_>, weights: &Weights, side: Side, boulder: u8, at: Point) -> i32 {
    let scenario = board.scenario;
    let points = &board.scenario.mission.points;
    let south_ahead = scenario.area.max.y / 2 - at.y;
    let ahead = if side == Side::South { south_ahead } else { -south_ahead };
    if board.in_zone(side, at) {
        return -600;
    }
    if !board.in_zone(side.other(), at) {
        return weights.boulder_across * ahead.signum() + weights.boulder_inch * ahead / INCH;
    }
    // A boulder in the zone leaves play, so it must win the game or leave a way to win it.
    let other = board.boulders().find(|&(i, _)| i != boulder).map(|(_, at)| scenario.half(at));
    let held = other == Some(Some(side.other()));
    let score = i32::from(board.table.score[side.index()]) + *points.boulder_in_zone;
    match other {
        _ if score + i32::from(held) * *points.boulder_in_half >= *points.to_win => 900,
        Some(_) if held => weights.boulder_home,
        _ => weights.boulder_home_early,
    }
}

/// What a side gains by the roll of a boulder that `unit` sends along `heading`.
fn gain(
    board: Board<'_>,
    weights: &Weights,
    unit: Unit,
    boulder: u8,
    heading: Heading,
    distance: i32,
) -> i32 {
    let (Some(from), side) = (board.table.boulders[usize::from(boulder)], board.table[unit].side)
    else {
        return 0;
    };
    let (free, halt) =
        board.halt(BoulderRoll { boulder, pusher: unit, from, heading, distance, struck: false });
    let (end, aside) = match halt {
        Halt::Against(Thing::Model(other)) if board.table[other].side == side => (distance, -70),
        Halt::Against(Thing::Model(other)) => {
            (distance, if board.table[other].on_guard() { -10 } else { 40 })
        }
        _ => (free, 0),
    };
    let to = board.scenario.area.inset(INCH / 2).nearest(from.step(heading, end));
    worth(board, weights, side, boulder, to) - worth(board, weights, side, boulder, from) + aside
}

pub(crate) fn think(board: Board<'_>, unit: Unit, candidates: &mut LegalCandidates<'_>) {
    let options = &board.scenario.options;
    let here = board.table[unit].at;
    let forward = Board::forward(board.table[unit].side);
    let weights = candidates.weights;
    let spare = board.spare(unit);
    for (boulder, at) in board.boulders().filter(|_| !board.in_combat(unit)) {
        let shape = board.scenario.boulder(at);
        let touches = board.base(unit).touches(shape);
        let mut weigh = |gain: i32, cost: i32, choice| {
            if gain > LEAST_GAIN {
                candidates.add(weights.push + gain - cost, choice);
            }
        };
        for distance in [*options.push_most, *options.push_most / 2].into_iter().filter(|_| touches)
        {
            let gain = gain(board, weights, unit, boulder, Heading::of(here, at), distance);
            weigh(gain, 0, Choice::Push { boulder, distance });
        }
        if touches && board.is_stuck(shape) {
            let side = board.table[unit].side;
            for turn in [0, 45, -45, 90, -90] {
                let to =
                    here.step(forward.turned(turn), board.scenario.radius + shape.radius + HAIR);
                let freed = if board.is_stuck(board.scenario.boulder(to)) { 0 } else { 30 };
                let gain = worth(board, weights, side, boulder, to)
                    - worth(board, weights, side, boulder, at)
                    + freed;
                weigh(gain, 10, Choice::Manoeuvre { boulder, to });
            }
        }
        let walk = board.range(unit, Pace::Walk);
        let charge = board.length(unit, Stat::Charge);
        // A run is final, so only walks can lead up to a charge.
        let run_up = (i32::from(spare) - 1) * walk + charge;
        if board.is_mobile(unit).is_err()
            || !board.base(unit).within(shape, run_up.max(board.range(unit, Pace::Run)))
        {
            continue;
        }
        // A boulder that is stuck short of the enemy's half is worth a walk, to manoeuvre it free.
        let short = board.scenario.half(at) != Some(board.table[unit].side.other());
        if short && !touches && spare > board.cost(unit, Pace::Walk) && board.is_stuck(shape) {
            let places = [0, 45, -45, 90, -90, 135, -135, 180].into_iter();
            let places = places.map(|turn| board.against(shape, forward.turned(turn)));
            for to in places.filter(|&to| is_quiet(board, unit, to)) {
                weigh(30, 25, Choice::Move { to, pace: Pace::Walk });
            }
        }
        let mut best_run_up = None;
        for turn in [0, 30, -30, 60, -60] {
            let heading = forward.turned(turn);
            let to = board.against(shape, forward.turned(turn + 180));
            if !is_quiet(board, unit, to) {
                continue;
            }
            let far = here.distance(to);
            if !touches && far <= charge {
                for distance in [*options.push_charging, *options.push_charging / 2] {
                    let choice = Choice::ChargeBoulder { boulder, to: Some(to), distance };
                    weigh(gain(board, weights, unit, boulder, heading, distance), 5, choice);
                }
            }
            let pace = if far <= board.range(unit, Pace::Walk) { Pace::Walk } else { Pace::Run };
            if spare > board.cost(unit, pace) && far > INCH / 10 {
                let cost = weights.run_up * i32::from(board.cost(unit, pace));
                weigh(
                    gain(board, weights, unit, boulder, heading, *options.push_most),
                    cost,
                    Choice::Move { to, pace },
                );
            }
            if far > charge && far <= run_up {
                let walks = (far - charge + walk - 1) / walk;
                let gain = gain(board, weights, unit, boulder, heading, *options.push_charging);
                let score = weights.push + gain - weights.run_up * walks;
                if gain > LEAST_GAIN && best_run_up.is_none_or(|(best, _)| score > best) {
                    best_run_up = Some((score, to));
                }
            }
        }
        if let Some((score, to)) = best_run_up
            && candidates.list.wants(score)
            && let Some(choice) = walk_toward(board, unit, to, run_up)
        {
            candidates.add(score, choice);
        }
    }
}

/// Brings a model behind the boulder that most needs it.
pub(crate) fn approach(board: Board<'_>, unit: Unit, candidates: &mut LegalCandidates<'_>) {
    if !candidates.list.wants(candidates.weights.approach) {
        return;
    }
    let side = board.table[unit].side;
    let here = board.table[unit].at;
    let need = |&(_, at): &(u8, Point)| {
        let friends = board.band(side).filter(|&friend| friend != unit);
        let crowd =
            friends.filter(|&friend| board.table[friend].at.distance(at) < 5 * INCH).count();
        let ours = board.scenario.half(at) == Some(side.other());
        here.distance(at) + 2 * INCH * crowd as i32 + 5 * INCH * i32::from(ours)
    };
    let Some((_, at)) = board.boulders().min_by_key(need).filter(|_| !board.in_combat(unit)) else {
        return;
    };
    let goal = beside(board, unit, board.scenario.boulder(at), Board::forward(side.other()), INCH);
    let goal = goal.filter(|&goal| here.distance(goal) > 2 * INCH);
    if let Some(choice) = goal.and_then(|goal| toward(board, unit, goal)) {
        candidates.add(candidates.weights.approach, choice);
    }
}

/// The best way to send back a boulder that was stopped.
pub(crate) fn send_worth(
    board: Board<'_>,
    weights: &Weights,
    unit: Unit,
    boulder: u8,
    to: Point,
) -> i32 {
    let from = board.table.boulders[usize::from(boulder)].unwrap_or(to);
    gain(board, weights, unit, boulder, Heading::of(from, to), from.distance(to))
}

/// What a model gains by winning a contest for a boulder.
pub(crate) fn contest_worth(
    board: Board<'_>,
    weights: &Weights,
    unit: Unit,
    roll: BoulderRoll,
    distance: i32,
) -> i32 {
    let averted = gain(board, weights, roll.pusher, roll.boulder, roll.heading, roll.distance);
    averted
        + gain(
            board,
            weights,
            unit,
            roll.boulder,
            Heading::of(board.table[unit].at, roll.from),
            distance,
        )
}
