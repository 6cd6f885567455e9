//! One mission or position, ready to play: its forces, its boards and its goals.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::catalogues::Catalogues;
use super::definitions::{Effect, Options, Weapon};
use super::deployment::Deployment;
use super::dialect::BuiltIn;
use super::forces::Kit;
use super::limits::MAX_MAP_DOORS;
use super::mission::{Goal, Objects};
use super::terrains::Terrain;
use super::tile_set::TileSet;
use super::unit_ids::{PerUnit, Side, UnitId, Units};
use crate::abilities::book::Named;
use crate::abilities::enlist::{Arm, Recruit, Setting};
use crate::abilities::roster::Roster;
use crate::berets::board::geometry::{Cell, HEIGHT, WIDTH};
use crate::berets::board::map::Map;
use crate::berets::board::region::Region;
use crate::berets::board::terrain::{Ground, TerrainId};
use crate::engine::{Fault, Side as _};
use crate::goals::areas::{self, Areas};
use crate::goals::compile::{Cast, Terms};
use crate::goals::compiled::{AtLimit, Goals};
use crate::goals::definition::NoFighters;

/// All that stays fixed through a game.
#[derive(Debug)]
pub struct Scenario {
    pub(crate) catalogues: Arc<Catalogues>,
    pub(crate) kits: PerUnit<Kit>,
    /// Every unit, decoys and the objective included.
    pub(crate) roster: Units,
    pub(crate) fighters: Units,
    pub(crate) commanders: Units,
    /// The surface and what lies below it; none on a map.
    pub(crate) tile_sets: Vec<TileSet>,
    /// The map as it starts, unless the board is of tiles.
    pub(crate) map: Option<Box<Map>>,
    pub(crate) deployment: Deployment,
    /// Whether its map or any of its tiles has a door.
    pub(crate) has_doors: bool,
    /// The width and height that observations and the ids of cells allow for.
    pub(crate) extent: (i32, i32),
    pub(crate) names: BTreeMap<UnitId, String>,
    /// The fighters that the Legion does without below ground.
    pub(crate) absent_below: Units,
    pub(crate) diagonals: bool,
    pub(crate) centre_start: bool,
    pub(crate) objects: Objects,
    /// The units that may come back from the dead.
    pub(crate) reinforcements: Units,
    pub(crate) reinforcements_per_turn: u8,
    pub(crate) goal: Goal,
    /// The turns to hold, or the tiles to map.
    pub(crate) quota: u16,
    pub(crate) turn_limit: u16,
    pub(crate) abilities: Roster,
    pub(crate) goals: Goals,
}

impl Scenario {
    /// A fight to the last figure, with nobody in it yet.
    pub(crate) fn skirmish(catalogues: Arc<Catalogues>, turn_limit: u16) -> Self {
        Self {
            abilities: Roster::idle(catalogues.abilities.clone()),
            catalogues,
            kits: PerUnit::default(),
            roster: Units::NONE,
            fighters: Units::NONE,
            commanders: Units::NONE,
            tile_sets: Vec::new(),
            map: None,
            deployment: Deployment::default(),
            has_doors: false,
            extent: (WIDTH, HEIGHT),
            names: BTreeMap::new(),
            goals: Goals::of_book([NoFighters::Loss; 2], AtLimit::Points),
            absent_below: Units::NONE,
            diagonals: false,
            centre_start: false,
            objects: Objects::default(),
            reinforcements: Units::NONE,
            reinforcements_per_turn: 0,
            goal: Goal::Destroy,
            quota: 0,
            turn_limit,
        }
    }

    pub(crate) fn enlist(&mut self, unit: UnitId, kit: Kit) {
        self.kits[unit] = kit;
        self.roster.insert(unit);
        if kit.profile.is_some() {
            self.fighters.insert(unit);
        }
        if kit.has(BuiltIn::Commander) && unit.side() == Side::Legion {
            self.commanders.insert(unit);
        }
    }

    /// Deals out the abilities, once every unit is enlisted. `extra` are a fighter's besides its
    /// profile's.
    pub(crate) fn deal_abilities<'a>(
        &mut self,
        key: &str,
        extra: impl Fn(UnitId) -> &'a [Named],
    ) -> Result<(), Fault> {
        let catalogues = &self.catalogues;
        let arm = |&weapon: &u16| Arm {
            weapon,
            ammo: *catalogues.weapons.get(weapon).ammo as u8,
            carried: &catalogues.of_weapons[usize::from(weapon)],
        };
        let recruit = |unit: UnitId| {
            let kit = &self.kits[unit];
            Some(Recruit {
                figure: unit.fighter(),
                side: unit.side() as u8,
                profile: kit.profile?,
                carried: catalogues.carried(kit, extra(unit)),
                weapons: kit.weapons.iter().map(arm).collect(),
            })
        };
        let recruits: Vec<_> = self.fighters.iter().filter_map(recruit).collect();
        let powers = catalogues.powers.iter().filter(|(_, power)| power.effect == Effect::Do);
        let setting = Setting {
            spells: powers.map(|(_, power)| power.ability).collect(),
            terrains: self.terrains().map(|it| (it, &*self.terrain(it).abilities)).collect(),
            is_asked: self.goals.asks_of_figures,
        };
        self.abilities = Roster::new(&catalogues.abilities, &recruits, &setting, key)?;
        Ok(())
    }

    /// Reads the map that a user drew at `key`.
    pub(crate) fn draw_map(&mut self, key: &str, rows: &[String]) -> Result<&Map, Fault> {
        let map = Map::parse(rows, Ground::DRAWN, &self.catalogues.terrains.footings());
        let map = map.map_err(|cause| Fault::at(key, cause))?;
        if map.grid.doors.len() > MAX_MAP_DOORS {
            return Err(Fault::at(key, format_args!("over the limit of {MAX_MAP_DOORS} doors")));
        }
        self.has_doors = !map.grid.doors.is_empty();
        let size @ (width, height) = (map.grid.width.into(), map.grid.height.into());
        if width > WIDTH || height > HEIGHT {
            self.extent = size;
        }
        Ok(self.map.insert(map.into()))
    }

    /// Takes up the goals and the areas, once the board and the units are there.
    pub(crate) fn set_goals(&mut self, terms: Terms<'_>, areas: &Areas<Cell>) -> Result<(), Fault> {
        let grid = self.map.as_ref().map(|map| &map.grid);
        let (width, height) = self.size();
        let areas = areas::check(&format!("{}areas", terms.key), areas, |corner| {
            let is_on_map = corner.x() < width && corner.y() < height;
            let cause = || format!("{corner} is off the map of {width} by {height}");
            is_on_map.then(|| corner.place()).ok_or_else(cause)
        })?;
        let catalogues = &self.catalogues;
        let cast = Cast {
            book: &catalogues.abilities,
            profiles: catalogues.profiles.iter().map(|(i, _)| catalogues.profiles.id(i)).collect(),
            units: self.fighters.iter().map(|unit| (unit.to_string(), unit.fighter())).collect(),
            forces: Side::BOTH.map(|side| self.fighters.of(side).bits()),
            areas,
        };
        self.goals.are_judged = terms.points_to_win > 0;
        self.goals.adopt(terms, cast)?;
        let is_walled_up = |area| {
            grid.is_some_and(|it| (Region::from(area) - (it.barriers - it.doors)).is_empty())
        };
        match self.goals.list.iter().position(|goal| goal.task.area().is_some_and(is_walled_up)) {
            Some(i) => {
                Err(Fault::at(format_args!("{}goals.{i}", terms.key), "its area is all solid"))
            }
            None => Ok(()),
        }
    }

    /// The width and the height of its board.
    pub(crate) fn size(&self) -> (i32, i32) {
        let of_map = |map: &Map| (map.grid.width.into(), map.grid.height.into());
        self.map.as_deref().map_or((WIDTH, HEIGHT), of_map)
    }

    /// The terrains of the designer's that its map or its tiles have.
    pub(crate) fn terrains(&self) -> impl Iterator<Item = TerrainId> {
        let is_used = |&terrain: &TerrainId| {
            let mut layouts = self.tile_sets.iter().flat_map(|tile_set| tile_set.tile_faces);
            let on_tile = |layout| {
                self.catalogues.tile_faces.get(layout)[0].terrains.iter().any(|it| it.0 == terrain)
            };
            self.map.iter().flat_map(|map| &map.terrains).any(|it| it.0 == terrain)
                || layouts.any(on_tile)
        };
        (0..self.catalogues.terrains.len() as TerrainId).filter(is_used)
    }

    pub(crate) fn terrain(&self, terrain: TerrainId) -> &Terrain {
        self.catalogues.terrains.get(terrain.into())
    }

    pub(crate) fn options(&self) -> &Options {
        &self.catalogues.options
    }

    /// Whether it is on a map, as a position is, and not on tiles.
    pub(crate) fn is_on_map(&self) -> bool {
        self.tile_sets.is_empty()
    }

    /// A unit's weapons, each with its slot.
    pub(crate) fn weapons(&self, unit: UnitId) -> impl Iterator<Item = (u8, &Weapon)> + Clone {
        (0..).zip(self.kits[unit].weapons.iter().map(|&weapon| self.catalogues.weapons.get(weapon)))
    }

    pub(crate) fn weapon(&self, unit: UnitId, slot: u8) -> &Weapon {
        self.catalogues.weapons.get(self.kits[unit].weapons[usize::from(slot)])
    }

    pub(crate) fn weapon_id(&self, unit: UnitId, slot: u8) -> &str {
        self.catalogues.weapons.id(self.kits[unit].weapons[usize::from(slot)])
    }

    /// Its personal name, or else that of its profile.
    pub(crate) fn name_of(&self, unit: UnitId) -> &str {
        let of_profile = self.kits[unit].profile.map(|it| &self.catalogues.profiles.get(it).name);
        let name = self.names.get(&unit).or(of_profile).filter(|name| !name.is_empty());
        match (name, self.kits[unit].profile) {
            (Some(name), _) => name,
            (None, Some(_)) => self.profile_id(unit),
            (None, None) if unit == UnitId::OBJECTIVE => "Prisoners",
            (None, None) => "Decoy",
        }
    }

    pub(crate) fn profile_id(&self, unit: UnitId) -> &str {
        match self.kits[unit].profile {
            Some(profile) => self.catalogues.profiles.id(profile),
            None if unit == UnitId::OBJECTIVE => "objective",
            None => "decoy",
        }
    }

    /// The markers that stand for nothing.
    pub(crate) fn decoys(&self) -> Units {
        (self.roster - self.fighters).without(UnitId::OBJECTIVE)
    }
}
