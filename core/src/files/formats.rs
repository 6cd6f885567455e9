//! Rules in files. A file holds changes to the built-in rules, or all of them.

use std::path::Path;

use serde_json::Value;

use super::disk;
use super::document::{Document, Syntax};
use crate::engine::{Error, Fault, Result, Rules};

impl Rules {
    /// Reads a file, in the format that its extension says: `.toml`, `.json` or, with the
    /// feature `tables`, `.csv` or `.xlsx`.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        let (path, name) = (path.as_ref(), path.as_ref().display().to_string());
        let format = format_of(path).map_err(in_file(&name))?;
        let bytes = disk::read(path).map_err(in_file(&name))?;
        match format {
            Format::Document(syntax) => {
                Self::from_document(&Document::parse(&name, &disk::decode(&bytes), syntax)?)
            }
            #[cfg(feature = "tables")]
            Format::Csv => Self::from_csv(&name, &bytes),
            #[cfg(feature = "tables")]
            Format::Xlsx => Self::from_xlsx(&name, &bytes),
        }
    }

    /// Writes all of the rules, whole or not at all, in the format that the extension says.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        let (path, name) = (path.as_ref(), path.as_ref().display().to_string());
        let bytes = match format_of(path).map_err(in_file(&name))? {
            Format::Document(Syntax::Toml) => self.to_toml().into_bytes(),
            Format::Document(Syntax::Json) => self.to_json().into_bytes(),
            #[cfg(feature = "tables")]
            Format::Csv => readable(self.to_csv(), Self::from_csv).map_err(in_file(&name))?,
            #[cfg(feature = "tables")]
            Format::Xlsx => readable(self.to_xlsx(), Self::from_xlsx).map_err(in_file(&name))?,
        };
        disk::write(path, &bytes).map_err(in_file(&name))
    }

    /// Reads a TOML document.
    pub fn from_toml(text: &str) -> Result<Self> {
        Self::from_document(&Document::parse("rules", text, Syntax::Toml)?)
    }

    /// Reads a JSON document.
    pub fn from_json(text: &str) -> Result<Self> {
        Self::from_document(&Document::parse("rules", text, Syntax::Json)?)
    }

    /// A document that names no system is for one whose built-in rules it fits. If it fits none,
    /// the error is that of the system whose ids it uses most.
    fn from_document(document: &Document<'_>) -> Result<Self> {
        if let Some(system) = &document.system {
            let rules =
                Self::new(system).map_err(|error| document.blame(Fault::at("system", error)))?;
            return document.apply(&rules);
        }
        let known = |rules: &&Self| shared_keys(&document.changes, rules);
        let mut systems: Vec<&Self> = Self::all().collect();
        systems.sort_by_cached_key(|rules| std::cmp::Reverse(known(rules)));
        document.apply(systems[0]).or_else(|error| {
            systems[1..].iter().find_map(|rules| document.apply(rules).ok()).ok_or(error)
        })
    }
}

/// A table has limits of its own, and one that could not be read again is not written.
#[cfg(feature = "tables")]
fn readable(
    table: Result<Vec<u8>, Fault>,
    read: fn(&str, &[u8]) -> Result<Rules>,
) -> Result<Vec<u8>, Fault> {
    let table = table?;
    read("as a table", &table).map(|_| table).map_err(|error| Fault {
        code: error.code(),
        ..Fault::at("", format_args!("save these rules as .toml or .json; {error}"))
    })
}

/// How many of the entries and options that some changes name are in these rules.
fn shared_keys(changes: &Value, rules: &Rules) -> usize {
    let is_known = |key: &str| {
        let entry: Vec<&str> = key.split('.').take(2).collect();
        entry.len() == 2 && !rules.data()[entry[0]][entry[1]].is_null()
    };
    let within = |(key, inner): (&String, &Value)| match inner.as_object() {
        Some(ids) => ids.keys().filter(|id| is_known(&format!("{key}.{id}"))).count(),
        None => usize::from(is_known(key)),
    };
    changes.as_object().into_iter().flatten().map(within).sum()
}

enum Format {
    Document(Syntax),
    #[cfg(feature = "tables")]
    Csv,
    #[cfg(feature = "tables")]
    Xlsx,
}

fn format_of(path: &Path) -> Result<Format, Fault> {
    let cause = match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("toml") => return Ok(Format::Document(Syntax::Toml)),
        Some("json") => return Ok(Format::Document(Syntax::Json)),
        #[cfg(feature = "tables")]
        Some("csv") => return Ok(Format::Csv),
        #[cfg(feature = "tables")]
        Some("xlsx") => return Ok(Format::Xlsx),
        _ if cfg!(feature = "tables") => "the name must end in .toml, .json, .csv or .xlsx",
        _ => "the name must end in .toml or .json; .csv and .xlsx take the feature `tables`",
    };
    Err(Fault { code: "unknown_format", ..Fault::at("", cause) })
}

fn in_file(name: &str) -> impl Fn(Fault) -> Error {
    move |fault| Error::rules(fault.code, format_args!("{name}: {fault}"))
}
