//! The rules data, checked once and turned into scenarios.

use std::collections::BTreeMap;

use std::sync::Arc;

use super::definitions::Data;
use super::enums::Colour;
use super::forces::{check_band, check_profile, muster};
use super::scenario::{Scenario, Sites};
use crate::alkemy::state::game_state::Table;
use crate::engine::Fault;

/// The rules, ready to play.
pub struct Compiled {
    pub(crate) data: Data,
    pub(crate) scenarios: BTreeMap<String, Arc<Scenario>>,
}

impl Compiled {
    pub(crate) fn compile(data: Data) -> Result<Self, Fault> {
        for colour in [Colour::White, Colour::Yellow, Colour::Red] {
            let numbers = data.dice.of(colour).numbers;
            if numbers.iter().all(|&number| number == numbers[0]) {
                let key = format!("dice.{}.numbers", colour.name());
                return Err(Fault::at(key, "needs two different numbers, or a tie never ends"));
            }
        }
        for (id, profile) in &data.profiles {
            check_profile(&data, &format!("profiles.{id}"), profile)?;
        }
        for (id, band) in &data.bands {
            check_band(&data, &format!("bands.{id}.cards"), band)?;
        }
        let mut scenarios = BTreeMap::new();
        for (id, mission) in &data.missions {
            let key = format!("missions.{id}");
            let mut scenario = Scenario::new(&data, &key, mission.clone())?;
            scenario.models = muster(&data, &key, mission)?;
            scenario.sites = Sites::survey(&scenario);
            scenario.board(&Table::new(&scenario)).check_room(&key)?;
            scenarios.insert(id.clone(), Arc::new(scenario));
        }
        Ok(Self { data, scenarios })
    }
}
