//! From rules to tables: one for each section, and a list of keys and values for the options.

use super::cell::squash;
use super::cell::{self, Kind};
use super::header::names_rows;
use super::vocabulary::{Section, Vocabulary, cells_of, fields_of};
use crate::engine::Rules;
use crate::engine::changes::OPTIONS;
use crate::engine::systems::Systems;
use crate::files::document::FORMAT;
use serde_json::Value;

/// Rows of numbers, switches, texts and nulls, the header first.
pub(super) struct Table {
    pub section: String,
    pub rows: Vec<Vec<Value>>,
}

pub(super) fn tables(rules: &Rules, systems: Systems) -> Vec<Table> {
    let built_in = systems.built_in_for(rules);
    let words = Vocabulary::of(built_in, systems);
    let tree = rules.data();
    let mut options = vec![
        vec!["key".into(), "value".into()],
        vec!["format".into(), FORMAT.into()],
        vec!["system".into(), rules.system().into()],
    ];
    for (key, value) in cells_of(&tree[OPTIONS]) {
        options.push(vec![format!("{OPTIONS}.{key}").into(), write(&words.options, &key, value)]);
    }
    let sections = words
        .sections
        .iter()
        .map(|section| table(section, &tree[&section.name], &rules.ready()[&section.name]));
    sections.chain([Table { section: OPTIONS.to_owned(), rows: options }]).collect()
}

fn write(section: &Section, field: &str, value: &Value) -> Value {
    let within = || section.field(field).map(|(_, kind)| kind);
    section.fields.get(field).or_else(within).unwrap_or(&Kind::Text).write(value)
}

/// A section with no entry still has its headings, which are those of its `ready` ones, if any.
fn table(section: &Section, entries: &Value, ready: &Value) -> Table {
    let mut fields: Vec<String> =
        fields_of(ready).take(1).flat_map(|(_, entry)| cells_of(entry)).map(|it| it.0).collect();
    if fields.is_empty() && fields_of(entries).next().is_none() {
        fields.extend(section.fields.keys().cloned());
    }
    let mut rows = Vec::new();
    for (id, entry) in fields_of(entries) {
        let mut row = vec![id_cell(section, id)];
        for (field, value) in cells_of(entry) {
            let column =
                1 + fields.iter().position(|known| *known == field).unwrap_or(fields.len());
            row.resize(row.len().max(column + 1), Value::Null);
            row[column] = write(section, &field, value);
            fields.extend((column > fields.len()).then_some(field));
        }
        rows.push(row);
    }
    rows.iter_mut().for_each(|row| row.resize(fields.len() + 1, Value::Null));
    rows.insert(0, [section.name.clone()].into_iter().chain(fields).map(Value::from).collect());
    Table { section: section.name.clone(), rows }
}

/// An id is quoted if it might be taken for a header, a number, a gap or another entry.
fn id_cell(section: &Section, id: &str) -> Value {
    let is_clear = cell::is_plain(id)
        && !names_rows(&squash(id))
        && !cell::is_missing(id)
        && cell::number(id).is_err()
        && section.entries.find(id).is_none_or(|found| found == id);
    if is_clear { id.into() } else { cell::json(&id.into()).into() }
}
