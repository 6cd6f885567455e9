//! OpenDocument workbooks, as they show.
//!
//! calamine gives no merged cells for these, and lays out a repeated cell as often as it claims to
//! be repeated. So the XML is read here, and held to the limits as it is.

use std::collections::{BTreeMap, BTreeSet};

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion, escape};

use super::archive::{self, damaged};
use super::{Filling, MAX_CELL_BYTES, Merged, Place, Shown, Workbook};
use crate::engine::{Error, Result};

/// Reads .ods.
pub fn ods(name: &str, bytes: &[u8]) -> Result<Workbook> {
    let filling = Filling::new(name);
    let parts = archive::unpack(bytes, "ods", &["content.xml"]).map_err(|f| filling.refuse(f))?;
    let Some((_, xml)) = parts.iter().find(|(name, _)| name == "content.xml") else {
        return Err(filling.refuse(damaged("ods", "it has no content")));
    };
    let mut xml = Reader::from_reader(&xml[..]);
    xml.config_mut().expand_empty_elements = true;
    Walk { xml, filling }.workbook()
}

/// An element's attributes, by their names without a prefix.
struct Attributes(BTreeMap<String, String>);

impl Attributes {
    fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }

    /// How many times something is repeated, or how many cells it spans.
    fn count(&self, name: &str) -> u32 {
        self.get(name).and_then(|count| count.parse().ok()).unwrap_or(1).max(1)
    }
}

struct Walk<'a> {
    xml: Reader<&'a [u8]>,
    filling: Filling,
}

impl<'a> Walk<'a> {
    fn workbook(mut self) -> Result<Workbook> {
        let mut style = None;
        let mut hidden_styles = BTreeSet::new();
        loop {
            let tag = match self.xml.read_event().map_err(|error| self.broken(error))? {
                Event::Start(tag) => tag,
                Event::Eof => return Ok(self.filling.finish()),
                _ => continue,
            };
            let attributes = self.attributes(&tag)?;
            let own = |name| attributes.get(name).map(str::to_owned);
            match tag.local_name().as_ref() {
                "style" => style = own("name"),
                "table-properties" if attributes.get("display") == Some("false") => {
                    hidden_styles.insert(style.clone());
                }
                "table" => {
                    let is_visible = !hidden_styles.contains(&own("style-name"));
                    match self.filling.begin_named(&own("name").unwrap_or_default(), is_visible)? {
                        true => self.sheet()?,
                        false => self.skip(&tag)?,
                    }
                }
                // The copy of another file's cells that a link keeps.
                "dde-links" => self.skip(&tag)?,
                _ => {}
            }
        }
    }

    fn sheet(&mut self) -> Result<()> {
        let mut merged: Vec<Merged> = Vec::new();
        let mut next = Place { row: 0, column: 0 };
        let mut rows = 1;
        loop {
            let tag = match self.next()? {
                Event::Start(tag) => tag,
                Event::End(end) if end.local_name().as_ref() == "table" => break,
                Event::End(end) if end.local_name().as_ref() == "table-row" => {
                    next = Place { row: next.row.saturating_add(rows), column: 0 };
                    continue;
                }
                _ => continue,
            };
            let attributes = self.attributes(&tag)?;
            match tag.local_name().as_ref() {
                "table-row" => rows = attributes.count("number-rows-repeated"),
                "table-cell" | "covered-table-cell" => {
                    let columns = attributes.count("number-columns-repeated");
                    if let Some(shown) = self.cell(&tag, &attributes)? {
                        self.repeat(&shown, [next, corner(next, rows, columns)])?;
                    }
                    let down = attributes.count("number-rows-spanned");
                    let across = attributes.count("number-columns-spanned");
                    if down > 1 || across > 1 {
                        merged.push([next, corner(next, down, across)]);
                    }
                    next.column = next.column.saturating_add(columns);
                }
                "shapes" => self.skip(&tag)?,
                _ => {}
            }
        }
        self.filling.spread(&merged)
    }

    fn repeat(&mut self, shown: &Shown, [first, last]: [Place; 2]) -> Result<()> {
        for row in first.row..=last.row {
            for column in first.column..=last.column {
                self.filling.put_shown(Place { row, column }, shown)?;
            }
        }
        Ok(())
    }

    /// What a cell shows, if anything.
    fn cell(&mut self, tag: &BytesStart<'_>, attributes: &Attributes) -> Result<Option<Shown>> {
        let text = self.text(tag)?;
        let stored = |name| attributes.get(name).map(str::to_owned);
        let number = attributes.get("value").and_then(|number| number.parse().ok());
        let is_formula = attributes.get("formula").is_some();
        let shown = match (attributes.get("value-type"), number) {
            (Some("error"), _) => Shown::Error(text),
            // Some programs store 0 or nothing for an error, which then only shows in the text.
            _ if is_formula && (text.starts_with('#') || text.starts_with("Err:")) => {
                Shown::Error(text)
            }
            (Some("date" | "time"), _) => Shown::Date,
            (Some("boolean"), _) => Shown::Text(stored("boolean-value").unwrap_or(text)),
            (Some("string"), _) => Shown::Text(stored("string-value").unwrap_or(text)),
            (_, Some(number)) => Shown::Number(number),
            _ if text.is_empty() && is_formula => Shown::Formula,
            _ => Shown::Text(text),
        };
        Ok(Some(shown)
            .filter(|it| !matches!(it, Shown::Text(text) if super::trim(text).is_empty())))
    }

    /// The paragraphs of a cell, without its comment and its drawings.
    fn text(&mut self, cell: &BytesStart<'_>) -> Result<String> {
        let mut text = String::new();
        let mut paragraphs = 0;
        loop {
            match self.next()? {
                Event::End(end) if end.name() == cell.name() => return Ok(text),
                Event::Text(words) if paragraphs > 0 => text += &words.xml10_content(),
                Event::CData(words) => text += &words.xml10_content(),
                Event::GeneralRef(name) => {
                    let entity = format!("&{};", name.xml10_content());
                    text += &escape::unescape(&entity).map_err(|error| self.broken(error))?;
                }
                Event::Start(tag) => match tag.name().as_ref() {
                    "text:p" => {
                        text.extend((paragraphs > 0).then_some('\n'));
                        paragraphs += 1;
                    }
                    "text:line-break" => text.push('\n'),
                    "text:tab" => text.push('\t'),
                    "text:s" => {
                        let room = (MAX_CELL_BYTES + 1).saturating_sub(text.len());
                        let spaces = room.min(self.attributes(&tag)?.count("c") as usize);
                        self.filling.count(0, spaces)?;
                        text += &" ".repeat(spaces);
                    }
                    other if other.starts_with("text:") => {}
                    _ => self.skip(&tag)?,
                },
                _ => {}
            }
        }
    }

    /// The next event within an element.
    fn next(&mut self) -> Result<Event<'a>> {
        match self.xml.read_event().map_err(|error| self.broken(error))? {
            Event::Eof => Err(self.broken("it is cut short")),
            event => Ok(event),
        }
    }

    fn skip(&mut self, tag: &BytesStart<'_>) -> Result<()> {
        self.xml.read_to_end(tag.name()).map(drop).map_err(|error| self.broken(error))
    }

    fn attributes(&self, tag: &BytesStart<'_>) -> Result<Attributes> {
        let mut all = BTreeMap::new();
        for attribute in tag.attributes().with_checks(false) {
            let attribute = attribute.map_err(|error| self.broken(error))?;
            let value = attribute.normalized_value(XmlVersion::Implicit1_0);
            let value = value.map_err(|error| self.broken(error))?;
            // LibreOffice gives a value's type twice, and the second knows of errors.
            all.insert(attribute.key.local_name().as_ref().to_owned(), value.into_owned());
        }
        Ok(Attributes(all))
    }

    fn broken(&self, cause: impl std::fmt::Display) -> Error {
        self.filling.refuse(damaged("ods", cause))
    }
}

/// The last corner of an area of this size.
fn corner(first: Place, rows: u32, columns: u32) -> Place {
    Place {
        row: first.row.saturating_add(rows - 1),
        column: first.column.saturating_add(columns - 1),
    }
}
