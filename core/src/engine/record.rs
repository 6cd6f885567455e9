//! What a game keeps of its past: choices and faces, and the events that were last asked for.

use std::sync::Mutex;

use super::entry::Entry;
use super::log::Told;
use super::{LogOf, RuleSystem, Viewer};

impl<C: Copy> Entry<C> {
    pub(super) fn starts_action(&self) -> bool {
        matches!(self, Self::Choice { joined: false, .. })
    }

    pub(crate) fn play<S: RuleSystem<Choice = C>>(
        self,
        scenario: &S::Scenario,
        state: &mut S::State,
        log: &mut LogOf<'_, S>,
    ) {
        match self {
            Self::Choice { choice, .. } => S::decide(scenario, state, choice, log),
            Self::Face(face) => S::roll(scenario, state, face, log),
        }
    }
}

/// The events of as much of the history as has been asked for. A copy of the game writes its own if it
/// is ever asked, which keeps copying cheap.
pub(crate) struct EventCache<S: RuleSystem>(pub(super) Mutex<Option<Box<Written<S>>>>);

pub(super) struct Written<S: RuleSystem> {
    pub entries: usize,
    pub state: S::State,
    pub told: Vec<Told<S::Side, S::Event>>,
    /// For each viewer, the places in `told` of what it has heard.
    heard: [Vec<usize>; 4],
}

impl<S: RuleSystem> Default for EventCache<S> {
    fn default() -> Self {
        Self(Mutex::new(None))
    }
}

impl<S: RuleSystem> Written<S> {
    pub fn new(state: S::State) -> Self {
        Self { entries: 0, state, told: Vec::new(), heard: Default::default() }
    }

    /// What a viewer has heard, but for the first `since` events, which are not gone through again.
    pub fn heard_by(&mut self, viewer: Viewer<S::Side>, since: usize) -> Vec<S::Event> {
        let Self { told, heard, .. } = self;
        let heard = &mut heard[viewer.index()];
        let unread = heard.last().map_or(0, |last| last + 1)..told.len();
        heard.extend(unread.filter(|&place| told[place].to(viewer).is_some()));
        heard.iter().skip(since).filter_map(|&place| told[place].to(viewer)).cloned().collect()
    }
}
