//! All that a viewer knows, as planes with a cell to each square inch. Lists give each place exactly.
//! The manual's page on learning names them.

mod decision;
mod models;
mod table;

use crate::alkemy::board::geometry::{Shape, point};
use crate::alkemy::board::inches::{INCH, Point};
use crate::alkemy::data::enums::Side;
use crate::alkemy::data::scenario::Scenario;
use crate::alkemy::state::seen::Seen;
use crate::engine::planes::{LIST_SIDE, Planes, Spot, share};
use crate::engine::{Side as _, Viewer};

impl Scenario {
    /// The cells along a side of a plane.
    pub(crate) fn inches(&self) -> usize {
        (self.area.max.x as usize).div_ceil(INCH as usize).max(LIST_SIDE)
    }

    fn spot(&self, at: Point) -> Spot {
        [at.x, at.y].map(|length| ((length / INCH).max(0) as usize).min(self.inches() - 1))
    }

    /// The cells whose middles a shape covers, and that of its own middle.
    fn spots(&self, shape: Shape) -> impl Iterator<Item = Spot> + use<> {
        let reach = point(shape.radius, shape.radius);
        let ([west, north], [east, south]) =
            (self.spot(shape.min - reach), self.spot(shape.max + reach));
        let around = (north..=south).flat_map(move |y| (west..=east).map(move |x| [x, y]));
        around
            .filter(move |&it| shape.within(Shape::disc(middle(it), 0), 0))
            .chain([self.spot(shape.centre())])
    }

    /// Two lists, of how far east and how far south some numbered things are.
    fn draw_places(&self, name: &str, places: &[(usize, Point)], out: &mut Planes<'_>) {
        // The edge of the table is above 0, which stands for no place at all.
        let along = |length: i32| share(length + INCH, self.area.max.x + INCH);
        out.list(format_args!("{name}_x"), places.iter().map(|&(n, at)| (n, along(at.x))));
        out.list(format_args!("{name}_y"), places.iter().map(|&(n, at)| (n, along(at.y))));
    }
}

fn middle([x, y]: Spot) -> Point {
    point(x as i32 * INCH + INCH / 2, y as i32 * INCH + INCH / 2)
}

impl Seen<'_> {
    /// The side that the planes call `own`. For a viewer of neither, it is the first.
    fn own_side(self) -> Side {
        if let Viewer::Side(side) = self.viewer { side } else { Side::South }
    }

    fn sides(self) -> [(&'static str, Side); 2] {
        [("own", self.own_side()), ("enemy", self.own_side().other())]
    }
}
