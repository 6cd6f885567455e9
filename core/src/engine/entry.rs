//! The steps that a game's history is made of.

/// One step of a game.
#[derive(Debug)]
pub(crate) enum Entry<C> {
    /// `joined` marks the later steps of one `move`, which is undone whole.
    Choice {
        choice: C,
        joined: bool,
    },
    Face(u8),
}

// The derived `Clone` goes field by field, which makes a history slow to copy.
impl<C: Copy> Clone for Entry<C> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<C: Copy> Copy for Entry<C> {}

/// How a game came to its present state.
pub struct Past<'a, State, Choice> {
    pub(crate) start: &'a State,
    pub(crate) history: &'a [Entry<Choice>],
}
