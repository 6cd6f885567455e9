//! What a person tells the assistant about a real table.
//!
//! Lengths are in any one unit, such as inches. They and the expected wounds are rounded to
//! hundredths on the way in, and all that follows is in integers.

use serde::{Deserialize, Serialize};

use super::clauses::strongest;
use super::{Foe, Role, Soldier};
use crate::engine::error::shorten;
use crate::engine::{Fault, Result};

const MAX_UNITS: usize = 1000;
const MAX_MEASURE: f64 = 100_000.0;

/// One unit of SARA's army.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Unit {
    /// No two are the same.
    pub name: String,
    /// The length of its move; `move` in JSON.
    #[serde(rename = "move")]
    pub pace: f64,
    /// How far it charges, if not the length of its move.
    #[serde(default)]
    pub charge: Option<f64>,
    /// Its weapons, which decide its role.
    #[serde(default)]
    pub weapons: Vec<Weapon>,
    /// Its role, set by hand.
    #[serde(default)]
    pub role: Option<Role>,
}

/// A weapon of one of SARA's units.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Weapon {
    /// What the instructions call it.
    pub name: String,
    /// 0 for a melee weapon.
    #[serde(default)]
    pub range: f64,
    /// The wounds to expect of one attack on a usual enemy; 1 if left out.
    #[serde(default = "one")]
    pub wounds: f64,
}

/// How things lie from the active unit.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Situation {
    /// The enemies that matter. The nearest is often enough.
    #[serde(default)]
    pub enemies: Vec<Enemy>,
    /// Whether the unit stands on an objective.
    #[serde(default)]
    pub on_objective: bool,
}

/// One of the player's units, as it lies from the active unit.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Enemy {
    /// No two are the same.
    pub name: String,
    /// How far away it is; 0 is contact. It may be left out for one in `contact`.
    pub distance: Option<f64>,
    /// Whether the two touch.
    #[serde(default)]
    pub contact: bool,
    /// Whether the unit sees it; true if left out.
    #[serde(default = "yes")]
    pub in_sight: bool,
    /// Whether it is in range, if the unit's weapons do not tell.
    pub in_range: Option<bool>,
    /// Whether it leads the player's army.
    #[serde(default)]
    pub leader: bool,
    /// Whether it is a shooter.
    #[serde(default)]
    pub shooter: bool,
    /// Its armour, on any scale where more is better.
    #[serde(default)]
    pub armour: u32,
    /// The wounds that it has lost.
    #[serde(default)]
    pub wounds_lost: u32,
}

fn one() -> f64 {
    1.0
}

fn yes() -> bool {
    true
}

fn hundredths(measure: f64) -> u32 {
    (measure * 100.0).round() as u32
}

fn check_measure(owner: &str, what: &str, measure: f64) -> Result<(), Fault> {
    if (0.0..=MAX_MEASURE).contains(&measure) {
        return Ok(());
    }
    let cause = format_args!("{what} is from 0 to {MAX_MEASURE}, not {measure}");
    Err(Fault::at(shorten(owner), cause))
}

fn check_names<'a>(key: &str, names: impl Iterator<Item = &'a String>) -> Result<(), Fault> {
    let mut seen = std::collections::BTreeSet::new();
    for name in names {
        if name.trim().is_empty() || !seen.insert(name) {
            let cause = format_args!("each needs a name of its own, unlike {}", shorten(name));
            return Err(Fault::at(key, cause));
        } else if seen.len() > MAX_UNITS {
            return Err(Fault::at(key, format_args!("over the limit of {MAX_UNITS} units")));
        }
    }
    Ok(())
}

pub(super) fn check_army(army: &[Unit]) -> Result<(), Fault> {
    if army.is_empty() {
        return Err(Fault::at("army", "it needs at least one unit"));
    }
    check_names("army", army.iter().map(|unit| &unit.name))?;
    for unit in army {
        check_measure(&unit.name, "move", unit.pace)?;
        check_measure(&unit.name, "charge", unit.charge.unwrap_or_default())?;
        for weapon in &unit.weapons {
            check_measure(&unit.name, "range", weapon.range)?;
            check_measure(&unit.name, "wounds", weapon.wounds)?;
        }
    }
    Ok(())
}

impl Unit {
    /// An unarmed unit with a move of this length.
    pub fn new(name: &str, pace: f64) -> Self {
        Self { name: name.to_owned(), pace, charge: None, weapons: Vec::new(), role: None }
    }

    /// The same unit with one more weapon. A range of 0 makes a melee weapon.
    #[must_use]
    pub fn armed(mut self, weapon: &str, range: f64, wounds: f64) -> Self {
        self.weapons.push(Weapon { name: weapon.to_owned(), range, wounds });
        self
    }

    /// Its strongest weapon for melee, or of those that shoot this far.
    pub(super) fn weapon(&self, shot: Option<u32>) -> Option<&Weapon> {
        let serves = |weapon: &&Weapon| match (hundredths(weapon.range), shot) {
            (0, shot) => shot.is_none(),
            (range, shot) => shot.is_some_and(|distance| distance <= range),
        };
        strongest(self.weapons.iter().filter(serves), |weapon| hundredths(weapon.wounds))
    }

    pub(super) fn played_role(&self) -> Role {
        let wounds = |shot| self.weapon(shot).map(|weapon| hundredths(weapon.wounds));
        Role::of(self.role, wounds(None).unwrap_or(0), wounds(Some(0)))
    }
}

impl Enemy {
    /// An enemy in sight at this distance.
    pub fn at(name: &str, distance: f64) -> Self {
        Self { name: name.to_owned(), distance: Some(distance), in_sight: true, ..Self::default() }
    }
}

impl Situation {
    /// These enemies, with the unit on no objective.
    pub fn new(enemies: impl IntoIterator<Item = Enemy>) -> Self {
        Self { enemies: enemies.into_iter().collect(), on_objective: false }
    }

    /// The bare facts. A foe's id is its place in the list.
    pub(super) fn facts(&self, unit: &Unit) -> Result<(Soldier, Vec<Foe>), Fault> {
        check_names("enemies", self.enemies.iter().map(|enemy| &enemy.name))?;
        let role = unit.played_role();
        // A shooter by hand may have no weapon listed, and then only the person knows its range.
        let unlisted = role == Role::Shooter && unit.weapon(Some(0)).is_none();
        let foe = |(id, enemy): (u16, &Enemy)| {
            let measured = enemy.distance.or(enemy.contact.then_some(0.0));
            let measured = measured
                .ok_or_else(|| Fault::at(shorten(&enemy.name), "give its distance, or contact"))?;
            check_measure(&enemy.name, "distance", measured)?;
            let distance = hundredths(measured);
            let contact = enemy.contact || distance == 0;
            let reaches = || unlisted || unit.weapon(Some(distance)).is_some();
            let open = enemy.in_sight && !contact;
            Ok(Foe {
                id,
                distance,
                contact,
                shootable: open && enemy.in_range.unwrap_or_else(reaches),
                chargeable: open && distance <= hundredths(unit.charge.unwrap_or(unit.pace)),
                leader: enemy.leader,
                shooter: enemy.shooter,
                armour: enemy.armour,
                wounds_lost: enemy.wounds_lost,
            })
        };
        let foes = (0..).zip(&self.enemies).map(foe).collect::<Result<_, Fault>>()?;
        Ok((Soldier { role, pace: hundredths(unit.pace), on_objective: self.on_objective }, foes))
    }
}
