//! Exact probabilities.

use num_bigint::BigUint;
use num_rational::Ratio;
use num_traits::ToPrimitive;
use serde::{Serialize, Serializer};

/// An exact probability. It prints as `41/200`.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Chance(#[cfg_attr(feature = "schema", schemars(with = "String"))] Ratio<BigUint>);

impl Chance {
    /// The nearest float, for display.
    pub fn to_f64(&self) -> f64 {
        self.0.to_f64().unwrap_or_default()
    }
}

impl std::fmt::Display for Chance {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}/{}", self.0.numer(), self.0.denom())
    }
}

impl Serialize for Chance {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

// Reducing a fraction costs more than the rules do, so it waits until the numbers have grown.
pub(super) fn product(a: &Ratio<BigUint>, b: &Ratio<BigUint>) -> Ratio<BigUint> {
    Ratio::new_raw(a.numer() * b.numer(), a.denom() * b.denom())
}

/// It works in the memory of `a`.
pub(super) fn sum(a: Ratio<BigUint>, b: &Ratio<BigUint>) -> Ratio<BigUint> {
    let (numer, denom) = a.into_raw();
    if denom == *b.denom() {
        return Ratio::new_raw(numer + b.numer(), denom);
    }
    Ratio::new_raw(numer * b.denom() + b.numer() * &denom, denom * b.denom())
}

/// Most chances fit in a machine word, where this is many times quicker.
pub(super) fn in_lowest_terms(share: Ratio<BigUint>) -> Chance {
    let Some((numer, denom)) = share.numer().to_u64().zip(share.denom().to_u64()) else {
        return Chance(share.reduced());
    };
    let (numer, denom) = Ratio::new(numer, denom).into_raw();
    Chance(Ratio::new_raw(numer.into(), denom.into()))
}
