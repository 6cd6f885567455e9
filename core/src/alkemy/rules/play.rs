//! Carrying out orders, and all that follows until the next decision or die.

use crate::alkemy::Alkemy;
use crate::alkemy::api::event::Event;
use crate::alkemy::data::compile::Scenario;
use crate::alkemy::data::enums::Card;
use crate::alkemy::state::choice::Order;
use crate::alkemy::state::game_state::{Frame, State, Table, Unit};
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
        self.table.stack.push(frame);
    }

    pub(crate) fn pay(&mut self, unit: Unit, cost: u8) {
        self.table[unit].points = self.table[unit].points.saturating_sub(cost);
    }

    /// Carries out an order that passed the check.
    pub(crate) fn decide(&mut self, order: Order) {
        let (frame, next) = (self.table.top(), self.table.next());
        if !matches!(frame, Frame::Acting(_)) {
            self.table.stack.pop();
        }
        if let (Order::Pass, Next::Side(side)) = (order, next) {
            self.tell(|_| Event::Passed { side });
        }
        match (frame, order) {
            (Frame::Acting(activation), _) => self.act(activation.unit, order),
            (Frame::Scenery { side }, _) => self.place_scenery(side, order),
            (Frame::Tokens { side }, _) => self.place_token(side, order),
            (Frame::Deploy { side, .. }, _) => self.deploy(side, order),
            (Frame::Lead { .. }, Order::First(side)) => self.open_turn(side),
            (Frame::Word { .. }, Order::Activate(unit)) => self.activate(unit),
            (Frame::Word { side, .. }, _) => self.pass(side),
            (Frame::Cards { attacker, defender, charge, chosen }, Order::Card(card)) => {
                self.play_card([attacker, defender], charge, chosen, card);
            }
            (Frame::Reaction { shooter, target, .. }, _) => self.react(shooter, target, order),
            (Frame::Contest(roll), _) => self.contest(roll, order),
            (Frame::InPath { roll, unit }, _) => self.face_boulder(roll, unit, order),
            (Frame::Send { boulder, unit }, Order::Send(to)) => self.send(boulder, unit, to),
            (Frame::Bribe { unit }, Order::Pay) => self.buy_ticket(unit),
            _ => {}
        }
        self.settle();
    }

    fn act(&mut self, unit: Unit, order: Order) {
        match order {
            Order::Move { to, pace } => self.start_move(unit, to, pace),
            Order::Engage { target, to } => self.engage(unit, target, to),
            Order::Charge { target, to } => self.charge(unit, target, to),
            Order::Stand => self.stand(unit),
            Order::Fight(target) => self.open_melee(unit, target, false),
            Order::Shoot(target) => self.declare_shot(unit, target),
            Order::Harvest(token) => self.harvest(unit, token),
            Order::Concentrate => self.concentrate(unit),
            Order::Cast { formula, target } => self.cast(unit, formula, target),
            Order::Push { boulder, distance } => self.push_boulder(unit, boulder, distance),
            Order::ChargeBoulder { boulder, to, distance } => {
                self.charge_boulder(unit, boulder, to, distance);
            }
            Order::Manoeuvre { boulder, to } => self.manoeuvre(unit, boulder, to),
            Order::Talk => self.talk(unit),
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
                    self.table.stack.pop();
                }
                Frame::Test(test) if self.board().is_moot(test.trial) => {
                    self.table.stack.pop();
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
