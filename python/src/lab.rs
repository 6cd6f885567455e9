//! The native side of the designer's tools: exact odds, and batches of games.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use bloodberets_core::bindings;
use bloodberets_core::{self as core, Batch, ErrorKind, Progress, Tally};
use pyo3::exceptions::{PyKeyError, PyRuntimeError};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyTuple};

use crate::convert::{mission_or_position, to_json, to_python, whole};
use crate::errors::Raise;
use crate::game::Game;
use crate::guests::{Guest, hosting};
use crate::rules::{Rules, given_rules};
use crate::seats::Seat;

/// How often a running batch looks for Ctrl-C and moves the progress bar.
const HEARTBEAT: Duration = Duration::from_millis(40);

/// The fields of exact odds, each converted only when it is asked for.
#[pyclass(module = "bloodberets._core", frozen, mapping)]
pub(crate) struct Chances(core::Odds);

#[pymethods]
impl Chances {
    #[new]
    fn new(rules: &Bound<'_, PyAny>, question: &Bound<'_, PyAny>) -> PyResult<Self> {
        given_rules(rules)?.0.odds(&to_json(question, ErrorKind::Argument)?).raise().map(Self)
    }

    fn __getitem__<'py>(&self, py: Python<'py>, field: &str) -> PyResult<Bound<'py, PyAny>> {
        match field {
            "need" => to_python(py, &self.0.need),
            "success" => to_python(py, &self.0.success),
            "kill" => to_python(py, &self.0.kill),
            "wounds" => to_python(py, &self.0.wounds),
            "rolls" => {
                to_python(py, &core::bindings::odds_as_json(&self.0, &Default::default())["rolls"])
            }
            "victims" => to_python(py, &self.0.victims),
            "cells" => to_python(py, &self.0.cells),
            "using" => to_python(py, &self.0.using),
            _ => Err(PyKeyError::new_err(field.to_owned())),
        }
    }
}

/// A mission, its rules, a seed and two players, from which any numbered games can be played.
#[pyclass(module = "bloodberets._core", frozen)]
pub(crate) struct Series {
    batch: Batch,
    /// The Python callables that take the place of the batch's agents.
    guests: [Option<Guest>; 2],
}

#[pymethods]
impl Series {
    #[new]
    fn new(
        rules: &Rules,
        mission: &Bound<'_, PyAny>,
        seed: &Bound<'_, PyAny>,
        players: &Bound<'_, PyTuple>,
    ) -> PyResult<Self> {
        let (mission, position) = mission_or_position(mission)?;
        let mut batch = Batch::new(&rules.0, &mission, 0);
        batch.position = position;
        let mut guests = [None, None];
        batch.seed = whole(seed, "seed")?;
        for ((agent, guest), player) in batch.agents.iter_mut().zip(&mut guests).zip(players) {
            match Seat::of(player, |name| core::Agent::new(name, 0))? {
                Seat::Named(named) => *agent = named,
                Seat::Agent(own) => *agent = own.try_borrow()?.agent.clone(),
                Seat::Guest(own, _) => *guest = Some(own),
            }
        }
        // Playing no games checks the mission.
        batch.run().raise()?;
        Ok(Self { batch, guests })
    }

    /// Plays games `start` to `stop`, and tells `watch` now and then how many have ended.
    ///
    /// Returns their tally and, with `rows`, a byte for each: the winner's place among the sides,
    /// or 2 for a draw.
    fn play<'py>(
        &self,
        start: u64,
        stop: u64,
        threads: usize,
        rows: bool,
        watch: &Bound<'py, PyAny>,
    ) -> PyResult<(Bound<'py, PyAny>, Bound<'py, PyBytes>)> {
        let py = watch.py();
        let mut batch = self.batch.clone();
        batch.games = start..stop;
        batch.threads = threads;
        batch.rows = rows;
        let tally = self.run(batch, watch)?;
        let sides = self.batch.rules.sides();
        let place = |winner| sides.iter().position(|&side| side == winner).unwrap_or(2) as u8;
        let winners: Vec<u8> = tally.rows.iter().map(|row| place(row.winner)).collect();
        Ok((to_python(py, &tally)?, PyBytes::new(py, &winners)))
    }

    /// Plays games `start` to `stop` again, and counts what was on offer and what was used.
    fn usage<'py>(
        &self,
        start: u64,
        stop: u64,
        watch: &Bound<'py, PyAny>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let mut batch = self.batch.clone();
        batch.games = start..stop;
        batch.usage = true;
        to_python(watch.py(), &self.run(batch, watch)?.usage)
    }

    /// Game `number`, with its history.
    fn replay(&self, py: Python<'_>, number: u64) -> PyResult<Game> {
        let batch = self.batch.clone();
        let game = if self.has_guests() {
            let progress = Progress::default();
            hosting(py, self.guests(), &|_| Ok(()), |guests| {
                bindings::replay(&batch, number, guests, &progress)
            })
        } else {
            in_background(py, &|_| Ok(()), move |progress| {
                bindings::replay(&batch, number, [None, None], progress)
            })
        };
        game.map(Game)
    }
}

impl Series {
    fn guests(&self) -> [Option<&Guest>; 2] {
        self.guests.each_ref().map(Option::as_ref)
    }

    fn has_guests(&self) -> bool {
        self.guests.iter().any(Option::is_some)
    }

    fn run(&self, mut batch: Batch, watch: &Bound<'_, PyAny>) -> PyResult<Tally> {
        let py = watch.py();
        if !self.has_guests() {
            let tell = |games| watch.call1((games,)).map(drop);
            return in_background(py, &tell, move |it| bindings::run(&batch, [None, None], it));
        }
        // On the caller's thread alone, a callable is asked in the same order every time.
        batch.threads = 1;
        let progress = Progress::default();
        let told = AtomicU64::new(0);
        let watch = watch.as_unbound();
        let tell = |py: Python<'_>| match progress.games() {
            games if told.swap(games, Relaxed) == games => Ok(()),
            games => watch.call1(py, (games,)).map(drop),
        };
        hosting(py, self.guests(), &tell, |guests| bindings::run(&batch, guests, &progress))
    }
}

/// Plays on other threads, so that this one can answer Ctrl-C without waiting for a long search.
fn in_background<T: Send + 'static>(
    py: Python<'_>,
    watch: &dyn Fn(u64) -> PyResult<()>,
    play: impl FnOnce(&Progress) -> core::Result<T> + Send + 'static,
) -> PyResult<T> {
    let progress = Arc::new(Progress::default());
    let (sender, mut receiver) = mpsc::channel();
    let shared = progress.clone();
    std::thread::Builder::new().spawn(move || sender.send(play(&shared)).ok())?;
    loop {
        let receiver = &mut receiver;
        match py.detach(move || receiver.recv_timeout(HEARTBEAT)) {
            Ok(played) => return played.raise(),
            Err(RecvTimeoutError::Disconnected) => {
                return Err(PyRuntimeError::new_err("the engine failed during a batch of games"));
            }
            Err(RecvTimeoutError::Timeout) => {
                let beat = py.check_signals().and_then(|()| watch(progress.games()));
                beat.inspect_err(|_| progress.cancel())?;
            }
        }
    }
}
