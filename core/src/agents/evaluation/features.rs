//! What is measured of a game, as numbers of about one size.

use crate::engine::List;

/// The feature that stands for 1, or for a whole share.
pub(crate) const ONE: i32 = 256;
/// No feature goes further from 0, so that extreme rules do not throw the evaluation.
const BOUND: i32 = 3 * ONE;
const MOST_FEATURES: usize = 96;

#[derive(Clone, Copy, Default)]
pub(crate) struct Feature {
    pub group: &'static str,
    pub name: &'static str,
    pub value: i32,
}

/// A rule system gives the same features in the same order, whatever the mission.
#[derive(Default)]
pub struct Features {
    pub(crate) list: List<Feature, MOST_FEATURES>,
    group: &'static str,
}

impl Features {
    /// Names the features that follow, such as those of one side.
    pub(crate) fn group(&mut self, group: &'static str) {
        self.group = group;
    }

    pub(crate) fn put(&mut self, name: &'static str, value: i32) {
        self.list.push(Feature { group: self.group, name, value: value.clamp(-BOUND, BOUND) });
    }

    pub(crate) fn flag(&mut self, name: &'static str, holds: bool) {
        self.put(name, ONE * i32::from(holds));
    }

    /// `part` over `whole`, or 0 if there is no whole.
    pub(crate) fn share(&mut self, name: &'static str, part: i32, whole: i32) {
        self.put(name, (ONE * part).checked_div(whole).unwrap_or(0));
    }

    /// 1 at no distance, a half at `half`, and 0 if there is nothing to be near.
    pub(crate) fn nearness(&mut self, name: &'static str, distance: Option<i32>, half: i32) {
        self.put(name, distance.map_or(0, |distance| ONE * half / (half + distance.max(0))));
    }

    /// 0 for the `usual` amount, and a half more for each doubling. Forces tell by their ratio.
    pub(crate) fn size(&mut self, name: &'static str, amount: i32, usual: i32) {
        let floor = usual / 16;
        self.put(name, (log2(amount + floor) - log2(usual + floor)) / 2);
    }
}

/// In units of [`ONE`], to within a hundredth.
fn log2(number: i32) -> i32 {
    let number = i64::from(number.max(1));
    let whole = number.ilog2();
    let rest = ((number * i64::from(ONE)) >> whole) as i32 - ONE;
    // The curve bulges over its chord between two powers.
    ONE * whole as i32 + rest + rest * (ONE - rest) * 11 / (32 * ONE)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_logarithm_is_within_a_hundredth() {
        for number in [1, 2, 3, 5, 100, 1000, 4095, 123_456] {
            let exact = f64::from(number).log2() * f64::from(ONE);
            assert!((f64::from(log2(number)) - exact).abs() < 0.01 * f64::from(ONE) + 1.0);
        }
    }
}
