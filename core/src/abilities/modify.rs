//! Modifiers: every `set`, then every `add`, `at_least` and `at_most`, whatever the order of the file.

use super::book::{Book, Change, Named, Rule};
use super::definition::Affects;
use super::dialect::{Read, Stat};
use super::evaluate::{Binding, Evaluator, Reads};
use super::expression::{AbilityId, Expr, Operator, Property};
use super::limits::MAX_VALUE;
use super::world::{Fighter, Fighters, Kind, Occasion, each};
use crate::engine::modifiers::Sum;

impl Change {
    /// What two of one ability come to together.
    fn join(self, stacks: bool, one: i32, other: i32) -> i32 {
        match self {
            Self::Add if stacks => (one + other).clamp(-MAX_VALUE, MAX_VALUE),
            Self::Add => std::cmp::max_by_key(one, other, |value| (value.abs(), *value)),
            Self::Set | Self::AtLeast => one.max(other),
            Self::AtMost => one.min(other),
        }
    }
}

impl Book {
    /// Adds to `sum` a term for each ability that moves a statistic from `base`. `worth` says what
    /// one of them sets, adds or bounds it by, if it counts.
    fn combine<N: Sum>(
        &self,
        mut sum: N,
        abilities: &[AbilityId],
        base: i32,
        unit: i32,
        worth: impl Fn(AbilityId, Change) -> Option<i32> + Copy,
    ) -> N {
        let each = |change: Change| {
            let changing = abilities
                .iter()
                .filter(move |&&it| self.rule(it).changes[change as usize].is_some());
            changing.filter_map(move |&it| Some((self.rule(it).name, worth(it, change)? * unit)))
        };
        let mut value = base;
        if let Some((name, set)) = each(Change::Set).max_by_key(|it| it.1) {
            sum = sum.plus(name, set - value);
            value = set;
        }
        for change in [Change::Add, Change::AtLeast, Change::AtMost] {
            for (name, number) in each(change) {
                let next = match change {
                    Change::Add | Change::Set => value + number,
                    Change::AtLeast => value.max(number),
                    Change::AtMost => value.min(number),
                };
                sum = sum.plus(name, next - value);
                value = next;
            }
        }
        sum
    }

    /// A statistic that is settled before the game, for a figure that carries these.
    pub fn settled(&self, carried: &[Named], stat: Stat, base: i32) -> i32 {
        let held: Vec<Named> = self
            .unfolded(carried)
            .filter(|it| self.rule(it.ability).modifies == Some(stat))
            .collect();
        let mut abilities: Vec<AbilityId> = held.iter().map(|it| it.ability).collect();
        abilities.sort_unstable();
        abilities.dedup();
        self.combine(base, &abilities, base, 1, |ability, change| {
            let rule = self.rule(ability);
            let expr = rule.changes[change as usize].as_ref()?;
            let values = held
                .iter()
                .filter(|it| it.ability == ability)
                .filter_map(|it| expr.constant(it.n.into()));
            values
                .map(|it| it.clamp(-MAX_VALUE, MAX_VALUE))
                .reduce(|one, other| change.join(rule.stacks, one, other))
        })
    }
}

impl Evaluator<'_> {
    /// Adds to `sum` what modifiers make of a figure's statistic, which is `base` without them.
    pub fn modified<N: Sum>(
        &self,
        sum: N,
        figure: Fighter,
        stat: Stat,
        base: i32,
        occasion: &Occasion,
    ) -> N {
        let book = &self.roster.book;
        let statistic = book.dialect.statistic(stat);
        if !self.roster.modifies(stat) || statistic.read == Read::Once {
            return sum;
        }
        let worth = |ability, change| self.worth(ability, change, figure, occasion);
        book.combine(sum, &self.roster.modifiers[usize::from(stat)], base, statistic.unit, worth)
    }

    /// Whose modifier could reach a figure.
    fn bearers(&self, rule: &Rule, figure: Fighter, occasion: &Occasion) -> Fighters {
        let facing = |own: Option<Fighter>, other: Option<Fighter>| match other {
            Some(other) if own == Some(figure) && occasion.kind != Kind::NoAttack => 1 << other,
            _ => 0,
        };
        let friends = self.roster.sides[self.side(figure)];
        match rule.affects {
            Affects::Bearer => 1 << figure,
            Affects::Attacker => facing(occasion.attacker, occasion.target),
            Affects::Target => facing(occasion.target, occasion.attacker),
            Affects::Friends => self.world.present() & friends & !(1 << figure),
            Affects::Enemies => self.world.present() & !friends,
        }
    }

    /// What one ability comes to for a figure, over all who bear it.
    fn worth(
        &self,
        ability: AbilityId,
        change: Change,
        figure: Fighter,
        occasion: &Occasion,
    ) -> Option<i32> {
        let rule = self.roster.rule(ability);
        let expr = rule.changes[change as usize].as_ref()?;
        let mut all = None;
        let holders = self.roster.holders[usize::from(ability)];
        for bearer in each(self.bearers(rule, figure, occasion) & holders) {
            for (held, layers) in self.holdings(bearer, ability, occasion) {
                let binding = Binding {
                    bearer,
                    n: held.n,
                    other: Some(figure),
                    occasion,
                    reads: Reads::Printed,
                };
                let is_near =
                    |within| self.distance(bearer, figure) <= self.number(within, &binding);
                let mut parties =
                    [Some(figure), occasion.opponent_of(figure)].into_iter().flatten();
                if self.applies(rule, &binding)
                    && rule.within.as_ref().is_none_or(is_near)
                    && !parties.any(|it| it != bearer && self.ignores(it, ability, occasion))
                {
                    let value = self.number(expr, &binding);
                    for _ in 0..layers {
                        all = Some(all.map_or(value, |all| change.join(rule.stacks, all, value)));
                    }
                }
            }
        }
        all
    }

    /// The need of a test, with a term for each statistic that it adds, each modifier of those, and
    /// the distance. The rest goes under the ability's name.
    pub fn need<N: Sum>(&self, rule: &Rule, binding: &Binding<'_>) -> N {
        let need = &rule.test.as_ref().expect("the ability has a test").need;
        let named = self.terms(None, need, 1, binding).unwrap_or(0);
        let rest = self.number(need, binding) - named;
        match self.terms::<N>(None, need, 1, binding) {
            Some(sum) => sum.plus(rule.name, rest),
            None => N::of(rule.name, rest),
        }
    }

    fn terms<N: Sum>(
        &self,
        sum: Option<N>,
        expr: &Expr,
        sign: i32,
        binding: &Binding<'_>,
    ) -> Option<N> {
        let add = |sum: Option<N>, name, value| match sum {
            Some(sum) => sum.plus(name, value),
            None => N::of(name, value),
        };
        match expr {
            Expr::Binary(operator @ (Operator::Add | Operator::Subtract), sides) => {
                let sum = self.terms(sum, &sides[0], sign, binding);
                self.terms(
                    sum,
                    &sides[1],
                    if *operator == Operator::Add { sign } else { -sign },
                    binding,
                )
            }
            Expr::Distance(..) => Some(add(sum, "distance", sign * self.number(expr, binding))),
            &Expr::Property(who, Property::Statistic(stat)) => {
                let statistic = self.roster.book.dialect.statistic(stat);
                match binding.figure(who).filter(|_| sign > 0 && statistic.unit == 1) {
                    Some(figure) => {
                        let printed = self.world.printed(figure, stat);
                        let sum = add(sum, statistic.label, printed);
                        Some(self.modified(sum, figure, stat, printed, &Occasion::default()))
                    }
                    None => Some(add(sum, statistic.label, sign * self.number(expr, binding))),
                }
            }
            _ => sum,
        }
    }
}
