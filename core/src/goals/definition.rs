//! Goals and endings as designers write them.

use serde::{Deserialize, Serialize};

use crate::abilities::definition::Written;
use crate::engine::Int;
use crate::engine::json::is_default;

/// Something that one side wins by, or scores for. It has `kill`, `reach`, `hold` or `survive`, or
/// only a `when`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct GoalRule {
    /// Whose goal it is.
    pub side: String,
    /// The unit that must die.
    #[serde(default, skip_serializing_if = "is_default")]
    pub kill: Option<String>,
    /// The area to get to.
    #[serde(default, skip_serializing_if = "is_default")]
    pub reach: Option<String>,
    /// The area to stand in when a turn ends, with no enemy in it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hold: Option<String>,
    /// The turn to live through.
    #[serde(default, skip_serializing_if = "is_default")]
    pub survive: Option<Int<1, 999>>,
    /// Who must reach, hold or survive, if not just any fighter.
    #[serde(default, skip_serializing_if = "is_default")]
    pub unit: Option<String>,
    /// A condition that must hold as well.
    #[serde(default, skip_serializing_if = "is_default")]
    pub when: Written,
    /// With `turn_end`, it counts at the end of every turn, and not once and at once.
    #[serde(default, skip_serializing_if = "is_default")]
    pub on: Option<Timing>,
    /// What it scores. Without them, it wins.
    #[serde(default, skip_serializing_if = "is_default")]
    pub points: Option<Int<0, 99>>,
    /// The reason of the outcome, in place of its kind.
    #[serde(default, skip_serializing_if = "is_default")]
    pub name: String,
    /// What views say of it, in place of the engine's own words.
    #[serde(default, skip_serializing_if = "is_default")]
    pub text: String,
}

/// Declares a choice among words.
macro_rules! words {
    ($($item:item)*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        #[serde(rename_all = "snake_case")]
        $item
    )*};
}

words! {
    /// When a goal counts, if not at once.
    pub(crate) enum Timing {
        TurnEnd,
    }

    /// What it brings a side to have no fighter left.
    pub(crate) enum NoFighters {
        Loss,
        Draw,
        PlayOn,
    }
}
