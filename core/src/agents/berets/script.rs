//! The `scripted` agent: it weighs a few whole moves, and then plays the best one out.

use serde::{Deserialize, Serialize};

use super::mission::memory::Memory;
use super::mission::{detours, orders};
use super::moves::Move;
use super::reasons::Played;
use super::travel::Router;
use super::weights::Weights;
use super::{activation, fight, markers, placing, setup};
use crate::agents::ability_value::Appraiser;
use crate::agents::candidates::Candidates;
use crate::agents::playable::{Reason, Script};
use crate::berets::data::unit_ids::Units;
use crate::berets::state::choice::Choice;
use crate::berets::state::frames::{Activation, Deed, Frame};
use crate::berets::state::seen::Seen;
use crate::berets::{BloodBerets, Cell, Side, UnitId};
use crate::engine::Rng;

/// Plays either side of any mission to win.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct BeretsScript {
    /// What is left of the move that it is playing.
    plan: Option<(Move, Scene)>,
    /// The move that it began last.
    last: Option<Played>,
    #[serde(skip)]
    weights: Weights,
    memory: Memory,
    #[serde(skip)]
    router: Router,
}

/// What a plan takes for granted.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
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
        self.walk_on(seen, active).unwrap_or_else(|| {
            let mut list = Candidates::best_only();
            orders::weigh(
                seen,
                &self.weights,
                active,
                &mut self.router,
                &mut self.memory,
                &mut list,
            );
            self.begin(seen, list.best(), rng)
        })
    }

    /// The next choice of the walk in hand, if all is still as it was planned.
    #[inline]
    fn next_in_plan(&self, seen: Seen<'_>, active: &Activation) -> Option<Choice> {
        let (Move::Walk(path, facing, _), scene) = self.plan.as_ref()? else { return None };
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
    fn walk_on(&mut self, seen: Seen<'_>, active: &Activation) -> Option<Choice> {
        let choice = self.next_in_plan(seen, active);
        match (choice, &mut self.plan) {
            // What a step explores may change everything.
            (Some(Choice::Step(to)), Some((Move::Walk(path, ..), scene)))
                if !seen.table.grid.unexplored.has(to) =>
            {
                path.pop();
                scene.at = to;
            }
            _ => self.plan = None,
        }
        choice
    }
}

impl Script<BloodBerets> for BeretsScript {
    type Move = Move;
    type Weights = Weights;

    fn with_weights(weights: Weights) -> Self {
        Self { weights, ..Self::default() }
    }

    #[inline]
    fn carry_on(&mut self, seen: Seen<'_>) -> Option<Choice> {
        let Frame::Figure(active) = seen.table.top() else { return None };
        self.walk_on(seen, active).or_else(|| {
            let is_spent = active.actions == 0 && active.points == 0 && !active.turns_for_free();
            (is_spent && !has_uses(seen) && seen.may_end(active).is_ok()).then(|| {
                self.last = Some(Played::new(seen, Move::Do(Choice::End)));
                Choice::End
            })
        })
    }

    fn weigh(&mut self, seen: Seen<'_>, rng: &mut Rng, list: &mut Candidates<Move>) {
        let weights = &self.weights;
        match *seen.table.top() {
            Frame::Figure(ref active) => {
                if seen.scenario.fighters.has(active.unit) && (active.actions > 0 || has_uses(seen))
                {
                    fight::weigh(seen, weights, active, &mut self.router, rng, list);
                }
                orders::weigh(seen, weights, active, &mut self.router, &mut self.memory, list);
                if list.is_wide() {
                    detours::weigh(seen, active, &mut self.router, list);
                }
            }
            Frame::Turn(Side::Berets) => activation::weigh_berets(seen, weights, list),
            Frame::Turn(Side::Legion) => activation::weigh_legion(seen, weights, rng, list),
            Frame::Watch(_) => activation::weigh_reactions(seen, weights, list),
            Frame::Offer(_) => {
                list.offer(0, Choice::Pass);
                list.offer(seen.ability(seen.table.abilities.firing()), seen.offered());
            }
            Frame::Marker { tile, .. } => markers::weigh(seen, tile, rng, list),
            Frame::PlaceMarker(_) | Frame::Evacuate { .. } | Frame::FallBack { .. } => {
                setup::weigh_markers(seen, weights, rng, list)
            }
            Frame::Reinforce(_) if !seen.table.unexplored().is_empty() => {
                setup::weigh_markers(seen, weights, rng, list)
            }
            Frame::HideObject(slot) => setup::weigh_objects(seen, slot, weights, rng, list),
            Frame::ChooseStart => setup::weigh_starts(seen, weights, rng, list),
            frame => placing::weigh(seen, weights, frame, rng, list),
        }
    }

    fn begin(&mut self, seen: Seen<'_>, best: Option<Move>, rng: &mut Rng) -> Choice {
        self.last = best.map(|best| Played::new(seen, best));
        let choice = match (best, seen.table.top()) {
            (Some(walk @ Move::Walk(..)), Frame::Figure(active)) => {
                self.plan = Some((walk, Scene::of(seen, active)));
                self.walk_on(seen, active)
            }
            (Some(Move::Do(choice)), Frame::Figure(active)) => {
                // A move with a mine roll due must be ended first.
                let close = Choice::Face(seen.table.figures[active.unit].facing);
                let owed = !active.trail.is_empty();
                let mut choices = [choice].into_iter().chain(owed.then_some(close));
                let legal = choices.find(|&it| seen.may_choose(active, it).is_ok());
                if legal == Some(close) {
                    self.last = Some(Played::new(seen, Move::Do(close)));
                }
                legal
            }
            (Some(Move::Do(choice)), _) => Some(choice),
            _ => None,
        };
        choice.unwrap_or_else(|| {
            let choice = match seen.table.top() {
                Frame::Figure(active) if seen.may_end(active).is_ok() => Choice::End,
                _ => placing::any(seen, rng),
            };
            self.last = Some(Played::new(seen, Move::Do(choice)));
            choice
        })
    }

    fn is_worth_searching(seen: Seen<'_>) -> bool {
        match seen.table.top() {
            // With no enemy left, a search would only put off the risks that the mission must run.
            _ if seen.living(Side::Legion).is_empty() => false,
            Frame::Figure(active) => active.actions > 0,
            Frame::Turn(_) => activation::is_tense(seen),
            _ => true,
        }
    }

    fn reason(&self) -> Option<Reason> {
        self.last.as_ref().map(Played::reason)
    }
}
