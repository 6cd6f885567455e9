//! One value as the text of a cell. Whatever would not read back as itself is written as JSON.

use crate::engine::error::shorten;
use crate::engine::json::parse;
use crate::engine::limits::check_toml;
use crate::engine::reader::whole;
use crate::files::sheets::trim;
use serde_json::{Number, Value};

/// What a column holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Number,
    Switch,
    /// A name, kept as it is.
    Text,
    /// A row of a map, in which case matters.
    Signs,
    /// One of a few words.
    Word,
    /// One of a few words, of which `none` is one.
    Choice,
    /// An entry of this section, by id or by name.
    Id(String),
    /// An ability by id or by name, with its `n` if it is given one.
    Ability,
    /// A number, or the text of an expression.
    Expression,
    /// Effects, on a line each or with semicolons between.
    Effects,
    /// The id of an area, or a cell in brackets.
    Place,
    /// Text that may have several lines.
    Prose,
    /// A column of a printed card, which stands for other fields.
    Printed(Printed),
    List(Box<Kind>),
    Map(Box<Kind>),
}

/// What a column of a printed card holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Printed {
    /// A number for each of these fields, as in `4/6/10`.
    Parts([&'static str; 3]),
    /// Words that say whether it is a hero.
    Rank,
    /// A weapon with its value, range and row, as in `Bow (3/20) 1/2/2/3/3/4`.
    Weapon,
    /// The name of its artwork, which is no rule.
    Picture,
}

/// What a spreadsheet takes for the start of a formula.
pub(super) const FORMULA: [char; 4] = ['=', '+', '-', '@'];
/// The word for an empty list, or for no id.
const NONE: &str = "none";
/// What a printed card has where it has nothing.
pub(super) const DASH: &str = "-";
pub(super) const ABILITIES: &str = "abilities";

/// Finds the id of an entry of a section from what a cell calls it.
pub(super) type Resolve<'a> = &'a dyn Fn(&str, &str) -> String;

/// Whether this is spelt as the built-in ids are.
pub(super) fn is_plain(text: &str) -> bool {
    let plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '_';
    !text.is_empty() && text.chars().all(plain)
}

/// The id for a name: "Heavy Trooper" gives `heavy_trooper`.
pub(super) fn slug(text: &str) -> String {
    let words = text.split(|c: char| c.is_whitespace() || c == '.').filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("_").to_lowercase()
}

/// The text of a cell that is a JSON string.
pub(super) fn quoted(text: &str) -> Option<String> {
    text.starts_with('"').then(|| serde_json::from_str(text).ok()).flatten()
}

/// Without the apostrophe that keeps a cell from being a formula.
pub(super) fn unguarded(text: &str) -> &str {
    text.strip_prefix('\'').filter(|rest| rest.starts_with(FORMULA)).unwrap_or(text)
}

/// Whether this is how pandas, R or a database writes an empty cell.
pub(super) fn is_missing(text: &str) -> bool {
    ["nan", "na", "n/a", "<na>", "null", "\\n"].iter().any(|word| text.eq_ignore_ascii_case(word))
}

impl Kind {
    /// The value of a cell, or what is wrong with it.
    pub fn read(&self, text: &str, resolve: Resolve<'_>) -> Result<Value, String> {
        let text = unguarded(text);
        let expected = |what: &str| format!("expected {what}, not {}", shorten(text));
        let is_none =
            ["none", "aucun", "aucune", DASH].iter().any(|it| text.eq_ignore_ascii_case(it));
        match self {
            Self::Number => number(text),
            Self::Expression if !text.starts_with('"') => {
                Ok(number(text).unwrap_or_else(|_| text.into()))
            }
            Self::Effects if !text.starts_with(['"', '[']) => {
                let lines = text
                    .lines()
                    .map(|line| trim(line).trim_end_matches(';'))
                    .filter(|line| !line.is_empty());
                Ok(lines.collect::<Vec<_>>().join("; ").into())
            }
            Self::Prose => Ok(quoted(text).unwrap_or_else(|| text.to_owned()).into()),
            Self::Switch => switch(text).map(Value::from).ok_or_else(|| expected("yes or no")),
            Self::List(_) | Self::Map(_) | Self::Effects | Self::Place
                if text.starts_with(['[', '{']) =>
            {
                let inline = || {
                    check_toml(text).ok()?;
                    text.parse::<toml::Value>().ok()?.try_into().ok()
                };
                match parse(text) {
                    Err(fault) if fault.code == "duplicate" => Err(fault.to_string()),
                    read => read
                        .ok()
                        .or_else(inline)
                        .ok_or_else(|| expected("brackets that hold JSON or TOML")),
                }
            }
            Self::List(_) if is_none => Ok(Value::Array(Vec::new())),
            Self::Map(_) => Err(expected(r#"names and values, as in {"a": [1, 2]}"#)),
            Self::List(item) => {
                let spaced = matches!(**item, Self::Number | Self::Signs);
                let breaks = |c: char| {
                    ",;|\n".contains(c)
                        || (spaced && c.is_whitespace())
                        || (**item == Self::Number && c == '/')
                };
                match **item {
                    Self::List(_) => Err(expected("a list of lists, as in [[12, 0], [24, -3]]")),
                    Self::Map(_) => Err(expected(r#"a list in brackets, as in [{"a": 1}]"#)),
                    _ => (text.split(breaks).map(trim).filter(|part| !part.is_empty()))
                        .map(|part| item.read(part, resolve))
                        .collect(),
                }
            }
            _ if text.contains('\n') => Err("holds a line break; is a quote left open?".to_owned()),
            _ => Ok(quoted(text)
                .unwrap_or_else(|| match self {
                    Self::Word | Self::Id(_) if is_none => String::new(),
                    Self::Word | Self::Choice => slug(text),
                    Self::Id(section) => resolve(section, text),
                    Self::Ability => ability(text, resolve),
                    _ => text.to_owned(),
                })
                .into()),
        }
    }

    /// The cell for a value: a number, a switch or a text.
    pub fn write(&self, value: &Value) -> Value {
        let bare = |item: &Value| item.as_str().map_or_else(|| item.to_string(), str::to_owned);
        let text = match value {
            Value::Number(_) | Value::Bool(_) => return value.clone(),
            Value::String(text)
                if text.is_empty()
                    && matches!(self, Self::Expression | Self::Effects | Self::Prose) =>
            {
                return Value::Null;
            }
            Value::Array(items) if items.is_empty() => NONE.to_owned(),
            Value::String(text) if text.is_empty() && *self != Self::Text => NONE.to_owned(),
            Value::Array(items) => {
                let spaced = *self == Self::List(Self::Signs.into());
                items.iter().map(bare).collect::<Vec<_>>().join(if spaced { " " } else { ", " })
            }
            other => bare(other),
        };
        // An id that is not plain might be taken for the name of another entry.
        let only_plain = |_: &str, id: &str| if is_plain(id) { id.into() } else { String::new() };
        let is_safe = !text.is_empty()
            && trim(&text) == text
            && !is_missing(&text)
            && !text.chars().any(is_unwritable)
            && self.read(&text, &only_plain).as_ref() == Ok(value);
        if is_safe { text.into() } else { json(value).into() }
    }
}

/// "Sniper (3)", "Tough/2" or "Fear 14", as the rules list it.
fn ability(text: &str, resolve: Resolve<'_>) -> String {
    let parted = match text.strip_suffix(')') {
        Some(open) => open.rsplit_once('('),
        None => text.rsplit_once(['/', ' ']),
    };
    match parted.map(|(name, n)| (trim(name), trim(n))) {
        Some((name, n)) if n == "n" || n.parse::<i32>().is_ok() => {
            format!("{}({n})", resolve(ABILITIES, name))
        }
        _ => resolve(ABILITIES, text),
    }
}

/// Whether XML has no place for this.
fn is_unwritable(c: char) -> bool {
    c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}')
}

pub(super) fn json(value: &Value) -> String {
    value.to_string().replace('\u{fffe}', "\\ufffe").replace('\u{ffff}', "\\uffff")
}

pub(super) fn is_number_or_switch(text: &str) -> bool {
    number(text).is_ok() || switch(text).is_some()
}

fn switch(text: &str) -> Option<bool> {
    match squash(text).as_str() {
        "true" | "yes" | "y" | "t" | "x" | "on" | "vrai" | "oui" => Some(true),
        "false" | "no" | "n" | "f" | "off" | "faux" | "non" => Some(false),
        _ => number(text).ok()?.as_u64().filter(|&n| n <= 1).map(|n| n == 1),
    }
}

/// "7", "+2", "7,0", "−3", "1.5e1", "'7" or `="7"`.
pub(super) fn number(text: &str) -> Result<Value, String> {
    let bare = text.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"')).unwrap_or(text);
    let bare = trim(bare.strip_prefix('\'').unwrap_or(bare));
    if let Some((whole, rest)) = bare.split_once(',')
        && rest.len() == 3
        && whole.parse::<i32>().is_ok_and(|whole| whole != 0)
        && rest.bytes().all(|byte| byte.is_ascii_digit())
    {
        return Err(format!("{text} could be {whole}{rest} or {whole}.{rest}; write one of those"));
    }
    let spelt = bare.replace(',', ".").replace(['−', '–'], "-");
    let spelt = spelt.replacen("+ ", "+", 1).replacen("- ", "-", 1);
    let read = |float| whole(float).map(Number::from).or_else(|| Number::from_f64(float));
    let number = spelt.parse().ok().and_then(read).map(Value::from);
    number.ok_or_else(|| format!("expected a number, not {}", shorten(text)))
}

/// Text without its case, accents, spaces and punctuation.
pub(super) fn squash(text: &str) -> String {
    // A cell is tried as many kinds of word, and one this long is none of them.
    if text.len() > 256 {
        return text.to_owned();
    }
    let bare = |c| match c {
        'à' | 'â' | 'ä' => 'a',
        'ç' => 'c',
        'é' | 'è' | 'ê' | 'ë' => 'e',
        'î' | 'ï' => 'i',
        'ô' | 'ö' => 'o',
        'ù' | 'û' | 'ü' => 'u',
        c => c,
    };
    text.chars().flat_map(char::to_lowercase).filter(|c| c.is_alphanumeric()).map(bare).collect()
}

/// Whether this opens a comment, or heads a column of notes. A spreadsheet's errors do neither.
pub(super) fn is_note(text: &str) -> bool {
    const ERRORS: [&str; 18] = [
        "#N/A",
        "#DIV/0!",
        "#NAME?",
        "#NULL!",
        "#NUM!",
        "#REF!",
        "#VALUE!",
        "#SPILL!",
        "#CALC!",
        "#FIELD!",
        "#BLOCKED!",
        "#ERROR!",
        // In French.
        "#NOM?",
        "#NUL!",
        "#NOMBRE!",
        "#VALEUR!",
        "#EPARS!",
        "#PROPAGATION!",
    ];
    text.starts_with('#') && !ERRORS.contains(&text)
}
