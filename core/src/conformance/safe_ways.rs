//! A `move` takes the fewest known risks of any way that costs the least, which is found by trying all.

use std::collections::HashMap;

use crate::berets::rules::movement::MovePoints;
use crate::berets::state::choice::Choice;
use crate::berets::state::frames::Frame;
use crate::berets::state::seen::Seen;
use crate::berets::{Action, BloodBerets, Cell, Side};
use crate::{Agent, Game, Setup};

const STEPS: usize = 4;

/// The mines that a way passes, and one if it enters a mined tile.
fn risks(seen: Seen<'_>, way: &[Cell]) -> u32 {
    let mines = way[1..].iter().fold(0, |met, &cell| met | seen.objects_met(cell));
    let rolls = way.windows(2).any(|step| seen.enters_mined_tile(step[0], step[1]));
    mines.count_ones() + u32::from(rolls)
}

/// The risks of each way, by its last cell and the points that it leaves.
fn try_all(
    seen: Seen<'_>,
    way: &mut Vec<Cell>,
    points: MovePoints,
    all: &mut HashMap<(Cell, u16), Vec<u32>>,
) {
    let from = way[way.len() - 1];
    all.entry((from, points.total)).or_default().push(risks(seen, way));
    if way.len() > STEPS || seen.table.grid.unexplored.has(from) {
        return;
    }
    for to in from.neighbours() {
        if let Ok(left) = seen.stride(from, to, points) {
            way.push(to);
            try_all(seen, way, left, all);
            way.pop();
        }
    }
}

#[test]
fn a_move_takes_the_safest_of_the_cheapest_ways() {
    let mut choices = 0;
    for (mission, seed) in
        ["ambush", "canyon"].into_iter().flat_map(|id| (0..3).map(move |seed| (id, seed)))
    {
        let mut game: Game<BloodBerets> =
            Setup::mission(mission).seed(seed).quick_setup().start().unwrap();
        let mut agent = Agent::scripted(seed);
        while game.outcome().is_none() {
            let seen = game.seen();
            if let Frame::Figure(active) = seen.table.top()
                && active.unit.side() == Side::Berets
                && active.trail.is_empty()
            {
                let from = seen.table.at(active.unit);
                let points = seen.move_points(active);
                let mut all = HashMap::new();
                try_all(seen, &mut vec![from], points, &mut all);
                for reach in
                    seen.reachable().iter().filter(|reach| usize::from(reach.cost) <= STEPS)
                {
                    let plan =
                        seen.plan(&Action::Move { to: Some(reach.at), path: None, facing: None });
                    let step = |choice| if let Choice::Step(to) = choice { to } else { panic!() };
                    let way: Vec<_> =
                        [from].into_iter().chain(plan.unwrap().into_iter().map(step)).collect();
                    let left =
                        way.windows(2).try_fold(points, |left, it| seen.stride(it[0], it[1], left));
                    assert_eq!(left.ok().map(|left| points.total - left.total), Some(reach.cost));
                    let others = &all[&(reach.at, points.total - reach.cost)];
                    assert_eq!(Some(&risks(seen, &way)), others.iter().min(), "{way:?}");
                    choices += usize::from(others.iter().min() < others.iter().max());
                }
            }
            game.apply(&agent.choose(&game).unwrap()).unwrap();
        }
    }
    assert!(choices > 20, "only {choices} moves had a safer way to pick");
}
