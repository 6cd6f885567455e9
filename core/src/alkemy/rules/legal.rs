//! The one check of every order, which both the menu and `apply` go through.

use super::refusal::{NOT_NOW, Refusal, Verdict, need, require};
use crate::alkemy::api::action::Pace;
use crate::alkemy::data::enums::Side;
use crate::alkemy::state::choice::Order;
use crate::alkemy::state::game_state::{Activation, Frame, Status, Stride, Unit};
use crate::alkemy::state::seen::{Board, Thing};
use crate::engine::{Error, Next, Result, Side as _};

impl Board<'_> {
    /// Whether the side to act may give this order.
    pub(crate) fn allows(self, order: Order) -> Verdict {
        match (self.table.top(), order) {
            (Frame::Acting(activation), _) => self.may_act(activation, order),
            (Frame::Scenery { side }, Order::PlaceScenery { at, turned }) => {
                self.may_place_scenery(side, at, turned)
            }
            (Frame::Tokens { side }, Order::PlaceToken { at, .. }) => {
                self.may_place_token(side, at)
            }
            (Frame::Deploy { side, card }, Order::Deploy { unit, at }) => {
                self.may_deploy(side, card, unit, at)
            }
            (Frame::Scenery { .. } | Frame::Tokens { .. } | Frame::Deploy { .. }, Order::Pass) => {
                require(self.nothing_fits(), NOT_NOW)
            }
            (Frame::Word { side, card }, Order::Activate(unit)) => {
                self.may_activate(side, card, unit)
            }
            (Frame::Word { card, .. }, Order::Pass) => self.may_leave(card),
            (Frame::Cards { charge, chosen, attacker, defender }, Order::Card(card)) => {
                self.may_play(if chosen { defender } else { attacker }, card, charge && !chosen)
            }
            (Frame::Reaction { target, declared: false, .. }, Order::React(unit)) => {
                need(unit == target, "not_the_target", "only the target of the shot may react")
            }
            (Frame::Reaction { target, declared: true, .. }, Order::Move { to, pace }) => {
                need(pace == Pace::Walk, "too_far", "a reaction is a walk at most")?;
                self.may_move(target, to, pace)
            }
            (Frame::Reaction { shooter, target, declared: true }, Order::Shoot(at)) => {
                need(at == shooter, "bad_target", "it may only shoot back at the shooter")?;
                self.is_ready(target)?;
                self.may_shoot(target, shooter).map(drop)
            }
            (Frame::Contest(roll), Order::Contest { unit, distance }) => {
                self.may_contest(roll, unit, distance)
            }
            (Frame::InPath { roll, unit }, Order::Dodge(hand)) => {
                self.dodge(roll, unit, hand).map(drop)
            }
            (Frame::InPath { roll, unit }, Order::Return) => self.may_return(roll, unit),
            (Frame::Send { boulder, unit }, Order::Send(to)) => self.may_send(boulder, unit, to),
            (Frame::Lead { .. }, Order::First(_))
            | (Frame::Reaction { declared: true, .. }, Order::End)
            | (Frame::Bribe { .. }, Order::Pay | Order::Pass)
            | (
                Frame::Reaction { declared: false, .. }
                | Frame::Contest(_)
                | Frame::InPath { .. }
                | Frame::Send { .. },
                Order::Pass,
            ) => Ok(()),
            _ => Err(NOT_NOW),
        }
    }

    fn may_act(self, activation: Activation, order: Order) -> Verdict {
        let (unit, figure) = (activation.unit, &self.table[activation.unit]);
        let ready = |cost: u8| self.is_ready(unit).and_then(|()| self.may_pay(unit, cost));
        match order {
            Order::End => Ok(()),
            Order::Stand => {
                need(figure.status == Status::Down, "not_down", "it is not knocked down")?;
                self.may_pay(unit, 1)
            }
            Order::Move { to, pace } => {
                ready(self.cost(pace)).and_then(|()| self.may_move(unit, to, pace))
            }
            Order::Engage { target, to } => {
                ready(1).and_then(|()| self.engagement(unit, target, to).map(drop))
            }
            Order::Charge { target, to } => {
                ready(1).and_then(|()| self.charge(unit, target, to).map(drop))
            }
            Order::Fight(target) => ready(1).and_then(|()| self.may_fight(unit, target)),
            Order::Shoot(target) => ready(1).and_then(|()| self.may_shoot(unit, target).map(drop)),
            Order::Harvest(token) => ready(0).and_then(|()| self.may_harvest(unit, token)),
            Order::Concentrate => ready(1).and_then(|()| self.may_concentrate(unit)),
            Order::Cast { formula, target } => {
                ready(1).and_then(|()| self.may_cast(unit, formula, target))
            }
            Order::Push { boulder, distance } => {
                ready(1).and_then(|()| self.may_push(unit, boulder, distance))
            }
            Order::ChargeBoulder { boulder, to, distance } => {
                ready(1).and_then(|()| self.boulder_charge(unit, boulder, to, distance).map(drop))
            }
            Order::Manoeuvre { boulder, to } => {
                ready(1).and_then(|()| self.may_manoeuvre(unit, boulder, to))
            }
            Order::Talk => ready(0).and_then(|()| self.may_talk(activation)),
            _ => Err(NOT_NOW),
        }
    }

    /// Whether a model is in a state to take an action.
    pub(crate) fn is_ready(self, unit: Unit) -> Verdict {
        let figure = &self.table[unit];
        need(figure.standing(), "knocked_down", "it is knocked down, and must stand first")?;
        let cause = "after a failed charge it may only Parry or stay Inactive";
        need(figure.stride != Stride::FailedCharge, "failed_charge", cause)
    }

    pub(crate) fn may_pay(self, unit: Unit, needs: u8) -> Verdict {
        require(self.spare(unit) >= needs, Refusal::Cost { needs, has: self.spare(unit) })
    }

    pub(crate) fn owns(self, side: Side, unit: Unit) -> Verdict {
        need(self.table[unit].side == side, "not_yours", "that model is the enemy's")
    }

    pub(crate) fn is_there(self, unit: Unit) -> Verdict {
        need(self.table[unit].on_table(), "not_on_table", "that model is not on the table")
    }

    pub(crate) fn is_enemy(self, unit: Unit, target: Unit) -> Verdict {
        self.is_there(target)?;
        need(self.table[target].side != self.table[unit].side, "bad_target", "that is no enemy")
    }

    /// Whether a side may turn to something other than `card`.
    pub(crate) fn may_leave(self, card: Option<u8>) -> Verdict {
        need(card.is_none(), "card_unfinished", "the other models of the same card come first")
    }

    /// As [`allows`](Self::allows), with the refusal in words.
    pub(crate) fn check(self, order: Order) -> Result<()> {
        self.allows(order).map_err(|refusal| {
            let (code, cause) = match refusal {
                NOT_NOW => ("not_now", format!("the game waits for {}", self.awaited())),
                _ => refusal.explain(self.scenario),
            };
            let who = match (self.table.actor(), self.table.next()) {
                (Some(unit), _) => &self.scenario[unit].id,
                (None, Next::Side(side)) => side.name(),
                _ => "a side",
            };
            Error::illegal(code, format_args!("{who} cannot {}: {cause}", self.verb(order)))
        })
    }

    /// The actions that the present decision takes.
    fn awaited(self) -> &'static str {
        match self.table.top() {
            Frame::Scenery { .. } => "place_scenery",
            Frame::Tokens { .. } => "place_token",
            Frame::Deploy { .. } => "deploy",
            Frame::Lead { .. } => "first",
            Frame::Word { .. } => "activate or pass",
            Frame::Acting(_) => "an action of that model, or end",
            Frame::Cards { .. } => "card",
            Frame::Reaction { declared: false, .. } => "react or pass",
            Frame::Reaction { .. } => "move, a shot back, or end",
            Frame::Contest(_) => "contest or pass",
            Frame::InPath { .. } => "dodge, return or pass",
            Frame::Send { .. } => "send or pass",
            Frame::Bribe { .. } => "pay or pass",
            _ => "no decision",
        }
    }

    fn verb(self, order: Order) -> String {
        let id = |unit: Unit| &self.scenario[unit].id;
        let boulder = |i: u8| self.scenario.id(Thing::Boulder(i));
        match order {
            Order::PlaceScenery { at, .. } => format!("place scenery at {at}"),
            Order::PlaceToken { at, .. } => format!("place a token at {at}"),
            Order::Deploy { unit, at } => format!("deploy {} at {at}", id(unit)),
            Order::First(_) => "pick the first player".into(),
            Order::Activate(unit) => format!("activate {}", id(unit)),
            Order::React(unit) => format!("have {} react", id(unit)),
            Order::Move { to, pace: Pace::Walk } => format!("walk to {to}"),
            Order::Move { to, pace: Pace::Run } => format!("run to {to}"),
            Order::Engage { target, .. } => format!("engage {}", id(target)),
            Order::Charge { target, .. } => format!("charge {}", id(target)),
            Order::Fight(target) => format!("attack {}", id(target)),
            Order::Shoot(target) => format!("shoot {}", id(target)),
            Order::Card(card) => format!("play {card:?}"),
            Order::Stand => "stand".into(),
            Order::Harvest(token) => format!("harvest {}", self.scenario.id(Thing::Token(token))),
            Order::Concentrate => "concentrate".into(),
            Order::Cast { target, .. } => format!("cast that on {}", id(target)),
            Order::Push { boulder: i, .. } => format!("push {}", boulder(i)),
            Order::ChargeBoulder { boulder: i, .. } => format!("charge {}", boulder(i)),
            Order::Manoeuvre { boulder: i, to } => format!("put {} at {to}", boulder(i)),
            Order::Contest { unit, .. } => format!("have {} contest the push", id(unit)),
            Order::Dodge(_) => "dodge that way".into(),
            Order::Return => "return the boulder".into(),
            Order::Send(to) => format!("send the boulder to {to}"),
            Order::Talk => "ask for a ticket".into(),
            Order::Pay => "pay".into(),
            Order::End => "end".into(),
            Order::Pass => "pass".into(),
        }
    }
}
