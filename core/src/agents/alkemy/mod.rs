//! The agents' knowledge of Alkemy Blitz.

mod fight;
mod mission;
mod sara;
mod script;
mod travel;

use super::{Playable, WON};
use crate::alkemy::state::seen::Seen;
use crate::alkemy::{Alkemy, Side};
use crate::engine::Side as _;

impl Playable for Alkemy {
    type Script = script::AlkemyScript;

    const HORIZON: u32 = 2;

    fn evaluate(seen: Seen<'_>, side: Side) -> i32 {
        let board = seen.board;
        let worth = |side: Side| {
            let coming: i32 = board.awards(side).iter().map(|award| award.1).sum();
            let life = board.band(side).map(|unit| 4 + fight::life(board, unit)).sum::<i32>();
            let score = board.table.score[side.index()];
            let tickets = board.table.tickets[side.index()];
            600 * i32::from(score) + 400 * coming + 150 * i32::from(tickets) + 25 * life
        };
        (WON / 2 + worth(side) - worth(side.other())).clamp(WON / 20, WON - WON / 20)
    }
}
