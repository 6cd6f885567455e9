//! Kinds of ground: the built-in ones (3.1), and those that a designer adds.

use crate::berets::rules::movement::StepCost;
use crate::berets::rules::sight::Cover;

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
