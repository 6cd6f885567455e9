//! What blows and shots are worth, by rough expectation.

use crate::alkemy::data::unit_ids::Unit;
use crate::alkemy::rules::test_kinds::{Against, Throw};
use crate::alkemy::state::frames::{Blow, Origin, Test};
use crate::alkemy::state::seen::Board;

pub(super) fn life(board: Board<'_>, unit: Unit) -> i32 {
    board.table[unit].wounds_left().into()
}

/// The ways that two dice can fall.
pub(super) const PAIRS: i32 = 36;

/// How many of those reach a difficulty. A bonus die is about a point and a half.
pub(super) fn passing_pairs(board: Board<'_>, throw: Throw, difficulty: i32) -> i32 {
    let numbers = &board.scenario.dice.of(throw.colour).numbers;
    let sums = numbers.iter().flat_map(|a| numbers.iter().map(move |b| **a + **b));
    let difficulty = difficulty - throw.dice.clamp(-2, 2) * 3 / 2;
    sums.filter(|&sum| throw.total(sum) >= difficulty).count() as i32
}

/// Hundredths of a wound that a blow or a shot deals, with an `edge` off the Defence. What is thrown,
/// and what it deals, is the rules' to say.
pub(super) fn expected(board: Board<'_>, test: Test, edge: i32) -> i32 {
    let (throw, Against::Difficulty(defence)) = board.throws(test) else {
        unreachable!("it is unopposed")
    };
    let hits = passing_pairs(board, throw, defence.value - edge);
    // The commonest pairs of symbols stand for them all.
    let wounds = |column| i32::from(board.harm(test, throw.unit, column));
    100 * hits * (wounds(1) + wounds(2)) * board.shots(test) / (2 * PAIRS)
}

fn plain(striker: Unit, target: Unit) -> Blow {
    Blow { striker, target, dice: 0, shift: 0, origin: Origin::Action }
}

pub(super) fn blow(board: Board<'_>, unit: Unit, target: Unit, edge: i32) -> i32 {
    expected(board, Test::Blow(plain(unit, target)), edge)
}

pub(super) fn shot(board: Board<'_>, unit: Unit, target: Unit) -> Option<i32> {
    let test = Test::Shot { blow: plain(unit, target), cover: None };
    board.scenario[unit].weapon.is_some().then(|| expected(board, test, 0))
}
