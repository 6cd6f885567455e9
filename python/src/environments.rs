//! The native half of `bloodberets.rl.vector_env`. NumPy is first needed when one is stepped.

use bloodberets_core::Agent;
use bloodberets_core::bindings::{self as core, Arrays, Course, Orders, Step};
use numpy::{Element, PyArray1, PyReadonlyArray1, PyReadwriteArray2};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict};

use crate::convert::{count, mission_or_position, to_python};
use crate::encoding::{Room, given_mode};
use crate::errors::Raise;
use crate::guests::{Guest, hosting};
use crate::rules::Rules;
use crate::seats::Seat;
use crate::workers::Workers;

/// Many games stepped together. Use `bloodberets.rl.vector_env`.
#[pyclass(module = "bloodberets._core")]
pub(crate) struct Environments {
    games: core::Environments,
    /// The opponent, if that is a `Policy`.
    policy: Option<Guest>,
    workers: Workers,
}

#[pymethods]
impl Environments {
    #[new]
    #[expect(clippy::too_many_arguments, reason = "they are those of vector_env")]
    fn new(
        rules: &Rules,
        mission: &Bound<'_, PyAny>,
        lanes: &Bound<'_, PyAny>,
        against: Option<(String, Bound<'_, PyAny>)>,
        quick_setup: bool,
        patience: &Bound<'_, PyAny>,
        mode: &Bound<'_, PyAny>,
        threads: usize,
    ) -> PyResult<Self> {
        let py = mission.py();
        let (mission, position) = mission_or_position(mission)?;
        let mut course = Course::new(&rules.0, &mission);
        course.position = position;
        course.quick_setup = quick_setup;
        course.patience = count(patience, "patience")?;
        course.mode = given_mode(mode)?;
        let mut policy = None;
        if let Some((side, opponent)) = against {
            let agent = match Seat::of(opponent, |name| Agent::new(name, 0))? {
                Seat::Named(agent) => agent,
                Seat::Agent(own) => own.try_borrow()?.agent.clone(),
                Seat::Guest(guest, script) => {
                    policy = Some(guest);
                    script
                }
            };
            course.against = Some((side, agent));
        }
        let lanes = count(lanes, "num_envs")?;
        let games = py.detach(|| core::Environments::new(&course, lanes)).raise()?;
        // On the caller's thread alone, a policy is asked in the same order every time.
        let threads = if policy.is_some() { 1 } else { threads.clamp(1, lanes) };
        Ok(Self { games, policy, workers: Workers::new(threads) })
    }

    /// A seed for each game, from one for them all.
    fn seeds(&mut self, seed: u64) -> Vec<u64> {
        self.games.seeds(seed)
    }

    /// Starts over each game that has a seed. It writes the arrays, and returns the other columns.
    fn reset<'py>(
        &mut self,
        seeds: Vec<Option<u64>>,
        observations: Room<'py>,
        masks: PyReadwriteArray2<'py, bool>,
    ) -> PyResult<Bound<'py, PyDict>> {
        self.carry_out(Orders::Reset(&seeds), observations, masks)
    }

    /// The same, for one id in each game.
    fn step<'py>(
        &mut self,
        ids: PyReadonlyArray1<'py, i64>,
        observations: Room<'py>,
        masks: PyReadwriteArray2<'py, bool>,
    ) -> PyResult<Bound<'py, PyDict>> {
        self.carry_out(Orders::Step(ids.as_slice()?), observations, masks)
    }

    /// A legal id for each game, drawn evenly.
    fn random_ids<'py>(&mut self, py: Python<'py>) -> Bound<'py, PyArray1<i64>> {
        PyArray1::from_vec(py, self.games.random_ids())
    }

    /// The action that a legal id stands for in one of the games.
    fn action<'py>(&self, py: Python<'py>, lane: usize, id: i64) -> PyResult<Bound<'py, PyAny>> {
        to_python(py, &self.games.action(lane, id).raise()?)
    }

    /// All that changes, for a copy.
    fn snapshot<'py>(&self, py: Python<'py>) -> Bound<'py, PyBytes> {
        PyBytes::new(py, &py.detach(|| self.games.snapshot()))
    }

    /// Takes up the snapshot of environments that were made alike.
    fn resume(&mut self, py: Python<'_>, snapshot: &[u8]) -> PyResult<()> {
        py.detach(|| self.games.resume(snapshot)).raise()
    }
}

impl Environments {
    fn carry_out<'py>(
        &mut self,
        orders: Orders<'_>,
        mut observations: Room<'py>,
        mut masks: PyReadwriteArray2<'py, bool>,
    ) -> PyResult<Bound<'py, PyDict>> {
        let py = masks.py();
        let count = self.workers.prepare()?;
        let arrays =
            Arrays { observations: observations.observations()?, masks: masks.as_slice_mut()? };
        hosting(py, [self.policy.as_ref()], &|_| Ok(()), |[guest]| {
            let policy = if let Some(core::Guest::Policy(it)) = guest { Some(it) } else { None };
            self.workers.run(self.games.shares(orders, arrays, count, policy)?)
        })?;
        let columns = Columns { steps: self.games.steps(), all: PyDict::new(py) };
        columns.add("side", |step| step.side)?;
        columns.add("reward", |step| f32::from(step.reward))?;
        columns.add("over", |step| step.over)?;
        columns.add("refused", |step| step.refused)?;
        columns.add("kills", |step| step.counters.kills)?;
        columns.add("losses", |step| step.counters.losses)?;
        columns.add("wounds", |step| step.counters.wounds)?;
        columns.add("progress", |step| step.counters.progress)?;
        Ok(columns.all)
    }
}

/// The fields of each lane's step, as arrays by name.
struct Columns<'a, 'py> {
    steps: &'a [Step],
    all: Bound<'py, PyDict>,
}

impl Columns<'_, '_> {
    fn add<T: Element>(&self, name: &str, field: impl Fn(&Step) -> T) -> PyResult<()> {
        self.all.set_item(name, PyArray1::from_iter(self.all.py(), self.steps.iter().map(field)))
    }
}
