//! How users' data differs from the type that it is read as, in plain words and with its key.

use std::fmt::{self, Display};

use serde::de::{self, Expected, Unexpected};

use super::Fault;
use super::error::{shorten, unknown};

/// How the message for a missing field ends.
pub(super) const MISSING: &str = "is missing";

/// The error of a [`Reader`](super::reader::Reader). It is boxed, to keep every `Result` small.
#[derive(Debug)]
pub(super) struct Mismatch(Box<Details>);

#[derive(Debug)]
struct Details {
    /// The way to the value, such as `.profiles.trooper.equipment[1]`.
    path: String,
    problem: Problem,
}

#[derive(Debug)]
enum Problem {
    UnknownKey { name: String, known: &'static [&'static str] },
    MissingKey(&'static str),
    BadValue(String),
}

impl Mismatch {
    fn new(problem: Problem) -> Self {
        Self(Box::new(Details { path: String::new(), problem }))
    }

    fn expected(expected: &str, found: &str) -> Self {
        Self::new(Problem::BadValue(format!(
            "expected {}, not {}",
            plain(expected),
            shorten(found)
        )))
    }

    /// The same mismatch, as seen from the object that holds it under `name`.
    #[cold]
    pub fn under(mut self, name: &str) -> Self {
        self.0.path.insert_str(0, &format!(".{name}"));
        self
    }

    /// The same mismatch, as seen from the list that holds it.
    #[cold]
    pub fn at_index(mut self, index: usize) -> Self {
        self.0.path.insert_str(0, &format!("[{index}]"));
        self
    }

    /// A mismatch in the key `name` itself. That of an unknown key already names it.
    #[cold]
    pub fn in_key(self, name: &str) -> Self {
        if matches!(self.0.problem, Problem::UnknownKey { .. }) { self } else { self.under(name) }
    }

    #[cold]
    pub fn into_fault(self) -> Fault {
        let Details { path, problem } = *self.0;
        let key = |path: &str| path.trim_start_matches('.').to_owned();
        match problem {
            Problem::UnknownKey { name, known } => {
                Fault::unknown_key(&key(&format!("{path}.{name}")), known.iter().copied())
            }
            Problem::MissingKey(name) => Fault {
                code: "missing_key",
                ..Fault::at(key(&path), format_args!("{name} {MISSING}"))
            },
            Problem::BadValue(cause) => Fault::at(key(&path), cause),
        }
    }
}

impl de::Error for Mismatch {
    fn custom<T: Display>(cause: T) -> Self {
        Self::new(Problem::BadValue(shorten(&cause.to_string())))
    }

    fn invalid_type(found: Unexpected<'_>, expected: &dyn Expected) -> Self {
        Self::invalid_value(found, expected)
    }

    #[cold]
    fn invalid_value(found: Unexpected<'_>, expected: &dyn Expected) -> Self {
        let found = match found {
            Unexpected::Bool(switch) => switch.to_string(),
            Unexpected::Unsigned(number) => number.to_string(),
            Unexpected::Signed(number) => number.to_string(),
            Unexpected::Float(number) => format!("{number:?}"),
            Unexpected::Str(text) => format!("the text {text:?}"),
            Unexpected::Unit | Unexpected::Option => "null".to_owned(),
            Unexpected::Seq => "a list".to_owned(),
            Unexpected::Map => "an object".to_owned(),
            Unexpected::UnitVariant => "a bare name".to_owned(),
            other => other.to_string(),
        };
        Self::expected(&expected.to_string(), &found)
    }

    #[cold]
    fn invalid_length(length: usize, expected: &dyn Expected) -> Self {
        // Each kind of list words its length in its own way, with the number last.
        let expected = expected.to_string();
        let wanted = expected.split(' ').rfind(|word| word.parse::<usize>().is_ok());
        let wanted = wanted.map_or("another length".to_owned(), str::to_owned);
        Self::expected(&format!("a list of {wanted}"), &format!("of {length}"))
    }

    #[cold]
    fn unknown_variant(name: &str, known: &'static [&'static str]) -> Self {
        let words = known.iter().copied().filter(|word| !word.is_empty());
        Self::new(Problem::BadValue(unknown("value", name, words)))
    }

    #[cold]
    fn unknown_field(name: &str, known: &'static [&'static str]) -> Self {
        Self::new(Problem::UnknownKey { name: name.to_owned(), known })
    }

    #[cold]
    fn missing_field(name: &'static str) -> Self {
        Self::new(Problem::MissingKey(name))
    }
}

impl Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}", self.0)
    }
}

impl std::error::Error for Mismatch {}

/// What serde expected, without the words of Rust.
fn plain(expected: &str) -> &str {
    match expected {
        "u8" => "a whole number from 0 to 255",
        "u16" | "u32" | "u64" | "usize" => "a whole number, 0 or more",
        "i8" | "i16" | "i32" | "i64" => "a whole number",
        "f32" | "f64" => "a number",
        "a boolean" => "true or false",
        "a string" => "a text",
        "a map" => "an object",
        "variant identifier" | "string or map" => "a name",
        _ if ["sequence", "array", "tuple"].iter().any(|word| expected.contains(word)) => "a list",
        _ if expected.contains("struct ") || expected.contains("enum ") => "an object",
        _ => expected,
    }
}
