//! Each clause, as the agent plays it and as the assistant words it.

mod agent;
mod assistant;

use super::Deck;

/// A deck of one card, whose fields are this TOML.
fn deck_of(card: &str) -> Deck {
    Deck::from_toml(&format!("[cards.only]\n{card}")).unwrap()
}
