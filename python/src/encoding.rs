//! One game as arrays of numbers, for the environments of `bloodberets.rl`.

use bloodberets_core::ErrorKind;
use bloodberets_core::bindings::{self as core, Mode, Observations};
use numpy::PyReadwriteArrayDyn;
use pyo3::prelude::*;

use crate::convert::{to_json, to_python};
use crate::errors::Raise;
use crate::game::Game;

/// An array to write observations into.
#[derive(FromPyObject)]
pub(crate) enum Room<'py> {
    Bytes(PyReadwriteArrayDyn<'py, u8>),
    Planes(PyReadwriteArrayDyn<'py, f32>),
}

impl Room<'_> {
    pub(crate) fn observations(&mut self) -> PyResult<Observations<'_>> {
        Ok(match self {
            Self::Bytes(bytes) => Observations::Bytes(bytes.as_slice_mut()?),
            Self::Planes(values) => Observations::Planes(values.as_slice_mut()?),
        })
    }
}

pub(crate) fn given_mode(mode: &Bound<'_, PyAny>) -> PyResult<Mode> {
    core::read("mode", &to_json(mode, ErrorKind::Argument)?).raise()
}

/// The observations and ids of one mission under some rules. Its methods take games of those.
#[pyclass(module = "bloodberets._core", frozen)]
pub(crate) struct Encoding(core::Encoding);

#[pymethods]
impl Encoding {
    #[new]
    fn new(mode: &Bound<'_, PyAny>, game: &Game) -> PyResult<Self> {
        core::Encoding::new(&given_mode(mode)?, &game.0).raise().map(Self)
    }

    /// The name of each plane; none for bytes.
    #[getter]
    fn planes(&self) -> Vec<String> {
        self.0.planes.clone()
    }

    /// That of an observation.
    #[getter]
    fn shape(&self) -> Vec<usize> {
        self.0.shape.clone()
    }

    /// The name and the length of each run of ids that belong together.
    #[getter]
    fn id_blocks(&self) -> Vec<(String, u32)> {
        self.0.id_blocks.clone()
    }

    /// Writes what a viewer knows.
    fn observe(&self, game: &Game, viewer: &str, mut out: Room<'_>) -> PyResult<()> {
        self.0.observe_any(&game.0, viewer, out.observations()?).raise()
    }

    /// The ids of the side to act.
    fn legal_ids(&self, game: &Game) -> Vec<u32> {
        self.0.legal_ids_any(&game.0)
    }

    /// The action that a legal id stands for.
    fn action<'py>(&self, py: Python<'py>, game: &Game, id: i64) -> PyResult<Bound<'py, PyAny>> {
        to_python(py, &self.0.action_any(&game.0, id).raise()?)
    }

    /// Takes a legal id.
    fn take(&self, game: &mut Game, id: i64) -> PyResult<()> {
        self.0.take_any(&mut game.0, id).raise()
    }

    /// With whole moves, makes the decision that is due if it has only one choice, and says so.
    fn take_forced(&self, game: &mut Game) -> PyResult<bool> {
        self.0.take_forced_any(&mut game.0).raise()
    }
}

/// How a game stands for a side.
#[pyfunction]
pub(crate) fn counters<'py>(
    py: Python<'py>,
    game: &Game,
    side: &str,
) -> PyResult<Bound<'py, PyAny>> {
    to_python(py, &core::counters(&game.0, side).raise()?)
}
