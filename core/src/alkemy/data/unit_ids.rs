//! The numbers of models, and of all else that has a place on the table.

/// A model, by its place in the scenario.
pub(crate) type Unit = u8;

/// Something that has a place on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Thing {
    Model(Unit),
    Scenery(u8),
    Boulder(u8),
    Sailor(u8),
    Marker(u8),
    Token(u8),
}
