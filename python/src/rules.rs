//! `bloodberets.Rules`.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;

use bloodberets_core::{self as core, ErrorKind};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

use crate::convert::{from_package, shown, to_json, to_python};
use crate::errors::{Raise, exception};

/// Every number, map and switch of a rule system. Rules never change in place.
///
/// `Rules()` is Blood Berets, and `Rules("alkemy")` is Alkemy Blitz.
#[pyclass(module = "bloodberets", frozen, eq, mapping)]
#[derive(PartialEq)]
pub(crate) struct Rules(pub(crate) core::Rules);

/// The rules that a user passed as `rules=`, who may have passed their file or their changes.
#[pyfunction]
pub(crate) fn given_rules(rules: &Bound<'_, PyAny>) -> PyResult<Rules> {
    rules.cast::<Rules>().map(|rules| Rules(rules.get().0.clone())).map_err(|_| {
        let cure = "read a file with Rules.load(path), or make changes with Rules().tweak({...})";
        PyTypeError::new_err(format!("rules must be Rules, not {}; {cure}", shown(rules)))
    })
}

#[pymethods]
impl Rules {
    #[new]
    #[pyo3(signature = (system = "blood_berets"))]
    fn new(system: &str) -> PyResult<Self> {
        core::Rules::new(system).raise().map(Self)
    }

    /// Reads a file that holds changes to the built-in rules, or all of them.
    #[staticmethod]
    fn load(path: PathBuf) -> PyResult<Self> {
        core::Rules::load(path).raise().map(Self)
    }

    /// `rules`, or else the built-in ones, with the changes in some data frames. Each is laid out
    /// as `table` gives it.
    #[staticmethod]
    #[pyo3(signature = (*frames, rules = None))]
    fn from_frame(frames: &Bound<'_, PyTuple>, rules: Option<&Bound<'_, PyAny>>) -> PyResult<Self> {
        let base = rules.map(given_rules).transpose()?.map(|rules| rules.0);
        let tables = from_package(frames.py(), "_lab.data_frames", "cells")?.call1(frames)?;
        let tables: Vec<_> = serde_json::from_value(to_json(&tables, ErrorKind::Rules)?)
            .map_err(|error| exception(ErrorKind::Rules, "malformed", &error.to_string()))?;
        core::Rules::from_tables(&tables, base.as_ref()).raise().map(Self)
    }

    /// One section, such as "weapons", with a row for each entry.
    #[pyo3(signature = (section = "profiles"))]
    fn table<'py>(&self, py: Python<'py>, section: &str) -> PyResult<Bound<'py, PyAny>> {
        let rows = self.0.to_table(section).raise()?;
        let header = to_python(py, &rows[0])?;
        let rows = to_python(py, &&rows[1..])?;
        from_package(py, "_lab.table", "Table")?.call1((header, rows))
    }

    /// Writes all of the rules, in the format that the extension says.
    fn save(&self, path: PathBuf) -> PyResult<()> {
        self.0.save(path).raise()
    }

    /// The name of the rule system.
    #[getter]
    fn system(&self) -> &'static str {
        self.0.system()
    }

    /// The names of its two sides.
    #[getter]
    fn sides(&self) -> (&'static str, &'static str) {
        self.0.sides().into()
    }

    /// The ids of the missions.
    #[getter]
    fn missions(&self) -> Vec<&str> {
        self.0.missions().collect()
    }

    /// New rules, with changes such as `{"profiles.trooper.shooting": 9}`.
    fn tweak(&self, changes: &Bound<'_, PyAny>) -> PyResult<Self> {
        self.0.tweak(&to_json(changes, ErrorKind::Rules)?).raise().map(Self)
    }

    /// What changed from `other` to these rules, as a dict of `key: (old, new)` that prints well.
    fn diff<'py>(&self, py: Python<'py>, other: &Self) -> PyResult<Bound<'py, PyAny>> {
        let changes = PyDict::new(py);
        for change in self.0.diff(&other.0) {
            changes.set_item(change.key, to_python(py, &(change.old, change.new))?)?;
        }
        from_package(py, "_lab.diff", "Diff")?.call1((changes,))
    }

    /// All of the rules, as nested dicts.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        to_python(py, self.0.data())
    }

    fn __getitem__<'py>(&self, py: Python<'py>, key: &str) -> PyResult<Bound<'py, PyAny>> {
        to_python(py, self.0.get(key).raise()?)
    }

    /// The names of the sections.
    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, pyo3::types::PyIterator>> {
        to_python(py, self.0.data())?.try_iter()
    }

    fn __contains__(&self, key: &str) -> bool {
        self.0.get(key).is_ok()
    }

    fn __hash__(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.0.data().hash(&mut hasher);
        hasher.finish()
    }

    fn __repr__(&self) -> PyResult<String> {
        let changes = self.0.diff(&core::Rules::new(self.system()).raise()?).len();
        Ok(format!("<Rules {}, keys changed: {changes}>", self.system()))
    }

    #[staticmethod]
    fn _from_json(text: &str) -> PyResult<Self> {
        core::Rules::from_json(text).raise().map(Self)
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        Ok((this.get_type().getattr("_from_json")?, (this.get().0.to_json(),)))
    }
}
