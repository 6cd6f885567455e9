//! The sides, the ids of units, and sets and tables of them (2.1).

use std::collections::BTreeMap;
use std::fmt::{self, Debug, Display};
use std::ops::{BitAnd, BitOr, Index, IndexMut, Sub};
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::limits::{MAX_BERETS, MAX_LEGION, MAX_UNITS};
use crate::engine::bits::bits;
use crate::engine::error::shorten;
use crate::engine::{self, Error};

/// A side in Blood Berets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Side {
    /// The squad.
    Berets,
    /// The Dark Legion.
    #[default]
    Legion,
}

impl engine::Side for Side {
    const BOTH: [Self; 2] = [Self::Berets, Self::Legion];

    fn name(self) -> &'static str {
        match self {
            Self::Berets => "berets",
            Self::Legion => "legion",
        }
    }
}

impl Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::Berets { "the Berets" } else { "the Legion" })
    }
}

/// The id of a unit: `b1` to `b24`, `l1` to `l39`, or `objective`. Make one with `"b4".parse()`.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "String"))]
#[serde(try_from = "String")]
pub struct UnitId(u8);

impl UnitId {
    pub(crate) const OBJECTIVE: Self = Self(MAX_UNITS as u8 - 1);

    /// The side that it belongs to.
    pub fn side(self) -> Side {
        if self.index() < MAX_BERETS { Side::Berets } else { Side::Legion }
    }

    pub(crate) const fn first(side: Side) -> Self {
        Self(if matches!(side, Side::Berets) { 0 } else { MAX_BERETS as u8 })
    }

    /// Unit `rank` of a side, from 0.
    pub(crate) fn of(side: Side, rank: usize) -> Self {
        Self(Self::first(side).0 + rank as u8)
    }

    pub(crate) fn from_index(index: u8) -> Self {
        Self(index)
    }

    pub(crate) fn index(self) -> usize {
        usize::from(self.0) % MAX_UNITS
    }

    /// As abilities know it.
    pub(crate) fn fighter(self) -> u8 {
        self.index() as u8
    }

    pub(crate) fn rank(self) -> usize {
        self.index() - Self::first(self.side()).index()
    }
}

impl FromStr for UnitId {
    type Err = Error;

    fn from_str(id: &str) -> Result<Self, Error> {
        let ranked = |side, digits: &str, most| {
            let plain = digits.starts_with(|c| matches!(c, '1'..='9'));
            digits
                .parse()
                .ok()
                .filter(|&n: &usize| plain && n <= most)
                .map(|n| Self::of(side, n - 1))
        };
        let unit = match id.split_at_checked(1) {
            Some(("b", digits)) => ranked(Side::Berets, digits, MAX_BERETS),
            Some(("l", digits)) => ranked(Side::Legion, digits, MAX_LEGION),
            _ => (id == "objective").then_some(Self::OBJECTIVE),
        };
        unit.ok_or_else(|| {
            let ids = format_args!("b1 to b{MAX_BERETS}, l1 to l{MAX_LEGION} and objective");
            Error::argument("unknown_unit", format_args!("no unit {}: ids are {ids}", shorten(id)))
        })
    }
}

impl TryFrom<String> for UnitId {
    type Error = Error;

    fn try_from(id: String) -> Result<Self, Error> {
        id.parse()
    }
}

impl Display for UnitId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.side() {
            _ if *self == Self::OBJECTIVE => f.write_str("objective"),
            Side::Berets => write!(f, "b{}", self.rank() + 1),
            Side::Legion => write!(f, "l{}", self.rank() + 1),
        }
    }
}

impl Debug for UnitId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(self, f)
    }
}

impl Serialize for UnitId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// A set of units.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "Vec<UnitId>", into = "Vec<UnitId>")]
pub(crate) struct Units(u64);

impl Units {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(u64::MAX);

    /// A bit for each, by index.
    pub fn bits(self) -> u64 {
        self.0
    }

    pub fn from_bits(figures: u64) -> Self {
        Self(figures)
    }

    /// Those of one side.
    pub fn of(self, side: Side) -> Self {
        let berets = (1 << MAX_BERETS) - 1;
        Self(self.0 & if side == Side::Berets { berets } else { !berets })
    }

    pub fn has(self, unit: UnitId) -> bool {
        self.0 >> unit.index() & 1 != 0
    }

    pub fn insert(&mut self, unit: UnitId) {
        *self = *self | unit.into();
    }

    /// Returns whether it was there.
    pub fn remove(&mut self, unit: UnitId) -> bool {
        let was_there = self.has(unit);
        *self = self.without(unit);
        was_there
    }

    pub fn without(self, unit: UnitId) -> Self {
        self - unit.into()
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn first(self) -> Option<UnitId> {
        self.iter().next()
    }

    pub fn iter(self) -> impl Iterator<Item = UnitId> + Clone {
        bits(self.0).map(UnitId)
    }

    pub fn filter(self, mut keep: impl FnMut(UnitId) -> bool) -> Self {
        Self(self.iter().fold(0, |set, unit| set | u64::from(keep(unit)) << unit.index()))
    }
}

impl From<UnitId> for Units {
    fn from(unit: UnitId) -> Self {
        Self(1 << unit.index())
    }
}

impl From<Vec<UnitId>> for Units {
    fn from(units: Vec<UnitId>) -> Self {
        units.into_iter().fold(Self::NONE, |set, unit| set | unit.into())
    }
}

impl From<Units> for Vec<UnitId> {
    fn from(units: Units) -> Self {
        units.iter().collect()
    }
}

impl BitOr for Units {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Units {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Units {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

/// A value for every unit. In JSON it is an object by id, without the default values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PerUnit<T>([T; MAX_UNITS]);

impl<T: Copy + Default> Default for PerUnit<T> {
    fn default() -> Self {
        Self([T::default(); MAX_UNITS])
    }
}

impl<T> Index<UnitId> for PerUnit<T> {
    type Output = T;

    fn index(&self, unit: UnitId) -> &T {
        &self.0[unit.index()]
    }
}

impl<T> IndexMut<UnitId> for PerUnit<T> {
    fn index_mut(&mut self, unit: UnitId) -> &mut T {
        &mut self.0[unit.index()]
    }
}

impl<T: Default + PartialEq + Serialize> Serialize for PerUnit<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let entries = (0..).map(UnitId).zip(&self.0);
        serializer.collect_map(entries.filter(|(_, value)| **value != T::default()))
    }
}

impl<'de, T: Copy + Default + Deserialize<'de>> Deserialize<'de> for PerUnit<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut table = Self::default();
        for (unit, value) in BTreeMap::<UnitId, T>::deserialize(deserializer)? {
            table[unit] = value;
        }
        Ok(table)
    }
}
