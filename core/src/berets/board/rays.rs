//! The cells that the nine segments between two cells pass (8.2), worked out once for each offset.

use std::sync::{LazyLock, OnceLock};

use super::geometry::{Cell, HEIGHT, MAX_SIDE, WIDTH};

/// A set of the nine segments, a bit each.
pub(crate) type Segments = u16;
pub(crate) const CENTRE_LINE: Segments = 1;
pub(crate) const ALL_SEGMENTS: Segments = 0x1ff;

/// From a cell's centre to the middles of its edges, in half cells.
const EDGE_MIDDLES: [(i32, i32); 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];

/// Cells as offsets east and south of the start. Neither end is among them.
#[derive(Default)]
struct Ray {
    /// Those whose interior the centre line crosses, from the start on.
    centre: Vec<(Cell, Segments)>,
    /// Those that only other segments cross.
    fringe: Vec<(Cell, Segments)>,
    /// Pairs whose corners a segment passes exactly between.
    gaps: Vec<([Cell; 2], Segments)>,
}

/// Those that fit on a board of tiles.
static RAYS: LazyLock<Vec<Ray>> = LazyLock::new(|| {
    (0..HEIGHT).flat_map(|y| (0..WIDTH).map(move |x| Ray::to(Cell::at(x, y)))).collect()
});

/// The longer ones are thousands, and few games need many, so each waits until it is asked for.
static LONG_RAYS: LazyLock<Vec<OnceLock<Ray>>> =
    LazyLock::new(|| (0..MAX_SIDE * MAX_SIDE).map(|_| OnceLock::new()).collect());

impl Ray {
    #[cold]
    fn long(across: i32, down: i32) -> &'static Self {
        LONG_RAYS[(down * MAX_SIDE + across) as usize]
            .get_or_init(|| Self::to(Cell::at(across, down)))
    }

    fn to(end: Cell) -> Self {
        let start = Cell::at(0, 0);
        let mut ray = Self::default();
        ray.trace(start, end, (0, 0), CENTRE_LINE);
        ray.centre = std::mem::take(&mut ray.fringe);
        for (i, nudge) in EDGE_MIDDLES.into_iter().enumerate() {
            ray.trace(start, end, nudge, 2 << i);
            ray.trace(end, start, nudge, 32 << i);
        }
        ray
    }

    /// Follows the segment from the centre of `from` to `nudge` half cells from that of `to`.
    fn trace(&mut self, from: Cell, to: Cell, nudge: (i32, i32), segment: Segments) {
        let (dx, dy) = from.offset_to(to);
        let (dx, dy) = (2 * dx + nudge.0, 2 * dy + nudge.1);
        let across = dx.abs();
        let down = dy.abs();
        let mut cell = from;
        // Which grid line comes first: a vertical one if negative, both at once if zero.
        let mut lead = down - across;
        let mut lines = across / 2 + down / 2;
        while lines > 0 {
            let sideways = i32::from(lead <= 0);
            let onward = i32::from(lead >= 0);
            let next = Cell::at(cell.x() + sideways * dx.signum(), cell.y() + onward * dy.signum());
            if lead == 0 {
                self.gaps
                    .push(([Cell::at(next.x(), cell.y()), Cell::at(cell.x(), next.y())], segment));
            }
            match self.centre.iter_mut().chain(&mut self.fringe).find(|(known, _)| *known == next) {
                Some((_, segments)) => *segments |= segment,
                None => self.fringe.extend((next != to).then_some((next, segment))),
            }
            cell = next;
            lead += 2 * (sideways * down - onward * across);
            lines -= sideways + onward;
        }
    }
}

/// The ray between two cells of the board.
#[derive(Clone, Copy)]
pub(crate) struct Between {
    ray: &'static Ray,
    from: Cell,
    /// Which way the ray's east and south lie.
    signs: (i32, i32),
}

impl Between {
    #[inline]
    pub fn new(from: Cell, to: Cell) -> Self {
        let (dx, dy) = from.offset_to(to);
        let (across, down) = (dx.abs(), dy.abs());
        let short = RAYS.get((down * WIDTH + across) as usize).filter(|_| across < WIDTH);
        let ray = short.unwrap_or_else(|| Ray::long(across, down));
        Self { ray, from, signs: (dx.signum(), dy.signum()) }
    }

    #[inline]
    fn place(self, offset: Cell) -> Cell {
        Cell::at(
            self.from.x() + self.signs.0 * offset.x(),
            self.from.y() + self.signs.1 * offset.y(),
        )
    }

    /// The cells that the centre line crosses, nearest first, each with all that cross it.
    #[inline]
    pub fn centre(self) -> impl Iterator<Item = (Cell, Segments)> {
        self.ray.centre.iter().map(move |&(cell, segments)| (self.place(cell), segments))
    }

    /// The cells that only the other segments cross.
    #[inline]
    pub fn fringe(self) -> impl Iterator<Item = (Cell, Segments)> {
        self.ray.fringe.iter().map(move |&(cell, segments)| (self.place(cell), segments))
    }

    /// The pairs of cells that a segment slips between, the centre line's first.
    #[inline]
    pub fn gaps(self) -> impl Iterator<Item = ([Cell; 2], Segments)> {
        self.ray
            .gaps
            .iter()
            .map(move |&([a, b], segment)| ([self.place(a), self.place(b)], segment))
    }
}
