//! Which of some shapes lie near a part of the table, without trying each.
//!
//! The table is cut into strips, both ways. Each strip knows the shapes that begin by it and those that
//! end no earlier, a bit each, so the shapes near a rectangle are what four sets have in common.

use super::geometry::Shape;
use crate::engine::List;

const STRIPS: usize = 32;
const MOST: usize = u64::BITS as usize;

/// Some shapes, each with a label.
pub(crate) struct Index<T: Default> {
    items: List<(T, Shape), MOST>,
    /// A strip is two to this power wide.
    scale: u32,
    /// By axis, and by strip.
    begun: [[u64; STRIPS]; 2],
    not_ended: [[u64; STRIPS]; 2],
}

impl<T: Copy + Default> Index<T> {
    /// None if they are too many. `size` is that of the table.
    pub fn of(items: impl Iterator<Item = (T, Shape)>, size: i32) -> Option<Self> {
        let mut index = Self {
            items: List::new(),
            scale: (size as u32 / STRIPS as u32).next_power_of_two().ilog2(),
            begun: [[0; STRIPS]; 2],
            not_ended: [[0; STRIPS]; 2],
        };
        let mut holds_all = true;
        items.for_each(|item| holds_all &= index.items.try_push(item).is_none());
        for (i, &(_, shape)) in index.items.iter().enumerate() {
            for (axis, [first, last]) in index.strips(shape).into_iter().enumerate() {
                index.begun[axis][first] |= 1 << i;
                index.not_ended[axis][last] |= 1 << i;
            }
        }
        for (begun, not_ended) in index.begun.iter_mut().zip(&mut index.not_ended) {
            accumulate(begun.iter_mut());
            accumulate(not_ended.iter_mut().rev());
        }
        holds_all.then_some(index)
    }

    /// The first and the last strip that a shape lies on, across and down.
    #[inline]
    fn strips(&self, Shape { min, max, radius }: Shape) -> [[usize; 2]; 2] {
        let strip = |at: i32| (at >> self.scale).clamp(0, STRIPS as i32 - 1) as usize;
        [[min.x, max.x], [min.y, max.y]].map(|[low, high]| [low - radius, high + radius].map(strip))
    }

    /// In their order, all the items that may overlap or touch `shape`.
    #[inline]
    pub fn near(&self, shape: Shape) -> impl Iterator<Item = (T, Shape)> {
        let [[left, right], [top, bottom]] = self.strips(shape);
        let across = self.begun[0][right] & self.not_ended[0][left];
        let mut set = across & self.begun[1][bottom] & self.not_ended[1][top];
        std::iter::from_fn(move || {
            let item = self.items.get(set.trailing_zeros() as usize)?;
            set &= set - 1;
            Some(*item)
        })
    }
}

/// Adds each set to all those after it.
fn accumulate<'a>(sets: impl Iterator<Item = &'a mut u64>) {
    sets.fold(0, |all, set| {
        *set |= all;
        *set
    });
}
