//! Actions: the abilities that a figure uses of its own will. What it pays with, and what it can
//! see, are for the game to say.

use super::definition::{Hook, Targets};
use super::evaluate::Evaluator;
use super::expression::{AbilityId, Effect, Expr, Group, Who};
use super::firing::Firing;
use super::roster::{Held, Roster};
use super::world::{Fighter, Occasion, Place, holds};
use crate::engine::Error;
use crate::engine::refusal::{Refusal, Verdict, require};
use crate::engine::text::Argument;

/// What an action is used on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    Nothing,
    Figure(Fighter),
    Place(Place),
}

impl Roster {
    /// The place among `actions` of the ability that a `use` names.
    pub fn action_named(&self, id: &str) -> Result<u8, Error> {
        let ids = self.actions.iter().map(|&ability| self.rule(ability).id);
        let found = ids.clone().position(|known| known == id).map(|index| index as u8);
        found.ok_or_else(|| Error::unknown_id("unknown_ability", "action", id, ids))
    }

    pub fn action(&self, action: u8) -> AbilityId {
        self.actions[usize::from(action)]
    }

    pub fn action_name(&self, action: u8) -> Argument {
        Argument::Name(self.rule(self.action(action)).name.to_owned())
    }

    /// The place of an ability among `actions`.
    pub fn action_of(&self, ability: AbilityId) -> u8 {
        self.actions.binary_search(&ability).expect("it is an action, or is optional") as u8
    }

    /// How many ids the actions before this one take, when each kind takes `width`.
    pub fn ids_before(&self, action: usize, width: impl Fn(Targets) -> usize) -> usize {
        self.actions[..action].iter().map(|&ability| width(self.rule(ability).targets)).sum()
    }
}

impl<'a> Evaluator<'a> {
    /// How a figure holds an action, if it may still use it.
    pub fn may_start(&self, figure: Fighter, action: u8) -> Verdict<&'a Held> {
        const LACKED: Refusal = Refusal::new("not_available", "because-no-such-action");
        const SPENT: Refusal = Refusal::new("no_uses", "because-no-uses");
        let ability = self.roster.action(action);
        require(self.roster.rule(ability).hook == Hook::Use, &LACKED)?;
        let occasion = Occasion::default();
        let (held, _) = self.holdings(figure, ability, &occasion).next().ok_or(&LACKED)?;
        require(self.state.uses_left(self.roster, held) != Some(0), &SPENT).map(|()| held)
    }

    /// The actions that a figure may still use.
    pub fn usable(&self, figure: Fighter) -> impl Iterator<Item = (u8, &'a Held)> {
        (0..self.roster.actions.len() as u8)
            .filter_map(move |action| Some((action, self.may_start(figure, action).ok()?)))
    }

    /// The centre and the reach of each effect that covers an area, if the action's test is passed.
    pub fn areas(&self, firing: &Firing) -> Vec<(Place, i32)> {
        let binding = firing.binding();
        let area = |effect: &Effect| {
            let (reach, centre) = match effect {
                Effect::Each { group: Group::Within(reach, centre), .. }
                | Effect::Smoke { radius: reach, centre, .. } => (reach, *centre),
                Effect::Each { group: Group::Friends(reach) | Group::Enemies(reach), .. } => {
                    (reach, Who::Bearer)
                }
                _ => return None,
            };
            Some((self.site(centre, &binding)?.at, self.number(reach, &binding)))
        };
        self.roster.rule(firing.ability).effects.iter().filter_map(area).collect()
    }

    /// The use of an action, if its target is of the right kind and in range, and its `when` holds.
    pub fn may_aim(&self, figure: Fighter, held: &Held, aim: Aim) -> Verdict<Firing> {
        const NO_TARGET: Refusal = Refusal::new("bad_target", "because-takes-no-target");
        const NO_FRIEND: Refusal = Refusal::new("bad_target", "because-needs-friend");
        const NO_ENEMY: Refusal = Refusal::new("bad_target", "because-needs-enemy");
        const NO_PLACE: Refusal = Refusal::new("bad_target", "because-needs-place");
        const TOO_FAR: Refusal = Refusal::new("out_of_range", "because-out-of-range");
        const NOT_NOW: Refusal = Refusal::new("condition_unmet", "because-condition");
        let rule = self.roster.rule(held.ability);
        let mut occasion = Occasion::default();
        match aim {
            Aim::Nothing => {}
            Aim::Figure(target) => occasion.target = Some(target),
            Aim::Place(at) => occasion.at = Some(at),
        }
        let others = self.world.present() & !(1 << figure);
        let friends = self.roster.sides[self.side(figure)];
        let is_among = |figures| occasion.target.is_some_and(|target| holds(figures, target));
        match rule.targets {
            Targets::Bearer => require(aim == Aim::Nothing, &NO_TARGET)?,
            Targets::Friend => require(is_among(others & friends), &NO_FRIEND)?,
            Targets::Enemy => require(is_among(others & !friends), &NO_ENEMY)?,
            Targets::Cell => require(occasion.at.is_some(), &NO_PLACE)?,
        }
        let firing = Firing::action(figure, held.ability, held.n, occasion);
        let number = |expr: &Expr| self.number(expr, &firing.binding());
        let distance = || number(&Expr::Distance(Who::Bearer, Who::Target));
        require(rule.range.as_ref().is_none_or(|range| distance() <= number(range)), &TOO_FAR)?;
        require(self.applies(rule, &firing.binding()), &NOT_NOW).map(|()| firing)
    }
}
