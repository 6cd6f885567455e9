//! Events in words.

use std::fmt::{self, Display};

use super::event::{Award, Event, Gait, Push};
use crate::alkemy::data::enums::Side;
use crate::engine::error::printable;
use crate::engine::modifiers::SumText;
use crate::engine::{Roll, Side as _};

impl Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// "1 wound", "2 wounds".
fn count(number: impl Into<i32>, noun: &str) -> String {
    let number = number.into();
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

impl Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rolled { roll, number, symbol, .. } => {
                let Roll { purpose, die, need, modifiers, side, unit, .. } = roll;
                let who = unit.as_deref().unwrap_or(side);
                write!(f, "{who} rolls {number} {symbol:?} on a {die} die ({purpose}")?;
                need.map_or(Ok(()), |need| write!(f, ", needs {need}"))?;
                match modifiers.is_empty() {
                    true => write!(f, ")."),
                    false => write!(f, ": {}).", SumText(modifiers)),
                }
            }
            Self::Tested { purpose, unit, total, difficulty, passed } => {
                let result = if *passed { "makes" } else { "fails" };
                write!(f, "{unit} {result} its {purpose} test, with {total} against {difficulty}.")
            }
            Self::Opposed { purpose, unit, total, rival, rival_total, winner } => {
                write!(f, "{unit} has {total} and {rival} has {rival_total}: ")?;
                match winner {
                    Some(winner) => write!(f, "{winner} wins the {purpose} test."),
                    None => write!(f, "they throw again."),
                }
            }
            Self::SceneryPlaced { side, scenery, at, height, .. } => {
                write!(f, "{side} places {scenery}, of height {height}, at {at}.")
            }
            Self::TokenPlaced { side, token, at, element } => {
                write!(f, "{side} places {token}, of {}, at {at}.", element.name())
            }
            Self::Placed { unit, at } => write!(f, "{unit} deploys at {at}."),
            Self::TurnBegan { turn } => write!(f, "Turn {turn} begins."),
            Self::Initiative { side } => write!(f, "{side} plays first."),
            Self::Activated { unit, again: false } => write!(f, "{unit} is activated."),
            Self::Activated { unit, .. } => write!(f, "{unit} is activated again, for 1 PA."),
            Self::Ended { unit } => write!(f, "{unit} is done."),
            Self::Passed { side } => write!(f, "{side} passes."),
            Self::Reacted { unit } => write!(f, "{unit} reacts."),
            Self::Moved { unit, gait, to, .. } => {
                let verb = match gait {
                    Gait::Walk => "walks",
                    Gait::Run => "runs",
                    Gait::Charge => "charges",
                    Gait::Dodge => "dodges",
                    Gait::Pushed => "is pushed",
                };
                write!(f, "{unit} {verb} to {to}.")
            }
            Self::ChargeFailed { unit, target } => write!(f, "{unit} fails to charge {target}."),
            Self::Attacked { unit, target, weapon: None } => write!(f, "{unit} attacks {target}."),
            Self::Attacked { unit, target, weapon: Some(weapon) } => {
                write!(f, "{unit} shoots at {target} with its {weapon}.")
            }
            Self::FreeAttack { unit, target } => write!(f, "{unit} strikes {target} as it leaves."),
            Self::CardChosen { unit, card: None } => write!(f, "{unit} lays a card face down."),
            Self::CardChosen { unit, card: Some(card) } => {
                write!(f, "{unit} lays {card:?} face down.")
            }
            Self::CardsShown { unit, card, target, target_card } => {
                write!(f, "{unit} shows {card:?}, and {target} shows {target_card:?}.")
            }
            Self::ShotLost { unit, target } => write!(f, "{unit} can no longer shoot {target}."),
            Self::Wounded { unit, by, damage, wounds } if unit == by => {
                write!(f, "{unit} takes {}, and has {wounds} left.", count(*damage, "wound"))
            }
            Self::Wounded { unit, by, damage, wounds } => {
                write!(
                    f,
                    "{by} deals {} to {unit}, which has {wounds} left.",
                    count(*damage, "wound")
                )
            }
            Self::Killed { unit, by, .. } if unit == by => write!(f, "{unit} dies."),
            Self::Killed { unit, by, .. } => write!(f, "{by} kills {unit}."),
            Self::Used { unit, name, target, at, .. } => {
                write!(f, "{unit} uses {}", printable(name))?;
                target.iter().try_for_each(|target| write!(f, " on {target}"))?;
                at.iter().try_for_each(|at| write!(f, " at {at}"))?;
                write!(f, ".")
            }
            Self::Triggered { unit, name, .. } => {
                write!(f, "{unit}'s {} takes effect.", printable(name))
            }
            Self::Gained { unit, name, .. } => write!(f, "{unit} gains {}.", printable(name)),
            Self::Lost { unit, name, .. } => write!(f, "{unit} loses {}.", printable(name)),
            Self::ActionsChanged { unit, change } => write!(f, "{unit} gets {change:+} PA."),
            Self::SmokeLaid { at, .. } => write!(f, "Smoke rises at {at}."),
            Self::SmokeCleared { at } => write!(f, "The smoke at {at} clears."),
            Self::KnockedDown { unit } => write!(f, "{unit} is knocked down."),
            Self::StoodUp { unit } => write!(f, "{unit} stands up."),
            Self::Harvested { unit, token, element, components } => {
                write!(f, "{unit} harvests {components} {} from {token}.", element.name())
            }
            Self::Concentrated { unit, level } => {
                write!(f, "{unit} concentrates to level {level}.")
            }
            Self::Cast { unit, formula, target } => {
                write!(f, "{unit} casts {formula} on {target}.")
            }
            Self::Healed { unit, wounds } => {
                write!(f, "{unit} is healed, and has {}.", count(*wounds, "wound"))
            }
            Self::Pushed { unit, boulder, how, distance } => {
                let verb = match how {
                    Push::Contact | Push::Charge => "pushes",
                    Push::Contest => "wins the contest and pushes",
                    Push::Return => "returns",
                };
                write!(f, "{unit} {verb} {boulder}, calling {distance}\".")
            }
            Self::BoulderRolled { boulder, to, meets, .. } => match meets.as_deref() {
                None => write!(f, "{boulder} rolls to {to}."),
                Some("edge") => write!(f, "{boulder} rolls to {to}, at the table's edge."),
                Some(thing) => write!(f, "{boulder} rolls to {to}, and meets {thing}."),
            },
            Self::BoulderStruck { boulder, distance } => {
                write!(f, "{boulder} is struck, and sent {distance}\".")
            }
            Self::Manoeuvred { unit, boulder, to } => {
                write!(f, "{unit} works {boulder} round to {to}.")
            }
            Self::BoulderRemoved { boulder } => write!(f, "{boulder} leaves play."),
            Self::TicketWon { unit, sailor, paid, tickets } => {
                let verb = if *paid { "pays for" } else { "gets" };
                write!(f, "{unit} {verb} ticket {tickets} from sailor {sailor}.")
            }
            Self::Marked { unit, marker, side: Some(_) } => write!(f, "{unit} takes {marker}."),
            Self::Marked { unit, marker, .. } => write!(f, "{unit} makes {marker} neutral."),
            Self::GoalMet { side, name, .. } => write!(f, "{side} meets a goal ({name})."),
            Self::Scored { side, award, points, total } => {
                let what = match award {
                    Award::BoulderInHalf => "boulders in the enemy's half",
                    Award::BoulderInZone => "boulders in the enemy's zone",
                    Award::MostSailors => "influencing more sailors",
                    Award::KeySailor => "influencing the key sailor",
                    Award::Boarding => "controlling the boarding zone",
                    Award::Ability => "an ability",
                    Award::Goal => "a goal",
                    Award::Tickets => "boarding with every ticket",
                };
                write!(f, "{side} scores {} for {what}, and has {total}.", count(*points, "point"))
            }
            Self::GameOver { winner: Some(side), reason } => write!(f, "{side} wins ({reason})."),
            Self::GameOver { reason, .. } => write!(f, "The game is a draw ({reason})."),
        }
    }
}
