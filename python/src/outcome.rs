//! `bloodberets.Outcome`.

use pyo3::prelude::*;

/// How a game ended.
#[pyclass(module = "bloodberets", frozen, eq, hash, get_all)]
#[derive(PartialEq, Hash)]
pub(crate) struct Outcome {
    /// A side, or None for a draw.
    winner: Option<String>,
    /// A stable word, such as `turn_limit`.
    reason: String,
}

#[pymethods]
impl Outcome {
    #[new]
    pub(crate) fn new(winner: Option<String>, reason: String) -> Self {
        Self { winner, reason }
    }

    fn __repr__(&self) -> String {
        let winner = self.winner.as_ref().map_or("None".to_owned(), |side| format!("'{side}'"));
        format!("Outcome(winner={winner}, reason='{}')", self.reason)
    }

    fn __getnewargs__(&self) -> (Option<&str>, &str) {
        (self.winner.as_deref(), &self.reason)
    }
}
