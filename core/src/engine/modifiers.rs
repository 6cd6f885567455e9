//! Sums of named terms, such as the need of a test.

use serde::Serialize;

/// One term of a sum, such as "veiled -1".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Modifier {
    /// Where it comes from.
    pub name: &'static str,
    /// What it adds.
    pub value: i32,
}

/// What an ability does to something other than a roll's need, such as its dice or its damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Adjustment {
    /// The name of the ability.
    pub name: &'static str,
    /// What it changes, such as `dice`.
    pub modifies: &'static str,
    /// By how much.
    pub value: i32,
}

/// A sum of named terms. A rule adds it up once, over any `Sum`: play and the agents ask for an
/// `i32`, which costs no more than the additions, and a [`Roll`](super::Roll) asks for [`Terms`].
pub(crate) trait Sum: Sized {
    /// The first term, which is shown even if it is 0.
    fn of(name: &'static str, value: i32) -> Self;

    /// A further term, which is shown only if it counts for something.
    fn plus(self, name: &'static str, value: i32) -> Self;
}

impl Sum for i32 {
    #[inline]
    fn of(_: &'static str, value: i32) -> Self {
        value
    }

    #[inline]
    fn plus(self, _: &'static str, value: i32) -> Self {
        self + value
    }
}

/// A sum that keeps its terms, however many there are.
#[derive(Debug, Default)]
pub(crate) struct Terms(pub Vec<Modifier>);

impl Terms {
    pub fn total(&self) -> i32 {
        self.0.iter().map(|term| term.value).sum()
    }
}

impl Sum for Terms {
    fn of(name: &'static str, value: i32) -> Self {
        Self(vec![Modifier { name, value }])
    }

    fn plus(mut self, name: &'static str, value: i32) -> Self {
        if value != 0 {
            self.0.push(Modifier { name, value });
        }
        self
    }
}

/// A sum from which each further term is taken, as damage is from a save.
pub(crate) struct Minus<N>(pub N);

impl<N: Sum> Sum for Minus<N> {
    fn of(name: &'static str, value: i32) -> Self {
        Self(N::of(name, -value))
    }

    fn plus(self, name: &'static str, value: i32) -> Self {
        Self(self.0.plus(name, -value))
    }
}

#[cfg(test)]
mod tests {
    use super::{Sum, Terms};

    fn up_to<S: Sum>(last: i32) -> S {
        (0..=last).fold(S::of("base", 0), |sum, value| sum.plus("more", value))
    }

    #[test]
    fn a_sum_takes_any_number_of_terms() {
        let terms: Terms = up_to(100);
        assert_eq!((up_to::<i32>(100), terms.total()), (5050, 5050));
        assert_eq!(terms.0.len(), 101, "the base is kept, and the other 0 is not");
    }
}
