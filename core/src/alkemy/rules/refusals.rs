//! Why a choice is refused, with the numbers that the message will quote.

use crate::alkemy::board::geometry::CONTACT;
use crate::alkemy::board::inches::{Inches, Point};
use crate::alkemy::data::scenario::Scenario;
use crate::alkemy::data::unit_ids::Thing;
use crate::engine::refusal::{self, Refusal, require};
use crate::engine::text::{Argument, Phrase};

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

pub(crate) const NOT_NOW: Reason = Reason::plain("not_now", "because-not-now");
pub(crate) const IN_COMBAT: Reason = Reason::plain("in_combat", "because-in-combat");
pub(crate) const NO_SIGHT: Reason = Reason::plain("no_sight", "because-no-sight");
pub(crate) const NO_ROOM: Reason = Reason::plain("no_room", "because-no-room");

/// Refuses with a fixed code and cause unless `holds`.
pub(crate) fn require_that(holds: bool, code: &'static str, cause: &'static str) -> Verdict {
    require(holds, Reason::plain(code, cause))
}

impl Reason {
    pub(crate) const fn plain(code: &'static str, cause: &'static str) -> Self {
        Self::Plain(Refusal::new(code, cause))
    }

    /// Its stable code, and its cause.
    pub(crate) fn explain(self, scenario: &Scenario) -> (&'static str, Phrase) {
        let inches = |length| Argument::literal(Inches(length));
        let within = |key, limit| Phrase::new(key).with("limit", inches(limit));
        let away = |key, distance, limit| within(key, limit).with("distance", inches(distance));
        match self {
            Self::Plain(Refusal { code, cause }) => (code, Phrase::new(cause)),
            Self::Cost { needs, has } => {
                let cause = Phrase::new("because-cost").with("needs", i32::from(needs));
                ("no_action_points", cause.with("has", i32::from(has)))
            }
            Self::TooFar { distance, limit } => {
                ("too_far", away("because-too-far", distance, limit))
            }
            Self::NoWay { limit } => ("too_far", within("because-no-way-round", limit)),
            Self::OutOfRange { distance, limit } => {
                ("out_of_range", away("because-too-far", distance, limit))
            }
            Self::FarFrom { thing, distance, limit } => {
                let cause = away("because-far-from", distance, limit);
                ("out_of_range", cause.with("thing", scenario.label(thing)))
            }
            Self::Push { least, most } => {
                ("bad_distance", within("because-push", most).with("least", inches(least)))
            }
            Self::OffTable => {
                let corner = Argument::literal(scenario.area.max);
                ("off_table", Phrase::new("because-off-table").with("corner", corner))
            }
            Self::Overlaps(thing) => {
                ("overlap", Phrase::new("because-overlap").with("thing", scenario.label(thing)))
            }
            Self::NotTouching(thing) => {
                let cause = within("because-not-touching", CONTACT);
                ("no_contact", cause.with("thing", scenario.label(thing)))
            }
            Self::TooClose { to, limit, strictly } => {
                let key = if strictly { "because-not-beyond" } else { "because-too-close" };
                ("too_close", within(key, limit).with("thing", scenario.label(to)))
            }
            Self::OutsideZone(corners) => {
                let [from, to] = corners.map(Argument::literal);
                (
                    "outside_zone",
                    Phrase::new("because-outside-zone").with("from", from).with("to", to),
                )
            }
        }
    }
}
