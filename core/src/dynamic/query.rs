//! Questions to a game, in JSON. The C library and the Python package both ask through these.

use std::sync::{Mutex, PoisonError};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::any_game::{AnyGame, read_action};
use super::registry::{EitherGame, with_game};
use crate::engine::error::ErrorKind;
use crate::engine::narration::terms_of;
use crate::engine::odds::Odds;
use crate::engine::preview::{Preview, PreviewModel};
use crate::engine::text::{Language, Text};
use crate::engine::{Error, Game, Outcome, Result, Roll, Viewer, json};

/// A question. Its `type` says which.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[serde(expecting = r#"an object with a "type""#)]
pub(crate) enum Query {
    /// Who is to act, the die that is due, and how it ended.
    Status { language: Option<Value> },
    /// All that a viewer may know.
    View { viewer: String, language: Option<Value> },
    /// All that a viewer has seen happen, but for the first `since` events.
    Events { viewer: String, since: Option<usize>, language: Option<Value> },
    /// What a viewer has missed since a cursor.
    Updates { viewer: String, cursor: Option<Value>, language: Option<Value> },
    /// Where the active figure can go, with the ways there.
    Reachable { viewer: Option<String>, after: Option<Value> },
    /// In Alkemy, the area within reach.
    ReachArea { viewer: Option<String>, after: Option<Value> },
    /// What a figure sees.
    Visible { unit: String, viewer: Option<String>, after: Option<Value> },
    /// The cover of a target, or null without sight.
    Sight { unit: Value, target: Value, viewer: Option<String>, after: Option<Value> },
    /// In Blood Berets, the cells of each zone of a tile.
    Zones { tile: Value, viewer: Option<String>, after: Option<Value> },
    /// The exact odds of an action.
    Odds { action: Value, viewer: Option<String>, after: Option<Value>, language: Option<Value> },
    /// Why an action is refused, or null.
    Check { action: Value, viewer: Option<String>, after: Option<Value>, language: Option<Value> },
    /// An action in words.
    Describe {
        action: Value,
        viewer: Option<String>,
        after: Option<Value>,
        language: Option<Value>,
    },
    /// A name for each id.
    Names { language: Option<Value> },
    /// Whether undo would work.
    CanUndo {},
    /// Every action so far. It holds secrets.
    History {},
    /// The game's rules, as a rules file.
    Rules {},
}

/// How a game stands.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Status<'a> {
    /// The rule system.
    system: &'a str,
    /// The id of the mission; none for a position.
    mission: Option<&'a str>,
    /// The names of the two sides.
    sides: [&'a str; 2],
    /// A side, `dice`, or none at the end.
    to_act: Option<&'a str>,
    /// How it ended, once it has.
    outcome: Option<Outcome<&'a str>>,
    /// The die that a game with supplied dice waits for.
    pending_roll: Option<Roll>,
}

/// Why an action is refused.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Refused {
    /// The stable code of its error.
    code: &'static str,
    #[serde(flatten)]
    text: Text,
}

/// A host's own language.
#[derive(Clone, Deserialize, PartialEq)]
#[serde(deny_unknown_fields, expecting = r#""en", "fr", or an object with a tag and a catalogue"#)]
struct Catalogue {
    tag: String,
    catalogue: String,
}

fn read_language(language: Option<Value>) -> Result<Language> {
    // A host sends the same catalogue with every question, and it is parsed once.
    static LAST: Mutex<Option<(Catalogue, Language)>> = Mutex::new(None);
    let own: Catalogue = match language {
        None => return Ok(Language::default()),
        Some(Value::String(tag)) => return Language::new(&tag),
        Some(own) => read("language", &own)?,
    };
    let mut last = LAST.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some((_, language)) = last.as_ref().filter(|(known, _)| *known == own) {
        return Ok(language.clone());
    }
    let language = Language::with_catalogue(&own.tag, &own.catalogue)?;
    Ok(last.insert((own, language)).1.clone())
}

/// Reads the argument `name` as the core reads its own: 3.0 is 3, and a wrong key gets a hint.
pub fn read<T: serde::de::DeserializeOwned>(name: &str, argument: &Value) -> Result<T> {
    json::read(argument).map_err(|f| Error::argument(f.code, format_args!("{name}: {f}")))
}

fn preview<S: PreviewModel>(
    game: &Game<S>,
    viewer: Option<String>,
    after: Option<Value>,
) -> Result<Preview<'_, S>> {
    let viewer = viewer.map_or(Ok(game.to_act().viewer()), |name| Viewer::named(&name))?;
    let preview = game.preview(viewer);
    match after {
        Some(action) => {
            let blame =
                |error: Error| Error::argument(error.code(), format_args!("after: {error}"));
            preview.after(&read_action(&action).map_err(blame)?)
        }
        None => Ok(preview),
    }
}

/// Gives a roll its modifiers in words, if it is one.
fn add_terms(roll: &mut Value, language: &Language) {
    if let Some(terms) = terms_of(roll, language) {
        roll["terms"] = json::write(&terms);
    }
}

pub(super) fn odds_as_json(odds: &Odds, language: &Language) -> Value {
    let mut odds = json::write(odds);
    let rolls = odds["rolls"].as_array_mut().into_iter().flatten();
    rolls.for_each(|roll| add_terms(roll, language));
    odds
}

impl Query {
    fn take_language(&mut self) -> Option<Value> {
        match self {
            Self::Status { language }
            | Self::View { language, .. }
            | Self::Events { language, .. }
            | Self::Updates { language, .. }
            | Self::Odds { language, .. }
            | Self::Check { language, .. }
            | Self::Describe { language, .. }
            | Self::Names { language } => language.take(),
            _ => None,
        }
    }
}

impl AnyGame {
    /// Answers a question, such as `{"type": "odds", "action": {...}, "after": {...}}`. The manual's
    /// page on game screens lists them, and `schemas` has their shapes.
    pub fn query(&self, query: &Value) -> Result<Value> {
        self.answer(read("query", query)?, None)
    }

    /// `language` takes the place of the query's own.
    pub(super) fn answer(&self, mut query: Query, language: Option<&Language>) -> Result<Value> {
        let language =
            language.cloned().map_or_else(|| read_language(query.take_language()), Ok)?;
        self.answer_in(query, &language).map_err(|error| error.worded(&language))
    }

    fn answer_in(&self, query: Query, language: &Language) -> Result<Value> {
        let only_in = |system| {
            Error::argument("wrong_system", format_args!("that is a question for {system} only"))
        };
        match (query, &self.0) {
            (Query::Status { .. }, _) => Ok(self.status(language)),
            (Query::Rules {}, _) => Ok(json::parse(&self.rules().to_json())?),
            (Query::Zones { tile, viewer, after }, EitherGame::BloodBerets(game)) => {
                Ok(json::write(&preview(game, viewer, after)?.zones(read("tile", &tile)?)))
            }
            (Query::Zones { .. }, _) => Err(only_in("blood_berets")),
            (Query::ReachArea { viewer, after }, EitherGame::Alkemy(game)) => {
                Ok(json::write(&preview(game, viewer, after)?.reach_area()))
            }
            (Query::ReachArea { .. }, _) => Err(only_in("alkemy")),
            (query, game) => with_game!(game, game => answer(game, query, language)),
        }
    }

    fn status(&self, language: &Language) -> Value {
        let mut status = json::write(&Status {
            system: self.rules().system(),
            mission: self.mission(),
            sides: self.sides(),
            to_act: self.to_act(),
            outcome: self.outcome(),
            pending_roll: self.pending_roll(),
        });
        add_terms(&mut status["pending_roll"], language);
        status
    }
}

/// The questions that every rule system answers alike.
fn answer<S: PreviewModel>(game: &Game<S>, query: Query, language: &Language) -> Result<Value> {
    Ok(match query {
        Query::View { viewer, .. } => json::write(&game.view_in(Viewer::named(&viewer)?, language)),
        Query::Events { viewer, since, .. } => {
            json::write(&game.narrated(Viewer::named(&viewer)?, since.unwrap_or(0), language))
        }
        Query::Updates { viewer, cursor, .. } => {
            let cursor: Option<String> = cursor.map(|it| read("cursor", &it)).transpose()?;
            json::write(&game.updates(Viewer::named(&viewer)?, cursor.as_deref(), language)?)
        }
        Query::Reachable { viewer, after } => {
            json::write(&preview(game, viewer, after)?.reachable())
        }
        Query::Visible { unit, viewer, after } => {
            json::write(&preview(game, viewer, after)?.visible(unit)?)
        }
        Query::Sight { unit, target, viewer, after } => {
            let text = |end: Value| end.as_str().map_or_else(|| end.to_string(), str::to_owned);
            json::write(&preview(game, viewer, after)?.sight(text(unit), text(target))?)
        }
        Query::Odds { action, viewer, after, .. } => {
            odds_as_json(&preview(game, viewer, after)?.odds(&read_action(&action)?)?, language)
        }
        Query::Check { action, viewer, after, .. } => {
            let verdict =
                preview(game, viewer, after).and_then(|it| it.check(&read_action(&action)?));
            match verdict {
                Err(error) if error.kind() != ErrorKind::IllegalAction => return Err(error),
                Err(error) => {
                    json::write(&Refused { code: error.code(), text: error.text(language) })
                }
                Ok(()) => Value::Null,
            }
        }
        Query::Describe { action, viewer, after, .. } => {
            json::write(&preview(game, viewer, after)?.describe(&read_action(&action)?, language))
        }
        Query::Names { .. } => json::write(&game.names(language)),
        Query::CanUndo {} => game.can_undo().into(),
        Query::History {} => json::write(&game.history()),
        Query::Status { .. } | Query::Rules {} | Query::Zones { .. } | Query::ReachArea { .. } => {
            unreachable!("the caller answers these")
        }
    })
}
