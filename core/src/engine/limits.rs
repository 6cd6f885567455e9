//! The limits on the size of users' data. They are checked before it is parsed or copied, since a
//! few bytes of text can stand for hundreds of bytes of memory.

use std::fmt::Display;
use std::ops::Add;

use serde_json::Value;
use toml_parser::lexer::TokenKind as Token;

use super::Fault;

/// The most entries in a section.
pub(crate) const MAX_ENTRIES: usize = 1000;
/// The most tokens in a TOML document. Each space and each line break is one.
const MAX_TOKENS: usize = 1_000_000;
const MAX_TOML_DEPTH: usize = 32;

/// How much data there is, or may be.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Size {
    pub bytes: usize,
    /// Numbers, texts, lists and objects.
    pub values: usize,
}

impl Size {
    /// Any file or text.
    pub const FILE: Self = Self { bytes: 16 << 20, values: 500_000 };
    /// Rules, or changes to them. With a position, they always fit in a save.
    pub const RULES: Self = Self { bytes: 2 << 20, values: 150_000 };
    pub const POSITION: Self = Self { bytes: 1 << 20, values: 20_000 };

    /// Its bytes are those of its keys and texts.
    pub fn of(data: &Value) -> Self {
        let one = |bytes| Self { bytes, values: 1 };
        match data {
            Value::String(text) => one(text.len()),
            Value::Array(items) => items.iter().map(Self::of).fold(one(0), Add::add),
            Value::Object(fields) => {
                let keys = one(fields.keys().map(String::len).sum());
                fields.values().map(Self::of).fold(keys, Add::add)
            }
            _ => one(0),
        }
    }

    /// Refuses a size that is over this one.
    pub fn admit(self, size: Self) -> Result<(), Fault> {
        if size.bytes > self.bytes {
            Err(too_large("", format_args!("{} MiB of text", self.bytes >> 20)))
        } else if size.values > self.values {
            Err(too_large("", format_args!("{} values", self.values)))
        } else {
            Ok(())
        }
    }
}

impl Add for Size {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { bytes: self.bytes + other.bytes, values: self.values + other.values }
    }
}

/// What is at `key` is past a limit.
pub(crate) fn too_large(key: impl Display, limit: impl Display) -> Fault {
    Fault { code: "too_large", ..Fault::at(key, format_args!("over the limit of {limit}")) }
}

/// Refuses a list at `key` that has too many items.
pub(crate) fn at_most(key: impl Display, count: usize, limit: usize) -> Result<(), Fault> {
    if count <= limit { Ok(()) } else { Err(too_large(key, limit)) }
}

pub(crate) fn check_bytes(bytes: usize) -> Result<(), Fault> {
    Size::FILE.admit(Size { bytes, values: 0 })
}

/// Every value but the first follows a comma or an opening bracket.
pub(crate) fn check_json(text: &str) -> Result<(), Fault> {
    check_bytes(text.len())?;
    if text.len() <= Size::FILE.values {
        return Ok(());
    }
    let mut values = 1;
    let mut quoted = false;
    let mut escaped = false;
    for byte in text.bytes() {
        match byte {
            _ if escaped => escaped = false,
            b'\\' => escaped = quoted,
            b'"' => quoted = !quoted,
            b',' | b'[' | b'{' if !quoted => values += 1,
            _ => {}
        }
    }
    Size::FILE.admit(Size { bytes: 0, values })
}

/// The parser limits brackets and dotted keys apart, so together they could overflow the stack.
pub(crate) fn check_toml(text: &str) -> Result<(), Fault> {
    check_bytes(text.len())?;
    // What closes each open bracket, and the depth outside it.
    let mut open = Vec::new();
    let mut depth = 0;
    for (count, token) in toml_parser::Source::new(text).lex().enumerate() {
        match token.kind() {
            Token::Dot => depth += 1,
            Token::LeftSquareBracket => open.push((Token::RightSquareBracket, depth)),
            Token::LeftCurlyBracket => open.push((Token::RightCurlyBracket, depth)),
            Token::Comma => depth = open.last().map_or(depth, |&(_, outside)| outside),
            Token::Newline if open.is_empty() => depth = 0,
            kind => drop(open.pop_if(|&mut (closer, _)| closer == kind)),
        }
        if depth + open.len() > MAX_TOML_DEPTH {
            return Err(too_large("", format_args!("{MAX_TOML_DEPTH} levels")));
        } else if count > MAX_TOKENS {
            return Err(too_large("", format_args!("{MAX_TOKENS} words, signs and spaces")));
        }
    }
    Ok(())
}
