//! The cells of a file that hold something, whatever its format, and where they are.

mod archive;
pub(super) mod excel;
pub(super) mod ods;

use std::collections::BTreeMap;
use std::fmt::{Display, Write};

use crate::engine::error::shorten;
use crate::engine::limits::too_large;
use crate::engine::{Error, Fault, Result, Size};

/// The most cells that hold something in one file.
const MAX_CELLS: usize = 200_000;
/// The most bytes in one cell. Excel's 32,767 characters fit.
const MAX_CELL_BYTES: usize = 128 << 10;
const MAX_BYTES: usize = Size::FILE.bytes;
const MAX_SHEETS: usize = 32;

/// A reader of one kind of workbook.
pub(super) type Open = fn(&str, &[u8]) -> Result<Workbook>;

/// Reads a workbook as what it is, as a spreadsheet does: pandas writes xlsx under any name. The
/// reader that its name calls for takes whatever is no archive.
pub(super) fn open(name: &str, bytes: &[u8], by_name: Open) -> Result<Workbook> {
    match archive::is_open_document(bytes) {
        Some(true) => ods::ods(name, bytes),
        Some(false) => excel::xlsx(name, bytes),
        None => by_name(name, bytes),
    }
}

/// Where a cell is, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Place {
    pub row: u32,
    pub column: u32,
}

/// A cell that holds something.
#[derive(Clone, Debug)]
pub(super) struct Cell {
    pub place: Place,
    /// Trimmed, and never empty.
    pub text: String,
    /// Whether it holds no number, switch or text. Then `text` says what it holds. This is an error
    /// only if the cell is read, so that notes may hold anything.
    pub is_odd: bool,
}

const UNWORKED: &str = "a formula that was never worked out; recalculate the workbook in a \
    spreadsheet and save it as .xlsx";

impl Cell {
    /// Whether it is a formula without its result, which may stand for anything.
    pub fn is_unworked(&self) -> bool {
        self.is_odd && self.text == UNWORKED
    }
}

/// What a cell of a workbook shows.
#[derive(Clone)]
enum Shown {
    Text(String),
    Number(f64),
    Date,
    Error(String),
    /// A formula that was saved without its result.
    Formula,
}

/// The first and the last corner of cells that are shown as one.
type Merged = [Place; 2];

pub(super) struct Sheet {
    pub name: Option<String>,
    cells: Vec<Cell>,
}

impl Sheet {
    /// The rows that hold something.
    pub fn rows(&self) -> impl Iterator<Item = &[Cell]> {
        self.cells.chunk_by(|a, b| a.place.row == b.place.row)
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
        self.put_cell(place, text, false)
    }

    fn put_shown(&mut self, place: Place, shown: &Shown) -> Result<()> {
        let odd = match shown {
            Shown::Text(text) => return self.put(place, text),
            // A spreadsheet shows 15 digits, and a formula may be off in the next.
            Shown::Number(number) => {
                let rounded: f64 = format!("{number:.14e}").parse().unwrap_or(*number);
                return self.put(place, &rounded.to_string());
            }
            Shown::Date => {
                "a date or a time; format the cell as a number or as text, and retype it"
            }
            Shown::Error(error) => &format!("an error, {}", shorten(error)),
            Shown::Formula => UNWORKED,
        };
        self.put_cell(place, odd, true)
    }

    fn put_cell(&mut self, place: Place, text: &str, is_odd: bool) -> Result<()> {
        if text.len() > MAX_CELL_BYTES {
            let limit = MAX_CELL_BYTES >> 10;
            let cause = format_args!("over the limit of {limit} KiB; is a quote left open?");
            return Err(self.error(Some(place), "too_large", cause));
        }
        let trimmed = trim(text);
        self.count(usize::from(!trimmed.is_empty()), text.len())?;
        if !trimmed.is_empty() {
            self.sheet().cells.push(Cell { place, text: trimmed.to_owned(), is_odd });
        }
        Ok(())
    }

    fn count(&mut self, cells: usize, bytes: usize) -> Result<()> {
        self.cells += cells;
        self.bytes += bytes;
        if self.cells > MAX_CELLS || self.bytes > MAX_BYTES {
            let limits = format_args!("{MAX_CELLS} cells or {} MiB of text", MAX_BYTES >> 20);
            return Err(self.refuse(too_large("", limits)));
        }
        Ok(())
    }

    fn sheet(&mut self) -> &mut Sheet {
        self.book.sheets.last_mut().expect("cells come after the start of their sheet")
    }

    /// Gives each place of a merged area what the area shows, which is its first cell. A title stays
    /// one cell, and a row that holds nothing of its own stays empty.
    fn spread(&mut self, areas: &[Merged]) -> Result<()> {
        let own = std::mem::take(&mut self.sheet().cells);
        let mut cells_by_row = BTreeMap::new();
        for cell in &own {
            *cells_by_row.entry(cell.place.row).or_insert(0) += 1;
        }
        let mut cells: BTreeMap<_, _> = own.into_iter().map(|cell| (cell.place, cell)).collect();
        for &[first, last] in areas.iter().filter(|[first, last]| first.column <= last.column) {
            let shown = cells.get(&first).cloned();
            let rows = cells_by_row.range(first.row..).take_while(|(row, _)| **row <= last.row);
            for (&row, &held) in rows {
                let is_title = row == first.row && held == 1 && shown.is_some();
                let end = if is_title { first.column } else { last.column };
                for place in (first.column..=end).map(|column| Place { row, column }) {
                    self.count(1, shown.as_ref().map_or(0, |cell| cell.text.len()))?;
                    match &shown {
                        Some(cell) => cells.insert(place, Cell { place, ..cell.clone() }),
                        None => cells.remove(&place),
                    };
                }
            }
        }
        self.sheet().cells = cells.into_values().collect();
        Ok(())
    }

    /// Starts a sheet of a workbook, unless it is passed over. Says whether its cells are wanted.
    fn begin_named(&mut self, name: &str, is_visible: bool) -> Result<bool> {
        let is_wanted = is_visible && !name.starts_with('#');
        if is_wanted {
            self.begin_sheet(Some(name.to_owned()));
        }
        if self.book.sheets.len() > MAX_SHEETS {
            return Err(self.refuse(too_large("", format_args!("{MAX_SHEETS} sheets"))));
        }
        Ok(is_wanted)
    }

    fn refuse(&self, fault: Fault) -> Error {
        self.error(None, fault.code, fault)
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
