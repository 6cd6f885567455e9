//! The one check of every choice, which both the menu and `apply` go through.

use super::refusals::{NOT_NOW, Reason, Verdict, require_that};
use crate::alkemy::data::enums::{Pace, Side};
use crate::alkemy::data::unit_ids::Unit;
use crate::alkemy::state::choice::{Choice, choices_outside_activations};
use crate::alkemy::state::frames::{
    Activation, Frame, automatic_frames, decision_frames, dice_frames,
};
use crate::alkemy::state::game_state::{Status, Stride};
use crate::alkemy::state::seen::Board;
use crate::engine::refusal::require;

impl Board<'_> {
    /// Whether the side to act may make this choice.
    pub(crate) fn may_choose(self, choice: Choice) -> Verdict {
        let frame = self.table.top();
        if let Frame::Acting(activation) = frame {
            return self.may_act(activation, choice);
        }
        match (frame, choice) {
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
            (Frame::Reaction { target, declared: false, .. }, Choice::React(unit)) => {
                require_that(unit == target, "not_the_target", "because-not-the-target")
            }
            (Frame::Reaction { target, declared: true, .. }, Choice::Move { to, pace }) => {
                require_that(pace == Pace::Walk, "too_far", "because-walk-at-most")?;
                self.may_pay(target, self.cost(target, pace))?;
                self.may_move(target, to, pace)
            }
            (Frame::Reaction { shooter, target, declared: true }, Choice::Shoot(at)) => {
                require_that(at == shooter, "bad_target", "because-shoot-back-only")?;
                self.is_ready(target)?;
                self.is_loaded(target)?;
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
            (Frame::Offer { .. }, Choice::Use { .. }) => require(choice == self.offered(), NOT_NOW),
            (Frame::Lead { .. }, Choice::First(_))
            | (Frame::Reaction { declared: true, .. }, Choice::End)
            | (Frame::Bribe { .. }, Choice::Pay | Choice::Pass)
            | (
                Frame::Reaction { declared: false, .. }
                | Frame::Contest(_)
                | Frame::InPath { .. }
                | Frame::Send { .. }
                | Frame::Offer { .. },
                Choice::Pass,
            ) => Ok(()),
            (Frame::Over { .. } | decision_frames!() | dice_frames!() | automatic_frames!(), _) => {
                Err(NOT_NOW)
            }
        }
    }

    fn may_act(self, activation: Activation, choice: Choice) -> Verdict {
        let unit = activation.unit;
        let figure = &self.table[activation.unit];
        let ready = |cost: u8| self.is_ready(unit).and_then(|()| self.may_pay(unit, cost));
        match choice {
            Choice::End => Ok(()),
            Choice::Stand => {
                require_that(figure.status == Status::Down, "not_down", "because-not-down")?;
                self.may_pay(unit, 1)
            }
            Choice::Move { to, pace } => {
                ready(self.cost(unit, pace)).and_then(|()| self.may_move(unit, to, pace))
            }
            Choice::Engage { target, to } => ready(self.cost(unit, Pace::Walk))
                .and_then(|()| self.engagement(unit, target, to).map(drop)),
            Choice::Charge { target, to } => {
                ready(1).and_then(|()| self.charge(unit, target, to).map(drop))
            }
            Choice::Fight(target) => ready(1).and_then(|()| self.may_fight(unit, target)),
            Choice::Shoot(target) => ready(1)
                .and_then(|()| self.is_loaded(unit))
                .and_then(|()| self.may_shoot(unit, target).map(drop)),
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
            Choice::Use { action, on } => self.may_use(unit, action, on).map(drop),
            choices_outside_activations!() => Err(NOT_NOW),
        }
    }

    /// Whether a model is in a state to take an action.
    pub(crate) fn is_ready(self, unit: Unit) -> Verdict {
        let figure = &self.table[unit];
        require_that(figure.standing(), "knocked_down", "because-knocked-down")?;
        let cause = "because-failed-charge";
        require_that(figure.stride != Stride::FailedCharge, "failed_charge", cause)
    }

    pub(crate) fn may_pay(self, unit: Unit, needs: u8) -> Verdict {
        require(self.spare(unit) >= needs, Reason::Cost { needs, has: self.spare(unit) })
    }

    pub(crate) fn owns(self, side: Side, unit: Unit) -> Verdict {
        require_that(self.table[unit].side == side, "not_yours", "because-not-yours")
    }

    pub(crate) fn is_there(self, unit: Unit) -> Verdict {
        require_that(self.table[unit].on_table(), "not_on_table", "because-not-on-table")
    }

    pub(crate) fn is_enemy(self, unit: Unit, target: Unit) -> Verdict {
        self.is_there(target)?;
        require_that(
            self.table[target].side != self.table[unit].side,
            "bad_target",
            "because-no-enemy",
        )
    }

    /// Whether a side may turn to something other than `card`.
    pub(crate) fn may_leave(self, card: Option<u8>) -> Verdict {
        require_that(card.is_none(), "card_unfinished", "because-card-unfinished")
    }
}
