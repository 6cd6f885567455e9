//! The rules checked and made ready to play: names become indexes, and maps become zones.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::catalogues::Catalogues;
use super::definitions::Data;
use super::scenario::Scenario;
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
    pub(crate) fn new(data: Data) -> Result<Self, Fault> {
        let tile_faces = data.tiles.into_iter().map(|(id, tile)| {
            let face = |turned| {
                let blame = |cause| Fault::at(format_args!("tiles.{id}.map"), cause);
                TileFace::new(&tile.map, turned).map_err(blame)
            };
            let faces = [face(false)?, face(true)?];
            Ok((id, faces))
        });
        let catalogues = Arc::new(Catalogues {
            profiles: Catalogue::new("profile", data.profiles),
            weapons: Catalogue::new("weapon", data.weapons),
            powers: Catalogue::new("power", data.powers),
            tile_faces: Catalogue::new("tile", tile_faces.collect::<Result<Vec<_>, Fault>>()?),
            options: data.options,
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
