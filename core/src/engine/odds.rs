//! Exact odds, and what a rule system supplies so that they can be worked out.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::Value;

use super::chance::Chance;
use super::{Result, Roll, RuleSystem};

/// What a rule system supplies so that its odds can be worked out.
pub trait OddsModel: RuleSystem {
    /// The purposes of the rolls whose need is the need of an action.
    const MAIN_ROLLS: &'static [&'static str];

    /// Sets up a question about an `attacker` and a `defender`, named by their profiles.
    fn stage(compiled: &Self::Compiled, question: &Value) -> Result<StagedQuestion<Self>>;
    /// The number of the figure that a choice may wound.
    fn victim(seen: Self::Seen<'_>, choice: Self::Choice) -> Option<u8>;
    /// What is taken to be chosen when an action waits for a decision before its dice.
    fn presumed(_scenario: &Self::Scenario, _state: &Self::State) -> Option<Self::Choice> {
        None
    }
    /// Whether the die that is due can change nothing for `victim`. It is then taken to show a 1.
    fn is_beside_the_point(_scenario: &Self::Scenario, _state: &Self::State, _victim: u8) -> bool {
        false
    }
    /// The highest face of the die that is due which does just what `face` does.
    fn last_face_like(_seen: Self::Seen<'_>, face: u8, _need: Option<i32>) -> u8 {
        face
    }
    /// Whether two states wait for the same die, which is much quicker to tell than whether they are equal.
    fn wait_alike(one: &Self::State, other: &Self::State) -> bool;
    /// The wounds that a figure can still take; 0 once it is dead.
    fn wounds_left(state: &Self::State, figure: u8) -> u32;
    /// The figures, a bit each, that have fewer wounds `now` than at the `start`, or that the die
    /// which is due may wound.
    fn at_risk(start: &Self::State, now: &Self::State) -> u64;
    /// The id of a figure.
    fn figure_id(scenario: &Self::Scenario, figure: u8) -> String;
    /// The cells that a checked choice's template or blast covers.
    fn area(_seen: Self::Seen<'_>, _choice: Self::Choice) -> Vec<[u8; 2]> {
        Vec::new()
    }
}

/// A position, and the choices to be made in it for as long as they are legal.
pub struct StagedQuestion<S: RuleSystem> {
    pub(crate) scenario: Box<S::Scenario>,
    pub(crate) state: Box<S::State>,
    pub(crate) plan: Vec<S::Choice>,
    pub(crate) victim: u8,
    /// The id of the weapon or power.
    pub(crate) using: String,
}

/// How an action may turn out. In JSON each chance is a string such as `41/200`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Odds {
    /// The need of its main roll, if it has one.
    pub need: Option<i32>,
    /// The chance that it does what it tries, at least once: hits, takes hold, detects.
    pub success: Chance,
    /// The chance that its target dies.
    pub kill: Chance,
    /// At `n`, the chance that its target takes exactly `n` wounds.
    pub wounds: Vec<Chance>,
    /// Each different roll that it may bring, with what makes up the need.
    pub rolls: Vec<Roll>,
    /// For a question about profiles, the id of the weapon or power.
    pub using: Option<String>,
    /// For an action in a game, the chance to kill each figure that it puts at risk, friends too.
    pub victims: BTreeMap<String, Chance>,
    /// For an action on a grid, the cells of its template or its blast.
    pub cells: Vec<[u8; 2]>,
}
