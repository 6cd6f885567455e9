//! Workbooks. Cells are read one at a time, so the range that a sheet claims costs nothing.

use std::io::{Cursor, Read, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};

use calamine::{DataRef, Reader, SheetType, Xlsx};
use rust_xlsxwriter::{Format, XlsxError};
use serde_json::Value;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::sheet::{Filling, Place, Workbook};
use super::write::Table;
use crate::engine::error::shorten;
use crate::engine::limits::too_large;
use crate::engine::{Fault, Result};

/// The most bytes that the sheets and texts of a workbook may unpack to.
const MAX_UNPACKED: u64 = 8 << 20;
const MAX_PARTS: usize = 1000;
const MAX_SHEETS: usize = 32;
const MAX_COLUMN_PIXELS: u32 = 320;

pub(super) fn read(name: &str, bytes: &[u8]) -> Result<Workbook> {
    let mut filling = Filling::new(name);
    let unpacked = unpack(bytes).map_err(|fault| filling.error(None, fault.code, fault))?;
    // The library's arithmetic overflows on some cell references, in builds that check it.
    catch_unwind(AssertUnwindSafe(|| fill(&mut filling, unpacked)))
        .unwrap_or_else(|_| Err(filling.error(None, "malformed", damaged("a bad reference"))))?;
    Ok(filling.finish())
}

fn damaged(cause: impl std::fmt::Display) -> Fault {
    let cause = shorten(&cause.to_string());
    let advice = "not a readable xlsx workbook; save it again as .xlsx, with no password";
    Fault { code: "malformed", ..Fault::at("", format_args!("{advice} ({cause})")) }
}

/// The same archive without compression, and with only the parts that hold cells. The sizes that
/// it states are not trusted.
fn unpack(bytes: &[u8]) -> Result<Cursor<Vec<u8>>, Fault> {
    let mut packed = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    if packed.len() > MAX_PARTS {
        return Err(too_large("", format_args!("{MAX_PARTS} parts in a workbook")));
    }
    let mut unpacked = ZipWriter::new(Cursor::new(Vec::new()));
    let mut room = MAX_UNPACKED;
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for index in 0..packed.len() {
        let part = packed.by_index(index).map_err(damaged)?;
        let name = String::from_utf8_lossy(part.name_raw()).into_owned();
        let lower = name.to_lowercase();
        let is_wanted =
            ["workbook", "sheet", "strings", ".rels"].iter().any(|it| lower.contains(it));
        if is_wanted && !lower.contains("styles") {
            let mut text = Vec::new();
            let size = part.take(room + 1).read_to_end(&mut text).map_err(damaged)?;
            room = room.checked_sub(size as u64).ok_or_else(|| {
                too_large("", format_args!("{} MiB for a workbook, unpacked", MAX_UNPACKED >> 20))
            })?;
            unpacked.start_file(name, stored).map_err(damaged)?;
            unpacked.write_all(&text).map_err(damaged)?;
        }
    }
    let mut unpacked = unpacked.finish().map_err(damaged)?;
    unpacked.set_position(0);
    Ok(unpacked)
}

fn fill(filling: &mut Filling, unpacked: Cursor<Vec<u8>>) -> Result<()> {
    let refuse = |filling: &Filling, fault: Fault| filling.error(None, fault.code, fault);
    let mut book = Xlsx::new(unpacked).map_err(|error| refuse(filling, damaged(error)))?;
    if book.sheets_metadata().len() > MAX_SHEETS {
        return Err(refuse(filling, too_large("", format_args!("{MAX_SHEETS} sheets"))));
    }
    let sheets = book.sheets_metadata().iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
    for name in sheets.map(|sheet| sheet.name.clone()).collect::<Vec<_>>() {
        if name.starts_with('#') {
            continue;
        }
        let mut cells =
            book.worksheet_cells_reader(&name).map_err(|e| refuse(filling, damaged(e)))?;
        filling.begin_sheet(Some(name.clone()));
        while let Some(cell) =
            cells.next_cell_with_formula_metadata().map_err(|e| refuse(filling, damaged(e)))?
        {
            let place = Place { row: cell.pos.0, column: cell.pos.1 };
            match cell.value {
                DataRef::Empty if cell.formula.is_some() => {
                    let cause = "a formula that was never worked out; open the workbook in a \
                                 spreadsheet and save it";
                    return Err(filling.error(Some(place), "bad_value", cause));
                }
                DataRef::Empty => {}
                DataRef::SharedString(text) => filling.put(place, text)?,
                DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
                    filling.put(place, &text)?;
                }
                // A spreadsheet shows 15 digits, and a formula may be off in the next.
                DataRef::Float(number) => {
                    let shown = format!("{number:.14e}").parse().unwrap_or(number);
                    filling.put(place, &shown.to_string())?;
                }
                DataRef::Int(number) => filling.put(place, &number.to_string())?,
                DataRef::Bool(switch) => filling.put(place, &switch.to_string())?,
                DataRef::Error(error) => filling.put(place, &format!("an error, {error}"))?,
                DataRef::DateTime(_) => filling.put(place, "a date")?,
            }
        }
    }
    Ok(())
}

/// A sheet for each table.
pub(super) fn write(tables: &[Table]) -> Result<Vec<u8>, Fault> {
    let write = || -> Result<Vec<u8>, XlsxError> {
        let mut book = rust_xlsxwriter::Workbook::new();
        let heading = Format::new().set_bold().set_background_color("#DDE3EA");
        for table in tables {
            let sheet = book.add_worksheet().set_name(&table.section)?;
            sheet.set_row_format(0, &heading)?.set_freeze_panes(1, 1)?;
            for (row, cells) in (0..).zip(&table.rows) {
                for (column, value) in (0..).zip(cells) {
                    match value {
                        Value::String(text) => sheet.write_string(row, column, text)?,
                        Value::Bool(switch) => sheet.write_boolean(row, column, *switch)?,
                        other => sheet.write(row, column, other.as_f64())?,
                    };
                }
            }
            sheet.set_autofit_max_width(MAX_COLUMN_PIXELS).autofit();
        }
        book.save_to_buffer()
    };
    write().map_err(|error| Fault::at("", format_args!("cannot be written as xlsx: {error}")))
}
