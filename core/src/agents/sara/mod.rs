//! SARA, the opponent who plays by cards: the `sara` agent, and an [`Assistant`] for a real table.
//!
//! Comments such as "S4" are the numbers of the clauses in the manual's page on SARA.

mod assistant;
mod clauses;
mod deck;
mod field;
mod mind;
mod piles;
mod table;
#[cfg(test)]
mod tests;

pub use assistant::{Assistant, Draw, Instruction, Orders};
pub use clauses::{Forced, Role};
pub use deck::{Deck, Order, Target};
pub use table::{Enemy, Situation, Unit, Weapon};

pub(crate) use clauses::{Foe, Soldier, Spot};
pub(crate) use field::{Attack, Field, Gait, Moment};
pub(crate) use mind::Sara;
