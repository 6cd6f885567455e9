//! The statistics of a search: which moves to try on the next sample, and what the samples show.
//!
//! Move 0 is the script's, and is tried on every sample. A rival is known by its gains over that one,
//! sample by sample, so that what the two have in common cancels out. The worse half of the rivals is
//! dropped after each round (sequential halving), and a hopeless one at once.

use serde::{Deserialize, Serialize};

use crate::agents::evaluation::network::WON;
use crate::engine::{Rng, sort_short};

/// Fewer samples than this show nothing.
const FEWEST_SAMPLES: u32 = 3;
/// A budget tries one move for every so many simulations.
const SIMULATIONS_A_MOVE: u32 = 5;
/// A rival stays in the running while, with some hope, it gains this much.
const WORTH_PURSUING: i64 = WON as i64 / 200;
/// In tenths of a standard error: what is hoped for, what a rival must win by, and what ends the search.
const HOPE: i64 = 10;
const EVIDENCE: i64 = 12;
const PROOF: i64 = 25;
/// A smaller gain is not worth leaving the script for.
const LEAST_GAIN: i64 = WON as i64 / 1000;
/// In a guessing game, moves within this of the best are played as often as it is.
const BLUFF: i64 = WON as i64 * 3 / 100;

/// No simulation is worth nearly this much, whatever luck is taken off.
const MOST_WORTH: i32 = WON * 50;

/// Whether a search could have come to such a worth, gain or stake.
pub(super) fn is_plausible(worth: i32) -> bool {
    (-MOST_WORTH..=MOST_WORTH).contains(&worth)
}

/// A move other than the script's.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Rival {
    play: usize,
    /// The sums of its gains, and of their squares.
    gains: i64,
    squares: i64,
}

/// What a search came to.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Finding {
    /// The move to play.
    pub pick: usize,
    pub moves: usize,
    pub simulations: u32,
    /// Those of the script's move, and what the pick adds to them.
    pub chances: i32,
    pub gain: i32,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Contest {
    /// Those still in the running, which have all met every sample.
    rivals: Vec<Rival>,
    moves: usize,
    is_guessing_game: bool,
    budget: u32,
    spent: u32,
    /// The round is over once this many simulations are spent.
    round_ends: u32,
    samples: u32,
    /// The sum of what the script's move was worth.
    own: i64,
}

impl Contest {
    /// A contest between the first of some moves, as many as the budget can tell apart.
    pub fn new(moves: usize, budget: u32, is_guessing_game: bool) -> Self {
        let moves = moves.min((budget / SIMULATIONS_A_MOVE) as usize).max(1);
        let rivals = (1..moves).map(|play| Rival { play, gains: 0, squares: 0 }).collect();
        let mut contest = Self {
            rivals,
            moves,
            is_guessing_game,
            budget,
            spent: 0,
            round_ends: 0,
            samples: 0,
            own: 0,
        };
        contest.open_round();
        contest
    }

    /// Whether a loaded one could be under way, among so many moves and on this budget.
    pub fn is_sound(&self, moves: usize, budget: u32) -> bool {
        let samples = i128::from(self.samples);
        let most = i128::from(MOST_WORTH);
        let is_sound = |rival: &Rival| {
            let (gains, squares) = (i128::from(rival.gains), i128::from(rival.squares));
            (1..moves).contains(&rival.play)
                && (0..=samples * most * most).contains(&squares)
                && gains * gains <= samples * squares
        };
        self.budget == budget
            && self.samples <= self.spent
            && self.spent <= budget
            && i128::from(self.own).abs() <= samples * most
            && self.rivals.len() < moves
            && self.rivals.iter().all(is_sound)
    }

    fn open_round(&mut self) {
        let halvings = self.rivals.len().next_power_of_two().ilog2();
        let rounds = if self.is_guessing_game { 1 } else { halvings + 1 };
        self.round_ends = self.spent + (self.budget - self.spent) / rounds;
    }

    /// Whether another sample is wanted, and can be paid for.
    pub fn goes_on(&self) -> bool {
        let is_proved = matches!(self.rivals[..], [last] if self.is_patient_enough() && self.bound(last, -PROOF) > LEAST_GAIN);
        !self.rivals.is_empty()
            && self.spent + (self.rivals.len() as u32) < self.budget
            && !is_proved
    }

    /// The simulations that the next sample takes.
    pub fn sample_cost(&self) -> u32 {
        1 + self.rivals.len() as u32
    }

    /// Takes what each move still in the running is `worth` on one more sample.
    pub fn add_sample(&mut self, mut worth: impl FnMut(usize) -> i32) {
        let own = i64::from(worth(0));
        for rival in &mut self.rivals {
            let gain = i64::from(worth(rival.play)) - own;
            rival.gains += gain;
            rival.squares += gain * gain;
        }
        self.own += own;
        self.samples += 1;
        self.spent += self.sample_cost();
        if self.is_guessing_game || self.samples < FEWEST_SAMPLES {
            return;
        }
        let mut rivals = std::mem::take(&mut self.rivals);
        if self.is_patient_enough() {
            rivals.retain(|&rival| self.bound(rival, HOPE) > WORTH_PURSUING);
        }
        let is_round_over = self.spent >= self.round_ends;
        if is_round_over {
            // The sort is stable, so a tie goes to the script's own order.
            sort_short(&mut rivals, |rival| -rival.gains);
            rivals.truncate(rivals.len().div_ceil(2));
        }
        self.rivals = rivals;
        if is_round_over {
            self.open_round();
        }
    }

    /// The larger the budget, the more samples it takes to end a rival's run early.
    fn is_patient_enough(&self) -> bool {
        self.samples >= FEWEST_SAMPLES.max(self.budget.isqrt() * 2 / 5)
    }

    /// A rival's mean gain, plus so many tenths of its standard error.
    fn bound(&self, rival: Rival, tenths: i64) -> i64 {
        let samples = i64::from(self.samples);
        let mean = rival.gains / samples;
        let variance = (rival.squares - mean * rival.gains) / (samples - 1);
        mean + tenths * (variance / samples).isqrt() / 10
    }

    /// None if nothing was tried.
    pub fn finding(&self, rng: &mut Rng) -> Option<Finding> {
        if self.samples < FEWEST_SAMPLES {
            return None;
        }
        let sure_gain = |rival: &Rival| self.bound(*rival, -EVIDENCE);
        let least = if self.is_guessing_game { BLUFF } else { LEAST_GAIN };
        let best = self.rivals.iter().rev().max_by_key(|rival| sure_gain(rival));
        let mut pick = best.filter(|rival| sure_gain(rival) > least);
        let samples = i64::from(self.samples);
        if let Some(best) = pick.filter(|_| self.is_guessing_game) {
            let is_close = |rival: &&Rival| best.gains - rival.gains < BLUFF * samples;
            pick = rng.pick(self.rivals.iter().filter(is_close));
        }
        Some(Finding {
            pick: pick.map_or(0, |rival| rival.play),
            moves: self.moves,
            simulations: self.spent,
            chances: (self.own / samples) as i32,
            gain: pick.map_or(0, |rival| (rival.gains / samples) as i32),
        })
    }
}
