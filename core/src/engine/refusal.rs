//! Why a choice is refused. A refusal is plain data, so that choices can be sifted without
//! allocating; it becomes a sentence only for an error.

use super::Error;
use super::text::{Argument, Phrase};

/// A refusal with nothing to fill in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Refusal {
    /// The stable code of its error.
    pub code: &'static str,
    /// The key of its cause in the catalogues.
    pub cause: &'static str,
}

impl Refusal {
    pub const fn new(code: &'static str, cause: &'static str) -> Self {
        Self { code, cause }
    }

    /// The error of a figure that tried a `deed`.
    pub fn error(&self, who: Phrase, deed: Phrase) -> Error {
        cannot(self.code, who.into(), deed, Phrase::new(self.cause))
    }
}

/// "Trooper B4 cannot shoot Legionnaire L3: no line of sight".
pub(crate) fn cannot(code: &'static str, who: Argument, deed: Phrase, cause: Phrase) -> Error {
    let cause_key = Argument::literal(&cause.key);
    let why = Phrase::new("refused").with("who", who).with("deed", deed).with("cause", cause);
    Error::refused(code, why.with("cause_key", cause_key))
}

/// What a rule says of a choice. A game whose refusals quote numbers brings its own `R`.
pub(crate) type Verdict<T = (), R = &'static Refusal> = Result<T, R>;

/// Refuses unless `holds`.
#[inline]
pub(crate) fn require<R>(holds: bool, otherwise: R) -> Verdict<(), R> {
    if holds { Ok(()) } else { Err(otherwise) }
}
