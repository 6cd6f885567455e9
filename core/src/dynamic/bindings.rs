//! What the C library and the Python package need, and users do not. It is not public API.

use std::path::Path;

use serde_json::Value;

use super::any_game::AnyGame;
pub use super::guests::{Guest, apply_quietly, replay, run};
pub use super::learning::counters;
pub use super::query::read;
use super::registry::{with_game, with_system};
use crate::agents::Agent;
pub use crate::engine::error::shorten;
use crate::engine::text::Language;
use crate::engine::{Error, Fault, Result, RuleSystem, Rules, Side, Size, json};
use crate::files::disk;
pub use crate::files::disk::decode;
pub use crate::lab::batch::{MAX_GAMES, MAX_ROWS, MAX_THREADS};
pub use crate::lab::learning::encoding::{Encoding, Mode, Observations};
pub use crate::lab::learning::environments::{Arrays, Course, Environments, Orders, Share, Step};
pub use crate::lab::learning::policy::{Policy, Question, Training};

/// The most bytes of text in any data.
pub const MAX_BYTES: usize = Size::FILE.bytes;
/// The most values in any data.
pub const MAX_VALUES: usize = Size::FILE.values;

/// As [`AnyGame::legal_ids`], with their number known beforehand.
#[inline]
pub fn legal_ids(game: &AnyGame) -> impl ExactSizeIterator<Item = u32> {
    let (ids, faces) = with_game!(&game.0, game => (&game.menu().ids, game.face_ids()));
    // There are faces only while no side has a choice.
    (0..ids.len() + faces.len()).map(move |i| ids.get(i).copied().unwrap_or(faces.start + i as u32))
}

/// As [`AnyGame::apply`], with the events or the refusal in a language.
pub fn apply_in(game: &mut AnyGame, action: &Value, language: &Language) -> Result<Value> {
    game.apply_in(action, language)
}

/// Parses JSON text within the limits on size and nesting.
pub fn parse_json(text: &str) -> Result<Value> {
    json::parse(text).map_err(Fault::into_argument)
}

/// Writes a file whole or not at all.
pub fn write_file(path: &Path, bytes: &[u8]) -> Result<()> {
    let refuse = |f: Fault| Error::argument(f.code, format_args!("{}: {f}", disk::name_of(path)));
    disk::write(path, bytes).map_err(refuse)
}

/// As [`AnyGame::query`], for a caller that has the language in hand.
pub fn ask(game: &AnyGame, query: &Value, language: &Language) -> Result<Value> {
    game.answer(read("query", query)?, Some(language))
}

/// Odds with the `terms` of each roll.
pub fn odds_as_json(odds: &crate::Odds, language: &Language) -> Value {
    super::query::odds_as_json(odds, language)
}

/// The place of a side among [`Rules::sides`].
pub fn side_index(rules: &Rules, side: &str) -> Result<usize> {
    with_system!(rules, S => <S as RuleSystem>::Side::named(side).map(Side::index))
}

/// The agent of that name for a side, seeded from the game as it stands.
pub fn agent_for(game: &AnyGame, side: &str, name: &str) -> Result<Agent> {
    with_game!(&game.0, game => Agent::new(name, game.agent_seed(Side::named(side)?)))
}

/// An agent in words: its name, and its budget if it was given one.
pub fn agent_label(agent: &Agent) -> String {
    let name = agent.name();
    agent.own_budget().map_or(name.to_owned(), |budget| format!("{name} (budget {budget})"))
}

/// How many decisions an agent can make in a row without keeping its host waiting.
pub fn short_run(agent: &Agent) -> usize {
    if agent.searches() { 1 } else { 64 }
}
