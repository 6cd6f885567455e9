//! What a player may ask for, and the same without strings.

use serde::{Deserialize, Serialize};

use super::board::{Board, Thing};
use super::data::{Card, Element, Side, words};
use super::inches::{Inches, Point};
use super::state::Unit;
use crate::engine::error::unknown;
use crate::engine::{Error, Result};

words! {
    /// How fast a model moves.
    #[non_exhaustive]
    pub enum Pace {
        /// It may end in contact with an enemy.
        Walk,
        /// Further, for more action points; no move follows.
        Run,
    }

    /// A model's left or right, as it faces the boulder.
    #[non_exhaustive]
    pub enum Hand {
        /// Its left.
        Left,
        /// Its right.
        Right,
    }
}

/// One decision, or one supplied die. Points and distances may be any that the rules allow.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[non_exhaustive]
pub enum Action {
    /// Places the next piece of scenery.
    PlaceScenery {
        /// Its centre.
        at: Point,
        /// Its long side runs north to south.
        #[serde(default)]
        turned: bool,
    },
    /// Places a component token against scenery.
    PlaceToken {
        /// Its centre.
        at: Point,
        /// By default, that of the side's first alchemist.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        element: Option<Element>,
    },
    /// Puts a model in its deployment zone.
    Deploy {
        /// The model.
        unit: String,
        /// The centre of its base.
        at: Point,
    },
    /// Picks the turn's first player.
    First {
        /// That player.
        side: Side,
    },
    /// Activates a model, and so its card; or one on guard again.
    Activate {
        /// The model.
        unit: String,
    },
    /// Has the target of a shot react. A `move` or an `attack` follows.
    React {
        /// That target.
        unit: String,
    },
    /// Moves by the shortest way. Out of a combat, it is a try at disengaging.
    Move {
        /// Where it ends.
        to: Point,
        /// By default it walks if that is enough, and else runs.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pace: Option<Pace>,
    },
    /// Walks into contact with an enemy.
    Engage {
        /// That enemy.
        target: String,
        /// Where it ends; by default, the nearest free place.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        to: Option<Point>,
    },
    /// Charges an enemy in sight.
    Charge {
        /// That enemy.
        target: String,
        /// Where it ends; by default the nearest free place, and with none the charge fails.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        to: Option<Point>,
    },
    /// Opens a melee with an enemy in contact, or shoots one that is not.
    Attack {
        /// That enemy.
        target: String,
        /// For a shot, the model's weapon. It may be left out.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        weapon: Option<String>,
    },
    /// Chooses a melee card, in secret.
    Card {
        /// The card.
        card: Card,
    },
    /// Gets up after being knocked down.
    Stand {},
    /// Takes the components of a token.
    Harvest {
        /// Its id.
        token: String,
    },
    /// Gains a level of concentration.
    Concentrate {},
    /// Casts a formula.
    Cast {
        /// Its id.
        formula: String,
        /// The model that it is cast on.
        target: String,
    },
    /// Pushes a boulder straight away from the model.
    Push {
        /// Its id.
        boulder: String,
        /// How far.
        distance: Inches,
    },
    /// Charges a boulder, and pushes it.
    ChargeBoulder {
        /// Its id.
        boulder: String,
        /// Where the model ends, which sets the direction; by default, the nearest free place.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        to: Option<Point>,
        /// How far the boulder rolls.
        distance: Inches,
    },
    /// Moves a boulder that is against scenery to another place in contact with the model.
    Manoeuvre {
        /// Its id.
        boulder: String,
        /// Its new centre.
        to: Point,
    },
    /// Contests an enemy's push.
    Contest {
        /// A model that touches the boulder.
        unit: String,
        /// How far it pushes if it wins.
        distance: Inches,
    },
    /// Steps out of a boulder's path.
    Dodge {
        /// Which way.
        hand: Hand,
    },
    /// Tries to stop a boulder and send it back.
    Return {},
    /// Sends off a boulder that was stopped.
    Send {
        /// Where its centre should end.
        to: Point,
    },
    /// Asks the next sailor of the circuit for a ticket.
    Talk {},
    /// Pays an action point for a ticket that was refused.
    Pay {},
    /// Ends an activation, or drops a reaction.
    End {},
    /// Gives up the word, or declines what is offered.
    Pass {},
    /// Gives the die that is due; with supplied dice only.
    Roll {
        /// From 1 to 6. On the built-in dice, the number shown will do.
        face: u8,
    },
}

/// An action, with indexes for names and with its defaults filled in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Order {
    PlaceScenery {
        at: Point,
        turned: bool,
    },
    PlaceToken {
        at: Point,
        element: Element,
    },
    Deploy {
        unit: Unit,
        at: Point,
    },
    First(Side),
    Activate(Unit),
    React(Unit),
    Move {
        to: Point,
        pace: Pace,
    },
    Engage {
        target: Unit,
        to: Option<Point>,
    },
    Charge {
        target: Unit,
        to: Option<Point>,
    },
    Fight(Unit),
    Shoot(Unit),
    Card(Card),
    Stand,
    Harvest(u8),
    Concentrate,
    Cast {
        formula: u8,
        target: Unit,
    },
    Push {
        boulder: u8,
        distance: i32,
    },
    ChargeBoulder {
        boulder: u8,
        to: Option<Point>,
        distance: i32,
    },
    Manoeuvre {
        boulder: u8,
        to: Point,
    },
    Contest {
        unit: Unit,
        distance: i32,
    },
    Dodge(Hand),
    Return,
    Send(Point),
    Talk,
    Pay,
    End,
    #[default]
    Pass,
}

/// An order, and its id if it comes from the menu.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    pub(crate) order: Order,
    pub(crate) id: u16,
}

impl PartialEq for Choice {
    fn eq(&self, other: &Self) -> bool {
        self.order == other.order
    }
}

impl From<Order> for Choice {
    fn from(order: Order) -> Self {
        Self { order, id: 0 }
    }
}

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
                        find("weapon", "unknown_weapon", weapon, &[&own.profile.weapon])?;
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
