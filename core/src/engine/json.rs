//! Reading users' JSON into types, with errors that name the key.

use std::fmt;

use serde::de::{DeserializeOwned, Error as _, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::error::Category;
use serde_json::map::Entry;
use serde_json::{Map, Value};

use super::Fault;
use super::error::shorten;
use super::limits::check_json;
use super::mismatch::Mismatch;
use super::reader::{Reader, whole};

/// Parses a document, in which no key may come twice. The parser itself refuses nesting past 128
/// levels.
pub(crate) fn parse(text: &str) -> Result<Value, Fault> {
    check_json(text)?;
    let refuse = |error: serde_json::Error| match error.classify() {
        // The only complaint about the data is our own.
        Category::Data => Fault { code: "duplicate", ..Fault::at("", error) },
        Category::Eof => {
            let cause = format_args!("not valid JSON: it ends too soon, at line {}", error.line());
            Fault { code: "truncated", ..Fault::at("", cause) }
        }
        Category::Syntax | Category::Io => {
            Fault { code: "malformed", ..Fault::at("", format_args!("not valid JSON: {error}")) }
        }
    };
    let Parsed(value) =
        serde_json::from_str(text.trim_start_matches('\u{feff}')).map_err(refuse)?;
    Ok(value)
}

/// Reads a type from data.
pub(crate) fn read<T: DeserializeOwned>(value: &Value) -> Result<T, Fault> {
    T::deserialize(Reader(value)).map_err(Mismatch::into_fault)
}

/// Reads a type from built-in TOML. Going through data spares the wasm32 build a second reader.
pub(crate) fn built_in<T: DeserializeOwned>(toml: &str) -> T {
    let data = toml::from_str(toml).expect("built-in data is TOML");
    read(&data).unwrap_or_else(|fault| panic!("built-in data: {fault}"))
}

/// One of this crate's types as data.
pub(crate) fn write(value: &impl Serialize) -> Value {
    serde_json::to_value(value).expect("this crate's types have string keys and never refuse")
}

/// For a field that is written only once it counts for something, so that old checksums hold.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// A value whose keys are all different, and whose whole floats have become integers. `Value` itself
/// would keep the last of two keys without a word.
struct Parsed(Value);

impl<'de> Deserialize<'de> for Parsed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Builder).map(Self)
    }
}

struct Builder;

impl<'de> Visitor<'de> for Builder {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any JSON value")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, switch: bool) -> Result<Value, E> {
        Ok(switch.into())
    }

    fn visit_i64<E>(self, number: i64) -> Result<Value, E> {
        Ok(number.into())
    }

    fn visit_u64<E>(self, number: u64) -> Result<Value, E> {
        Ok(number.into())
    }

    fn visit_f64<E>(self, number: f64) -> Result<Value, E> {
        Ok(whole(number).map_or(number.into(), Value::from))
    }

    fn visit_str<E>(self, text: &str) -> Result<Value, E> {
        Ok(text.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Value, A::Error> {
        let mut items = Vec::new();
        while let Some(Parsed(item)) = list.next_element()? {
            items.push(item);
        }
        Ok(items.into())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Value, A::Error> {
        let mut fields = Map::new();
        while let Some(key) = object.next_key::<String>()? {
            match fields.entry(key) {
                Entry::Vacant(field) => field.insert(object.next_value::<Parsed>()?.0),
                Entry::Occupied(field) => {
                    let key = shorten(field.key());
                    return Err(A::Error::custom(format_args!("the key {key} is given twice")));
                }
            };
        }
        Ok(fields.into())
    }
}
