//! The words that Alkemy adds to the language of abilities.

use std::sync::LazyLock;

use crate::abilities::dialect::{Dialect, Read, Statistic};
use crate::abilities::ready::Ready;
use crate::alkemy::board::inches::INCH;

/// In the order of the dialect's statistics.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stat {
    Mind,
    Reflexes,
    Combat,
    /// The value of its ranged weapon.
    Shooting,
    Defence,
    /// The colour that it throws: 0 for white, 1 for yellow and 2 for red.
    Die,
    ActionPoints,
    Walk,
    Charge,
    Run,
    WalkCost,
    Reach,
    Size,
    White,
    Yellow,
    Red,
    Cost,
    Dice,
    Column,
    Damage,
    Shots,
}

/// What a throw is for, in the order of the dialect's rolls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RollKind {
    Attack,
    Parry,
    Shot,
    FreeAttack,
    Extra,
    Reflexes,
    Disengage,
    Reaction,
    Initiative,
    Deployment,
    Return,
    Contest,
    Ticket,
    Test,
}

const fn length(id: &'static str, label: &'static str) -> Statistic {
    Statistic { unit: INCH, ..Statistic::new(id, label, Read::OutsideAttacks) }
}

pub(crate) const STATISTICS: [Statistic; 21] = [
    Statistic::new("mind", "Mind", Read::InThrows),
    Statistic::new("reflexes", "Reflexes", Read::Anywhere),
    Statistic::new("combat", "Combat", Read::Anywhere),
    Statistic::new("shooting", "weapon", Read::Attacking),
    Statistic::new("defence", "Defence", Read::Defending),
    Statistic::new("die", "die", Read::Anywhere),
    Statistic::new("action_points", "PA", Read::OutsideAttacks),
    length("walk", "Walk"),
    length("charge", "Charge"),
    length("run", "Run"),
    Statistic::new("walk_cost", "cost of a walk", Read::OutsideAttacks),
    length("reach", "Reach"),
    Statistic::new("size", "Size", Read::Once),
    Statistic::new("white", "white boxes", Read::Once),
    Statistic::new("yellow", "yellow boxes", Read::Once),
    Statistic::new("red", "red boxes", Read::Once),
    Statistic::new("cost", "Cost", Read::Once),
    Statistic::new("dice", "dice", Read::OfThrow),
    Statistic::new("column", "column", Read::OfAttack),
    Statistic::new("damage", "damage", Read::OfAttack),
    Statistic::new("shots", "shots", Read::OfAttack),
];

pub(crate) const DIALECT: Dialect = Dialect {
    sides: ["south", "north"],
    statistics: &STATISTICS,
    constants: &[
        ("none", 0),
        ("light", 1),
        ("medium", 2),
        ("hard", 3),
        ("white", 0),
        ("yellow", 1),
        ("red", 2),
    ],
    built_in: &[],
    never_given: &[],
    lacks_hooks: &[],
    lacks_effects: &[],
    rolls: &[
        "attack",
        "parry",
        "shot",
        "free_attack",
        "extra",
        "reflexes",
        "disengage",
        "reaction",
        "initiative",
        "deployment",
        "return",
        "contest",
        "ticket",
        "ability",
    ],
    cards: &["quick", "normal", "brutal", "parry", "inactive"],
    tested: &[Stat::Mind as u8, Stat::Reflexes as u8, Stat::Combat as u8, Stat::Shooting as u8],
    reach: Some(Stat::Reach as u8),
};

pub(crate) static READY: LazyLock<Ready> =
    LazyLock::new(|| Ready::parse(include_str!("../../../data/alkemy/abilities.toml")));

impl Stat {
    pub const ALL: [Self; 21] = [
        Self::Mind,
        Self::Reflexes,
        Self::Combat,
        Self::Shooting,
        Self::Defence,
        Self::Die,
        Self::ActionPoints,
        Self::Walk,
        Self::Charge,
        Self::Run,
        Self::WalkCost,
        Self::Reach,
        Self::Size,
        Self::White,
        Self::Yellow,
        Self::Red,
        Self::Cost,
        Self::Dice,
        Self::Column,
        Self::Damage,
        Self::Shots,
    ];

    #[inline]
    pub fn label(self) -> &'static str {
        STATISTICS[self as usize].label
    }
}
