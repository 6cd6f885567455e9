//! A list of rule systems, by their built-in rules.

use std::sync::LazyLock;

use super::error::unknown;
use super::{Error, Result, Rules};

/// Each system's name and built-in rules, which are compiled when first asked for.
#[derive(Clone, Copy)]
pub(crate) struct Systems(pub &'static [(&'static str, LazyLock<Rules>)]);

impl Systems {
    pub fn all(self) -> impl Iterator<Item = &'static Rules> {
        self.0.iter().map(|(_, rules)| &**rules)
    }

    pub fn named(self, system: &str) -> Result<&'static Rules> {
        let found = self.0.iter().find(|(name, _)| *name == system);
        found.map(|(_, rules)| &**rules).ok_or_else(|| {
            let known = self.0.iter().map(|(name, _)| *name);
            Error::rules("unknown_system", unknown("rule system", system, known))
        })
    }

    /// The built-in rules of the system that these are for.
    #[cfg(feature = "tables")]
    pub fn built_in_for(self, rules: &Rules) -> &'static Rules {
        self.named(rules.system()).expect("all rules come from a listed system")
    }
}
