//! The steps that a game's history is made of.

/// One step of a game.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Entry<C> {
    /// `joined` marks the later steps of one `move`, which is undone whole.
    Choice {
        choice: C,
        joined: bool,
    },
    Face(u8),
}

/// How a game came to its present state.
pub struct Past<'a, State, Choice> {
    pub(crate) start: &'a State,
    pub(crate) history: &'a [Entry<Choice>],
}
