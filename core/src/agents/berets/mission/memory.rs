//! What the squad has already tried, which the table does not show. Without it, it would try the same
//! for ever.

use serde::{Deserialize, Serialize};

use crate::berets::Tile;
use crate::berets::board::region::Patch;
use crate::berets::state::seen::Seen;

/// A tile that is still not mapped after so many turns at a post is left for another.
const PATIENCE: u8 = 3;

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Memory {
    /// The cells of each tile that were last seen to hold no marker.
    #[serde(with = "as_text")]
    searched: [u128; 9],
    /// The tile that the hunt was last bound for.
    lair: Option<Tile>,
    /// In how many turns a Beret has kept a post on each tile, and in which last.
    waits: [(u8, u16); 9],
    /// The turn that it last saw, and whether that was below ground.
    turn: u16,
    below: bool,
}

impl Memory {
    /// Forgets all that belongs to another level, another game or a turn that was taken back.
    pub fn keep_up_with(&mut self, turn: u16, below: bool) {
        if turn < self.turn || below != self.below {
            *self = Self { below, ..Self::default() };
        }
        self.turn = turn;
    }

    /// Of the zones of a tile that might hide its markers, those that have not been looked into. Once
    /// all have, the search starts again.
    pub fn still_to_search(&mut self, seen: Seen<'_>, suspect: Patch) -> Patch {
        let tile = suspect.tile;
        let searched = &mut self.searched[tile.index()];
        // A marker that has moved is in a zone on the edge that it came over.
        let from = self.lair.replace(tile).filter(|from| from.distance(tile, false) == 1);
        if let Some(from) = from.filter(|&from| seen.table.markers_on(from) == 0) {
            *searched = !seen.arrivals(from, tile).fold(0, |cells, (_, zone)| cells | zone.cells);
        }
        if suspect.cells & !*searched == 0 {
            *searched = 0;
        }
        suspect.keep(!*searched)
    }

    /// A Beret stands in a zone. That is worth remembering only while its tile has markers.
    pub fn look_into(&mut self, zone: Patch, has_markers: bool) {
        let searched = &mut self.searched[zone.tile.index()];
        *searched = if has_markers { *searched | zone.cells } else { 0 };
    }

    pub fn wait_on(&mut self, tile: Tile, turn: u16) {
        let (turns, last) = &mut self.waits[tile.index()];
        *turns = turns.saturating_add(u8::from(*last != turn));
        *last = turn;
    }

    pub fn has_given_up_on(&self, tile: Tile) -> bool {
        self.waits[tile.index()].0 > PATIENCE
    }

    pub fn try_all_again(&mut self) {
        self.waits = Default::default();
    }
}

/// JSON has no numbers of 128 bits.
mod as_text {
    use serde::de::Error as _;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    pub fn serialize<S: Serializer>(sets: &[u128; 9], to: S) -> Result<S::Ok, S::Error> {
        sets.map(|set| set.to_string()).serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<[u128; 9], D::Error> {
        let mut sets = [0; 9];
        for (set, text) in sets.iter_mut().zip(Vec::<String>::deserialize(from)?) {
            *set = text.parse().map_err(D::Error::custom)?;
        }
        Ok(sets)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tile_given_up_is_open_again_in_a_new_game_or_on_a_new_level() {
        let mut memory = Memory::default();
        for turn in 1..=4 {
            memory.keep_up_with(turn, false);
            memory.wait_on(Tile::CENTRE, turn);
        }
        let gives_up = |(turn, below)| {
            let mut later = memory;
            later.keep_up_with(turn, below);
            later.has_given_up_on(Tile::CENTRE)
        };
        assert_eq!([(5, false), (1, false), (5, true)].map(gives_up), [true, false, false]);
    }
}
