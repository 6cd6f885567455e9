//! Who has which ability at this moment.

use super::book::Rule;
use super::evaluate::{Binding, Evaluator, Reads};
use super::expression::AbilityId;
use super::roster::{Held, Source};
use super::world::{Fighter, Occasion, holds};

impl<'a> Evaluator<'a> {
    /// The ways in which a figure could hold an ability.
    fn rows(
        &self,
        figure: Fighter,
        ability: AbilityId,
    ) -> impl Iterator<Item = &'a Held> + use<'a> {
        let held = &self.roster.member(figure).held;
        let from = held.partition_point(|it| it.ability < ability);
        held[from..].iter().take_while(move |it| it.ability == ability)
    }

    /// Those in which it does now, each with its layers.
    pub(super) fn holdings<'s>(
        &'s self,
        figure: Fighter,
        ability: AbilityId,
        occasion: &'s Occasion,
    ) -> impl Iterator<Item = (&'a Held, u8)> + use<'a, 's> {
        self.rows(figure, ability)
            .map(move |held| (held, self.layers(figure, held, occasion)))
            .filter(|it| it.1 > 0)
    }

    /// How many times over a figure holds this, which is 0 while a tag that brings it does not apply.
    pub(super) fn layers(&self, figure: Fighter, held: &Held, occasion: &Occasion) -> u8 {
        let layers = self.state.layers(self.roster, figure, held, occasion.weapon_of(figure));
        let root = self.roster.rule(held.root.ability);
        let is_shut = || {
            root.is_gate()
                && !self.applies(root, &Binding::own(figure, held.root.n, occasion, Reads::Bare))
        };
        let is_spared = || match held.source {
            Source::Terrain(_) => !self.is_underfoot(figure, held) || self.is_proof(figure, held),
            Source::Carried { .. } | Source::Status(_) => false,
        };
        if layers == 0 || is_spared() || is_shut() { 0 } else { layers }
    }

    /// Whether a figure stands on the terrain that an ability comes from, if it comes from one.
    fn is_underfoot(&self, figure: Fighter, held: &Held) -> bool {
        let Source::Terrain(terrain) = held.source else { return true };
        self.place(figure).and_then(|at| self.world.terrain(at)) == Some(terrain)
    }

    /// Whether something that a figure carries, or was given, ignores an ability of the ground.
    fn is_proof(&self, figure: Fighter, of_ground: &Held) -> bool {
        let occasion = Occasion::default();
        let ignores = |held: &Held| {
            let rule = self.roster.rule(held.ability);
            let binding = Binding::own(figure, held.n, &occasion, Reads::Bare);
            !matches!(held.source, Source::Terrain(_))
                && rule.ignores.binary_search(&of_ground.ability).is_ok()
                && self.layers(figure, held, &occasion) > 0
                && (!rule.is_tag() || self.applies(rule, &binding))
        };
        self.roster.has_ignores && self.roster.member(figure).held.iter().any(ignores)
    }

    /// Whether the `when` of an ability holds.
    pub(super) fn applies(&self, rule: &Rule, binding: &Binding<'_>) -> bool {
        binding.occasion.meets(rule.needs)
            && rule.when.as_ref().is_none_or(|when| self.value(when, binding) != 0)
    }

    /// Whether a figure has an ability. A tag with a `when` is had only while that holds.
    pub fn has(
        &self,
        figure: Fighter,
        ability: AbilityId,
        occasion: &Occasion,
        reads: Reads,
    ) -> bool {
        if !holds(self.roster.holders[usize::from(ability)], figure) {
            return false;
        }
        if reads == Reads::Bare {
            let weapon = occasion.weapon_of(figure);
            return self
                .rows(figure, ability)
                .filter(|held| self.is_underfoot(figure, held))
                .any(|held| self.state.layers(self.roster, figure, held, weapon) > 0);
        }
        let rule = self.roster.rule(ability);
        self.holdings(figure, ability, occasion).any(|(held, _)| {
            !rule.is_tag()
                || self.applies(rule, &Binding::own(figure, held.n, occasion, Reads::Bare))
        })
    }

    /// Whether another figure's ability does not count against this one.
    pub fn ignores(&self, figure: Fighter, ability: AbilityId, occasion: &Occasion) -> bool {
        let ignores = |held: &Held| {
            let rule = self.roster.rule(held.ability);
            let binding = Binding::own(figure, held.n, occasion, Reads::Printed);
            rule.ignores.binary_search(&ability).is_ok()
                && self.layers(figure, held, occasion) > 0
                // The `when` of any other kind of ability is for what else it does.
                && (!rule.is_tag() || self.applies(rule, &binding))
        };
        self.roster.has_ignores && self.roster.member(figure).held.iter().any(ignores)
    }

    /// Whether a figure has a built-in ability, and its opponent does not ignore that.
    pub fn has_built_in(&self, figure: Fighter, built_in: usize, occasion: &Occasion) -> bool {
        self.roster.book.built_in[built_in].is_some_and(|ability| {
            self.has(figure, ability, occasion, Reads::Printed)
                && !occasion
                    .opponent_of(figure)
                    .is_some_and(|it| self.ignores(it, ability, occasion))
        })
    }
}
