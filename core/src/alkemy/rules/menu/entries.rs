//! A menu that is being written.

use crate::alkemy::data::enums::Side;
use crate::alkemy::data::unit_ids::Unit;
use crate::alkemy::state::choice::Choice;
use crate::alkemy::state::seen::Board;

pub(super) struct Menu<'a> {
    pub board: Board<'a>,
    /// It is given each legal choice, with its id.
    pub take: &'a mut dyn FnMut(Choice, u32),
}

impl Menu<'_> {
    /// The same menu, on another view of the same table.
    pub fn on<'a>(&'a mut self, board: Board<'a>) -> Menu<'a> {
        Menu { board, take: self.take }
    }

    /// Lists a choice if it is legal, and says whether it was.
    pub fn offer(&mut self, id: usize, choice: Choice) -> bool {
        let is_legal = self.board.may_choose(choice).is_ok();
        if is_legal {
            (self.take)(choice, id as u32);
        }
        is_legal
    }

    /// Lists a choice that passed each part of the check while it was being worked out.
    pub fn list(&mut self, id: usize, choice: Choice) {
        debug_assert_eq!(self.board.may_choose(choice), Ok(()), "{choice:?} was listed");
        (self.take)(choice, id as u32);
    }
}

impl Board<'_> {
    /// A model's place in its own band.
    pub(crate) fn rank(self, unit: Unit) -> usize {
        (0..unit).filter(|&other| self.table[other].side == self.table[unit].side).count()
    }

    /// The models that a side has on the table, each after its rank.
    pub(super) fn ranked(self, side: Side) -> impl Iterator<Item = (usize, Unit)> {
        let band = self.units().filter(move |&unit| self.table[unit].side == side);
        band.enumerate().filter(move |&(_, unit)| self.table[unit].on_table())
    }
}
