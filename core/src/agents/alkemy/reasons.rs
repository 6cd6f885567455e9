//! The script's moves in words.

use serde::{Deserialize, Serialize};

use crate::agents::playable::Reason;
use crate::alkemy::board::inches::Inches;
use crate::alkemy::data::unit_ids::Unit;
use crate::alkemy::state::choice::Choice;
use crate::alkemy::state::seen::Board;
use crate::engine::{List, Side as _};

/// A model's id, such as `s12`. It is copied at every decision, so it is no string.
type Id = List<u8, 3>;

/// A choice that was made, with the ids of the model that decided and of the one that it names.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Played {
    choice: Choice,
    who: Option<Id>,
    whom: Option<Id>,
}

impl Played {
    pub fn new(board: Board<'_>, choice: Choice) -> Self {
        let named = match choice {
            Choice::Deploy { unit, .. }
            | Choice::Activate(unit)
            | Choice::React(unit)
            | Choice::Contest { unit, .. }
            | Choice::Engage { target: unit, .. }
            | Choice::Charge { target: unit, .. }
            | Choice::Cast { target: unit, .. }
            | Choice::Fight(unit)
            | Choice::Shoot(unit) => Some(unit),
            _ => None,
        };
        let id = |unit: Unit| board.scenario[unit].id.bytes().collect();
        Self { choice, who: board.table.actor().map(id), whom: named.map(id) }
    }

    pub fn reason(self) -> Reason {
        let text =
            |id: Option<Id>| id.map_or("it".into(), |id| String::from_utf8_lossy(&id).into_owned());
        reason(&text(self.who), self.choice, &text(self.whom))
    }
}

/// What a choice of the model `who` does, and what makes the script pick such a one.
fn reason(who: &str, choice: Choice, whom: &str) -> Reason {
    const HARM: &str = "no other use of the action point does as much, for the mission or in harm";
    const BOULDER: &str = "that gains the most ground for its action points";
    const FREE: &str = "that comes before anything else";
    const CHANCE: &str = "by chance, so that the table cannot be learnt";
    let plain = |what: &str, why| (what.to_owned(), why);
    let (what, why) = match choice {
        Choice::PlaceScenery { at, .. } => (format!("places scenery at {at}"), CHANCE),
        Choice::PlaceToken { at, .. } => (format!("places a token at {at}"), CHANCE),
        Choice::Deploy { at, .. } => (format!("deploys {whom} at {at}"), "that is near its work"),
        Choice::First(side) => (
            format!("has {} start", side.name()),
            "the last move of a turn is worth more than the first",
        ),
        Choice::Activate(_) => {
            (format!("activates {whom}"), "its turn has come, and passing would gain nothing")
        }
        Choice::React(_) => (format!("reacts with {whom}"), "it can shoot back"),
        Choice::Move { to, .. } => {
            (format!("moves to {to}"), "that is the way to where it is most needed")
        }
        Choice::Engage { .. } => {
            (format!("engages {whom}"), "it has nothing better to do than close in")
        }
        Choice::Charge { .. } => (format!("charges {whom}"), HARM),
        Choice::Fight(_) => (format!("attacks {whom}"), HARM),
        Choice::Shoot(_) => (format!("shoots at {whom}"), HARM),
        Choice::Cast { .. } => (format!("casts a formula on {whom}"), HARM),
        Choice::Card(card) => (
            format!("plays the {card:?} card"),
            "it draws among the cards that suit it, so as not to be read",
        ),
        Choice::Stand => plain("stands up", FREE),
        Choice::Harvest(_) => plain("harvests", FREE),
        Choice::Talk => plain("asks for a ticket", FREE),
        Choice::Pay => plain("pays for the ticket", "it is worth an action point"),
        Choice::Concentrate => plain("concentrates", "the action point has no better use"),
        Choice::Push { distance, .. } => {
            (format!("pushes a boulder {} inches", Inches(distance)), BOULDER)
        }
        Choice::ChargeBoulder { distance, .. } => {
            (format!("charges a boulder to roll it {} inches", Inches(distance)), BOULDER)
        }
        Choice::Manoeuvre { to, .. } => (format!("shifts a boulder to {to}"), BOULDER),
        Choice::Send(to) => (format!("sends the boulder to {to}"), BOULDER),
        Choice::Contest { .. } => {
            (format!("contests the push with {whom}"), "winning would gain ground")
        }
        Choice::Dodge(_) => plain("dodges", "it would probably lose a return"),
        Choice::Return => plain("tries to return the boulder", "it has a fair chance"),
        Choice::Use { .. } => {
            plain("uses an ability", "its effects outweigh any other use of the points")
        }
        Choice::End => plain("ends its activation", "nothing useful is left to do"),
        Choice::Pass => plain("passes", "waiting is worth more than anything on offer"),
    };
    Reason { what: format!("{who} {what}"), why }
}
