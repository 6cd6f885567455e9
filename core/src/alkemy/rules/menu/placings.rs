//! The menus of the set-up.

use super::entries::Menu;
use crate::alkemy::api::ids;
use crate::alkemy::data::enums::Side;
use crate::alkemy::data::limits::PLACES;
use crate::alkemy::state::choice::Choice;
use crate::alkemy::state::frames::Frame;
use crate::alkemy::state::seen::Board;

/// The most places for scenery that are tried, unless none of them will do.
const SITES_OFFERED: usize = 32;

impl Board<'_> {
    /// Whether the menu has no place for what must be placed now.
    pub(crate) fn nothing_fits(self) -> bool {
        !Menu { board: self, take: &mut |_, _| {} }.placings()
    }
}

impl Menu<'_> {
    /// Lists the places for what must be placed now, and says whether there is any.
    #[expect(clippy::wildcard_enum_match_arm, reason = "any other frame is asserted not to come")]
    pub(super) fn placings(&mut self) -> bool {
        match self.board.table.top() {
            Frame::Scenery { side } => self.scenery(side),
            Frame::Tokens { side } => self.tokens(side),
            Frame::Deploy { side, card } => {
                self.board.indexed(|board| self.on(board).models(side, card))
            }
            frame => unreachable!("{frame:?} places nothing"),
        }
    }

    fn scenery(&mut self, side: Side) -> bool {
        let board = self.board;
        let sites = &board.scenario.sites;
        let free = board.free_sites();
        let mut try_every = |stride: usize| {
            let mut found = false;
            // Sites come in mirrored pairs, which stay together.
            let pairs = (0..sites.places.len()).step_by(2 * stride).flat_map(|i| [i, i + 1]);
            for i in pairs.filter(|&i| i < PLACES && free >> i & 1 != 0) {
                let (at, turned) = sites.places[i];
                if board
                    .may_place_scenery_leaving(side, at, turned, || free & sites.apart[i])
                    .is_ok()
                {
                    self.list(ids::PLACE + i, Choice::PlaceScenery { at, turned });
                    found = true;
                }
            }
            found
        };
        try_every(sites.places.len().div_ceil(SITES_OFFERED).max(1)) || try_every(1)
    }

    fn tokens(&mut self, side: Side) -> bool {
        let element = self.board.usual_element();
        let mut room = self.board.token_room();
        let mut found = false;
        for i in 0..room.spots.len() {
            let at = room.spots[i];
            if room.is_free(i) && room.may_take(side, at).is_ok() {
                self.list(ids::PLACE + i, Choice::PlaceToken { at, element });
                found = true;
            }
        }
        found
    }

    fn models(&mut self, side: Side, card: Option<u8>) -> bool {
        let board = self.board;
        let Some(unit) = board.reserves(side, card).next() else { return false };
        let is_roomy = board.is_roomy(side);
        let mut try_spot = |i: usize, at| {
            let fits = board.may_stand_in_zone(unit, at).is_ok()
                && (is_roomy || board.leaves_room(unit, at));
            if fits {
                self.list(ids::PLACE + i, Choice::Deploy { unit, at });
            }
            fits
        };
        let [coarse, fine] = board.pitches();
        let spots = board.deployment_spots(side, coarse).take(PLACES).enumerate();
        spots.fold(false, |found, (i, at)| found | try_spot(i, at))
            || board.deployment_spots(side, fine).any(|at| try_spot(0, at))
    }
}
