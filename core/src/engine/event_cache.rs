//! A game's events, kept from the last time that they were asked for.

use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use super::log::Told;
use super::text::Language;
use super::{RuleSystem, Viewer};

/// The events of as much of the history as has been asked for. A copy of the game writes its own if it
/// is ever asked, which keeps copying cheap.
pub(crate) struct EventCache<S: RuleSystem>(OnceLock<Box<Caches<S>>>);

struct Caches<S: RuleSystem> {
    written: Mutex<Option<Box<Written<S>>>>,
    /// By viewer.
    feeds: Mutex<[Option<Box<FeedIndex<S>>>; 4]>,
    shown: Mutex<Option<Box<Shown<S>>>>,
}

/// Where each of a viewer's narrated events lies in the history.
pub(super) struct FeedIndex<S: RuleSystem> {
    /// How far it had got before it last grew, which is where the next question mostly starts.
    pub earlier: Mark<S::State>,
    pub end: Mark<S::State>,
    /// For each entry, how many events there are by the end of its beat.
    pub counts: Vec<usize>,
    /// At `n`, the hash of the first `n` events.
    pub hashes: Vec<u64>,
}

/// A point of the history, between two beats.
#[derive(Clone, Copy)]
pub(super) struct Mark<State> {
    pub entries: usize,
    pub events: usize,
    pub state: State,
}

/// The view that the last narrated event led to. The next is compared with it.
pub(super) struct Shown<S: RuleSystem> {
    pub entries: usize,
    pub viewer: Viewer<S::Side>,
    pub language: Language,
    pub view: S::View,
}

pub(super) struct Written<S: RuleSystem> {
    pub entries: usize,
    pub state: S::State,
    pub told: Vec<Told<S::Side, S::Event>>,
    /// For each viewer, the places in `told` of what it has heard.
    heard: [Vec<usize>; 4],
}

impl<S: RuleSystem> Default for EventCache<S> {
    fn default() -> Self {
        Self(OnceLock::new())
    }
}

impl<S: RuleSystem> EventCache<S> {
    pub(super) fn written(&self) -> MutexGuard<'_, Option<Box<Written<S>>>> {
        self.caches().written.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn feeds(&self) -> MutexGuard<'_, [Option<Box<FeedIndex<S>>>; 4]> {
        self.caches().feeds.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn shown(&self) -> MutexGuard<'_, Option<Box<Shown<S>>>> {
        self.caches().shown.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn caches(&self) -> &Caches<S> {
        let (written, feeds, shown) = Default::default();
        self.0.get_or_init(|| Caches { written, feeds, shown }.into())
    }
}

impl<S: RuleSystem> Written<S> {
    pub fn new(state: S::State) -> Self {
        Self { entries: 0, state, told: Vec::new(), heard: Default::default() }
    }

    /// What a viewer has heard, but for the first `since` events, which are not gone through again;
    /// and how many it has heard in all.
    pub fn heard_by(&mut self, viewer: Viewer<S::Side>, since: usize) -> (Vec<S::Event>, usize) {
        let Self { told, heard, .. } = self;
        let heard = &mut heard[viewer.index()];
        let unread = heard.last().map_or(0, |last| last + 1)..told.len();
        heard.extend(unread.filter(|&place| told[place].to(viewer).is_some()));
        let news = heard.iter().skip(since).filter_map(|&place| told[place].to(viewer));
        (news.cloned().collect(), heard.len())
    }
}
