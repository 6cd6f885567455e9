//! Rules in files, for whichever system each is for. A file holds changes to the built-in rules, or all
//! of them.

use std::path::Path;

use super::registry::SYSTEMS;
use crate::engine::{Result, Rules};
use crate::files::document::Syntax;
use crate::files::formats;

impl Rules {
    /// Reads a file, in the format that its extension says: `.toml`, `.json` or, with the
    /// feature `tables`, `.csv`, `.tsv`, `.xlsx`, `.xls` or `.ods`.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        formats::load(path.as_ref(), SYSTEMS)
    }

    /// Writes all of the rules, whole or not at all, in the format that the extension says.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        formats::save(self, path.as_ref(), SYSTEMS)
    }

    /// Reads a TOML document.
    pub fn from_toml(text: &str) -> Result<Self> {
        formats::parse("rules", text, Syntax::Toml, SYSTEMS)
    }

    /// Reads a JSON document.
    pub fn from_json(text: &str) -> Result<Self> {
        formats::parse("rules", text, Syntax::Json, SYSTEMS)
    }

    /// Reads a data frame's tables of changes to `base` or the built-in rules.
    #[cfg(feature = "tables")]
    #[doc(hidden)]
    pub fn from_tables(
        tables: &[Vec<Vec<serde_json::Value>>],
        base: Option<&Self>,
    ) -> Result<Self> {
        crate::files::tables::from_rows(tables, base, SYSTEMS)
    }

    /// One section as the rows of a table, as it is in a spreadsheet.
    #[cfg(feature = "tables")]
    #[doc(hidden)]
    pub fn to_table(&self, section: &str) -> Result<Vec<Vec<serde_json::Value>>> {
        crate::files::tables::to_rows(self, section, SYSTEMS)
    }
}
