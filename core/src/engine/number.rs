//! Whole numbers in users' data, with their limits in their type.

use std::fmt::{self, Display};
use std::ops::Deref;

use serde::de::{Error, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A whole number from `MIN` to `MAX`. Bounding every input is what rules out overflow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Int<const MIN: i32, const MAX: i32>(i32);

impl<const MIN: i32, const MAX: i32> Int<MIN, MAX> {
    /// The nearest allowed value.
    pub(crate) fn clamped(value: i32) -> Self {
        Self(value.clamp(MIN, MAX))
    }

    /// 1, for a field that has it by default.
    pub(crate) fn one() -> Self {
        Self::clamped(1)
    }
}

impl<const MIN: i32, const MAX: i32> Default for Int<MIN, MAX> {
    fn default() -> Self {
        Self::clamped(0)
    }
}

impl<const MIN: i32, const MAX: i32> Deref for Int<MIN, MAX> {
    type Target = i32;

    fn deref(&self) -> &i32 {
        &self.0
    }
}

impl<const MIN: i32, const MAX: i32> Display for Int<MIN, MAX> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl<const MIN: i32, const MAX: i32> Serialize for Int<MIN, MAX> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_i32(self.0)
    }
}

impl<'de, const MIN: i32, const MAX: i32> Deserialize<'de> for Int<MIN, MAX> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_i64(Within(MIN, MAX)).map(Self)
    }
}

struct Within(i32, i32);

impl Visitor<'_> for Within {
    type Value = i32;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a whole number from {} to {}", self.0, self.1)
    }

    fn visit_i64<E: Error>(self, value: i64) -> Result<i32, E> {
        let within = i32::try_from(value).ok().filter(|v| (self.0..=self.1).contains(v));
        within.ok_or_else(|| E::invalid_value(Unexpected::Signed(value), &self))
    }

    fn visit_u64<E: Error>(self, value: u64) -> Result<i32, E> {
        match i64::try_from(value) {
            Ok(value) => self.visit_i64(value),
            Err(_) => Err(E::invalid_value(Unexpected::Unsigned(value), &self)),
        }
    }
}

#[cfg(feature = "schema")]
impl<const MIN: i32, const MAX: i32> schemars::JsonSchema for Int<MIN, MAX> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> std::borrow::Cow<'static, str> {
        format!("Int{MIN}To{MAX}").into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        schemars::json_schema!({"type": "integer", "minimum": MIN, "maximum": MAX})
    }
}

/// Serde for 64-bit values, which JSON hosts would round: written as strings, read either way.
pub(crate) mod wide {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};
    use serde_json::Value;

    pub(crate) fn serialize<S: Serializer>(value: &u64, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(value)
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<u64, D::Error> {
        let value = match Value::deserialize(from)? {
            Value::String(digits) => digits.parse().ok(),
            other => other.as_u64(),
        };
        value.ok_or_else(|| {
            D::Error::custom("expected a whole number from 0 to 2^64 - 1, or a string of one")
        })
    }
}
