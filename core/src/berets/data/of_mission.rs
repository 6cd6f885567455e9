//! From a mission as it is written to a scenario.

use std::sync::Arc;

use super::catalogues::Catalogues;
use super::deployment::Deployment;
use super::dialect::READY;
use super::forces::Kit;
use super::limits::{MAX_BERETS, MAX_LEGION, MAX_OBJECTS};
use super::mission::{Goal, Mission};
use super::scenario::Scenario;
use super::tile_set::TileSet;
use super::unit_ids::{Side, UnitId};
use crate::abilities::book::Named;
use crate::berets::board::geometry::Tile;
use crate::engine::{Fault, Side as _};
use crate::goals::compile::Terms;
use crate::goals::compiled::{AtLimit, Goals};
use crate::goals::definition::NoFighters;

impl Scenario {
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
        let book = &catalogues.abilities;
        let common = book.list(format_args!("{key}.abilities"), &mission.abilities, &READY)?;
        mission.check_board(key)?;
        scenario.enlist_forces(key, mission, &common)?;
        if mission.map.is_empty() {
            scenario.lay_tiles(key, mission)?;
        } else {
            scenario.draw_map(&format!("{key}.map"), &mission.map)?;
        }
        let terms = Terms {
            key: &format!("{key}."),
            goals: &mission.goals,
            points_to_win: *mission.points_to_win,
            no_fighters: mission.no_fighters,
            at_limit: mission.at_limit.as_deref(),
        };
        scenario.set_goals(terms, &mission.areas)?;
        if let Some(map) = &scenario.map {
            let areas = &scenario.goals.areas;
            scenario.deployment =
                Deployment::new(key, mission, scenario.fighters, &map.grid, areas)?;
            scenario.goals.are_judged = true;
        }
        scenario.deal_abilities(key, |_| &common)?;
        match scenario.flaw() {
            Some((field, cause)) => Err(Fault::at(format_args!("{key}.{field}"), cause)),
            None => Ok(scenario),
        }
    }

    fn lay_tiles(&mut self, key: &str, mission: &Mission) -> Result<(), Fault> {
        let catalogues = &self.catalogues;
        let surface = &mission.terrain;
        let below = &mission.below;
        // Three tiles on each face make the nine pairings (3.2).
        let terrain_key = format!("{key}.terrain");
        let tile_set =
            TileSet::new(catalogues, &terrain_key, surface, |piece| piece * surface.len() / 9)?;
        tile_set.check_room(catalogues, &terrain_key, mission.berets.len())?;
        self.tile_sets.push(tile_set);
        if !below.is_empty() {
            let key = format!("{key}.below");
            let tile_set = TileSet::new(catalogues, &key, below, |piece| piece % below.len())?;
            tile_set.check_room(catalogues, &key, mission.berets.len())?;
            tile_set.check_any_way_down(&key)?;
            self.tile_sets.push(tile_set);
        }
        let layouts = self.tile_sets.iter().flat_map(|tile_set| tile_set.tile_faces);
        let mut faces = layouts.map(|layout| &catalogues.tile_faces.get(layout)[0]);
        self.has_doors = faces.any(|face| face.doors(Tile::CENTRE).next().is_some());
        // By the book, the Legion goes on without fighters, and time is on its side.
        let legion = if self.goal == Goal::Destroy { NoFighters::Loss } else { NoFighters::PlayOn };
        self.goals =
            Goals::of_book([NoFighters::Loss, legion], AtLimit::Side(Side::Legion.index()));
        Ok(())
    }

    fn enlist_forces(
        &mut self,
        key: &str,
        mission: &Mission,
        common: &[Named],
    ) -> Result<(), Fault> {
        let catalogues = self.catalogues.clone();
        let decoys = *mission.decoys as usize;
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
                self.enlist(unit, catalogues.endowed(kit, common));
            }
        }
        let mut equipped = mission.equipment.iter().filter(|(_, extra)| !extra.is_empty());
        if let Some((unit, _)) = equipped.find(|&(&unit, _)| !self.roster.has(unit)) {
            let cause = "the mission has no such fighter; give it [] to take its equipment away";
            return Err(Fault::at(format_args!("{key}.equipment.{unit}"), cause));
        }
        for (&unit, name) in mission.names.iter().filter(|(_, name)| !name.is_empty()) {
            if !self.fighters.has(unit) {
                let cause = "the mission has no such fighter; give it \"\" to take its name away";
                return Err(Fault::at(format_args!("{key}.names.{unit}"), cause));
            }
            self.names.insert(unit, name.clone());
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
        Ok(())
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
        } else if goes_below && self.goals.prized & self.absent_below.bits() != 0 {
            Some((
                "goals",
                "a unit that a goal hangs on must be one of the garrison, which goes below"
                    .to_owned(),
            ))
        } else {
            None
        }
    }
}

impl Mission {
    /// Refuses what has no meaning on its kind of board.
    fn check_board(&self, key: &str) -> Result<(), Fault> {
        let missing = |cause| Err(Fault { code: "missing_key", ..Fault::at(key, cause) });
        let refuse = |field, cause| Err(Fault::at(format_args!("{key}.{field}"), cause));
        let of_tiles = [
            ("terrain", !self.terrain.is_empty()),
            ("below", !self.below.is_empty()),
            ("decoys", *self.decoys > 0),
            ("objects", self.objects.total() > 0),
            ("reinforcements", *self.reinforcements.per_turn > 0),
            ("goal", !matches!(self.goal, Goal::Destroy | Goal::Listed)),
        ];
        if !self.map.is_empty() {
            let cause = "is for a mission of tiles, and this one has a map, with nothing hidden";
            of_tiles.into_iter().find(|it| it.1).map_or(Ok(()), |(field, _)| refuse(field, cause))
        } else if self.terrain.is_empty() {
            missing("terrain or map is missing")
        } else if self.goal == Goal::Listed && self.goals.is_empty() {
            missing("goal or goals is missing")
        } else if !self.deploy.is_empty() {
            refuse("deploy", "is for a mission on a map; on tiles the Berets choose where to start")
        } else {
            Ok(())
        }
    }
}
