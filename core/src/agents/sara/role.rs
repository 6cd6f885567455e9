//! Fighters and shooters (S1).

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

/// Which of a card's lists a unit plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Role {
    /// It closes in.
    Fighter,
    /// It keeps its distance.
    Shooter,
}

impl Role {
    /// From a unit's expected wounds with its best weapon of each kind, unless set by hand (S1).
    pub(crate) fn of(by_hand: Option<Self>, melee: u32, shooting: Option<u32>) -> Self {
        let clearly_less = |shooting| 2 * u64::from(melee) >= 3 * u64::from(shooting);
        by_hand.unwrap_or(if shooting.is_none_or(clearly_less) {
            Self::Fighter
        } else {
            Self::Shooter
        })
    }
}

impl Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::Fighter { "fighter" } else { "shooter" })
    }
}
