//! Telling a complete rules file from a list of changes.
//!
//! A complete file takes nothing from the built-in rules: a key that it lacks takes its default, which
//! for a switch is the ruling that stood before the switch was added. It is judged by the keys of
//! format 1, so that it stays complete however many keys and entries later versions add.

use serde_json::Value;

/// Some entries of one section, and the keys of each. Both are parted by spaces.
#[derive(Debug)]
pub struct Section {
    pub(crate) name: &'static str,
    pub(crate) ids: &'static str,
    /// Dotted where they are nested. There are none for `options`, whose ids hold values.
    pub(crate) keys: &'static str,
}

/// Whether `file` has every key of every entry of the outline.
pub(crate) fn is_covered(outline: &[Section], file: &Value) -> bool {
    let has =
        |entry: &Value, key: &str| !key.split('.').fold(entry, |node, part| &node[part]).is_null();
    outline.iter().all(|section| {
        let mut entries = section.ids.split_whitespace().map(|id| &file[section.name][id]);
        entries.all(|entry| {
            !entry.is_null() && section.keys.split_whitespace().all(|key| has(entry, key))
        })
    })
}
