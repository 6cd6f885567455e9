//! From features to chances: a weighted sum, and one small hidden layer for what counts only together.

use serde::Deserialize;

use super::features::{Features, ONE};
use crate::engine::json;

/// The chance of a game that is won; a draw is half of it.
pub(crate) const WON: i32 = 10_000;
/// The weight that stands for 1.
pub(crate) const UNIT: i32 = 1024;
pub(crate) const HIDDEN: usize = 24;

/// As `core/data/agents/` has it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Network {
    bias: i32,
    hidden_bias: [i32; HIDDEN],
    hidden_weight: [i32; HIDDEN],
    pub(crate) inputs: Vec<Input>,
}

/// The weights of one feature.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Input {
    #[cfg_attr(not(test), expect(dead_code, reason = "it is for readers, and a test checks it"))]
    pub name: String,
    direct: i32,
    hidden: [i32; HIDDEN],
}

impl Network {
    pub(crate) fn built_in(toml: &str) -> Self {
        json::built_in(toml)
    }

    /// The first side's chances, from 0 to [`WON`].
    pub(crate) fn chances(&self, features: &Features) -> i32 {
        let mut lead = i64::from(self.bias * ONE);
        let mut hidden = self.hidden_bias.map(|bias| bias * ONE);
        for (feature, input) in features.list.iter().zip(&self.inputs) {
            lead += i64::from(feature.value * input.direct);
            for (sum, weight) in hidden.iter_mut().zip(input.hidden) {
                *sum += feature.value * weight;
            }
        }
        for (sum, weight) in hidden.into_iter().zip(self.hidden_weight) {
            lead += i64::from(sum.max(0)) * i64::from(weight) / i64::from(UNIT);
        }
        squash(lead)
    }
}

/// The curve (1 + x / √(1 + x²)) / 2, which needs no floats.
fn squash(lead: i64) -> i32 {
    let one = i64::from(ONE * UNIT);
    let lead = lead.clamp(-100 * one, 100 * one);
    let half = i64::from(WON / 2);
    (half + half * lead / (one * one + lead * lead).isqrt()) as i32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_curve_is_even_at_no_lead() {
        // 0.75 / √(1 + 0.75²) is 0.6.
        let lead = i64::from(ONE * UNIT) * 3 / 4;
        assert_eq!([-lead, 0, lead].map(squash), [2000, 5000, 8000]);
    }
}
