//! Influence, tickets and boarding (C4, C5).

use std::cmp::Ordering;

use super::play::Play;
use super::refusals::{Reason, Verdict, require_that};
use crate::alkemy::api::event::Event;
use crate::alkemy::board::geometry::Shape;
use crate::alkemy::data::enums::Side;
use crate::alkemy::data::scenario::Model;
use crate::alkemy::data::unit_ids::{Thing, Unit};
use crate::alkemy::state::frames::{Activation, Frame, Test};
use crate::alkemy::state::seen::Board;
use crate::engine::Side as _;
use crate::engine::refusal::require;

impl Board<'_> {
    /// The printed action points, then the cost, of each side's models whose base `counts`. None does
    /// outside `bounds`.
    #[inline]
    pub(crate) fn weights(self, bounds: Shape, counts: impl Fn(Shape) -> bool) -> [(i32, i32); 2] {
        let mut weights = [(0, 0); 2];
        self.each_solid(bounds, |thing, base| {
            if let Thing::Model(unit) = thing
                && counts(*base)
            {
                let Model { side, profile, .. } = &self.scenario[unit];
                let (points, cost) = &mut weights[side.index()];
                *points += *profile.action_points;
                *cost += *profile.cost;
            }
        });
        weights
    }

    fn master(self, counts: impl Fn(Shape) -> bool) -> Option<Side> {
        let [south, north] = self.weights(self.scenario.area, counts);
        match south.cmp(&north) {
            Ordering::Greater => Some(Side::South),
            Ordering::Less => Some(Side::North),
            Ordering::Equal => None,
        }
    }

    pub(crate) fn sailor(self, sailor: u8) -> Shape {
        self.scenario.sailors[usize::from(sailor)].base
    }

    pub(crate) fn influence(self, sailor: u8) -> Option<Side> {
        self.master(|base| {
            base.within(self.sailor(sailor), *self.scenario.options.influence_distance)
        })
    }

    pub(crate) fn boarding_control(self) -> Option<Side> {
        self.scenario.boarding.and_then(|zone| self.master(|base| base.overlaps(zone)))
    }

    /// The sailor who has a side's next ticket.
    pub(crate) fn next_sailor(self, side: Side) -> Option<u8> {
        let circuit = &self.scenario.circuits[side.index()];
        circuit.get(usize::from(self.table.tickets[side.index()])).copied()
    }

    /// Whether a side has every ticket, and a holder on the boarding zone.
    pub(crate) fn has_boarded(self, side: Side) -> bool {
        let aboard =
            |unit: Unit| self.scenario.boarding.is_some_and(|zone| zone.overlaps(self.base(unit)));
        self.next_sailor(side).is_none()
            && self.band(side).any(|unit| self.table[unit].ticket && aboard(unit))
    }

    pub(crate) fn may_talk(self, Activation { unit, talked, .. }: Activation) -> Verdict {
        let sailor = self.next_sailor(self.table[unit].side);
        let sailor = sailor.ok_or(Reason::plain("no_sailor", "because-no-sailor"))?;
        require_that(!talked, "talked", "because-talked")?;
        let distance = self.base(unit).gap(self.sailor(sailor));
        let limit = *self.scenario.options.talk_distance;
        require(
            distance <= limit,
            Reason::FarFrom { thing: Thing::Sailor(sailor), distance, limit },
        )
    }
}

impl Play<'_, '_> {
    pub(crate) fn talk(&mut self, unit: Unit) {
        if let Frame::Acting(activation) = &mut self.table.frames[0] {
            activation.talked = true;
        }
        let sailor = self.board().next_sailor(self.table[unit].side);
        let influence = sailor.and_then(|sailor| self.board().influence(sailor));
        self.push(Test::Ticket { unit, influence }.frame());
    }

    pub(crate) fn answer(&mut self, unit: Unit, convinced: bool) {
        if convinced {
            self.log.succeed();
            self.give_ticket(unit, false);
        } else if self.board().spare(unit) > 0 {
            self.push(Frame::Bribe { unit });
        }
    }

    pub(crate) fn buy_ticket(&mut self, unit: Unit) {
        self.pay(unit, 1);
        self.give_ticket(unit, true);
    }

    fn give_ticket(&mut self, unit: Unit, paid: bool) {
        let scenario = self.scenario;
        let side = self.table[unit].side;
        let sailor = self.board().next_sailor(side).expect("a sailor was asked");
        self.table[unit].ticket = true;
        self.table.tickets[side.index()] += 1;
        let sailor = Thing::Sailor(sailor);
        let tickets = self.table.tickets[side.index()];
        self.tell(|id| Event::TicketWon {
            unit: id(unit),
            sailor: scenario.id(sailor),
            paid,
            tickets,
        });
    }
}
