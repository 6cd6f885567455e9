//! The `scripted` agent: at each decision it rates a few ideas, and plays the best.

use serde::{Deserialize, Serialize};

use super::abilities;
use super::candidates::LegalCandidates;
use super::features::coming;
use super::fight;
use super::mission::{boulders, goals, sailors};
use super::reasons::Played;
use super::weights::Weights;
use crate::agents::ability_value::Appraiser;
use crate::agents::candidates::Candidates;
use crate::agents::playable::{Reason, Script};
use crate::alkemy::data::unit_ids::Unit;
use crate::alkemy::state::choice::Choice;
use crate::alkemy::state::frames::{Activation, Frame};
use crate::alkemy::state::seen::{Board, Seen};
use crate::alkemy::{Alkemy, Side};
use crate::engine::{Rng, Side as _};
use crate::goals::compiled::Matter;

/// It can afford to lose this many turns at the start.
const SPARE_TURNS: u8 = 2;

/// It keeps no plan.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct AlkemyScript {
    #[serde(skip)]
    pub(super) weights: Weights,
    last: Option<Played>,
}

impl LegalCandidates<'_> {
    /// Ideas that are worth no more than `floor` may be left out.
    fn act(&mut self, unit: Unit, fights: bool, floor: i32) {
        let board = self.board;
        self.add(0, Choice::End);
        self.add(2000, Choice::Stand);
        self.add(2000, Choice::Talk);
        goals::marking(board, unit).into_iter().for_each(|choice| self.add(2000, choice));
        let tokens = (0..board.table.tokens.len() as u8)
            .filter(|_| !board.scenario[unit].formulas.is_empty());
        tokens.for_each(|token| self.add(2000, Choice::Harvest(token)));
        if self.list.best_score().is_some_and(|worth| worth > 0) {
            return;
        }
        if floor > 0 {
            // With this to beat, the list turns lesser ideas away before they are worked out.
            self.list.offer(floor, Choice::End);
        }
        if fights {
            abilities::think(board, unit, !fight::spares_the_last(board, unit), self);
        }
        if board.spare(unit) == 0 {
            return;
        }
        board.indexed(|board| {
            let list = std::mem::replace(&mut self.list, Candidates::best_only());
            let mut indexed = LegalCandidates { board, weights: self.weights, list };
            indexed.spend(unit, fights);
            self.list = indexed.list;
        });
    }

    /// The ideas that cost action points.
    fn spend(&mut self, unit: Unit, fights: bool) {
        let board = self.board;
        if let Some(job) = board.job_of(unit) {
            let posted = goals::think(board, unit, job, self);
            if fights {
                fight::think(board, unit, !posted, self);
            }
            return;
        }
        boulders::think(board, unit, self);
        let posted = sailors::think(board, unit, self);
        if fights {
            fight::think(board, unit, !posted, self);
        }
        boulders::approach(board, unit, self);
        if fights && board.objectives().next().is_none() {
            fight::hunt(board, unit, board.enemies(unit), self);
        }
    }

    fn activate(&mut self, side: Side, card: Option<u8>, rng: &mut Rng) {
        let board = self.board;
        self.add(if is_time_to_pass(board, side) { 5000 } else { 0 }, Choice::Pass);
        if self.list.best_score() > Some(0) && !self.list.is_wide() {
            return;
        }
        for unit in board.band(side).filter(|&unit| !board.table[unit].activated) {
            let haste = self.weights.strong_first * i32::from(board.table[unit].points);
            self.add((1000 + rng.below(50) as i32 + haste).max(1), Choice::Activate(unit));
        }
        if self.list.best_score().is_some_and(|worth| worth > 0) {
            return;
        }
        for unit in board.band(side).filter(|&unit| board.may_activate(side, card, unit).is_ok()) {
            let mut table = *board.table;
            let keeps = Some(table[unit].points.saturating_sub(1));
            table.frames[0] = Frame::Acting(Activation { unit, keeps, talked: false });
            let mut again = LegalCandidates::best_only(board.scenario.board(&table), self.weights);
            let floor = self.list.best_score().filter(|_| !self.list.is_wide());
            again.act(unit, true, floor.unwrap_or(0));
            self.add(again.list.best_score().unwrap_or(0), Choice::Activate(unit));
        }
    }

    fn think(&mut self, rng: &mut Rng) {
        let board = self.board;
        match board.table.top() {
            Frame::Acting(activation) => self.act(activation.unit, true, 0),
            Frame::Turn { side, card } => self.activate(side, card, rng),
            Frame::Cards { attacker, defender, chosen, .. } => {
                let pair = if chosen { [defender, attacker] } else { [attacker, defender] };
                self.add(1, fight::card(board, self.weights, pair, !chosen, rng));
                if self.list.is_wide() {
                    board.menu(&mut |choice, _| self.add(0, choice));
                }
            }
            _ => board.menu(&mut |choice, _| {
                self.list.offer(rate(board, self.weights, choice, rng), choice)
            }),
        }
    }
}

/// The last moves of a turn decide what it scores. So a side that is not behind on that waits for the
/// enemy to move, and one that is ahead ends the turn of an enemy who waits.
fn is_time_to_pass(board: Board<'_>, side: Side) -> bool {
    let is_due = |side| board.band(side).any(|unit| !board.table[unit].activated);
    if !is_due(side) || !is_due(side.other()) && !board.table.passed {
        return false;
    }
    let goals = &board.scenario.goals;
    let is_scored_by_turn = *board.scenario.mission.points.to_win > 0
        && goals.wants.iter().all(|want| matches!(want.of, Matter::Markers(_)));
    // The enemy may end the turn in answer, which with the sides level only uses up time.
    let may_be_level = !board.table.passed && board.table.turn <= SPARE_TURNS;
    is_scored_by_turn
        && coming(board, side) - coming(board, side.other()) >= i32::from(!may_be_level)
}

/// What a choice of the menu is worth, outside an activation.
fn rate(board: Board<'_>, weights: &Weights, choice: Choice, rng: &mut Rng) -> i32 {
    let noise = rng.below(10) as i32;
    match (board.table.top(), choice) {
        // The last word on a boulder or a sailor is worth more than the first.
        (Frame::Lead { side }, Choice::First(first)) => i32::from(first == side.other()),
        (Frame::Deploy { .. }, Choice::Deploy { at, .. }) => {
            let places = board.objectives().map(|(_, shape)| shape.min);
            let nearest = places.min_by_key(|&place| (place - at).dot(place - at));
            noise - nearest.map_or(0, |place| place.distance(at)) / 200
        }
        (Frame::Reaction { shooter, target, .. }, Choice::React(_)) => {
            if board.may_shoot(target, shooter).is_ok() && !fight::spares_the_last(board, target) {
                1
            } else {
                -1
            }
        }
        (_, Choice::Shoot(_) | Choice::Pay) => 100,
        (Frame::Offer { .. }, Choice::Use { .. }) => {
            2 * board.ability(board.table.abilities.firing()) - 1
        }
        (Frame::Contest(roll), Choice::Contest { unit, distance }) => {
            boulders::contest_worth(board, weights, unit, roll, distance)
        }
        (Frame::InPath { roll, unit }, Choice::Return) => {
            let combat = |unit: Unit| *board.scenario[unit].profile.combat;
            10 * (4 + combat(unit) - combat(roll.pusher) - board.momentum(roll, unit))
        }
        (Frame::Send { boulder, unit }, Choice::Send(to)) => {
            boulders::send_worth(board, weights, unit, boulder, to)
        }
        (_, Choice::Pass | Choice::End) => 0,
        _ => 5 + noise,
    }
}

/// The next choice of the mission's own work, if a model has any.
pub(crate) fn pursue_goal(board: Board<'_>, weights: &Weights, unit: Unit) -> Option<Choice> {
    let mut candidates = LegalCandidates::best_only(board, weights);
    candidates.act(unit, false, 0);
    candidates.list.best().filter(|&choice| choice != Choice::End)
}

impl Script<Alkemy> for AlkemyScript {
    type Move = Choice;
    type Weights = Weights;

    fn with_weights(weights: Weights) -> Self {
        Self { weights, last: None }
    }

    fn carry_on(&mut self, _: Seen<'_>) -> Option<Choice> {
        None
    }

    fn weigh(&mut self, seen: Seen<'_>, rng: &mut Rng, list: &mut Candidates<Choice>) {
        let mut candidates = LegalCandidates::best_only(seen.board, &self.weights);
        std::mem::swap(list, &mut candidates.list);
        candidates.think(rng);
        *list = candidates.list;
    }

    fn begin(&mut self, seen: Seen<'_>, play: Option<Choice>, _: &mut Rng) -> Choice {
        let choice = play.unwrap_or(Choice::Pass);
        self.last = Some(Played::new(seen.board, choice));
        choice
    }

    /// Scenery and tokens are placed by chance, and no few of their many places stand out.
    fn is_worth_searching(seen: Seen<'_>) -> bool {
        !matches!(seen.board.table.top(), Frame::Scenery { .. } | Frame::Tokens { .. })
    }

    fn is_guessing_game(seen: Seen<'_>) -> bool {
        matches!(seen.board.table.top(), Frame::Cards { .. })
    }

    fn reason(&self) -> Option<Reason> {
        self.last.map(Played::reason)
    }
}
