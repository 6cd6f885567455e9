//! Playing the goals that a mission lists, and its markers.

use crate::abilities::firing::Deed;
use crate::abilities::world::{Rectangle, each};
use crate::agents::ability_value::Appraiser;
use crate::agents::alkemy::candidates::LegalCandidates;
use crate::agents::alkemy::fight;
use crate::agents::alkemy::travel::{beside, is_quiet, toward};
use crate::agents::jobs::{Briefing, Job};
use crate::alkemy::Point;
use crate::alkemy::board::geometry::{Heading, Shape, point};
use crate::alkemy::board::inches::INCH;
use crate::alkemy::data::enums::{Pace, Side};
use crate::alkemy::data::unit_ids::Unit;
use crate::alkemy::state::choice::Choice;
use crate::alkemy::state::seen::Board;
use crate::engine::{Side as _, sort_short};

/// The score of a move toward a marker or an area, beside those of blows.
const ERRAND: i32 = 120;

impl Board<'_> {
    pub(in crate::agents::alkemy) fn briefing(&self, side: Side) -> Briefing<'_> {
        Briefing {
            goals: &self.scenario.goals,
            met: self.table.met,
            world: self,
            side: side.index(),
        }
    }

    /// What the mission's list asks of a model, if anything.
    #[inline]
    pub(in crate::agents::alkemy) fn job_of(self, unit: Unit) -> Option<Job> {
        if self.scenario.goals.wants.is_empty() {
            return None;
        }
        let has_book = self.boulders().next().is_some() || !self.scenario.sailors.is_empty();
        self.briefing(self.table[unit].side).duty_of(unit, has_book).map(|duty| duty.job)
    }
}

/// Offers what a job calls for, and says whether the model should keep its place rather than charge.
pub(in crate::agents::alkemy) fn think(
    board: Board<'_>,
    unit: Unit,
    job: Job,
    candidates: &mut LegalCandidates<'_>,
) -> bool {
    let here = board.table[unit].at;
    let walk_to = |place: Point| toward(board, unit, place);
    let choice = match job {
        Job::Enter(area) if area.holds(here.place()) => {
            if board.scenario.goals.is_to_hold(area, board.table[unit].side.index()) {
                let is_inside = |&enemy: &Unit| area.holds(board.table[enemy].at.place());
                fight::hunt(board, unit, board.enemies(unit).filter(is_inside), candidates);
            }
            return true;
        }
        Job::Leave(area) => {
            // One that stopped at the very edge would bar the way for the rest.
            let gaps = [3 * INCH, INCH].into_iter();
            gaps.flat_map(|gap| places_outside(board, unit, area, gap)).find_map(walk_to)
        }
        Job::Enter(area) => place_in(board, unit, area).and_then(walk_to),
        Job::Markers => match marker_for(board, unit) {
            Some(marker) if board.base(unit).within(marker, INCH / 2) => return true,
            Some(marker) => beside(board, unit, marker, Heading::of(marker.min, here), INCH / 4)
                .and_then(walk_to),
            None => None,
        },
        Job::Approach(others) => {
            fight::hunt(
                board,
                unit,
                each(others).filter(|&it| board.table[it].on_table()),
                candidates,
            );
            None
        }
        Job::Avoid(others) => {
            let near = each(others).filter(|&it| board.table[it].on_table());
            let threat = near.min_by_key(|&it| board.gap(unit, it));
            if let Some(threat) =
                threat.filter(|&it| board.gap(unit, it) < 10 * INCH && !board.in_combat(unit))
            {
                let away = Heading::of(board.table[threat].at, here);
                let to = board.slide(unit, away, board.range(unit, Pace::Walk));
                if here.distance(to) > INCH && is_quiet(board, unit, to) {
                    let score = candidates.attack_score(unit) + ERRAND / 4;
                    candidates.add(score, Choice::Move { to, pace: Pace::Walk });
                }
            }
            return true;
        }
        Job::Wait => return true,
    };
    if let Some(choice) = choice {
        let score = match job {
            _ if board.in_combat(unit) => ERRAND / 2,
            // A marker changes hands back and forth, so a good attack comes before the way to one.
            Job::Markers => ERRAND,
            _ => candidates.attack_score(unit) + ERRAND,
        };
        candidates.add(score, choice);
    }
    false
}

/// A free place in an area, near the model.
fn place_in(board: Board<'_>, unit: Unit, area: Rectangle) -> Option<Point> {
    let zone = Shape::rectangle([area.first, area.last].map(Point::of_place));
    let near = zone.nearest(board.table[unit].at);
    let step = 3 * board.scenario.radius;
    let shifts = [0, 1, -1, 2, -2]
        .into_iter()
        .flat_map(|x| [0, 1, -1, 2, -2].map(|y| point(x * step, y * step)));
    let on_table = board.scenario.area.inset(board.scenario.radius + INCH / 10);
    let places = shifts.map(|shift| on_table.nearest(zone.nearest(near + shift)));
    places.filter(|&at| area.holds(at.place())).find(|&at| is_quiet(board, unit, at))
}

/// Free places that are `gap` past an edge of an area, the nearest first.
fn places_outside(board: Board<'_>, unit: Unit, area: Rectangle, gap: i32) -> Vec<Point> {
    let here = board.table[unit].at;
    let [first, last] = [area.first, area.last].map(Point::of_place);
    let beside = |shift: i32| {
        let aside = here + point(shift, shift);
        let [west, east] = [first.x - gap, last.x + gap].map(|x| point(x, aside.y));
        let [north, south] = [first.y - gap, last.y + gap].map(|y| point(aside.x, y));
        [west, east, north, south]
    };
    // Those who left first may stand straight ahead.
    let places = (-4..=4).flat_map(|steps| beside(steps * 3 * board.scenario.radius));
    let mut places: Vec<Point> = places.filter(|&at| is_quiet(board, unit, at)).collect();
    sort_short(&mut places, |&at| here.distance(at));
    places
}

/// The marker that most needs a model: one that is not its side's, is near, and has few friends nearer.
fn marker_for(board: Board<'_>, unit: Unit) -> Option<Shape> {
    let side = board.table[unit].side;
    let worth = |&(marker, shape): &(u8, Shape)| {
        let gap = |unit| board.base(unit).gap(shape);
        let nearer = board.band(side).filter(|&friend| gap(friend) < gap(unit)).count() as i32;
        60 * i32::from(board.holder(marker) != Some(side)) - 5 * gap(unit) / INCH - 20 * nearer
    };
    board.scenario.markers().max_by_key(worth).map(|(_, shape)| shape)
}

/// How many markers a side gains on the other by a model's marking those near it.
pub(in crate::agents::alkemy) fn markers_gained(
    board: Board<'_>,
    unit: Unit,
    inches: i32,
    takes: bool,
) -> i32 {
    let goals = &board.scenario.goals;
    // With no goals at all, it is abilities that make something of them.
    if !goals.list.is_empty() && !goals.counts_markers() {
        return 0;
    }
    let side = board.table[unit].side;
    let count = |holder: Option<Side>| holder.map_or(0, |it| if it == side { 1 } else { -1 });
    let near = board.markers_near(board.table[unit].at, inches);
    near.map(|marker| i32::from(takes) - count(board.holder(marker))).sum()
}

/// A use of an ability that gains a marker, if the active model has one.
pub(in crate::agents::alkemy) fn marking(board: Board<'_>, unit: Unit) -> Option<Choice> {
    if board.scenario.mission.markers.is_empty() || !board.has_abilities() {
        return None;
    }
    let mut found = None;
    board.uses(unit, &mut |_, choice| {
        if let Choice::Use { action, on } = choice
            && let Ok(firing) = board.may_use(unit, action, on)
        {
            board.evaluator().each_deed(&firing, true, &mut |deed| {
                if matches!(deed, Deed::Mark { .. }) && board.ability(&firing) > 0 {
                    found = Some(choice);
                }
            });
        }
        true
    });
    found
}
