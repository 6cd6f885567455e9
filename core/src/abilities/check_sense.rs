//! Refusing an ability that is well written, but could do nothing or never stop.

use super::book::{Needs, Rule};
use super::definition::{Ability, Affects, Hook};
use super::dialect::{Dialect, Read};
use super::expression::{Effect, Group, Verb, Who};
use crate::engine::Fault;
use crate::engine::error::nearest;
use std::collections::BTreeMap;

impl Rule {
    /// Refuses a modifier that could never count.
    pub(super) fn refuse_idle_modifier(&self, key: &str, dialect: &Dialect) -> Result<(), Fault> {
        let Some(statistic) = self.modifies.map(|stat| dialect.statistic(stat)) else {
            return Ok(());
        };
        let is_fixed = self.when.is_none()
            && self.affects == Affects::Bearer
            && self.changes.iter().flatten().all(|change| change.constant(0).is_some());
        let cause = match (statistic.read, self.needs) {
            (Read::Once, _) if !is_fixed => {
                "is settled before the game: only its bearer's can change, by numbers and n, with no when"
            }
            (Read::OutsideAttacks, Needs::Throw | Needs::Attack)
            | (Read::InThrows, Needs::Attack) => {
                "is never read in an attack, and this modifier counts in attacks only"
            }
            (Read::OfAttack | Read::Attacking, _) if self.affects == Affects::Target => {
                "belongs to whoever attacks: write affects = \"self\", or \"attacker\""
            }
            (Read::Defending, _) if self.affects == Affects::Attacker => {
                "belongs to whoever is attacked: write affects = \"self\", or \"target\""
            }
            _ => return Ok(()),
        };
        Err(Fault::at(format_args!("{key}.modifies"), format_args!("{} {cause}", statistic.id)))
    }

    /// Refuses an action that pays for itself, and has no limit.
    pub(super) fn refuse_free_loop(&self, key: &str, n: i32) -> Result<(), Fault> {
        let gain = |effect: &Effect| match effect {
            Effect::Each { verb: Verb::Actions, group: Group::One(Who::Bearer), amount } => {
                amount.constant(n)
            }
            _ => None,
        };
        let gained = self.effects.iter().filter_map(gain).fold(0, i32::saturating_add);
        if self.hook == Hook::Use
            && self.uses == 0
            && self.test.is_none()
            && gained >= self.cost.into()
        {
            let cause =
                "it gives back what it costs, and a free action needs a limit: give it uses";
            return Err(Fault::at(format_args!("{key}.do"), cause));
        }
        Ok(())
    }
}

/// An entry that only describes one of the game's own abilities would take its rule away.
pub(super) fn refuse_bare_words(
    id: &str,
    ability: &Ability,
    dialect: &Dialect,
) -> Result<(), Fault> {
    let unworded = Ability { name: String::new(), text: String::new(), ..ability.clone() };
    if !dialect.built_in.contains(&id) || unworded != Ability::default() {
        return Ok(());
    }
    let cause = "an entry of this id takes the place of the book's rule, and this one does nothing";
    Err(Fault::at(format_args!("abilities.{id}"), cause))
}

/// An entry with an `n` and nothing else is a slip in an id, or is meant for a ready ability.
pub(super) fn refuse_bare_number(
    id: &str,
    ability: &Ability,
    entries: &BTreeMap<String, Ability>,
) -> Result<(), Fault> {
    if *ability.n == 0 || *ability != (Ability { n: ability.n, ..Ability::default() }) {
        return Ok(());
    }
    let cure = match nearest(id, entries.keys().map(String::as_str).filter(|known| *known != id)) {
        Some(near) => format!("did you mean {near}?"),
        None => format!(
            "to change a ready ability, add base = \"{id}\", or list it as {id}({})",
            ability.n
        ),
    };
    let cause = format_args!("this is a new ability, and nothing in it reads n; {cure}");
    Err(Fault::at(format_args!("abilities.{id}.n"), cause))
}
