//! Events as sentences.

use std::fmt::{self, Display};

use super::event::Event;
use crate::berets::state::frames::Purpose;
use crate::engine::error::printable;
use crate::engine::modifiers::SumText;
use crate::engine::{Roll, json};

impl Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rolled { roll, face, passed, using } => tell_roll(
                f,
                roll,
                *face,
                *passed == Some(true),
                using.as_deref().unwrap_or_default(),
            ),
            Self::TilePlaced { tile, layout, .. } => {
                write!(f, "the Legion lays {layout} on {tile}")
            }
            Self::MarkerPlaced { unit, tile, zone } => {
                write!(f, "the Legion puts {unit} on {tile}, in zone {zone}")
            }
            Self::ObjectHidden { tile, object } => write!(f, "the Legion hides {object} on {tile}"),
            Self::Advanced { unit, from, to, .. } => {
                write!(f, "{unit} advances from {from} to {to}")
            }
            Self::ObjectLaid { at, object } => {
                write!(f, "the Legion lays {object} face down at {at}")
            }
            Self::MarkersCounted { counts } => {
                write!(f, "the tiles hold {} markers", Listed(counts))
            }
            Self::StartChosen { tile } => write!(f, "the Berets start on {tile}"),
            Self::Explored { tile, layout, .. } => write!(f, "{tile} is explored: {layout}"),
            Self::Placed { unit, at, facing } => {
                write!(f, "{unit} is placed at {at}, facing {facing}")
            }
            Self::TurnBegan { turn } => write!(f, "turn {turn} begins"),
            Self::Initiative { side } => write!(f, "the initiative goes to {side}"),
            Self::Activated { unit } => write!(f, "{unit} is activated"),
            Self::Ended { unit } => write!(f, "{unit} is done"),
            Self::MarkerActivated { tile } => write!(f, "a marker stirs on {tile}"),
            Self::MarkerAdvanced { from, to } => {
                write!(f, "the marker advances from {from} to {to}")
            }
            Self::MarkerDoor { at, open } => {
                write!(f, "the marker {} the door at {at}", swings(*open))
            }
            Self::MarkerEnded { tile } => write!(f, "the marker comes to rest on {tile}"),
            Self::Shown { unit, tile } => write!(f, "a marker on {tile} turns out to be {unit}"),
            Self::DecoyRemoved { unit, tile } => {
                write!(f, "a marker on {tile} was only a decoy, {unit}")
            }
            Self::ContestWon { side } => write!(f, "the contest goes to {side}"),
            Self::TurnedBack { unit, tile } => {
                write!(f, "{unit} finds no room, and stays on {tile}")
            }
            Self::Removed { unit } => write!(f, "{unit} finds no room, and is removed"),
            Self::Hid { unit, tile } => write!(f, "{unit} becomes a marker on {tile}"),
            Self::Returned { unit, tile } => write!(f, "{unit} returns on {tile}"),
            Self::Stepped { unit, to, .. } => write!(f, "{unit} steps to {to}"),
            Self::Faced { unit, facing } => write!(f, "{unit} faces {facing}"),
            Self::Aimed { unit, target } => write!(f, "{unit} aims at {target}"),
            Self::Template { unit, target, weapon, hits } => {
                write!(f, "{unit} turns the {weapon} on {target}, and hits {}", Listed(hits))
            }
            Self::StrayHit { unit } => write!(f, "the shot goes astray, and hits {unit}"),
            Self::Wounded { unit, wounds } => write!(f, "{unit} is wounded, and has {wounds} left"),
            Self::Killed { unit, at, .. } => write!(f, "{unit} falls at {at}"),
            Self::Healed { unit, wounds } => {
                write!(f, "{unit} is healed, and has {wounds} wounds left")
            }
            Self::Overwatch { unit } => write!(f, "{unit} goes on overwatch"),
            Self::Reacted { unit } => write!(f, "{unit} reacts"),
            Self::Passed { .. } => write!(f, "the Berets hold their fire"),
            Self::Afflicted { unit, power } => write!(f, "{power} takes hold of {unit}"),
            Self::ObjectDetected { at } => write!(f, "an object is detected at {at}"),
            Self::Revealed { at, object } => write!(f, "the object at {at} is {object}"),
            Self::Disarmed { unit, at } => write!(f, "{unit} disarms the mine at {at}"),
            Self::Exploded { unit, object, .. } => write!(f, "{object} blows up under {unit}"),
            Self::Blast { at, hits } => write!(f, "the blast at {at} hits {}", Listed(hits)),
            Self::Door { unit, at, open } => write!(f, "{unit} {} the door at {at}", swings(*open)),
            Self::DoorDestroyed { at } => write!(f, "the door at {at} is destroyed"),
            Self::ObjectiveHeld { turns } => {
                write!(f, "the Berets have the objective; full turns held: {turns}")
            }
            Self::ObjectiveLost {} => write!(f, "the Berets have lost the objective"),
            Self::WentBelow { unit } => write!(f, "{unit} goes down the entrance"),
            Self::Descended { tile } => write!(f, "the squad is below {tile}"),
            Self::ExitMarked { at } => write!(f, "the exit is at {at}"),
            Self::Used { unit, name, target, at, .. } => {
                write!(f, "{unit} uses {}", printable(name))?;
                target.iter().try_for_each(|target| write!(f, " on {target}"))?;
                at.iter().try_for_each(|at| write!(f, " at {at}"))
            }
            Self::Triggered { unit, name, .. } => {
                write!(f, "{unit}'s {} takes effect", printable(name))
            }
            Self::Declined { unit, name, .. } => {
                write!(f, "{unit} does without {}", printable(name))
            }
            Self::Gained { unit, name, .. } => write!(f, "{unit} gains {}", printable(name)),
            Self::Lost { unit, name, .. } => write!(f, "{unit} loses {}", printable(name)),
            Self::ActionsChanged { unit, change } => {
                write!(f, "{unit}'s actions change by {change:+}")
            }
            Self::Pushed { unit, to } => write!(f, "{unit} is pushed to {to}"),
            Self::SmokeLaid { at, .. } => write!(f, "smoke rises at {at}"),
            Self::SmokeCleared { at } => write!(f, "the smoke at {at} clears"),
            Self::GoalMet { side, name, .. } => {
                write!(f, "a goal of {side} is met: {}", name.replace('_', " "))
            }
            Self::Scored { side, points, total } => {
                write!(f, "{points:+} to the score of {side}, which is now {total}")
            }
            Self::Mapped { tile } => write!(f, "{tile} is mapped"),
            Self::GameOver { winner, reason } => match (winner, reason.replace('_', " ")) {
                (Some(winner), reason) => write!(f, "victory goes to {winner}: {reason}"),
                (None, reason) => write!(f, "the game is drawn: {reason}"),
            },
        }
    }
}

fn tell_roll(
    f: &mut fmt::Formatter<'_>,
    roll: &Roll,
    face: u8,
    passed: bool,
    using: &str,
) -> fmt::Result {
    let unit = roll.unit.as_deref().unwrap_or_default();
    let target = roll.target.as_deref().unwrap_or("a door");
    let terms = SumText(&roll.modifiers);
    let base = roll.modifiers.first().copied().unwrap_or_default();
    // Only a user's own edit of an event can give it another purpose.
    let Ok(purpose) = json::read(&roll.purpose.into()) else {
        return write!(f, "a die shows {face}");
    };
    let (deed, [failure, success]) = match purpose {
        Purpose::Initiative | Purpose::Contest => {
            let Roll { purpose, side, .. } = roll;
            let total = i32::from(face) + base.value;
            return write!(f, "{purpose}, {side}: rolls {face} with {terms}, for {total}");
        }
        Purpose::Stray => return write!(f, "{unit} rolls {face} for the friend who is hit"),
        Purpose::Attack if base.name == "Melee" => (format!("strikes {target}"), ["miss", "hit"]),
        Purpose::Attack => (format!("shoots {target}"), ["miss", "hit"]),
        Purpose::Armour => ("tests armour".to_owned(), ["wounded", "saved"]),
        Purpose::Nerve => (format!("dares a shot at {target} in melee"), ["holds fire", "fires"]),
        Purpose::DarkSymmetry => (format!("calls {using} on {target}"), ["fails", "succeeds"]),
        Purpose::Resist => (format!("resists {using}"), ["succumbs", "escapes"]),
        Purpose::Heal => (format!("treats {target}"), ["fails", "succeeds"]),
        Purpose::Detect => ("sweeps for objects".to_owned(), ["finds nothing", "finds one"]),
        Purpose::Reveal => ("uncovers an object".to_owned(), ["sets it off", "succeeds"]),
        Purpose::Disarm => ("works on a mine".to_owned(), ["sets it off", "succeeds"]),
        Purpose::Ability | Purpose::Trigger => {
            (format!("rolls for {}", printable(using)), ["fails", "passes"])
        }
        Purpose::Mine => ("risks a mine".to_owned(), ["sets one off", "safe"]),
    };
    let need = roll.need.unwrap_or_default();
    let result = if passed { success } else { failure };
    write!(f, "{unit} {deed}: needs {need} ({terms}), rolls {face}, {result}")
}

fn swings(open: bool) -> &'static str {
    if open { "opens" } else { "closes" }
}

struct Listed<'a, T>(&'a [T]);

impl<T: Display> Display for Listed<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut items = self.0.iter().enumerate();
        items.try_for_each(|(i, item)| write!(f, "{}{item}", if i == 0 { "" } else { ", " }))
    }
}
