//! Carrying out orders, and all that follows until the next decision or die.

use crate::alkemy::Alkemy;
use crate::alkemy::api::event::Event;
use crate::alkemy::data::enums::Card;
use crate::alkemy::data::scenario::Scenario;
use crate::alkemy::data::unit_ids::Unit;
use crate::alkemy::state::choice::Choice;
use crate::alkemy::state::frames::Frame;
use crate::alkemy::state::game_state::{State, Table};
use crate::alkemy::state::seen::Board;
use crate::engine::{Log, Next};

/// A game that is being changed.
pub(crate) struct Play<'a, 'log> {
    pub scenario: &'a Scenario,
    pub table: &'a mut Table,
    /// The attacker's face-down card.
    pub card: &'a mut Option<Card>,
    pub log: &'a mut Log<'log, Alkemy>,
}

impl<'a, 'log> Play<'a, 'log> {
    pub(crate) fn new(
        scenario: &'a Scenario,
        state: &'a mut State,
        log: &'a mut Log<'log, Alkemy>,
    ) -> Self {
        Self { scenario, table: &mut state.table, card: &mut state.card, log }
    }

    pub(crate) fn board(&self) -> Board<'_> {
        self.scenario.board(self.table)
    }

    /// Tells everyone. The event is built, from a way to name models, only if someone listens.
    #[inline]
    pub(crate) fn tell(&mut self, event: impl FnOnce(&dyn Fn(Unit) -> String) -> Event) {
        let scenario = self.scenario;
        self.log.tell(|| event(&|unit| scenario[unit].id.clone()));
    }

    pub(crate) fn push(&mut self, frame: Frame) {
        self.table.frames.push(frame);
    }

    pub(crate) fn pay(&mut self, unit: Unit, cost: u8) {
        self.table[unit].points = self.table[unit].points.saturating_sub(cost);
    }

    /// Carries out an order that passed the check.
    pub(crate) fn decide(&mut self, choice: Choice) {
        let frame = self.table.top();
        let next = self.table.next();
        if !matches!(frame, Frame::Acting(_)) {
            self.table.frames.pop();
        }
        if let (Choice::Pass, Next::Side(side)) = (choice, next) {
            self.tell(|_| Event::Passed { side });
        }
        match (frame, choice) {
            (Frame::Acting(activation), _) => self.act(activation.unit, choice),
            (Frame::Scenery { side }, _) => self.place_scenery(side, choice),
            (Frame::Tokens { side }, _) => self.place_token(side, choice),
            (Frame::Deploy { side, .. }, _) => self.deploy(side, choice),
            (Frame::Lead { .. }, Choice::First(side)) => self.open_turn(side),
            (Frame::Turn { .. }, Choice::Activate(unit)) => self.activate(unit),
            (Frame::Turn { side, .. }, _) => self.pass(side),
            (Frame::Cards { attacker, defender, charge, chosen }, Choice::Card(card)) => {
                self.play_card([attacker, defender], charge, chosen, card);
            }
            (Frame::Reaction { shooter, target, .. }, _) => self.react(shooter, target, choice),
            (Frame::Contest(roll), _) => self.contest(roll, choice),
            (Frame::InPath { roll, unit }, _) => self.face_boulder(roll, unit, choice),
            (Frame::Send { boulder, unit }, Choice::Send(to)) => self.send(boulder, unit, to),
            (Frame::Bribe { unit }, Choice::Pay) => self.buy_ticket(unit),
            _ => {}
        }
        self.settle();
    }

    fn act(&mut self, unit: Unit, choice: Choice) {
        match choice {
            Choice::Move { to, pace } => self.start_move(unit, to, pace),
            Choice::Engage { target, to } => self.engage(unit, target, to),
            Choice::Charge { target, to } => self.charge(unit, target, to),
            Choice::Stand => self.stand(unit),
            Choice::Fight(target) => self.open_melee(unit, target, false),
            Choice::Shoot(target) => self.declare_shot(unit, target),
            Choice::Harvest(token) => self.harvest(unit, token),
            Choice::Concentrate => self.concentrate(unit),
            Choice::Cast { formula, target } => self.cast(unit, formula, target),
            Choice::Push { boulder, distance } => self.push_boulder(unit, boulder, distance),
            Choice::ChargeBoulder { boulder, to, distance } => {
                self.charge_boulder(unit, boulder, to, distance);
            }
            Choice::Manoeuvre { boulder, to } => self.manoeuvre(unit, boulder, to),
            Choice::Talk => self.talk(unit),
            _ => self.end_activation(),
        }
    }

    /// Goes on until the game waits for a decision or a die.
    pub(crate) fn settle(&mut self) {
        loop {
            let top = self.table.top();
            match top {
                Frame::Acting(activation) if !self.table[activation.unit].on_table() => {
                    self.end_activation();
                }
                Frame::Walk { .. } | Frame::Shot { .. } | Frame::Rolling(_) => {
                    self.table.frames.pop();
                }
                Frame::Test(pending) if self.board().is_moot(pending.test) => {
                    self.table.frames.pop();
                }
                _ => return,
            }
            match top {
                Frame::Walk { unit, to, strikers } => self.walk(unit, to, strikers),
                Frame::Shot { shooter, target } => self.shoot(shooter, target),
                Frame::Rolling(roll) => self.roll_boulder(roll),
                _ => {}
            }
        }
    }
}
