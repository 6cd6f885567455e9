//! SARA's decisions (S1, S4 to S9, S11), over bare facts. The agent takes those facts from a rule
//! system, and the assistant from a person.

use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

use super::deck::Card;
use super::{Order, Role, Target};

/// What takes the place of a card's orders.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Forced {
    /// The unit starts in contact with an enemy.
    Melee,
    /// An enemy is within its move.
    TooClose,
    /// There is no enemy to deal with.
    NoEnemy,
}

/// The active unit.
#[derive(Clone, Copy, Debug)]
pub struct Soldier {
    pub role: Role,
    /// The length of one ordinary move.
    pub pace: u32,
    pub on_objective: bool,
}

/// An enemy, as it lies from the active unit.
#[derive(Clone, Copy, Debug, Default)]
pub struct Foe {
    pub id: u16,
    pub distance: u32,
    pub contact: bool,
    /// The unit could shoot it now, from where it stands.
    pub shootable: bool,
    /// The unit could charge it now.
    pub chargeable: bool,
    pub leader: bool,
    pub shooter: bool,
    pub armour: u32,
    pub wounds_lost: u32,
}

/// What it would mean to end a move at some place.
#[derive(Clone, Copy, Debug, Default)]
pub struct Spot {
    /// The length of the way there.
    pub cost: u32,
    /// The length of the shortest way on from there to the target.
    pub left: u32,
    /// How far it lies straight back from the target, less how far it lies to one side.
    pub back: i32,
    /// It is in contact with some enemy.
    pub contact: bool,
    /// The unit could shoot the target from there.
    pub in_range: bool,
    /// How many enemies could shoot the unit there.
    pub threats: u32,
    pub objective: bool,
}

/// An order with nothing left to decide but the place or the weapon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Deed {
    Fight(u16),
    Shoot(u16),
    Go(u16, Way),
    /// `Aim`, `Guard` or `Power`.
    Special(Order, u16),
    Mission,
}

/// What a move has to respect (S9).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Way {
    pub gait: Gait,
    pub keeps_objective: bool,
    /// It keeps out of contact, and stops once in range.
    pub stands_off: bool,
}

/// What a unit has been told to do in one activation.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Plan {
    pub forced: Option<Forced>,
    pub orders: Vec<Order>,
    /// How many of the orders are done or skipped.
    pub done: usize,
}

impl Plan {
    /// The forced actions come before the card (S4).
    pub fn new(soldier: Soldier, card: &Card, foes: &[Foe]) -> Self {
        let forced = if foes.is_empty() {
            Some(Forced::NoEnemy)
        } else if foes.iter().any(|foe| foe.contact) {
            Some(Forced::Melee)
        } else {
            foes.iter().any(|foe| foe.distance <= soldier.pace).then_some(Forced::TooClose)
        };
        let orders = match (forced, soldier.role) {
            (None, role) => card.orders(role),
            (Some(Forced::NoEnemy), _) => vec![Order::Mission],
            (Some(Forced::Melee), Role::Fighter) => vec![Order::Fight],
            (Some(Forced::TooClose), Role::Fighter) => vec![Order::Charge],
            (Some(_), Role::Shooter) => vec![Order::Flee, Order::Shoot],
        };
        Self { forced, orders, done: 0 }
    }

    /// The nearest enemy that fits the card, or else the nearest of all (S7).
    pub fn target(&self, card: &Card, foes: &[Foe]) -> Option<u16> {
        let armour = foes.iter().map(|foe| foe.armour).min();
        let wounds = foes.iter().map(|foe| foe.wounds_lost).max();
        let fits = |foe: &Foe| match card.target {
            _ if self.forced.is_some() => true,
            Target::Nearest | Target::Objective => true,
            Target::Leader => foe.leader,
            Target::Shooter => foe.shooter,
            Target::LeastArmoured => Some(foe.armour) == armour,
            Target::MostWounded => Some(foe.wounds_lost) == wounds,
        };
        nearest(foes, fits).or_else(|| nearest(foes, |_| true))
    }

    /// Carries out the next order that `attempt` finds possible, and skips those before it (S5).
    pub fn advance<T>(&mut self, mut attempt: impl FnMut(Order) -> Option<T>) -> Option<T> {
        self.orders.get(self.done..)?.iter().find_map(|&order| {
            self.done += 1;
            attempt(order)
        })
    }

    /// "l5, shooter: Too close, so Flee, then Shoot b4"
    pub fn explain(&self, unit: &str, role: Role, card: &Card, target: Option<&str>) -> String {
        let why = match self.forced {
            Some(Forced::Melee) => "Melee".to_owned(),
            Some(Forced::TooClose) => "Too close".to_owned(),
            Some(Forced::NoEnemy) => "No enemy".to_owned(),
            None => format!("drew {}", card.name),
        };
        let mut orders: Vec<String> = self.orders.iter().map(Order::to_string).collect();
        let aimed = self.orders.iter().rposition(|o| !matches!(o, Order::Mission | Order::Guard));
        if let (Some(last), Some(target)) = (aimed, target) {
            let link = match self.orders[last] {
                Order::Move | Order::ShootOrMove => " toward ",
                Order::Flee => " from ",
                Order::Aim | Order::Power => " at ",
                _ => " ",
            };
            orders[last] += &format!("{link}{target}");
        }
        let orders = if orders.is_empty() { "nothing".to_owned() } else { orders.join(", then ") };
        format!("{unit}, {role}: {why}, so {orders}")
    }
}

pub(super) fn nearest(foes: &[Foe], fits: impl Fn(&Foe) -> bool) -> Option<u16> {
    let fitting = foes.iter().filter(|foe| fits(foe));
    fitting.min_by_key(|foe| (!foe.contact, foe.distance)).map(|foe| foe.id)
}

impl Order {
    /// What this order comes to now (S6), if it is possible as far as these facts tell.
    pub(super) fn deed(self, soldier: Soldier, target: Option<u16>, foes: &[Foe]) -> Option<Deed> {
        if self == Self::Mission {
            return Some(Deed::Mission);
        }
        let target = foes.iter().find(|foe| Some(foe.id) == target)?;
        // The target, or else the nearest enemy that will do (S7).
        let victim = |will_do: fn(&Foe) -> bool| {
            will_do(target).then_some(target.id).or_else(|| nearest(foes, will_do))
        };
        let stands_off = soldier.role == Role::Shooter;
        let way = |gait| Way { gait, keeps_objective: soldier.on_objective, stands_off };
        let fight = || victim(|foe| foe.contact).map(Deed::Fight);
        let shoot = || victim(|foe| foe.shootable).map(Deed::Shoot);
        let advance = || {
            let there = if stands_off { target.shootable } else { fight().is_some() };
            (!there).then(|| Deed::Go(target.id, way(Gait::Advance)))
        };
        match self {
            Self::Fight => fight(),
            Self::Shoot => shoot(),
            Self::Move => advance(),
            Self::ShootOrMove => shoot().or_else(advance),
            Self::Flee => Some(Deed::Go(target.id, way(Gait::Retreat))),
            Self::Charge => fight().or_else(|| {
                let foe = nearest(foes, |foe| foe.chargeable && !stands_off)?;
                Some(Deed::Go(foe, way(Gait::Charge)))
            }),
            Self::Aim => victim(|foe| foe.shootable).map(|foe| Deed::Special(self, foe)),
            Self::Guard | Self::Power | Self::Mission => Some(Deed::Special(self, target.id)),
        }
    }
}

impl Way {
    /// Where the move ends (S9): by the shortest way, and between equal ways on an objective, or
    /// else in range of the fewest enemies.
    pub fn best<P>(self, spots: Vec<(P, Spot)>) -> Option<P> {
        let allowed = |spot: &Spot| {
            (spot.objective || !self.keeps_objective)
                && match self.gait {
                    Gait::Advance => !(self.stands_off && spot.contact),
                    Gait::Retreat => !spot.contact && spot.back > 0,
                    Gait::Charge => spot.contact,
                }
        };
        let rank = |spot: &Spot| {
            let ready = self.stands_off && spot.in_range;
            let length = match self.gait {
                Gait::Advance if !ready => i64::from(spot.left),
                Gait::Advance | Gait::Charge => i64::from(spot.cost),
                Gait::Retreat => -i64::from(spot.back),
            };
            (!ready, length, !spot.objective, spot.threats, spot.cost, spot.left)
        };
        let spots = spots.into_iter().filter(|(_, spot)| allowed(spot));
        spots.min_by_key(|(_, spot)| rank(spot)).map(|(place, _)| place)
    }
}

/// The first of the strongest weapons (S8).
pub(super) fn strongest<W>(
    weapons: impl Iterator<Item = W>,
    power: impl Fn(&W) -> u32,
) -> Option<W> {
    weapons.min_by_key(|weapon| Reverse(power(weapon)))
}

/// A way of moving.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gait {
    /// One ordinary move, toward the target.
    Advance,
    /// One ordinary move, away from the target.
    Retreat,
    /// Into contact with the target, in time to strike.
    Charge,
}
