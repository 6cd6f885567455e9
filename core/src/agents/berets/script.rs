//! The `scripted` agent: it weighs a few whole moves, and then plays the best one out.

use super::mission::orders;
use super::moves::Move;
use super::travel::Router;
use super::{activation, fight, markers, placing};
use crate::agents::ability_value::Appraiser;
use crate::agents::candidates::Candidates;
use crate::agents::playable::Script;
use crate::berets::data::unit_ids::Units;
use crate::berets::state::choice::Choice;
use crate::berets::state::frames::{Activation, Deed, Frame};
use crate::berets::state::seen::Seen;
use crate::berets::{BloodBerets, Cell, Side, UnitId};
use crate::engine::Rng;

/// The most moves that `search` is given to weigh.
const OPTIONS: usize = 8;

/// Plays either side of any mission to win.
#[derive(Clone, Default)]
pub struct BeretsScript {
    /// What is left of the move that it is playing.
    plan: Option<(Move, Scene)>,
    /// The move that `search` has bound it to.
    bound: Option<Move>,
    router: Router,
}

/// What a plan takes for granted.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Scene {
    unit: UnitId,
    at: Cell,
    turn: u16,
    board: Units,
    reaction: bool,
}

impl Scene {
    fn of(seen: Seen<'_>, active: &Activation) -> Self {
        let table = seen.table;
        let unit = active.unit;
        Self {
            unit,
            at: table.at(unit),
            turn: table.turn,
            board: table.board,
            reaction: active.reaction,
        }
    }
}

/// Whether a figure with no action left might still use an ability that is free.
fn has_uses(seen: Seen<'_>) -> bool {
    !seen.scenario.abilities.actions.is_empty()
}

impl BeretsScript {
    /// The mission's work alone, for the active figure or marker. It ends when there is none.
    pub(crate) fn pursue_goal(&mut self, seen: Seen<'_>, rng: &mut Rng) -> Choice {
        let Frame::Figure(active) = seen.table.top() else { return self.choose(seen, rng) };
        self.carry_on(seen, active).unwrap_or_else(|| {
            let mut list = Candidates::best_only();
            orders::weigh(seen, active, &mut self.router, &mut list);
            self.begin(seen, list.best(), rng)
        })
    }

    fn weigh(&mut self, seen: Seen<'_>, rng: &mut Rng, list: &mut Candidates<Move>) {
        match *seen.table.top() {
            Frame::Figure(ref active) => {
                if seen.scenario.fighters.has(active.unit) && (active.actions > 0 || has_uses(seen))
                {
                    fight::weigh(seen, active, &mut self.router, rng, list);
                }
                orders::weigh(seen, active, &mut self.router, list);
            }
            Frame::Turn(Side::Berets) => activation::weigh_berets(seen, list),
            Frame::Turn(Side::Legion) => activation::weigh_legion(seen, rng, list),
            Frame::Watch(_) => activation::weigh_reactions(seen, list),
            Frame::Offer(_) => {
                list.offer(0, Choice::Pass);
                list.offer(seen.ability(seen.table.abilities.firing()), seen.offered());
            }
            Frame::Marker { tile, .. } => markers::weigh(seen, tile, rng, list),
            frame => placing::weigh(seen, frame, rng, list),
        }
    }

    /// The next choice of the walk in hand, if all is still as it was planned.
    #[inline]
    fn next_in_plan(&self, seen: Seen<'_>, active: &Activation) -> Option<Choice> {
        let (Move::Walk(path, facing), scene) = self.plan.as_ref()? else { return None };
        let choice = match path.last() {
            _ if *scene != Scene::of(seen, active) => return None,
            Some(&to) => Choice::Step(to),
            None if active.last != Deed::Step => return None,
            None if *facing == seen.table.figures[active.unit].facing => return None,
            None => Choice::Face(*facing),
        };
        seen.may_choose(active, choice).is_ok().then_some(choice)
    }

    #[inline]
    fn carry_on(&mut self, seen: Seen<'_>, active: &Activation) -> Option<Choice> {
        let choice = self.next_in_plan(seen, active);
        match (choice, &mut self.plan) {
            // What a step explores may change everything.
            (Some(Choice::Step(to)), Some((Move::Walk(path, _), scene)))
                if !seen.table.grid.unexplored.has(to) =>
            {
                path.pop();
                scene.at = to;
            }
            _ => self.plan = None,
        }
        choice
    }

    /// The first choice of a move, or else one that is sure to be legal.
    fn begin(&mut self, seen: Seen<'_>, best: Option<Move>, rng: &mut Rng) -> Choice {
        let choice = match (best, seen.table.top()) {
            (Some(walk @ Move::Walk(..)), Frame::Figure(active)) => {
                self.plan = Some((walk, Scene::of(seen, active)));
                self.carry_on(seen, active)
            }
            (Some(Move::Do(choice)), Frame::Figure(active)) => {
                // A move that owes a mine roll must be closed before anything else.
                let close = Choice::Face(seen.table.figures[active.unit].facing);
                let owed = !active.trail.is_empty();
                [choice]
                    .into_iter()
                    .chain(owed.then_some(close))
                    .find(|&c| seen.may_choose(active, c).is_ok())
            }
            (Some(Move::Do(choice)), _) => Some(choice),
            _ => None,
        };
        choice.unwrap_or_else(|| match seen.table.top() {
            Frame::Figure(active) if seen.may_end(active).is_ok() => Choice::End,
            _ => placing::any(seen, rng),
        })
    }
}

impl Script<BloodBerets> for BeretsScript {
    fn choose(&mut self, seen: Seen<'_>, rng: &mut Rng) -> Choice {
        if let Some(bound) = self.bound.take() {
            return self.begin(seen, Some(bound), rng);
        }
        if let Frame::Figure(active) = seen.table.top() {
            if let Some(choice) = self.carry_on(seen, active) {
                return choice;
            }
            if active.actions == 0
                && active.points == 0
                && active.last != Deed::Step
                && !has_uses(seen)
            {
                return self.begin(seen, None, rng);
            }
        }
        let mut list = Candidates::best_only();
        self.weigh(seen, rng, &mut list);
        self.begin(seen, list.best(), rng)
    }

    fn options(&self, seen: Seen<'_>, rng: &mut Rng) -> Vec<Self> {
        let walking = |active| self.next_in_plan(seen, active).is_some() || active.actions == 0;
        if matches!(seen.table.top(), Frame::Figure(active) if walking(active))
            || !activation::is_tense(seen)
        {
            return Vec::new();
        }
        let mut list = Candidates::wide();
        Self::default().weigh(seen, rng, &mut list);
        let bind = |bound| Self { bound: Some(bound), ..Self::default() };
        list.ranked(OPTIONS).into_iter().map(bind).collect()
    }
}
