//! The mission's work: where a figure should be, and what it should do there.

use std::ops::ControlFlow;

use super::goals::Errand;
use super::memory::Memory;
use super::pursuit::{chase, creep, hunt, track};
use super::squad::{facing_to_threat, is_threatened, minefields};
use super::task::{GETAWAY, Task, WORK};
use super::{duty, entrances, give_way, mapping};
use crate::agents::berets::hazards::Hazards;
use crate::agents::berets::moves::{Move, Purpose};
use crate::agents::berets::travel::{Course, Leg, Router};
use crate::agents::berets::weights::Weights;
use crate::agents::candidates::Candidates;
use crate::agents::jobs::Job;
use crate::berets::board::region::{Patch, Region};
use crate::berets::state::choice::Choice;
use crate::berets::state::frames::Activation;
use crate::berets::state::game_state::Object;
use crate::berets::state::seen::Seen;
use crate::berets::{Goal, ObjectKind, Side, Tile, UnitId};

/// What it is worth to get off ground that hurts.
const ESCAPE: i32 = 4000;

pub(in crate::agents::berets) fn weigh(
    seen: Seen<'_>,
    weights: &Weights,
    active: &Activation,
    router: &mut Router,
    memory: &mut Memory,
    list: &mut Candidates<Move>,
) {
    memory.keep_up_with(seen.table.turn, seen.table.below);
    let unit = active.unit;
    let figure = seen.table.figures[active.unit];
    let usual_rate = if unit.side() == Side::Legion { weights.closing } else { WORK };
    let worth = usual_rate * i32::from(active.actions);
    if unit.side() == Side::Berets && active.actions > 0 && seen.may_keep_watch(active).is_ok() {
        list.offer(
            if active.actions == 1 && is_threatened(seen, figure.at) {
                weights.overwatch
            } else {
                1
            },
            Choice::Overwatch,
        );
    }
    let dashing = unit.side() == Side::Berets && seen.scenario.goal == Goal::Map;
    let duty = seen.duty_of(unit);
    let hazards = Hazards::of(seen, unit);
    let burning = hazards.as_ref().filter(|it| it.burns(figure.at));
    if let Some(way_out) = burning.and_then(|it| router.way_out(seen, active, it)) {
        list.offer(ESCAPE, way_out);
    }
    if !list.wants(worth) && !dashing && duty.is_none() && burning.is_none() {
        return;
    }
    let plain = |task| Errand { task, rate: WORK, prize: 0 };
    let Errand { task, rate, prize } = match (duty, unit.side()) {
        (Some(duty), _) if active.actions > 0 || matches!(duty.job, Job::Enter(_)) => {
            Errand::of(seen, weights, active, duty, router, memory)
        }
        // What is left of a move action is not worth a plan of its own.
        _ if active.actions == 0 && !dashing => plain(Task::Guard(None)),
        (_, Side::Berets) => plain(berets_task(seen, weights, unit, memory)),
        (_, Side::Legion) if unit == UnitId::OBJECTIVE => plain(flight(seen)),
        (_, Side::Legion) => {
            Errand { rate: usual_rate, ..plain(hunt(seen, seen.fighters(Side::Berets))) }
        }
    };
    let is_idle =
        matches!(&task, Task::Guard(None)) || matches!(&task, Task::Go(to) if to.has(figure.at));
    let aside =
        (duty.is_some() && is_idle).then(|| give_way::room_for_friends(seen, active, router));
    let task = aside.flatten().map_or(task, Task::Go);
    let worth = rate * i32::from(active.actions);
    let lair = if let Task::Stalk(lair) = task { Some(lair.tile) } else { None };
    let (mut goal, prize) = match task {
        Task::Stalk(lair) => (lair.into(), worth),
        Task::Do(choice) => return list.offer(worth, choice),
        Task::Go(goal) if !goal.has(figure.at) => (goal, prize.max(worth)),
        Task::Dash(gate) if gate == figure.at => {
            (Region::around(gate, 1) - seen.table.grid.blocked(), GETAWAY)
        }
        Task::Dash(gate) => (Region::around(gate, 0), GETAWAY),
        Task::Guard(Some(facing)) if facing == figure.facing => return list.offer(0, Choice::End),
        Task::Guard(Some(facing)) => return list.offer(3 * WORK, Choice::Face(facing)),
        Task::Go(_) | Task::Guard(None) => return stand_guard(seen, active, list),
    };
    if !list.wants(prize) && burning.is_none() {
        return;
    }
    let mut shunned = mine_risks(seen, unit, &goal);
    if seen.scenario.goals.are_judged {
        shunned |= duty::shunned(seen, unit);
    }
    if hazards.is_some() {
        goal = Hazards::avoided(hazards.as_deref(), goal);
    }
    let move_points = seen.move_points(active);
    let is_far = || {
        duty.is_some_and(|it| {
            seen.briefing(unit).gap(unit.fighter(), it.job) > move_points.total.into()
        })
    };
    let wary = rate == WORK
        && (prize == worth || is_far())
        && seen.may_keep_watch(active).is_ok()
        && is_threatened(seen, figure.at);
    let points = move_points.total.saturating_sub(if wary { move_points.pace } else { 0 });
    let course = Course { goal: &goal, shunned: &shunned, hazards: hazards.as_deref(), points };
    match router.toward(seen, active, &course) {
        Some(Leg::Steps(mut path, arrives)) => {
            match lair.filter(|_| !arrives).map(|lair| creep(seen, active, lair, path)) {
                Some(ControlFlow::Break(choice)) => return list.offer(worth, choice),
                Some(ControlFlow::Continue(shorter)) => path = shorter,
                None => {}
            }
            let facing = mapping::facing_on(seen, unit, path[0])
                .unwrap_or_else(|| facing_to_threat(seen, unit, path[0]));
            // Of two ways off harmful ground, the one that serves the mission is better.
            let least = if burning.is_some() { ESCAPE + 1 } else { 0 };
            let walk = Move::Walk(path, facing, Purpose::Mission);
            list.offer(least.max(if arrives { prize } else { worth }), walk);
        }
        // A closed door keeps the enemy from a ward better than a fighter does.
        Some(Leg::Door(_)) if duty.is_some_and(|it| seen.is_bodyguard(unit, it)) => {
            stand_guard(seen, active, list)
        }
        Some(Leg::Door(at)) => list.offer(worth, Choice::Door(at)),
        None => stand_guard(seen, active, list),
    }
}

/// Turns to where the enemy is likely to come from, if that is free or there is time.
fn stand_guard(seen: Seen<'_>, active: &Activation, list: &mut Candidates<Move>) {
    let figure = seen.table.figures[active.unit];
    let facing = facing_to_threat(seen, active.unit, figure.at);
    let ahead = figure.at.has_in_arc(figure.facing, figure.at.toward(facing));
    if !ahead && (active.turns_for_free() || active.actions > 1) {
        list.offer(2, Choice::Face(facing));
    }
    list.offer(0, Choice::End);
}

/// Where a Beret would risk a mine for nothing on his way to `goal`.
fn mine_risks(seen: Seen<'_>, unit: UnitId, goal: &Region) -> Region {
    if unit.side() == Side::Legion {
        return Region::EMPTY;
    }
    let mut cells =
        minefields(seen, unit).filter(|field| !field.meets(goal)).fold(Region::EMPTY, |a, b| a | b);
    for object in &seen.table.objects {
        if let &Object::FaceUp(at, ObjectKind::Mine | ObjectKind::AntiPersonnel) = object {
            cells.insert_around(at, 1);
        }
    }
    cells
}

/// The prisoners head for an unexplored tile, where they are a marker again.
fn flight(seen: Seen<'_>) -> Task {
    let table = seen.table;
    let clear = Tile::all().filter(|&tile| table.berets_in(Patch::whole(tile)).is_empty());
    let clear = clear.fold(Region::EMPTY, |cells, tile| cells | Patch::whole(tile).into());
    Task::Go(if table.grid.unexplored.is_empty() { clear } else { table.grid.unexplored })
}

fn berets_task(seen: Seen<'_>, weights: &Weights, unit: UnitId, memory: &mut Memory) -> Task {
    let table = seen.table;
    match seen.scenario.goal {
        Goal::Hold if table.board.has(UnitId::OBJECTIVE) => {
            let zone = seen.zone_at(table.at(UnitId::OBJECTIVE));
            Task::Go(Region::from(zone) & Region::around(table.at(UnitId::OBJECTIVE), 4))
        }
        Goal::Hold => track(seen, unit, UnitId::OBJECTIVE.into(), memory),
        Goal::Map if seen.is_mapping() => mapping::task(seen, unit, memory),
        Goal::Map | Goal::FindEntrances => entrances::task(seen, weights, unit),
        _ => chase(seen, unit, seen.scenario.fighters.of(Side::Legion), memory),
    }
}
