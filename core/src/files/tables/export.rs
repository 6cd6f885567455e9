//! Tables as the bytes of a file.

use rust_xlsxwriter::{Format, XlsxError};
use serde_json::Value;

use super::cell::FORMULA;
use super::write::Table;
use crate::engine::Fault;

const MAX_COLUMN_PIXELS: u32 = 320;

/// One table under another, all as wide as the widest. The mark tells Excel that it is UTF-8.
pub(super) fn text(tables: &[Table], separator: u8) -> Result<Vec<u8>, Fault> {
    let width = tables.iter().map(|table| table.rows[0].len()).max().unwrap_or(0);
    let mut writer =
        csv::WriterBuilder::new().delimiter(separator).from_writer(Vec::from("\u{feff}"));
    let gap = Vec::new();
    for row in tables.iter().flat_map(|table| [&gap].into_iter().chain(&table.rows)).skip(1) {
        let cells = (0..width).map(|column| match row.get(column) {
            None | Some(Value::Null) => String::new(),
            Some(Value::String(text)) if text.starts_with(FORMULA) => format!("'{text}"),
            Some(Value::String(text)) => text.clone(),
            Some(other) => other.to_string(),
        });
        writer.write_record(cells).map_err(|error| Fault::at("", error))?;
    }
    writer.into_inner().map_err(|error| Fault::at("", error))
}

/// A sheet for each table.
pub(super) fn xlsx(tables: &[Table]) -> Result<Vec<u8>, Fault> {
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
