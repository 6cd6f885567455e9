//! Chance that stays in step between two simulations, however their moves differ.
//!
//! With one stream of faces, a single extra roll would shift all the later ones. Here the third
//! attack roll of one figure in one turn is the same face, whatever else has been rolled.

use crate::agents::playable::DieKey;
use crate::engine::Rng;
use crate::engine::dice::derive_seed;

/// Keys that share a counter only lose some of their step.
const COUNTERS: usize = 509;

pub(super) struct KeyedDice {
    seed: u64,
    turn: u32,
    /// How often each key has been drawn on in this turn.
    drawn: [u8; COUNTERS],
}

impl KeyedDice {
    pub fn new(seed: u64) -> Self {
        Self { seed, turn: 0, drawn: [0; COUNTERS] }
    }

    /// The source of the next draw with a key.
    pub fn next(&mut self, turn: u32, DieKey { figure, purpose }: DieKey) -> Rng {
        if turn != self.turn {
            self.turn = turn;
            self.drawn.fill(0);
        }
        let key = u64::from(figure) << 8 | u64::from(purpose);
        let drawn = &mut self.drawn[(usize::from(figure) * 19 + usize::from(purpose)) % COUNTERS];
        *drawn = drawn.wrapping_add(1);
        Rng::new(derive_seed(self.seed, u64::from(turn) << 24 | key << 8 | u64::from(*drawn)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_extra_roll_leaves_the_others_as_they_were() {
        let [attack, armour] = [0, 1].map(|purpose| DieKey { figure: 3, purpose });
        let [mut plain, mut busy] = [7, 7].map(KeyedDice::new);
        let first = plain.next(1, attack).seed();
        let second = plain.next(1, attack).seed();
        assert_ne!(first, second);
        assert_eq!(busy.next(1, attack).seed(), first);
        busy.next(1, armour);
        busy.next(1, DieKey { figure: 4, ..attack });
        assert_eq!(busy.next(1, attack).seed(), second);
    }
}
