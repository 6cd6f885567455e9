//! The most of each thing that abilities can have. They keep the state flat, and every game finite.

/// The most characters in an expression.
pub(crate) const MAX_TEXT: usize = 500;
/// The most brackets inside one another.
pub(crate) const MAX_NESTING: usize = 16;
/// The most names, numbers and operators in an expression.
pub(crate) const MAX_TERMS: usize = 120;
/// The most effects in a `do` or an `otherwise`.
pub(crate) const MAX_EFFECTS: usize = 8;

/// The most abilities of one figure, with all that it could be given.
pub(crate) const MAX_HELD: usize = 100;
/// The most actions and optional triggers in one game.
pub(crate) const MAX_ACTIONS: usize = 64;
/// The bytes that one game has for statuses, uses and ammunition.
pub(crate) const MAX_COUNTERS: usize = 400;

/// The most abilities that are under way at once, each set off by the one before.
pub(crate) const MAX_CHAIN: usize = 4;
/// The most triggers that one moment may set off through other abilities.
pub(crate) const MAX_KNOCK_ONS: u8 = 200;
/// The most actions that a figure gains in a turn.
pub(crate) const MAX_GAINED: u8 = 10;
/// The most times that a status stacks.
pub(crate) const MAX_LAYERS: u8 = 10;
pub(crate) const MAX_CLOUDS: usize = 8;
/// The most attack rolls of one action.
pub(crate) const MAX_SHOTS: i32 = 10;
/// A number that reaches the rules is kept within this, either side of 0.
pub(crate) const MAX_VALUE: i32 = 999;
