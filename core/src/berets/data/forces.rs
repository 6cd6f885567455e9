//! Forces (chapter 2): what each unit of a mission is, and what it carries.

use std::fmt::Display;

use super::catalogues::Catalogues;
use super::definitions::Ability;
use super::limits::MAX_WEAPONS;
use crate::engine::limits::too_large;
use crate::engine::{Fault, List};

/// A unit's statistics and weapons.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Kit {
    /// None for a decoy and for the objective, which are no fighters.
    pub profile: Option<u16>,
    pub melee: u8,
    pub shooting: u8,
    pub authority: u8,
    pub actions: u8,
    pub wounds: u8,
    /// The points of one move action.
    pub pace: u8,
    pub armour: u8,
    pub dark_symmetry: u8,
    pub advances: u8,
    pub abilities: u8,
    pub weapons: List<u16, MAX_WEAPONS>,
}

impl Kit {
    pub fn has(&self, ability: Ability) -> bool {
        self.abilities >> ability as u8 & 1 != 0
    }
}

impl Catalogues {
    /// A fighter of this profile, with `extra` weapons that a user listed at `key`.
    pub fn kit(&self, profile: u16, extra: &[String], key: impl Display) -> Result<Kit, Fault> {
        let stats = self.profiles.get(profile);
        let mut weapons = List::new();
        for id in stats.equipment.iter().chain(extra) {
            let weapon = self.weapons.find(&key, id)?;
            if !weapons.contains(&weapon) && weapons.try_push(weapon).is_some() {
                return Err(too_large(key, format_args!("{MAX_WEAPONS} weapons")));
            }
        }
        Ok(Kit {
            profile: Some(profile),
            melee: *stats.melee as u8,
            shooting: *stats.shooting as u8,
            authority: *stats.authority as u8,
            actions: *stats.actions as u8,
            wounds: *stats.wounds as u8,
            pace: *stats.r#move as u8,
            armour: *stats.armour as u8,
            dark_symmetry: *stats.dark_symmetry as u8,
            advances: *stats.advances as u8,
            abilities: stats.abilities.iter().fold(0, |set, &ability| set | 1 << ability as u8),
            weapons,
        })
    }
}
