//! The shortest way for a round base among obstacles.
//!
//! A way turns only at the corners of an octagon drawn round an obstacle, and an obstacle gets
//! its octagon only once it has blocked a way that was tried.

use super::geometry::{HAIR, Heading, Shape, point};
use super::inches::Point;
use crate::engine::List;

/// The most obstacles that one way takes into account.
const SKIRTED: usize = 16;
const NODES: usize = 2 + 8 * SKIRTED;

/// A way from one point to another.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Route {
    /// The start, every turn, and the end.
    pub points: List<Point, 24>,
    pub length: i32,
}

impl Route {
    /// The shortest way no longer than `limit` for a disc of `radius` that stays in `area`. The straight
    /// one meets `blocker`, and `blocker_of` gives the first obstacle that another meets.
    pub(crate) fn round(
        mut blocker: Shape,
        [from, to]: [Point; 2],
        radius: i32,
        limit: i32,
        area: Shape,
        blocker_of: impl Fn(&[Point]) -> Option<Shape>,
    ) -> Option<Self> {
        let mut nodes: List<Point, NODES> = [from, to].into_iter().collect();
        let mut skirted = List::<Shape, SKIRTED>::new();
        while skirted.try_push(blocker).is_none() {
            nodes.extend(octagon(blocker, radius).filter(|&node| {
                area.holds(Shape::disc(node, radius))
                    && from.distance(node) + node.distance(to) <= limit
            }));
            let route = shortest(&nodes, &skirted, radius, limit)?;
            match blocker_of(&route.points) {
                Some(next) => blocker = next,
                None => return Some(route),
            }
        }
        None
    }

    /// Where one stands after following it for `distance`, or to its end.
    pub(crate) fn after(&self, mut distance: i32) -> Point {
        for leg in self.points.windows(2) {
            let length = leg[0].distance(leg[1]);
            if distance < length {
                return leg[0].step(Heading::of(leg[0], leg[1]), distance.max(0));
            }
            distance -= length;
        }
        self.points[self.points.len() - 1]
    }
}

/// Eight points round `shape`, between which a disc of `radius` passes without touching it.
fn octagon(shape: Shape, radius: i32) -> impl Iterator<Item = Point> {
    let far = shape.radius + radius + HAIR;
    let near = far * 4143 / 10_000; // tan 22.5°
    let signs = [(-1, -1), (1, -1), (1, 1), (-1, 1)];
    shape.corners().into_iter().zip(signs).flat_map(move |(corner, (x, y))| {
        [corner + point(x * far, y * near), corner + point(x * near, y * far)]
    })
}

/// A* from the first node to the second.
fn shortest(nodes: &[Point], obstacles: &[Shape], radius: i32, limit: i32) -> Option<Route> {
    let mut cost = [i32::MAX; NODES];
    let mut left = [0; NODES];
    let mut before = [0u8; NODES];
    let mut done = [false; NODES];
    for (left, node) in left.iter_mut().zip(nodes) {
        *left = node.distance(nodes[1]);
    }
    cost[0] = 0;
    while !done[1] {
        let open = (0..nodes.len()).filter(|&i| !done[i] && cost[i] <= limit);
        let here = open.min_by_key(|&i| cost[i] + left[i])?;
        done[here] = true;
        for next in (0..nodes.len()).filter(|&next| here != 1 && !done[next]) {
            let total = cost[here] + nodes[here].distance(nodes[next]);
            if total < cost[next]
                && total + left[next] <= limit.min(cost[1] - 1)
                && !obstacles.iter().any(|shape| shape.blocks(nodes[here], nodes[next], radius))
            {
                cost[next] = total;
                before[next] = here as u8;
            }
        }
    }
    let mut route = Route { points: List::new(), length: cost[1] };
    for node in std::iter::successors(Some(1), |&i| (i != 0).then(|| before[i].into())) {
        if route.points.try_push(nodes[node]).is_some() {
            return None;
        }
    }
    route.points.reverse();
    Some(route)
}
