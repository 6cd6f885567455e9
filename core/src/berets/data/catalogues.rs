//! What all missions share: profiles, weapons, powers, terrains and tiles, found by index.

use std::sync::Arc;

use super::definitions::{Effect, Options, Power, Profile, Weapon};
use super::limits::{MAX_BANDS, MAX_POWERS};
use super::terrains::Terrain;
use crate::abilities::book::{Book, Named};
use crate::berets::board::tile_face::TileFace;
use crate::engine::Fault;
use crate::engine::catalogue::Catalogue;
use crate::engine::limits::too_large;

/// What all missions share.
#[derive(Debug)]
pub(crate) struct Catalogues {
    pub profiles: Catalogue<Profile>,
    pub weapons: Catalogue<Weapon>,
    pub powers: Catalogue<Power>,
    pub terrains: Catalogue<Terrain>,
    /// Each tile as drawn, and turned half round.
    pub tile_faces: Catalogue<[TileFace; 2]>,
    pub options: Options,
    pub abilities: Arc<Book>,
    /// Whether the rules have any of their own, or any ammunition.
    pub has_abilities: bool,
    /// The abilities of each profile, and of each weapon.
    pub of_profiles: Vec<Vec<Named>>,
    pub of_weapons: Vec<Vec<Named>>,
}

impl Catalogues {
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
