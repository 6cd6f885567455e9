//! Reading users' JSON into types, with errors that name the key.

use std::borrow::Cow;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::Fault;
use super::error::{shorten, unknown};
use super::limits::check_json;

/// Parses a document. The parser itself refuses nesting past 128 levels.
pub(crate) fn parse(text: &str) -> Result<Value, Fault> {
    check_json(text)?;
    let refuse = |error: serde_json::Error| Fault {
        code: if error.is_eof() { "truncated" } else { "malformed" },
        ..Fault::at("", format_args!("not valid JSON: {error}"))
    };
    let mut value = serde_json::from_str(text.trim_start_matches('\u{feff}')).map_err(refuse)?;
    make_floats_whole(&mut value);
    Ok(value)
}

/// Reads a type from data.
pub(crate) fn read<T: DeserializeOwned>(value: &Value) -> Result<T, Fault> {
    T::deserialize(value).or_else(|_| {
        let mut value = Cow::Borrowed(value);
        if has_whole_float(&value) {
            make_floats_whole(value.to_mut());
        }
        serde_path_to_error::deserialize(&*value)
            .map_err(|error| fault(&error.path().to_string(), &error.inner().to_string()))
    })
}

/// One of this crate's types as data.
pub(crate) fn write(value: &impl Serialize) -> Value {
    serde_json::to_value(value).expect("this crate's types have string keys and never refuse")
}

/// The whole number that a float is, if it is exactly one. Many hosts send 3 as 3.0.
pub(crate) fn whole(float: f64) -> Option<i64> {
    const EXACT: f64 = (1u64 << 53) as f64;
    (float.fract() == 0.0 && float.abs() <= EXACT).then_some(float as i64)
}

fn whole_float(value: &Value) -> Option<i64> {
    value.as_f64().filter(|_| value.is_f64()).and_then(whole)
}

fn has_whole_float(value: &Value) -> bool {
    match value {
        Value::Array(items) => items.iter().any(has_whole_float),
        Value::Object(fields) => fields.values().any(has_whole_float),
        _ => whole_float(value).is_some(),
    }
}

fn make_floats_whole(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(make_floats_whole),
        Value::Object(fields) => fields.values_mut().for_each(make_floats_whole),
        _ => whole_float(value).into_iter().for_each(|whole| *value = whole.into()),
    }
}

/// Rewords serde's complaint. It gives the names it expected in its text only, between backticks.
fn fault(path: &str, complaint: &str) -> Fault {
    let key = path.trim_start_matches('.');
    let mut quoted = complaint.split('`').skip(1).step_by(2);
    let name = quoted.next().unwrap_or_default();
    if complaint.starts_with("unknown field") {
        let whole = match key {
            "" => name.to_owned(),
            _ if key.ends_with(name) => key.to_owned(),
            _ => format!("{key}.{name}"),
        };
        Fault::unknown_key(&whole, quoted)
    } else if complaint.starts_with("unknown variant") {
        Fault::at(key, unknown("value", name, quoted))
    } else if complaint.starts_with("missing field") {
        Fault { code: "missing_key", ..Fault::at(key, format_args!("{name} is missing")) }
    } else if let Some((found, expected)) = complaint.rsplit_once(", expected ") {
        let found = found.split_once(": ").map_or(found, |(_, found)| found).replace('`', "");
        let found = found.trim_start_matches("integer ").trim_start_matches("floating point ");
        Fault::at(key, format_args!("expected {}, not {}", plain(expected), shorten(found)))
    } else {
        Fault::at(key, shorten(complaint))
    }
}

/// What serde expected, without the words of Rust.
fn plain(expected: &str) -> &str {
    match expected {
        "u8" => "a whole number from 0 to 255",
        "u16" | "u32" | "u64" | "usize" => "a whole number, 0 or more",
        "i8" | "i16" | "i32" | "i64" => "a whole number",
        "a boolean" => "true or false",
        "a sequence" => "a list",
        "variant identifier" | "string or map" => "a name",
        _ if expected.contains("struct ") || expected.contains("enum ") => "an object",
        _ => expected,
    }
}
