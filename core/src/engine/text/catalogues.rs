//! Choosing a language, and reading a host's own catalogue.

use std::collections::BTreeSet;
use std::fmt::Display;

use fluent_bundle::FluentResource;

use super::language::{Language, messages_of};
use crate::engine::error::{shorten, unknown};
use crate::engine::{Error, Result};

const MAX_BYTES: usize = 256 << 10;
/// Fluent's parser goes one call deeper at each, and sets no limit of its own.
const MAX_BRACKETS: usize = 100;
/// A sentence may be made of a hundred messages.
const MAX_MESSAGE_BYTES: usize = 4 << 10;
/// Fluent's plurals overflow on a longer number.
const MAX_DIGITS: usize = 15;
/// The keys that a catalogue may make up: names and sentences of the rules, and its own helpers.
const OPEN_GROUPS: [&str; 4] = ["name-", "about-", "reason-", "x-"];

impl Language {
    /// A built-in language: `en` or `fr`. A region, as in `fr-CA`, is passed over.
    pub fn new(tag: &str) -> Result<Self> {
        match tag.split(['-', '_']).next().map(str::to_lowercase).as_deref() {
            Some("en") => Ok(Self::english().clone()),
            Some("fr") => Ok(Self::french().clone()),
            _ => {
                let cause = format_args!(
                    "unknown language {}; expected en or fr, or a catalogue of your own",
                    shorten(tag)
                );
                Err(Error::argument("unknown_language", cause))
            }
        }
    }

    /// A language from the text of a Fluent file. `tag`, such as `de`, picks the rules for plurals.
    ///
    /// What the catalogue leaves out comes from the built-in one of that tag, or else from English.
    pub fn with_catalogue(tag: &str, catalogue: &str) -> Result<Self> {
        let tag = tag.parse().map_err(|_| {
            let cause = format_args!("{} is no language tag, such as de or pt-BR", shorten(tag));
            Error::argument("unknown_language", cause)
        })?;
        let catalogue = catalogue.trim_start_matches('\u{feff}');
        check_lines(catalogue)?;
        let resource = FluentResource::try_new(catalogue.to_owned()).map_err(|(_, errors)| {
            let line = catalogue.bytes().take(errors[0].pos.start).filter(|&it| it == b'\n');
            refuse("malformed", line.count() + 1, shorten(&errors[0].to_string()))
        })?;
        check_keys(catalogue, &resource)?;
        Ok(Self::layered(tag, Some(resource)))
    }
}

fn refuse(code: &'static str, line: usize, cause: impl Display) -> Error {
    Error::argument(code, format_args!("the catalogue, line {line}: {cause}"))
}

/// The key that a line defines, if it starts a message or a term.
fn key_on(line: &str) -> Option<&str> {
    let key = line.split_once('=')?.0.trim_end();
    let is_key = key.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '-' | '_'));
    (is_key && !key.is_empty()).then_some(key)
}

/// Refuses what the parser would not survive.
fn check_lines(catalogue: &str) -> Result<()> {
    if catalogue.len() > MAX_BYTES {
        let cause = format_args!("a catalogue has at most {} KiB", MAX_BYTES >> 10);
        return Err(Error::argument("too_large", cause));
    }
    let mut brackets = 0;
    let mut bytes = 0;
    for (number, line) in (1..).zip(catalogue.lines()).filter(|(_, line)| !line.starts_with('#')) {
        if key_on(line).is_some() {
            brackets = 0;
            bytes = 0;
        }
        brackets += line.matches(['{', '(']).count();
        if brackets > MAX_BRACKETS {
            let cause = format_args!("a message has at most {MAX_BRACKETS} opening brackets");
            return Err(refuse("too_large", number, cause));
        }
        bytes += line.len();
        if bytes > MAX_MESSAGE_BYTES {
            let cause = format_args!("a message has at most {} KiB", MAX_MESSAGE_BYTES >> 10);
            return Err(refuse("too_large", number, cause));
        }
        if line.split(|c: char| !c.is_ascii_digit()).any(|digits| digits.len() > MAX_DIGITS) {
            let cause = format_args!("a number has at most {MAX_DIGITS} digits");
            return Err(refuse("too_large", number, cause));
        }
        if line.split('\\').skip(1).any(is_broken_escape) {
            return Err(refuse("malformed", number, r"\u takes 4 hex digits, and \U takes 6"));
        }
    }
    Ok(())
}

/// Whether what follows a backslash starts to give a letter by its number, and does not finish.
fn is_broken_escape(rest: &str) -> bool {
    let digits = match rest.chars().next() {
        Some('u') => 4,
        Some('U') => 6,
        _ => return false,
    };
    rest[1..].chars().take_while(char::is_ascii_hexdigit).count() < digits
}

fn check_keys(catalogue: &str, resource: &FluentResource) -> Result<()> {
    let line_of = |key| {
        let lines = (1..).zip(catalogue.lines()).filter(|(_, line)| key_on(line) == Some(key));
        lines.last().map_or(1, |(number, _)| number)
    };
    let mut seen = BTreeSet::new();
    for message in messages_of(resource) {
        let key = message.id.name;
        if message.value.is_none() {
            return Err(refuse(
                "malformed",
                line_of(key),
                format_args!("{} has no words", shorten(key)),
            ));
        }
        if !Language::english().has(key) && !OPEN_GROUPS.iter().any(|it| key.starts_with(it)) {
            return Err(refuse("unknown_key", line_of(key), unknown("key", key, Language::keys())));
        }
        if !seen.insert(key) {
            let cause = format_args!("the key {} is given twice", shorten(key));
            return Err(refuse("duplicate", line_of(key), cause));
        }
    }
    Ok(())
}
