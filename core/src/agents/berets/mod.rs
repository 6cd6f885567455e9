//! How the built-in agents play Blood Berets.

mod abilities;
mod activation;
mod attack_value;
mod evaluate;
mod fight;
mod markers;
mod mission;
mod moves;
mod placing;
mod sara;
mod script;
mod travel;
mod wound_value;

pub(crate) use script::BeretsScript;

use super::Playable;
use crate::berets::state::seen::Seen;
use crate::berets::{BloodBerets, Side};

impl Playable for BloodBerets {
    type Script = BeretsScript;

    const HORIZON: u32 = 2;

    fn evaluate(seen: Seen<'_>, side: Side) -> i32 {
        evaluate::chances(seen, side)
    }
}
mod hazards;
