//! From tables to rules, remembering which cell each value came from.

use super::cell::DASH;
use super::cell::squash;
use super::cell::{self, Kind};
use super::header::{self, Layout, Table, is_row_number, is_value, split_key};
use super::vocabulary::{Names, Section, Vocabulary, fields_of};
use crate::engine::changes::OPTIONS;
use crate::engine::error::shorten;
use crate::engine::systems::Systems;
use crate::engine::{Error, Fault, Result, Rules, Size};
use crate::files::document::take_header;
use crate::files::sheets::{Cell, Spot, Workbook};
use serde_json::{Map, Value};
use std::collections::BTreeMap;

/// The rules of the system that the tables name, or else of the one whose words they use most.
/// They are changes to `base`, or else to that system's built-in rules.
pub(super) fn rules(book: &Workbook, base: Option<&Rules>, known: Systems) -> Result<Rules> {
    let systems: Vec<Vocabulary> = match base {
        Some(base) => vec![Vocabulary::of(base, known)],
        None => known.all().map(|rules| Vocabulary::of(rules, known)).collect(),
    };
    let rows = book.sheets.iter().flat_map(|sheet| sheet.rows());
    let rows: Vec<&[Cell]> = rows.filter(|row| !header::is_comment(&systems[0], row)).collect();
    let fit = |words: &&Vocabulary| {
        let is_named = |pair: &[Cell]| {
            squash(&pair[0].text) == "system" && cell::slug(&pair[1].text) == words.base.system()
        };
        let is_named = rows.iter().any(|row| row.windows(2).take(3).any(is_named));
        let cells = rows.iter().copied().flatten().take(CELLS_WEIGHED);
        (is_named, cells.map(|cell| weight(words, &cell.text)).sum::<usize>())
    };
    let words = systems.iter().rev().max_by_key(fit).unwrap_or(&systems[0]);
    let mut tables = Vec::new();
    for sheet in 0..book.sheets.len() {
        for table in header::tables(book, sheet, words)? {
            tables.push((table.layout(book, words)?, table));
        }
    }
    if tables.is_empty() {
        let cause = "holds no table; one needs a header, such as id, shooting, armour";
        return Err(book.error(None, "no_header", cause));
    }
    Reading::new(book, words).read(&tables, known)
}

/// How many cells say which system a file is for.
const CELLS_WEIGHED: usize = 2000;

/// How much a cell's text says that its file is for this system.
pub(super) fn weight(words: &Vocabulary, text: &str) -> usize {
    // Alkemy has fields named `value` and `weapon`, but any system's header may say those.
    if is_value(text) || header::names_rows(&squash(text)) {
        return 0;
    }
    let is_known_key = split_key(words, text).is_some_and(|(section, rest)| {
        let (id, field) = rest.split_once('.').unwrap_or((rest, rest));
        section.entries.find(id).is_some() || section.field(field).is_some()
    });
    usize::from(words.is_heading(text) || is_known_key) + 2 * usize::from(words.is_entry(text))
}

struct Reading<'a> {
    book: &'a Workbook,
    words: &'a Vocabulary,
    /// By section: the built-in entries, and those that the tables add.
    names: BTreeMap<&'a str, Names>,
    changes: Map<String, Value>,
    size: Size,
    /// By dotted key, of a value or of an entry.
    sources: BTreeMap<String, Spot<'a>>,
    /// The keys that are listed with no value.
    blanks: Vec<String>,
}

fn cell_in(row: &[Cell], column: u32) -> Option<&Cell> {
    row.iter().find(|cell| cell.place.column == column)
}

impl<'a> Reading<'a> {
    fn new(book: &'a Workbook, words: &'a Vocabulary) -> Self {
        let names = words.sections.iter().map(|it| (&*it.name, it.entries.clone())).collect();
        Self {
            book,
            words,
            names,
            changes: Map::new(),
            size: Size::default(),
            sources: BTreeMap::new(),
            blanks: Vec::new(),
        }
    }

    fn read(mut self, tables: &[(Layout<'a>, Table<'a>)], known: Systems) -> Result<Rules> {
        let mut declared = Declared::new();
        for (layout, table) in tables {
            self.learn_names(layout, table, &mut declared);
        }
        for (layout, table) in tables {
            let mut seen = BTreeMap::new();
            for row in &table.rows {
                self.read_row(layout, table.sheet, row, &declared, &mut seen)?;
            }
        }
        // A complete file would otherwise lack the key, which turns a switch off.
        for key in self.blanks.iter().filter(|key| key.starts_with(OPTIONS)) {
            if let Ok(kept) = self.words.base.get(key) {
                insert(&mut self.changes, key, kept.clone());
            }
        }
        let mut changes = Value::Object(std::mem::take(&mut self.changes));
        let base = &self.words.base;
        match take_header(&mut changes).map_err(|fault| self.blame(fault))? {
            Some(system) if system != base.system() => {
                let cause = match known.named(&system) {
                    Ok(_) => format!("these are rules for {system}, not for {}", base.system()),
                    Err(error) => error.to_string(),
                };
                Err(self.blame(Fault { code: "unknown_system", ..Fault::at("system", cause) }))
            }
            _ => base.filed(&changes).map_err(|fault| self.blame(fault)),
        }
    }

    /// Lets any cell refer to a new entry by its name, whichever comes first in the file.
    fn learn_names(&mut self, layout: &Layout<'a>, table: &Table<'_>, declared: &mut Declared) {
        let Some(section) = layout.section else { return };
        let name = layout.columns.iter().find(|c| c.field.as_ref().is_some_and(|f| f.0 == "name"));
        for row in &table.rows {
            let Some(key) = cell_in(row, layout.key) else { continue };
            let id = row_id(section, key);
            let name = name.and_then(|name| cell_in(row, name.index));
            if let Some(names) = self.names.get_mut(&*section.name) {
                [key].into_iter().chain(name).for_each(|cell| names.add(&cell.text, &id));
            }
            declared.insert(format!("{}.{id}", section.name));
        }
    }

    fn resolve(&self, declared: &Declared, section: &str, text: &str) -> String {
        if declared.contains(&format!("{section}.{text}")) {
            return text.to_owned();
        }
        let ready = || self.words.sections.iter().find(|it| it.name == section)?.ready.find(text);
        let found = self.names.get(section).and_then(|names| names.find(text)).or_else(ready);
        found.map_or_else(|| cell::slug(text), str::to_owned)
    }

    fn read_row(
        &mut self,
        layout: &Layout<'a>,
        sheet: usize,
        row: &'a [Cell],
        declared: &Declared,
        seen: &mut BTreeMap<String, u32>,
    ) -> Result<()> {
        let column_of = |cell: &Cell| layout.columns.iter().find(|c| c.index == cell.place.column);
        let spot =
            |cell: &Cell| Spot::cell(sheet, cell.place, column_of(cell).map_or("", |c| c.heading));
        let mut values = Vec::new();
        let is_read = |cell: &&Cell| {
            !cell::is_missing(&cell.text) && !layout.notes.contains(&cell.place.column)
        };
        for cell in row.iter().filter(is_read) {
            if cell.is_odd {
                return Err(self.book.error(Some(spot(cell)), "bad_value", &cell.text));
            }
            let is_index = cell.place.column < layout.columns[0].index && is_row_number(cell);
            match column_of(cell) {
                Some(column) if column.field.is_some() || is_value(column.heading) => {
                    values.push((column, cell));
                }
                None if cell.place.column != layout.key && !is_index => {
                    let cause = format_args!("{} has no heading above it", shorten(&cell.text));
                    return Err(self.book.error(Some(spot(cell)), "no_header", cause));
                }
                _ => {}
            }
        }
        let key = cell_in(row, layout.key).filter(is_read);
        if key.is_some_and(|key| cell::is_note(&key.text)) {
            return Ok(());
        }
        let Some(key) = key else {
            let refusal = |(_, cell): &(_, &Cell)| {
                self.book.error(Some(spot(cell)), "bad_value", "this row has no id or name")
            };
            return values.first().map(refusal).map_or(Ok(()), Err);
        };
        let Some(section) = layout.section else {
            let (key, kind) = self
                .dotted(declared, key)
                .map_err(|fault| self.book.error(Some(spot(key)), fault.code, fault))?;
            if values.is_empty() {
                self.blanks.push(key.clone());
            }
            return values
                .iter()
                .try_for_each(|(_, cell)| self.set(declared, &key, kind, cell, spot(cell)));
        };
        let entry = format!("{}.{}", section.name, row_id(section, key));
        if let Some(earlier) = seen.insert(entry.clone(), key.place.row) {
            let cause = format_args!("{} already has row {}", shorten(&key.text), earlier + 1);
            return Err(self.book.error(Some(spot(key)), "duplicate", cause));
        }
        self.sources.entry(entry.clone()).or_insert(spot(key));
        let is_new = self.words.base.get(&entry).is_err();
        let is_card =
            layout.columns.iter().any(|column| matches!(column.field, Some((_, Kind::Printed(_)))));
        for (column, cell) in values {
            // A name that only says which built-in entry is meant does not rename it.
            match column.field.as_ref().filter(|_| is_new || column.index != layout.key) {
                Some((_, Kind::Printed(printed))) => {
                    let values = printed.read(&row_id(section, key), cell::unguarded(&cell.text));
                    let values = values
                        .map_err(|cause| self.book.error(Some(spot(cell)), "bad_value", cause))?;
                    values
                        .into_iter()
                        .try_for_each(|(key, value)| self.put(&key, value, spot(cell)))?;
                }
                // A card has a dash for a statistic that it lacks.
                Some((field, Kind::Number)) if is_card && cell.text == DASH => {
                    self.put(&format!("{entry}.{field}"), 0.into(), spot(cell))?
                }
                Some((field, kind)) => {
                    self.set(declared, &format!("{entry}.{field}"), kind, cell, spot(cell))?
                }
                None => {}
            }
        }
        if is_new {
            // Even with no value, a row of an unknown id is most likely a slip.
            insert(&mut self.changes, &entry, Map::new().into());
            let is_copy = self.sources.contains_key(&format!("{entry}.base"));
            if is_card && !is_copy {
                insert(&mut self.changes, &format!("{entry}.models"), 1.into());
            }
        }
        Ok(())
    }

    /// The key of a row in a list of keys and values, as the rules spell it.
    fn dotted(&self, declared: &Declared, key: &Cell) -> Result<(String, &'a Kind), Fault> {
        let words = self.words;
        match &*squash(&key.text) {
            "system" => return Ok(("system".to_owned(), &Kind::Word)),
            "format" => return Ok(("format".to_owned(), &Kind::Number)),
            _ => {}
        }
        let Some((section, rest)) = split_key(words, &key.text) else {
            let first = key.text.split_once('.');
            let tree = words.base.data();
            let known = fields_of(if first.is_some() { tree } else { &tree[OPTIONS] });
            return Err(Fault::unknown_key(
                first.map_or(&key.text, |it| it.0),
                known.map(|it| &**it.0),
            ));
        };
        let (entry, field) = match rest.split_once('.') {
            Some((id, field)) if section.name != OPTIONS => (
                format!("{}.{}", section.name, self.resolve(declared, &section.name, id.trim())),
                field,
            ),
            _ => (section.name.clone(), rest),
        };
        match section.field(field) {
            Some((field, kind)) => Ok((format!("{entry}.{field}"), kind)),
            None => {
                let known = section.fields.keys().map(String::as_str);
                Err(Fault::unknown_key(&format!("{entry}.{field}"), known))
            }
        }
    }

    fn set(
        &mut self,
        declared: &Declared,
        key: &str,
        kind: &Kind,
        cell: &Cell,
        spot: Spot<'a>,
    ) -> Result<()> {
        let value = kind.read(&cell.text, &|section, text| self.resolve(declared, section, text));
        let value = value.map_err(|cause| self.book.error(Some(spot), "bad_value", cause))?;
        self.put(key, value, spot)
    }

    fn put(&mut self, key: &str, value: Value, spot: Spot<'a>) -> Result<()> {
        self.size = self.size + Size::of(&value);
        Size::RULES.admit(self.size).map_err(|f| self.book.error(Some(spot), f.code, f))?;
        let earlier = self.sources.insert(key.to_owned(), spot);
        if !insert(&mut self.changes, key, value) {
            let row = earlier.unwrap_or(spot).row + 1;
            let cause = format_args!("{} is already given in row {row}", shorten(key));
            return Err(self.book.error(Some(spot), "duplicate", cause));
        }
        Ok(())
    }

    /// Names the cell of the fault's key, or of the nearest key that holds it or that it holds.
    fn blame(&self, fault: Fault) -> Error {
        let key = &*fault.key;
        let ends = key.rmatch_indices(['.', '[']).map(|(end, _)| end);
        let around =
            [key.len()].into_iter().chain(ends).find_map(|end| self.sources.get(&key[..end]));
        let within = || {
            let (first, spot) = self.sources.range(format!("{key}.")..).next()?;
            first.starts_with(&format!("{key}.")).then_some(spot)
        };
        let notes = if fault.code == "missing_key" { "; a row of notes starts with #" } else { "" };
        self.book.error(around.or_else(within).copied(), fault.code, format_args!("{fault}{notes}"))
    }
}

/// The `section.id` of every row.
type Declared = std::collections::BTreeSet<String>;

/// The id of a row: a built-in entry by any of its names, or else a new one.
fn row_id(section: &Section, key: &Cell) -> String {
    let text = cell::unguarded(&key.text);
    let base = || section.entries.find(text).map(str::to_owned);
    cell::quoted(text).or_else(base).unwrap_or_else(|| cell::slug(text))
}

/// Puts a value at a dotted key, unless something is there or in the way.
fn insert(tree: &mut Map<String, Value>, key: &str, value: Value) -> bool {
    match key.split_once('.') {
        Some((first, rest)) => match tree.entry(first).or_insert_with(|| Map::new().into()) {
            Value::Object(inner) => insert(inner, rest, value),
            _ => false,
        },
        None => !tree.contains_key(key) && tree.insert(key.to_owned(), value).is_none(),
    }
}
