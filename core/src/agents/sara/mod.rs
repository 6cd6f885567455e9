//! SARA, the opponent who plays by cards: the `sara` agent, and an [`Assistant`] for a real table.
//!
//! Comments such as "S4" are the numbers of the clauses in the manual's page on SARA.

pub(crate) mod adapter;
mod assistant;
mod clauses;
mod deck;
mod opponent;
mod piles;
mod role;
mod situation;
#[cfg(test)]
mod tests;

pub use assistant::{Assistant, Draw, Instruction, Orders};
pub use clauses::Forced;
pub use deck::{Deck, Order, Target};
pub use role::Role;
pub use situation::{Enemy, Situation, Unit, Weapon};

pub(crate) use adapter::{Attack, Field, Moment};
pub(crate) use clauses::{Foe, Gait, Soldier, Spot};
pub(crate) use opponent::Sara;
