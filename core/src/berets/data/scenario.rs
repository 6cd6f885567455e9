//! One mission or position, ready to play: its forces, its boards and its goal.

use std::sync::Arc;

use super::catalogues::Catalogues;
use super::definitions::{Effect, Goal, Mission, Objects, Options, Weapon};
use super::dialect::{BuiltIn, READY};
use super::forces::Kit;
use super::limits::{MAX_BERETS, MAX_LEGION, MAX_OBJECTS};
use super::tile_set::TileSet;
use super::unit_ids::{PerUnit, Side, UnitId, Units};
use crate::abilities::book::Named;
use crate::abilities::roster::{Arm, Recruit, Roster};
use crate::engine::Fault;

/// All that stays fixed through a game.
#[derive(Debug)]
pub struct Scenario {
    pub(crate) catalogues: Arc<Catalogues>,
    pub(crate) kits: PerUnit<Kit>,
    /// Every unit, decoys and the objective included.
    pub(crate) roster: Units,
    pub(crate) fighters: Units,
    pub(crate) commanders: Units,
    /// The surface and what lies below it; none for a position.
    pub(crate) tile_sets: Vec<TileSet>,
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
        let spells: Vec<_> = powers.map(|(_, power)| power.ability).collect();
        self.abilities = Roster::new(&catalogues.abilities, &recruits, &spells, key)?;
        Ok(())
    }

    pub(crate) fn options(&self) -> &Options {
        &self.catalogues.options
    }

    pub(crate) fn is_position(&self) -> bool {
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

    pub(crate) fn profile_id(&self, unit: UnitId) -> &str {
        match self.kits[unit].profile {
            Some(profile) => self.catalogues.profiles.id(profile),
            None if unit == UnitId::OBJECTIVE => "objective",
            None => "decoy",
        }
    }

    pub(crate) fn of_mission(
        catalogues: &Arc<Catalogues>,
        key: &str,
        mission: &Mission,
    ) -> Result<Self, Fault> {
        let mut scenario = Self {
            diagonals: mission.diagonals,
            centre_start: mission.centre_start,
            objects: mission.objects,
            goal: mission.goal,
            quota: if mission.goal == Goal::Map {
                *mission.tiles_to_map
            } else {
                *mission.hold_turns
            } as u16,
            ..Self::skirmish(catalogues.clone(), *mission.turn_limit as u16)
        };
        scenario.enlist_forces(key, mission)?;
        let surface = &mission.terrain;
        let below = &mission.below;
        // Three tiles on each face make the nine pairings (3.2).
        let terrain_key = format!("{key}.terrain");
        let tile_set =
            TileSet::new(catalogues, &terrain_key, surface, |piece| piece * surface.len() / 9)?;
        tile_set.check_room(catalogues, &terrain_key, mission.berets.len())?;
        scenario.tile_sets.push(tile_set);
        if !below.is_empty() {
            let key = format!("{key}.below");
            let tile_set = TileSet::new(catalogues, &key, below, |piece| piece % below.len())?;
            tile_set.check_room(catalogues, &key, mission.berets.len())?;
            tile_set.check_any_way_down(&key)?;
            scenario.tile_sets.push(tile_set);
        }
        match scenario.flaw() {
            Some((field, cause)) => Err(Fault::at(format_args!("{key}.{field}"), cause)),
            None => Ok(scenario),
        }
    }

    fn enlist_forces(&mut self, key: &str, mission: &Mission) -> Result<(), Fault> {
        let catalogues = self.catalogues.clone();
        let decoys = *mission.decoys as usize;
        let common = catalogues.abilities.list(
            format_args!("{key}.abilities"),
            &mission.abilities,
            &READY,
        )?;
        for (side, field, profiles, most) in [
            (Side::Berets, "berets", &mission.berets, MAX_BERETS),
            (Side::Legion, "legion", &mission.legion, MAX_LEGION - decoys),
        ] {
            if !(1..=most).contains(&profiles.len()) {
                let cause = format_args!("must list from 1 to the limit of {most} profiles");
                return Err(Fault::at(format_args!("{key}.{field}"), cause));
            }
            for (rank, id) in profiles.iter().enumerate() {
                let unit = UnitId::of(side, rank);
                let profile = catalogues.profiles.find(format_args!("{key}.{field}"), id)?;
                let extra = mission.equipment.get(&unit).map_or(&[][..], Vec::as_slice);
                let kit = catalogues.kit(profile, extra, format_args!("{key}.equipment.{unit}"))?;
                self.enlist(unit, catalogues.endowed(kit, &common));
            }
        }
        let mut equipped = mission.equipment.iter().filter(|(_, extra)| !extra.is_empty());
        if let Some((unit, _)) = equipped.find(|&(&unit, _)| !self.roster.has(unit)) {
            let cause = "the mission has no such fighter; give it [] to take its equipment away";
            return Err(Fault::at(format_args!("{key}.equipment.{unit}"), cause));
        }
        let garrison = *mission.garrison as usize;
        self.absent_below = self.fighters.of(Side::Legion).filter(|unit| unit.rank() >= garrison);
        for rank in (mission.legion.len()..).take(decoys) {
            let decoy = Kit { advances: *mission.decoy_advances as u8, ..Kit::default() };
            self.enlist(UnitId::of(Side::Legion, rank), decoy);
        }
        // It has a kit even where it is absent, for the positions that borrow these forces.
        let moves = mission.objective;
        let [actions, pace, advances] =
            [*moves.actions, *moves.r#move, *moves.advances].map(|n| n as u8);
        self.kits[UnitId::OBJECTIVE] = Kit { actions, pace, advances, ..Kit::default() };
        if mission.goal == Goal::Hold {
            self.roster.insert(UnitId::OBJECTIVE);
        }
        if *mission.reinforcements.per_turn > 0 {
            let key = format_args!("{key}.reinforcements.profile");
            let profile = catalogues.profiles.find(key, &mission.reinforcements.profile)?;
            let units =
                self.roster.of(Side::Legion).filter(|u| self.kits[u].profile == Some(profile));
            self.reinforcements = units;
            self.reinforcements_per_turn = *mission.reinforcements.per_turn as u8;
        }
        self.deal_abilities(key, |_| &common)
    }

    /// The field of a mission whose parts do not go together, and why.
    fn flaw(&self) -> Option<(&'static str, String)> {
        let objects = self.objects.total();
        let goes_below = self.tile_sets.len() > 1;
        let walled = self.tile_sets.last().is_some_and(|tile_set| tile_set.rim != 0);
        if !objects.is_multiple_of(9) || objects > MAX_OBJECTS {
            Some(("objects", format!("{objects} in all; it must be 0, 9, 18 … {MAX_OBJECTS}")))
        } else if *self.objects.entrance == 0 && (goes_below || self.goal == Goal::FindEntrances) {
            Some(("objects", "this mission needs an entrance".to_owned()))
        } else if goes_below && self.goal != Goal::Map {
            Some(("below", "only a mission with the goal map goes below".to_owned()))
        } else if self.goal == Goal::Map && !walled {
            Some(("goal", "only tiles with a walled rim have doorways to control".to_owned()))
        } else {
            None
        }
    }
}

impl Scenario {
    /// The markers that stand for nothing.
    pub(crate) fn decoys(&self) -> Units {
        (self.roster - self.fighters).without(UnitId::OBJECTIVE)
    }
}
