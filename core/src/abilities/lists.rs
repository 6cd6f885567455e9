//! Reading an `abilities` list.

use super::book::{Book, Named, Rule, split_entry};
use super::check::Vocabulary;
use super::definition::{Affects, Hook};
use super::dialect::Read;
use super::limits::MAX_VALUE;
use super::ready::Ready;
use crate::engine::Fault;
use crate::engine::error::shorten;
use std::fmt::Display;

impl Vocabulary<'_> {
    /// The ability and the `n` of an entry such as `sniper(3)`.
    pub fn named(self, key: &dyn Display, entry: &str) -> Result<Named, Fault> {
        let (id, n) = split_entry(entry);
        let ability = self.ability(id).map_err(|cause| Fault::at(key, cause))?;
        let n = n.map_or(Some(self.book.rule(ability).n), Book::n_of).ok_or_else(|| {
            let expected = format_args!("a whole number from -{MAX_VALUE} to {MAX_VALUE}");
            Fault::at(
                key,
                format_args!("expected {expected} in the brackets of {}", shorten(entry)),
            )
        })?;
        Ok(Named { ability, n })
    }
}

impl Book {
    /// What the `abilities` list at `key` names.
    pub fn list(
        &self,
        key: impl Display,
        entries: &[String],
        ready: &Ready,
    ) -> Result<Vec<Named>, Fault> {
        if entries.is_empty() {
            return Ok(Vec::new());
        }
        let ready: Vec<&str> = ready.ids().collect();
        let words = Vocabulary { book: self, profiles: &[], ready: &ready, stage: None };
        entries.iter().map(|entry| words.named(&key, entry)).collect()
    }

    /// As `list`, for a terrain, whose abilities count only while a figure stands on it.
    pub fn terrain_list(
        &self,
        key: impl Display,
        entries: &[String],
        ready: &Ready,
    ) -> Result<Vec<Named>, Fault> {
        let list = self.list(&key, entries, ready)?;
        let is_idle = |&Named { ability, .. }: &Named| {
            let Rule { id, modifies, .. } = self.rule(ability);
            modifies.is_some_and(|stat| self.dialect.statistic(stat).read == Read::Once)
                || self.dialect.never_given.contains(id)
        };
        let cause = "it is settled before the game; put it on a profile";
        self.unless_idle(key, list, is_idle, cause)
    }

    /// As `list`, for a weapon, whose abilities count only in its attacks.
    pub fn weapon_list(
        &self,
        key: impl Display,
        entries: &[String],
        ready: &Ready,
    ) -> Result<Vec<Named>, Fault> {
        let list = self.list(&key, entries, ready)?;
        let is_idle = |&Named { ability, .. }: &Named| match self.rule(ability) {
            Rule { modifies: Some(stat), affects, .. } => {
                match self.dialect.statistic(*stat).read {
                    Read::Once | Read::OutsideAttacks | Read::InThrows => true,
                    Read::Defending if *affects == Affects::Bearer => true,
                    _ => matches!(affects, Affects::Attacker | Affects::Friends),
                }
            }
            Rule { hook, .. } => *hook != Hook::Never && !hook.is_of_attacker(),
        };
        let cause = "a weapon's abilities count only in its attacks; put it on the profile";
        self.unless_idle(key, list, is_idle, cause)
    }

    /// Refuses a list in which some ability would never count.
    fn unless_idle(
        &self,
        key: impl Display,
        list: Vec<Named>,
        is_idle: impl Fn(&Named) -> bool,
        cause: &str,
    ) -> Result<Vec<Named>, Fault> {
        let Some(idle) = self.unfolded(&list).find(is_idle) else { return Ok(list) };
        let id = self.rule(idle.ability).id;
        Err(Fault::at(key, format_args!("{id} would never count here: {cause}")))
    }
}
