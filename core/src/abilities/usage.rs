//! Which abilities a game has, and which of them an event shows at work.

use super::book::Rule;
use super::definition::Hook;
use super::roster::Roster;
use crate::engine::Roll;
use crate::engine::usage::TakeMeans;

const KIND: &str = "ability";

impl Roster {
    /// Each ability that someone has or could come to have, and whether that goes for each side.
    fn in_play(&self) -> impl Iterator<Item = (&Rule, [bool; 2])> {
        let held = (0..).zip(&self.holders).filter(|(_, holders)| **holders != 0);
        held.map(|(id, holders)| (self.rule(id), self.sides.map(|side| side & holders != 0)))
    }

    /// The actions and the triggers. A modifier may be at work and leave no trace, as one of Move does.
    pub fn each_usable(&self, take: &mut TakeMeans<'_>) {
        for (rule, sides) in self.in_play().filter(|(rule, _)| rule.hook != Hook::Never) {
            (0..2).filter(|&side| sides[side]).for_each(|side| take(side, KIND, rule.id));
        }
    }

    /// A trigger that has fired. An optional one was counted as it was chosen.
    pub fn count_trigger(&self, side: usize, id: &str, take: &mut TakeMeans<'_>) {
        if self.book.find(id).is_some_and(|ability| !self.rule(ability).optional) {
            take(side, KIND, id);
        }
    }

    /// The modifiers that a roll shows. Each is the thrower's, unless only the other side has it.
    pub fn each_in_roll(&self, thrower: usize, roll: &Roll, take: &mut TakeMeans<'_>) {
        let names = roll.modifiers.iter().map(|it| it.name);
        let names = names.chain(roll.adjustments.iter().map(|it| it.name));
        for (rule, sides) in self.in_play().filter(|(rule, _)| rule.modifies.is_some()) {
            if names.clone().any(|name| name == rule.name) {
                take(if sides[thrower] { thrower } else { 1 - thrower }, KIND, rule.id);
            }
        }
    }
}
