//! From an action to the order that it stands for, and back.

use super::action::{Action, Pace};
use crate::alkemy::board::inches::Inches;
use crate::alkemy::state::choice::Order;
use crate::alkemy::state::game_state::Unit;
use crate::alkemy::state::seen::{Board, Thing};
use crate::engine::error::unknown;
use crate::engine::{Error, Result};

/// The place of `id` among `known`.
fn find(what: &str, code: &'static str, id: &str, known: &[impl AsRef<str>]) -> Result<u8> {
    let mut ids = known.iter().map(AsRef::as_ref);
    let all = ids.clone();
    let place = ids.position(|known| known == id);
    place.map(|i| i as u8).ok_or_else(|| Error::illegal(code, unknown(what, id, all)))
}

impl Board<'_> {
    pub(crate) fn unit_named(self, id: &str) -> Result<Unit> {
        let ids: Vec<_> = self.scenario.models.iter().map(|model| &model.id).collect();
        find("unit", "unknown_unit", id, &ids)
    }

    /// The order that an action stands for.
    pub(crate) fn order(self, action: &Action) -> Result<Order> {
        let (scenario, actor) = (self.scenario, self.table.actor());
        let unit = |id: &String| self.unit_named(id);
        let numbered = |thing: fn(u8) -> Thing, count: usize| -> Vec<String> {
            (0..count as u8).map(|i| scenario.id(thing(i))).collect()
        };
        let boulder = |id: &String| {
            let ids = numbered(Thing::Boulder, scenario.mission.boulders.len());
            find("boulder", "unknown_boulder", id, &ids)
        };
        Ok(match action {
            &Action::PlaceScenery { at, turned } => Order::PlaceScenery { at, turned },
            &Action::PlaceToken { at, element } => {
                Order::PlaceToken { at, element: element.unwrap_or_else(|| self.usual_element()) }
            }
            Action::Deploy { unit: id, at } => Order::Deploy { unit: unit(id)?, at: *at },
            Action::First { side } => Order::First(*side),
            Action::Activate { unit: id } => Order::Activate(unit(id)?),
            Action::React { unit: id } => Order::React(unit(id)?),
            &Action::Move { to, pace } => {
                let usual = || actor.map_or(Pace::Walk, |unit| self.pace_for(unit, to));
                Order::Move { to, pace: pace.unwrap_or_else(usual) }
            }
            Action::Engage { target, to } => Order::Engage { target: unit(target)?, to: *to },
            Action::Charge { target, to } => Order::Charge { target: unit(target)?, to: *to },
            Action::Attack { target, weapon } => match (unit(target)?, weapon, actor) {
                (target, Some(weapon), Some(actor)) => {
                    let own = &scenario[actor];
                    if own.weapon.is_some() {
                        find("weapon", "wrong_weapon", weapon, &[&own.profile.weapon])?;
                    }
                    Order::Shoot(target)
                }
                (target, None, Some(actor))
                    if scenario[actor].weapon.is_some() && !self.in_combat(actor) =>
                {
                    Order::Shoot(target)
                }
                (target, ..) => Order::Fight(target),
            },
            Action::Card { card } => Order::Card(*card),
            Action::Stand {} => Order::Stand,
            Action::Harvest { token } => {
                let ids = numbered(Thing::Token, self.table.tokens.len());
                Order::Harvest(find("token", "unknown_token", token, &ids)?)
            }
            Action::Concentrate {} => Order::Concentrate,
            Action::Cast { formula, target } => {
                let known = actor.map_or(&[][..], |unit| &scenario[unit].profile.formulas);
                let formula = find("formula", "unknown_formula", formula, known)?;
                Order::Cast { formula, target: unit(target)? }
            }
            Action::Push { boulder: id, distance } => {
                Order::Push { boulder: boulder(id)?, distance: distance.0 }
            }
            Action::ChargeBoulder { boulder: id, to, distance } => {
                Order::ChargeBoulder { boulder: boulder(id)?, to: *to, distance: distance.0 }
            }
            Action::Manoeuvre { boulder: id, to } => {
                Order::Manoeuvre { boulder: boulder(id)?, to: *to }
            }
            Action::Contest { unit: id, distance } => {
                Order::Contest { unit: unit(id)?, distance: distance.0 }
            }
            Action::Dodge { hand } => Order::Dodge(*hand),
            Action::Return {} => Order::Return,
            Action::Send { to } => Order::Send(*to),
            Action::Talk {} => Order::Talk,
            Action::Pay {} => Order::Pay,
            Action::End {} => Order::End,
            Action::Pass {} => Order::Pass,
            Action::Roll { .. } => return Err(Error::illegal("no_roll_due", "no die is due now")),
        })
    }

    /// The action that stands for a legal order.
    pub(crate) fn action(self, order: Order) -> Action {
        let id = |unit: Unit| self.scenario[unit].id.clone();
        let boulder = |i: u8| self.scenario.id(Thing::Boulder(i));
        let profile = self.table.actor().map(|unit| &self.scenario[unit].profile);
        match order {
            Order::PlaceScenery { at, turned } => Action::PlaceScenery { at, turned },
            Order::PlaceToken { at, element } => Action::PlaceToken { at, element: Some(element) },
            Order::Deploy { unit, at } => Action::Deploy { unit: id(unit), at },
            Order::First(side) => Action::First { side },
            Order::Activate(unit) => Action::Activate { unit: id(unit) },
            Order::React(unit) => Action::React { unit: id(unit) },
            Order::Move { to, pace } => Action::Move { to, pace: Some(pace) },
            Order::Engage { target, to } => Action::Engage { target: id(target), to },
            Order::Charge { target, to } => Action::Charge { target: id(target), to },
            Order::Fight(target) => Action::Attack { target: id(target), weapon: None },
            Order::Shoot(target) => {
                Action::Attack { target: id(target), weapon: profile.map(|p| p.weapon.clone()) }
            }
            Order::Card(card) => Action::Card { card },
            Order::Stand => Action::Stand {},
            Order::Harvest(token) => {
                Action::Harvest { token: self.scenario.id(Thing::Token(token)) }
            }
            Order::Concentrate => Action::Concentrate {},
            Order::Cast { formula, target } => {
                let formula = profile.and_then(|p| p.formulas.get(usize::from(formula)));
                Action::Cast { formula: formula.cloned().unwrap_or_default(), target: id(target) }
            }
            Order::Push { boulder: i, distance } => {
                Action::Push { boulder: boulder(i), distance: Inches(distance) }
            }
            Order::ChargeBoulder { boulder: i, to, distance } => {
                Action::ChargeBoulder { boulder: boulder(i), to, distance: Inches(distance) }
            }
            Order::Manoeuvre { boulder: i, to } => Action::Manoeuvre { boulder: boulder(i), to },
            Order::Contest { unit, distance } => {
                Action::Contest { unit: id(unit), distance: Inches(distance) }
            }
            Order::Dodge(hand) => Action::Dodge { hand },
            Order::Return => Action::Return {},
            Order::Send(to) => Action::Send { to },
            Order::Talk => Action::Talk {},
            Order::Pay => Action::Pay {},
            Order::End => Action::End {},
            Order::Pass => Action::Pass {},
        }
    }
}
