//! Sums of named terms, such as the need of a test.

use std::fmt::{self, Display};

use serde::Serialize;

/// One term of a sum, such as "veiled -1".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Modifier {
    /// Where it comes from.
    pub name: &'static str,
    /// What it adds.
    pub value: i32,
}

/// Writes a sum as "Shooting 7, veiled -1".
pub(crate) struct Terms<'a>(pub &'a [Modifier]);

impl Display for Terms<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().enumerate().try_for_each(|(i, Modifier { name, value })| match i {
            0 => write!(f, "{name} {value}"),
            _ => write!(f, ", {name} {value:+}"),
        })
    }
}
