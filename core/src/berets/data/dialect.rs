//! The words that Blood Berets adds to the language of abilities.

use std::sync::LazyLock;

use crate::abilities::definition::Hook;
use crate::abilities::dialect::{Dialect, Read, Statistic};
use crate::abilities::ready::Ready;

/// In the order of the dialect's statistics.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stat {
    Melee,
    Shooting,
    Authority,
    Actions,
    Move,
    Armour,
    DarkSymmetry,
    Wounds,
    Advances,
    Damage,
    Multiplier,
    Shots,
}

/// A special rule that the chapters play themselves, in the order of the dialect's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BuiltIn {
    /// Veiled cover counts for more against him.
    Camouflage,
    /// He shoots into a melee with no Authority test.
    Ruthless,
    /// He may heal an adjacent friend.
    Medic,
    /// He moves the objective, and reinforcements come while he lives.
    Commander,
}

pub(crate) const STATISTICS: [Statistic; 12] = [
    Statistic::new("melee", "Melee", Read::Attacking),
    Statistic::new("shooting", "Shooting", Read::Attacking),
    Statistic::new("authority", "Authority", Read::OutsideAttacks),
    Statistic::new("actions", "Actions", Read::OutsideAttacks),
    Statistic::new("move", "Move", Read::OutsideAttacks),
    Statistic::new("armour", "Armour", Read::Defending),
    Statistic::new("dark_symmetry", "Dark Symmetry", Read::OutsideAttacks),
    Statistic::new("wounds", "Wounds", Read::Once),
    Statistic::new("advances", "Advances", Read::Once),
    Statistic::new("damage", "damage", Read::OfAttack),
    Statistic::new("multiplier", "multiplier", Read::OfAttack),
    Statistic::new("shots", "shots", Read::OfAttack),
];

pub(crate) const DIALECT: Dialect = Dialect {
    sides: ["berets", "legion"],
    statistics: &STATISTICS,
    constants: &[("none", 0), ("veiled", 1), ("light", 2), ("hard", 3)],
    built_in: &["camouflage", "ruthless", "medic", "commander"],
    never_given: &["commander"],
    lacks_hooks: &[Hook::AfterHit, Hook::Engage, Hook::Cards, Hook::Parry],
    lacks_effects: &["knock_down", "play", "reroll", "take", "neutralise"],
    rolls: &[],
    cards: &[],
    tested: &[],
    reach: None,
};

pub(crate) static READY: LazyLock<Ready> =
    LazyLock::new(|| Ready::parse(include_str!("../../../data/berets/abilities.toml")));

impl Stat {
    pub const ALL: [Self; 12] = [
        Self::Melee,
        Self::Shooting,
        Self::Authority,
        Self::Actions,
        Self::Move,
        Self::Armour,
        Self::DarkSymmetry,
        Self::Wounds,
        Self::Advances,
        Self::Damage,
        Self::Multiplier,
        Self::Shots,
    ];

    #[inline]
    pub fn label(self) -> &'static str {
        STATISTICS[self as usize].label
    }
}
