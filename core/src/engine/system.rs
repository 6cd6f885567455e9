//! The contract between the engine and a set of rules.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::entry::Past;
use super::outline::Section;
use super::patch::Patch;
use super::text::{Language, Phrase, Text};
use super::{Fault, Log, Next, Outcome, Result, Rng, Roll, Side, Viewer};

/// A game's rules. This crate's own systems are its only implementations.
///
/// The hidden items are the engine's side of the contract, and are not public API. All that
/// reaches a player is computed from a type that has no field for the other side's secrets.
pub trait RuleSystem: Copy + Debug + Send + Sync + 'static {
    /// The name that [`Rules::new`](crate::Rules::new) takes.
    const NAME: &'static str;

    /// The two sides.
    type Side: Side;
    /// What a player may ask to do.
    type Action: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync;
    /// What happened; it prints as a sentence.
    type Event: Clone + Debug + PartialEq + Display + Serialize + Send + Sync;
    /// All that one viewer may know; it prints as a board.
    type View: Clone + Debug + PartialEq + Display + Serialize + Send;
    /// What shelters a figure that is in sight.
    type Cover: Debug + PartialEq + Serialize;
    /// A place that the active figure can reach, and its cost.
    type Reach: Debug + PartialEq + Serialize;

    /// The built-in rules, as TOML documents to be merged.
    #[doc(hidden)]
    const BUILT_IN: &'static [&'static str];
    /// What a rules file must hold to be complete.
    #[doc(hidden)]
    const OUTLINE: &'static [Section];
    /// What the keys of its own sentences start with.
    #[doc(hidden)]
    const TEXT_GROUP: &'static str;
    /// Whether `legal` lists every choice that `check` accepts. Without a grid it cannot.
    #[doc(hidden)]
    const LISTS_EVERY_CHOICE: bool = true;

    /// The rules as users write them: `options`, and sections of entries by id. It serialises
    /// every field, defaults included, and none as null.
    #[doc(hidden)]
    type Data: Serialize + DeserializeOwned;
    /// The rules, checked and made ready to play.
    #[doc(hidden)]
    type Compiled: Send + Sync + 'static;
    /// All that stays fixed through one game.
    #[doc(hidden)]
    type Scenario: Send + Sync;
    /// All that changes. It always rests at a decision, a roll or the end. A new field needs a
    /// default, since older saves lack it.
    #[doc(hidden)]
    type State: Copy + Debug + Eq + Hash + Serialize + DeserializeOwned + Send + Sync;
    /// One decision, without the strings of an action.
    #[doc(hidden)]
    type Choice: Copy + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync;
    /// The scenario, and the part of a state that one viewer knows.
    #[doc(hidden)]
    type Seen<'a>: Copy;

    /// The entries that are copied into the rules when first named, as a tree of rules.
    #[doc(hidden)]
    fn ready() -> &'static Value;

    /// Copies in those that `data` names.
    #[doc(hidden)]
    fn add_ready(data: &mut Self::Data);

    /// The changes that bring into `rules` those that a position names, if there are any.
    #[doc(hidden)]
    fn ready_for(position: &Value, rules: &Value) -> Option<Value>;

    /// Checks what the types alone cannot.
    #[doc(hidden)]
    fn compile(data: Self::Data) -> Result<Self::Compiled, Fault>;
    /// A mission of the book's `missions` section, at its first set-up decision or roll.
    #[doc(hidden)]
    fn mission(compiled: &Self::Compiled, id: &str) -> Option<(Arc<Self::Scenario>, Self::State)>;
    /// A position that a user wrote.
    #[doc(hidden)]
    fn position(
        compiled: &Self::Compiled,
        json: &Value,
    ) -> Result<(Arc<Self::Scenario>, Self::State), Fault>;
    /// Rebuilds what a save leaves out, and refuses any state that the rules could trip over.
    #[doc(hidden)]
    fn restore(scenario: &Self::Scenario, state: &mut Self::State) -> Result<(), String>;

    /// Every choice's id is under this.
    #[doc(hidden)]
    fn id_count(scenario: &Self::Scenario) -> u32;

    /// The number of bytes in an observation.
    #[doc(hidden)]
    fn observation_len(scenario: &Self::Scenario) -> usize;

    /// What the state waits for.
    #[doc(hidden)]
    fn next(state: &Self::State) -> Next<Self::Side>;
    /// The turn, from 1; 0 during the first set-up.
    #[doc(hidden)]
    fn turn(state: &Self::State) -> u32;
    /// Whether it is at a decision or a roll of a set-up.
    #[doc(hidden)]
    fn is_setting_up(seen: Self::Seen<'_>) -> bool;
    /// The number of the figure that is acting, if any.
    #[doc(hidden)]
    fn actor(state: &Self::State) -> Option<u8>;
    /// Carries out a choice that passed `check`.
    #[doc(hidden)]
    fn decide(
        scenario: &Self::Scenario,
        state: &mut Self::State,
        choice: Self::Choice,
        log: &mut LogOf<'_, Self>,
    );
    /// Takes the face of the die that is due.
    #[doc(hidden)]
    fn roll(
        scenario: &Self::Scenario,
        state: &mut Self::State,
        face: u8,
        log: &mut LogOf<'_, Self>,
    );

    /// The one place where secrets are taken out.
    #[doc(hidden)]
    fn seen<'a>(
        scenario: &'a Self::Scenario,
        state: &'a Self::State,
        viewer: Viewer<Self::Side>,
    ) -> Self::Seen<'a>;
    /// Appends the choices of the side to act, whose knowledge `seen` is. There is always one.
    #[doc(hidden)]
    fn legal(seen: Self::Seen<'_>, out: &mut Vec<Self::Choice>);
    /// Whether the side to act may make this choice.
    #[doc(hidden)]
    fn check(seen: Self::Seen<'_>, choice: Self::Choice) -> Result<()>;
    /// The choices that an action stands for: one, or the steps of a move. The engine checks each
    /// in turn, and drops the rest when one after the first is refused or the actor changes.
    #[doc(hidden)]
    fn plan(seen: Self::Seen<'_>, action: &Self::Action) -> Result<Vec<Self::Choice>>;
    /// The action that stands for a legal choice.
    #[doc(hidden)]
    fn action(seen: Self::Seen<'_>, choice: Self::Choice) -> Self::Action;
    /// As `legal`, and appends the id of each choice to `ids`.
    #[doc(hidden)]
    fn legal_with_ids(seen: Self::Seen<'_>, out: &mut Vec<Self::Choice>, ids: &mut Vec<u32>);
    /// The action `{"type": "roll", "face": face}`.
    #[doc(hidden)]
    fn roll_action(face: u8) -> Self::Action;
    /// The face, if this is a `roll` action.
    #[doc(hidden)]
    fn face_of(action: &Self::Action) -> Option<u8>;

    /// The die that is due.
    #[doc(hidden)]
    fn pending_roll(seen: Self::Seen<'_>) -> Option<Roll>;
    /// What is seen, as plain data. `next` is the state's own, unless a side has resigned.
    #[doc(hidden)]
    fn view(seen: Self::Seen<'_>, next: Next<Self::Side>, language: &Language) -> Self::View;
    /// What leads from one view to another.
    #[doc(hidden)]
    fn changes(before: &Self::View, after: &Self::View) -> Patch;
    /// A view's prompt.
    #[doc(hidden)]
    fn prompt(view: &Self::View) -> Text;
    /// The event of an ending.
    #[doc(hidden)]
    fn game_over(outcome: Outcome<Self::Side>) -> Self::Event;
    /// Whether a story can do without an event.
    #[doc(hidden)]
    fn is_detail(event: &Self::Event) -> bool;
    /// The ids of the figures, and of the other things that events and actions name.
    #[doc(hidden)]
    fn things(scenario: &Self::Scenario) -> Vec<String>;
    /// The name of one of those.
    #[doc(hidden)]
    fn name_of(scenario: &Self::Scenario, id: &str) -> Option<Phrase>;
    /// What is seen, written over `observation_len` bytes.
    #[doc(hidden)]
    fn observe(seen: Self::Seen<'_>, out: &mut [u8]);
    /// A whole state that fits what is seen.
    #[doc(hidden)]
    fn sample(seen: Self::Seen<'_>, rng: &mut Rng) -> Self::State;
    /// A whole state that also fits all that was seen on the way to it.
    #[doc(hidden)]
    fn sample_after(
        seen: Self::Seen<'_>,
        _past: Past<'_, Self::State, Self::Choice>,
        rng: &mut Rng,
    ) -> Self::State {
        Self::sample(seen, rng)
    }
    /// The cover of `target` as `unit` sees it; none without sight.
    #[doc(hidden)]
    fn sight(seen: Self::Seen<'_>, unit: &str, target: &str) -> Result<Option<Self::Cover>>;
    /// Where the active figure can go.
    #[doc(hidden)]
    fn reachable(seen: Self::Seen<'_>) -> Vec<Self::Reach>;
}

/// What the side to act knows.
#[inline]
pub(crate) fn seen_by_actor<'a, S: RuleSystem>(
    scenario: &'a S::Scenario,
    state: &'a S::State,
) -> S::Seen<'a> {
    S::seen(scenario, state, S::next(state).viewer())
}

/// The listener of a rule system.
pub(crate) type LogOf<'a, S> = Log<'a, <S as RuleSystem>::Side, <S as RuleSystem>::Event>;
