//! Checking what abilities say of one another: what they include, ignore and give.

use super::book::{Book, Named, Rule};
use super::dialect::Read;
use super::expression::{AbilityId, Effect, Verb};
use crate::engine::Fault;
use crate::engine::error::shorten;

impl Book {
    pub(super) fn refuse_cycles(&self) -> Result<(), Fault> {
        let includes = |index: usize| self.rules[index].includes.iter().map(|it| usize::from(it.0));
        // Whatever includes only what is cleared is cleared. What is left leads into a cycle.
        let mut cleared = vec![false; self.rules.len()];
        while let Some(next) =
            (0..cleared.len()).find(|&i| !cleared[i] && includes(i).all(|it| cleared[it]))
        {
            cleared[next] = true;
        }
        let mut way: Vec<usize> = cleared.iter().position(|cleared| !cleared).into_iter().collect();
        while let Some(next) = way.last().and_then(|&last| includes(last).find(|&it| !cleared[it]))
        {
            if let Some(start) = way.iter().position(|&earlier| earlier == next) {
                let ids: Vec<_> =
                    way[start..].iter().chain([&next]).map(|&it| self.rules[it].id).collect();
                let cause = format_args!("this is a cycle: {}", shorten(&ids.join(" includes ")));
                return Err(Fault::at(format_args!("abilities.{}.includes", ids[0]), cause));
            }
            way.push(next);
        }
        Ok(())
    }

    /// To ignore an ability is to ignore all that comes with it.
    pub(super) fn close_ignores(&mut self) -> Result<(), Fault> {
        let unfold =
            |(ability, rule): (AbilityId, &Rule)| self.unfold(Named { ability, n: rule.n });
        let unfolded: Vec<Vec<Named>> =
            (0..).zip(&self.rules).map(unfold).collect::<Result<_, _>>()?;
        for rule in &mut self.rules {
            let all = rule.ignores.iter().flat_map(|&ignored| &unfolded[usize::from(ignored)]);
            rule.ignores = all.map(|named| named.ability).collect();
            rule.ignores.sort_unstable();
            rule.ignores.dedup();
        }
        Ok(())
    }

    /// Refuses to make conditional what is settled before the game, and to nest one `when` in another.
    pub(super) fn check_links(&self, ability: AbilityId, key: &str) -> Result<(), Fault> {
        let rule = self.rule(ability);
        let is_settled = |named: &Named| {
            let rule = self.rule(named.ability);
            rule.modifies.is_some_and(|stat| self.dialect.statistic(stat).read == Read::Once)
                || (self.is_built_in(named.ability) && self.dialect.never_given.contains(&rule.id))
        };
        let given = rule.all_effects().filter_map(|effect| match *effect {
            Effect::Each { verb: Verb::Give(status) | Verb::Remove(status), .. } => {
                Some(("do", status))
            }
            _ => None,
        });
        for (field, ability) in given.chain(rule.is_gate().then_some(("when", ability))) {
            if let Some(settled) =
                self.unfold(Named { ability, n: 0 })?.into_iter().find(is_settled)
            {
                let id = self.rule(settled.ability).id;
                let cause = format_args!("{id} is settled before the game, and cannot come or go");
                return Err(Fault::at(format_args!("{key}.{field}"), cause));
            }
        }
        self.refuse_fickle_reach(ability, key)?;
        let Some(gate) = rule.includes.iter().map(|it| self.rule(it.0)).find(|it| it.is_gate())
        else {
            return Ok(());
        };
        let cause = format_args!(
            "{} has both when and includes, so it can be listed or given, but not included",
            gate.id
        );
        Err(Fault::at(format_args!("{key}.includes"), cause))
    }

    /// A reach says who is in combat, so it cannot depend on that.
    fn refuse_fickle_reach(&self, ability: AbilityId, key: &str) -> Result<(), Fault> {
        let rule = self.rule(ability);
        let is_reach = |rule: &Rule| rule.modifies.is_some() && rule.modifies == self.dialect.reach;
        let governs_parts = rule.is_gate() || rule.lasts_while.is_some();
        let root = [Named { ability, n: 0 }];
        let brings_reach = self.unfolded(&root).any(|part| is_reach(self.rule(part.ability)));
        if rule.asks_of_combat && (is_reach(rule) || (governs_parts && brings_reach)) {
            let cause = "a reach says who is in combat, so it cannot ask for engaged, opponents or fighting";
            return Err(Fault::at(key, cause));
        }
        Ok(())
    }
}
