//! Errors: a kind, a stable code, and a message that names the cause and the cure.

use std::fmt::{self, Display};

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
    message: String,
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

    /// The error of a user's own player that cannot choose. Its code is `player_failed`.
    pub fn player(cause: impl Display) -> Self {
        Self::argument("player_failed", cause)
    }

    pub(crate) fn illegal(code: &'static str, message: impl Display) -> Self {
        Self { kind: ErrorKind::IllegalAction, code, message: message.to_string() }
    }

    pub(crate) fn rules(code: &'static str, message: impl Display) -> Self {
        Self { kind: ErrorKind::Rules, code, message: message.to_string() }
    }

    pub(crate) fn save(code: &'static str, message: impl Display) -> Self {
        Self { kind: ErrorKind::Save, code, message: message.to_string() }
    }

    pub(crate) fn argument(code: &'static str, message: impl Display) -> Self {
        Self { kind: ErrorKind::Argument, code, message: message.to_string() }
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
    let distances = known.into_iter().map(|k| (strsim::damerau_levenshtein(&name, k), k));
    // Of two as near, the longer wins: a letter is more often dropped than mistaken.
    let near = distances.min_by_key(|&(distance, k)| (distance, std::cmp::Reverse(k.len()), k));
    near.filter(|&(distance, k)| distance <= (k.len() + 1) / 3).map(|(_, k)| k)
}

fn hint<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    const LISTED: usize = 24;
    let known: Vec<&str> = known.into_iter().collect();
    match nearest(name, known.iter().copied()) {
        Some(near) => format!("; did you mean {near}?"),
        None if known.is_empty() || known.len() > LISTED => String::new(),
        None => format!("; expected one of {}", known.join(", ")),
    }
}

/// Users' text, cut to a length that suits a message.
pub fn shorten(text: &str) -> String {
    match text.char_indices().nth(160) {
        Some((end, _)) => format!("{}…", printable(&text[..end])),
        None if text.is_empty() => "\"\"".to_owned(),
        None => printable(text),
    }
}

/// A user's text with what a terminal would obey spelt out, as `\n` or `\u{1b}`.
pub(crate) fn printable(text: &str) -> String {
    let is_obeyed =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let spell = |c: char| match c {
        '\0' => char::REPLACEMENT_CHARACTER.to_string(),
        _ if is_obeyed(c) => c.escape_default().to_string(),
        _ => c.to_string(),
    };
    text.chars().map(spell).collect()
}
