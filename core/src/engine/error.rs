//! Errors: a kind, a stable code, and a message that names the cause and the cure.

use std::fmt::{self, Display};

use super::printable::printable;
use super::text::{Argument, Language, Phrase, Text};

/// The most names that a message lists, and the most bytes that they may take together.
const LISTED: usize = 24;
const LISTED_BYTES: usize = 500;
/// The most characters of a user's text that a message quotes.
const QUOTED: usize = 160;

/// The result of anything in this crate that can be refused.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What was wrong with a request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The action cannot be taken now, or is no action at all.
    IllegalAction,
    /// Rules or a position are malformed or impossible.
    Rules,
    /// A save is cut short, impossible or from a newer format.
    Save,
    /// Another argument is wrong, such as the name of a side or an agent.
    Argument,
}

/// A refusal. Whatever was asked has changed nothing, and the message tells no secret.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    kind: ErrorKind,
    code: &'static str,
    message: Message,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Message {
    /// For a programmer or a designer.
    English(String),
    /// For a player. It is put into words only if someone reads it.
    Phrase(Box<Phrase>),
    Worded(Box<Text>),
}

impl Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::English(text) => f.write_str(text),
            Self::Phrase(phrase) => f.write_str(&Language::english().say(phrase).text),
            Self::Worded(text) => f.write_str(&text.text),
        }
    }
}

impl Error {
    /// The family of the error.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// A word for programs to match on, such as `no_sight`. Unlike the message, it never changes.
    pub fn code(&self) -> &'static str {
        self.code
    }

    /// The message in a language, with its key. One that is not about the rules of play has the key
    /// `error`, and stays in English.
    pub fn text(&self, language: &Language) -> Text {
        match &self.message {
            Message::English(text) => {
                let arguments = [("message".to_owned(), text.as_str().into())].into();
                Text { text: text.clone(), key: "error".to_owned(), arguments }
            }
            Message::Phrase(phrase) => language.say(phrase),
            Message::Worded(text) => Text::clone(text),
        }
    }

    /// The same error, which now prints in this language.
    pub(crate) fn worded(self, language: &Language) -> Self {
        Self { message: Message::Worded(self.text(language).into()), ..self }
    }

    /// The error of a user's own player that cannot choose. Its code is `player_failed`.
    pub fn player(cause: impl Display) -> Self {
        Self::argument("player_failed", cause)
    }

    /// An action that the rules do not allow.
    pub(crate) fn refused(code: &'static str, why: Phrase) -> Self {
        Self { kind: ErrorKind::IllegalAction, code, message: Message::Phrase(why.into()) }
    }

    /// An action that names a `kind` of thing by an id that is none of those `known`.
    pub(crate) fn unknown_id<'a>(
        code: &'static str,
        kind: &str,
        id: &str,
        known: impl IntoIterator<Item = &'a str>,
    ) -> Self {
        let known: Vec<_> = known.into_iter().collect();
        let why = match nearest(id, known.iter().copied()) {
            Some(near) => Phrase::new("refused-unknown-near").with("near", Argument::literal(near)),
            None => listed(&known).map_or(Phrase::new("refused-unknown"), |all| {
                Phrase::new("refused-unknown-among").with("known", Argument::Literal(all))
            }),
        };
        let why = why.with("kind", Argument::literal(kind));
        Self::refused(code, why.with("id", Argument::Literal(shorten(id))))
    }

    /// Something that is no action at all.
    pub(crate) fn illegal(code: &'static str, message: impl Display) -> Self {
        Self::plain(ErrorKind::IllegalAction, code, message.to_string())
    }

    pub(crate) fn rules(code: &'static str, message: impl Display) -> Self {
        Self::plain(ErrorKind::Rules, code, message.to_string())
    }

    pub(crate) fn save(code: &'static str, message: impl Display) -> Self {
        Self::plain(ErrorKind::Save, code, message.to_string())
    }

    pub(crate) fn argument(code: &'static str, message: impl Display) -> Self {
        Self::plain(ErrorKind::Argument, code, message.to_string())
    }

    fn plain(kind: ErrorKind, code: &'static str, message: String) -> Self {
        Self { kind, code, message: Message::English(message) }
    }
}

/// Something wrong at one key of a document, before it is known what file that is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub(crate) code: &'static str,
    /// Dotted, as in `profiles.trooper.shooting`; empty for the whole document.
    pub(crate) key: String,
    /// A whole sentence, which names the key.
    pub(crate) message: String,
}

impl Fault {
    /// The value at `key` is wrong.
    pub(crate) fn at(key: impl Display, cause: impl Display) -> Self {
        let key = key.to_string();
        let message =
            if key.is_empty() { cause.to_string() } else { format!("{}: {cause}", shorten(&key)) };
        Self { code: "bad_value", key, message }
    }

    /// The error of an argument that has this fault.
    pub(crate) fn into_argument(self) -> Error {
        Error::argument(self.code, self)
    }

    /// There is no such key; `known` are the names that its last part could have been.
    pub(crate) fn unknown_key<'a>(key: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        let last = key.rsplit('.').next().unwrap_or(key);
        let message = format!("unknown key {}{}", shorten(key), hint(last, known));
        Self { code: "unknown_key", key: key.to_owned(), message }
    }

    /// The value at `key` should name a `what`, and does not.
    pub(crate) fn unknown_name<'a>(
        key: impl Display,
        what: &str,
        name: &str,
        known: impl IntoIterator<Item = &'a str>,
    ) -> Self {
        Self::at(key, unknown(what, name, known))
    }
}

impl Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Self::rules(fault.code, fault.message)
    }
}

/// "unknown weapon invadr; did you mean invader?"
pub(crate) fn unknown<'a>(
    what: &str,
    name: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> String {
    format!("unknown {what} {}{}", shorten(name), hint(name, known))
}

/// The known name that `name` is most likely a slip for.
pub(crate) fn nearest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let name = shorten(name).to_lowercase();
    // A name too long to quote is no help, and the distance to it costs much memory.
    let quotable = known.into_iter().filter(|k| k.len() <= QUOTED);
    let distances = quotable.map(|k| (strsim::damerau_levenshtein(&name, k), k));
    // Of two as near, the longer wins: a letter is more often dropped than mistaken.
    let near = distances.min_by_key(|&(distance, k)| (distance, std::cmp::Reverse(k.len()), k));
    near.filter(|&(distance, k)| distance <= (k.len() + 1) / 3).map(|(_, k)| k)
}

fn hint<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let known: Vec<&str> = known.into_iter().collect();
    match nearest(name, known.iter().copied()) {
        Some(near) => format!("; did you mean {}?", shorten(near)),
        None => listed(&known).map(|all| format!("; expected one of {all}")).unwrap_or_default(),
    }
}

/// The names with commas between them, unless there are none or they would swamp a message.
fn listed(names: &[&str]) -> Option<String> {
    if names.is_empty() || names.len() > LISTED {
        return None;
    }
    let all = names.iter().map(|name| shorten(name)).collect::<Vec<_>>().join(", ");
    (all.len() <= LISTED_BYTES).then_some(all)
}

/// Users' text, cut to a length that suits a message.
pub fn shorten(text: &str) -> String {
    // It is cut after it is spelt out, which makes a control character several times as long.
    let shown = printable(&text.chars().take(QUOTED + 1).collect::<String>());
    match shown.char_indices().nth(QUOTED) {
        Some((end, _)) => format!("{}…", &shown[..end]),
        None if shown.is_empty() => "\"\"".to_owned(),
        None => shown,
    }
}
