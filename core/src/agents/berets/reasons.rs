//! The script's moves in words.

use serde::{Deserialize, Serialize};

use super::moves::{Move, Purpose};
use crate::agents::playable::Reason;
use crate::berets::state::choice::Choice;
use crate::berets::state::frames::Frame;
use crate::berets::state::seen::Seen;
use crate::berets::{Cell, ObjectKind, Side, UnitId};

const MISSION: &str = "the mission calls for it, and no attack is worth more";

/// A move that was begun, with what it takes to tell of it once the game has gone on.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Played {
    play: Move,
    frame: Frame,
    /// The figure or the marker that acts, or that is placed.
    unit: Option<UnitId>,
    /// The id of the power that is cast.
    power: Option<Box<str>>,
}

impl Played {
    #[inline]
    pub fn new(seen: Seen<'_>, play: Move) -> Self {
        let frame = *seen.table.top();
        let unit = match frame {
            Frame::Figure(active) => Some(active.unit),
            Frame::Marker { .. } => seen.chart.and_then(|chart| chart.active),
            Frame::Offer(unit) => Some(unit),
            _ => seen.unit_to_place(),
        };
        let power = match play {
            Move::Do(Choice::Cast { power, .. }) => {
                Some(seen.scenario.catalogues.powers.id(power.into()).into())
            }
            _ => None,
        };
        Self { play, frame, unit, power }
    }

    /// What the move does, and what makes the script pick such a one.
    pub fn reason(&self) -> Reason {
        let (what, why) = match self.play {
            Move::Walk(path, _, purpose) => {
                let to = path.first().map(|&to| format!("moves to {}", cell(to)));
                (to.unwrap_or("turns".to_owned()), walk_reason(purpose))
            }
            Move::Do(choice) => choice_reason(self, choice),
        };
        let acts = matches!(self.frame, Frame::Figure(_) | Frame::Marker { .. } | Frame::Offer(_));
        let who = if acts { self.unit() } else { "it".to_owned() };
        Reason { what: format!("{who} {what}"), why }
    }

    fn unit(&self) -> String {
        self.unit.map_or("a unit".to_owned(), |unit| unit.to_string())
    }
}

fn cell(at: Cell) -> String {
    format!("[{}, {}]", at.x(), at.y())
}

fn walk_reason(purpose: Purpose) -> &'static str {
    match purpose {
        Purpose::Attack => {
            "an attack from there is worth most, less what the enemy can do in return"
        }
        Purpose::Mission => MISSION,
        Purpose::Safety => "it is safer there",
    }
}

fn choice_reason(played: &Played, choice: Choice) -> (String, &'static str) {
    let frame = played.frame;
    let is_prisoners = played.unit == Some(UnitId::OBJECTIVE);
    let plain = |what: &str, why| (what.to_owned(), why);
    match choice {
        Choice::Attack { target, .. } => {
            (format!("attacks {target}"), "no other target or weapon promises as much harm")
        }
        Choice::Aim(target) => {
            (format!("aims at {target}"), "the better shots that follow outweigh the one it costs")
        }
        Choice::Cast { target, .. } => {
            let power = played.power.as_deref().unwrap_or("a power");
            (format!("casts {power} on {target}"), "that is worth more than an attack")
        }
        Choice::Use { .. } => {
            plain("uses an ability", "its effects outweigh any other use of the action")
        }
        Choice::Heal(friend) => {
            (format!("heals {friend}"), "the wound is worth more than an attack")
        }
        Choice::Overwatch => plain("goes on overwatch", "the action has no better use now"),
        Choice::React(unit) => (format!("reacts with {unit}"), "he has a good enough shot"),
        Choice::Pass => plain("passes", "nothing on offer is worth it"),
        Choice::End if matches!(frame, Frame::Marker { .. }) => {
            plain("stays", "no tile in reach suits it better")
        }
        Choice::End => plain("ends its activation", "nothing useful is left to do"),
        Choice::Face(_) if matches!(frame, Frame::Figure(it) if !it.trail.is_empty()) => {
            plain("turns", "a move among hidden objects must end before anything else is done")
        }
        Choice::Face(_) => plain("turns", "its target, or what it must watch, lies that way"),
        Choice::Detect => plain("detects", MISSION),
        Choice::Reveal(at) => (format!("reveals the object at {}", cell(at)), MISSION),
        Choice::Door(at) | Choice::Breach { door: at, .. } => {
            (format!("works the door at {}", cell(at)), "it stands between it and its goal")
        }
        Choice::Hide => plain("hides", "it is safer so"),
        Choice::Step(to) => (format!("steps to {}", cell(to)), MISSION),
        Choice::Activate(unit) => (format!("activates {unit}"), activation_reason(unit)),
        Choice::Advance(to, _) => (
            format!("advances to tile {}", to.index()),
            match is_prisoners {
                true => "that keeps the prisoners away from the squad",
                false => "that is the way to the squad",
            },
        ),
        Choice::PlaceTile(_) => {
            plain("lays a tile", "by chance, so that the board cannot be learnt")
        }
        Choice::PlaceMarker(tile, _) => (
            format!("puts {} on tile {}", played.unit(), tile.index()),
            match is_prisoners {
                true => "the prisoners are out of the way there",
                false => "it can soon join the fight from there, or seem to",
            },
        ),
        Choice::HideObject(ObjectKind::Entrance) => {
            plain("hides an entrance", "it should take long to find there")
        }
        Choice::HideObject(ObjectKind::Mine | ObjectKind::AntiPersonnel) => {
            plain("hides a mine", "the entrances are better off elsewhere")
        }
        Choice::ChooseTile(tile) => {
            (format!("picks tile {}", tile.index()), "it lies best for where the enemy is")
        }
        Choice::Place(at, _) => (
            format!("places {} on {}", played.unit(), cell(at)),
            "of the cells that it tried, that suits its side best",
        ),
        Choice::LayObject(_, at) => {
            (format!("lays an object on {}", cell(at)), "that is far from the squad")
        }
        Choice::PickMine(_) => plain("picks a mine", "it is the deadliest there"),
        Choice::Blast(at) => {
            (format!("centres the blast on {}", cell(at)), "it does most harm there")
        }
    }
}

fn activation_reason(unit: UnitId) -> &'static str {
    match unit.side() {
        Side::Berets => "those nearest the enemy go first",
        Side::Legion if unit == UnitId::OBJECTIVE => "the prisoners must be kept from the squad",
        Side::Legion => "figures in a fight go first, and then the markers",
    }
}
