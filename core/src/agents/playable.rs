//! What a rule system gives the built-in agents.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::candidates::Candidates;
use super::evaluation::features::Features;
use super::evaluation::network::Network;
use super::sara::adapter::Field;
use crate::engine::learning::LearningModel;
use crate::engine::preview::PreviewModel;
use crate::engine::usage::UsageModel;
use crate::engine::{Rng, RuleSystem};

/// A rule system that the built-in agents can play, and whose odds can be worked out. All of this
/// crate's are.
pub trait Playable: RuleSystem + PreviewModel + UsageModel + LearningModel {
    /// The `scripted` agent, which also guides `search` and tells `sara` how things lie.
    #[doc(hidden)]
    type Script: Script<Self> + Field<Self>;

    /// How many activations a simulation of `search` plays through before it is judged.
    #[doc(hidden)]
    const HORIZON: u32;

    /// Whether a side is about to activate a unit. A simulation ends at such a state.
    #[doc(hidden)]
    fn is_between_activations(state: &Self::State) -> bool;

    /// How the game stands for the first side. `seen` is the referee's view of a sample.
    #[doc(hidden)]
    fn features(seen: Self::Seen<'_>) -> Features;

    /// The fitted weights of those features.
    #[doc(hidden)]
    fn network() -> &'static Network;

    /// Who throws the die that is due, and why.
    #[doc(hidden)]
    fn die_key(seen: Self::Seen<'_>) -> DieKey;

    /// What a face of the die that is due does beyond the average, if one die alone can tell.
    #[doc(hidden)]
    fn luck(_: Self::Seen<'_>, _face: u8) -> Option<Luck> {
        None
    }

    /// Takes a wound from a figure that [`luck`](Self::luck) has named, and does nothing else. The
    /// state is then fit only to be judged.
    #[doc(hidden)]
    fn imagine_wound(_: &mut Self::State, _figure: u8) {}
}

/// What the script of a rule system weighs.
pub(crate) type MoveOf<S> = <<S as Playable>::Script as Script<S>>::Move;

/// Dice with one key come in the same order in all the simulations of a sample.
#[derive(Clone, Copy)]
pub struct DieKey {
    pub figure: u8,
    pub purpose: u8,
}

/// The wounds that a die deals, less those that it deals on average.
pub struct Luck {
    pub victim: u8,
    pub thousandths: i32,
}

/// Why a script plays a move.
pub struct Reason {
    /// Such as "b4 aims at l1".
    pub what: String,
    pub why: &'static str,
}

/// A fast player of one side. It may keep a plan from one decision to the next, but must notice
/// when that no longer fits: a host can undo, or hand it another game.
pub trait Script<S: RuleSystem>:
    Clone + Default + Serialize + DeserializeOwned + Send + Sync + 'static
{
    /// What it weighs: one choice, or several that belong together.
    type Move: Copy + PartialEq + Serialize + Send + Sync;
    /// The numbers that self-play has tuned.
    type Weights: DeserializeOwned;

    fn with_weights(weights: Self::Weights) -> Self;

    /// The next choice, if it needs no thought: a step of the move in hand, for one.
    fn carry_on(&mut self, seen: S::Seen<'_>) -> Option<S::Choice>;

    /// Offers the moves that it thinks of.
    fn weigh(&mut self, seen: S::Seen<'_>, rng: &mut Rng, list: &mut Candidates<Self::Move>);

    /// Starts on a move that it has offered, and gives its first choice. Where it offered none, it
    /// gives a legal choice all the same.
    fn begin(&mut self, seen: S::Seen<'_>, play: Option<Self::Move>, rng: &mut Rng) -> S::Choice;

    /// Whether a decision could matter enough to be searched.
    fn is_worth_searching(seen: S::Seen<'_>) -> bool;

    /// Whether the enemy chooses at the same time, so that a habit could be read and punished.
    fn is_guessing_game(_: S::Seen<'_>) -> bool {
        false
    }

    /// Why it plays the move that it began last.
    fn reason(&self) -> Option<Reason>;

    /// That move, in words.
    fn last_move(&self) -> Option<String> {
        self.reason().map(|reason| reason.what)
    }

    /// Its own pick among the moves that it thinks of.
    #[inline]
    fn favourite(&mut self, seen: S::Seen<'_>, rng: &mut Rng) -> Option<Self::Move> {
        let mut list = Candidates::best_only();
        self.weigh(seen, rng, &mut list);
        list.best()
    }

    /// Up to `most` different moves that are worth a try, best first.
    fn shortlist(&mut self, seen: S::Seen<'_>, most: usize, rng: &mut Rng) -> Vec<Self::Move> {
        let mut list = Candidates::wide();
        self.weigh(seen, rng, &mut list);
        list.ranked(most)
    }

    /// A legal choice for the side to act.
    #[inline]
    fn choose(&mut self, seen: S::Seen<'_>, rng: &mut Rng) -> S::Choice {
        self.carry_on(seen).unwrap_or_else(|| {
            let favourite = self.favourite(seen, rng);
            self.begin(seen, favourite, rng)
        })
    }
}
