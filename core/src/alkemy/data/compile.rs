//! The rules data, checked once and turned into scenarios.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::definitions::Data;
use super::dialect::{DIALECT, READY};
use super::enums::{Colour, Effect};
use super::forces::{check_band, check_profile, muster};
use super::scenario::{Scenario, Sites};
use crate::abilities::book::Book;
use crate::abilities::compile::{Compiler, Spell};
use crate::alkemy::state::game_state::Table;
use crate::engine::Fault;

/// The rules, ready to play.
pub struct Compiled {
    pub(crate) data: Data,
    pub(crate) abilities: Arc<Book>,
    pub(crate) scenarios: BTreeMap<String, Arc<Scenario>>,
}

impl Compiled {
    pub(crate) fn compile(mut data: Data) -> Result<Self, Fault> {
        let abilities = Arc::new(data.compile_abilities()?);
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
            check_band(&data, &abilities, &format!("bands.{id}.cards"), band)?;
        }
        let mut scenarios = BTreeMap::new();
        for (id, mission) in &data.missions {
            let key = format!("missions.{id}");
            let mut scenario = Scenario::new(&data, &abilities, &key, mission.clone())?;
            scenario.models = muster(&data, &key, mission)?;
            scenario.set_goals(&data, &key)?;
            scenario.deal_abilities(&data, &key, |_| Vec::new())?;
            scenario.sites = Sites::survey(&scenario);
            scenario.board(&Table::new(&scenario)).check_room(&key)?;
            scenarios.insert(id.clone(), Arc::new(scenario));
        }
        Ok(Self { data, abilities, scenarios })
    }
}

impl Data {
    /// The book of abilities, with what each formula has for a `do`. Every list is checked against it.
    fn compile_abilities(&mut self) -> Result<Book, Fault> {
        let profiles = self.profiles.keys().map(String::as_str).collect();
        let mut compiler = Compiler::new(&DIALECT, &self.abilities, profiles, &READY)?;
        for (id, formula) in &mut self.formulas {
            let key = format!("formulas.{id}");
            if formula.r#do.is_given() {
                formula.friendly |= formula.effect == Effect::Heal;
                formula.effect = Effect::Do;
                formula.ability = compiler.add_spell(&Spell {
                    key,
                    id,
                    name: &formula.name,
                    effects: &formula.r#do,
                })?;
            } else if formula.effect == Effect::Do {
                return Err(Fault {
                    code: "missing_key",
                    ..Fault::at(key, "effect or do is missing")
                });
            }
        }
        let book = compiler.book;
        for (id, profile) in &self.profiles {
            book.list(format_args!("profiles.{id}.abilities"), &profile.abilities, &READY)?;
        }
        for (id, weapon) in &self.weapons {
            book.weapon_list(format_args!("weapons.{id}.abilities"), &weapon.abilities, &READY)?;
        }
        Ok(book)
    }
}
