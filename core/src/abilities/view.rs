//! What views, observations and rolls show of abilities.

use std::collections::BTreeMap;

use serde::Serialize;

use super::book::Rule;
use super::dialect::Stat;
use super::evaluate::Evaluator;
use super::limits::MAX_CLOUDS;
use super::roster::{Held, Roster, Source};
use super::state::AbilityState;
use super::world::{Fighter, Occasion, Place, each, holds};
use crate::engine::intern::intern;
use crate::engine::modifiers::{Adjustment, Terms};
use crate::engine::text::Language;

/// An ability that some figure of a game has, or could be given.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct AbilityView {
    /// Its id.
    pub id: &'static str,
    /// What people call it.
    pub name: &'static str,
    /// What it does, in its designer's words.
    pub text: String,
}

impl Roster {
    /// In the order of their ids.
    pub(crate) fn legend(&self, language: &Language) -> Vec<AbilityView> {
        let held = self.members.iter().flat_map(|member| &member.held);
        let shown = held.map(|held| held.root.ability).chain(self.actions.iter().copied());
        let shown: std::collections::BTreeSet<_> = shown.collect();
        let rules = shown.into_iter().map(|ability| self.rule(ability));
        let view = |rule: &Rule| AbilityView {
            id: rule.id,
            // Past the limit on names that are kept, it stays as its designer wrote it.
            name: intern(&language.name(rule.name)).unwrap_or(rule.name),
            text: language.about(&rule.text),
        };
        rules.map(view).collect()
    }

    /// The bytes that abilities add to an observation.
    pub(crate) fn observation_len(&self) -> usize {
        match self.is_active() {
            true => {
                2 + 4 * MAX_CLOUDS + self.figures.count_ones() as usize + usize::from(self.counters)
            }
            false => 0,
        }
    }
}

impl AbilityState {
    fn roots(
        &self,
        roster: &Roster,
        figure: Fighter,
        keep: impl Fn(&Held) -> bool,
    ) -> Vec<&'static str> {
        let held =
            roster.members.get(usize::from(figure)).into_iter().flat_map(|member| &member.held);
        let is_shown = |held: &&Held| {
            held.root.ability == held.ability
                && self.layers(roster, figure, held, None) > 0
                && keep(held)
        };
        let mut ids: Vec<_> =
            held.filter(is_shown).map(|held| roster.rule(held.ability).id).collect();
        ids.dedup();
        ids
    }

    /// The ids of the abilities that a figure carries, those of its weapons aside.
    pub(crate) fn carried(&self, roster: &Roster, figure: Fighter) -> Vec<&'static str> {
        self.roots(roster, figure, |held| matches!(held.source, Source::Carried { .. }))
    }

    /// The ids of those that it has been given.
    pub(crate) fn statuses(&self, roster: &Roster, figure: Fighter) -> Vec<&'static str> {
        self.roots(roster, figure, |held| matches!(held.source, Source::Status(_)))
    }

    /// What is left of each of its abilities that has a limit.
    pub(crate) fn uses(&self, roster: &Roster, figure: Fighter) -> BTreeMap<&'static str, u8> {
        let held =
            roster.members.get(usize::from(figure)).into_iter().flat_map(|member| &member.held);
        let is_held = |held: &&Held| self.layers(roster, figure, held, held.source.weapon()) > 0;
        held.filter(is_held)
            .filter_map(|held| Some((roster.rule(held.ability).id, self.uses_left(roster, held)?)))
            .collect()
    }

    /// Writes the ability under way and its bearer, the clouds, who has moved, and every counter.
    pub(crate) fn observe(
        &self,
        roster: &Roster,
        scaled: impl Fn(Place) -> [u8; 2],
        out: &mut [u8],
    ) {
        let firing = self.chain.last().map_or([0; 2], |firing| {
            let action = roster.actions.binary_search(&firing.ability).map_or(0, |it| it as u8 + 1);
            [action, firing.bearer + 1]
        });
        let clouds = (0..MAX_CLOUDS).flat_map(|i| {
            self.clouds.get(i).map_or([0; 4], |cloud| {
                let [x, y] = scaled(cloud.at);
                [cloud.turns, x, y, cloud.radius]
            })
        });
        let moved = each(roster.figures).map(|figure| holds(self.moved, figure).into());
        let counters = (0..roster.counters).map(|slot| self.counter(slot));
        let bytes = firing.into_iter().chain(clouds).chain(moved).chain(counters);
        out.iter_mut().zip(bytes).for_each(|(out, byte)| *out = byte);
    }
}

impl Evaluator<'_> {
    /// What modifiers do to a number that is no part of a roll's need.
    pub(crate) fn adjustments(
        &self,
        figure: Fighter,
        stat: Stat,
        base: i32,
        occasion: &Occasion,
    ) -> impl Iterator<Item = Adjustment> + use<> {
        let modifies = self.roster.book.dialect.statistic(stat).id;
        let Terms(terms) = self.modified(Terms::default(), figure, stat, base, occasion);
        terms.into_iter().map(move |term| Adjustment {
            name: term.name,
            modifies,
            value: term.value,
        })
    }
}
