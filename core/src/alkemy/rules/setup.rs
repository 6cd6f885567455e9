//! Scenery, component tokens and deployment (K2–K4, C2, C3).

use std::cmp::Ordering;

use super::play::Play;
use super::refusals::{NO_ROOM, Reason, Verdict, require_that};
use super::setup_space::fit_scenery;
use super::token_room::EFFORT;
use crate::alkemy::api::event::Event;
use crate::alkemy::board::geometry::Shape;
use crate::alkemy::board::inches::Point;
use crate::alkemy::data::enums::{Deployment, Element, FirstToken, Side};
use crate::alkemy::data::unit_ids::{Thing, Unit};
use crate::alkemy::state::frames::{Frame, Test};
use crate::alkemy::state::game_state::{Piece, Status, Token};
use crate::alkemy::state::seen::Board;
use crate::engine::refusal::require;
use crate::engine::{Next, Side as _};

impl Board<'_> {
    /// Whether a piece may go here, whatever is still to come.
    pub(crate) fn suits_scenery(self, side: Side, shape: Shape) -> Verdict {
        let scenario = self.scenario;
        let limit = *self.scenario.options.scenery_spacing;
        require(scenario.area.holds(shape), Reason::OffTable)?;
        for (to, other) in self.pieces().chain(self.objectives()) {
            require(!other.within(shape, limit), Reason::TooClose { to, limit, strictly: true })?;
        }
        let in_zone = scenario.zones[side.other().index()].overlaps(shape);
        require_that(!in_zone, "in_zone", "because-enemy-zone")?;
        let on_quay = scenario.boarding.is_some_and(|zone| zone.overlaps(shape));
        require_that(!on_quay, "in_zone", "because-boarding-zone")
    }

    pub(crate) fn may_place_scenery(self, side: Side, at: Point, turned: bool) -> Verdict {
        let left = || self.free_sites() & self.sites_apart_from(self.scenario.piece(at, turned));
        self.may_place_scenery_leaving(side, at, turned, left)
    }

    /// The same, for a caller that knows which sites would be left free.
    pub(crate) fn may_place_scenery_leaving(
        self,
        side: Side,
        at: Point,
        turned: bool,
        left: impl FnOnce() -> u128,
    ) -> Verdict {
        let shape = self.scenario.piece(at, turned);
        self.suits_scenery(side, shape)?;
        let mut table = *self.table;
        table.scenery.push(Piece { at, turned, height: 0 });
        let after = self.scenario.board(&table);
        let cramped =
            self.scenario.zones[side.index()].overlaps(shape) && !after.room_for_band(side);
        require(
            !cramped && fit_scenery(self.scenario, &mut table, left(), &mut { EFFORT }),
            NO_ROOM,
        )
    }

    pub(crate) fn may_place_token(self, side: Side, at: Point) -> Verdict {
        self.token_spaced(at)?;
        let token = self.scenario.token(at);
        let (thing, nearest) =
            self.pieces().min_by_key(|(_, piece)| piece.gap(token)).ok_or(NO_ROOM)?;
        require(nearest.touches(token), Reason::NotTouching(thing))?;
        self.token_room().may_take(side, at)
    }

    /// The element of the first alchemist of the side to act.
    pub(crate) fn usual_element(self) -> Element {
        let mut models = self.scenario.models.iter();
        let own =
            models.find(|m| Next::Side(m.side) == self.table.next() && !m.formulas.is_empty());
        own.map_or_else(Element::default, |model| model.profile.element)
    }

    /// The models that a side has yet to deploy; with a `card`, only its own.
    pub(crate) fn reserves(self, side: Side, card: Option<u8>) -> impl Iterator<Item = Unit> {
        self.units().filter(move |&unit| {
            (self.table[unit].side, self.table[unit].status) == (side, Status::Reserve)
                && card.is_none_or(|card| card == self.scenario[unit].card)
        })
    }

    pub(crate) fn may_deploy(self, side: Side, card: Option<u8>, unit: Unit, at: Point) -> Verdict {
        self.owns(side, unit)?;
        require_that(self.table[unit].status == Status::Reserve, "deployed", "because-deployed")?;
        self.may_leave(card.filter(|&card| card != self.scenario[unit].card))?;
        self.may_stand_in_zone(unit, at)?;
        require(self.leaves_room(unit, at), NO_ROOM)
    }

    #[inline]
    pub(crate) fn may_stand_in_zone(self, unit: Unit, at: Point) -> Verdict {
        let zone = self.scenario.zones[self.table[unit].side.index()];
        let base = self.scenario.base(at);
        require(zone.holds(base), Reason::OutsideZone([zone.min, zone.max]))?;
        self.fits(Thing::Model(unit), base)
    }

    /// Whether the rest of its band would fit, once a model stood at `at`.
    pub(crate) fn leaves_room(self, unit: Unit, at: Point) -> bool {
        let mut table = *self.table;
        table[unit].at = at;
        table[unit].status = Status::Standing;
        self.scenario.board(&table).room_for_band(table[unit].side)
    }
}

impl Play<'_, '_> {
    /// Gives `side` the next piece of scenery, or moves on if there is none.
    pub(crate) fn ask_scenery(&mut self, side: Side) {
        let mission = &self.scenario.mission;
        let placed = self.table.scenery.len();
        if placed < mission.scenery.len() {
            self.push(Frame::Scenery { side });
        } else if mission.first_token == FirstToken::SecondPlacer && placed % 2 == 1 {
            self.ask_token(side);
        } else {
            self.ask_token(side.other());
        }
    }

    pub(crate) fn place_scenery(&mut self, side: Side, at: Point, turned: bool) {
        let scenario = self.scenario;
        let i = self.table.scenery.len();
        let height = *scenario.mission.scenery[i] as u8;
        self.table.scenery.push(Piece { at, turned, height });
        let scenery = || scenario.id(Thing::Scenery(i as u8));
        self.tell(|_| Event::SceneryPlaced { side, scenery: scenery(), at, turned, height });
        self.ask_scenery(side.other());
    }

    pub(crate) fn ask_token(&mut self, side: Side) {
        match (self.table.tokens.len() as i32) < 2 * *self.scenario.mission.tokens {
            true => self.push(Frame::Tokens { side }),
            false => self.start_deployment(),
        }
    }

    pub(crate) fn place_token(&mut self, side: Side, at: Point, element: Element) {
        let scenario = self.scenario;
        let token = Thing::Token(self.table.tokens.len() as u8);
        self.table.tokens.push(Token { at, element, side, harvested: false });
        self.tell(|_| Event::TokenPlaced { side, token: scenario.id(token), at, element });
        self.ask_token(side.other());
    }

    /// The human's side, if it deploys its whole band before SARA starts (S2).
    fn first_to_deploy(&self) -> Option<Side> {
        let options = &self.scenario.options;
        (options.solo && options.player_deploys_first).then(|| options.solo_side.other())
    }

    pub(crate) fn start_deployment(&mut self) {
        if let Some(human) = self.first_to_deploy() {
            return self.ask_deployment(human);
        }
        let [south, north] = Side::BOTH.map(|side| {
            let own = self.scenario.models.iter().filter(|model| model.side == side);
            own.fold(0u64, |cards, model| cards | 1 << model.card).count_ones()
        });
        match south.cmp(&north) {
            Ordering::Greater => self.ask_deployment(Side::South),
            Ordering::Less => self.ask_deployment(Side::North),
            Ordering::Equal => {
                self.push(Test::Deployment { units: self.board().leaders() }.frame())
            }
        }
    }

    /// Has `side` deploy next, or the other if it is done, or starts the game.
    pub(crate) fn ask_deployment(&mut self, side: Side) {
        let waiting = |&side: &Side| self.board().reserves(side, None).next().is_some();
        match [side, side.other()].into_iter().find(waiting) {
            Some(side) => self.push(Frame::Deploy { side, card: None }),
            None => {
                self.check_bands();
                if self.table.frames.is_empty() {
                    self.start_turn();
                }
            }
        }
    }

    /// Models that find no room take no part in the game.
    pub(crate) fn leave_out_reserves(&mut self, side: Side) {
        let left_out = self.table.figures.iter_mut().filter(|f| f.side == side && !f.on_table());
        left_out.for_each(|figure| figure.status = Status::Gone);
        self.ask_deployment(side);
    }

    pub(crate) fn deploy(&mut self, side: Side, unit: Unit, at: Point) {
        self.table[unit].at = at;
        self.table[unit].status = Status::Standing;
        self.tell(|id| Event::Placed { unit: id(unit), at });
        let card = Some(self.scenario[unit].card);
        if self.scenario.mission.deployment == Deployment::WholeBand
            || self.first_to_deploy() == Some(side)
        {
            self.ask_deployment(side);
        } else if self.board().reserves(side, card).next().is_some() {
            self.push(Frame::Deploy { side, card });
        } else {
            self.ask_deployment(side.other());
        }
    }
}
