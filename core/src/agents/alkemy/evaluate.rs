//! How an unfinished game stands, for the end of a simulation.

use super::attack_value::life;
use crate::agents::playable::WON;
use crate::alkemy::data::enums::Side;
use crate::alkemy::state::seen::Seen;
use crate::engine::Side as _;

pub(super) fn chances(seen: Seen<'_>, side: Side) -> i32 {
    let board = seen.board;
    let worth = |side: Side| {
        let coming: i32 = board.awards(side).iter().map(|award| award.1).sum();
        let life = board.band(side).map(|unit| 4 + life(board, unit)).sum::<i32>();
        let score = board.table.score[side.index()];
        let markers =
            board.table.markers.iter().filter(|&&holder| holder == Some(side)).count() as i32;
        let tickets = board.table.tickets[side.index()];
        600 * i32::from(score) + 400 * coming + 150 * i32::from(tickets) + 25 * life + 300 * markers
    };
    let lead =
        if board.scenario.goals.are_judged { WON * board.briefing(side).lead() / 1000 } else { 0 };
    (WON / 2 + lead + worth(side) - worth(side.other())).clamp(WON / 20, WON - WON / 20)
}
