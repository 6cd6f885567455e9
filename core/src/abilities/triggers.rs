//! Resolving what is under way, a step at a time, so that a game can stop at any die or question.
//!
//! Triggers fire by figure, and for one figure in the order of their ids.

use super::book::Rule;
use super::definition::Hook;
use super::evaluate::{Binding, Evaluator};
use super::expression::{AbilityId, Effect, Verb};
use super::firing::{Cloud, Deed, Firing, Stage, Step};
use super::limits::{MAX_CHAIN, MAX_KNOCK_ONS};
use super::roster::{Held, Roster};
use super::state::AbilityState;
use super::world::{Fighter, Fighters, each, holds};

impl Firing {
    pub fn binding(&self) -> Binding<'_> {
        Binding::new(self.bearer, self.n, &self.occasion)
    }
}

impl AbilityState {
    /// Takes up what [`Evaluator::next_step`] has worked out, and hands on the step.
    pub fn advance(&mut self, roster: &Roster, (firing, step): (Firing, Step)) -> Step {
        *self.firing_mut() = firing;
        match step {
            Step::Finished => drop(self.chain.pop()),
            Step::Announce => {
                let mut held = roster.member(firing.bearer).held.iter();
                if let Some(slot) =
                    held.find(|it| it.ability == firing.ability).and_then(|it| it.used)
                {
                    self.count_one(slot);
                }
            }
            Step::Continue | Step::Offer | Step::Test(_) | Step::Do(_) => {}
        }
        // An optional trigger counts as it is offered, since it may be declined without end.
        let counts = match step {
            Step::Announce => !roster.rule(firing.ability).optional,
            _ => matches!(step, Step::Offer),
        };
        if counts && (self.chain.len() > 1 || firing.hook == Hook::Engage) {
            self.knock_ons = self.knock_ons.saturating_add(1);
        }
        step
    }
}

impl Evaluator<'_> {
    /// The moment with its first trigger found; none if nothing would fire.
    pub fn first_trigger(&self, moment: Firing) -> Option<Firing> {
        let chain = &self.state.chain;
        if chain.len() == MAX_CHAIN {
            return None;
        }
        self.seek(moment, chain).map(|found| Firing { bearer: found.bearer, ..moment })
    }

    /// The next trigger of a moment that was set off by `above`.
    fn seek(&self, mut firing: Firing, above: &[Firing]) -> Option<Firing> {
        let is_counted = !above.is_empty() || firing.hook == Hook::Engage;
        if firing.hook == Hook::Use || (is_counted && self.state.knock_ons >= MAX_KNOCK_ONS) {
            return None;
        }
        let present = self.world.present();
        loop {
            let rows = &self.roster.member(firing.bearer).held;
            let is_there = holds(present, firing.bearer);
            while let Some(held) = rows.get(usize::from(firing.row)).filter(|_| is_there) {
                let Held { ability, n, .. } = *held;
                let is_own_chain =
                    |it: &Firing| (it.bearer, it.ability) == (firing.bearer, ability);
                if self.fires(&firing, held) && !above.iter().any(is_own_chain) {
                    let rule = self.roster.rule(ability);
                    let stage = if rule.optional { Stage::Offered } else { Stage::Starting };
                    if rule.stacks {
                        firing.fired += 1;
                    } else {
                        firing.row = rows.partition_point(|it| it.ability <= ability) as u8;
                    }
                    return Some(Firing { ability, n, stage, ..firing });
                }
                firing.row += 1;
                firing.fired = 0;
            }
            let bearer =
                each(present).find(|&it| firing.is_for_everyone() && it > firing.bearer)?;
            firing = Firing { bearer, row: 0, fired: 0, ..firing };
        }
    }

    pub fn fires(&self, firing: &Firing, held: &Held) -> bool {
        let Firing { bearer, occasion, .. } = firing;
        let rule = self.roster.rule(held.ability);
        let parties = || [occasion.attacker, occasion.target].into_iter().flatten();
        rule.hook == firing.hook
            && self.layers(*bearer, held, occasion) > firing.fired
            && self.state.uses_left(self.roster, held) != Some(0)
            && !parties().any(|it| it != *bearer && self.ignores(it, held.ability, occasion))
            && self.applies(rule, &Binding::new(*bearer, held.n, occasion))
    }

    /// What the ability on top comes to next, and how it then stands.
    pub fn next_step(&self) -> (Firing, Step) {
        let (&firing, above) = self.state.chain.split_last().expect("an ability is under way");
        let rule = self.roster.rule(firing.ability);
        let at = |stage, step| (Firing { stage, ..firing }, step);
        match firing.stage {
            Stage::Seeking => match self.seek(firing, above) {
                Some(found) if found.stage == Stage::Offered => (found, Step::Offer),
                Some(found) => (found, Step::Continue),
                None => (firing, Step::Finished),
            },
            Stage::Starting => at(Stage::Started, Step::Announce),
            Stage::Started if rule.test.is_none() => {
                at(Stage::Doing { passed: true, next: 0 }, Step::Continue)
            }
            Stage::Started => match self.tester(rule, &firing.binding()) {
                Some(tester) => at(Stage::Testing, Step::Test(tester)),
                None => at(Stage::Seeking, Step::Continue),
            },
            Stage::Doing { passed, next } => self.next_deed(firing, passed, next),
            Stage::Offered | Stage::Testing => unreachable!("it waits under the frame that asks"),
        }
    }

    /// Who rolls an ability's test; none if that figure is not on the board.
    pub fn tester(&self, rule: &Rule, binding: &Binding<'_>) -> Option<Fighter> {
        binding.figure(rule.test.as_ref()?.tester).filter(|&it| holds(self.world.present(), it))
    }

    fn next_deed(&self, firing: Firing, passed: bool, next: u8) -> (Firing, Step) {
        let effects = self.roster.rule(firing.ability).effects_if(passed);
        let in_hand = next.checked_sub(1).and_then(|index| effects.get(usize::from(index)));
        if let (Some(&Effect::Each { verb, .. }), Some(figure)) =
            (in_hand, each(firing.group).next())
        {
            let deed = self.deed_on(&firing, verb, figure, firing.amount.into());
            return (
                Firing { group: firing.group & (firing.group - 1), ..firing },
                deed.map_or(Step::Continue, Step::Do),
            );
        }
        let idle = Firing { group: 0, amount: 0, ..firing };
        let Some(effect) = effects.get(usize::from(next)) else {
            return (Firing { stage: Stage::Seeking, ..idle }, Step::Continue);
        };
        let stage = Stage::Doing { passed, next: next + 1 };
        let binding = firing.binding();
        match effect {
            Effect::Each { group, amount, .. } => {
                let amount = self.number(amount, &binding) as i16;
                (
                    Firing { stage, group: self.group(group, &binding), amount, ..firing },
                    Step::Continue,
                )
            }
            _ => (
                Firing { stage, ..idle },
                self.lone_deed(effect, &binding).map_or(Step::Continue, Step::Do),
            ),
        }
    }

    /// What an effect does to one figure of its group, if anything.
    fn deed_on(&self, firing: &Firing, verb: Verb, figure: Fighter, amount: i32) -> Option<Deed> {
        let [wounds, whole] = self.world.wounds(figure);
        let is_ignored = |ability: AbilityId| {
            figure != firing.bearer && self.ignores(figure, ability, &firing.occasion)
        };
        let amount = if verb == Verb::Heal { amount.min(whole - wounds) } else { amount };
        let counts = match verb {
            Verb::Hit | Verb::KnockDown => wounds > 0,
            Verb::Wound => wounds > 0 && amount > 0,
            Verb::Attack => wounds > 0 && self.side(figure) != self.side(firing.bearer),
            Verb::Heal => amount > 0,
            Verb::Push => amount > 0 && figure != firing.bearer,
            Verb::Actions => amount != 0,
            Verb::Give(status) => !is_ignored(status),
            Verb::Remove(_) => true,
        };
        (counts && holds(self.world.present(), figure) && !is_ignored(firing.ability))
            .then_some(Deed::On { verb, figure, amount })
    }

    /// What an effect that has no group does, if anything.
    fn lone_deed(&self, effect: &Effect, binding: &Binding<'_>) -> Option<Deed> {
        let number = |expr| self.number(expr, binding);
        match effect {
            Effect::Each { .. } => None,
            Effect::Smoke { radius, centre, turns } => {
                let [radius, turns] = [radius, turns].map(|expr| number(expr).clamp(0, 99) as u8);
                let at = self.site(*centre, binding)?.at;
                (turns > 0).then_some(Deed::Smoke(Cloud { at, radius, turns }))
            }
            Effect::Score { side, points } => {
                Some(Deed::Score { side: number(side).try_into().ok()?, points: number(points) })
            }
            Effect::Mark { within, takes } => {
                Some(Deed::Mark { within: number(within), takes: *takes })
            }
            &Effect::Play { card } => Some(Deed::Play { card }),
            Effect::Reroll => Some(Deed::Reroll),
        }
    }

    /// Every deed of an ability, as if none changed what the next finds. It is for agents to weigh.
    pub fn each_deed(&self, firing: &Firing, passed: bool, take: &mut dyn FnMut(Deed)) {
        let binding = firing.binding();
        for effect in self.roster.rule(firing.ability).effects_if(passed) {
            if let Effect::Each { verb, group, amount } = effect {
                let amount = self.number(amount, &binding);
                let figures = each(self.group(group, &binding));
                figures
                    .filter_map(|it| self.deed_on(firing, *verb, it, amount))
                    .for_each(&mut *take);
            }
            self.lone_deed(effect, &binding).into_iter().for_each(&mut *take);
        }
    }

    /// Whether the result of the test in hand is what an action was used for.
    pub fn is_success(&self, passed: bool) -> bool {
        let firing = self.state.firing();
        let tester = self.tester(self.roster.rule(firing.ability), &firing.binding());
        let is_resisted = tester.is_some_and(|it| self.side(it) != self.side(firing.bearer));
        firing.hook == Hook::Use && passed != is_resisted
    }

    /// A status whose `while` has failed for some of its givers, and the givers that are left.
    pub fn lapsing(&self) -> Option<(Fighter, u8, Fighters)> {
        let roster = self.roster;
        let occasion = Default::default();
        (0..).zip(&roster.statuses).find_map(|(status, given)| {
            let condition = roster.status_rule(status).lasts_while.as_ref()?;
            each(roster.figures)
                .filter(|&it| self.state.status_layers(roster, it, status) > 0)
                .find_map(|figure| {
                    let givers =
                        self.state.figures_at(roster, roster.status_slot(figure, status) + 1);
                    let binding = |giver| Binding {
                        other: Some(giver),
                        ..Binding::new(figure, given.named.n, &occasion)
                    };
                    let kept =
                        each(givers).filter(|&giver| self.value(condition, &binding(giver)) != 0);
                    let kept = kept.fold(0, |set, giver| set | 1 << giver);
                    (kept != givers).then_some((figure, status, kept))
                })
        })
    }
}
