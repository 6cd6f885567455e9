//! The agents' knowledge of Alkemy Blitz.

mod abilities;
mod attack_value;
mod candidates;
mod evaluate;
mod fight;
mod mission;
mod sara;
mod script;
mod travel;

use super::Playable;
use crate::alkemy::state::seen::Seen;
use crate::alkemy::{Alkemy, Side};

impl Playable for Alkemy {
    type Script = script::AlkemyScript;

    const HORIZON: u32 = 2;

    fn evaluate(seen: Seen<'_>, side: Side) -> i32 {
        evaluate::chances(seen, side)
    }
}
