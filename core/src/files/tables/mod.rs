//! Rules as tables: text, workbooks and data frames, read as people really save them.
//!
//! A sheet holds one or more tables. Each has a header and then a row for each entry of one
//! section, or else is a list of keys and values.

mod cell;
mod csv;
mod export;
mod header;
mod printed;
mod read;
mod vocabulary;
mod write;

use crate::engine::systems::Systems;
use crate::engine::{Fault, Result, Rules};
use crate::files::sheets::{self, Filling, Place, excel, ods};
use serde_json::Value;

/// A kind of file that holds tables.
#[derive(Clone, Copy)]
pub(crate) enum Format {
    /// Text is written with this separator, and read with whichever it has.
    Text(u8),
    Xlsx,
    /// As xlsx, with macros, which are left alone.
    Xlsm,
    Xls,
    Ods,
}

impl Format {
    /// The format of a file whose name ends so.
    pub(crate) fn of(extension: &str) -> Option<Self> {
        match extension {
            "csv" => Some(Self::Text(b',')),
            "tsv" | "tab" | "txt" => Some(Self::Text(b'\t')),
            "xlsx" => Some(Self::Xlsx),
            "xlsm" => Some(Self::Xlsm),
            "xls" => Some(Self::Xls),
            "ods" => Some(Self::Ods),
            _ => None,
        }
    }
}

pub(crate) fn read(name: &str, bytes: &[u8], format: Format, systems: Systems) -> Result<Rules> {
    let book = match format {
        Format::Text(_) => csv::read(name, bytes, systems)?,
        Format::Xlsx | Format::Xlsm => sheets::open(name, bytes, excel::xlsx)?,
        Format::Xls => sheets::open(name, bytes, excel::xls)?,
        Format::Ods => sheets::open(name, bytes, ods::ods)?,
    };
    read::rules(&book, None, systems)
}

/// A table has limits of its own, and one that could not be read again is not written.
pub(crate) fn write(rules: &Rules, format: Format, systems: Systems) -> Result<Vec<u8>, Fault> {
    let tables = write::tables(rules, systems);
    let bytes = match format {
        Format::Text(separator) => export::text(&tables, separator)?,
        Format::Xlsx => export::xlsx(&tables)?,
        Format::Xlsm | Format::Xls | Format::Ods => {
            let cause = "this format is only read; save a workbook as .xlsx";
            return Err(Fault { code: "unknown_format", ..Fault::at("", cause) });
        }
    };
    read("as a table", &bytes, format, systems).map(|_| bytes).map_err(|error| Fault {
        code: error.code(),
        ..Fault::at("", format_args!("save these rules as .toml or .json; {error}"))
    })
}

/// Reads tables as a data frame holds them: each is a list of rows, the header first. A null is an
/// empty cell.
pub(crate) fn from_rows(
    tables: &[Vec<Vec<Value>>],
    base: Option<&Rules>,
    systems: Systems,
) -> Result<Rules> {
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
    read::rules(&filling.finish(), base, systems)
}

/// One section as the rows of a table, the header first.
pub(crate) fn to_rows(rules: &Rules, section: &str, systems: Systems) -> Result<Vec<Vec<Value>>> {
    let sections = || rules.data().as_object().into_iter().flatten();
    match write::tables(rules, systems).into_iter().find(|table| table.section == section) {
        Some(table) => Ok(table.rows),
        None => Err(Fault::unknown_key(section, sections().map(|(name, _)| &**name)).into()),
    }
}
