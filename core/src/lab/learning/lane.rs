//! One game after another, as one row of a vector environment plays them.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::encoding::{Encoding, Observations, illegal_id};
use super::policy::Policy;
use crate::agents::agent::SavedAgent;
use crate::agents::{Agent, Playable};
use crate::engine::dice::{Dice, derive_seed};
use crate::engine::game::Origin;
use crate::engine::learning::Counters;
use crate::engine::{Error, Game, Log, Next, Result, Rng, Side, json};

/// What one lane's last step brought.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Step {
    /// The side whose observation and mask the lane shows, as an index: the side to act or, once
    /// the game is over, the side that acted last.
    pub side: u8,
    /// Once it is over: 1 if that side has won, -1 if it has lost. Otherwise 0.
    pub reward: i8,
    /// Whether the game is over. The lane's next step ignores its id, and starts another.
    pub over: bool,
    /// Whether the id was illegal.
    pub refused: bool,
    /// How the game stands for that side.
    pub counters: Counters,
}

/// What all the lanes share.
pub(super) struct Dealer<S: Playable> {
    pub origin: Arc<Origin<S>>,
    pub encoding: Encoding,
    pub rival: Option<(S::Side, Agent)>,
    pub quick_setup: bool,
    pub patience: u32,
}

pub(super) struct Lane<S: Playable> {
    game: Game<S>,
    /// Beside a policy, the agent makes only the decisions that the policy cannot.
    rival: Option<(S::Side, Agent)>,
    refusals: u32,
    /// The legal ids, where moves are whole. Otherwise they are the game's own.
    moves: Vec<u32>,
}

/// A lane, for a copy of it.
#[derive(Serialize, Deserialize)]
pub(super) struct SavedLane {
    state: Value,
    seed: u64,
    dice: Rng,
    rival: Option<SavedAgent>,
    refusals: u32,
}

impl<S: Playable> Lane<S> {
    /// A game in which nothing has been rolled or set up yet.
    pub fn new(dealer: &Dealer<S>, seed: u64) -> Self {
        let mut game = Game::at_origin(dealer.origin.clone(), seed, Dice::Seeded);
        game.recording = false;
        Self { game, rival: None, refusals: 0, moves: Vec::new() }
    }

    /// Starts the game of a seed.
    pub fn deal(
        &mut self,
        dealer: &Dealer<S>,
        seed: u64,
        policy: Option<&Policy<'_>>,
    ) -> Result<Step> {
        *self = Self::new(dealer, seed);
        let game = &mut self.game;
        game.roll_due_dice(&mut Log::default());
        if dealer.quick_setup {
            game.set_up_quickly()?;
        }
        let seat =
            |(side, agent): &(S::Side, Agent)| (*side, agent.reseeded(game.agent_seed(*side)));
        self.rival = dealer.rival.as_ref().map(seat);
        let learner = self.rival.as_ref().map_or(0, |(side, _)| side.other().index() as u8);
        // If it is over before the learner has had a say, the next step reports that.
        Ok(Step { reward: 0, over: false, ..self.settle(dealer, learner, policy)? })
    }

    /// Takes an id after the step `last` or, if that ended the game, starts the next.
    pub fn take(
        &mut self,
        dealer: &Dealer<S>,
        last: Step,
        id: i64,
        policy: Option<&Policy<'_>>,
    ) -> Result<Step> {
        if last.over {
            return self.deal(dealer, derive_seed(self.game.seed, u64::MAX - 2), policy);
        }
        let ids = self.ids(dealer);
        if let Some(&id) = ids.iter().find(|&&legal| i64::from(legal) == id) {
            dealer.encoding.take(&mut self.game, id)?;
            self.refusals = 0;
        } else if !ids.is_empty() {
            let over = self.refusals >= dealer.patience;
            self.refusals = self.refusals.saturating_add(1);
            return Ok(Step { reward: -i8::from(over), over, refused: true, ..last });
        }
        self.settle(dealer, last.side, policy)
    }

    /// Lets the opponent play, and makes forced decisions, after a step by side `last`.
    fn settle(
        &mut self,
        dealer: &Dealer<S>,
        last: u8,
        policy: Option<&Policy<'_>>,
    ) -> Result<Step> {
        while self.let_rival_decide(policy)? || dealer.encoding.take_forced(&mut self.game)? {}
        self.list_moves(dealer);
        let next = self.game.to_act();
        let side = next.side().unwrap_or(S::Side::BOTH[usize::from(last)]);
        let winner = next.outcome().and_then(|outcome| outcome.winner);
        Ok(Step {
            side: side.index() as u8,
            reward: winner.map_or(0, |winner| if winner == side { 1 } else { -1 }),
            over: next.outcome().is_some(),
            refused: false,
            counters: self.game.counters(side),
        })
    }

    /// Takes one decision from the opponent, and says whether one was due.
    fn let_rival_decide(&mut self, policy: Option<&Policy<'_>>) -> Result<bool> {
        let game = &mut self.game;
        let is_due = |rival: &&mut (S::Side, Agent)| game.to_act() == Next::Side(rival.0);
        let Some((side, agent)) = self.rival.as_mut().filter(is_due) else { return Ok(false) };
        match policy {
            Some(policy) => {
                let action = policy.act(&game.decision()?, agent)?;
                game.take_action(&action, &mut Log::default())?;
            }
            None => game.ask(*side, agent, &mut Log::default())?,
        }
        Ok(true)
    }

    fn list_moves(&mut self, dealer: &Dealer<S>) {
        if dealer.encoding.moves {
            self.moves = dealer.encoding.legal_ids(&self.game);
        }
    }

    fn ids(&self, dealer: &Dealer<S>) -> &[u32] {
        if dealer.encoding.moves { &self.moves } else { &self.game.menu().ids }
    }

    /// A game that is over has id 0, so that no policy has to draw from an empty mask.
    pub fn mask(&self, dealer: &Dealer<S>, step: Step) -> &[u32] {
        let ids = self.ids(dealer);
        if step.over || ids.is_empty() { &[0] } else { ids }
    }

    pub fn show(&self, dealer: &Dealer<S>, step: Step, out: Observations<'_>, mask: &mut [bool]) {
        let side = S::Side::BOTH[usize::from(step.side)];
        dealer.encoding.show(&self.game, side.into(), out);
        mask.fill(false);
        self.mask(dealer, step).iter().for_each(|&id| mask[id as usize] = true);
    }

    pub fn action(&self, dealer: &Dealer<S>, step: Step, id: i64) -> Result<Value> {
        if step.over {
            return Err(illegal_id(id));
        }
        dealer.encoding.action_json(&self.game, id)
    }

    pub fn saved(&self) -> SavedLane {
        SavedLane {
            state: json::write(&self.game.state),
            seed: self.game.seed,
            dice: self.game.rng.clone(),
            rival: self.rival.as_ref().map(|(_, agent)| agent.saved()),
            refusals: self.refusals,
        }
    }

    pub fn resumed(dealer: &Dealer<S>, saved: &SavedLane) -> Result<Self> {
        let damaged = |cause: String| Error::save("malformed", format_args!("a game: {cause}"));
        let mut lane = Self::new(dealer, saved.seed);
        lane.game.state = json::read(&saved.state).map_err(|it| damaged(it.to_string()))?;
        S::restore(&dealer.origin.scenario, &mut lane.game.state).map_err(damaged)?;
        lane.game.rng = saved.dice.clone();
        lane.refusals = saved.refusals;
        if let Some(((side, _), saved)) = dealer.rival.as_ref().zip(saved.rival.as_ref()) {
            let mut agent = Agent::like(saved)?;
            if let Some(seat) = &saved.seats[side.index()] {
                agent.recall::<S>(side.index(), seat).map_err(|it| damaged(it.to_string()))?;
            }
            lane.rival = Some((*side, agent));
        }
        lane.list_moves(dealer);
        Ok(lane)
    }
}
