//! Excel's workbooks, as they show.

use std::io::Cursor;
use std::panic::{AssertUnwindSafe, catch_unwind};

use calamine::{Data, Dimensions, Reader, Sheet, SheetType, SheetVisible, Xls, XlsOptions, Xlsx};
use quick_xml::events::Event;

use super::archive::{self, Part, damaged};
use super::{Filling, MAX_CELLS, Merged, Place, Shown, Workbook};
use crate::engine::Result;

/// Reads .xlsx and .xlsm. Cells come one at a time, so the range that a sheet claims costs nothing.
pub fn xlsx(name: &str, bytes: &[u8]) -> Result<Workbook> {
    let file = Filling::new(name);
    let broken = |error| file.refuse(damaged("xlsx", error));
    let wanted = ["workbook", "sheet", "strings", "styles", ".rels"];
    let parts = archive::unpack(bytes, "xlsx", &wanted).map_err(|fault| file.refuse(fault))?;
    let is_stale = parts.iter().any(asks_for_recalculation);
    let unpacked = archive::pack(&parts).map_err(|error| broken(error.into()))?;
    guarded(name, "xlsx", |filling| {
        let mut book = Xlsx::new(unpacked).map_err(broken)?;
        for sheet in book.sheets_metadata().to_vec() {
            if !filling.begin_named(&sheet.name, is_shown(&sheet))? {
                continue;
            }
            let merged = book.merge_cells_by_sheet_name(&sheet.name).map_err(broken)?;
            let mut cells = book.worksheet_cells_reader(&sheet.name).map_err(broken)?;
            while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(broken)? {
                let value = Data::from(cell.value);
                let is_dummy = cell.formula.is_some() && is_dummy(&value, is_stale);
                let shown = if is_dummy { Shown::Formula } else { shown(value) };
                filling.put_shown(place(cell.pos), &shown)?;
            }
            filling.spread(&areas(&merged))?;
        }
        Ok(())
    })
}

/// Reads .xls, of Excel 97 to 2003.
pub fn xls(name: &str, bytes: &[u8]) -> Result<Workbook> {
    let file = Filling::new(name);
    let broken = |error| file.refuse(damaged("xls", error));
    let mut options = XlsOptions::default();
    options.max_cells = MAX_CELLS;
    guarded(name, "xls", |filling| {
        let mut book = Xls::new_with_options(Cursor::new(bytes), options).map_err(broken)?;
        for sheet in book.sheets_metadata().to_vec() {
            if !filling.begin_named(&sheet.name, is_shown(&sheet))? {
                continue;
            }
            let formulas = book.worksheet_formula(&sheet.name).map_err(broken)?;
            let values = book.worksheet_range(&sheet.name).map_err(broken)?;
            let (top, left) = values.start().unwrap_or_default();
            for (row, column, value) in values.cells() {
                let at = (top + row as u32, left + column as u32);
                let is_formula = formulas.get_value(at).is_some_and(|text| !text.is_empty());
                // A script stores an empty text for a result, and no flag tells that it did.
                let is_dummy = is_formula && (*value == Data::Empty || *value == "");
                let shown = if is_dummy { Shown::Formula } else { shown(value.clone()) };
                filling.put_shown(place(at), &shown)?;
            }
            let merged = book.merge_cells_by_sheet_name(&sheet.name).map_err(broken)?;
            filling.spread(&areas(&merged))?;
        }
        Ok(())
    })
}

/// The library panics on some damaged .xls files and, in builds that check arithmetic, on some cell
/// references.
fn guarded(
    name: &str,
    kind: &str,
    fill: impl FnOnce(&mut Filling) -> Result<()>,
) -> Result<Workbook> {
    let mut filling = Filling::new(name);
    catch_unwind(AssertUnwindSafe(|| fill(&mut filling)))
        .unwrap_or_else(|_| Err(filling.refuse(damaged(kind, "it is damaged"))))?;
    Ok(filling.finish())
}

fn is_shown(sheet: &Sheet) -> bool {
    sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible
}

/// A script cannot work out its formulas, so it asks whoever opens the workbook to do so.
fn asks_for_recalculation((name, xml): &Part) -> bool {
    let mut reader = quick_xml::Reader::from_reader(&xml[..]);
    while name.to_lowercase().ends_with("workbook.xml") {
        match reader.read_event() {
            Ok(Event::Start(tag) | Event::Empty(tag)) => {
                if let Ok(Some(flag)) = tag.try_get_attribute("fullCalcOnLoad") {
                    return flag.as_bool() == Some(true);
                }
            }
            Ok(Event::Eof) | Err(_) => break,
            Ok(_) => {}
        }
    }
    false
}

/// Whether what is stored with a formula only stands in for its result.
fn is_dummy(value: &Data, is_stale: bool) -> bool {
    *value == Data::Empty || (is_stale && (*value == 0.0 || *value == 0_i64 || *value == ""))
}

fn shown(value: Data) -> Shown {
    match value {
        Data::Float(number) => Shown::Number(number),
        Data::DateTime(_) | Data::DateTimeIso(_) | Data::DurationIso(_) => Shown::Date,
        Data::Error(error) => Shown::Error(error.to_string()),
        other => Shown::Text(other.to_string()),
    }
}

fn place((row, column): (u32, u32)) -> Place {
    Place { row, column }
}

fn areas(merged: &[Dimensions]) -> Vec<Merged> {
    merged.iter().map(|area| [place(area.start), place(area.end)]).collect()
}
