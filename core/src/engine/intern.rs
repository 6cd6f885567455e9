//! Users' names as `&'static str`, which is how rolls and views hold every name.

use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

use super::error::Fault;
use super::limits::too_large;

/// A name is kept until the process ends, so this is the most that all of them may take.
const MAX_BYTES: usize = 32 << 20;
/// About what keeping one costs, besides its text.
const OVERHEAD: usize = 32;

struct Names {
    kept: BTreeSet<&'static str>,
    bytes: usize,
}

static NAMES: Mutex<Names> = Mutex::new(Names { kept: BTreeSet::new(), bytes: 0 });

/// The one lasting copy of a name.
pub(crate) fn intern(name: &str) -> Result<&'static str, Fault> {
    let mut names = NAMES.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(kept) = names.kept.get(name) {
        return Ok(kept);
    }
    if names.bytes + name.len() > MAX_BYTES {
        let limit = format_args!("{} MiB of different names in one process", MAX_BYTES >> 20);
        return Err(too_large("abilities", limit));
    }
    let kept = &*name.to_owned().leak();
    names.bytes += name.len() + OVERHEAD;
    names.kept.insert(kept);
    Ok(kept)
}
