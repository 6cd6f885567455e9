//! What planes show of abilities. Each ability in play has planes of its own, named by its id.

use super::expression::AbilityId;
use super::firing::Cloud;
use super::roster::{Held, Roster, Source};
use super::state::AbilityState;
use super::world::{Fighter, holds};
use crate::engine::learning::IdBlock;
use crate::engine::planes::{Planes, Spot, amount, share};

impl Roster {
    /// A block for each action and optional trigger, from where the ids of each start.
    pub(crate) fn id_blocks(&self, first_id: impl Fn(usize) -> usize) -> Vec<IdBlock> {
        let block = |(action, &ability)| {
            let rule = self.rule(ability);
            let ids = first_id(action + 1) - first_id(action);
            (format!("use {} on {:?}", rule.id, rule.targets), ids as u32)
        };
        self.actions.iter().enumerate().map(block).collect()
    }

    fn ways_to_hold(&self, figure: Fighter, ability: AbilityId) -> impl Iterator<Item = &Held> {
        let member = self.members.get(usize::from(figure));
        member.into_iter().flat_map(|it| &it.held).filter(move |held| held.ability == ability)
    }
}

impl AbilityState {
    /// The list of the clouds: the turns, the place and the radius of each. `side` is the board's
    /// longer one, in the game's own unit.
    pub(crate) fn draw_clouds(&self, side: i32, out: &mut Planes<'_>) {
        let numbers = self.clouds.iter().flat_map(|&Cloud { at: [x, y], radius, turns }| {
            [amount(turns, 1), share(x, side), share(y, side), amount(radius, 2)]
        });
        out.list("clouds", numbers.enumerate());
    }

    /// `figures` are those on the board.
    pub(crate) fn draw(&self, roster: &Roster, figures: &[(Fighter, Spot)], out: &mut Planes<'_>) {
        out.of_each("moved", figures, |figure| holds(self.moved, figure));
        let owed = |it| if holds(roster.figures, it) { self.owed_actions(roster, it) } else { 0 };
        out.of_each("actions_gained", figures, |figure| amount(owed(figure), 2));
        out.of_each("actions_lost", figures, |figure| amount(-owed(figure), 2));
        let named = (0..).zip(&roster.holders).take(roster.book.named);
        for (ability, _) in named.filter(|&(_, &holders)| holders != 0) {
            self.draw_ability(roster, ability, figures, out);
        }
    }

    fn draw_ability(
        &self,
        roster: &Roster,
        ability: AbilityId,
        figures: &[(Fighter, Spot)],
        out: &mut Planes<'_>,
    ) {
        let rule = roster.rule(ability);
        let id = rule.id;
        // What the ground gives is on that terrain's plane.
        let layers = |figure, held: &Held| match held.source {
            Source::Terrain(_) => 0,
            source => self.layers(roster, figure, held, source.weapon()),
        };
        out.of_each(format_args!("ability:{id}"), figures, |figure| {
            let strength = |held| i32::from(layers(figure, held)) * i32::from(held.n.max(1));
            amount(roster.ways_to_hold(figure, ability).map(strength).sum::<i32>(), 1)
        });
        if rule.uses > 0 {
            out.of_each(format_args!("uses:{id}"), figures, |figure| {
                let has =
                    |held: &&Held| self.layers(roster, figure, held, held.source.weapon()) > 0;
                let held = roster.ways_to_hold(figure, ability).find(has);
                amount(held.and_then(|held| self.uses_left(roster, held)).unwrap_or(0), 1)
            });
        }
        if rule.turns > 0 {
            out.of_each(format_args!("turns:{id}"), figures, |figure| {
                let left = |held: &Held| match held.source {
                    Source::Status(status) => self.counter(roster.status_slot(figure, status)),
                    Source::Carried { .. } | Source::Terrain(_) => 0,
                };
                amount(roster.ways_to_hold(figure, ability).map(left).max().unwrap_or(0), 2)
            });
        }
        if rule.optional {
            let firing = self.chain.last().filter(|firing| firing.ability == ability);
            out.constant(format_args!("offered:{id}"), firing.is_some());
        }
    }
}
