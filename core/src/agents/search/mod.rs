//! The `search` agent: it plays the script, but first tries the script's other moves on samples of
//! the secrets, and takes one that proves better.

mod contest;
mod keyed_dice;
mod simulation;

use self::contest::{Contest, Finding};
use self::simulation::Simulator;
use super::Playable;
use super::evaluation::network::WON;
use super::playable::{MoveOf, Reason, Script};
use super::player::{Decision, Mind};
use crate::engine::Rng;

/// The most moves that are tried against the script's own.
const RIVALS: usize = 7;

pub(crate) struct Search<S: Playable> {
    script: S::Script,
    budget: u32,
    /// Apart from the script's own, so that it plays as `scripted` does until it finds better.
    rng: Rng,
    /// What it found about the move in hand, if it searched.
    finding: Option<Finding>,
    /// The script's move, if it played another.
    overruled: Option<String>,
}

impl<S: Playable> Search<S> {
    pub fn new(budget: u32, rng: Rng) -> Self {
        Self { script: S::Script::default(), budget, rng, finding: None, overruled: None }
    }

    /// The move to play in place of the script's `own`, if there is one.
    fn better(&mut self, decision: &Decision<'_, S>, own: MoveOf<S>) -> Option<MoveOf<S>> {
        let seen = decision.seen;
        let mut moves = self.script.clone().shortlist(seen, RIVALS + 1, &mut self.rng);
        moves.retain(|&play| play != own);
        moves.truncate(RIVALS);
        moves.insert(0, own);

        let mut contest = Contest::new(moves.len(), self.budget, S::Script::is_guessing_game(seen));
        let mut simulator = Simulator::new(decision, &self.script);
        while contest.goes_on() {
            let sample = simulator.draw(&mut self.rng);
            contest.add_sample(|play| simulator.worth(&sample, moves[play]));
        }
        self.finding = contest.finding(&mut self.rng);
        self.finding.filter(|finding| finding.pick > 0).map(|finding| moves[finding.pick])
    }
}

impl<S: Playable> Mind<S> for Search<S> {
    fn choose(&mut self, decision: &Decision<'_, S>, rng: &mut Rng) -> S::Choice {
        let seen = decision.seen;
        if let Some(choice) = self.script.carry_on(seen) {
            return choice;
        }
        self.finding = None;
        self.overruled = None;
        let own = self.script.favourite(seen, rng);
        let searched = own.filter(|_| S::Script::is_worth_searching(seen));
        let Some(better) = searched.and_then(|own| self.better(decision, own)) else {
            return self.script.begin(seen, own, rng);
        };
        let mut unaided = self.script.clone();
        unaided.begin(seen, own, &mut self.rng);
        self.overruled = unaided.reason().map(|reason| reason.what);
        self.script.begin(seen, Some(better), rng)
    }

    fn explain(&self) -> Option<String> {
        let Reason { what, why } = self.script.reason()?;
        let Some(Finding { moves, simulations, chances, gain, .. }) = self.finding else {
            return Some(format!("{what}: {why}."));
        };
        let percent = |chances: i32| {
            let tenths = chances.clamp(0, WON) * 1000 / WON;
            format!("{}.{}%", tenths / 10, tenths % 10)
        };
        let tried = format!("{simulations} simulations of {moves} moves");
        Some(match &self.overruled {
            Some(own) => format!(
                "{what}: in {tried}, it has a {} chance to win, against {} if {own}.",
                percent(chances + gain),
                percent(chances),
            ),
            None => format!(
                "{what}: {why}. In {tried}, none proved better than its {} chance to win.",
                percent(chances),
            ),
        })
    }
}
