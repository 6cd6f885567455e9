//! Whether the component tokens that are still to be placed can fit (K3): a search over a few spots
//! round each piece of scenery.

use super::refusals::{NO_ROOM, Reason, Verdict, require_that};
use crate::alkemy::board::geometry::{HAIR, point};
use crate::alkemy::board::inches::Point;
use crate::alkemy::data::enums::Side;
use crate::alkemy::data::limits::{MAX_TOKENS, PLACES};
use crate::alkemy::data::unit_ids::Thing;
use crate::alkemy::state::seen::Board;
use crate::engine::refusal::require;
use crate::engine::{List, Side as _};

/// A search gives up after this many steps, so that no rules file can stall a game.
pub(super) const EFFORT: u32 = 20_000;

/// The spots for tokens on one table. Each is checked when it is first wanted, since most searches end
/// after a few.
pub(crate) struct TokenRoom<'a> {
    board: Board<'a>,
    pub spots: List<Point, PLACES>,
    /// Sets of spots, a bit each: those in each side's half, those checked, and those that failed.
    halves: [u128; 2],
    checked: u128,
    unfit: u128,
    /// By side, how many it has placed in the south half, in the north half, and on the midline.
    placed: [[i32; 3]; 2],
}

/// The tokens still to be placed: how many must go in each half, and how many in all.
#[derive(Clone, Copy)]
struct Quota {
    halves: [i32; 2],
    all: i32,
}

/// The items that pass a test, a bit each.
pub(super) fn mask<T: Copy>(items: &[T], keep: impl Fn(T) -> bool) -> u128 {
    items.iter().rev().fold(0, |mask, &item| mask << 1 | u128::from(keep(item)))
}

/// Takes the lowest bit out of a set.
pub(super) fn pop(set: &mut u128) -> usize {
    let lowest = set.trailing_zeros();
    *set &= *set - 1;
    lowest as usize
}

impl<'a> Board<'a> {
    /// Whether a token here is on the table and far enough from the others.
    pub(crate) fn token_spaced(self, at: Point) -> Verdict {
        let token = self.scenario.token(at);
        let limit = *self.scenario.options.token_spacing;
        require(self.scenario.area.holds(token), Reason::OffTable)?;
        for (i, other) in (0..).zip(self.table.tokens.as_slice()) {
            let refusal = Reason::TooClose { to: Thing::Token(i), limit, strictly: false };
            require(!self.tokens_crowd(at, other.at), refusal)?;
        }
        let under = self.pieces().chain(self.objectives()).find(|(_, solid)| solid.overlaps(token));
        under.map_or(Ok(()), |(thing, _)| Err(Reason::Overlaps(thing)))
    }

    #[inline]
    fn tokens_crowd(self, one: Point, other: Point) -> bool {
        let least = 2 * self.scenario.token(one).radius + *self.scenario.options.token_spacing;
        one.is_within(other, least - 1)
    }

    /// There are eight spots against each piece: its corners and the middles of its sides.
    pub(crate) fn token_room(self) -> TokenRoom<'a> {
        let (spots, halves, placed) = Default::default();
        let mut room = TokenRoom { board: self, spots, halves, checked: 0, unfit: 0, placed };
        let side = *self.scenario.options.token / 2 + HAIR;
        let corner = side * 7072 / 10_000;
        for (_, piece) in self.pieces() {
            let [outer, wider] = [corner, side].map(|margin| piece.inset(-margin));
            let [north_west, north_east, south_east, south_west] = outer.corners();
            let Point { x, y } = piece.centre();
            let [north, south] = [wider.min.y, wider.max.y].map(|y| point(x, y));
            let [west, east] = [wider.min.x, wider.max.x].map(|x| point(x, y));
            let spots = [north_west, south_east, north_east, south_west, north, south, west, east];
            for (half, set) in Side::BOTH.into_iter().zip(&mut room.halves) {
                *set |= mask(&spots, |at| self.scenario.half(at) == Some(half)) << room.spots.len();
            }
            room.spots.extend_from_slice(&spots);
        }
        self.table
            .tokens
            .iter()
            .for_each(|token| room.placed[token.side.index()][self.part_of(token.at)] += 1);
        room
    }

    /// A side's index for its half, and 2 for the midline.
    fn part_of(self, at: Point) -> usize {
        self.scenario.half(at).map_or(2, |side| side.index())
    }
}

impl TokenRoom<'_> {
    /// Whether a token could go on a spot, whatever is still to come.
    pub fn is_free(&mut self, spot: usize) -> bool {
        let bit = 1 << spot;
        if self.checked & bit == 0 && self.board.token_spaced(self.spots[spot]).is_err() {
            self.unfit |= bit;
        }
        self.checked |= bit;
        self.unfit & bit == 0
    }

    /// Whether the rest could still be placed, once a side had put a token at `at`.
    pub fn may_take(&mut self, side: Side, at: Point) -> Verdict {
        let mut placed = self.placed;
        placed[side.index()][self.board.part_of(at)] += 1;
        let quota = self.quota(placed);
        require_that(quota.is_some(), "wrong_half", "because-other-half")?;
        require(quota.is_some_and(|quota| self.fit(&[at], quota, &mut { EFFORT })), NO_ROOM)
    }

    /// Whether each side can still put enough tokens in each half, room aside.
    pub fn serves_halves(&self) -> bool {
        self.quota(self.placed).is_some()
    }

    pub fn fits_the_rest(&mut self, effort: &mut u32) -> bool {
        let quota = self.quota(self.placed);
        quota.is_some_and(|quota| self.fit(&[], quota, effort))
    }

    /// None if a side has too few tokens left for the halves that it must still serve.
    fn quota(&self, placed: [[i32; 3]; 2]) -> Option<Quota> {
        let mission = &self.board.scenario.mission;
        let mut quota = Quota { halves: [0; 2], all: 0 };
        for (side, placed) in placed.into_iter().enumerate() {
            let own = (*mission.tokens_own_half - placed[side]).max(0);
            let enemy = (*mission.tokens_enemy_half - placed[1 - side]).max(0);
            let left = *mission.tokens - placed.iter().sum::<i32>();
            if own + enemy > left {
                return None;
            }
            quota.halves[side] += own;
            quota.halves[1 - side] += enemy;
            quota.all += left;
        }
        Some(quota)
    }

    /// Whether a quota fits on the spots, clear of the places that are about to be `taken`.
    fn fit(&mut self, taken: &[Point], quota: Quota, effort: &mut u32) -> bool {
        (self.fits_at_first_try(taken, quota) && *effort >= quota.all as u32) || {
            let free = (0..self.spots.len()).filter(|&spot| self.is_open(spot, taken));
            let free = free.fold(0, |free, spot| free | 1 << spot);
            self.search(free, quota, effort)
        }
    }

    fn is_open(&mut self, spot: usize, taken: &[Point]) -> bool {
        let at = self.spots[spot];
        !taken.iter().fold(false, |crowd, &other| crowd | self.board.tokens_crowd(at, other))
            && self.is_free(spot)
    }

    /// The first path of the search, which nearly always succeeds, and looks at few spots.
    fn fits_at_first_try(&mut self, taken: &[Point], quota: Quota) -> bool {
        let mut taken: List<Point, MAX_TOKENS> = taken.iter().copied().collect();
        let mut open = (1 << self.spots.len()) - 1;
        let [south, north] = quota.halves;
        for (allowed, count) in
            [(self.halves[0], south), (self.halves[1], north), (open, quota.all - south - north)]
        {
            let mut left = open & allowed;
            for _ in 0..count {
                let mut spots = std::iter::from_fn(|| (left != 0).then(|| pop(&mut left)));
                let Some(spot) = spots.find(|&spot| self.is_open(spot, &taken)) else {
                    return false;
                };
                taken.push(self.spots[spot]);
            }
            open &= left | !allowed;
        }
        true
    }

    fn search(&self, mut free: u128, quota: Quota, effort: &mut u32) -> bool {
        if quota.all == 0 {
            return true;
        }
        // A half that still needs a token comes first, so that a dead end shows early.
        let owed = (0..2).find(|&half| quota.halves[half] > 0);
        let mut rest = quota;
        let allowed = owed.map_or(u128::MAX, |half| self.halves[half]);
        rest.all -= 1;
        owed.into_iter().for_each(|half| rest.halves[half] -= 1);
        while free & allowed != 0 && free.count_ones() as i32 >= quota.all && *effort > 0 {
            *effort -= 1;
            let spot = pop(&mut (free & allowed));
            free &= !(1 << spot);
            let apart =
                mask(&self.spots, |other| !self.board.tokens_crowd(self.spots[spot], other));
            if self.search(free & apart, rest, effort) {
                return true;
            }
        }
        false
    }
}
