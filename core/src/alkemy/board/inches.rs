//! Lengths and points. They are whole thousandths of an inch, and floats only in JSON.

use std::fmt::{self, Display};
use std::ops::{Add, Deref, Neg, Sub};

use serde::de::{self, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::engine::{Error, Result};

/// One inch, in the unit of every length in the rules.
pub(crate) const INCH: i32 = 1000;
/// The largest number of inches that is read at all.
const MOST: i32 = 1000;

/// A length on the table, exact to a thousandth of an inch. In JSON it is a number of inches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Inches(pub(crate) i32);

impl Inches {
    /// The nearest length to `inches`, which must be finite and from -1000 to 1000.
    pub fn new(inches: f64) -> Result<Self> {
        let range = Between(-MOST * INCH, MOST * INCH);
        range.fix(inches).map(Self).ok_or_else(|| {
            Error::illegal("bad_value", format_args!("expected {range}, not {inches}"))
        })
    }

    /// The number of inches.
    pub fn get(self) -> f64 {
        f64::from(self.0) / f64::from(INCH)
    }
}

impl Display for Inches {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.get().fmt(f)
    }
}

impl Serialize for Inches {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 % INCH {
            0 => serializer.serialize_i32(self.0 / INCH),
            _ => serializer.serialize_f64(self.get()),
        }
    }
}

impl<'de> Deserialize<'de> for Inches {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_f64(Between(-MOST * INCH, MOST * INCH)).map(Self)
    }
}

/// A length in users' data, from `MIN` to `MAX` thousandths of an inch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Length<const MIN: i32, const MAX: i32>(i32);

impl<const MIN: i32, const MAX: i32> Length<MIN, MAX> {
    /// The nearest allowed length.
    pub(crate) fn clamped(thousandths: i32) -> Self {
        Self(thousandths.clamp(MIN, MAX))
    }
}

impl<const MIN: i32, const MAX: i32> Deref for Length<MIN, MAX> {
    type Target = i32;

    fn deref(&self) -> &i32 {
        &self.0
    }
}

impl<const MIN: i32, const MAX: i32> Serialize for Length<MIN, MAX> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Inches(self.0).serialize(serializer)
    }
}

impl<'de, const MIN: i32, const MAX: i32> Deserialize<'de> for Length<MIN, MAX> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_f64(Between(MIN, MAX)).map(Self)
    }
}

/// Reads inches into thousandths.
struct Between(i32, i32);

impl Between {
    fn fix(&self, inches: f64) -> Option<i32> {
        let fixed = (inches * f64::from(INCH)).round();
        (f64::from(self.0)..=f64::from(self.1)).contains(&fixed).then_some(fixed as i32)
    }

    #[cfg(feature = "schema")]
    fn schema(&self) -> schemars::Schema {
        let (least, most) = (Inches(self.0), Inches(self.1));
        schemars::json_schema!({"type": "number", "minimum": least, "maximum": most})
    }
}

impl Display for Between {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a finite number of inches from {} to {}", Inches(self.0), Inches(self.1))
    }
}

impl Visitor<'_> for Between {
    type Value = i32;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.fmt(f)
    }

    fn visit_f64<E: de::Error>(self, inches: f64) -> Result<i32, E> {
        self.fix(inches).ok_or_else(|| E::invalid_value(Unexpected::Float(inches), &self))
    }

    fn visit_i64<E: de::Error>(self, inches: i64) -> Result<i32, E> {
        self.fix(inches as f64).ok_or_else(|| E::invalid_value(Unexpected::Signed(inches), &self))
    }

    fn visit_u64<E: de::Error>(self, inches: u64) -> Result<i32, E> {
        self.fix(inches as f64).ok_or_else(|| E::invalid_value(Unexpected::Unsigned(inches), &self))
    }
}

/// A point of the table: `[x, y]` in JSON, in inches east and south of the north-west corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "[Inches; 2]", into = "[Inches; 2]")]
pub struct Point {
    pub(crate) x: i32,
    pub(crate) y: i32,
}

impl Point {
    /// The nearest point to `[x, y]`; see [`Inches::new`].
    pub fn new(x: f64, y: f64) -> Result<Self> {
        Ok([Inches::new(x)?, Inches::new(y)?].into())
    }

    /// Its `[x, y]`, in inches.
    pub fn get(self) -> [f64; 2] {
        [Inches(self.x).get(), Inches(self.y).get()]
    }
}

impl From<[Inches; 2]> for Point {
    fn from([x, y]: [Inches; 2]) -> Self {
        Self { x: x.0, y: y.0 }
    }
}

impl From<Point> for [Inches; 2] {
    fn from(point: Point) -> Self {
        [Inches(point.x), Inches(point.y)]
    }
}

impl Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}, {}]", Inches(self.x), Inches(self.y))
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl Neg for Point {
    type Output = Self;

    fn neg(self) -> Self {
        Self { x: -self.x, y: -self.y }
    }
}

#[cfg(feature = "schema")]
mod schema {
    use std::borrow::Cow;

    use schemars::{JsonSchema, Schema, SchemaGenerator};

    use super::{Between, INCH, Inches, Length, MOST, Point};

    impl JsonSchema for Inches {
        fn schema_name() -> Cow<'static, str> {
            "Inches".into()
        }

        fn json_schema(_: &mut SchemaGenerator) -> Schema {
            Between(-MOST * INCH, MOST * INCH).schema()
        }
    }

    impl<const MIN: i32, const MAX: i32> JsonSchema for Length<MIN, MAX> {
        fn inline_schema() -> bool {
            true
        }

        fn schema_name() -> Cow<'static, str> {
            format!("Length{MIN}To{MAX}").into()
        }

        fn json_schema(_: &mut SchemaGenerator) -> Schema {
            Between(MIN, MAX).schema()
        }
    }

    impl JsonSchema for Point {
        fn schema_name() -> Cow<'static, str> {
            "Point".into()
        }

        fn json_schema(generator: &mut SchemaGenerator) -> Schema {
            <[Inches; 2]>::json_schema(generator)
        }
    }
}
