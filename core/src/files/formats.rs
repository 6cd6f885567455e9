//! Rules in files. A file holds changes to the built-in rules, or all of them.

use std::path::Path;

use serde_json::Value;

use super::disk;
use super::document::{Document, Syntax};
use crate::engine::systems::Systems;
use crate::engine::{Error, Fault, Result, Rules, sort_short};

/// Reads a file, in the format that its extension says.
pub(crate) fn load(path: &Path, systems: Systems) -> Result<Rules> {
    let name = disk::name_of(path);
    let format = format_of(path).map_err(in_file(&name))?;
    let bytes = disk::read(path).map_err(in_file(&name))?;
    read(&name, &bytes, format, systems)
}

fn read(name: &str, bytes: &[u8], format: Format, systems: Systems) -> Result<Rules> {
    match format {
        Format::Document(syntax) => parse(name, &disk::decode(bytes), syntax, systems),
        #[cfg(feature = "tables")]
        Format::Table(format) => super::tables::read(name, bytes, format, systems),
    }
}

/// Writes all of the rules, whole or not at all, in the format that the extension says.
#[cfg_attr(not(feature = "tables"), expect(unused_variables))]
pub(crate) fn save(rules: &Rules, path: &Path, systems: Systems) -> Result<()> {
    let name = disk::name_of(path);
    let bytes = match format_of(path).map_err(in_file(&name))? {
        Format::Document(Syntax::Toml) => rules.to_toml().into_bytes(),
        Format::Document(Syntax::Json) => rules.to_json().into_bytes(),
        #[cfg(feature = "tables")]
        Format::Table(format) => {
            super::tables::write(rules, format, systems).map_err(in_file(&name))?
        }
    };
    disk::write(path, &bytes).map_err(in_file(&name))
}

/// A document that names no system is for one whose built-in rules it fits. If it fits none,
/// the error is that of the system whose ids it uses most.
pub(crate) fn parse(name: &str, text: &str, syntax: Syntax, systems: Systems) -> Result<Rules> {
    let document = Document::parse(name, text, syntax)?;
    if let Some(system) = &document.system {
        let rules =
            systems.named(system).map_err(|error| document.blame(Fault::at("system", error)))?;
        return document.apply(rules);
    }
    let mut systems: Vec<&Rules> = systems.all().collect();
    sort_short(&mut systems, |rules| std::cmp::Reverse(shared_keys(&document.changes, rules)));
    document.apply(systems[0]).or_else(|error| {
        systems[1..].iter().find_map(|rules| document.apply(rules).ok()).ok_or(error)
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
    Table(super::tables::Format),
}

fn format_of(path: &Path) -> Result<Format, Fault> {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    #[cfg(feature = "tables")]
    if let Some(format) = super::tables::Format::of(&extension) {
        return Ok(Format::Table(format));
    }
    let cause = match &*extension {
        "toml" => return Ok(Format::Document(Syntax::Toml)),
        "json" => return Ok(Format::Document(Syntax::Json)),
        _ if cfg!(feature = "tables") => {
            "the name must end in .toml, .json, .csv, .tsv, .tab, .txt, .xlsx, .xlsm, .xls or .ods"
        }
        _ => "the name must end in .toml or .json; spreadsheets take the feature `tables`",
    };
    Err(Fault { code: "unknown_format", ..Fault::at("", cause) })
}

fn in_file(name: &str) -> impl Fn(Fault) -> Error {
    move |fault| Error::rules(fault.code, format_args!("{name}: {fault}"))
}
