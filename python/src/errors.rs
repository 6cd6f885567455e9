//! The core's errors as the package's exceptions.

use bloodberets_core::{Error, ErrorKind};
use pyo3::prelude::*;

/// Turns a refusal into the exception of its kind.
pub(crate) trait Raise<T> {
    fn raise(self) -> PyResult<T>;
}

impl<T> Raise<T> for Result<T, Error> {
    #[inline]
    fn raise(self) -> PyResult<T> {
        self.map_err(|error| exception(error.kind(), error.code(), &error.to_string()))
    }
}

pub(crate) fn exception(kind: ErrorKind, code: &str, message: &str) -> PyErr {
    let class = match kind {
        ErrorKind::IllegalAction => "IllegalAction",
        ErrorKind::Rules => "RulesError",
        ErrorKind::Save => "SaveError",
        _ => "ArgumentError",
    };
    Python::attach(|py| {
        let made =
            py.import("bloodberets._errors").and_then(|m| m.call_method1(class, (message, code)));
        made.map_or_else(|failure| failure, PyErr::from_value)
    })
}
