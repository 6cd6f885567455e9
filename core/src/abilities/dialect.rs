//! The words that one game adds to the language.

use super::definition::Hook;

/// A statistic, by its place in the dialect's list.
pub(crate) type Stat = u8;

#[derive(Debug)]
pub(crate) struct Dialect {
    pub sides: [&'static str; 2],
    pub statistics: &'static [Statistic],
    /// Names for numbers, such as the kinds of cover.
    pub constants: &'static [(&'static str, i32)],
    /// The abilities that the game's own code plays, unless the rules have an entry of that id.
    pub built_in: &'static [&'static str],
    /// Those of them that a figure has from the start, or never.
    pub never_given: &'static [&'static str],
    /// The hooks and effects of the language that this game has nothing for.
    pub lacks_hooks: &'static [Hook],
    pub lacks_effects: &'static [&'static str],
    /// The values of `roll` and of `card`. A game with none lacks that name.
    pub rolls: &'static [&'static str],
    pub cards: &'static [&'static str],
    /// The statistics that `tests` may name. With none, a test is a plain need.
    pub tested: &'static [Stat],
    /// The statistic that lets figures fight without touching.
    pub reach: Option<Stat>,
}

#[derive(Debug)]
pub(crate) struct Statistic {
    pub id: &'static str,
    /// As a roll's terms name it.
    pub label: &'static str,
    pub read: Read,
    /// What the rules count 1 of it as, such as the thousandths of an inch.
    pub unit: i32,
}

/// When the rules read a statistic, which says what its modifiers may depend on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Read {
    /// Once, as the figure is made.
    Once,
    OutsideAttacks,
    /// In throws, but never in an attack's.
    InThrows,
    Anywhere,
    /// Anywhere, but in an attack only the attacker's.
    Attacking,
    /// Anywhere, but in an attack only the target's.
    Defending,
    /// In a throw of any kind. A figure has none of its own.
    OfThrow,
    /// For the attacker. A figure has none of its own.
    OfAttack,
}

impl Statistic {
    pub const fn new(id: &'static str, label: &'static str, read: Read) -> Self {
        Self { id, label, read, unit: 1 }
    }

    /// Whether an expression can ask a figure for it.
    pub fn is_of_figure(&self) -> bool {
        !matches!(self.read, Read::OfThrow | Read::OfAttack)
    }
}

impl Dialect {
    pub fn statistic(&self, stat: Stat) -> &'static Statistic {
        &self.statistics[usize::from(stat)]
    }
}
