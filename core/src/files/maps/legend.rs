//! Which sign each layer, class or tile of a Tiled map stands for.

use std::collections::{BTreeMap, BTreeSet};

use crate::engine::error::{nearest, shorten, unknown};
use crate::engine::printable::printable;
use crate::engine::{Error, Fault, Result};

/// Signs by key, in lower case.
pub(crate) struct Legend(BTreeMap<String, char>);

impl Legend {
    pub fn new<'a>(entries: impl Iterator<Item = (&'a str, char)>) -> Result<Self> {
        let mut signs = BTreeMap::new();
        for (key, sign) in entries {
            let refuse = |code, cause| {
                Err(Error::argument(code, format_args!("legend.{}: {cause}", shorten(key))))
            };
            if sign.is_whitespace() || printable(&sign.to_string()) != sign.to_string() {
                return refuse("bad_value", "expected one visible character");
            } else if signs.insert(key.trim().to_lowercase(), sign).is_some() {
                return refuse("duplicate", "is given twice");
            }
        }
        Ok(Self(signs))
    }

    pub(super) fn sign(&self, name: &str) -> Option<char> {
        self.0.get(&name.trim().to_lowercase()).copied().filter(|_| !name.is_empty())
    }

    /// One legend may serve many maps, so a name that this map lacks is refused only if it looks like a
    /// slip: it is close to one of the map's own that the legend leaves out, or no key is the map's.
    pub(super) fn check(&self, names: &BTreeSet<String>) -> Result<(), Fault> {
        let names: BTreeSet<String> =
            names.iter().filter(|it| !it.is_empty()).map(|it| it.trim().to_lowercase()).collect();
        let is_id = |key: &str| key.rsplit(':').next().is_some_and(|id| id.parse::<u32>().is_ok());
        let strays: Vec<&String> = self.0.keys().filter(|key| !names.contains(*key)).collect();
        let unused = || {
            names.iter().map(String::as_str).filter(|it| !is_id(it) && !self.0.contains_key(*it))
        };
        // A door is not a slip for a floor.
        let is_slip = |key: &str| {
            nearest(key, unused().filter(|it| it.chars().next() == key.chars().next())).is_some()
        };
        let Some(key) = strays.iter().find(|key| strays.len() == self.0.len() || is_slip(key))
        else {
            return Ok(());
        };
        let cause = if is_id(key) {
            format!("no tile on the map has the id {}", shorten(key))
        } else {
            unknown("layer or class", key, unused())
        };
        Err(Fault { code: "unknown_key", ..Fault::at("legend", cause) })
    }
}
