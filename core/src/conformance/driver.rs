//! Players for the harnesses: one that gets deep into a game by odd ways, and one that cheats.

use std::collections::BTreeMap;
use std::mem::discriminant;

use serde_json::Value;

use crate::agents::Playable;
use crate::engine::{Game, Next, Rng, Viewer, json};
use crate::{Agent, RuleSystem};

/// Plays both sides and the supplied dice. The script makes a game go somewhere, and whims take
/// it where the script never would.
pub struct Driver {
    pub rng: Rng,
    script: Agent,
    whims_in_100: usize,
}

impl Driver {
    pub fn new(seed: u64) -> Self {
        let whims_in_100 = [5, 25, 60][seed as usize % 3];
        Self { rng: Rng::new(!seed), script: Agent::scripted(seed), whims_in_100 }
    }

    /// A legal action; none once the game is over.
    pub fn choose<S: Playable>(&mut self, game: &Game<S>) -> Option<S::Action> {
        match game.to_act() {
            Next::Over(_) => None,
            Next::Roll(sides) => Some(S::roll_action(self.rng.face(sides))),
            Next::Side(_) if self.rng.below(100) < self.whims_in_100 => self.whim(game),
            Next::Side(_) => Some(self.script.choose(game).unwrap()),
        }
    }

    /// Each kind of action is as likely as another, however many there are of it.
    pub fn whim<S: RuleSystem>(&mut self, game: &Game<S>) -> Option<S::Action> {
        let legal = game.legal_actions();
        let mut kinds: Vec<_> = legal.iter().map(discriminant).collect();
        kinds.dedup();
        let kind = self.rng.pick(kinds.into_iter())?;
        self.rng.pick(legal.iter().filter(|&action| discriminant(action) == kind)).cloned()
    }
}

/// Makes up actions that look right and mostly are not, from the parts of those it has seen.
#[derive(Default)]
pub struct Forger {
    actions: Vec<Value>,
    /// The values that each field has had.
    fields: BTreeMap<String, Vec<Value>>,
    /// The ids of all units, hidden ones included.
    pub units: Vec<String>,
}

impl Forger {
    pub fn learn_action(&mut self, action: &impl serde::Serialize) {
        let action = json::write(action);
        for (field, value) in action.as_object().into_iter().flatten() {
            let values = self.fields.entry(field.clone()).or_default();
            if !values.contains(value) {
                values.push(value.clone());
            }
        }
        self.actions.push(action);
    }

    pub fn learn_units<S: RuleSystem>(&mut self, game: &Game<S>) {
        self.gather_ids(&json::write(&game.view(Viewer::Referee)));
    }

    fn gather_ids(&mut self, view: &Value) {
        match view {
            Value::Array(items) => items.iter().for_each(|item| self.gather_ids(item)),
            Value::Object(fields) => fields.values().for_each(|field| self.gather_ids(field)),
            _ => return,
        }
        if let Some(id) = view["id"].as_str().filter(|&id| self.units.iter().all(|u| u != id)) {
            self.units.push(id.to_owned());
        }
    }

    /// A past or a legal action, with up to one field changed. It may be legal by chance.
    pub fn forge<S: RuleSystem>(&self, legal: &[S::Action], rng: &mut Rng) -> Option<S::Action> {
        let mut action = match rng.below(2) {
            0 => rng.pick(self.actions.iter())?.clone(),
            _ => json::write(rng.pick(legal.iter())?),
        };
        let fields = action.as_object_mut()?;
        let field = rng.pick(fields.keys())?.clone();
        match field.as_str() {
            "type" => {}
            "unit" | "target" => fields[&field] = rng.pick(self.units.iter())?.as_str().into(),
            _ => fields[&field] = rng.pick(self.fields.get(&field)?.iter())?.clone(),
        }
        json::read(&action).ok()
    }
}
