//! Which abilities each figure of one game has or could be given, and where its counters lie.

use std::sync::Arc;

use super::book::{Book, Named, Rule};
use super::definition::Hook;
use super::dialect::Stat;
use super::expression::AbilityId;
use super::world::{Fighter, Fighters};

/// The place of a counter.
pub(crate) type Slot = u16;

#[derive(Debug)]
pub(crate) struct Roster {
    pub book: Arc<Book>,
    /// By figure. It is empty in a game that has no ability of data and no ammunition.
    pub members: Vec<Member>,
    pub figures: Fighters,
    pub sides: [Fighters; 2],
    pub statuses: Vec<Status>,
    /// The actions and optional triggers, which is what a `use` can name.
    pub actions: Vec<AbilityId>,
    /// By statistic, the abilities that modify it.
    pub modifiers: Vec<Vec<AbilityId>>,
    /// By ability, the figures that have it or could come to.
    pub holders: Vec<Fighters>,
    /// A bit for each statistic that is modified, and for each hook that has a trigger.
    pub(super) modified: u32,
    pub(super) hooked: u32,
    pub has_ignores: bool,
    pub has_conditional_statuses: bool,
    /// Whether what befalls one figure can change the odds for another.
    pub is_entangled: bool,
    /// The counters that start again each turn.
    pub per_turn: Vec<Slot>,
    pub counters: Slot,
}

#[derive(Debug, Default)]
pub(crate) struct Member {
    pub side: u8,
    pub profile: u16,
    /// In the order of their ids, and the largest `n` first.
    pub held: Vec<Held>,
    /// All of its counters. Those of its statuses come first.
    pub slots: std::ops::Range<Slot>,
    /// For each weapon that has ammunition: the weapon, how much, and the count of what is spent.
    pub ammo: Vec<(u16, u8, Slot)>,
    /// The actions that it has gained this turn, and those that its next activation is owed.
    pub gained: Option<Slot>,
    pub owed: Option<Slot>,
    /// The set of figures that it is known to be in combat with.
    pub combats: Option<Slot>,
}

/// One way in which a figure has an ability.
#[derive(Debug)]
pub(crate) struct Held {
    pub ability: AbilityId,
    pub n: i16,
    /// The ability that was listed or given: this one, or one that includes it.
    pub root: Named,
    pub source: Source,
    /// What `remove` could take it away with, and the counter that is set once that has happened.
    pub lost_with: Vec<(AbilityId, Slot)>,
    pub used: Option<Slot>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    Carried {
        weapon: Option<u16>,
    },
    Status(u8),
    /// It counts while the figure stands on this terrain.
    Terrain(u8),
}

impl Source {
    /// The weapon that it counts with, if only with one.
    pub fn weapon(self) -> Option<u16> {
        if let Self::Carried { weapon } = self { weapon } else { None }
    }
}

/// An ability that can be given. Its first counter is the turns that it has left, or 1. Then comes
/// the set of its givers, if it has a `while`, or else its layers, if it stacks.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Status {
    pub named: Named,
    /// From the first counter of a figure.
    pub offset: Slot,
}

impl Roster {
    /// That of a game in which abilities play no part.
    pub fn idle(book: Arc<Book>) -> Self {
        Self {
            book,
            members: Vec::new(),
            figures: 0,
            sides: [0; 2],
            statuses: Vec::new(),
            actions: Vec::new(),
            modifiers: Vec::new(),
            holders: Vec::new(),
            modified: 0,
            hooked: 0,
            has_ignores: false,
            has_conditional_statuses: false,
            is_entangled: false,
            per_turn: Vec::new(),
            counters: 0,
        }
    }

    /// Whether abilities play any part in the game.
    #[inline]
    pub fn is_active(&self) -> bool {
        self.figures != 0
    }

    #[inline]
    pub fn modifies(&self, stat: Stat) -> bool {
        self.modified >> stat & 1 != 0
    }

    #[inline]
    pub fn has_hook(&self, hook: Hook) -> bool {
        self.hooked >> hook as u8 & 1 != 0
    }

    pub fn rule(&self, ability: AbilityId) -> &Rule {
        self.book.rule(ability)
    }

    pub fn member(&self, figure: Fighter) -> &Member {
        &self.members[usize::from(figure)]
    }

    /// The counters that a set of figures takes.
    pub fn set_width(&self) -> Slot {
        self.figures.count_ones().div_ceil(8) as Slot
    }

    /// The first counter of a figure's status.
    pub fn status_slot(&self, figure: Fighter, status: u8) -> Slot {
        self.member(figure).slots.start + self.statuses[usize::from(status)].offset
    }

    pub fn status_rule(&self, status: u8) -> &Rule {
        self.rule(self.statuses[usize::from(status)].named.ability)
    }

    pub fn status_of(&self, named: Named) -> Option<u8> {
        self.statuses.iter().position(|status| status.named == named).map(|index| index as u8)
    }

    pub fn status_width(&self, rule: &Rule) -> Slot {
        1 + if rule.lasts_while.is_some() { self.set_width() } else { rule.stacks.into() }
    }
}
