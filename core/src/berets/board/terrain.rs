//! Kinds of ground: the built-in ones (3.1), and those that a designer adds.

use serde::{Deserialize, Serialize};

/// What shelters a target that is in sight, from least to most.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Cover {
    /// In the open.
    #[default]
    None,
    /// Partly hidden.
    Veiled,
    /// Right behind something that will not stop a bullet.
    Light,
    /// Right behind something that will.
    Hard,
}

impl Cover {
    pub(crate) const ALL: [Self; 4] = [Self::None, Self::Veiled, Self::Light, Self::Hard];
}

/// What a step takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StepCost {
    Points(u16),
    /// A whole action, and the points that were left (7.3).
    Action,
}

/// What a cell is made of, as far as the built-in kinds go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ground {
    Clear,
    Wall,
    Thicket,
    Jungle,
    Rock,
    ClosedDoor,
    OpenDoor,
    Unexplored,
}

/// What a kind of ground does to sight, and whether it can be entered at all.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Nature {
    pub solid: bool,
    /// What it gives to a figure right behind it. Any cover veils a figure in it, or further behind.
    pub cover: Cover,
    /// It counts toward `jungle_screen`.
    pub screens: bool,
}

/// A terrain of the designer's, by its place among the rules' terrains.
pub(crate) type TerrainId = u8;

/// A terrain of the designer's, as the board needs it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Footing {
    pub sign: char,
    pub cost: StepCost,
    pub nature: Nature,
}

impl Ground {
    /// Those that a tile or a map may be drawn with.
    pub const DRAWN: &[Self] = Self::ALL.split_at(6).0;
    pub const ALL: [Self; 8] = [
        Self::Clear,
        Self::Wall,
        Self::Thicket,
        Self::Jungle,
        Self::Rock,
        Self::ClosedDoor,
        Self::OpenDoor,
        Self::Unexplored,
    ];

    pub fn sign(self) -> char {
        ['.', '#', 't', 'J', 'r', 'D', 'd', '?'][self as usize]
    }

    pub fn id(self) -> &'static str {
        ["clear", "wall", "thicket", "jungle", "rock", "closed_door", "open_door", "unexplored"]
            [self as usize]
    }

    pub fn nature(self) -> Nature {
        let (solid, cover) = match self {
            Self::Clear | Self::OpenDoor | Self::Unexplored => (false, Cover::None),
            Self::Wall | Self::ClosedDoor => (true, Cover::None),
            Self::Thicket | Self::Jungle => (false, Cover::Light),
            Self::Rock => (false, Cover::Hard),
        };
        Nature { solid, cover, screens: self == Self::Jungle }
    }
}
