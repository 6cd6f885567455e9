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
const _: () = assert!(NODES <= 256, "the search keeps the place of a node in a byte");

/// The cost of a node that has been left. Nothing improves on it, and unsigned it sorts last.
const DONE: i32 = -(1 << 30);

/// A way from one point to another.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Route {
    /// The start, every turn, and the end.
    pub points: List<Point, 24>,
    pub length: i32,
}

/// A place where a way may turn.
#[derive(Clone, Copy, Default)]
struct Node {
    at: Point,
    /// The straight distance to the end.
    left: i32,
    /// The length that a way to it must beat: at first what the limit allows, then that of the best way
    /// so far, and [`DONE`] at last.
    cost: i32,
    /// The node before it on that way.
    before: u16,
    /// How many nodes were made before it.
    name: u16,
    /// Those of the first 64 that have no straight way to it. More obstacles never change that.
    hidden: u64,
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
        let node_at = |at: Point| Node { at, left: at.distance(to), ..Node::default() };
        let mut nodes = List::<Node, NODES>::new();
        nodes.extend_from_slice(&[from, to].map(node_at));
        nodes[1].name = 1;
        let mut made = 2;
        let mut skirted = List::<Shape, SKIRTED>::new();
        while skirted.try_push(blocker).is_none() {
            // No way comes to a corner that lies in another obstacle.
            let is_clear_of = |shape: &Shape, at| !shape.overlaps(Shape::disc(at, radius));
            nodes.retain(|node| node.at == from || node.at == to || is_clear_of(&blocker, node.at));
            for node in octagon(blocker, radius).into_iter().map(node_at) {
                if from.is_within(node.at, limit - node.left)
                    && area.holds(Shape::disc(node.at, radius))
                    && skirted[..skirted.len() - 1].iter().all(|shape| is_clear_of(shape, node.at))
                {
                    nodes.push(Node { name: made, ..node });
                    made += 1;
                }
            }
            let route = shortest(&mut nodes, &skirted, radius, limit)?;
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
fn octagon(shape: Shape, radius: i32) -> [Point; 8] {
    let far = shape.radius + radius + HAIR;
    let near = far * 4143 / 10_000; // tan 22.5°
    let wide = Shape::rectangle([shape.min - point(far, near), shape.max + point(far, near)]);
    let tall = Shape::rectangle([shape.min - point(near, far), shape.max + point(near, far)]);
    let corners = [wide.corners(), tall.corners()];
    std::array::from_fn(|i| corners[i % 2][i / 2])
}

/// A* from the first node to the second.
fn shortest(nodes: &mut [Node], obstacles: &[Shape], radius: i32, limit: i32) -> Option<Route> {
    // A way that is no shorter than these is of no use.
    nodes.iter_mut().for_each(|node| node.cost = limit + 1 - node.left);
    let (mut here, mut cost) = (0, 0);
    while here != 1 {
        let at = nodes[here].at;
        let bit = 1u64.checked_shl(nodes[here].name.into()).unwrap_or(0);
        nodes[here].cost = DONE;
        let mut to_beat = nodes[1].cost;
        // Which node promises most, as a number that sorts by that and then by its place.
        let mut best = u64::MAX;
        for (i, next) in nodes.iter_mut().enumerate().skip(1) {
            let most = next.cost.min(to_beat - next.left) - 1 - cost;
            if (next.hidden & bit == 0) & at.is_within(next.at, most) {
                if obstacles.iter().rev().any(|it| it.blocks(at, next.at, radius)) {
                    next.hidden |= bit;
                } else {
                    (next.cost, next.before) = (cost + at.distance(next.at), here as u16);
                    to_beat = if i == 1 { next.cost } else { to_beat };
                }
            }
            best = best.min(u64::from((next.cost + next.left) as u32) << 8 | i as u64);
        }
        if best >> 8 > limit as u64 {
            return None;
        }
        here = usize::from(best as u8);
        cost = nodes[here].cost;
    }
    let mut route = Route { points: List::new(), length: nodes[1].cost };
    for node in std::iter::successors(Some(1), |&i| (i != 0).then(|| nodes[i].before as usize)) {
        if route.points.try_push(nodes[node].at).is_some() {
            return None;
        }
    }
    route.points.reverse();
    Some(route)
}
