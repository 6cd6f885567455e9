//! The native half of the `bloodberets` Python package. It converts, and holds no rule.

mod agent;
mod assistant;
mod convert;
mod environments;
mod errors;
mod game;
mod lab;
mod outcome;
mod rules;
mod seats;

use bloodberets_core::bindings;
use pyo3::prelude::*;

/// The native half of the package. Import from `bloodberets` itself.
#[pymodule]
fn _core(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    module.add("MAX_GAMES", bindings::MAX_GAMES)?;
    module.add("MAX_ROWS", bindings::MAX_ROWS)?;
    module.add("MAX_THREADS", bindings::MAX_THREADS)?;
    module.add_function(wrap_pyfunction!(rules::given_rules, module)?)?;
    module.add_class::<agent::Agent>()?;
    module.add_class::<assistant::Assistant>()?;
    module.add_function(wrap_pyfunction!(assistant::deck, module)?)?;
    module.add_class::<environments::Environments>()?;
    module.add_class::<game::Game>()?;
    module.add_class::<outcome::Outcome>()?;
    module.add_class::<lab::Chances>()?;
    module.add_class::<lab::Series>()?;
    module.add_class::<rules::Rules>()?;
    Ok(())
}
