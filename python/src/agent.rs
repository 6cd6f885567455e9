//! `bloodberets.Agent`.

use bloodberets_core as core;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

use crate::assistant::read_deck;
use crate::convert::{count, to_python, whole_or};
use crate::errors::Raise;
use crate::game::Game;

/// A built-in player: `random`, `sara`, `scripted` or `search`. For a menu of difficulty, there are
/// also `easy`, `normal`, `hard` and `expert`.
///
/// It sees only what the side to act knows. `budget` is the most simulations that `search` runs for
/// a move. `deck` is the path or the data of an Action deck for `sara`.
/// A copy or a pickle of an agent starts afresh from its seed.
#[pyclass(module = "bloodberets")]
pub(crate) struct Agent {
    pub(crate) agent: core::Agent,
    /// The arguments that it was made with, for pickling.
    arguments: Py<PyDict>,
}

#[pymethods]
impl Agent {
    #[new]
    #[pyo3(signature = (name, seed = None, *, budget = None, deck = None))]
    fn new(
        py: Python<'_>,
        name: &str,
        seed: Option<&Bound<'_, PyAny>>,
        budget: Option<&Bound<'_, PyAny>>,
        deck: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Self> {
        let mut agent = core::Agent::new(name, whole_or(seed, "seed", 0)?).raise()?;
        if let Some(budget) = budget {
            agent = agent.with_budget(count(budget, "budget")?).raise()?;
        }
        let arguments = PyDict::new(py);
        if let Some(deck) = deck.map(read_deck).transpose()? {
            arguments.set_item("deck", to_python(py, &deck.to_value())?)?;
            agent = agent.with_deck(deck).raise()?;
        }
        arguments.set_item("seed", seed)?;
        arguments.set_item("budget", budget)?;
        Ok(Self { agent, arguments: arguments.unbind() })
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

    /// Why it made its last choice, in a sentence that may tell its secrets. `random` gives `None`.
    fn explain(&self) -> Option<String> {
        self.agent.explain()
    }

    fn __repr__(&self) -> String {
        format!("<Agent {}>", self.name())
    }

    fn __getnewargs_ex__<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<(Bound<'py, PyTuple>, Bound<'py, PyDict>)> {
        Ok((PyTuple::new(py, [self.name()])?, self.arguments.bind(py).copy()?))
    }
}
