//! Words for players. Rules make a [`Phrase`], which is a key with arguments, and a [`Language`]
//! puts that into words.

mod catalogues;
pub(crate) mod fields;
pub(crate) mod language;
pub(crate) mod phrase;

pub use language::{Language, Text};
pub(crate) use phrase::{Argument, Phrase};
