//! What a game keeps of its past: choices and faces, and the events that were last asked for.

use std::sync::Mutex;

use super::entry::Entry;
use super::log::Told;
use super::{LogOf, RuleSystem};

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

/// The events of as much of the history as has been asked for.
pub(crate) struct EventCache<S: RuleSystem>(pub(super) Mutex<Option<Box<Written<S>>>>);

pub(super) struct Written<S: RuleSystem> {
    pub entries: usize,
    pub state: S::State,
    pub told: Vec<Told<S::Side, S::Event>>,
}

impl<S: RuleSystem> Default for EventCache<S> {
    fn default() -> Self {
        Self(Mutex::new(None))
    }
}

impl<S: RuleSystem> Clone for EventCache<S> {
    /// A copy writes its own if it is ever asked, which keeps copying cheap.
    fn clone(&self) -> Self {
        Self::default()
    }
}
