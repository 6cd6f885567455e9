//! `reachable` and `move` agree with a search over single steps.

use std::collections::HashMap;

use bloodberets_core::berets::{Action, BloodBerets, Cell, Side};
use bloodberets_core::{Dice, Game, Setup};
use proptest::collection::vec;
use proptest::prelude::*;
use serde_json::json;

use crate::table::{drill, field, position, position_json, rules};

/// The active figure's cell, and its actions and points as one number of points.
fn standing(game: &Game<BloodBerets>, pace: u16) -> (Cell, u16) {
    let view = game.view(Side::Berets);
    let active = view.active.unwrap();
    let figure = view.figures.iter().find(|figure| figure.id == active.unit).unwrap();
    (figure.at, u16::from(active.actions) * pace + u16::from(active.points))
}

/// The most that can be left on each cell. Having more left is never worse.
fn search(game: &Game<BloodBerets>, pace: u16) -> HashMap<Cell, u16> {
    let mut best = HashMap::new();
    let mut open = std::collections::VecDeque::from([game.clone()]);
    while let Some(game) = open.pop_front() {
        let (at, left) = standing(&game, pace);
        if best.get(&at).is_some_and(|&known| known >= left) {
            continue;
        }
        best.insert(at, left);
        for step in game.legal_actions().iter().filter(|a| matches!(a, Action::Step { .. })) {
            let mut next = game.clone();
            next.apply(step).unwrap();
            open.push_back(next);
        }
    }
    best
}

proptest! {
    #![proptest_config(crate::seeded(120))]

    #[test]
    fn reachable_and_move_agree_with_single_steps(
        mut rows in vec("[....#Dt.Jr]{7}", 7),
        (actions, pace, difficult) in (0..5u16, 0..5u16, 1..5u16),
        mover in prop::sample::select(&["b4", "objective"][..]),
        opening in prop::option::of(0..8usize),
    ) {
        for at in [1, 3, 5] {
            rows[at].replace_range(at..=at, ".");
        }
        let legs = json!({"actions": actions, "move": pace});
        let rules = rules(json!({
            "profiles.trooper": legs, "missions.ambush.objective": legs,
            "options.difficult_cost": difficult,
        }));
        let map: Vec<_> = rows.iter().map(String::as_str).collect();
        let position = position_json(&map, &format!("{mover} 3,3 e; b5 1,1 e; l3 5,5 w"));
        let mut game = Setup::position(position).rules(&rules).dice(Dice::Supplied).start().unwrap();
        let first = opening.and_then(|nth| game.legal_actions().into_iter().nth(nth));
        if let Some(step @ Action::Step { .. }) = first {
            game.apply(&step).unwrap();
        }

        let (from, all) = standing(&game, pace);
        let mut expected = search(&game, pace);
        expected.remove(&from);
        let reachable = game.reachable();
        prop_assert_eq!(reachable.len(), expected.len());
        for to in (0..49).filter_map(|i| Cell::new(i % 7, i / 7)) {
            let mut moved = game.clone();
            let result = moved.apply(&Action::Move { to: Some(to), path: None, facing: None });
            prop_assert_eq!(result.is_ok(), expected.contains_key(&to));
            let Some(&left) = expected.get(&to) else { continue };
            prop_assert_eq!(standing(&moved, pace), (to, left));
            // The prisoners lose all that is left when they stop, which is no part of the cost.
            if mover == "b4" {
                let reach = reachable.iter().find(|reach| reach.at == to).unwrap();
                prop_assert_eq!((reach.cost, reach.actions), (all - left, all / pace - left / pace));
            }
        }
    }
}

#[test]
fn a_move_is_its_steps_and_its_face() {
    let table = field("b4 0,0 e; l3 9,9 w");
    let mut by_path = table.clone();
    by_path.apply(&json!({"type": "move", "path": [[1, 0], [2, 1]], "facing": "s"}));
    assert_eq!(by_path.game.checksum(), table.after("step 1,0; step 2,1; face s").game.checksum());
    assert_eq!(by_path.game.decisions(), 3);
    assert!(table.legal("move").is_empty());
}

#[test]
fn a_path_with_a_wrong_step_is_refused_whole() {
    let mut table = position(&["...#......."], "b4 0,0 e; l3 10,0 w");
    let before = table.game.checksum();
    for (path, code) in [
        (json!([[1, 0], [2, 0], [3, 0]]), "blocked"),
        (json!([[1, 0], [4, 0]]), "not_adjacent"),
        (serde_json::to_value([[[1, 0], [0, 0]]; 5].concat()).unwrap(), "no_points"),
        (json!([]), "malformed"),
    ] {
        let error = table.game.apply(&json!({"type": "move", "path": path})).unwrap_err();
        assert_eq!((error.code(), table.game.checksum()), (code, before.clone()));
    }
}

#[test]
fn a_move_knows_no_way_past_the_first_unexplored_cell() {
    let table =
        drill(json!({})).chart(&[8, 8]).deploy("11,12 n; 12,14 n").after("win; activate b1");
    assert_eq!(table.refusal("move 11,10"), "unreachable");
    assert_eq!(table.after("move 11,11").after("move 11,10").left(), (2, 1));
}
