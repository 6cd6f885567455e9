//! Monte Carlo search over an information set, with whole moves in place of single steps.
//!
//! The script proposes the moves. Each simulation draws a sample of the secrets, plays one move
//! and lets the script play both sides from there. Moves are compared on the same samples and
//! dice, and the worse half is dropped after each round, which spends a small budget where it
//! tells moves apart.

use super::Playable;
use super::playable::{Script, WON};
use super::player::{Decision, Mind};
use crate::engine::{Log, Next, Rng, Side, Viewer, sort_short};

/// The head start of the script's own pick, for each simulation, so that noise alone does not
/// overrule it.
const BENEFIT_OF_THE_DOUBT: i64 = WON as i64 / 1000;

pub(crate) struct Search<S: Playable> {
    script: S::Script,
    budget: u32,
}

impl<S: Playable> Search<S> {
    pub fn new(budget: u32) -> Self {
        Self { script: S::Script::default(), budget }
    }

    fn best(
        &self,
        decision: &Decision<'_, S>,
        options: Vec<S::Script>,
        rng: &mut Rng,
    ) -> Option<S::Script> {
        let mut field: Vec<(i64, S::Script)> =
            options.into_iter().map(|option| (0, option)).collect();
        if let Some((score, _)) = field.first_mut() {
            *score = i64::from(self.budget) * BENEFIT_OF_THE_DOUBT;
        }
        let mut left = self.budget as usize;
        field.truncate(left.max(1));
        while field.len() > 1 {
            let rounds = field.len().next_power_of_two().ilog2() as usize;
            for _ in 0..(left / rounds / field.len()).max(1).min(left / field.len()) {
                let mut world = Rng::new(rng.seed());
                let state = S::sample(decision.seen, &mut world);
                for (score, option) in &mut field {
                    *score += i64::from(simulate(decision, state, option, world.clone()));
                }
                left -= field.len();
            }
            // The sort is stable, so a tie goes to the script's own order.
            sort_short(&mut field, |(score, _)| -score);
            field.truncate(field.len().div_ceil(2));
        }
        field.pop().map(|(_, option)| option)
    }
}

impl<S: Playable> Mind<S> for Search<S> {
    fn choose(&mut self, decision: &Decision<'_, S>, rng: &mut Rng) -> S::Choice {
        let options = self.script.options(decision.seen, rng);
        if let Some(best) = self.best(decision, options, rng) {
            self.script = best;
        }
        self.script.choose(decision.seen, rng)
    }
}

/// What one sample is worth to the deciding side, if it plays `option` and then follows the script.
fn simulate<S: Playable>(
    decision: &Decision<'_, S>,
    mut state: S::State,
    option: &S::Script,
    mut dice: Rng,
) -> i32 {
    let scenario = decision.scenario;
    let own = decision.side();
    let mut mine = option.clone();
    let mut theirs = S::Script::default();
    let mut whims = Rng::new(dice.seed());
    let log = &mut Log::default();
    let last_turn = S::turn(&state).max(1) + S::HORIZON;
    while S::turn(&state) < last_turn {
        match S::next(&state) {
            Next::Side(side) => {
                let script = if side == own { &mut mine } else { &mut theirs };
                let choice = script.choose(S::seen(scenario, &state, side.into()), &mut whims);
                S::decide(scenario, &mut state, choice, log);
            }
            Next::Roll(sides) => S::roll(scenario, &mut state, dice.face(sides), log),
            Next::Over(_) => break,
        }
    }
    match S::next(&state) {
        Next::Over(outcome) => match outcome.winner.map(Side::index) {
            Some(winner) => WON * i32::from(winner == own.index()),
            None => WON / 2,
        },
        _ => S::evaluate(S::seen(scenario, &state, Viewer::Referee), own),
    }
}
