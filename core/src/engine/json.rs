//! Reading users' JSON into types, with errors that name the key.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::Fault;
use super::limits::check_json;
use super::mismatch::Mismatch;
use super::reader::{Reader, whole};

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
    T::deserialize(Reader(value)).map_err(Mismatch::into_fault)
}

/// One of this crate's types as data.
pub(crate) fn write(value: &impl Serialize) -> Value {
    serde_json::to_value(value).expect("this crate's types have string keys and never refuse")
}

fn whole_float(value: &Value) -> Option<i64> {
    value.as_f64().filter(|_| value.is_f64()).and_then(whole)
}

fn make_floats_whole(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(make_floats_whole),
        Value::Object(fields) => fields.values_mut().for_each(make_floats_whole),
        _ => whole_float(value).into_iter().for_each(|whole| *value = whole.into()),
    }
}
