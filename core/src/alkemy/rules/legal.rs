//! The one check of every order, which both the menu and `apply` go through.

use super::refusal::{NOT_NOW, Refusal, Verdict, require, require_that};
use crate::alkemy::api::action::Pace;
use crate::alkemy::data::enums::Side;
use crate::alkemy::state::choice::Choice;
use crate::alkemy::state::game_state::{Activation, Frame, Status, Stride, Unit};
use crate::alkemy::state::seen::{Board, Thing};
use crate::engine::{Error, Next, Result, Side as _};

impl Board<'_> {
    /// Whether the side to act may give this order.
    pub(crate) fn may_choose(self, choice: Choice) -> Verdict {
        match (self.table.top(), choice) {
            (Frame::Acting(activation), _) => self.may_act(activation, choice),
            (Frame::Scenery { side }, Choice::PlaceScenery { at, turned }) => {
                self.may_place_scenery(side, at, turned)
            }
            (Frame::Tokens { side }, Choice::PlaceToken { at, .. }) => {
                self.may_place_token(side, at)
            }
            (Frame::Deploy { side, card }, Choice::Deploy { unit, at }) => {
                self.may_deploy(side, card, unit, at)
            }
            (Frame::Scenery { .. } | Frame::Tokens { .. } | Frame::Deploy { .. }, Choice::Pass) => {
                require(self.nothing_fits(), NOT_NOW)
            }
            (Frame::Turn { side, card }, Choice::Activate(unit)) => {
                self.may_activate(side, card, unit)
            }
            (Frame::Turn { card, .. }, Choice::Pass) => self.may_leave(card),
            (Frame::Cards { charge, chosen, attacker, defender }, Choice::Card(card)) => {
                self.may_play(if chosen { defender } else { attacker }, card, charge && !chosen)
            }
            (Frame::Reaction { target, declared: false, .. }, Choice::React(unit)) => require_that(
                unit == target,
                "not_the_target",
                "only the target of the shot may react",
            ),
            (Frame::Reaction { target, declared: true, .. }, Choice::Move { to, pace }) => {
                require_that(pace == Pace::Walk, "too_far", "a reaction is a walk at most")?;
                self.may_move(target, to, pace)
            }
            (Frame::Reaction { shooter, target, declared: true }, Choice::Shoot(at)) => {
                require_that(at == shooter, "bad_target", "it may only shoot back at the shooter")?;
                self.is_ready(target)?;
                self.may_shoot(target, shooter).map(drop)
            }
            (Frame::Contest(roll), Choice::Contest { unit, distance }) => {
                self.may_contest(roll, unit, distance)
            }
            (Frame::InPath { roll, unit }, Choice::Dodge(hand)) => {
                self.dodge(roll, unit, hand).map(drop)
            }
            (Frame::InPath { roll, unit }, Choice::Return) => self.may_return(roll, unit),
            (Frame::Send { boulder, unit }, Choice::Send(to)) => self.may_send(boulder, unit, to),
            (Frame::Lead { .. }, Choice::First(_))
            | (Frame::Reaction { declared: true, .. }, Choice::End)
            | (Frame::Bribe { .. }, Choice::Pay | Choice::Pass)
            | (
                Frame::Reaction { declared: false, .. }
                | Frame::Contest(_)
                | Frame::InPath { .. }
                | Frame::Send { .. },
                Choice::Pass,
            ) => Ok(()),
            _ => Err(NOT_NOW),
        }
    }

    fn may_act(self, activation: Activation, choice: Choice) -> Verdict {
        let unit = activation.unit;
        let figure = &self.table[activation.unit];
        let ready = |cost: u8| self.is_ready(unit).and_then(|()| self.may_pay(unit, cost));
        match choice {
            Choice::End => Ok(()),
            Choice::Stand => {
                require_that(figure.status == Status::Down, "not_down", "it is not knocked down")?;
                self.may_pay(unit, 1)
            }
            Choice::Move { to, pace } => {
                ready(self.cost(pace)).and_then(|()| self.may_move(unit, to, pace))
            }
            Choice::Engage { target, to } => {
                ready(1).and_then(|()| self.engagement(unit, target, to).map(drop))
            }
            Choice::Charge { target, to } => {
                ready(1).and_then(|()| self.charge(unit, target, to).map(drop))
            }
            Choice::Fight(target) => ready(1).and_then(|()| self.may_fight(unit, target)),
            Choice::Shoot(target) => ready(1).and_then(|()| self.may_shoot(unit, target).map(drop)),
            Choice::Harvest(token) => ready(0).and_then(|()| self.may_harvest(unit, token)),
            Choice::Concentrate => ready(1).and_then(|()| self.may_concentrate(unit)),
            Choice::Cast { formula, target } => {
                ready(1).and_then(|()| self.may_cast(unit, formula, target))
            }
            Choice::Push { boulder, distance } => {
                ready(1).and_then(|()| self.may_push(unit, boulder, distance))
            }
            Choice::ChargeBoulder { boulder, to, distance } => {
                ready(1).and_then(|()| self.boulder_charge(unit, boulder, to, distance).map(drop))
            }
            Choice::Manoeuvre { boulder, to } => {
                ready(1).and_then(|()| self.may_manoeuvre(unit, boulder, to))
            }
            Choice::Talk => ready(0).and_then(|()| self.may_talk(activation)),
            _ => Err(NOT_NOW),
        }
    }

    /// Whether a model is in a state to take an action.
    pub(crate) fn is_ready(self, unit: Unit) -> Verdict {
        let figure = &self.table[unit];
        require_that(
            figure.standing(),
            "knocked_down",
            "it is knocked down, and must stand first",
        )?;
        let cause = "after a failed charge it may only Parry or stay Inactive";
        require_that(figure.stride != Stride::FailedCharge, "failed_charge", cause)
    }

    pub(crate) fn may_pay(self, unit: Unit, needs: u8) -> Verdict {
        require(self.spare(unit) >= needs, Refusal::Cost { needs, has: self.spare(unit) })
    }

    pub(crate) fn owns(self, side: Side, unit: Unit) -> Verdict {
        require_that(self.table[unit].side == side, "not_yours", "that model is the enemy's")
    }

    pub(crate) fn is_there(self, unit: Unit) -> Verdict {
        require_that(self.table[unit].on_table(), "not_on_table", "that model is not on the table")
    }

    pub(crate) fn is_enemy(self, unit: Unit, target: Unit) -> Verdict {
        self.is_there(target)?;
        require_that(
            self.table[target].side != self.table[unit].side,
            "bad_target",
            "that is no enemy",
        )
    }

    /// Whether a side may turn to something other than `card`.
    pub(crate) fn may_leave(self, card: Option<u8>) -> Verdict {
        require_that(
            card.is_none(),
            "card_unfinished",
            "the other models of the same card come first",
        )
    }

    /// As [`allows`](Self::allows), with the refusal in words.
    pub(crate) fn check(self, choice: Choice) -> Result<()> {
        self.may_choose(choice).map_err(|refusal| {
            let (code, cause) = match refusal {
                NOT_NOW => ("not_now", format!("the game waits for {}", self.awaited())),
                _ => refusal.explain(self.scenario),
            };
            let who = match (self.table.actor(), self.table.next()) {
                (Some(unit), _) => &self.scenario[unit].id,
                (None, Next::Side(side)) => side.name(),
                _ => "a side",
            };
            Error::illegal(code, format_args!("{who} cannot {}: {cause}", self.verb(choice)))
        })
    }

    /// The actions that the present decision takes.
    fn awaited(self) -> &'static str {
        match self.table.top() {
            Frame::Scenery { .. } => "place_scenery",
            Frame::Tokens { .. } => "place_token",
            Frame::Deploy { .. } => "deploy",
            Frame::Lead { .. } => "first",
            Frame::Turn { .. } => "activate or pass",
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

    fn verb(self, choice: Choice) -> String {
        let id = |unit: Unit| &self.scenario[unit].id;
        let boulder = |i: u8| self.scenario.id(Thing::Boulder(i));
        match choice {
            Choice::PlaceScenery { at, .. } => format!("place scenery at {at}"),
            Choice::PlaceToken { at, .. } => format!("place a token at {at}"),
            Choice::Deploy { unit, at } => format!("deploy {} at {at}", id(unit)),
            Choice::First(_) => "pick the first player".into(),
            Choice::Activate(unit) => format!("activate {}", id(unit)),
            Choice::React(unit) => format!("have {} react", id(unit)),
            Choice::Move { to, pace: Pace::Walk } => format!("walk to {to}"),
            Choice::Move { to, pace: Pace::Run } => format!("run to {to}"),
            Choice::Engage { target, .. } => format!("engage {}", id(target)),
            Choice::Charge { target, .. } => format!("charge {}", id(target)),
            Choice::Fight(target) => format!("attack {}", id(target)),
            Choice::Shoot(target) => format!("shoot {}", id(target)),
            Choice::Card(card) => format!("play {card:?}"),
            Choice::Stand => "stand".into(),
            Choice::Harvest(token) => format!("harvest {}", self.scenario.id(Thing::Token(token))),
            Choice::Concentrate => "concentrate".into(),
            Choice::Cast { target, .. } => format!("cast that on {}", id(target)),
            Choice::Push { boulder: i, .. } => format!("push {}", boulder(i)),
            Choice::ChargeBoulder { boulder: i, .. } => format!("charge {}", boulder(i)),
            Choice::Manoeuvre { boulder: i, to } => format!("put {} at {to}", boulder(i)),
            Choice::Contest { unit, .. } => format!("have {} contest the push", id(unit)),
            Choice::Dodge(_) => "dodge that way".into(),
            Choice::Return => "return the boulder".into(),
            Choice::Send(to) => format!("send the boulder to {to}"),
            Choice::Talk => "ask for a ticket".into(),
            Choice::Pay => "pay".into(),
            Choice::End => "end".into(),
            Choice::Pass => "pass".into(),
        }
    }
}
