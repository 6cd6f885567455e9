//! Rules as TOML and JSON documents, with errors that name the file and the line.

use serde_json::{Map, Value};
use toml::de::{DeTable, DeValue};

use crate::engine::error::shorten;
use crate::engine::limits::check_toml;
use crate::engine::{Error, Fault, Result, Rules, Size, json};

/// The version of the rules file format.
pub(crate) const FORMAT: u64 = 1;

/// How a rules document is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Syntax {
    Toml,
    Json,
}

/// A parsed rules document, not yet applied to any rules.
pub(crate) struct Document<'a> {
    name: &'a str,
    text: &'a str,
    syntax: Syntax,
    /// The rule system that it says it is for.
    pub system: Option<String>,
    pub changes: Value,
}

impl<'a> Document<'a> {
    /// Parses `text`; `name` is what errors call it.
    pub(crate) fn parse(name: &'a str, text: &'a str, syntax: Syntax) -> Result<Self> {
        let text = text.trim_start_matches('\u{feff}');
        let mut document = Self { name, text, syntax, system: None, changes: Value::Null };
        document.changes = match syntax {
            Syntax::Json => json::parse(text).map_err(|fault| document.blame(fault))?,
            Syntax::Toml => {
                check_toml(text).map_err(|fault| document.blame(fault))?;
                toml::from_str(text).map_err(|error| refuse_toml(name, text, &error))?
            }
        };
        document.system = take_header(&mut document.changes).map_err(|f| document.blame(f))?;
        Size::RULES.admit(Size::of(&document.changes)).map_err(|fault| document.blame(fault))?;
        Ok(document)
    }

    pub(crate) fn apply(&self, rules: &Rules) -> Result<Rules> {
        rules.filed(&self.changes).map_err(|fault| self.blame(fault))
    }

    pub(crate) fn blame(&self, fault: Fault) -> Error {
        let parts: Vec<&str> = fault.key.split(['.', '[']).filter(|p| !p.is_empty()).collect();
        let offset = match self.syntax {
            _ if parts.is_empty() => None,
            Syntax::Toml => {
                DeTable::parse(self.text).ok().and_then(|doc| find_in_toml(doc.get_ref(), &parts))
            }
            Syntax::Json => find_in_json(self.text, &parts),
        };
        let line = offset.map(|at| format!(", line {}", line_of(self.text, at)));
        Error::rules(fault.code, format_args!("{}{}: {fault}", self.name, line.unwrap_or_default()))
    }
}

fn refuse_toml(name: &str, text: &str, error: &toml::de::Error) -> Error {
    let span = error.span().unwrap_or_default();
    let line = line_of(text, span.start);
    let found = shorten(text.get(span).unwrap_or_default());
    let (code, cause) = match error.message() {
        "duplicate key" => ("duplicate", format!("the key {found} is given twice")),
        cause if cause.contains("JSON") => ("malformed", format!("{found} is too large a number")),
        cause if cause.contains("must be quoted") => (
            "malformed",
            format!("{found} is no value: a switch is true or false, and a text is in quotes"),
        ),
        cause => ("malformed", shorten(cause)),
    };
    Error::rules(code, format_args!("{name}, line {line}: {cause}"))
}

/// Takes `format` and `system` out of a document, and returns the system.
pub(crate) fn take_header(changes: &mut Value) -> Result<Option<String>, Fault> {
    let mut take = |name: &str| {
        let fields = changes.as_object_mut()?;
        let key = fields.keys().find(|key| key.eq_ignore_ascii_case(name))?.clone();
        fields.shift_remove(&key)
    };
    let format = take("format");
    let system = take("system");
    match format.as_ref().map(json::read::<u64>) {
        None | Some(Ok(1..=FORMAT)) => {}
        Some(Ok(newer @ 1..)) => {
            let cause = format!("{newer} is newer than this version reads ({FORMAT}); upgrade");
            return Err(Fault { code: "newer_format", ..Fault::at("format", cause) });
        }
        Some(_) => return Err(Fault::at("format", "expected a whole number, 1 or more")),
    }
    let name = |system: Value| json::read(&system).map_err(|fault| Fault::at("system", fault));
    system.map(name).transpose()
}

impl Rules {
    /// All of the rules as a TOML document.
    pub fn to_toml(&self) -> String {
        toml::to_string_pretty(&self.document()).expect("checked rules hold no null")
    }

    /// All of the rules as a JSON document.
    pub fn to_json(&self) -> String {
        format!("{:#}\n", self.document())
    }

    fn document(&self) -> Value {
        let mut document = Map::new();
        document.insert("format".to_owned(), FORMAT.into());
        document.insert("system".to_owned(), self.system().into());
        document.extend(self.data().as_object().cloned().unwrap_or_default());
        document.into()
    }
}

fn line_of(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

/// The offset of the deepest key on the way to `parts`. A quoted key may hold several of them.
fn find_in_toml(table: &DeTable<'_>, parts: &[&str]) -> Option<usize> {
    table.iter().find_map(|(key, value)| {
        let name = key.get_ref().to_lowercase();
        if !name.split('.').zip(parts).all(|(own, part)| own == *part) {
            return None;
        }
        let deeper = match (value.get_ref(), parts.get(name.split('.').count()..)) {
            (DeValue::Table(inner), Some(rest @ [_, ..])) => find_in_toml(inner, rest),
            _ => None,
        };
        deeper.or(Some(key.span().start))
    })
}

/// The offset of the last of `parts` that can be found, each after the one before.
fn find_in_json(text: &str, parts: &[&str]) -> Option<usize> {
    let text = text.to_ascii_lowercase();
    if let Some(dotted) = text.find(&format!("\"{}", parts.join("."))) {
        return Some(dotted);
    }
    parts.iter().fold(None, |found, part| {
        let from = found.unwrap_or(0);
        text[from..].find(&format!("\"{part}\"")).map(|at| from + at).or(found)
    })
}
