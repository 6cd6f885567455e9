//! The turn (A5).

use super::play::Play;
use super::refusals::{Verdict, require_that};
use crate::abilities::definition::Hook;
use crate::abilities::world::Occasion;
use crate::alkemy::api::event::Event;
use crate::alkemy::data::enums::Side;
use crate::alkemy::data::unit_ids::Unit;
use crate::alkemy::state::frames::{Activation, Frame, Test};
use crate::alkemy::state::game_state::{Figure, Stride};
use crate::alkemy::state::seen::Board;
use crate::engine::Side as _;

impl Board<'_> {
    pub(crate) fn may_activate(self, side: Side, card: Option<u8>, unit: Unit) -> Verdict {
        let figure = &self.table[unit];
        self.owns(side, unit)?;
        self.is_there(unit)?;
        if figure.activated || card != Some(self.scenario[unit].card) {
            self.may_leave(card)?;
        }
        let again = figure.on_guard() && figure.stride != Stride::FailedCharge;
        require_that(!figure.activated || again, "not_on_guard", "because-has-acted")
    }

    /// Whether a card has a model on the table that has yet to be activated.
    pub(crate) fn is_unfinished(self, side: Side, card: u8) -> bool {
        self.band(side).any(|unit| self.scenario[unit].card == card && !self.table[unit].activated)
    }

    /// The model that makes each side's Mind tests: its hero, or else its best mind.
    pub(crate) fn leaders(self) -> [Unit; 2] {
        Side::BOTH.map(|side| {
            let own = self.units().rev().filter(|&unit| self.table[unit].side == side);
            let rank = |&unit: &Unit| {
                let profile = &self.scenario[unit].profile;
                (self.table[unit].on_table(), profile.hero, profile.mind)
            };
            own.max_by_key(rank).expect("a band has a model")
        })
    }
}

impl Play<'_, '_> {
    pub(crate) fn start_turn(&mut self) {
        self.table.turn += 1;
        let has_abilities = self.board().has_abilities();
        if has_abilities {
            self.table.abilities.start_turn(&self.scenario.abilities);
        }
        for unit in self.board().units() {
            let points = if self.table[unit].on_table() { self.board().refill(unit) } else { 0 };
            self.table[unit] =
                Figure { points, activated: false, stride: Stride::Free, ..self.table[unit] };
        }
        let turn = self.table.turn.into();
        self.tell(|_| Event::TurnBegan { turn });
        if has_abilities {
            self.trigger_all(Hook::TurnStart, Frame::TurnStart);
        } else {
            self.ask_for_initiative();
        }
    }

    /// Lets every model's triggers fire at the start or the end of a turn, and then `next` happen.
    fn trigger_all(&mut self, hook: Hook, next: Frame) {
        self.push(next);
        self.trigger(hook, 0, |_| Occasion::default());
    }

    pub(crate) fn ask_for_initiative(&mut self) {
        let options = &self.scenario.options;
        if options.solo && self.table.turn == 1 {
            self.open_turn(options.solo_side.other());
        } else {
            self.push(Test::Initiative { units: self.board().leaders() }.frame());
        }
    }

    pub(crate) fn open_turn(&mut self, side: Side) {
        self.tell(|_| Event::Initiative { side });
        self.push(Frame::Turn { side, card: None });
    }

    pub(crate) fn activate(&mut self, unit: Unit) {
        let again = std::mem::replace(&mut self.table[unit].activated, true);
        let keeps = again.then(|| self.table[unit].points.saturating_sub(1));
        self.table.passed = false;
        self.tell(|id| Event::Activated { unit: id(unit), again });
        self.push(Frame::Acting(Activation { unit, keeps, talked: false }));
        self.table.abilities.knock_ons = 0;
        if !again {
            self.trigger(Hook::Activation, unit, |_| Occasion::default());
        }
    }

    pub(crate) fn end_activation(&mut self) {
        let Activation { unit, keeps, .. } = self.table.activation().expect("a model is active");
        // A second activation costs its point even if unused, so that every turn ends.
        self.table[unit].points = self.table[unit].points.min(keeps.unwrap_or(u8::MAX));
        self.tell(|id| Event::Ended { unit: id(unit) });
        let side = self.table[unit].side;
        let card = self.scenario[unit].card;
        self.table.frames[0] = match self.board().is_unfinished(side, card) {
            true => Frame::Turn { side, card: Some(card) },
            false => Frame::Turn { side: side.other(), card: None },
        };
    }

    pub(crate) fn pass(&mut self, side: Side) {
        self.table.passed = !self.table.passed;
        match self.table.passed {
            true => self.push(Frame::Turn { side: side.other(), card: None }),
            false if self.board().has_abilities() => {
                self.trigger_all(Hook::TurnEnd, Frame::TurnEnd)
            }
            false => self.end_turn(),
        }
    }
}
