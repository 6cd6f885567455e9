//! The rules checked and made ready to play: names become indexes, and maps become zones.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::sync::{Arc, OnceLock};

use super::arrangement::{Arrangements, Shapes};
use super::data::{Ability, Data, Effect, Goal, Mission, Objects, Options, Power, Profile, Weapon};
use super::geometry::{Edges, Tile};
use super::layout::Layout;
use super::unit::{MAX_BERETS, MAX_LEGION, PerUnit, Side, UnitId, Units};
use crate::engine::{Fault, List};

/// The most weapons that one figure carries.
pub(crate) const MAX_WEAPONS: usize = 6;
pub(crate) const MAX_POWERS: usize = 16;
pub(crate) const MAX_OBJECTS: usize = 54;
const MAX_BANDS: usize = 36;

/// The entries of a section, in the order of their ids.
#[derive(Debug)]
pub(crate) struct Catalogue<T> {
    what: &'static str,
    entries: Vec<(String, T)>,
}

impl<T> Catalogue<T> {
    fn new(what: &'static str, entries: impl IntoIterator<Item = (String, T)>) -> Self {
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
pub(crate) struct Armoury {
    pub profiles: Catalogue<Profile>,
    pub weapons: Catalogue<Weapon>,
    pub powers: Catalogue<Power>,
    /// Each tile as drawn, and turned half round.
    pub layouts: Catalogue<[Layout; 2]>,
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

impl Armoury {
    /// A fighter of this profile, with `extra` weapons that a user listed at `key`.
    pub fn kit(&self, profile: u16, extra: &[String], key: impl Display) -> Result<Kit, Fault> {
        let stats = self.profiles.get(profile);
        let mut weapons = List::new();
        for id in stats.equipment.iter().chain(extra) {
            let weapon = self.weapons.find(&key, id)?;
            if !weapons.contains(&weapon) && weapons.try_push(weapon).is_some() {
                return Err(Fault::at(
                    key,
                    format_args!("over the limit of {MAX_WEAPONS} weapons"),
                ));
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

    fn check(&self) -> Result<(), Fault> {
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
            return Err(Fault::at("powers", format_args!("over the limit of {MAX_POWERS}")));
        }
        for (i, power) in self.powers.iter().filter(|(_, power)| power.effect == Effect::Imprison) {
            self.profiles
                .find(format_args!("powers.{}.raises", self.powers.id(i)), &power.raises)?;
        }
        Ok(())
    }
}

/// One board of a mission: its surface, or what lies below.
#[derive(Debug)]
pub(crate) struct Level {
    /// The layout on this face of each of the nine pieces.
    pub layouts: [u16; 9],
    pub rim: u128,
    shapes: [[Edges; 2]; 9],
    /// Listed when first played, since odd tiles can make it long and most missions are not.
    arrangements: OnceLock<Arrangements>,
}

impl Level {
    pub fn arrangements(&self) -> &Arrangements {
        self.arrangements.get_or_init(|| Arrangements::new(self.shapes))
    }

    pub fn shape(&self, piece: u8, turned: bool) -> Edges {
        self.shapes[usize::from(piece)][usize::from(turned)]
    }

    /// `share` says which of the `ids` is on each piece.
    fn new(
        armoury: &Armoury,
        key: &str,
        ids: &[String],
        share: impl Fn(usize) -> usize,
    ) -> Result<Self, Fault> {
        if ![1, 3, 9].contains(&ids.len()) {
            return Err(Fault::at(key, "must list one, three or nine tiles"));
        }
        let found = ids.iter().map(|id| armoury.layouts.find(key, id));
        let found = found.collect::<Result<Vec<_>, _>>()?;
        let layouts: [u16; 9] = std::array::from_fn(|piece| found[share(piece)]);
        let faces = layouts.map(|layout| armoury.layouts.get(layout));
        let rim = faces[0][0].rim;
        if faces.iter().any(|face| face[0].rim != rim) {
            return Err(Fault::at(key, "mixes tiles that have a walled rim with open ones"));
        }
        let shapes = faces.map(|face| face.each_ref().map(Layout::shape));
        let level = Self { layouts, rim, shapes, arrangements: OnceLock::new() };
        if !Arrangements::exist(shapes, Shapes::default()) {
            return Err(Fault::at(key, "these tiles cannot be laid so that all zones connect"));
        }
        Ok(level)
    }

    /// Whichever tile the Berets start on, a zone must hold them all.
    fn check_room(&self, armoury: &Armoury, key: &str, berets: usize) -> Result<(), Fault> {
        for &layout in &self.layouts {
            let fits = |face: &Layout| {
                Tile::all().all(|tile| face.zones(tile, 0).any(|(_, zone)| zone.len() >= berets))
            };
            if !armoury.layouts.get(layout).iter().all(fits) {
                let id = armoury.layouts.id(layout);
                return Err(Fault::at(key, format_args!("no zone of {id} holds {berets} Berets")));
            }
        }
        Ok(())
    }

    /// The way down may be through any piece, anywhere, either way up.
    fn check_any_way_down(&self, key: &str) -> Result<(), Fault> {
        let shapes: std::collections::BTreeSet<_> = self.shapes.as_flattened().iter().collect();
        let fits =
            |tile, shape| Arrangements::exist(self.shapes, Shapes::default().with(tile, shape));
        match Tile::all().find(|&tile| !shapes.iter().all(|&&shape| fits(tile, shape))) {
            Some(tile) => Err(Fault::at(key, format_args!("one of these cannot lie on {tile}"))),
            None => Ok(()),
        }
    }
}

/// All that stays fixed through a game.
#[derive(Debug)]
pub struct Scenario {
    pub(crate) armoury: Arc<Armoury>,
    pub(crate) kits: PerUnit<Kit>,
    /// Every unit, decoys and the objective included.
    pub(crate) roster: Units,
    pub(crate) fighters: Units,
    pub(crate) commanders: Units,
    /// The surface and what lies below it; none for a position.
    pub(crate) levels: Vec<Level>,
    /// The fighters that the Legion does without below ground.
    pub(crate) absent_below: Units,
    pub(crate) diagonals: bool,
    pub(crate) centre_start: bool,
    pub(crate) objects: Objects,
    /// The units that may come back as reinforcements, and how many a turn.
    pub(crate) reserves: (Units, u8),
    pub(crate) goal: Goal,
    /// The turns to hold, or the tiles to map.
    pub(crate) quota: u16,
    pub(crate) turn_limit: u16,
}

impl Scenario {
    /// A fight to the last figure, with nobody in it yet.
    pub(crate) fn skirmish(armoury: Arc<Armoury>, turn_limit: u16) -> Self {
        Self {
            armoury,
            kits: PerUnit::default(),
            roster: Units::NONE,
            fighters: Units::NONE,
            commanders: Units::NONE,
            levels: Vec::new(),
            absent_below: Units::NONE,
            diagonals: false,
            centre_start: false,
            objects: Objects::default(),
            reserves: (Units::NONE, 0),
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
        if kit.has(Ability::Commander) && unit.side() == Side::Legion {
            self.commanders.insert(unit);
        }
    }

    pub(crate) fn options(&self) -> &Options {
        &self.armoury.options
    }

    pub(crate) fn is_position(&self) -> bool {
        self.levels.is_empty()
    }

    /// A unit's weapons, each with its slot.
    pub(crate) fn weapons(&self, unit: UnitId) -> impl Iterator<Item = (u8, &Weapon)> + Clone {
        (0..).zip(self.kits[unit].weapons.iter().map(|&weapon| self.armoury.weapons.get(weapon)))
    }

    pub(crate) fn weapon(&self, unit: UnitId, slot: u8) -> &Weapon {
        self.armoury.weapons.get(self.kits[unit].weapons[usize::from(slot)])
    }

    pub(crate) fn weapon_id(&self, unit: UnitId, slot: u8) -> &str {
        self.armoury.weapons.id(self.kits[unit].weapons[usize::from(slot)])
    }

    pub(crate) fn profile_id(&self, unit: UnitId) -> &str {
        match self.kits[unit].profile {
            Some(profile) => self.armoury.profiles.id(profile),
            None if unit == UnitId::OBJECTIVE => "objective",
            None => "decoy",
        }
    }

    pub(crate) fn best_authority(&self, units: Units) -> u8 {
        units.iter().map(|unit| self.kits[unit].authority).max().unwrap_or(0)
    }

    fn of_mission(armoury: &Arc<Armoury>, key: &str, mission: &Mission) -> Result<Self, Fault> {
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
            ..Self::skirmish(armoury.clone(), *mission.turn_limit as u16)
        };
        scenario.enlist_forces(key, mission)?;
        let (surface, below) = (&mission.terrain, &mission.below);
        // Three tiles on each face make the nine pairings (3.2).
        let terrain_key = format!("{key}.terrain");
        let level = Level::new(armoury, &terrain_key, surface, |piece| piece * surface.len() / 9)?;
        level.check_room(armoury, &terrain_key, mission.berets.len())?;
        scenario.levels.push(level);
        if !below.is_empty() {
            let key = format!("{key}.below");
            let level = Level::new(armoury, &key, below, |piece| piece % below.len())?;
            level.check_room(armoury, &key, mission.berets.len())?;
            level.check_any_way_down(&key)?;
            scenario.levels.push(level);
        }
        match scenario.flaw() {
            Some((field, cause)) => Err(Fault::at(format_args!("{key}.{field}"), cause)),
            None => Ok(scenario),
        }
    }

    fn enlist_forces(&mut self, key: &str, mission: &Mission) -> Result<(), Fault> {
        let armoury = self.armoury.clone();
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
                let profile = armoury.profiles.find(format_args!("{key}.{field}"), id)?;
                let extra = mission.equipment.get(&unit).map_or(&[][..], Vec::as_slice);
                self.enlist(
                    unit,
                    armoury.kit(profile, extra, format_args!("{key}.equipment.{unit}"))?,
                );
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
            let profile = armoury.profiles.find(key, &mission.reinforcements.profile)?;
            let units =
                self.roster.of(Side::Legion).filter(|u| self.kits[u].profile == Some(profile));
            self.reserves = (units, *mission.reinforcements.per_turn as u8);
        }
        Ok(())
    }

    /// The field of a mission whose parts do not go together, and why.
    fn flaw(&self) -> Option<(&'static str, String)> {
        let (objects, goes_below) = (self.objects.total(), self.levels.len() > 1);
        let walled = self.levels.last().is_some_and(|level| level.rim != 0);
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

/// The checked rules.
#[derive(Debug)]
pub struct Book {
    pub(crate) missions: BTreeMap<String, Arc<Scenario>>,
    /// The mission that gives ids their usual profile and equipment.
    pub(crate) usual: Arc<Scenario>,
}

impl Book {
    pub(crate) fn new(data: Data) -> Result<Self, Fault> {
        let layouts = data.tiles.into_iter().map(|(id, tile)| {
            let face = |turned| {
                let blame = |cause| Fault::at(format_args!("tiles.{id}.map"), cause);
                Layout::new(&tile.map, turned).map_err(blame)
            };
            let faces = [face(false)?, face(true)?];
            Ok((id, faces))
        });
        let armoury = Arc::new(Armoury {
            profiles: Catalogue::new("profile", data.profiles),
            weapons: Catalogue::new("weapon", data.weapons),
            powers: Catalogue::new("power", data.powers),
            layouts: Catalogue::new("tile", layouts.collect::<Result<Vec<_>, Fault>>()?),
            options: data.options,
        });
        armoury.check()?;
        let mut missions = BTreeMap::new();
        for (id, mission) in data.missions {
            let scenario = Scenario::of_mission(&armoury, &format!("missions.{id}"), &mission)?;
            missions.insert(id, Arc::new(scenario));
        }
        let usual = &armoury.options.usual_forces;
        let usual = missions.get(usual).cloned().ok_or_else(|| {
            let known = missions.keys().map(String::as_str);
            Fault::unknown_name("options.usual_forces", "mission", usual, known)
        })?;
        Ok(Self { missions, usual })
    }
}
