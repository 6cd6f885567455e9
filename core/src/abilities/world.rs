//! What an ability may ask of a game. A game answers from what both sides see, so no expression can
//! depend on a secret.

use serde::{Deserialize, Serialize};

use super::dialect::Stat;
pub(crate) use crate::engine::bits::bits as each;

/// A figure, by the game's own number for it, which is under 64.
pub(crate) type Fighter = u8;

/// A bit for each.
pub(crate) type Fighters = u64;

/// A cell or a point, in the game's own units.
pub(crate) type Place = [u16; 2];

/// The places from a north-west corner to a south-east one, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rectangle {
    pub first: Place,
    pub last: Place,
}

impl Rectangle {
    /// From any two opposite corners.
    pub fn between(one: Place, other: Place) -> Self {
        Self {
            first: [0, 1].map(|axis| one[axis].min(other[axis])),
            last: [0, 1].map(|axis| one[axis].max(other[axis])),
        }
    }

    /// Its place that is nearest to `at`.
    pub fn nearest(self, at: Place) -> Place {
        [0, 1].map(|axis| at[axis].clamp(self.first[axis], self.last[axis]))
    }

    pub fn holds(self, at: Place) -> bool {
        self.nearest(at) == at
    }
}

/// Where a distance is measured from.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Site {
    pub at: Place,
    /// A figure stands there, whose base may count.
    pub is_figure: bool,
}

pub(crate) trait World {
    fn turn(&self) -> i32;
    /// The figure that is acting.
    fn active(&self) -> Option<Fighter>;
    /// The fighters on the board.
    fn present(&self) -> Fighters;
    /// The fighters of a side that are not dead, on the board or not.
    fn living(&self, side: usize) -> Fighters;
    fn points(&self, side: usize) -> i32;
    /// How many markers a side holds, or with none are neutral. `near` is a figure's place and a
    /// distance from it.
    fn markers(&self, _holder: Option<usize>, _near: Option<(Place, i32)>) -> i32 {
        0
    }
    /// The terrain of the designer's at a place, by the game's own number for it.
    fn terrain(&self, _at: Place) -> Option<u8> {
        None
    }
    /// Where a figure stands or fell; none for one that is hidden, or not yet placed.
    fn place(&self, figure: Fighter) -> Option<Place>;
    /// In whole cells or inches.
    fn distance(&self, from: Site, to: Site) -> i32;
    /// A statistic before any modifier, in the rules' own unit.
    fn printed(&self, figure: Fighter, stat: Stat) -> i32;
    /// Those left, and those when whole.
    fn wounds(&self, figure: Fighter) -> [i32; 2];
    /// The enemies that a figure would be in close combat with, at a place.
    fn foes(&self, figure: Fighter, at: Place) -> Fighters;
    /// The melee card that a figure has shown, and whether it has charged.
    fn card(&self, _figure: Fighter) -> Option<(u8, bool)> {
        None
    }
}

/// What is going on as an ability counts or fires. The default is nothing at all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Occasion {
    pub attacker: Option<Fighter>,
    pub target: Option<Fighter>,
    /// In place of a target.
    pub at: Option<Place>,
    pub kind: Kind,
    /// The attacker's, by the game's own number for it.
    pub weapon: Option<u16>,
    pub cover: u8,
    pub roll: Option<u8>,
    pub statistic: Option<Stat>,
    pub damage: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Kind {
    #[default]
    NoAttack,
    Close,
    Ranged,
    /// An effect that counts as an attack, and is neither a blow nor a shot.
    Indirect,
}

impl Occasion {
    /// The other party, if `figure` is one.
    pub fn opponent_of(&self, figure: Fighter) -> Option<Fighter> {
        match Some(figure) {
            own if own == self.attacker => self.target,
            own if own == self.target => self.attacker,
            _ => None,
        }
    }
}

pub(crate) fn holds(figures: Fighters, figure: Fighter) -> bool {
    figures >> figure & 1 != 0
}
