//! Which of some shapes lie near a part of the table, without trying each.
//!
//! The table is cut into strips, both ways. Each strip knows the shapes that begin by it and those that
//! end no earlier, a bit each, so the shapes near a rectangle are what four sets have in common.

use super::geometry::Shape;

const STRIPS: usize = 32;
const MOST: usize = u64::BITS as usize;

/// Some shapes, each with a label.
pub(crate) struct Index<T> {
    count: usize,
    labels: [T; MOST],
    shapes: [Shape; MOST],
    /// A strip is two to this power wide.
    scale: u32,
    /// By strip, across and down.
    begun: [[u64; 2]; STRIPS],
    not_ended: [[u64; 2]; STRIPS],
}

impl<T: Copy> Index<T> {
    #[inline(always)]
    pub fn empty(label: T, size: i32) -> Self {
        Self {
            count: 0,
            labels: [label; MOST],
            shapes: [Shape::default(); MOST],
            scale: (size as u32 / STRIPS as u32).next_power_of_two().ilog2(),
            begun: [[0; 2]; STRIPS],
            not_ended: [[0; 2]; STRIPS],
        }
    }

    #[inline(always)]
    pub fn add(&mut self, label: T, shape: Shape) {
        let place = self.count % MOST;
        self.count += 1;
        self.labels[place] = label;
        self.shapes[place] = shape;
        for (axis, [first, last]) in self.strips(shape).into_iter().enumerate() {
            self.begun[first][axis] |= 1 << place;
            self.not_ended[last][axis] |= 1 << place;
        }
    }

    /// Makes it ready for questions. None if it had no room for all that was added.
    pub fn finish(&mut self) -> Option<&Self> {
        let add_up = |all: [u64; 2], sets: &mut [u64; 2]| {
            *sets = [sets[0] | all[0], sets[1] | all[1]];
            *sets
        };
        self.begun.iter_mut().fold([0; 2], add_up);
        self.not_ended.iter_mut().rfold([0; 2], add_up);
        (self.count <= MOST).then_some(self)
    }

    /// The first and the last strip that a shape lies on, across and down.
    #[inline(always)]
    fn strips(&self, Shape { min, max, radius }: Shape) -> [[usize; 2]; 2] {
        let strip = |at: i32| (at >> self.scale).clamp(0, STRIPS as i32 - 1) as usize;
        [
            [strip(min.x - radius), strip(max.x + radius)],
            [strip(min.y - radius), strip(max.y + radius)],
        ]
    }

    /// The first of those near a part of the table that passes a test.
    #[inline(always)]
    pub fn find(&self, near: Shape, mut test: impl FnMut(T, &Shape) -> bool) -> Option<(T, Shape)> {
        let [[left, right], [top, bottom]] = self.strips(near);
        let across = self.begun[right][0] & self.not_ended[left][0];
        let mut set = across & self.begun[bottom][1] & self.not_ended[top][1];
        while set != 0 {
            let place = set.trailing_zeros() as usize;
            if test(self.labels[place], &self.shapes[place]) {
                return Some((self.labels[place], self.shapes[place]));
            }
            set &= set - 1;
        }
        None
    }
}
