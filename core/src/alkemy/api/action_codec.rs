//! From an action to the choice that it stands for, and back.

use super::action::Action;
use crate::alkemy::board::inches::Inches;
use crate::alkemy::data::enums::Pace;
use crate::alkemy::data::unit_ids::{Thing, Unit};
use crate::alkemy::state::choice::{Choice, Mark};
use crate::alkemy::state::seen::Board;
use crate::engine::game::no_roll_due;
use crate::engine::{Error, Result};

/// The place of `id` among `known`.
fn find(what: &str, code: &'static str, id: &str, known: &[impl AsRef<str>]) -> Result<u8> {
    let mut ids = known.iter().map(AsRef::as_ref);
    let all = ids.clone();
    let place = ids.position(|known| known == id);
    place.map(|i| i as u8).ok_or_else(|| Error::unknown_id(code, what, id, all))
}

impl Board<'_> {
    pub(crate) fn unit_named(self, id: &str) -> Result<Unit> {
        let ids: Vec<_> = self.scenario.models.iter().map(|model| &model.id).collect();
        find("unit", "unknown_unit", id, &ids)
    }

    /// The choice that an action stands for.
    pub(crate) fn choice_of(self, action: &Action) -> Result<Choice> {
        let scenario = self.scenario;
        let actor = self.table.actor();
        let unit = |id: &String| self.unit_named(id);
        let numbered = |thing: fn(u8) -> Thing, count: usize| -> Vec<String> {
            (0..count as u8).map(|i| scenario.id(thing(i))).collect()
        };
        let boulder = |id: &String| {
            let ids = numbered(Thing::Boulder, scenario.mission.boulders.len());
            find("boulder", "unknown_boulder", id, &ids)
        };
        Ok(match action {
            &Action::PlaceScenery { at, turned } => Choice::PlaceScenery { at, turned },
            &Action::PlaceToken { at, element } => {
                Choice::PlaceToken { at, element: element.unwrap_or_else(|| self.usual_element()) }
            }
            Action::Deploy { unit: id, at } => Choice::Deploy { unit: unit(id)?, at: *at },
            Action::First { side } => Choice::First(*side),
            Action::Activate { unit: id } => Choice::Activate(unit(id)?),
            Action::React { unit: id } => Choice::React(unit(id)?),
            &Action::Move { to, pace } => {
                let usual = || actor.map_or(Pace::Walk, |unit| self.pace_for(unit, to));
                Choice::Move { to, pace: pace.unwrap_or_else(usual) }
            }
            Action::Engage { target, to } => Choice::Engage { target: unit(target)?, to: *to },
            Action::Charge { target, to } => Choice::Charge { target: unit(target)?, to: *to },
            Action::Attack { target, weapon } => match (unit(target)?, weapon, actor) {
                (target, Some(weapon), Some(actor)) => {
                    let own = &scenario[actor];
                    if own.weapon.is_some() {
                        find("weapon", "wrong_weapon", weapon, &[&own.profile.weapon])?;
                    }
                    Choice::Shoot(target)
                }
                (target, None, Some(actor))
                    if scenario[actor].weapon.is_some()
                        && !self.in_combat(actor)
                        && self.may_fight(actor, target).is_err() =>
                {
                    Choice::Shoot(target)
                }
                (target, ..) => Choice::Fight(target),
            },
            Action::Card { card } => Choice::Card(*card),
            Action::Use { ability, target, at } => {
                let on = match (target, at) {
                    (None, None) => Mark::Nothing,
                    (Some(target), None) => Mark::Model(unit(target)?),
                    (None, Some(at)) => Mark::Point(*at),
                    (Some(_), Some(_)) => {
                        return Err(Error::illegal(
                            "malformed",
                            "a use has target or at, not both",
                        ));
                    }
                };
                Choice::Use { action: scenario.abilities.action_named(ability)?, on }
            }
            Action::Stand {} => Choice::Stand,
            Action::Harvest { token } => {
                let ids = numbered(Thing::Token, self.table.tokens.len());
                Choice::Harvest(find("token", "unknown_token", token, &ids)?)
            }
            Action::Concentrate {} => Choice::Concentrate,
            Action::Cast { formula, target } => {
                let known = actor.map_or(&[][..], |unit| &scenario[unit].profile.formulas);
                let formula = find("formula", "unknown_formula", formula, known)?;
                Choice::Cast { formula, target: unit(target)? }
            }
            Action::Push { boulder: id, distance } => {
                Choice::Push { boulder: boulder(id)?, distance: distance.0 }
            }
            Action::ChargeBoulder { boulder: id, to, distance } => {
                Choice::ChargeBoulder { boulder: boulder(id)?, to: *to, distance: distance.0 }
            }
            Action::Manoeuvre { boulder: id, to } => {
                Choice::Manoeuvre { boulder: boulder(id)?, to: *to }
            }
            Action::Contest { unit: id, distance } => {
                Choice::Contest { unit: unit(id)?, distance: distance.0 }
            }
            Action::Dodge { hand } => Choice::Dodge(*hand),
            Action::Return {} => Choice::Return,
            Action::Send { to } => Choice::Send(*to),
            Action::Talk {} => Choice::Talk,
            Action::Pay {} => Choice::Pay,
            Action::End {} => Choice::End,
            Action::Pass {} => Choice::Pass,
            Action::Roll { .. } => return Err(no_roll_due()),
        })
    }

    /// The action that stands for a legal choice.
    pub(crate) fn action(self, choice: Choice) -> Action {
        let id = |unit: Unit| self.scenario[unit].id.clone();
        let boulder = |i: u8| self.scenario.id(Thing::Boulder(i));
        let profile = || &self.scenario[self.table.actor().expect("a model acts")].profile;
        match choice {
            Choice::PlaceScenery { at, turned } => Action::PlaceScenery { at, turned },
            Choice::PlaceToken { at, element } => Action::PlaceToken { at, element: Some(element) },
            Choice::Deploy { unit, at } => Action::Deploy { unit: id(unit), at },
            Choice::First(side) => Action::First { side },
            Choice::Activate(unit) => Action::Activate { unit: id(unit) },
            Choice::React(unit) => Action::React { unit: id(unit) },
            Choice::Move { to, pace } => Action::Move { to, pace: Some(pace) },
            Choice::Engage { target, to } => Action::Engage { target: id(target), to },
            Choice::Charge { target, to } => Action::Charge { target: id(target), to },
            Choice::Fight(target) => Action::Attack { target: id(target), weapon: None },
            Choice::Shoot(target) => {
                Action::Attack { target: id(target), weapon: Some(profile().weapon.clone()) }
            }
            Choice::Card(card) => Action::Card { card },
            Choice::Use { action, on } => Action::Use {
                ability: self
                    .scenario
                    .abilities
                    .rule(self.scenario.abilities.action(action))
                    .id
                    .to_owned(),
                target: if let Mark::Model(target) = on { Some(id(target)) } else { None },
                at: if let Mark::Point(at) = on { Some(at) } else { None },
            },
            Choice::Stand => Action::Stand {},
            Choice::Harvest(token) => {
                Action::Harvest { token: self.scenario.id(Thing::Token(token)) }
            }
            Choice::Concentrate => Action::Concentrate {},
            Choice::Cast { formula, target } => {
                let formula = profile().formulas[usize::from(formula)].clone();
                Action::Cast { formula, target: id(target) }
            }
            Choice::Push { boulder: i, distance } => {
                Action::Push { boulder: boulder(i), distance: Inches(distance) }
            }
            Choice::ChargeBoulder { boulder: i, to, distance } => {
                Action::ChargeBoulder { boulder: boulder(i), to, distance: Inches(distance) }
            }
            Choice::Manoeuvre { boulder: i, to } => Action::Manoeuvre { boulder: boulder(i), to },
            Choice::Contest { unit, distance } => {
                Action::Contest { unit: id(unit), distance: Inches(distance) }
            }
            Choice::Dodge(hand) => Action::Dodge { hand },
            Choice::Return => Action::Return {},
            Choice::Send(to) => Action::Send { to },
            Choice::Talk => Action::Talk {},
            Choice::Pay => Action::Pay {},
            Choice::End => Action::End {},
            Choice::Pass => Action::Pass {},
        }
    }
}
