//! How the built-in agents play Blood Berets.

use super::{Playable, Script, WON};
use crate::berets::choice::Choice;
use crate::berets::state::Seen;
use crate::berets::{BloodBerets, Side};
use crate::engine::Rng;

/// Picks any legal choice.
#[derive(Clone, Default)]
pub struct Tactician;

impl Script<BloodBerets> for Tactician {
    fn choose(&mut self, seen: Seen<'_>, rng: &mut Rng) -> Choice {
        let mut legal = Vec::new();
        seen.each_choice(&mut |choice| legal.push(choice));
        legal[rng.below(legal.len())]
    }

    fn options(&self, _: Seen<'_>, _: &mut Rng) -> Vec<Self> {
        Vec::new()
    }
}

impl Playable for BloodBerets {
    type Script = Tactician;

    const HORIZON: u32 = 2;

    fn evaluate(_: Seen<'_>, _: Side) -> i32 {
        WON / 2
    }
}
