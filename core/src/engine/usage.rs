//! What a rule system supplies so that the use of its weapons, powers and abilities can be counted.

use super::RuleSystem;

/// Takes a side's index, a kind such as `weapon`, and an id.
pub(crate) type TakeMeans<'a> = dyn FnMut(usize, &'static str, &str) + 'a;

/// The means that a side has at hand.
pub trait UsageModel: RuleSystem {
    /// The kind and the id of what an action is taken with, if anything.
    #[doc(hidden)]
    fn means_of(action: &Self::Action) -> Option<(&'static str, &str)>;
    /// All that the figures of a game could choose to use, or that could fire for them.
    #[doc(hidden)]
    fn each_carried(scenario: &Self::Scenario, take: &mut TakeMeans<'_>);
    /// The abilities that an event shows at work, though nobody chose them.
    #[doc(hidden)]
    fn each_at_work(scenario: &Self::Scenario, event: &Self::Event, take: &mut TakeMeans<'_>);
}
