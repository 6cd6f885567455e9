//! What blows and shots are worth, by rough expectation.

use crate::alkemy::data::definitions::Row;
use crate::alkemy::data::unit_ids::Unit;
use crate::alkemy::state::seen::Board;

pub(super) fn life(board: Board<'_>, unit: Unit) -> i32 {
    board.table[unit].wounds_left().into()
}

/// Hundredths of a wound that two plain dice deal, with `value` against `defence`.
pub(super) fn expected(board: Board<'_>, unit: Unit, value: i32, row: &Row, defence: i32) -> i32 {
    let die =
        board.scenario.dice.of(board.scenario[unit].profile.colour(board.table[unit].wounds_taken));
    let sums = die.numbers.iter().flat_map(|a| die.numbers.iter().map(move |b| **a + **b));
    let hits = sums.filter(|sum| sum + value >= defence).count() as i32;
    100 * hits * (*row[1] + *row[2]) / (2 * 36)
}

pub(super) fn blow(board: Board<'_>, unit: Unit, defence: i32) -> i32 {
    let profile = &board.scenario[unit].profile;
    expected(board, unit, *profile.combat, &profile.damage, defence)
}

pub(super) fn shot(board: Board<'_>, unit: Unit, defence: i32) -> Option<i32> {
    let weapon = board.scenario[unit].weapon.as_ref()?;
    Some(expected(board, unit, *weapon.value, &weapon.damage, defence))
}
