//! Sight on random maps: symmetric, the same in a mirror, and equal to a slow reading of chapter 8.

use bloodberets_core::Setup;
use bloodberets_core::berets::{BloodBerets, Cover};
use proptest::collection::vec;
use proptest::prelude::*;
use serde_json::json;

type Point = (i64, i64);

/// Ground, and the figures b1 to b7 as far as there are any.
#[derive(Clone, Debug)]
struct Scene {
    rows: Vec<Vec<char>>,
    figures: Vec<Point>,
}

fn scenes() -> impl Strategy<Value = Scene> {
    let size = prop_oneof![4 => (2..10usize, 2..10usize), 1 => (2..=24usize, 2..=24usize)];
    (size, 4..60u32).prop_flat_map(|((width, height), clear)| {
        let sign = prop_oneof![clear => Just('.'), 5 => prop::sample::select(&['#', '#', 'D', 't', 'J', 'J', 'r'][..])];
        let figures = prop::collection::btree_set((0..width as i64, 0..height as i64), 2..=4.max(width.min(7)));
        (vec(vec(sign, width), height), figures).prop_map(|(mut rows, figures)| {
            for &(x, y) in &figures {
                let sign = &mut rows[y as usize][x as usize];
                *sign = if "#D".contains(*sign) { '.' } else { *sign };
            }
            Scene { rows, figures: figures.into_iter().collect() }
        })
    })
}

impl Scene {
    fn pairs(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        let count = self.figures.len();
        (0..count).flat_map(move |a| (0..count).filter(move |&b| b != a).map(move |b| (a, b)))
    }

    /// The engine's answer for each of the pairs.
    fn played(&self) -> Vec<Option<Cover>> {
        let map: Vec<String> = self.rows.iter().map(|row| row.iter().collect()).collect();
        let id = |rank: usize| format!("b{}", rank + 1);
        let figures = self.figures.iter().enumerate().map(|(i, at)| json!({"id": id(i), "at": at}));
        let position = json!({"map": map, "figures": figures.collect::<Vec<_>>()});
        let game = Setup::position(position).start::<BloodBerets>().unwrap();
        self.pairs().map(|(a, b)| game.sight(id(a), id(b)).unwrap()).collect()
    }

    fn mirrored(&self) -> Self {
        let east = self.rows[0].len() as i64 - 1;
        let rows = self.rows.iter().map(|row| row.iter().rev().copied().collect()).collect();
        Self { rows, figures: self.figures.iter().map(|&(x, y)| (east - x, y)).collect() }
    }

    fn transposed(&self) -> Self {
        let rows = (0..self.rows[0].len()).map(|x| self.rows.iter().map(|row| row[x]).collect());
        Self { rows: rows.collect(), figures: self.figures.iter().map(|&(x, y)| (y, x)).collect() }
    }

    fn sign(&self, (x, y): Point) -> char {
        self.rows[y as usize][x as usize]
    }

    /// Tries every cell of the map against every segment. Lengths are in half cells.
    fn reference(&self, shooter: Point, target: Point) -> Option<Cover> {
        let all = (0..self.rows.len() as i64)
            .flat_map(|y| (0..self.rows[0].len() as i64).map(move |x| (x, y)));
        let between: Vec<Point> = all.filter(|&cell| cell != shooter && cell != target).collect();
        let is_solid =
            |cell: &Point| "#D".contains(self.sign(*cell)) || self.figures.contains(cell);
        let solids: Vec<Point> = between.iter().copied().filter(is_solid).collect();
        let is_clear = |line: Segment| {
            let pinched = |&(x, y): &Point| {
                [-1, 1].iter().any(|dx| {
                    solids.contains(&(x + dx, y + 1)) && line.holds((2 * x + dx, 2 * y + 1))
                })
            };
            !solids.iter().any(|solid| line.crosses(*solid) || pinched(solid))
        };
        let centre = |(x, y): Point| (2 * x, 2 * y);
        let line = Segment(centre(shooter), centre(target));
        let to_edges = |Segment(from, (x, y))| {
            [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)].map(|middle| Segment(from, middle))
        };
        let mut lines =
            [line].into_iter().chain(to_edges(line)).chain(to_edges(Segment(line.1, line.0)));
        let jungle = between.iter().filter(|&&cell| self.sign(cell) == 'J' && line.crosses(cell));
        if jungle.count() >= 2 || !lines.any(is_clear) {
            return None;
        }

        let mut covers = vec![if self.sign(target) == '.' { Cover::None } else { Cover::Veiled }];
        for &cell in &between {
            let distance = (cell.0 - target.0).abs().max((cell.1 - target.1).abs());
            covers.push(match (self.sign(cell), distance) {
                ('r', 1) if line.crosses(cell) => Cover::Hard,
                ('t' | 'J', 1) if line.crosses(cell) => Cover::Light,
                ('t' | 'J' | 'r', _) if line.crosses(cell) => Cover::Veiled,
                ('#' | 'D', 1) if line.touches(cell) => Cover::Hard,
                (_, ..=3) if is_solid(&cell) && line.touches(cell) => Cover::Veiled,
                _ => Cover::None,
            });
        }
        covers.into_iter().max()
    }
}

#[derive(Clone, Copy)]
struct Segment(Point, Point);

impl Segment {
    /// Positive on one side of the line, negative on the other.
    fn side(self, (x, y): Point) -> i64 {
        let Self((x0, y0), (x1, y1)) = self;
        (x1 - x0) * (y - y0) - (y1 - y0) * (x - x0)
    }

    fn holds(self, point: Point) -> bool {
        let Self((x0, y0), (x1, y1)) = self;
        self.side(point) == 0
            && (point.0 - x0) * (point.0 - x1) + (point.1 - y0) * (point.1 - y1) <= 0
    }

    fn corners((x, y): Point) -> [Point; 4] {
        [(-1, -1), (-1, 1), (1, -1), (1, 1)].map(|(dx, dy)| (2 * x + dx, 2 * y + dy))
    }

    /// A segment misses an open square only if an axis or its own line parts them.
    fn crosses(self, cell: Point) -> bool {
        let Self((x0, y0), (x1, y1)) = self;
        let overlaps = |a: i64, b: i64, at: i64| a.min(b) < 2 * at + 1 && a.max(b) > 2 * at - 1;
        let sides = Self::corners(cell).map(|corner| self.side(corner));
        overlaps(x0, x1, cell.0)
            && overlaps(y0, y1, cell.1)
            && sides.iter().any(|&side| side > 0)
            && sides.iter().any(|&side| side < 0)
    }

    fn touches(self, cell: Point) -> bool {
        self.crosses(cell) || Self::corners(cell).iter().any(|&corner| self.holds(corner))
    }
}

proptest! {
    #![proptest_config(crate::seeded(600))]

    #[test]
    fn sight_is_symmetric(scene in scenes()) {
        let seen: Vec<_> = scene.pairs().zip(scene.played()).filter(|s| s.1.is_some()).map(|s| s.0).collect();
        prop_assert!(seen.iter().all(|&(a, b)| seen.contains(&(b, a))));
    }

    #[test]
    fn sight_and_cover_are_the_same_in_any_mirror(scene in scenes()) {
        prop_assert_eq!(scene.played(), scene.mirrored().played());
        prop_assert_eq!(scene.played(), scene.transposed().played());
    }

    #[test]
    fn sight_and_cover_are_those_of_the_reference(scene in scenes()) {
        let slow = scene.pairs().map(|(a, b)| scene.reference(scene.figures[a], scene.figures[b]));
        prop_assert_eq!(scene.played(), slow.collect::<Vec<_>>());
    }
}
