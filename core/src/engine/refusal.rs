//! Why a choice is refused. A refusal is plain data, so that choices can be sifted without
//! allocating; it becomes a sentence only for an error.

/// A refusal with nothing to fill in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Refusal {
    /// The stable code of its error.
    pub code: &'static str,
    pub cause: &'static str,
}

impl Refusal {
    pub const fn new(code: &'static str, cause: &'static str) -> Self {
        Self { code, cause }
    }
}

/// What a rule says of a choice. A game whose refusals quote numbers brings its own `R`.
pub(crate) type Verdict<T = (), R = &'static Refusal> = Result<T, R>;

/// Refuses unless `holds`.
#[inline]
pub(crate) fn require<R>(holds: bool, otherwise: R) -> Verdict<(), R> {
    if holds { Ok(()) } else { Err(otherwise) }
}
