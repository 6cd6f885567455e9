//! Python values to and from JSON data, with other libraries' numbers taken as numbers.

use bloodberets_core::ErrorKind;
use bloodberets_core::bindings::{MAX_BYTES, MAX_VALUES, decode, shorten};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyBytes, PyFloat, PyInt, PyMapping, PySequence, PyString};
use serde::Serialize;
use serde_json::{Map, Number, Value};

use crate::errors::exception;

const MAX_DEPTH: usize = 32;

/// Something from the Python half of the package.
pub(crate) fn from_package<'py>(
    py: Python<'py>,
    module: &str,
    name: &str,
) -> PyResult<Bound<'py, PyAny>> {
    py.import(format!("bloodberets.{module}"))?.getattr(name)
}

pub(crate) fn to_python<'py>(
    py: Python<'py>,
    data: &impl Serialize,
) -> PyResult<Bound<'py, PyAny>> {
    Ok(pythonize::pythonize(py, data)?)
}

/// Reads `object` as JSON data. What cannot be read is an error of this `kind`.
pub(crate) fn to_json(object: &Bound<'_, PyAny>, kind: ErrorKind) -> PyResult<Value> {
    Reader { kind, values: 0, bytes: 0, path: Vec::new() }.read(object, 0)
}

/// Reads a count, a seed or an id that a user passed as `name`.
pub(crate) fn whole(object: &Bound<'_, PyAny>, name: &str) -> PyResult<u64> {
    let float =
        || object.extract::<f64>().ok().filter(|f| f.fract() == 0.0 && (0.0..9e15).contains(f));
    object.extract().ok().or_else(|| float().map(|f| f as u64)).ok_or_else(|| {
        let message =
            format!("{name} must be a whole number from 0 to 2**64 - 1, not {}", shown(object));
        exception(ErrorKind::Argument, "bad_value", &message)
    })
}

/// As [`whole`], for a number that the core holds in fewer bits.
pub(crate) fn count<T: TryFrom<u64>>(object: &Bound<'_, PyAny>, name: &str) -> PyResult<T> {
    let number = whole(object, name)?;
    number.try_into().map_err(|_| {
        exception(
            ErrorKind::Argument,
            "out_of_range",
            &format!("{name} cannot be as much as {number}"),
        )
    })
}

/// A user's value, short enough for a message.
pub(crate) fn shown(object: &Bound<'_, PyAny>) -> String {
    shorten(&format!("{object:?}"))
}

/// The text of a save, from a string or from the bytes of a file.
pub(crate) fn saved_text(text: &Bound<'_, PyAny>) -> PyResult<String> {
    if let Ok(bytes) = text.cast::<PyBytes>() {
        let bytes = bytes.as_bytes();
        // Enough to be refused, and no more.
        Ok(decode(&bytes[..bytes.len().min(2 * MAX_BYTES + 4)]))
    } else if let Ok(text) = text.cast::<PyString>() {
        Ok(text.to_string_lossy().into_owned())
    } else {
        let cure = "for a file, pass pathlib.Path(name).read_bytes()";
        Err(PyTypeError::new_err(format!(
            "load takes the text of a save, not {}; {cure}",
            shown(text)
        )))
    }
}

/// As [`whole`], for an argument that may be left out.
pub(crate) fn whole_or(
    object: Option<&Bound<'_, PyAny>>,
    name: &str,
    default: u64,
) -> PyResult<u64> {
    object.map_or(Ok(default), |object| whole(object, name))
}

struct Reader {
    kind: ErrorKind,
    values: usize,
    bytes: usize,
    path: Vec<String>,
}

impl Reader {
    fn read(&mut self, object: &Bound<'_, PyAny>, depth: usize) -> PyResult<Value> {
        self.values += 1;
        if depth > MAX_DEPTH || self.values > MAX_VALUES {
            return Err(self.too_many());
        }
        if object.is_none() {
            Ok(Value::Null)
        } else if let Ok(text) = object.cast::<PyString>() {
            self.text(text).map(Value::from)
        } else if let Ok(flag) = object.cast::<PyBool>() {
            Ok(flag.is_true().into())
        } else if object.is_instance_of::<PyInt>() {
            let small = object.extract::<i64>().map(Value::from);
            small
                .or_else(|_| object.extract::<u64>().map(Value::from))
                .or_else(|_| self.float(object))
        } else if object.is_instance_of::<PyFloat>() {
            self.float(object)
        } else if let Ok(mapping) = object.cast::<PyMapping>() {
            self.read_mapping(mapping, depth)
        } else if object.cast::<PySequence>().is_ok() && !object.is_instance_of::<PyBytes>() {
            object.try_iter()?.map(|item| self.read(&item?, depth + 1)).collect()
        } else if object.hasattr("tolist")? {
            // An array may stand for far more values than it has bytes.
            let size = object.getattr("size").and_then(|size| size.extract::<usize>());
            if size.is_ok_and(|size| size > MAX_VALUES) {
                return Err(self.too_many());
            }
            self.read(&object.call_method0("tolist")?, depth + 1)
        } else if let Ok(index) = object.extract::<i64>() {
            Ok(index.into())
        } else {
            self.float(object)
        }
    }

    fn too_many(&self) -> PyErr {
        let limits = format!("over the limit of {MAX_DEPTH} levels or {MAX_VALUES} values");
        exception(self.kind, "too_large", &limits)
    }

    /// One string may be in a list many times, and is copied each time.
    fn text(&mut self, text: &Bound<'_, PyString>) -> PyResult<String> {
        let text = text.to_string_lossy();
        self.bytes += text.len();
        if self.bytes > MAX_BYTES {
            let limit = format!("over the limit of {} MiB of text", MAX_BYTES >> 20);
            return Err(exception(self.kind, "too_large", &limit));
        }
        Ok(text.into_owned())
    }

    fn read_mapping(&mut self, mapping: &Bound<'_, PyMapping>, depth: usize) -> PyResult<Value> {
        let mut fields = Map::new();
        for item in mapping.items()? {
            let (key, value): (Bound<'_, PyAny>, Bound<'_, PyAny>) = item.extract()?;
            let key = self.text(&key.str()?)?;
            self.path.push(key);
            let value = self.read(&value, depth + 1)?;
            let key = self.path.pop().unwrap_or_default();
            // As 1 and "1" are, once both are text.
            if fields.contains_key(&key) {
                let cause = format!("the key {} is given twice", shorten(&key));
                return Err(exception(self.kind, "duplicate", &cause));
            }
            fields.insert(key, value);
        }
        Ok(fields.into())
    }

    fn float(&self, object: &Bound<'_, PyAny>) -> PyResult<Value> {
        let cause = match object.extract::<f64>().map(Number::from_f64) {
            Ok(Some(number)) => return Ok(number.into()),
            Ok(None) => format!("a number must be finite, not {object}"),
            Err(_) if object.is_instance_of::<PyInt>() => "the number is too large".to_owned(),
            Err(_) => format!("{} is not JSON data", object.get_type().name()?),
        };
        let place =
            if self.path.is_empty() { String::new() } else { shorten(&self.path.join(".")) + ": " };
        Err(exception(self.kind, "malformed", &(place + &cause)))
    }
}

/// What a user gave as a mission: its id, or else no id and a position.
pub(crate) fn mission_or_position(given: &Bound<'_, PyAny>) -> PyResult<(String, Option<Value>)> {
    if given.cast::<pyo3::types::PyMapping>().is_ok() {
        return Ok((String::new(), Some(to_json(given, ErrorKind::Rules)?)));
    }
    let id = given.cast::<PyString>().map_err(|_| {
        let cause = format!("a mission is an id or a position, not {}", shown(given));
        pyo3::exceptions::PyTypeError::new_err(cause)
    })?;
    Ok((id.extract()?, None))
}
