//! Playing the sailors and the boarding zone.

use crate::agents::alkemy::candidates::LegalCandidates;
use crate::agents::alkemy::travel::{beside, is_quiet, toward};
use crate::agents::alkemy::weights::Weights;
use crate::alkemy::Point;
use crate::alkemy::board::geometry::{Heading, Shape, point};
use crate::alkemy::board::inches::INCH;
use crate::alkemy::data::unit_ids::Unit;
use crate::alkemy::state::seen::Board;
use crate::engine::Side as _;

/// A place to hold.
#[derive(Clone, Copy)]
enum Post {
    Sailor(u8),
    Boarding(Shape),
}

impl Post {
    #[inline(always)]
    fn counts(self, board: Board<'_>, base: Shape) -> bool {
        match self {
            Self::Sailor(i) => {
                base.within(board.sailor(i), *board.scenario.options.influence_distance)
            }
            Self::Boarding(zone) => base.overlaps(zone),
        }
    }

    /// All that counts toward it touches this.
    fn bounds(self, board: Board<'_>) -> Shape {
        match self {
            Self::Sailor(i) => board.sailor(i).grown(*board.scenario.options.influence_distance),
            Self::Boarding(zone) => zone,
        }
    }

    fn is_reached(self, board: Board<'_>, unit: Unit) -> bool {
        match self {
            Self::Sailor(i) if board.next_sailor(board.table[unit].side) == Some(i) => {
                board.base(unit).within(board.sailor(i), *board.scenario.options.talk_distance)
            }
            _ => self.counts(board, board.base(unit)),
        }
    }

    /// What it is worth that `unit` goes there, given who else is there, less the way.
    fn worth(self, board: Board<'_>, weights: &Weights, unit: Unit) -> i32 {
        let mission = &board.scenario.mission;
        let figure = &board.table[unit];
        let own = board.base(unit);
        let others =
            board.weights(self.bounds(board), |base| base != own && self.counts(board, base));
        let [ours, theirs] = [figure.side, figure.side.other()].map(|side| others[side.index()]);
        let profile = &board.scenario[unit].profile;
        let with_it = (ours.0 + *profile.action_points, ours.1 + *profile.cost);
        let swing = with_it.cmp(&theirs) as i32 - ours.cmp(&theirs) as i32;
        let pull = if swing == 0 && ours < theirs { 5 } else { 10 * swing.min(1) + 2 * swing };
        let early = i32::from(board.table.turn) <= *mission.early_turns;
        let mut friends = board.band(figure.side).filter(|&friend| friend != unit);
        let (shape, worth) = match self {
            Self::Sailor(i) => {
                let key = early && board.scenario.key_sailor == Some(i);
                let can_ask =
                    |friend| !board.table[friend].activated && self.is_reached(board, friend);
                let is_next = board.next_sailor(figure.side) == Some(i) && !friends.any(can_ask);
                (
                    board.sailor(i),
                    pull * if key { weights.key_sailor } else { weights.sailor }
                        + weights.ticket * i32::from(is_next),
                )
            }
            Self::Boarding(zone) => {
                let is_aboard =
                    |friend| board.table[friend].ticket && self.is_reached(board, friend);
                let sails = figure.ticket
                    && board.next_sailor(figure.side).is_none()
                    && !friends.any(is_aboard);
                let soon = i32::from(board.table.turn) >= *mission.early_turns;
                (zone, pull * if soon { weights.boarding } else { 0 } + 300 * i32::from(sails))
            }
        };
        worth + weights.stay * i32::from(self.is_reached(board, unit))
            - weights.inch * own.gap(shape).max(0) / INCH
    }

    fn place(self, board: Board<'_>, unit: Unit) -> Option<Point> {
        let here = board.table[unit].at;
        match self {
            Self::Sailor(i) => {
                let sailor = board.sailor(i);
                let gap = *board.scenario.options.talk_distance * 3 / 4;
                beside(board, unit, sailor, Heading::of(sailor.min, here), gap)
            }
            Self::Boarding(zone) => {
                let step = 3 * board.scenario.radius;
                let shifts = [(0, 0), (0, 1), (0, -1), (1, 0), (-1, 0), (0, 2), (0, -2)];
                let places = shifts
                    .map(|(x, y)| zone.nearest(zone.nearest(here) + point(x * step, y * step)));
                places.into_iter().find(|&at| is_quiet(board, unit, at))
            }
        }
    }
}

fn posts(board: Board<'_>) -> impl Iterator<Item = Post> {
    let sailors = (0..board.scenario.sailors.len() as u8).map(Post::Sailor);
    sailors.chain(board.scenario.boarding.map(Post::Boarding))
}

/// Whether a model at `at` would count toward a sailor or the boarding zone.
pub(crate) fn is_post(board: Board<'_>, at: Point) -> bool {
    posts(board).any(|post| post.counts(board, board.scenario.base(at)))
}

/// Sends a model to the post that most needs it, and says whether it is there already.
pub(crate) fn think(board: Board<'_>, unit: Unit, candidates: &mut LegalCandidates<'_>) -> bool {
    let weights = candidates.weights;
    let Some(best) = posts(board).max_by_key(|post| post.worth(board, weights, unit)) else {
        return false;
    };
    let posted = best.is_reached(board, unit);
    let all = candidates.list.is_wide();
    for (post, worth) in
        posts(board).filter(|_| all).map(|post| (post, 1)).chain([(best, weights.post)])
    {
        let worth = if board.in_combat(unit) { worth / 2 } else { worth };
        if candidates.list.wants(worth)
            && !post.is_reached(board, unit)
            && let Some(choice) = post.place(board, unit).and_then(|goal| toward(board, unit, goal))
        {
            candidates.add(worth, choice);
        }
    }
    posted
}
