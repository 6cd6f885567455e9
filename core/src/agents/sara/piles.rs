//! All that SARA leaves to chance: her two decks and her deployment die (S2, S3, S11).

use serde::{Deserialize, Serialize};

use super::Deck;
use crate::engine::Rng;

/// What is left of each deck, top card last.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Piles {
    pub army: Vec<u16>,
    pub actions: Vec<u16>,
}

impl Piles {
    /// The Army deck has one card a unit (S3).
    pub fn shuffle_army(&mut self, units: impl Iterator<Item = u16>, rng: &mut Rng) {
        self.army = units.collect();
        rng.shuffle(&mut self.army);
    }

    /// The topmost unit that is ready.
    pub fn draw_unit(&mut self, is_ready: impl Fn(u16) -> bool) -> Option<u16> {
        let top = self.army.iter().rposition(|&unit| is_ready(unit))?;
        Some(self.army.remove(top))
    }

    /// An empty Action deck is reshuffled (S11).
    pub fn draw_card(&mut self, deck: &Deck, rng: &mut Rng) -> u16 {
        if self.actions.is_empty() {
            self.actions.extend(deck.numbers());
            rng.shuffle(&mut self.actions);
        }
        self.actions.pop().expect("a deck has a card")
    }
}

/// Rolls a section, from 0, and again while it is full (S2). None if all are.
pub(super) fn roll_section(
    sections: usize,
    has_room: impl Fn(usize) -> bool,
    rng: &mut Rng,
) -> Option<usize> {
    (0..sections).find(|&section| has_room(section))?;
    std::iter::repeat_with(|| rng.below(sections)).find(|&section| has_room(section))
}
