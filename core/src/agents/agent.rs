//! The built-in agents, by name.

use std::any::Any;
use std::fmt::{self, Debug};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::player::{Decision, Mind};
use super::sara::{Deck, Sara};
use super::scripted::Scripted;
use super::search::Search;
use super::{Playable, Player};
use crate::engine::dice::derive_seed;
use crate::engine::error::unknown;
use crate::engine::number::wide;
use crate::engine::{Error, Fault, Game, Result, Rng, RuleSystem, Side, json};

const MAX_BUDGET: u32 = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Random,
    Sara,
    /// With so many lapses in a hundred decisions.
    Scripted(usize),
    /// With this budget, unless another is given.
    Search(u32),
}

/// The agents, and then the levels of difficulty.
const KINDS: [(&str, Kind); 8] = [
    ("random", Kind::Random),
    ("sara", Kind::Sara),
    ("scripted", Kind::Scripted(0)),
    ("search", Kind::Search(500)),
    ("easy", Kind::Scripted(30)),
    ("normal", Kind::Scripted(0)),
    ("hard", Kind::Search(16)),
    ("expert", Kind::Search(500)),
];

/// A built-in player of any side of any game: `random`, `sara`, `scripted` or `search`.
/// For a menu of difficulty, there are also `easy`, `normal`, `hard` and `expert`.
///
/// Its choices depend on its seed and on what it has been shown, and on nothing else. It keeps a
/// memory for each side apart. A clone starts afresh from the same seed; a [`save`](Self::save) goes on alike.
pub struct Agent {
    name: &'static str,
    kind: Kind,
    seed: u64,
    /// For `sara`, in place of the built-in one.
    deck: Option<Deck>,
    /// A `Seat` for each side, of the rule system that it last played.
    seats: [Option<Box<dyn AnySeat>>; 2],
    last_side: usize,
}

struct Seat<S: RuleSystem> {
    mind: Box<dyn Mind<S>>,
    rng: Rng,
}

trait AnySeat: Any + Send + Sync {
    fn explain(&self) -> Option<String>;
    fn saved(&self) -> SavedSeat;
}

/// An agent as plain data.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SavedAgent {
    name: String,
    #[serde(with = "wide")]
    seed: u64,
    budget: Option<u32>,
    deck: Option<Value>,
    pub seats: [Option<SavedSeat>; 2],
    last_side: usize,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SavedSeat {
    pub system: String,
    rng: Rng,
    memory: Value,
}

impl<S: RuleSystem> AnySeat for Seat<S> {
    fn explain(&self) -> Option<String> {
        self.mind.explain()
    }

    fn saved(&self) -> SavedSeat {
        SavedSeat { system: S::NAME.to_owned(), rng: self.rng.clone(), memory: self.mind.memory() }
    }
}

impl Agent {
    /// The agent of that name.
    pub fn new(name: &str, seed: u64) -> Result<Self> {
        match KINDS.iter().find(|(known, _)| *known == name) {
            Some(&(name, kind)) => Ok(Self { name, kind, ..Self::scripted(seed) }),
            None => {
                Err(Error::argument("unknown_agent", unknown("agent", name, KINDS.map(|k| k.0))))
            }
        }
    }

    pub(crate) fn scripted(seed: u64) -> Self {
        Self {
            name: "scripted",
            kind: Kind::Scripted(0),
            seed,
            deck: None,
            seats: [None, None],
            last_side: 0,
        }
    }

    /// The same agent, with at most this many simulations for each decision that `search` weighs.
    pub fn with_budget(self, budget: u32) -> Result<Self> {
        if !(1..=MAX_BUDGET).contains(&budget) {
            let cause =
                format_args!("a budget is from 1 to {MAX_BUDGET} simulations, not {budget}");
            return Err(Error::argument("out_of_range", cause));
        }
        let kind = if let Kind::Search(_) = self.kind { Kind::Search(budget) } else { self.kind };
        Ok(Self { kind, ..self.clone() })
    }

    /// The same `sara`, with this Action deck.
    pub fn with_deck(self, deck: Deck) -> Result<Self> {
        if self.kind != Kind::Sara {
            let cause = format_args!("only sara plays with a deck, not {}", self.name());
            return Err(Error::argument("bad_value", cause));
        }
        Ok(Self { deck: Some(deck), ..self.clone() })
    }

    pub(crate) fn reseeded(&self, seed: u64) -> Self {
        Self { seed, ..self.clone() }
    }

    /// Its budget, unless that is the usual one of its name.
    pub(crate) fn own_budget(&self) -> Option<u32> {
        let Kind::Search(budget) = self.kind else { return None };
        (!KINDS.contains(&(self.name, self.kind))).then_some(budget)
    }

    /// Whether one decision may take long enough to be felt.
    pub(crate) fn searches(&self) -> bool {
        matches!(self.kind, Kind::Search(_))
    }

    /// Its name.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Its action for the side to act.
    pub fn choose<S: Playable>(&mut self, game: &Game<S>) -> Result<S::Action> {
        self.act(&game.decision()?)
    }

    /// Thinks for about so many `simulations`, so that no frame waits for it. It gives nothing until
    /// its search is done, and then what [`choose`](Self::choose) would. If the game changes
    /// meanwhile, it starts again.
    pub fn think<S: Playable>(
        &mut self,
        game: &Game<S>,
        simulations: u32,
    ) -> Result<Option<S::Action>> {
        if simulations == 0 {
            return Err(Error::argument("out_of_range", "a slice is of 1 simulation at least"));
        }
        let decision = game.decision()?;
        let Seat { mind, rng } = self.seat_for(&decision);
        let choice = mind.think(&decision, rng, simulations);
        Ok(choice.map(|choice| S::action(decision.seen, choice)))
    }

    pub(crate) fn saved(&self) -> SavedAgent {
        SavedAgent {
            name: self.name.to_owned(),
            seed: self.seed,
            budget: self.own_budget(),
            deck: self.deck.as_ref().map(Deck::to_value),
            seats: self.seats.each_ref().map(|seat| Some(seat.as_ref()?.saved())),
            last_side: self.last_side,
        }
    }

    /// The saved agent, with no memory yet.
    pub(crate) fn like(saved: &SavedAgent) -> Result<Self> {
        let mut agent = Self::new(&saved.name, saved.seed)?;
        if let Some(budget) = saved.budget {
            agent = agent.with_budget(budget)?;
        }
        if let Some(deck) = &saved.deck {
            agent = agent.with_deck(Deck::from_value(deck)?)?;
        }
        Ok(Self { last_side: saved.last_side.min(1), ..agent })
    }

    /// Gives it back the memory of one side.
    pub(crate) fn recall<S: Playable>(
        &mut self,
        side: usize,
        saved: &SavedSeat,
    ) -> Result<(), Fault> {
        let memory = &saved.memory;
        let mind: Box<dyn Mind<S>> = match self.kind {
            Kind::Random => Box::new(Random(Vec::new())),
            Kind::Sara => {
                Box::new(Sara::<S>::recall(self.deck.clone().unwrap_or_default(), memory)?)
            }
            Kind::Scripted(_) => Box::new(json::read::<Scripted<S>>(memory)?),
            Kind::Search(budget) => Box::new(Search::<S>::recall(budget, memory)?),
        };
        self.seats[side] = Some(Box::new(Seat { mind, rng: saved.rng.clone() }));
        Ok(())
    }

    /// Why it made its last choice, in a sentence that may tell its secrets. `random` has nothing to say.
    pub fn explain(&self) -> Option<String> {
        self.seats[self.last_side].as_ref()?.explain()
    }

    fn seat<S: Playable>(&self, scenario: &S::Scenario, side: usize) -> Seat<S> {
        let stream = |number: usize| Rng::new(derive_seed(self.seed, number as u64));
        let mind: Box<dyn Mind<S>> = match self.kind {
            Kind::Random => Box::new(Random(Vec::with_capacity(S::id_count(scenario) as usize))),
            Kind::Sara => Box::new(Sara::<S>::new(self.deck.clone().unwrap_or_default())),
            Kind::Scripted(lapses) => Box::new(Scripted::<S>::new(S::Script::default(), lapses)),
            Kind::Search(budget) => Box::new(Search::<S>::new(budget, stream(2 + side))),
        };
        Seat { mind, rng: stream(side) }
    }

    #[inline]
    fn decide<S: Playable>(&mut self, decision: &Decision<'_, S>) -> S::Choice {
        let side = decision.side().index();
        self.last_side = side;
        let seated = self.seats[side].as_deref_mut().map(|seat| seat as &mut dyn Any);
        if let Some(Seat { mind, rng }) = seated.and_then(|seat| seat.downcast_mut::<Seat<S>>()) {
            return mind.choose(decision, rng);
        }
        let Seat { mind, rng } = self.seat_for(decision);
        mind.choose(decision, rng)
    }

    /// The seat of the side that decides, which is new unless it last played this rule system.
    #[cold]
    fn seat_for<S: Playable>(&mut self, decision: &Decision<'_, S>) -> &mut Seat<S> {
        let side = decision.side().index();
        self.last_side = side;
        if !self.seats[side].as_deref().is_some_and(|seat| (seat as &dyn Any).is::<Seat<S>>()) {
            self.seats[side] = Some(Box::new(self.seat::<S>(decision.scenario, side)));
        }
        let seated = self.seats[side].as_deref_mut().map(|seat| seat as &mut dyn Any);
        seated.and_then(|seat| seat.downcast_mut()).expect("it has just been seated")
    }
}

impl<S: Playable> Player<S> for Agent {
    fn act(&mut self, decision: &Decision<'_, S>) -> Result<S::Action> {
        Ok(S::action(decision.seen, self.decide(decision)))
    }

    fn shortcut(&mut self, decision: &Decision<'_, S>) -> Option<S::Choice> {
        Some(self.decide(decision))
    }
}

impl Clone for Agent {
    fn clone(&self) -> Self {
        Self { deck: self.deck.clone(), seats: [None, None], ..*self }
    }
}

impl Debug for Agent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Agent").field("name", &self.name()).field("seed", &self.seed).finish()
    }
}

/// Lists every legal choice, and picks one.
struct Random<C>(Vec<C>);

impl<S: RuleSystem> Mind<S> for Random<S::Choice> {
    fn choose(&mut self, decision: &Decision<'_, S>, rng: &mut Rng) -> S::Choice {
        self.0.clear();
        S::legal(decision.seen, &mut self.0);
        self.0[rng.below(self.0.len())]
    }

    fn memory(&self) -> Value {
        Value::Null
    }
}
