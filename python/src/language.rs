//! `bloodberets.Language`.

use bloodberets_core as core;
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::convert::shown;
use crate::errors::Raise;

/// A language for a game's words: "en", "fr", or any tag with the text of a Fluent `catalogue`.
///
/// What a catalogue leaves out comes from the built-in one of that tag, or else from English.
#[pyclass(module = "bloodberets", frozen)]
pub(crate) struct Language {
    language: core::Language,
    tag: String,
    catalogue: Option<String>,
}

#[pymethods]
impl Language {
    #[new]
    #[pyo3(signature = (tag, catalogue = None))]
    fn new(tag: String, catalogue: Option<String>) -> PyResult<Self> {
        let language = match &catalogue {
            Some(catalogue) => core::Language::with_catalogue(&tag, catalogue),
            None => core::Language::new(&tag),
        };
        Ok(Self { language: language.raise()?, tag, catalogue })
    }

    fn __repr__(&self) -> String {
        format!("<Language {}>", self.tag)
    }

    fn __getnewargs__(&self) -> (&str, Option<&str>) {
        (&self.tag, self.catalogue.as_deref())
    }
}

/// What a user gave as `language`: a tag, a `Language`, or nothing for English.
pub(crate) fn given_language(given: Option<&Bound<'_, PyAny>>) -> PyResult<core::Language> {
    let Some(given) = given else { return Ok(core::Language::default()) };
    if let Ok(tag) = given.cast::<PyString>() {
        return core::Language::new(&tag.to_string_lossy()).raise();
    }
    let own = given.cast::<Language>().map_err(|_| {
        let cause = format!("a language is a tag or a Language, not {}", shown(given));
        pyo3::exceptions::PyTypeError::new_err(cause)
    })?;
    Ok(own.get().language.clone())
}
