//! What blows and shots are worth, by rough expectation.

use crate::alkemy::data::unit_ids::Unit;
use crate::alkemy::state::frames::{Blow, Test};
use crate::alkemy::state::seen::Board;

pub(super) fn life(board: Board<'_>, unit: Unit) -> i32 {
    board.table[unit].wounds_left().into()
}

/// Hundredths of a wound that a blow or a shot deals with two plain dice, against `defence`. What
/// is thrown, and what it deals, is the rules' to say.
fn expected(board: Board<'_>, test: Test, defence: i32) -> i32 {
    let (throw, _) = board.throws(test);
    let numbers = &board.scenario.dice.of(throw.colour).numbers;
    let sums = numbers.iter().flat_map(|a| numbers.iter().map(move |b| **a + **b));
    let hits = sums.filter(|&sum| throw.total(sum) >= defence).count() as i32;
    // The commonest pairs of symbols stand for them all.
    let wounds = |column| i32::from(board.harm(test, throw.unit, column));
    100 * hits * (wounds(1) + wounds(2)) / (2 * 36)
}

fn plain(striker: Unit, target: Unit) -> Blow {
    Blow { striker, target, dice: 0, shift: 0 }
}

pub(super) fn blow(board: Board<'_>, unit: Unit, target: Unit, defence: i32) -> i32 {
    expected(board, Test::Blow(plain(unit, target)), defence)
}

pub(super) fn shot(board: Board<'_>, unit: Unit, target: Unit, defence: i32) -> Option<i32> {
    let test = Test::Shot { blow: plain(unit, target), cover: None };
    board.scenario[unit].weapon.is_some().then(|| expected(board, test, defence))
}
