//! The columns of a printed Alkemy card, each of which stands for several fields of a profile.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::cell::{DASH, Kind, Printed, number, squash};
use crate::engine::error::shorten;
use crate::files::sheets::trim;

const MOVES: [&str; 3] = ["walk", "charge", "run"];

/// Adds them to the columns of a section whose entries have such fields.
pub(super) fn add_columns(fields: &mut BTreeMap<String, Kind>) {
    if MOVES.iter().all(|&field| fields.contains_key(field)) {
        let columns = [
            ("mvt", Printed::Parts(MOVES)),
            ("vie", Printed::Parts(["white", "yellow", "red"])),
            ("type", Printed::Rank),
            ("tir", Printed::Weapon),
            ("imgs", Printed::Picture),
        ];
        fields.extend(columns.map(|(heading, column)| (heading.to_owned(), Kind::Printed(column))));
    }
}

impl Printed {
    /// The dotted keys that a cell of the profile `id` sets, with their values.
    pub(super) fn read(self, id: &str, text: &str) -> Result<Vec<(String, Value)>, String> {
        let own = |field: &str, value| (format!("profiles.{id}.{field}"), value);
        match self {
            Self::Parts(fields) => {
                let values = numbers(text, 3).ok_or_else(|| {
                    format!("expected {}, as in 4/6/10, not {}", fields.join("/"), shorten(text))
                })?;
                Ok(fields.into_iter().zip(values).map(|(field, value)| own(field, value)).collect())
            }
            Self::Rank => Ok(vec![own("hero", squash(text).contains("hero").into())]),
            Self::Picture => Ok(Vec::new()),
            Self::Weapon if text == DASH => Ok(vec![own("weapon", "".into())]),
            // Two cards may give one weapon's name different numbers, so it takes the card's id.
            Self::Weapon => match weapon(text) {
                Some(weapon) => {
                    Ok(vec![own("weapon", id.into()), (format!("weapons.{id}"), weapon)])
                }
                None => Err(format!(
                    "expected a weapon, as in Bow (3/20) 1/2/2/3/3/4, not {}",
                    shorten(text)
                )),
            },
        }
    }
}

/// Exactly so many numbers, with slashes between. A dash is 0.
fn numbers(text: &str, count: usize) -> Option<Vec<Value>> {
    let read = |part| if part == DASH { Some(0.into()) } else { number(part).ok() };
    let numbers: Vec<Value> = text.split('/').map(trim).map(read).collect::<Option<_>>()?;
    (numbers.len() == count).then_some(numbers)
}

/// A card gives no distance for point blank.
fn weapon(text: &str) -> Option<Value> {
    let (name, rest) = text.rsplit_once('(')?;
    let (skill, row) = rest.split_once(')')?;
    let skill = numbers(skill, 2)?;
    Some(json!({
        "name": trim(name).replace('_', " "),
        "value": skill[0],
        "range": skill[1],
        "point_blank": 0,
        "damage": numbers(row, 6)?,
    }))
}
