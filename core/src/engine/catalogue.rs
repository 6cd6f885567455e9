//! Finding the entries of the rules by their ids.

use std::collections::BTreeMap;
use std::fmt::Display;

use super::Fault;

/// The entries of a section, in the order of their ids.
#[derive(Debug)]
pub(crate) struct Catalogue<T> {
    what: &'static str,
    entries: Vec<(String, T)>,
}

impl<T> Catalogue<T> {
    pub fn new(what: &'static str, entries: impl IntoIterator<Item = (String, T)>) -> Self {
        Self { what, entries: entries.into_iter().collect() }
    }

    pub fn get(&self, index: u16) -> &T {
        &self.entries[usize::from(index)].1
    }

    pub fn id(&self, index: u16) -> &str {
        &self.entries[usize::from(index)].0
    }

    pub fn len(&self) -> u16 {
        self.entries.len() as u16
    }

    pub fn iter(&self) -> impl Iterator<Item = (u16, &T)> + Clone {
        (0..).zip(self.entries.iter().map(|(_, entry)| entry))
    }

    /// The index of `id`, which a user gave at `key`.
    pub fn find(&self, key: impl Display, id: &str) -> Result<u16, Fault> {
        let index = self.entries.binary_search_by(|(known, _)| known.as_str().cmp(id));
        let known = self.entries.iter().map(|(id, _)| id.as_str());
        index.map(|i| i as u16).map_err(|_| Fault::unknown_name(key, self.what, id, known))
    }
}

/// The entry that `id` names, where `key` should name a `what`.
pub(crate) fn entry<'a, T>(
    entries: &'a BTreeMap<String, T>,
    key: impl Display,
    what: &str,
    id: &str,
) -> Result<&'a T, Fault> {
    let known = || entries.keys().map(String::as_str);
    entries.get(id).ok_or_else(|| Fault::unknown_name(key, what, id, known()))
}
