//! Overwatch (chapter 10).

use super::play::{Play, Settled};
use crate::berets::api::event::Event;
use crate::berets::board::geometry::Cell;
use crate::berets::data::unit_ids::{Side, UnitId, Units};
use crate::berets::state::choice::Choice;
use crate::berets::state::frames::{Activation, Frame};
use crate::berets::state::seen::Seen;
use crate::engine::refusal::{Refusal, Verdict, require};

impl Seen<'_> {
    #[inline]
    pub(crate) fn may_keep_watch(self, active: &Activation) -> Verdict {
        const BERETS_ONLY: Refusal = Refusal::new("not_available", "because-berets-only");
        const ONE_EACH: Refusal = Refusal::new("not_available", "because-one-reserve");
        require(active.unit.side() == Side::Berets, &BERETS_ONLY)?;
        require(!active.reaction && !self.table.overwatch.has(active.unit), &ONE_EACH)?;
        self.may_see(active.unit)
    }

    /// Any Beret with a reserve may react, but the active one (10.3).
    #[inline]
    pub(crate) fn each_reaction(self, offer: &mut impl FnMut(Choice)) {
        self.reactors().iter().for_each(|beret| offer(Choice::React(beret)));
    }

    #[inline]
    pub(crate) fn reactors(self) -> Units {
        let reserves = self.table.overwatch;
        self.table.activation().map_or(reserves, |active| reserves.without(active.unit))
    }

    /// Whether a Beret may react to this figure.
    fn is_watched(self, unit: UnitId) -> bool {
        self.table.board.has(unit) && self.watchers(unit, self.table.at(unit)).next().is_some()
    }

    /// The Berets who could react and would see a figure on a cell, whichever way they face, or
    /// need not see it.
    #[inline]
    pub(crate) fn watchers(self, unit: UnitId, at: Cell) -> impl Iterator<Item = UnitId> {
        let lines = self.sightlines_without(unit.into());
        self.reactors().iter().filter(move |&beret| {
            self.scenario.options().react_unseen || lines.connect(self.table.at(beret), at)
        })
    }
}

impl Play<'_, '_> {
    pub fn keep_watch(&mut self, unit: UnitId) {
        self.table.overwatch.insert(unit);
        self.log.tell(|| Event::Overwatch { unit });
    }

    /// Opens a chance to react to a Legion figure, once the frames pushed after it are resolved.
    #[inline]
    pub fn offer_reaction(&mut self, unit: UnitId) {
        let reacting = || self.table.activation().is_some_and(|active| active.reaction);
        if unit.side() == Side::Legion && !self.table.overwatch.is_empty() && !reacting() {
            self.push(Frame::Watch(unit));
        }
    }

    /// The Berets are asked only about a figure that they watch (10.3).
    pub fn settle_watch(&mut self, unit: UnitId) -> Settled {
        if self.seen().is_watched(unit) {
            return Settled::Waits;
        }
        self.pop();
        Settled::GoesOn
    }

    /// The interrupted frames stay below, just as they were (10.4).
    pub fn react(&mut self, unit: UnitId) {
        self.table.overwatch.remove(unit);
        self.log.tell(|| Event::Reacted { unit });
        let start = self.table.at(unit).tile();
        let reaction = Activation { unit, actions: 1, reaction: true, start, ..Default::default() };
        self.push(Frame::Figure(reaction));
    }
}
