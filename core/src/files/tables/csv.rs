//! CSV, in whatever encoding and with whatever separator a spreadsheet chose.

use super::cell::squash;
use super::header::{is_value, names_rows};
use super::read::weight;
use super::vocabulary::Vocabulary;
use crate::engine::Result;
use crate::engine::systems::Systems;
use crate::files::disk;
use crate::files::sheets::{Filling, Place, Workbook};

const SEPARATORS: [u8; 4] = [b',', b';', b'\t', b'|'];
/// How much of a file says which separator it has.
const BYTES_WEIGHED: usize = 16 << 10;

pub(super) fn read(name: &str, bytes: &[u8], systems: Systems) -> Result<Workbook> {
    let mut filling = Filling::new(name);
    if bytes.starts_with(b"PK\x03\x04") {
        let cause = "this is a workbook, not text; its name should end in .xlsx or .ods";
        return Err(filling.error(None, "malformed", cause));
    }
    let text =
        disk::decode(bytes).replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
    let separator = separator(text.as_bytes(), systems);
    let text = tighten(&text, separator);
    filling.begin_sheet(None);
    let mut reader = reader(text.as_bytes(), separator);
    let mut record = csv::StringRecord::new();
    let mut row = 0;
    loop {
        // The reader passes over empty lines, which a spreadsheet counts as rows.
        let rest = text.bytes().skip(reader.position().byte() as usize);
        row += rest.take_while(|&byte| byte == b'\n').count() as u32;
        match reader.read_record(&mut record) {
            Ok(true) => {}
            Ok(false) => return Ok(filling.finish()),
            Err(error) => return Err(filling.error(None, "malformed", error)),
        }
        for (column, text) in (0..).zip(&record) {
            filling.put(Place { row, column }, text)?;
        }
        row += 1;
    }
}

fn reader(text: &[u8], separator: u8) -> csv::Reader<&[u8]> {
    csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .from_reader(text)
}

/// The separator that makes the most cells out of words that the rules know.
fn separator(text: &[u8], systems: Systems) -> u8 {
    let systems: Vec<Vocabulary> =
        systems.all().map(|rules| Vocabulary::of(rules, systems)).collect();
    let is_known = |cell: &str| {
        names_rows(&squash(cell))
            || is_value(cell)
            || systems.iter().any(|words| weight(words, cell) > 0)
    };
    let score = |&separator: &u8| -> usize {
        let reader = reader(&text[..text.len().min(BYTES_WEIGHED)], separator);
        let known = |row: &csv::ByteRecord| {
            row.iter().filter(|cell| is_known(&String::from_utf8_lossy(cell))).count()
        };
        let rows = reader.into_byte_records().flatten().filter(|row| row.len() > 1);
        // A list in a cell splits at its commas too, so it is the header that decides.
        let is_led = |row: &csv::ByteRecord| {
            row.iter().any(|cell| names_rows(&squash(&String::from_utf8_lossy(cell))))
        };
        rows.map(|row| known(&row) * if is_led(&row) { BYTES_WEIGHED } else { 1 }).sum()
    };
    SEPARATORS.into_iter().rev().max_by_key(score).unwrap_or(b',')
}

/// Drops the spaces before a cell, so that the quotes of `a, "b, c"` are seen as such.
fn tighten(text: &str, separator: u8) -> String {
    let mut tight = String::with_capacity(text.len());
    let mut at_start = true;
    let mut was_quoted = false;
    let mut in_quotes = false;
    for c in text.chars() {
        if c == ' ' && at_start {
            continue;
        }
        if at_start {
            was_quoted = c == '"';
        }
        in_quotes ^= c == '"' && was_quoted;
        at_start = !in_quotes && (c == '\n' || c == char::from(separator));
        tight.push(c);
    }
    tight
}
