//! Finding the tables of a sheet: where each starts, and what each of its columns holds.

use std::collections::BTreeSet;
use std::slice::from_ref;

use super::cell::squash;
use super::cell::{self, Kind, is_note};
use super::vocabulary::{Section, Vocabulary, section_named};
use crate::engine::Result;
use crate::engine::error::unknown;
use crate::files::sheets::{Cell, Spot, Workbook};

/// A header and the rows under it.
pub(super) struct Table<'a> {
    pub sheet: usize,
    /// The cells of the header that name something.
    header: Vec<&'a Cell>,
    /// Those that head a column of notes.
    notes: Vec<&'a Cell>,
    pub rows: Vec<&'a [Cell]>,
}

/// What the columns of a table hold.
pub(super) struct Layout<'a> {
    /// None for a list of keys and values.
    pub section: Option<&'a Section>,
    /// The column that says what each row is about.
    pub key: u32,
    /// From left to right.
    pub columns: Vec<Column<'a>>,
    /// The columns that are passed over.
    pub notes: BTreeSet<u32>,
}

pub(super) struct Column<'a> {
    pub index: u32,
    pub heading: &'a str,
    /// None for the key, and for a value beside a key.
    pub field: Option<(String, &'a Kind)>,
}

/// Whether this squashed heading may stand over the ids of a table.
pub(super) fn names_rows(word: &str) -> bool {
    is_id(word) || is_key(word) || matches!(word, "name" | "nom") || section_named(word).is_some()
}

fn is_id(word: &str) -> bool {
    matches!(word, "id" | "ids" | "identifiant")
}

fn is_key(word: &str) -> bool {
    matches!(word, "key" | "keys" | "option" | "options" | "cle" | "setting")
}

pub(super) fn is_value(heading: &str) -> bool {
    !is_note(heading) && matches!(&*squash(heading), "value" | "values" | "valeur")
}

pub(super) fn is_row_number(cell: &Cell) -> bool {
    cell::number(&cell.text).is_ok_and(|number| number.is_u64())
}

/// The cells of a row, if it were a header, but for notes and what pandas puts over an index or a gap.
fn headings(row: &[Cell]) -> Vec<&Cell> {
    let is_filler = |cell: &Cell| {
        let word = squash(&cell.text);
        let stem = word.trim_end_matches(|c: char| c.is_ascii_digit());
        is_note(&cell.text) || matches!(stem, "unnamed" | "index" | "level" if word != "level")
    };
    row.iter().filter(|cell| !is_filler(cell)).skip_while(|cell| is_row_number(cell)).collect()
}

/// Whether a row is a header. One under another table must leave no doubt.
fn is_header(words: &Vocabulary, row: &[Cell], is_first: bool) -> bool {
    let cells = headings(row);
    let Some((lead, rest)) = cells.split_first() else { return false };
    let is_led = !lead.text.starts_with('"') && names_rows(&squash(&lead.text));
    let is_known = |cell: &Cell| {
        words.is_heading(&cell.text) || is_value(&cell.text) || is_id(&squash(&cell.text))
    };
    let known = rest.iter().filter(|cell| is_known(cell)).count();
    if !is_first {
        return is_led && 2 * known > rest.len();
    }
    match known {
        // Ids may stand under an empty heading, as a data frame's index does.
        0 => rest.is_empty() && lead.place.column > 0 && !is_led && words.is_heading(&lead.text),
        known => is_led || (2 * known >= rest.len() && !words.is_entry(&lead.text)),
    }
}

/// The tables of a sheet. A row that is in none is a comment or a title, or else it is refused.
pub(super) fn tables<'a>(
    book: &'a Workbook,
    sheet: usize,
    words: &Vocabulary,
) -> Result<Vec<Table<'a>>> {
    let refuse = |row: &[Cell], cause: &str| {
        book.error(Some(Spot { sheet, row: row[0].place.row, column: None }), "no_header", cause)
    };
    let rows: Vec<&[Cell]> = book.sheets[sheet].rows().collect();
    let live: Vec<&[Cell]> = rows.iter().copied().filter(|row| !is_comment(words, row)).collect();
    // After a title and a misspelt header, a third wide row settles it, however long the sheet.
    let end = (0..live.len()).filter(|&i| is_wide(live[i])).nth(2).map_or(live.len(), |i| i + 1);
    let first = live[..end].iter().position(|row| is_header(words, row, true)).unwrap_or(end);
    if let Some(cell) = live[..first].iter().copied().flatten().find(|cell| cell.is_unworked()) {
        return Err(book.error(Some(Spot::cell(sheet, cell.place, "")), "bad_value", &cell.text));
    }
    let start = match live[..first].iter().position(|row| is_data(words, row)) {
        None => first,
        // What stands over data is its header, however it is misspelt.
        Some(data @ 1..) if is_wide(live[data - 1]) => data - 1,
        Some(data) => return Err(refuse(live[data], NO_HEADER)),
    };
    if let Some(second) = live[..start].iter().filter(|row| is_wide(row)).nth(1) {
        return Err(refuse(second, NO_HEADER));
    }
    let start = live
        .get(start)
        .map_or(rows.len(), |header| rows.partition_point(|row| row[0].place < header[0].place));
    let mut tables: Vec<Table<'_>> = Vec::new();
    for &row in &rows[start..] {
        match tables.last_mut() {
            Some(table) if is_comment(words, row) => {
                if table.is_noted_row(row) {
                    return Err(refuse(row, NOTE_OR_COMMENT));
                }
            }
            Some(table) if !is_header(words, row, false) => table.rows.push(row),
            last => {
                last.into_iter().for_each(|table| table.drop_titles(words));
                let notes = row.iter().filter(|cell| is_note(&cell.text)).collect();
                tables.push(Table { sheet, header: headings(row), notes, rows: Vec::new() });
            }
        }
    }
    Ok(tables)
}

const NO_HEADER: &str = "no header that the rules know stands above this row; add one, such as \
    id, shooting, armour, or put # before a row or a sheet of notes";
const NOTE_OR_COMMENT: &str =
    "this # may start a note or leave out the row; drop it, or put it before the id";

/// Whether a row is left out. A header that starts with a column of notes is not.
pub(super) fn is_comment(words: &Vocabulary, row: &[Cell]) -> bool {
    let first = &row[0].text;
    let is_noted_header = || !names_rows(&squash(first)) && is_header(words, row, false);
    is_note(first) && !(first == "#" && row.len() > 1) && !is_noted_header()
}

fn is_wide(row: &[Cell]) -> bool {
    headings(row).len() > 1
}

/// Whether a row holds a value or names something of the rules, even with another separator than its
/// file's.
fn is_data(words: &Vocabulary, row: &[Cell]) -> bool {
    let is_key = |text: &str| split_key(words, text).is_some();
    let is_named = |text: &str| words.is_entry(text) || is_key(text);
    let is_known = |part: &&str| {
        let is_heading = words.is_heading(part) || names_rows(&squash(part)) || is_value(part);
        is_heading || is_named(part) || cell::is_number_or_switch(part)
    };
    match headings(row)[..] {
        [only] => {
            let text = &*only.text;
            let parts = text.split([',', ';', '|', '\t', '=']).take(MAX_COLUMNS).map(str::trim);
            let is_setting =
                |(key, value): (&str, &str)| is_key(key) && cell::is_number_or_switch(value);
            parts.filter(is_known).nth(1).is_some()
                || text.rsplit_once([':', ' ']).is_some_and(is_setting)
        }
        [] => row.len() == 1 && is_row_number(&row[0]),
        ref cells => {
            cells.iter().any(|it| is_named(&it.text) || cell::is_number_or_switch(&it.text))
        }
    }
}

/// The section of a dotted key, and the rest of it. An option needs no section.
pub(super) fn split_key<'a, 'k>(
    words: &'a Vocabulary,
    key: &'k str,
) -> Option<(&'a Section, &'k str)> {
    let Some((section, rest)) = key.split_once('.') else {
        return words.options.field(key).map(|_| (&words.options, key));
    };
    let mut sections = words.sections.iter().chain([&words.options]);
    sections.find(|known| known.name == squash(section)).map(|section| (section, rest))
}

impl<'a> Table<'a> {
    /// Whether what looks like a comment may be a row whose first column holds a note.
    fn is_noted_row(&self, row: &[Cell]) -> bool {
        let is_noted =
            |cell: &Cell| self.notes.iter().any(|note| note.place.column == cell.place.column);
        is_noted(&row[0])
            && row.iter().find(|cell| !is_noted(cell)).is_some_and(|it| !is_note(&it.text))
    }

    /// Takes the titles of the next table off the end of this one. A lone value is no title.
    fn drop_titles(&mut self, words: &Vocabulary) {
        let lead = self.header[0].place;
        while let [above @ .., [title]] = &self.rows[..] {
            let above = above.last().map_or(lead.row, |row| row[0].place.row);
            let stands_apart = title.place.column <= lead.column || title.place.row > above + 1;
            let is_value = cell::number(&title.text).is_ok()
                || title.is_unworked()
                || is_data(words, from_ref(title));
            if is_value || !stands_apart {
                break;
            }
            self.rows.pop();
        }
    }

    pub fn layout(&self, book: &Workbook, words: &'a Vocabulary) -> Result<Layout<'a>> {
        let lead = self.header[0];
        let lead_word = squash(&self.header[0].text);
        let is_list = is_key(&lead_word) && self.header.iter().any(|cell| is_value(&cell.text));
        let key = if is_list { lead.place.column } else { self.key_column(words) };
        let section = (!is_list).then(|| self.section(book, words, key)).flatten();
        let mut columns: Vec<Column<'_>> = Vec::new();
        for cell in &self.header {
            let refuse = |code, cause: String| {
                book.error(Some(Spot::cell(self.sheet, cell.place, "")), code, cause)
            };
            let index = cell.place.column;
            let heading = &*cell.text;
            let mut field = section.and_then(|section| section.field(heading));
            if index == key {
                if field.as_ref().is_some_and(|it| *it.1 == Kind::Number) {
                    let cause = format!("a column of ids or names must come before {heading}");
                    return Err(refuse("no_header", cause));
                }
                field = field.filter(|(field, _)| field == "name");
            } else if field.is_none() && !(is_list && is_value(heading)) {
                return Err(refuse("unknown_key", self.why_unknown(words, section, key, heading)));
            }
            let is_same = |other: &&Column<'_>| match &field {
                Some(_) => other.field == field,
                None => is_value(heading) && is_value(other.heading),
            };
            if let Some(twin) = columns.iter().find(is_same) {
                let cause = format!("{heading} repeats the column {}", twin.heading);
                return Err(refuse("duplicate", cause));
            }
            if columns.len() == MAX_COLUMNS {
                return Err(refuse(
                    "too_large",
                    format!("over the limit of {MAX_COLUMNS} columns"),
                ));
            }
            columns.push(Column { index, heading, field });
        }
        let notes = self.notes.iter().map(|cell| cell.place.column).collect();
        Ok(Layout { section, key, columns, notes })
    }

    fn why_unknown(
        &self,
        words: &Vocabulary,
        section: Option<&Section>,
        key: u32,
        heading: &str,
    ) -> String {
        let cause = match section {
            Some(it) => unknown("column", heading, it.fields.keys().map(String::as_str)),
            None => unknown("column", heading, ["value"]),
        };
        if cause.ends_with('?') {
            return cause;
        }
        // A heading that suits another table suggests that the ids are not where they were sought.
        let ids = self.header.iter().find(|cell| cell.place.column == key);
        match section.zip(ids).filter(|_| words.is_heading(heading)) {
            Some((section, ids)) => format!(
                "{cause}; this reads as a table of {}, with their ids under {}; \
                 put the column of ids first, or # before a column of notes",
                section.name, ids.text
            ),
            None => cause + ", or # before a column of notes",
        }
    }

    fn key_column(&self, words: &Vocabulary) -> u32 {
        let lead = self.header[0];
        let headed = |is: &dyn Fn(&str) -> bool| {
            self.header.iter().find(|cell| is(&squash(&cell.text))).map(|cell| cell.place.column)
        };
        let unheaded = lead
            .place
            .column
            .checked_sub(1)
            .filter(|&left| self.notes.iter().all(|cell| cell.place.column != left))
            .filter(|&left| self.cells_in(left).any(|cell| !is_row_number(cell)));
        let is_lead = section_named(&squash(&lead.text)).is_some() || !words.is_heading(&lead.text);
        (headed(&is_id).or(unheaded))
            .or(is_lead.then_some(lead.place.column))
            .or_else(|| headed(&|word| matches!(word, "name" | "nom")))
            .or_else(|| headed(&|word| section_named(word).is_some()))
            .unwrap_or(lead.place.column)
    }

    fn cells_in(&self, column: u32) -> impl Iterator<Item = &'a Cell> {
        self.rows.iter().filter_map(move |row| row.iter().find(|cell| cell.place.column == column))
    }

    /// The section that the key's heading names, or else the one that the table fits best.
    fn section(&self, book: &Workbook, words: &'a Vocabulary, key: u32) -> Option<&'a Section> {
        let named = |text: &str| section_named(&squash(text));
        let by_heading = self.header.iter().find(|cell| cell.place.column == key);
        let by_heading = by_heading.and_then(|cell| named(&cell.text));
        let by_sheet = book.sheets[self.sheet].name.as_deref().and_then(named);
        let base = self.header.iter().find(|cell| squash(&cell.text) == "base");
        let fit = |section: &&Section| {
            let others = || self.header.iter().filter(|cell| cell.place.column != key);
            let known = others().filter(|cell| section.field(&cell.text).is_some()).count();
            let bases = base.into_iter().flat_map(|base| self.cells_in(base.place.column));
            let ids = self.cells_in(key).chain(bases);
            let entries = ids.filter(|cell| section.entries.find(&cell.text).is_some()).count();
            let is = |name: Option<&str>| name == Some(&section.name);
            (is(by_heading), entries > 0, known, entries, is(by_sheet))
        };
        words.sections.iter().rev().max_by_key(fit)
    }
}

const MAX_COLUMNS: usize = 256;
