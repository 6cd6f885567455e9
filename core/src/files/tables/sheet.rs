//! The cells of a file that hold something, whatever its format, and where they are.

use std::fmt::{Display, Write};

use crate::engine::error::shorten;
use crate::engine::{Error, Result, Size};

/// The most cells that hold something in one file.
const MAX_CELLS: usize = 200_000;
/// The most bytes in one cell. Excel's 32,767 characters fit.
const MAX_CELL_BYTES: usize = 128 << 10;
const MAX_BYTES: usize = Size::FILE.bytes;

/// Where a cell is, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Place {
    pub row: u32,
    pub column: u32,
}

/// A cell's text, trimmed and never empty.
#[derive(Clone, Debug)]
pub(super) struct Cell {
    pub place: Place,
    pub text: String,
}

pub(super) struct Sheet {
    pub name: Option<String>,
    cells: Vec<Cell>,
}

impl Sheet {
    /// The rows that hold something, but for comments, which start with `#`.
    pub fn rows(&self) -> Vec<&[Cell]> {
        let is_comment = |row: &[Cell]| match row {
            [first, _, ..] if first.text == "#" => false,
            _ => row[0].text.starts_with('#'),
        };
        self.cells.chunk_by(|a, b| a.place.row == b.place.row).filter(|r| !is_comment(r)).collect()
    }
}

/// The sheets of one file.
pub(super) struct Workbook {
    name: String,
    pub sheets: Vec<Sheet>,
}

/// A row, or a cell of it and its heading, for an error to name.
#[derive(Clone, Copy)]
pub(super) struct Spot<'a> {
    pub sheet: usize,
    pub row: u32,
    pub column: Option<(u32, &'a str)>,
}

impl<'a> Spot<'a> {
    pub fn cell(sheet: usize, place: Place, heading: &'a str) -> Self {
        Self { sheet, row: place.row, column: Some((place.column, heading)) }
    }
}

impl Workbook {
    /// "house.xlsx, sheet profiles, row 3, column C (TIR): cause", as a spreadsheet numbers them.
    pub fn error(&self, spot: Option<Spot<'_>>, code: &'static str, cause: impl Display) -> Error {
        let mut place = self.name.clone();
        if let Some(Spot { sheet, row, column }) = spot {
            if let Some(name) = &self.sheets[sheet].name {
                let _ = write!(place, ", sheet {}", shorten(name));
            }
            let _ = write!(place, ", row {}", u64::from(row) + 1);
            let _ = match column {
                Some((column, "")) => write!(place, ", column {}", letters(column)),
                Some((column, name)) => {
                    write!(place, ", column {} ({})", letters(column), shorten(name))
                }
                None => Ok(()),
            };
        }
        Error::rules(code, format_args!("{place}: {cause}"))
    }
}

fn letters(column: u32) -> String {
    let last = char::from(b'A' + (column % 26) as u8);
    if column < 26 { last.into() } else { format!("{}{last}", letters(column / 26 - 1)) }
}

/// A workbook that is being read, and held to the limits as it is.
pub(super) struct Filling {
    book: Workbook,
    cells: usize,
    bytes: usize,
}

impl Filling {
    pub fn new(name: &str) -> Self {
        Self { book: Workbook { name: name.to_owned(), sheets: Vec::new() }, cells: 0, bytes: 0 }
    }

    pub fn begin_sheet(&mut self, name: Option<String>) {
        self.book.sheets.push(Sheet { name, cells: Vec::new() });
    }

    pub fn put(&mut self, place: Place, text: &str) -> Result<()> {
        if text.len() > MAX_CELL_BYTES {
            let limit = MAX_CELL_BYTES >> 10;
            let cause = format_args!("over the limit of {limit} KiB; is a quote left open?");
            return Err(self.error(Some(place), "too_large", cause));
        }
        self.bytes += text.len();
        let text = trim(text);
        self.cells += usize::from(!text.is_empty());
        if self.cells > MAX_CELLS || self.bytes > MAX_BYTES {
            let limits = format_args!("{MAX_CELLS} cells or {} MiB of text", MAX_BYTES >> 20);
            return Err(self.error(None, "too_large", format_args!("over the limit of {limits}")));
        }
        if let Some(sheet) = self.book.sheets.last_mut().filter(|_| !text.is_empty()) {
            sheet.cells.push(Cell { place, text: text.to_owned() });
        }
        Ok(())
    }

    /// An error in the file, or in a cell of the sheet that is being read.
    pub fn error(&self, place: Option<Place>, code: &'static str, cause: impl Display) -> Error {
        let spot = place.map(|place| Spot::cell(self.book.sheets.len() - 1, place, ""));
        self.book.error(spot, code, cause)
    }

    pub fn finish(mut self) -> Workbook {
        for sheet in &mut self.book.sheets {
            sheet.cells.sort_by_key(|cell| cell.place);
        }
        self.book
    }
}

/// Without spaces, the marks that cannot be seen, and the one that ends a file in DOS.
pub(super) fn trim(text: &str) -> &str {
    let unseen = |c| matches!(c, '\0' | '\u{1a}' | '\u{200b}'..='\u{200f}' | '\u{feff}');
    text.trim_matches(|c: char| c.is_whitespace() || unseen(c))
}

/// Text without its case, accents, spaces and punctuation.
pub(super) fn squash(text: &str) -> String {
    // A cell is tried as many kinds of word, and one this long is none of them.
    if text.len() > 256 {
        return text.to_owned();
    }
    let bare = |c| match c {
        'à' | 'â' | 'ä' => 'a',
        'ç' => 'c',
        'é' | 'è' | 'ê' | 'ë' => 'e',
        'î' | 'ï' => 'i',
        'ô' | 'ö' => 'o',
        'ù' | 'û' | 'ü' => 'u',
        c => c,
    };
    text.chars().flat_map(char::to_lowercase).filter(|c| c.is_alphanumeric()).map(bare).collect()
}
