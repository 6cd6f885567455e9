//! The `search` agent: it plays the script, but first tries the script's other moves on samples of
//! the secrets, and takes one that proves better.

mod contest;
mod keyed_dice;
mod simulation;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use self::contest::{Contest, Finding, is_plausible};
use self::simulation::Simulator;
use super::Playable;
use super::evaluation::network::WON;
use super::playable::{MoveOf, Reason, Script};
use super::player::{Decision, Mind};
use crate::engine::checksum::checksum;
use crate::engine::{Fault, Rng, json};

/// The most moves that are tried against the script's own.
const RIVALS: usize = 7;

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct Search<S: Playable> {
    script: S::Script,
    budget: u32,
    /// Apart from the script's own, so that it plays as `scripted` does until it finds better.
    rng: Rng,
    /// Its last search, if its last decision had one.
    searched: Option<Searched>,
    paused: Option<Box<Paused>>,
}

/// A search that has used up a slice. Until it ends, nothing else of the agent changes.
#[derive(Serialize, Deserialize)]
struct Paused {
    /// What tells its decision from another: the hash of one fixed sample of it, and of the moves.
    about: String,
    contest: Contest,
    stakes: Vec<Option<i32>>,
    rng: Rng,
}

/// The slice was not enough.
struct Unfinished;

#[derive(Serialize, Deserialize)]
struct Searched {
    finding: Finding,
    /// The move that it played, in words. The script may end an activation unasked after that.
    played: Option<String>,
    /// The script's move, if it played another.
    overruled: Option<String>,
}

impl<S: Playable> Search<S> {
    pub fn new(budget: u32, rng: Rng) -> Self {
        Self { script: S::Script::default(), budget, rng, searched: None, paused: None }
    }

    /// From a save, whose agent has this budget.
    pub fn recall(budget: u32, memory: &Value) -> Result<Self, Fault> {
        let search: Self = json::read(memory)?;
        let found = search.searched.iter().flat_map(|it| [it.finding.chances, it.finding.gain]);
        let stakes = search.paused.iter().flat_map(|it| it.stakes.iter().flatten().copied());
        if search.budget != budget || !found.chain(stakes).all(is_plausible) {
            return Err(Fault::at("memory", "no search with this budget could have left it"));
        }
        Ok(search)
    }

    /// The move to play, which is the script's `own` unless another proves better. None if nothing was tried.
    fn best(
        &mut self,
        decision: &Decision<'_, S>,
        own: MoveOf<S>,
        slice: u32,
    ) -> Result<Option<(MoveOf<S>, Finding)>, Unfinished> {
        let seen = decision.seen;
        let mut rng = self.rng.clone();
        let mut moves = self.script.clone().shortlist(seen, RIVALS + 1, &mut rng);
        moves.retain(|&play| play != own);
        moves.truncate(RIVALS);
        moves.insert(0, own);

        let about = || checksum(&json::write(&(S::sample(seen, &mut Rng::new(0)), &moves)));
        let is_same =
            |it: &Paused| it.contest.is_sound(moves.len(), self.budget) && it.about == about();
        let (mut contest, stakes) = match self.paused.take().filter(|it| is_same(it)) {
            Some(paused) => {
                rng = paused.rng;
                (paused.contest, paused.stakes.try_into().unwrap_or([None; 64]))
            }
            None => {
                let is_guessing_game = S::Script::is_guessing_game(seen);
                (Contest::new(moves.len(), self.budget, is_guessing_game), [None; 64])
            }
        };
        let mut simulator = Simulator::new(decision, &self.script, stakes);
        let mut spent = 0;
        while contest.goes_on() {
            if spent > 0 && spent + contest.sample_cost() > slice {
                let stakes = simulator.stakes.to_vec();
                self.paused = Some(Paused { about: about(), contest, stakes, rng }.into());
                return Err(Unfinished);
            }
            spent += contest.sample_cost();
            let sample = simulator.draw(&mut rng);
            contest.add_sample(|play| simulator.worth(&sample, moves[play]));
        }
        self.rng = rng;
        Ok(contest.finding(&mut self.rng).map(|finding| (moves[finding.pick], finding)))
    }

    fn decide(
        &mut self,
        decision: &Decision<'_, S>,
        rng: &mut Rng,
        slice: u32,
    ) -> Result<S::Choice, Unfinished> {
        let seen = decision.seen;
        if let Some(choice) = self.script.carry_on(seen) {
            return Ok(choice);
        }
        let own = self.script.favourite(seen, rng);
        let weighty = own.filter(|_| S::Script::is_worth_searching(seen));
        let found = weighty.map_or(Ok(None), |own| self.best(decision, own, slice))?;
        self.searched = None;
        self.paused = None;
        let Some((best, finding)) = found else {
            return Ok(self.script.begin(seen, own, rng));
        };
        let overruled = (finding.pick > 0).then(|| {
            let mut unaided = self.script.clone();
            unaided.begin(seen, own, &mut self.rng);
            unaided.last_move()
        });
        let choice = self.script.begin(seen, Some(best), rng);
        let played = self.script.last_move();
        self.searched = Some(Searched { finding, played, overruled: overruled.flatten() });
        Ok(choice)
    }
}

impl<S: Playable> Mind<S> for Search<S> {
    fn choose(&mut self, decision: &Decision<'_, S>, rng: &mut Rng) -> S::Choice {
        self.decide(decision, rng, u32::MAX).ok().expect("no budget is so large")
    }

    fn think(
        &mut self,
        decision: &Decision<'_, S>,
        rng: &mut Rng,
        slice: u32,
    ) -> Option<S::Choice> {
        let before = (self.script.clone(), rng.clone());
        let choice = self.decide(decision, rng, slice).ok();
        if choice.is_none() {
            (self.script, *rng) = before;
        }
        choice
    }

    fn memory(&self) -> Value {
        json::write(self)
    }

    fn explain(&self) -> Option<String> {
        let Reason { what, why } = self.script.reason()?;
        let searched = self.searched.as_ref().filter(|it| it.played.as_ref() == Some(&what));
        let Some(Searched { finding, overruled, .. }) = searched else {
            return Some(format!("{what}: {why}."));
        };
        let Finding { moves, simulations, chances, gain, .. } = *finding;
        // The chances are rough. A gain is better known, since both moves met the same dice.
        let percent = ((chances + gain) * 100 / WON).clamp(1, 99);
        let tenths = gain * 1000 / WON;
        let tried = format!("Of {moves} moves, in {simulations} simulations");
        Some(match overruled {
            Some(own) => format!(
                "{what}: that wins {}.{} points more often than if {own}{}. {tried}, its chance was about {percent}%.",
                tenths / 10,
                tenths % 10,
                // The words leave out the weapon, the angle and the facing.
                if *own == what { " in the script's way" } else { "" },
            ),
            None => format!(
                "{what}: {why}. {tried}, none proved better than its chance of about {percent}%."
            ),
        })
    }
}
