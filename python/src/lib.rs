//! The native half of the `bloodberets` Python package. It converts, and holds no rule.

mod agent;
mod assistant;
mod convert;
mod encoding;
mod environments;
mod errors;
mod game;
mod guests;
mod lab;
mod language;
mod maps;
mod outcome;
mod rules;
mod seats;
mod workers;

use std::path::PathBuf;

use bloodberets_core::bindings;
use pyo3::prelude::*;

use crate::errors::Raise;

/// Writes a file whole or not at all.
#[pyfunction]
fn write_file(path: PathBuf, content: &[u8]) -> PyResult<()> {
    bindings::write_file(&path, content).raise()
}

/// The place of a side among `rules.sides`.
#[pyfunction]
fn side_index(rules: &rules::Rules, side: &str) -> PyResult<usize> {
    bindings::side_index(&rules.0, side).raise()
}

/// The native half of the package. Import from `bloodberets` itself.
#[pymodule]
fn _core(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    module.add("MAX_GAMES", bindings::MAX_GAMES)?;
    module.add("MAX_ROWS", bindings::MAX_ROWS)?;
    module.add("MAX_THREADS", bindings::MAX_THREADS)?;
    module.add_function(wrap_pyfunction!(rules::given_rules, module)?)?;
    module.add_function(wrap_pyfunction!(maps::read_map, module)?)?;
    module.add_function(wrap_pyfunction!(side_index, module)?)?;
    module.add_function(wrap_pyfunction!(write_file, module)?)?;
    module.add_class::<agent::Agent>()?;
    module.add_class::<assistant::Assistant>()?;
    module.add_function(wrap_pyfunction!(assistant::deck, module)?)?;
    module.add_function(wrap_pyfunction!(encoding::counters, module)?)?;
    module.add_class::<encoding::Encoding>()?;
    module.add_class::<environments::Environments>()?;
    module.add_class::<game::Game>()?;
    module.add_class::<language::Language>()?;
    module.add_class::<outcome::Outcome>()?;
    module.add_class::<lab::Chances>()?;
    module.add_class::<lab::Series>()?;
    module.add_class::<rules::Rules>()?;
    Ok(())
}
