//! The fixed choices that rules, actions and events are written in.

use crate::engine;

/// Declares a choice among words.
macro_rules! enums {
    ($($item:item)*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        #[serde(rename_all = "snake_case")]
        $item
    )*};
}
pub(crate) use enums;

enums! {
    /// One of the two players.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Side {
        /// Deploys along the edge where y is greatest.
        #[default]
        South,
        /// Deploys along the edge where y is 0.
        North,
    }

    /// What components and formulas are made of.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Element {
        /// Air.
        #[default]
        Air,
        /// Earth.
        Earth,
        /// Fire.
        Fire,
        /// Water.
        Water,
    }

    /// The colour of a die, and of a box of the life track.
    #[non_exhaustive]
    pub enum Colour {
        /// The best.
        White,
        /// For the wounded.
        Yellow,
        /// The worst.
        Red,
    }

    /// What a face shows beside its number.
    #[non_exhaustive]
    pub enum Symbol {
        /// The weakest.
        Sword,
        /// Between the two.
        Axe,
        /// The strongest.
        Mace,
    }

    /// A melee card.
    #[non_exhaustive]
    pub enum Card {
        /// An early, light blow, which outdoes Normal.
        Quick,
        /// A plain blow, which outdoes Brutal.
        Normal,
        /// A late, heavy blow, which outdoes Quick.
        Brutal,
        /// Opposes the enemy's blow, and may strike back.
        Parry,
        /// Does nothing, and costs nothing.
        Inactive,
    }

    /// How SARA plays a profile.
    #[derive(Default)]
    pub enum Role {
        /// By comparing its shots with its blows.
        #[default]
        Auto,
        /// It closes in.
        Fighter,
        /// It keeps its distance.
        Shooter,
    }

    /// What a formula does to its target.
    #[derive(Default)]
    pub enum Effect {
        /// Knocks an enemy down.
        KnockDown,
        /// Wounds an enemy.
        Wound,
        /// Takes wounds off a friend, or the caster.
        Heal,
        /// What its `do` says.
        #[default]
        Do,
    }

    /// Who places the first component token.
    pub enum FirstToken {
        /// Whoever did not place the first piece of scenery.
        SecondPlacer,
        /// Whoever placed the last piece.
        LastPlacer,
    }

    /// How much a player deploys before the other does.
    pub enum Deployment {
        /// Every model.
        WholeBand,
        /// The models of one card.
        ByCard,
    }

    /// How fast a model moves.
    #[non_exhaustive]
    pub enum Pace {
        /// It may end in contact with an enemy.
        Walk,
        /// Further, for more action points; no move follows.
        Run,
    }

    /// A model's left or right, as it faces the boulder.
    #[non_exhaustive]
    pub enum Hand {
        /// Its left.
        Left,
        /// Its right.
        Right,
    }
}

impl engine::Side for Side {
    const BOTH: [Self; 2] = [Self::South, Self::North];

    fn name(self) -> &'static str {
        ["south", "north"][self as usize]
    }
}

impl Colour {
    pub(crate) fn name(self) -> &'static str {
        ["white", "yellow", "red"][self as usize]
    }
}

impl Card {
    pub(crate) const ALL: [Self; 5] =
        [Self::Quick, Self::Normal, Self::Brutal, Self::Parry, Self::Inactive];
}
