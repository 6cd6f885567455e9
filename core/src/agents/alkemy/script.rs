//! The `scripted` agent: at each decision it rates a few ideas, and plays the best.

use super::fight;
use super::mission::{boulders, sailors};
use crate::agents::Script;
use crate::alkemy::state::choice::{Choice, Order};
use crate::alkemy::state::game_state::{Activation, Frame, Unit};
use crate::alkemy::state::seen::{Board, Seen};
use crate::alkemy::{Alkemy, Side};
use crate::engine::{Rng, Side as _};

/// The most moves that it gives `search` to weigh.
const OPTIONS: usize = 8;

/// It keeps no plan, only an order that `search` has bound it to.
#[derive(Clone, Debug, Default)]
pub struct Captain {
    bound: Option<Order>,
}

/// The legal orders that were thought of, and what each is worth.
pub(crate) struct Ideas<'a> {
    board: Board<'a>,
    best: Option<(i32, Order)>,
    /// Kept only for `search`.
    all: Option<Vec<(i32, Order)>>,
}

impl<'a> Ideas<'a> {
    fn new(board: Board<'a>, keep_all: bool) -> Self {
        Self { board, best: None, all: keep_all.then(Vec::new) }
    }

    pub fn wants_all(&self) -> bool {
        self.all.is_some()
    }

    pub fn add(&mut self, worth: i32, order: Order) {
        let better = self.best.is_none_or(|(best, _)| worth > best);
        if (better || self.wants_all()) && self.board.allows(order).is_ok() {
            self.all.iter_mut().for_each(|all| all.push((worth, order)));
            if better {
                self.best = Some((worth, order));
            }
        }
    }

    fn act(&mut self, unit: Unit, fights: bool) {
        let board = self.board;
        self.add(0, Order::End);
        self.add(2000, Order::Stand);
        self.add(2000, Order::Talk);
        (0..board.table.tokens.len() as u8).for_each(|token| self.add(2000, Order::Harvest(token)));
        if board.spare(unit) == 0 || self.best.is_some_and(|(worth, _)| worth > 0) {
            return;
        }
        boulders::think(board, unit, self);
        let posted = sailors::think(board, unit, self);
        if fights {
            fight::think(board, unit, !posted, self);
        }
        if self.wants_all() || self.best.is_some_and(|(worth, _)| worth < 45) {
            boulders::approach(board, unit, self);
        }
        if fights && board.objectives().next().is_none() {
            fight::hunt(board, unit, self);
        }
    }

    fn word(&mut self, side: Side, card: Option<u8>, rng: &mut Rng) {
        let board = self.board;
        self.add(0, Order::Pass);
        for unit in board.band(side).filter(|&unit| !board.table[unit].activated) {
            self.add(100 + rng.below(50) as i32, Order::Activate(unit));
        }
        if self.best.is_some_and(|(worth, _)| worth > 0) {
            return;
        }
        for unit in board.band(side).filter(|&unit| board.may_activate(side, card, unit).is_ok()) {
            let mut table = *board.table;
            let keeps = Some(table[unit].points.saturating_sub(1));
            table.stack[0] = Frame::Acting(Activation { unit, keeps, talked: false });
            let mut again = Ideas::new(board.scenario.board(&table), false);
            again.act(unit, true);
            self.add(again.best.map_or(0, |(worth, _)| worth), Order::Activate(unit));
        }
    }

    fn think(&mut self, rng: &mut Rng) {
        let board = self.board;
        match board.table.top() {
            Frame::Acting(activation) => self.act(activation.unit, true),
            Frame::Word { side, card } => self.word(side, card, rng),
            Frame::Cards { attacker, defender, chosen, .. } => {
                self.add(
                    1,
                    fight::card(board, if chosen { defender } else { attacker }, !chosen, rng),
                );
                if self.wants_all() {
                    board.menu(&mut |choice| self.add(0, choice.order));
                }
            }
            _ => board.menu(&mut |choice| self.add(rate(board, choice.order, rng), choice.order)),
        }
    }
}

/// What an order of the menu is worth, outside an activation.
fn rate(board: Board<'_>, order: Order, rng: &mut Rng) -> i32 {
    let whim = rng.below(10) as i32;
    match (board.table.top(), order) {
        // The last word on a boulder or a sailor is worth more than the first.
        (Frame::Lead { side }, Order::First(first)) => i32::from(first == side.other()),
        (Frame::Deploy { .. }, Order::Deploy { at, .. }) => {
            let near = board.objectives().map(|(_, shape)| shape.min.distance(at)).min();
            whim - near.unwrap_or(0) / 200
        }
        (Frame::Reaction { shooter, target, .. }, Order::React(_)) => {
            if board.may_shoot(target, shooter).is_ok() { 1 } else { -1 }
        }
        (_, Order::Shoot(_) | Order::Pay) => 100,
        (Frame::Contest(roll), Order::Contest { unit, distance }) => {
            boulders::contest_worth(board, unit, roll, distance)
        }
        (Frame::InPath { roll, unit }, Order::Return) => {
            let combat = |unit: Unit| *board.scenario[unit].profile.combat;
            10 * (4 + combat(unit) - combat(roll.pusher) - board.momentum(roll, unit))
        }
        (Frame::Send { boulder, unit }, Order::Send(to)) => {
            boulders::send_worth(board, unit, boulder, to)
        }
        (_, Order::Pass | Order::End) => 0,
        _ => 5 + whim,
    }
}

/// The next order of the mission's own work, if a model has any.
pub(crate) fn errand(board: Board<'_>, unit: Unit) -> Option<Order> {
    let mut ideas = Ideas::new(board, false);
    ideas.act(unit, false);
    ideas.best.map(|(_, order)| order).filter(|&order| order != Order::End)
}

impl Script<Alkemy> for Captain {
    fn choose(&mut self, seen: Seen<'_>, rng: &mut Rng) -> Choice {
        let bound = self.bound.take().filter(|&order| seen.board.allows(order).is_ok());
        let order = bound.unwrap_or_else(|| {
            let mut ideas = Ideas::new(seen.board, false);
            ideas.think(rng);
            ideas.best.map_or(Order::Pass, |(_, order)| order)
        });
        order.into()
    }

    fn options(&self, seen: Seen<'_>, rng: &mut Rng) -> Vec<Self> {
        if seen.board.table.turn == 0 {
            return Vec::new();
        }
        let mut ideas = Ideas::new(seen.board, true);
        ideas.think(rng);
        let mut all = ideas.all.unwrap_or_default();
        all.sort_by_key(|&(worth, _)| -worth);
        let mut options: Vec<Self> = Vec::new();
        for (_, order) in all {
            if options.len() < OPTIONS && options.iter().all(|option| option.bound != Some(order)) {
                options.push(Self { bound: Some(order) });
            }
        }
        options
    }
}
