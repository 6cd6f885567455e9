//! What a rule system gives the built-in agents.

use super::sara::adapter::Field;
use crate::engine::odds::OddsModel;
use crate::engine::{Rng, RuleSystem};

/// The worth of a won game; a lost one is worth 0.
pub(crate) const WON: i32 = 10_000;

/// A rule system that the built-in agents can play, and whose odds can be worked out. All of this
/// crate's are.
pub trait Playable: RuleSystem + OddsModel {
    /// The `scripted` agent, which also guides `search` and tells `sara` how things lie.
    #[doc(hidden)]
    type Script: Script<Self> + Field<Self>;

    /// How many ends of a turn a simulation of `search` plays through before it is judged.
    #[doc(hidden)]
    const HORIZON: u32;

    /// The chances of `side` in an unfinished game, from 0 to `WON`. `seen` is the referee's view
    /// of a sample.
    #[doc(hidden)]
    fn evaluate(seen: Self::Seen<'_>, side: Self::Side) -> i32;
}

/// A fast player of one side. It may keep a plan from one decision to the next, but must notice
/// when that no longer fits: a host can undo, or hand it another game.
pub trait Script<S: RuleSystem>: Clone + Default + Send + Sync + 'static {
    /// A legal choice for the side to act.
    fn choose(&mut self, seen: S::Seen<'_>, rng: &mut Rng) -> S::Choice;

    /// The whole moves worth trying now, its own pick first: each is this script, bound to play
    /// that move. It gives none in the middle of a move, or when there is nothing to weigh.
    fn options(&self, seen: S::Seen<'_>, rng: &mut Rng) -> Vec<Self>;
}
