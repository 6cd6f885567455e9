//! `bloodberets.read_map`.

use std::path::PathBuf;

use bloodberets_core::ErrorKind;
use pyo3::prelude::*;
use pyo3::types::PyMapping;

use crate::convert::{shown, to_python};
use crate::errors::{Raise, exception};

/// Reads a .tmx or .tmj file of the Tiled editor, as a dict with a `map` and its `areas`.
///
/// Each key of `legend` is the name of a layer, or the class or the id of a tile, and its value is the
/// sign of the cells that have one. An upper layer covers a lower, and all else is clear. The areas
/// are the named rectangles. No image is needed.
#[pyfunction]
#[pyo3(signature = (path, legend = None))]
pub(crate) fn read_map<'py>(
    py: Python<'py>,
    path: PathBuf,
    legend: Option<&Bound<'py, PyMapping>>,
) -> PyResult<Bound<'py, PyAny>> {
    let mut signs = Vec::new();
    for item in legend.map(PyMappingMethods::items).transpose()?.into_iter().flatten() {
        let (key, sign): (Bound<'py, PyAny>, Bound<'py, PyAny>) = item.extract()?;
        let refuse = |_| {
            let cause = format!(
                "legend: {} must have one character for its sign, not {}",
                shown(&key),
                shown(&sign)
            );
            exception(ErrorKind::Argument, "bad_value", &cause)
        };
        signs.push((key.str()?.extract::<String>()?, sign.extract::<char>().map_err(refuse)?));
    }
    let legend = signs.iter().map(|(key, sign)| (key.as_str(), *sign));
    let found = py.detach(|| bloodberets_core::read_map(&path, legend)).raise()?;
    // Through JSON, so that its corners are lists, as they are in rules.
    to_python(py, &serde_json::json!(found))
}
