//! The native half of `bloodberets.rl.vector_env`. NumPy is first needed when one is stepped.

use bloodberets_core::bindings::{self as core, Course, Step};
use numpy::{PyArray1, PyReadonlyArray1, PyReadwriteArray2};
use pyo3::prelude::*;

use crate::agent::Agent;
use crate::convert::{count, mission_or_position, whole};
use crate::errors::Raise;
use crate::rules::Rules;

type Column<'py, T> = Bound<'py, PyArray1<T>>;
/// The sides, the rewards, and whether each game is over and each id was refused.
type Steps<'py> = (Column<'py, u8>, Column<'py, f32>, Column<'py, bool>, Column<'py, bool>);

/// Many games stepped together. Use `bloodberets.rl.vector_env`.
#[pyclass(module = "bloodberets._core")]
pub(crate) struct Environments(core::Environments);

#[pymethods]
impl Environments {
    #[new]
    fn new(
        rules: &Rules,
        mission: &Bound<'_, PyAny>,
        lanes: &Bound<'_, PyAny>,
        against: Option<(String, PyRef<'_, Agent>)>,
        quick_setup: bool,
        patience: &Bound<'_, PyAny>,
    ) -> PyResult<Self> {
        let (mission, position) = mission_or_position(mission)?;
        let mut course = Course::new(&rules.0, &mission);
        course.position = position;
        course.against = against.map(|(side, agent)| (side, agent.agent.clone()));
        course.quick_setup = quick_setup;
        course.patience = count(patience, "patience")?;
        core::Environments::new(&course, count(lanes, "num_envs")?, 0).raise().map(Self)
    }

    /// Starts every game over.
    fn reset(&mut self, py: Python<'_>, seed: &Bound<'_, PyAny>) -> PyResult<()> {
        let seed = whole(seed, "seed")?;
        py.detach(|| self.0.reset(seed)).raise()
    }

    /// Takes one id in each game.
    fn step(&mut self, py: Python<'_>, ids: PyReadonlyArray1<'_, i64>) -> PyResult<()> {
        let ids = ids.as_slice()?;
        py.detach(|| self.0.step(ids).map(drop)).raise()
    }

    /// Writes the observations and masks into these arrays, and returns what the last step brought.
    fn observe<'py>(
        &self,
        py: Python<'py>,
        mut observations: PyReadwriteArray2<'_, u8>,
        mut masks: PyReadwriteArray2<'_, bool>,
    ) -> PyResult<Steps<'py>> {
        let observations = observations.as_slice_mut()?;
        let masks = masks.as_slice_mut()?;
        py.detach(|| self.0.observe(observations, masks)).raise()?;
        let steps = || self.0.steps().iter();
        Ok((
            PyArray1::from_iter(py, steps().map(|step: &Step| step.side)),
            PyArray1::from_iter(py, steps().map(|step| step.reward.into())),
            PyArray1::from_iter(py, steps().map(|step| step.over)),
            PyArray1::from_iter(py, steps().map(|step| step.refused)),
        ))
    }

    /// A legal id for each game, drawn evenly.
    fn random_ids<'py>(&mut self, py: Python<'py>) -> Column<'py, i64> {
        PyArray1::from_vec(py, self.0.random_ids())
    }
}
