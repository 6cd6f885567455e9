//! The rules checked and made ready to play: names become indexes, and maps become zones.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::catalogues::Catalogues;
use super::definitions::{Data, Effect, Profile, Weapon};
use super::dialect::{DIALECT, READY};
use super::scenario::Scenario;
use super::terrains::Terrain;
use crate::abilities::book::Book;
use crate::abilities::compile::{Compiler, Spell};
use crate::berets::board::tile_face::TileFace;
use crate::engine::Fault;
use crate::engine::catalogue::Catalogue;

/// The checked rules.
#[derive(Debug)]
pub struct Compiled {
    pub(crate) missions: BTreeMap<String, Arc<Scenario>>,
    /// The mission that gives ids their usual profile and equipment.
    pub(crate) usual: Arc<Scenario>,
}

impl Compiled {
    pub(crate) fn new(mut data: Data) -> Result<Self, Fault> {
        let book = data.compile_abilities()?;
        let of_profile = |(id, it): (_, &Profile)| {
            book.list(format_args!("profiles.{id}.abilities"), &it.abilities, &READY)
        };
        let of_weapon = |(id, it): (_, &Weapon)| {
            book.weapon_list(format_args!("weapons.{id}.abilities"), &it.abilities, &READY)
        };
        let of_profiles = data.profiles.iter().map(of_profile).collect::<Result<_, _>>()?;
        let of_weapons = data.weapons.iter().map(of_weapon).collect::<Result<_, _>>()?;
        (0..).zip(data.weapons.values_mut()).for_each(|(index, weapon)| weapon.index = index);

        let has_abilities = book.has_data() || data.weapons.values().any(|weapon| *weapon.ammo > 0);
        let terrains = Terrain::compile_all(data.terrains, &book)?;
        let footings = terrains.footings();
        let tile_faces = data.tiles.into_iter().map(|(id, tile)| {
            let face = |turned| {
                let blame = |cause| Fault::at(format_args!("tiles.{id}.map"), cause);
                TileFace::new(&tile.map, turned, &footings).map_err(blame)
            };
            let faces = [face(false)?, face(true)?];
            Ok((id, faces))
        });
        let catalogues = Arc::new(Catalogues {
            profiles: Catalogue::new("profile", data.profiles),
            weapons: Catalogue::new("weapon", data.weapons),
            powers: Catalogue::new("power", data.powers),
            tile_faces: Catalogue::new("tile", tile_faces.collect::<Result<Vec<_>, Fault>>()?),
            terrains,
            options: data.options,
            abilities: book.into(),
            has_abilities,
            of_profiles,
            of_weapons,
        });
        catalogues.check()?;
        let mut missions = BTreeMap::new();
        for (id, mission) in data.missions {
            let scenario = Scenario::of_mission(&catalogues, &format!("missions.{id}"), &mission)?;
            missions.insert(id, Arc::new(scenario));
        }
        let usual = &catalogues.options.usual_forces;
        let usual = missions.get(usual).cloned().ok_or_else(|| {
            let known = missions.keys().map(String::as_str);
            Fault::unknown_name("options.usual_forces", "mission", usual, known)
        })?;
        Ok(Self { missions, usual })
    }
}

impl Data {
    /// The book of abilities, with what each power has for a `do`.
    fn compile_abilities(&mut self) -> Result<Book, Fault> {
        let profiles = self.profiles.keys().map(String::as_str).collect();
        let mut compiler = Compiler::new(&DIALECT, &self.abilities, profiles, &READY)?;
        for (id, power) in &mut self.powers {
            let key = format!("powers.{id}");
            if power.r#do.is_given() {
                power.effect = Effect::Do;
                power.ability = compiler.add_spell(&Spell {
                    key,
                    id,
                    name: &power.name,
                    effects: &power.r#do,
                })?;
            } else if power.effect == Effect::Do {
                return Err(Fault {
                    code: "missing_key",
                    ..Fault::at(key, "effect or do is missing")
                });
            }
        }
        Ok(compiler.book)
    }
}
