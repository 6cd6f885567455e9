//! The planes of all that is on the table, but for the models.

use crate::alkemy::board::inches::Point;
use crate::alkemy::data::enums::Side;
use crate::alkemy::data::limits::{MAX_BOULDERS, MAX_SAILORS, MAX_SCENERY, MAX_TOKENS};
use crate::alkemy::rules::sight::shape_of;
use crate::alkemy::state::seen::{Board, Seen};
use crate::engine::Side as _;
use crate::engine::planes::{Planes, amount, ordinal};

/// By [`Element`](crate::alkemy::Element).
pub(super) const ELEMENTS: [&str; 4] = ["air", "earth", "fire", "water"];

// Where each kind starts in the lists of things.
const TOKENS: usize = MAX_SCENERY;
const BOULDERS: usize = TOKENS + MAX_TOKENS;
const ROLLING_TO: usize = BOULDERS + MAX_BOULDERS;

impl Seen<'_> {
    pub(crate) fn draw_table(self, out: &mut Planes<'_>) {
        self.draw_things(out);
        self.board.scenario.draw_places("things", &self.board.places_of_things(), out);
        let Board { scenario, .. } = self.board;
        let sailors = scenario.sailors.iter().map(|sailor| sailor.base);
        out.marks("sailor", sailors.flat_map(|base| scenario.spots(base)));
        out.marks("marker", scenario.markers().flat_map(|(_, shape)| scenario.spots(shape)));
        out.marks("boarding", scenario.boarding.into_iter().flat_map(|it| scenario.spots(it)));
        for (whose, side) in self.sides() {
            self.draw_holdings(whose, side, out);
        }
    }

    fn draw_things(self, out: &mut Planes<'_>) {
        let board @ Board { scenario, table, .. } = self.board;
        let over = |shape, value: f32| scenario.spots(shape).map(move |spot| (spot, value));
        out.marks("table", scenario.spots(scenario.area));
        let pieces = board.pieces().zip(&table.scenery);
        out.values(
            "scenery",
            pieces.flat_map(|((_, shape), it)| over(shape, amount(it.height, 2))),
        );
        out.list("things_turned", table.scenery.iter().map(|piece| piece.turned).enumerate());
        for (element, name) in ELEMENTS.into_iter().enumerate() {
            let tokens = table.tokens.iter().filter(|it| it.element as usize == element);
            let spots = tokens.filter(|it| !it.harvested).map(|token| scenario.spot(token.at));
            out.marks(format_args!("token_{name}"), spots);
        }
        let is_own = table.tokens.iter().map(|token| token.side == self.own_side());
        out.list("things_own", (TOKENS..).zip(is_own));
        let boulders = board.boulders().map(|(_, at)| scenario.boulder(at));
        out.marks("boulder", boulders.flat_map(|shape| scenario.spots(shape)));
        let ends = board.boulders().filter_map(|(boulder, _)| board.rolling_to(boulder));
        out.marks("rolling_to", ends.map(|at| scenario.spot(at)));
        let clouds = table.abilities.clouds.iter();
        out.values("smoke", clouds.flat_map(|it| over(shape_of(it), amount(it.turns, 1))));
        table.abilities.draw_clouds(scenario.area.max.x, out);
    }

    /// What a side starts from, holds and must still visit.
    fn draw_holdings(self, whose: &str, side: Side, out: &mut Planes<'_>) {
        let board @ Board { scenario, table, .. } = self.board;
        out.marks(format_args!("{whose}_zone"), scenario.spots(scenario.zones[side.index()]));
        let sailors =
            (0..scenario.sailors.len() as u8).filter(|&it| board.influence(it) == Some(side));
        let markers = scenario.markers().filter(|&(it, _)| board.holder(it) == Some(side));
        let boarding = scenario.boarding.filter(|_| board.boarding_control() == Some(side));
        let held = sailors.map(|it| board.sailor(it)).chain(markers.map(|it| it.1)).chain(boarding);
        out.marks(format_args!("{whose}_held"), held.flat_map(|shape| scenario.spots(shape)));

        let tickets = table.tickets[side.index()];
        out.constant(format_args!("{whose}_tickets"), amount(tickets, 2));
        // The next to visit is the brightest.
        let to_visit = scenario.circuits[side.index()].iter().skip(tickets.into());
        let visit =
            |(&sailor, n)| (scenario.spot(board.sailor(sailor).min), ordinal(n, MAX_SAILORS));
        out.values(
            format_args!("{whose}_circuit"),
            to_visit.zip((0..MAX_SAILORS).rev()).map(visit),
        );
    }
}

impl Board<'_> {
    fn places_of_things(self) -> Vec<(usize, Point)> {
        let table = self.table;
        let tokens = (TOKENS..).zip(&table.tokens).filter(|(_, token)| !token.harvested);
        let mut places: Vec<_> = table.scenery.iter().map(|piece| piece.at).enumerate().collect();
        places.extend(tokens.map(|(n, token)| (n, token.at)));
        for (boulder, at) in self.boulders() {
            places.push((BOULDERS + usize::from(boulder), at));
            places
                .extend(self.rolling_to(boulder).map(|to| (ROLLING_TO + usize::from(boulder), to)));
        }
        places
    }
}
