//! `bloodberets.sara.Assistant`, and Action decks as Python gives them.

use std::path::PathBuf;

use bloodberets_core::ErrorKind;
use bloodberets_core::bindings::read;
use bloodberets_core::sara::{self, Deck, Situation};
use pyo3::prelude::*;
use pyo3::types::PyType;
use serde_json::{Map, Value, json};

use crate::convert::{count, saved_text, to_json, to_python, whole_or};
use crate::errors::Raise;

/// A deck from a path, or from its data.
pub(crate) fn read_deck(deck: &Bound<'_, PyAny>) -> PyResult<Deck> {
    match deck.extract::<PathBuf>() {
        Ok(path) => Deck::load(path).raise(),
        Err(_) => Deck::from_value(&to_json(deck, ErrorKind::Rules)?).raise(),
    }
}

/// The built-in Action deck, or the one in a TOML or JSON file, as data to change and play with.
#[pyfunction]
#[pyo3(signature = (path = None))]
pub(crate) fn deck(py: Python<'_>, path: Option<PathBuf>) -> PyResult<Bound<'_, PyAny>> {
    to_python(py, &path.map(Deck::load).transpose().raise()?.unwrap_or_default().to_value())
}

fn situation(enemies: &Bound<'_, PyAny>, on_objective: bool) -> PyResult<Situation> {
    let enemies = to_json(enemies, ErrorKind::Argument)?;
    read("situation", &json!({"enemies": enemies, "on_objective": on_objective})).raise()
}

/// SARA's decks and dice, for a game of any rules on a real table.
///
/// `army` lists her units, each with a `name`, a `move` and its `weapons`. `deck` is the path or
/// the data of an Action deck. She starts at turn 1, with the Army deck shuffled.
#[pyclass(module = "bloodberets.sara")]
pub(crate) struct Assistant(sara::Assistant);

#[pymethods]
impl Assistant {
    #[new]
    #[pyo3(signature = (army, seed = None, *, deck = None))]
    fn new(
        army: &Bound<'_, PyAny>,
        seed: Option<&Bound<'_, PyAny>>,
        deck: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Self> {
        let army = read("army", &to_json(army, ErrorKind::Argument)?).raise()?;
        let deck = deck.map(read_deck).transpose()?.unwrap_or_default();
        sara::Assistant::new(army, deck, whole_or(seed, "seed", 0)?).raise().map(Self)
    }

    /// The assistant that `save` wrote. It goes on as that one would have.
    #[staticmethod]
    fn load(text: &Bound<'_, PyAny>) -> PyResult<Self> {
        sara::Assistant::load(&saved_text(text)?).raise().map(Self)
    }

    /// All of her state as JSON text, the deck included.
    fn save(&self) -> String {
        self.0.save()
    }

    /// The turn, from 1.
    #[getter]
    fn turn(&self) -> u32 {
        self.0.turn()
    }

    /// "fighter" or "shooter", for each unit that is still in the game.
    #[getter]
    fn roles<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let roles = self.0.roles().into_iter().map(|(name, role)| (name.to_owned(), json!(role)));
        to_python(py, &roles.collect::<Map<_, _>>())
    }

    /// The cards of the activation under way, or None.
    #[getter]
    fn active<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        to_python(py, &self.0.active())
    }

    /// Each unit's section, from 1, in the order drawn. There are 6, 8, 10 or 12 `sections`, 6 unless
    /// given, and each has `room` for that many units.
    #[pyo3(signature = (sections = None, *, room = None))]
    fn deploy<'py>(
        &mut self,
        py: Python<'py>,
        sections: Option<&Bound<'_, PyAny>>,
        room: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let sections = sections.map_or(Ok(6), |sections| count(sections, "sections"))?;
        let room = room.map(|room| count(room, "room")).transpose()?;
        let placed = self.0.deploy(sections, room).raise()?.into_iter();
        to_python(py, &placed.map(|(unit, at)| (unit, at.into())).collect::<Map<_, Value>>())
    }

    /// Starts the next turn, with the Army deck shuffled.
    fn new_turn(&mut self) {
        self.0.new_turn();
    }

    /// Draws a unit and then an Action card. None once every unit has acted this turn.
    fn activate<'py>(&mut self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        to_python(py, &self.0.activate())
    }

    /// The forced action, or else the card's orders, for the active unit as it starts.
    ///
    /// Each of the `enemies` has a `name` and a `distance`. Asking again starts the activation
    /// over, with the same card.
    #[pyo3(signature = (enemies, *, on_objective = false))]
    fn orders<'py>(
        &mut self,
        enemies: &Bound<'py, PyAny>,
        on_objective: bool,
    ) -> PyResult<Bound<'py, PyAny>> {
        to_python(enemies.py(), &self.0.orders(&situation(enemies, on_objective)?).raise()?)
    }

    /// The next of those orders that is possible as things lie now. None when there is no more.
    #[pyo3(signature = (enemies, *, on_objective = false))]
    fn step<'py>(
        &mut self,
        enemies: &Bound<'py, PyAny>,
        on_objective: bool,
    ) -> PyResult<Bound<'py, PyAny>> {
        to_python(enemies.py(), &self.0.step(&situation(enemies, on_objective)?).raise()?)
    }

    /// Takes a destroyed unit out of the Army deck for good.
    fn remove(&mut self, unit: &str) -> PyResult<()> {
        self.0.remove(unit).raise()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        Ok((PyType::new::<Self>(py).getattr("load")?, (self.save(),)))
    }

    fn __repr__(&self) -> String {
        format!("<Assistant, turn {}, {} units>", self.turn(), self.0.roles().len())
    }
}
