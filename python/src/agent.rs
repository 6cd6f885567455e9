//! `bloodberets.Agent`.

use bloodberets_core as core;
use pyo3::prelude::*;
use pyo3::types::PyType;

use crate::assistant::read_deck;
use crate::convert::{count, saved_text, to_python, whole_or};
use crate::errors::Raise;
use crate::game::Game;

/// A built-in player: `random`, `sara`, `scripted` or `search`. For a menu of difficulty, there are
/// also `easy`, `normal`, `hard` and `expert`.
///
/// It sees only what the side to act knows. `budget` is the most simulations that `search` runs for
/// a move. `deck` is the path or the data of an Action deck for `sara`.
/// A copy or a pickle of an agent remembers what it does, and goes on alike.
#[pyclass(module = "bloodberets")]
pub(crate) struct Agent {
    pub(crate) agent: core::Agent,
}

#[pymethods]
impl Agent {
    #[new]
    #[pyo3(signature = (name, seed = None, *, budget = None, deck = None))]
    fn new(
        name: &str,
        seed: Option<&Bound<'_, PyAny>>,
        budget: Option<&Bound<'_, PyAny>>,
        deck: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Self> {
        let mut agent = core::Agent::new(name, whole_or(seed, "seed", 0)?).raise()?;
        if let Some(budget) = budget {
            agent = agent.with_budget(count(budget, "budget")?).raise()?;
        }
        if let Some(deck) = deck.map(read_deck).transpose()? {
            agent = agent.with_deck(deck).raise()?;
        }
        Ok(Self { agent })
    }

    /// The agent that `save` wrote. It goes on as that one would.
    #[staticmethod]
    fn load(text: &Bound<'_, PyAny>) -> PyResult<Self> {
        core::Agent::load(&saved_text(text)?).raise().map(|agent| Self { agent })
    }

    /// The agent as JSON text, with all that it remembers. That may hold its side's secrets.
    fn save(&self) -> String {
        self.agent.save()
    }

    /// Its name.
    #[getter]
    fn name(&self) -> &'static str {
        self.agent.name()
    }

    /// Its action for the side to act. The game is left as it is.
    fn choose<'py>(&mut self, py: Python<'py>, game: &Game) -> PyResult<Bound<'py, PyAny>> {
        to_python(py, &py.detach(|| self.agent.choose_any(&game.0)).raise()?)
    }

    /// Thinks for about so many `simulations`, 20 unless given. It gives None until its search is
    /// done, and then what `choose` would. If the game changes meanwhile, it starts again.
    #[pyo3(signature = (game, simulations = None))]
    fn think<'py>(
        &mut self,
        py: Python<'py>,
        game: &Game,
        simulations: Option<&Bound<'py, PyAny>>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let slice = simulations.map_or(Ok(20), |it| count(it, "simulations"))?;
        to_python(py, &py.detach(|| self.agent.think_any(&game.0, slice)).raise()?)
    }

    /// Why it made its last choice, in a sentence that may tell its secrets. `random` gives `None`.
    fn explain(&self) -> Option<String> {
        self.agent.explain()
    }

    fn __str__(&self) -> String {
        core::bindings::agent_label(&self.agent)
    }

    fn __repr__(&self) -> String {
        format!("<Agent {}>", self.name())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        Ok((PyType::new::<Self>(py).getattr("load")?, (self.save(),)))
    }
}
