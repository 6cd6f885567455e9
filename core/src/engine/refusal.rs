//! Why a choice is refused. A refusal is plain data, so that choices can be sifted without
//! allocating; it becomes a sentence only for an error.

/// Why a figure cannot do something: a stable code, and the cause in words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Refusal(pub &'static str, pub &'static str);

pub(crate) type Verdict<T = ()> = Result<T, &'static Refusal>;

#[inline]
pub(crate) fn require(holds: bool, otherwise: &'static Refusal) -> Verdict {
    if holds { Ok(()) } else { Err(otherwise) }
}
