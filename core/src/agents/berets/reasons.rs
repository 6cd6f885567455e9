//! The script's moves in words.

use super::moves::{Move, Purpose};
use crate::agents::playable::Reason;
use crate::berets::state::choice::Choice;
use crate::berets::state::frames::Frame;
use crate::berets::{Cell, ObjectKind, Side, UnitId};

/// What a move does at a frame, and what makes the script pick such a move.
pub(super) fn reason(frame: Frame, play: Move) -> Reason {
    let who = match frame {
        Frame::Figure(active) => active.unit.to_string(),
        Frame::Marker { .. } => "the marker".to_owned(),
        Frame::Offer(unit) => unit.to_string(),
        _ => "it".to_owned(),
    };
    let (what, why) = match play {
        Move::Walk(path, _, purpose) => {
            let what =
                path.first().map_or("turns".to_owned(), |&to| format!("moves to {}", cell(to)));
            (what, walk_reason(purpose))
        }
        Move::Do(choice) => choice_reason(frame, choice),
    };
    Reason { what: format!("{who} {what}"), why }
}

fn cell(at: Cell) -> String {
    format!("[{}, {}]", at.x(), at.y())
}

fn walk_reason(purpose: Purpose) -> &'static str {
    match purpose {
        Purpose::Attack => {
            "an attack from there is worth most, less what the enemy can do in return"
        }
        Purpose::Mission => "the mission calls for it, and no attack is worth more",
        Purpose::Safety => "it is safer there",
    }
}

fn choice_reason(frame: Frame, choice: Choice) -> (String, &'static str) {
    const MISSION: &str = "the mission calls for it, and no attack is worth more";
    let plain = |what: &str, why| (what.to_owned(), why);
    match choice {
        Choice::Attack { target, .. } => {
            (format!("attacks {target}"), "no other target or weapon promises as much harm")
        }
        Choice::Aim(target) => {
            (format!("aims at {target}"), "the better shots that follow outweigh the one it costs")
        }
        Choice::Cast { target, .. } => {
            (format!("uses a power on {target}"), "that is worth more than an attack")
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
            plain("turns", "that closes its move, which may owe a mine roll")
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
            "fighters close in on the squad and strike, decoys copy them, and prisoners keep away",
        ),
        Choice::PlaceTile(_) => {
            plain("lays a tile", "by chance, so that the board cannot be learnt")
        }
        Choice::PlaceMarker(tile, _) => (
            format!("puts a marker on tile {}", tile.index()),
            "fighters and decoys go where they can soon gather, and prisoners out of the way",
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
            format!("places a figure on {}", cell(at)),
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
        Side::Legion => "figures in a fight go first, and then the markers",
    }
}
