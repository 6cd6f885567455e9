//! Alkemy Blitz, clause by clause. Unless a test says otherwise, model 1 of a side is the caravan
//! master, 2 the windcaller, 3 the slinger, 4 the outrider, and 5 to 7 are drovers.

mod abilities;
mod agents;
mod base_game;
mod bornes_jins;
mod kourat_qadam;
mod limits;
mod promises;
mod sous_controle;
mod whole_games;

use bloodberets_core::alkemy::{Action, Alkemy};
use bloodberets_core::{Dice, Error, Game, Rules, Setup, Viewer};
use serde_json::{Value, json};

/// A game with supplied dice, driven by JSON.
#[derive(Clone)]
struct Table(Game<Alkemy>);

fn rules(changes: Value) -> Result<Rules, Error> {
    Rules::new("alkemy")?.tweak(&changes)
}

fn figure(id: &str, x: f64, y: f64) -> Value {
    json!({"id": id, "at": [x, y]})
}

/// `object` with more fields.
fn with(mut object: Value, more: Value) -> Value {
    object.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    object
}

fn action(kind: &str, fields: Value) -> Value {
    with(json!({"type": kind}), fields)
}

fn go(x: f64, y: f64) -> Value {
    action("move", json!({"to": [x, y]}))
}

fn plain(kind: &str) -> Value {
    json!({"type": kind})
}

fn at_target(kind: &str, target: &str) -> Value {
    action(kind, json!({"target": target}))
}

fn activate(unit: &str) -> Value {
    action("activate", json!({"unit": unit}))
}

impl Table {
    fn start(setup: Setup, changes: Value) -> Self {
        Self(setup.rules(&rules(changes).unwrap()).dice(Dice::Supplied).start().unwrap())
    }

    /// A position in which the first figure is active, unless `more` says otherwise.
    fn of(figures: &[Value], more: Value) -> Self {
        Self::tweaked(figures, more, json!({}))
    }

    fn tweaked(figures: &[Value], more: Value, changes: Value) -> Self {
        let position = with(json!({"figures": figures, "active": figures[0]["id"]}), more);
        Self::start(Setup::position(position), changes)
    }

    fn act(&mut self, action: Value) -> &mut Self {
        self.0.apply(&serde_json::from_value(action).unwrap()).unwrap();
        self
    }

    fn roll(&mut self, faces: &[u8]) -> &mut Self {
        for &face in faces {
            self.0.apply(&Action::Roll { face }).unwrap();
        }
        self
    }

    fn cards(&mut self, cards: &[&str]) -> &mut Self {
        cards.iter().fold(self, |table, card| table.act(action("card", json!({"card": card}))))
    }

    fn end_turn(&mut self) -> &mut Self {
        if self.view()["phase"] == "action" {
            self.act(plain("end"));
        }
        self.act(plain("pass")).act(plain("pass"))
    }

    fn refusal(&mut self, action: Value) -> Error {
        let before = self.0.checksum();
        let error = self.0.apply(&serde_json::from_value(action).unwrap()).unwrap_err();
        assert_eq!(self.0.checksum(), before);
        error
    }

    fn refused(&mut self, action: Value) -> &'static str {
        self.refusal(action).code()
    }

    fn view(&self) -> Value {
        json!(self.0.view(Viewer::Referee))
    }

    fn unit(&self, id: &str) -> Value {
        let view = self.view();
        view["figures"].as_array().unwrap().iter().find(|f| f["id"] == id).cloned().into()
    }

    /// The boxes of a model's life track that are filled.
    fn taken(&self, id: &str) -> Value {
        let [left, most] = ["wounds", "max_wounds"].map(|key| self.unit(id)[key].as_u64().unwrap());
        json!(most - left)
    }

    /// The last event of a type, or null.
    fn last(&self, kind: &str) -> Value {
        let events = self.0.events(Viewer::Referee, 0);
        events.iter().map(|event| json!(event)).rfind(|event| event["type"] == kind).into()
    }

    /// The purpose, the die and the need of the roll that is due.
    fn due(&self) -> (&'static str, &'static str, Option<i32>) {
        let roll = self.0.pending_roll().unwrap();
        (roll.purpose, roll.die, roll.need)
    }

    fn score(&self) -> Value {
        json!([self.view()["sides"][0]["score"], self.view()["sides"][1]["score"]])
    }

    /// Takes the first legal action for as long as the game is in a phase.
    fn skip(&mut self, phase: &str) -> &mut Self {
        while self.view()["phase"] == phase {
            self.0.apply(&self.0.legal_actions()[0]).unwrap();
        }
        self
    }
}
