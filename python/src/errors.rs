//! The core's errors as the package's exceptions.

use bloodberets_core::{Error, ErrorKind, Language};
use pyo3::prelude::*;
use serde::Serialize;

/// Turns a refusal into the exception of its kind.
pub(crate) trait Raise<T> {
    fn raise(self) -> PyResult<T>;
}

impl<T> Raise<T> for Result<T, Error> {
    #[inline]
    fn raise(self) -> PyResult<T> {
        self.map_err(|error| of_error(&error))
    }
}

#[cold]
fn of_error(error: &Error) -> PyErr {
    let said = error.text(&Language::default());
    keyed_exception(error.kind(), error.code(), &said.text, &said.key, &said.arguments)
}

pub(crate) fn exception(kind: ErrorKind, code: &str, message: &str) -> PyErr {
    keyed_exception(kind, code, message, "error", &serde_json::json!({"message": message}))
}

fn keyed_exception(
    kind: ErrorKind,
    code: &str,
    message: &str,
    key: &str,
    arguments: &impl Serialize,
) -> PyErr {
    let class = match kind {
        ErrorKind::IllegalAction => "IllegalAction",
        ErrorKind::Rules => "RulesError",
        ErrorKind::Save => "SaveError",
        _ => "ArgumentError",
    };
    Python::attach(|py| {
        let made = py.import("bloodberets._errors").and_then(|errors| {
            errors.call_method1(class, (message, code, key, pythonize::pythonize(py, arguments)?))
        });
        made.map_or_else(|failure| failure, PyErr::from_value)
    })
}
