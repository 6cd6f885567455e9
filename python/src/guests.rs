//! Players that are written in Python: callables, and trained policies.

use std::sync::OnceLock;

use bloodberets_core::bindings::{self as core, Policy, Question, Training};
use bloodberets_core::{Error, ErrorKind};
use numpy::{PyArray1, PyArrayMethods};
use pyo3::prelude::*;
use serde_json::Value;

use crate::convert::{from_package, to_json, to_python};
use crate::errors::Raise;

/// What is done before each of a guest's decisions. If it raises, so does the game.
pub(crate) type Hook<'a> = dyn Fn(Python<'_>) -> PyResult<()> + Sync + 'a;

pub(crate) struct Guest {
    callable: Py<PyAny>,
    /// What it expects, if it is a `Policy`.
    training: Option<Training>,
}

impl Guest {
    pub(crate) fn of(callable: Bound<'_, PyAny>) -> PyResult<Self> {
        let mut training = None;
        if callable.is_instance(&from_package(callable.py(), "rl._policy", "Policy")?)? {
            let fields = core::parse_json(callable.getattr("_training")?.extract()?).raise()?;
            training = Some(core::read("policy", &fields).raise()?);
        }
        Ok(Self { callable: callable.unbind(), training })
    }

    /// As the core takes it. The first exception that it raises is kept in `raised`.
    fn seated<'a>(&'a self, before: &'a Hook<'a>, raised: &'a OnceLock<PyErr>) -> core::Guest<'a> {
        match &self.training {
            None => core::Guest::Callable(Box::new(move |view, legal| {
                call(before, raised, |py| self.act(py, &view, &legal))
            })),
            Some(training) => core::Guest::Policy(Policy {
                training,
                pick: Box::new(move |question| call(before, raised, |py| self.pick(py, question))),
            }),
        }
    }

    fn act(&self, py: Python<'_>, view: &Value, legal: &Value) -> PyResult<Value> {
        let action = self.callable.bind(py).call1((to_python(py, view)?, to_python(py, legal)?))?;
        to_json(&action, ErrorKind::IllegalAction)
    }

    fn pick(&self, py: Python<'_>, question: Question) -> PyResult<i64> {
        let observation = match question.planes.is_empty() {
            true => PyArray1::from_vec(py, question.bytes).into_any(),
            false => PyArray1::from_vec(py, question.planes).reshape(question.shape)?.into_any(),
        };
        let mask = PyArray1::from_vec(py, question.mask);
        self.callable.bind(py).call1((observation, mask))?.extract()
    }
}

fn call<T>(
    before: &Hook<'_>,
    raised: &OnceLock<PyErr>,
    ask: impl FnOnce(Python<'_>) -> PyResult<T>,
) -> Result<T, Error> {
    let answer = Python::attach(|py| {
        py.check_signals()?;
        before(py)?;
        ask(py)
    });
    answer.map_err(|error| {
        raised.get_or_init(|| error);
        Error::player("a Python player raised an exception")
    })
}

/// Runs `play` without the GIL, with these as its players. What one of them raises comes out.
pub(crate) fn hosting<T: Send, const N: usize>(
    py: Python<'_>,
    guests: [Option<&Guest>; N],
    before_each: &Hook<'_>,
    play: impl FnOnce([Option<&core::Guest<'_>>; N]) -> Result<T, Error> + Send,
) -> PyResult<T> {
    let raised = OnceLock::new();
    let played = {
        let seats = guests.map(|guest| guest.map(|guest| guest.seated(before_each, &raised)));
        let seats = seats.each_ref().map(Option::as_ref);
        py.detach(|| play(seats))
    };
    raised.into_inner().map_or_else(|| played.raise(), Err)
}
