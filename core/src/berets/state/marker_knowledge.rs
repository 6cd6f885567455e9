//! What the Berets can tell of the markers (6.1).
//!
//! They count the markers on each tile, and the activated ones. From what they have seen they can
//! also rule some units out of some places, which keeps a sample true to the game so far.

use serde::{Deserialize, Serialize};

use crate::berets::board::geometry::Tile;
use crate::berets::data::unit_ids::{UnitId, Units};

/// Whether a marker has acted this turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stance {
    Fresh,
    Active,
    Spent,
}

/// A place that markers are counted in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pile {
    Fresh(Tile),
    Spent(Tile),
    /// The marker that is acting now.
    Active,
}

impl Pile {
    const COUNT: usize = 19;

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Tile::all().map(Self::Fresh).chain(Tile::all().map(Self::Spent)).chain([Self::Active])
    }

    pub fn on(tile: Tile, activated: bool) -> Self {
        if activated { Self::Spent(tile) } else { Self::Fresh(tile) }
    }

    fn index(self) -> usize {
        match self {
            Self::Fresh(tile) => tile.index(),
            Self::Spent(tile) => 9 + tile.index(),
            Self::Active => 18,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct MarkerKnowledge {
    counts: [u8; Pile::COUNT],
    /// The units that each pile could hold.
    suspects: [Units; Pile::COUNT],
}

impl MarkerKnowledge {
    pub fn count(&self, pile: Pile) -> u8 {
        self.counts[pile.index()]
    }

    pub fn suspects(&self, pile: Pile) -> Units {
        self.suspects[pile.index()]
    }

    pub fn any_fresh(&self) -> bool {
        self.counts[..9] != [0; 9]
    }

    /// One of `suspects` joins a pile.
    pub fn add(&mut self, pile: Pile, suspects: Units) {
        self.counts[pile.index()] += 1;
        self.suspects[pile.index()] = self.suspects(pile) | suspects;
    }

    /// An unknown marker goes from one pile to another.
    pub fn shift(&mut self, from: Pile, to: Pile) {
        self.add(to, self.suspects(from));
        self.take(from);
    }

    /// A marker leaves its pile, and is seen to be `unit`.
    pub fn remove(&mut self, pile: Pile, unit: UnitId) {
        self.take(pile);
        for suspects in &mut self.suspects {
            suspects.remove(unit);
        }
    }

    /// The active marker has shown that it is one of `units`.
    pub fn narrow_active(&mut self, units: Units) {
        self.suspects[Pile::Active.index()] = self.suspects(Pile::Active) & units;
    }

    /// A new turn: no marker has been activated.
    pub fn refresh(&mut self) {
        for tile in Tile::all() {
            while self.count(Pile::Spent(tile)) > 0 {
                self.shift(Pile::Spent(tile), Pile::Fresh(tile));
            }
        }
    }

    fn take(&mut self, pile: Pile) {
        self.counts[pile.index()] -= 1;
        if self.count(pile) == 0 {
            self.suspects[pile.index()] = Units::NONE;
        }
    }
}
