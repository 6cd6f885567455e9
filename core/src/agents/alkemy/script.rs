//! The `scripted` agent: at each decision it rates a few ideas, and plays the best.

use super::abilities;
use super::candidates::LegalCandidates;
use super::fight;
use super::mission::{boulders, goals, sailors};
use crate::agents::ability_value::Appraiser;
use crate::agents::candidates::Candidates;
use crate::agents::playable::Script;
use crate::alkemy::data::unit_ids::Unit;
use crate::alkemy::state::choice::Choice;
use crate::alkemy::state::frames::{Activation, Frame};
use crate::alkemy::state::seen::{Board, Seen};
use crate::alkemy::{Alkemy, Side};
use crate::engine::{Rng, Side as _};

/// The most moves that it gives `search` to weigh.
const OPTIONS: usize = 8;

/// It keeps no plan, only a choice that `search` has bound it to.
#[derive(Clone, Debug, Default)]
pub struct AlkemyScript {
    bound: Option<Choice>,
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
            let mut indexed = LegalCandidates { board, list };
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

    fn word(&mut self, side: Side, card: Option<u8>, rng: &mut Rng) {
        let board = self.board;
        self.add(0, Choice::Pass);
        for unit in board.band(side).filter(|&unit| !board.table[unit].activated) {
            self.add(100 + rng.below(50) as i32, Choice::Activate(unit));
        }
        if self.list.best_score().is_some_and(|worth| worth > 0) {
            return;
        }
        for unit in board.band(side).filter(|&unit| board.may_activate(side, card, unit).is_ok()) {
            let mut table = *board.table;
            let keeps = Some(table[unit].points.saturating_sub(1));
            table.frames[0] = Frame::Acting(Activation { unit, keeps, talked: false });
            let mut again = LegalCandidates::best_only(board.scenario.board(&table));
            let floor = self.list.best_score().filter(|_| !self.list.is_wide());
            again.act(unit, true, floor.unwrap_or(0));
            self.add(again.list.best_score().unwrap_or(0), Choice::Activate(unit));
        }
    }

    fn think(&mut self, rng: &mut Rng) {
        let board = self.board;
        match board.table.top() {
            Frame::Acting(activation) => self.act(activation.unit, true, 0),
            Frame::Turn { side, card } => self.word(side, card, rng),
            Frame::Cards { attacker, defender, chosen, .. } => {
                let pair = if chosen { [defender, attacker] } else { [attacker, defender] };
                self.add(1, fight::card(board, pair, !chosen, rng));
                if self.list.is_wide() {
                    board.menu(&mut |choice, _| self.add(0, choice));
                }
            }
            _ => board.menu(&mut |choice, _| self.list.offer(rate(board, choice, rng), choice)),
        }
    }
}

/// What a choice of the menu is worth, outside an activation.
fn rate(board: Board<'_>, choice: Choice, rng: &mut Rng) -> i32 {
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
            if board.may_shoot(target, shooter).is_ok() { 1 } else { -1 }
        }
        (_, Choice::Shoot(_) | Choice::Pay) => 100,
        (Frame::Offer { .. }, Choice::Use { .. }) => {
            2 * board.ability(board.table.abilities.firing()) - 1
        }
        (Frame::Contest(roll), Choice::Contest { unit, distance }) => {
            boulders::contest_worth(board, unit, roll, distance)
        }
        (Frame::InPath { roll, unit }, Choice::Return) => {
            let combat = |unit: Unit| *board.scenario[unit].profile.combat;
            10 * (4 + combat(unit) - combat(roll.pusher) - board.momentum(roll, unit))
        }
        (Frame::Send { boulder, unit }, Choice::Send(to)) => {
            boulders::send_worth(board, unit, boulder, to)
        }
        (_, Choice::Pass | Choice::End) => 0,
        _ => 5 + noise,
    }
}

/// The next order of the mission's own work, if a model has any.
pub(crate) fn pursue_goal(board: Board<'_>, unit: Unit) -> Option<Choice> {
    let mut candidates = LegalCandidates::best_only(board);
    candidates.act(unit, false, 0);
    candidates.list.best().filter(|&choice| choice != Choice::End)
}

impl Script<Alkemy> for AlkemyScript {
    fn choose(&mut self, seen: Seen<'_>, rng: &mut Rng) -> Choice {
        let bound = self.bound.take().filter(|&choice| seen.board.may_choose(choice).is_ok());
        bound.unwrap_or_else(|| {
            let mut candidates = LegalCandidates::best_only(seen.board);
            candidates.think(rng);
            candidates.list.best().unwrap_or(Choice::Pass)
        })
    }

    fn options(&self, seen: Seen<'_>, rng: &mut Rng) -> Vec<Self> {
        if seen.board.table.turn == 0 {
            return Vec::new();
        }
        let mut candidates = LegalCandidates::wide(seen.board);
        candidates.think(rng);
        let ranked = candidates.list.ranked(OPTIONS).into_iter();
        ranked.map(|choice| Self { bound: Some(choice) }).collect()
    }
}
