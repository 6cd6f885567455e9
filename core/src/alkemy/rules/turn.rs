//! The turn (A5).

use super::play::Play;
use super::refusals::{Verdict, require_that};
use crate::alkemy::api::event::Event;
use crate::alkemy::data::enums::Side;
use crate::alkemy::data::unit_ids::Unit;
use crate::alkemy::state::frames::{Activation, Frame, Test};
use crate::alkemy::state::game_state::Stride;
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
        require_that(
            !figure.activated || again,
            "not_on_guard",
            "it has acted, and is not on guard",
        )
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
        for (figure, model) in self.table.figures.iter_mut().zip(&self.scenario.models) {
            figure.points = if figure.on_table() { model.refill } else { 0 };
            figure.activated = false;
            figure.stride = Stride::Free;
        }
        let turn = self.table.turn;
        let options = &self.scenario.options;
        self.tell(|_| Event::TurnBegan { turn: turn.into() });
        if options.solo && turn == 1 {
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
    }

    pub(crate) fn end_activation(&mut self) {
        let Activation { unit, keeps, .. } = self.table.activation().expect("a model is active");
        // A second activation costs its point even if unused, so that every turn ends.
        self.table[unit].points = self.table[unit].points.min(keeps.unwrap_or(u8::MAX));
        self.tell(|id| Event::Ended { unit: id(unit) });
        let side = self.table[unit].side;
        let card = self.scenario[unit].card;
        let waiting =
            |other: Unit| self.scenario[other].card == card && !self.table[other].activated;
        let unfinished = self.board().band(side).any(waiting);
        self.table.frames[0] = match unfinished {
            true => Frame::Turn { side, card: Some(card) },
            false => Frame::Turn { side: side.other(), card: None },
        };
    }

    pub(crate) fn pass(&mut self, side: Side) {
        self.table.passed = !self.table.passed;
        match self.table.passed {
            true => self.push(Frame::Turn { side: side.other(), card: None }),
            false => self.end_turn(),
        }
    }
}
