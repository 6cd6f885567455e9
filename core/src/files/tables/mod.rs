//! Rules as tables: CSV, xlsx and data frames, read as people really save them.
//!
//! A sheet holds one or more tables. Each has a header and then a row for each entry of one
//! section, or else is a list of keys and values.

mod cell;
mod csv;
mod header;
mod read;
mod sheet;
mod vocabulary;
mod write;
mod xlsx;

use serde_json::Value;

use self::sheet::{Filling, Place};
use crate::engine::{Fault, Result, Rules};

impl Rules {
    /// Reads tables of changes to `base` or the built-in rules, as a data frame holds them: each is a list
    /// of rows, the header first. A null is an empty cell.
    #[doc(hidden)]
    pub fn from_tables(tables: &[Vec<Vec<Value>>], base: Option<&Self>) -> Result<Self> {
        let mut filling = Filling::new("table");
        for (number, rows) in (1..).zip(tables) {
            filling.begin_sheet((tables.len() > 1).then(|| format!("{number}")));
            for (row, cells) in (0..).zip(rows) {
                for (column, value) in (0..).zip(cells) {
                    let place = Place { row, column };
                    match value {
                        Value::Null => {}
                        Value::String(text) => filling.put(place, text)?,
                        other => filling.put(place, &other.to_string())?,
                    }
                }
            }
        }
        read::rules(&filling.finish(), base)
    }

    /// One section as the rows of a table, the header first, as it is in a spreadsheet.
    #[doc(hidden)]
    pub fn to_table(&self, section: &str) -> Result<Vec<Vec<Value>>> {
        let sections = || self.data().as_object().into_iter().flatten();
        match write::tables(self).into_iter().find(|table| table.section == section) {
            Some(table) => Ok(table.rows),
            None => Err(Fault::unknown_key(section, sections().map(|(name, _)| &**name)).into()),
        }
    }

    pub(crate) fn from_csv(name: &str, bytes: &[u8]) -> Result<Self> {
        read::rules(&csv::read(name, bytes)?, None)
    }

    pub(crate) fn from_xlsx(name: &str, bytes: &[u8]) -> Result<Self> {
        read::rules(&xlsx::read(name, bytes)?, None)
    }

    pub(crate) fn to_csv(&self) -> Result<Vec<u8>, Fault> {
        csv::write(&write::tables(self))
    }

    pub(crate) fn to_xlsx(&self) -> Result<Vec<u8>, Fault> {
        xlsx::write(&write::tables(self))
    }
}
