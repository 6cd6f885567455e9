//! Sight and cover (A9), judged along three lines between two bases: one through their centres,
//! and one along each flank.

use crate::abilities::firing::Cloud;
use crate::alkemy::board::geometry::{HAIR, Heading, Shape};
use crate::alkemy::board::inches::{INCH, Point};
use crate::alkemy::data::enums::enums;
use crate::alkemy::data::unit_ids::{Thing, Unit};
use crate::alkemy::state::seen::Board;

enums! {
    /// What shelters a target that is in sight.
    #[non_exhaustive]
    pub enum Cover {
        /// Nothing.
        None,
        /// Something shorter than it is.
        Light,
        /// Something as tall.
        Medium,
        /// Something taller.
        Hard,
    }
}

pub(crate) fn shape_of(cloud: &Cloud) -> Shape {
    Shape::disc(Point::of_place(cloud.at), (i32::from(cloud.radius) * INCH).max(INCH / 2))
}

impl Board<'_> {
    fn height(self, thing: Thing) -> i32 {
        match thing {
            Thing::Model(unit) => *self.scenario[unit].profile.size,
            Thing::Scenery(i) => self.table.scenery[usize::from(i)].height.into(),
            Thing::Boulder(_) => *self.scenario.options.boulder_size,
            Thing::Marker(_) => *self.scenario.options.marker_size,
            Thing::Sailor(_) => *self.scenario.options.sailor_size,
            Thing::Token(_) => 0,
        }
    }

    /// The cover of one model as another sees it; none without sight.
    pub(crate) fn sight(self, unit: Unit, target: Unit) -> Option<Cover> {
        self.sight_from(unit, self.table[unit].at, Thing::Model(target), self.base(target))
    }

    /// The same for a point of the table. What stands on the point does not hide it.
    pub(crate) fn sight_to_point(self, unit: Unit, at: Point) -> Option<Cover> {
        let spot = Shape::disc(at, 0);
        let under = self.solids().find(|(_, solid)| solid.touches(spot));
        self.sight_from(unit, self.table[unit].at, under.map_or(Thing::Token(0), |it| it.0), spot)
    }

    /// The same for a model that stood at `at`, and any round target.
    pub(crate) fn sight_from(
        self,
        unit: Unit,
        at: Point,
        target: Thing,
        base: Shape,
    ) -> Option<Cover> {
        let aside = Heading::of(at, base.min).turned(90);
        let radius = self.scenario.radius;
        let lines = [0, 1, -1].map(|flank| {
            [at.step(aside, flank * radius), base.min.step(aside, flank * base.radius)]
        });
        let size = self.height(target);
        let tallest = size.max(self.height(Thing::Model(unit)));
        // Whether each line is shut on its left and on its right. One that is cut is shut on both.
        let mut shut = [[false; 2]; 3];
        let mut cover = Cover::None;
        let widest = radius.max(base.radius) + 2 * HAIR;
        self.each_solid(Shape::around(&[at, base.min], widest), |thing, shape| {
            if thing == target || thing == Thing::Model(unit) {
                return;
            }
            let height = self.height(thing);
            let is_cover = shape.within(base, *self.scenario.options.cover_distance);
            if height <= tallest && !is_cover {
                return;
            }
            let mut crossed = false;
            for (&[from, to], shut) in lines.iter().zip(&mut shut) {
                if !shape.blocks(from, to, HAIR) {
                    continue;
                }
                let cuts = shape.blocks(from, to, 0);
                let on_right = (to - from).cross(shape.centre() - from) > 0;
                if height > tallest {
                    shut[0] |= cuts || !on_right;
                    shut[1] |= cuts || on_right;
                }
                crossed |= cuts;
            }
            if crossed && is_cover {
                cover = cover.max(match height - size {
                    ..0 => Cover::Light,
                    0 => Cover::Medium,
                    _ => Cover::Hard,
                });
            }
        });
        for cloud in &self.table.abilities.clouds {
            let smoke = shape_of(cloud);
            for (&[from, to], shut) in lines.iter().zip(&mut shut) {
                if smoke.blocks(from, to, 0) && !self.scenario.base(at).touches(base) {
                    *shut = [true; 2];
                    cover = cover.max(Cover::Light);
                }
            }
        }
        (shut != [[true; 2]; 3]).then_some(cover)
    }

    /// What the cover roll must reach, if there is one.
    pub(crate) fn cover_need(self, cover: Cover) -> Option<u8> {
        let options = &self.scenario.options;
        match cover {
            Cover::None => None,
            Cover::Light => Some(*options.cover_light as u8),
            Cover::Medium => Some(*options.cover_medium as u8),
            Cover::Hard => Some(*options.cover_hard as u8),
        }
    }
}
