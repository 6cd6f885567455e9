//! The way that any player, built in or a user's own, takes part in a game.

use std::fmt::Display;

use serde_json::Value;

use super::Playable;
use crate::engine::dice::derive_seed;
use crate::engine::enumeration;
use crate::engine::game::game_over;
use crate::engine::odds::Odds;
use crate::engine::text::{Language, Phrase};
use crate::engine::{Error, Game, Log, LogOf, Next, Result, Rng, RuleSystem, Side};

/// A decision that a side has to make, and all that the side knows.
pub struct Decision<'a, S: RuleSystem> {
    pub(crate) scenario: &'a S::Scenario,
    pub(crate) seen: S::Seen<'a>,
    side: S::Side,
}

impl<S: Playable> Decision<'_, S> {
    /// The side that decides.
    pub fn side(&self) -> S::Side {
        self.side
    }

    /// As [`Game::view`], for this side.
    pub fn view(&self) -> S::View {
        S::view(self.seen, Next::Side(self.side), Language::english())
    }

    /// As [`Game::legal_actions`].
    pub fn legal_actions(&self) -> Vec<S::Action> {
        let mut choices = Vec::new();
        S::legal(self.seen, &mut choices);
        choices.into_iter().map(|choice| S::action(self.seen, choice)).collect()
    }

    /// As [`Game::sight`].
    pub fn sight(&self, unit: impl Display, target: impl Display) -> Result<Option<S::Cover>> {
        S::sight(self.seen, &unit.to_string(), &target.to_string())
    }

    /// As [`Game::reachable`].
    pub fn reachable(&self) -> Vec<S::Reach> {
        S::reachable(self.seen)
    }

    /// As [`Game::odds`].
    pub fn odds(&self, action: &S::Action) -> Result<Odds> {
        enumeration::odds_of_action::<S>(self.scenario, self.seen, action)
    }
}

/// Whoever decides for a side: an [`Agent`](crate::Agent), a closure, or a type of your own.
pub trait Player<S: RuleSystem> {
    /// The action to take. An illegal one ends the play with its error.
    fn act(&mut self, decision: &Decision<'_, S>) -> Result<S::Action>;

    /// The built-in agents' way round the strings of an action.
    #[doc(hidden)]
    fn shortcut(&mut self, _: &Decision<'_, S>) -> Option<S::Choice> {
        None
    }
}

impl<S: RuleSystem, F: FnMut(&Decision<'_, S>) -> S::Action> Player<S> for F {
    fn act(&mut self, decision: &Decision<'_, S>) -> Result<S::Action> {
        Ok(self(decision))
    }
}

impl<S: Playable> Game<S> {
    /// The decision that is due. It is an error if a die is due instead, or the game is over.
    pub fn decision(&self) -> Result<Decision<'_, S>> {
        match self.to_act() {
            Next::Side(side) => Ok(self.decision_of(side)),
            Next::Roll(_) => Err(Error::refused("roll_due", Phrase::new("refused-roll-due"))),
            Next::Over(_) => Err(game_over()),
        }
    }

    /// The exact odds of a legal action, as far as the side to act can know them.
    pub fn odds(&self, action: &S::Action) -> Result<Odds> {
        self.decision()?.odds(action)
    }

    /// Lets these players decide for their sides, until another side must decide, a supplied die
    /// is due, or the game is over.
    pub fn play(&mut self, players: &mut [(S::Side, &mut dyn Player<S>)]) -> Result<()> {
        while let Next::Side(side) = self.to_act()
            && let Some((_, player)) = players.iter_mut().find(|(own, _)| *own == side)
        {
            self.ask(side, &mut **player, &mut Log::default())?;
        }
        Ok(())
    }

    #[inline]
    fn decision_of(&self, side: S::Side) -> Decision<'_, S> {
        Decision { scenario: self.scenario(), seen: self.seen_by(side.into()), side }
    }

    /// Takes one action from the player of the side to act.
    #[inline]
    pub(crate) fn ask(
        &mut self,
        side: S::Side,
        player: &mut dyn Player<S>,
        log: &mut LogOf<'_, S>,
    ) -> Result<()> {
        let decision = self.decision_of(side);
        let Some(choice) = player.shortcut(&decision) else {
            let action = player.act(&decision)?;
            return self.take_action(&action, log);
        };
        debug_assert_eq!(S::check(decision.seen, choice), Ok(()), "an agent chose {choice:?}");
        self.take_choice(choice, false, log);
        Ok(())
    }

    /// A seed for an agent that joins this game now. The other side's decisions may be secret, so
    /// they are not counted.
    pub(crate) fn agent_seed(&self, side: S::Side) -> u64 {
        derive_seed(self.seed, 2 * self.decisions[side.index()] + side.index() as u64)
    }
}

/// One side of a built-in agent, with whatever it remembers.
pub(crate) trait Mind<S: RuleSystem>: Send + Sync {
    fn choose(&mut self, decision: &Decision<'_, S>, rng: &mut Rng) -> S::Choice;

    /// The same, if about so many more `simulations` finish its thinking.
    fn think(
        &mut self,
        decision: &Decision<'_, S>,
        rng: &mut Rng,
        _simulations: u32,
    ) -> Option<S::Choice> {
        Some(self.choose(decision, rng))
    }

    /// All that it remembers, for a save.
    fn memory(&self) -> Value;

    /// Why it made its last choice, if it can say.
    fn explain(&self) -> Option<String> {
        None
    }
}
