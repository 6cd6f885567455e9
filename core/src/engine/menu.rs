//! The choices of the side to act, which are listed only when someone asks.

use super::{Next, RuleSystem};

#[derive(Clone)]
pub(crate) struct Menu<S: RuleSystem> {
    pub choices: Vec<S::Choice>,
    /// The id of each.
    pub ids: Vec<u32>,
}

impl<S: RuleSystem> Default for Menu<S> {
    fn default() -> Self {
        Self { choices: Vec::new(), ids: Vec::new() }
    }
}

impl<S: RuleSystem> Menu<S> {
    /// The menu of a state, in the memory of this one.
    #[inline]
    pub fn relisted(mut self, scenario: &S::Scenario, state: &S::State) -> Self {
        self.choices.clear();
        self.ids.clear();
        if let Next::Side(side) = S::next(state) {
            S::legal_with_ids(
                S::seen(scenario, state, side.into()),
                &mut self.choices,
                &mut self.ids,
            );
        }
        self
    }
}
