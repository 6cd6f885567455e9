//! What a client has missed, and what was taken back since it last asked.
//!
//! A game forgets what is undone, so the cursor must tell where the client's events part from the
//! game's. It has their count, and the hashes of some of their beginnings: each of the last few, and
//! then ever fewer.

use serde::Serialize;

use super::error::shorten;
use super::narration::Narrated;
use super::text::Language;
use super::{Error, Game, Result, RuleSystem, Viewer};

/// So many events can be taken back, and no more are dropped than that.
const EXACT: usize = 16;

/// What brings a client up to date.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(bound = "")]
#[non_exhaustive]
pub struct Updates<S: RuleSystem> {
    /// What to pass next time.
    pub cursor: String,
    /// How many events to take back.
    pub drop: usize,
    /// The events to add then.
    pub events: Vec<Narrated<S::Event>>,
    /// The view before the first event, if the cursor was none, or of a game that began with another.
    pub start: Option<S::View>,
}

/// The lengths of the beginnings that the cursor of so many events has a hash for, longest first.
fn lengths(count: usize) -> impl Iterator<Item = usize> {
    let further =
        |&back: &usize| Some(if back < EXACT { back + 1 } else { back.saturating_mul(2) });
    let backs = std::iter::successors(Some(0), further).take_while(move |&back| back < count);
    backs.map(move |back| count - back).chain([0])
}

fn digest(hash: u64) -> String {
    format!("{:08x}", (hash ^ hash >> 32) as u32)
}

fn write_cursor(hashes: &[u64]) -> String {
    let count = hashes.len() - 1;
    lengths(count).fold(count.to_string(), |cursor, length| cursor + "." + &digest(hashes[length]))
}

/// How many events the client has, and how many of those still hold; none if its first view was another.
fn read_cursor(cursor: &str, hashes: &[u64]) -> Result<(usize, Option<usize>)> {
    let mut parts = cursor.split('.');
    let count = parts.next().and_then(|count| count.parse().ok());
    let is_digest = |part: &str| part.len() == 8 && part.bytes().all(|it| it.is_ascii_hexdigit());
    let count = count
        .filter(|&count| parts.clone().count() == lengths(count).count())
        .filter(|_| parts.clone().all(is_digest))
        .ok_or_else(|| {
            let cause = format_args!("{} is no cursor that updates has given", shorten(cursor));
            Error::argument("bad_cursor", cause)
        })?;
    let holds =
        |&(length, part): &(usize, &str)| hashes.get(length).is_some_and(|&it| digest(it) == part);
    Ok((count, lengths(count).zip(parts).find(holds).map(|(length, _)| length)))
}

impl<S: RuleSystem> Game<S> {
    /// What `viewer` has missed since the answer that gave `cursor`, which is none at first. A
    /// cursor stays right across undo, rewind, save and load, and holds no secret.
    pub fn updates(
        &self,
        viewer: impl Into<Viewer<S::Side>>,
        cursor: Option<&str>,
        language: &Language,
    ) -> Result<Updates<S>> {
        let viewer = viewer.into();
        let (read, cursor) = self.with_hashes(viewer, |hashes| {
            (cursor.map(|cursor| read_cursor(cursor, hashes)).transpose(), write_cursor(hashes))
        });
        let (count, shared) = read?.unwrap_or_default();
        let kept = shared.unwrap_or_default();
        Ok(Updates {
            cursor,
            drop: count - kept,
            events: self.narrated(viewer, kept, language),
            start: shared.is_none().then(|| self.first_view(viewer, language)),
        })
    }
}
