//! Named planes of numbers from 0 to 1, as a convolutional network takes them.
//!
//! A game draws its planes in one pass, which gives either their names or their values. So the two
//! cannot fall out of step, as long as which planes are drawn depends on the scenario alone.

use std::fmt::Display;

/// A column and a row of a plane.
pub(crate) type Spot = [usize; 2];

/// A list fills a square of this side in the north-west corner, so no plane is smaller.
pub(crate) const LIST_SIDE: usize = 8;

/// A count from 0 to 1: `n / (n + usual)`. No two counts give the same, however large they get.
pub(crate) fn amount(n: impl Into<i32>, usual: i32) -> f32 {
    let n = n.into().max(0) as f32;
    n / (n + usual as f32)
}

/// A part of a whole, from 0 to 1. Of nothing, it is 0.
pub(crate) fn share(part: impl Into<i32>, whole: impl Into<i32>) -> f32 {
    match whole.into() {
        ..=0 => 0.0,
        whole => part.into().clamp(0, whole) as f32 / whole as f32,
    }
}

/// A place in a list of `count`, which is above 0 even for the first.
pub(crate) fn ordinal(index: usize, count: usize) -> f32 {
    (index + 1) as f32 / count as f32
}

/// What planes are drawn on.
pub struct Planes<'a> {
    width: usize,
    height: usize,
    target: Target<'a>,
}

enum Target<'a> {
    Names(&'a mut Vec<String>),
    Values {
        /// Where each plane that is still to be drawn goes, if it is wanted.
        slots: std::slice::Iter<'a, Option<usize>>,
        values: &'a mut [f32],
    },
}

impl<'a> Planes<'a> {
    /// It only notes the name of each plane.
    pub(crate) fn of_names([width, height]: Spot, names: &'a mut Vec<String>) -> Self {
        Self { width, height, target: Target::Names(names) }
    }

    /// It writes over `values`. `slots` gives each plane's place there, in the order of the names.
    pub(crate) fn of_values(
        [width, height]: Spot,
        slots: &'a [Option<usize>],
        values: &'a mut [f32],
    ) -> Self {
        values.fill(0.0);
        Self { width, height, target: Target::Values { slots: slots.iter(), values } }
    }

    /// A plane that has one value all over.
    pub(crate) fn constant(&mut self, name: impl Display, value: impl Into<f32>) {
        let value = value.into();
        if let Some(plane) = self.next(&name).filter(|_| value != 0.0) {
            plane.fill(value);
        }
    }

    /// A plane with a value at some spots. Where there are two, the greater stays.
    pub(crate) fn values<V: Into<f32>>(
        &mut self,
        name: impl Display,
        values: impl IntoIterator<Item = (Spot, V)>,
    ) {
        let width = self.width;
        let Some(plane) = self.next(&name) else { return };
        for ([x, y], value) in values {
            debug_assert!(x < width, "{name} is drawn off the plane");
            let old = &mut plane[y * width + x];
            *old = old.max(value.into());
        }
    }

    /// A plane that is 1 at some spots.
    pub(crate) fn marks(&mut self, name: impl Display, spots: impl IntoIterator<Item = Spot>) {
        self.values(name, spots.into_iter().map(|spot| (spot, true)));
    }

    /// A plane for numbered things that may have no spot of their own. Number `n` is the `n`-th
    /// cell of the corner, row by row.
    pub(crate) fn list<V: Into<f32>>(
        &mut self,
        name: impl Display,
        values: impl IntoIterator<Item = (usize, V)>,
    ) {
        let place = |(n, value)| ([n % LIST_SIDE, n / LIST_SIDE], value);
        self.values(name, values.into_iter().map(place));
    }

    /// A plane with a value for each of some things, on its spot.
    pub(crate) fn of_each<T: Copy, V: Into<f32>>(
        &mut self,
        name: impl Display,
        things: &[(T, Spot)],
        value: impl Fn(T) -> V,
    ) {
        self.values(name, things.iter().map(|&(thing, spot)| (spot, value(thing))));
    }

    /// The values of the next plane, if they are wanted.
    fn next(&mut self, name: &dyn Display) -> Option<&mut [f32]> {
        match &mut self.target {
            Target::Names(names) => {
                names.push(name.to_string());
                None
            }
            Target::Values { slots, values } => {
                let slot = (*slots.next().expect("a scenario always draws the same planes"))?;
                let area = self.width * self.height;
                Some(&mut values[slot * area..][..area])
            }
        }
    }
}
