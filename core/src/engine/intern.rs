//! Users' names as `&'static str`, which is how rolls and views hold every name.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use super::error::Fault;
use super::limits::too_large;

/// A name is kept until the process ends, so this is the most that all of them may take.
const MAX_BYTES: usize = 32 << 20;
/// About what keeping one costs, besides its text.
const OVERHEAD: usize = 64;

struct Names {
    kept: Vec<&'static str>,
    ids: BTreeMap<&'static str, NameId>,
    bytes: usize,
}

static NAMES: Mutex<Names> = Mutex::new(Names { kept: Vec::new(), ids: BTreeMap::new(), bytes: 0 });

/// A name that is kept, by a number that means something in this process alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct NameId(u32);

impl NameId {
    pub fn of(name: &str) -> Result<Self, Fault> {
        let mut names = NAMES.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(&id) = names.ids.get(name) {
            return Ok(id);
        }
        if names.bytes + name.len() > MAX_BYTES {
            let limit = format_args!("{} MiB of different names in one process", MAX_BYTES >> 20);
            return Err(too_large("abilities", limit));
        }
        let kept = &*name.to_owned().leak();
        let id = Self(names.kept.len() as u32);
        names.bytes += name.len() + OVERHEAD;
        names.kept.push(kept);
        names.ids.insert(kept, id);
        Ok(id)
    }

    pub fn text(self) -> &'static str {
        NAMES.lock().unwrap_or_else(PoisonError::into_inner).kept[self.0 as usize]
    }
}

/// The one lasting copy of a name.
pub(crate) fn intern(name: &str) -> Result<&'static str, Fault> {
    NameId::of(name).map(NameId::text)
}
