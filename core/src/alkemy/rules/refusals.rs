//! Why a choice is refused, with the numbers that the message will quote.

use crate::alkemy::board::geometry::CONTACT;
use crate::alkemy::board::inches::{Inches, Point};
use crate::alkemy::data::scenario::Scenario;
use crate::alkemy::data::unit_ids::Thing;
use crate::engine::refusal::{self, Refusal, require};

pub(crate) type Verdict<T = ()> = refusal::Verdict<T, Reason>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    Plain(Refusal),
    Cost {
        needs: u8,
        has: u8,
    },
    /// Even the straight line is too long.
    TooFar {
        distance: i32,
        limit: i32,
    },
    NoWay {
        limit: i32,
    },
    OutOfRange {
        distance: i32,
        limit: i32,
    },
    FarFrom {
        thing: Thing,
        distance: i32,
        limit: i32,
    },
    Push {
        least: i32,
        most: i32,
    },
    OffTable,
    Overlaps(Thing),
    NotTouching(Thing),
    TooClose {
        to: Thing,
        limit: i32,
        strictly: bool,
    },
    OutsideZone([Point; 2]),
}

pub(crate) const NOT_NOW: Reason = Reason::plain("not_now", "");
pub(crate) const IN_COMBAT: Reason = Reason::plain("in_combat", "it is in combat");
pub(crate) const NO_SIGHT: Reason = Reason::plain("no_sight", "no line of sight");
pub(crate) const NO_ROOM: Reason =
    Reason::plain("no_room", "that would leave no room for what is still to be placed");

/// Refuses with a fixed code and cause unless `holds`.
pub(crate) fn require_that(holds: bool, code: &'static str, cause: &'static str) -> Verdict {
    require(holds, Reason::plain(code, cause))
}

impl Reason {
    pub(crate) const fn plain(code: &'static str, cause: &'static str) -> Self {
        Self::Plain(Refusal::new(code, cause))
    }

    /// Its stable code, and its cause.
    pub(crate) fn explain(self, scenario: &Scenario) -> (&'static str, String) {
        match self {
            Self::Plain(Refusal { code, cause }) => (code, cause.to_owned()),
            Self::Cost { needs, has } => {
                ("no_action_points", format!("it costs {needs} PA, and it can spend {has}"))
            }
            Self::TooFar { distance, limit } => {
                let distance = Inches(distance);
                let limit = Inches(limit);
                ("too_far", format!("that is {distance} inches away, and the limit is {limit}"))
            }
            Self::NoWay { limit } => (
                "too_far",
                format!("no way round what is between fits the limit of {} inches", Inches(limit)),
            ),
            Self::OutOfRange { distance, limit } => {
                let distance = Inches(distance);
                let limit = Inches(limit);
                ("out_of_range", format!("it is {distance} inches away, and the limit is {limit}"))
            }
            Self::FarFrom { thing, distance, limit } => {
                let id = scenario.id(thing);
                let distance = Inches(distance);
                let limit = Inches(limit);
                (
                    "out_of_range",
                    format!("{id} is {distance} inches away, and the limit is {limit}"),
                )
            }
            Self::Push { least, most } => {
                let (least, most) = (Inches(least), Inches(most));
                ("bad_distance", format!("the boulder must go from {least} to {most} inches"))
            }
            Self::OffTable => (
                "off_table",
                format!(
                    "it would leave the table, which runs from [0, 0] to {}",
                    scenario.area.max
                ),
            ),
            Self::Overlaps(thing) => {
                ("overlap", format!("it would overlap {}", scenario.id(thing)))
            }
            Self::NotTouching(thing) => {
                let id = scenario.id(thing);
                let most = Inches(CONTACT);
                ("no_contact", format!("it must touch {id}, with a gap of {most} inches at most"))
            }
            Self::TooClose { to, limit, strictly } => {
                let bound = if strictly { "more than" } else { "at least" };
                let limit = Inches(limit);
                let id = scenario.id(to);
                ("too_close", format!("it must be {bound} {limit} inches from {id}"))
            }
            Self::OutsideZone([min, max]) => {
                ("outside_zone", format!("its whole base must be in the zone from {min} to {max}"))
            }
        }
    }
}
