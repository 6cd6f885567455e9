//! How the built-in agents play Blood Berets.

mod chart;
mod errand;
mod fight;
mod judge;
mod order;
mod placing;
mod route;
mod shortlist;
mod survey;
mod sweep;
mod tactician;
pub(crate) mod worth;

pub(crate) use tactician::Tactician;

mod sara;

use super::Playable;
use crate::berets::state::Seen;
use crate::berets::{BloodBerets, Side};

impl Playable for BloodBerets {
    type Script = Tactician;

    const HORIZON: u32 = 2;

    fn evaluate(seen: Seen<'_>, side: Side) -> i32 {
        judge::chances(seen, side)
    }
}
