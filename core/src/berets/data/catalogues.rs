//! What all missions share: profiles, weapons, powers and tiles, found by index.

use std::fmt::Display;

use super::definitions::{Ability, Effect, Options, Power, Profile, Weapon};
use crate::berets::board::tile_face::TileFace;
use crate::engine::limits::too_large;
use crate::engine::{Fault, List};

/// The most weapons that one figure carries.
pub(crate) const MAX_WEAPONS: usize = 6;
pub(crate) const MAX_POWERS: usize = 16;
const MAX_BANDS: usize = 36;

/// The entries of a section, in the order of their ids.
#[derive(Debug)]
pub(crate) struct Catalogue<T> {
    what: &'static str,
    entries: Vec<(String, T)>,
}

impl<T> Catalogue<T> {
    pub fn new(what: &'static str, entries: impl IntoIterator<Item = (String, T)>) -> Self {
        Self { what, entries: entries.into_iter().collect() }
    }

    pub fn get(&self, index: u16) -> &T {
        &self.entries[usize::from(index)].1
    }

    pub fn id(&self, index: u16) -> &str {
        &self.entries[usize::from(index)].0
    }

    pub fn len(&self) -> u16 {
        self.entries.len() as u16
    }

    pub fn iter(&self) -> impl Iterator<Item = (u16, &T)> + Clone {
        (0..).zip(self.entries.iter().map(|(_, entry)| entry))
    }

    /// The index of `id`, which a user gave at `key`.
    pub fn find(&self, key: impl Display, id: &str) -> Result<u16, Fault> {
        let index = self.entries.binary_search_by(|(known, _)| known.as_str().cmp(id));
        let known = self.entries.iter().map(|(id, _)| id.as_str());
        index.map(|i| i as u16).map_err(|_| Fault::unknown_name(key, self.what, id, known))
    }
}

/// What all missions share.
#[derive(Debug)]
pub(crate) struct Catalogues {
    pub profiles: Catalogue<Profile>,
    pub weapons: Catalogue<Weapon>,
    pub powers: Catalogue<Power>,
    /// Each tile as drawn, and turned half round.
    pub tile_faces: Catalogue<[TileFace; 2]>,
    pub options: Options,
}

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

    pub fn check(&self) -> Result<(), Fault> {
        for (i, _) in self.profiles.iter() {
            self.kit(i, &[], format_args!("profiles.{}.equipment", self.profiles.id(i)))?;
        }
        for (i, weapon) in self.weapons.iter() {
            // Otherwise a slip in the id of `weapons.<id>.damage` would make a new weapon.
            if !weapon.melee && !weapon.shoots() {
                let key = format_args!("weapons.{}", self.weapons.id(i));
                let cause = "a weapon needs melee = true, bands or a template";
                return Err(Fault { code: "missing_key", ..Fault::at(key, cause) });
            }
            if weapon.bands.len() > MAX_BANDS || !weapon.bands.is_sorted_by(|a, b| a.0 < b.0) {
                let cause = format_args!("at most {MAX_BANDS}, each further than the one before");
                return Err(Fault::at(format_args!("weapons.{}.bands", self.weapons.id(i)), cause));
            }
        }
        if usize::from(self.powers.len()) > MAX_POWERS {
            return Err(too_large("powers", MAX_POWERS));
        }
        for (i, power) in self.powers.iter().filter(|(_, power)| power.effect == Effect::Imprison) {
            self.profiles
                .find(format_args!("powers.{}.raises", self.powers.id(i)), &power.raises)?;
        }
        Ok(())
    }
}
