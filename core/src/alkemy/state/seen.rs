//! Questions about the table. A `Board` holds no secret.

use super::game_state::{Status, Table};
use crate::alkemy::board::geometry::{CONTACT, Shape};
use crate::alkemy::board::inches::Point;
use crate::alkemy::board::index::Index;
use crate::alkemy::data::enums::{Card, Side};
use crate::alkemy::data::scenario::Scenario;
use crate::alkemy::data::unit_ids::{Thing, Unit};
use crate::alkemy::rules::refusals::{Reason, Verdict};
use crate::engine::{Side as _, Viewer};

/// A scenario, and its table as both sides see it.
#[derive(Clone, Copy)]
pub(crate) struct Board<'a> {
    pub scenario: &'a Scenario,
    pub table: &'a Table,
    /// It changes no answer, and only makes them quicker.
    index: Option<&'a Index<Thing>>,
}

/// All that one viewer knows.
#[derive(Clone, Copy)]
pub struct Seen<'a> {
    pub(crate) board: Board<'a>,
    pub(crate) viewer: Viewer<Side>,
    /// The melee card that lies face down, if it is this viewer's to know.
    pub(crate) card: Option<Card>,
}

impl Scenario {
    pub(crate) fn board<'a>(&'a self, table: &'a Table) -> Board<'a> {
        Board { scenario: self, table, index: None }
    }
}

impl<'a> Board<'a> {
    /// Every model, on the table or not.
    pub(crate) fn units(self) -> std::ops::Range<Unit> {
        0..self.table.figures.len() as Unit
    }

    /// The models that a side has on the table.
    pub(crate) fn band(self, side: Side) -> impl Iterator<Item = Unit> + Clone + 'a {
        self.units()
            .filter(move |&unit| self.table[unit].side == side && self.table[unit].on_table())
    }

    pub(crate) fn enemies(self, unit: Unit) -> impl Iterator<Item = Unit> + Clone + 'a {
        self.band(self.table[unit].side.other())
    }

    pub(crate) fn base(self, unit: Unit) -> Shape {
        self.scenario.base(self.table[unit].at)
    }

    /// The distance between two models, from edge to edge.
    pub(crate) fn gap(self, a: Unit, b: Unit) -> i32 {
        self.base(a).gap(self.base(b))
    }

    /// Whether `unit` would touch an enemy at `at`.
    pub(crate) fn is_by_enemy(self, unit: Unit, at: Point) -> bool {
        let base = self.scenario.base(at);
        let is_enemy = |thing| matches!(thing, Thing::Model(other) if self.table[other].side != self.table[unit].side);
        self.find_solid(base.grown(CONTACT), |thing, shape| is_enemy(thing) && shape.touches(base))
            .is_some()
    }

    /// The enemies that it is in combat with: those that it touches, and those that it has fought at
    /// the reach of either.
    pub(crate) fn foes(self, unit: Unit) -> impl Iterator<Item = Unit> + Clone + 'a {
        let known = self.known_foes(unit);
        let base = self.base(unit);
        self.enemies(unit)
            .filter(move |&enemy| self.base(enemy).touches(base) || known >> enemy & 1 != 0)
    }

    /// The combats that abilities keep track of, a bit for each enemy.
    #[inline]
    pub(crate) fn known_foes(self, unit: Unit) -> u64 {
        let roster = &self.scenario.abilities;
        let slot = roster.members.get(usize::from(unit)).and_then(|member| member.combats);
        slot.map_or(0, |slot| self.table.abilities.figures_at(roster, slot))
    }

    pub(crate) fn in_combat(self, unit: Unit) -> bool {
        match self.index {
            Some(_) if self.known_foes(unit) == 0 => self.is_by_enemy(unit, self.table[unit].at),
            _ => self.foes(unit).next().is_some(),
        }
    }

    pub(crate) fn defence(self, unit: Unit) -> i32 {
        match self.table[unit].status {
            Status::Down => *self.scenario.options.down_defence,
            Status::Standing | Status::Reserve | Status::Gone => {
                *self.scenario[unit].profile.defence
            }
        }
    }

    /// The action points that a model may spend now. A second activation allows just one.
    pub(crate) fn spare(self, unit: Unit) -> u8 {
        let own = self.table.activation().filter(|activation| activation.unit == unit);
        self.table[unit].points.saturating_sub(own.and_then(|own| own.keeps).unwrap_or(0))
    }

    pub(crate) fn pieces(self) -> impl Iterator<Item = (Thing, Shape)> + Clone + 'a {
        (0..)
            .zip(self.table.scenery.as_slice())
            .map(move |(i, piece)| (Thing::Scenery(i), self.scenario.piece(piece.at, piece.turned)))
    }

    /// The boulders still in play.
    pub(crate) fn boulders(self) -> impl Iterator<Item = (u8, Point)> + Clone + 'a {
        (0..).zip(&self.table.boulders).filter_map(|(i, at)| Some((i, (*at)?)))
    }

    /// Boulders, sailors and markers.
    pub(crate) fn objectives(self) -> impl Iterator<Item = (Thing, Shape)> + Clone + 'a {
        let boulders =
            self.boulders().map(move |(i, at)| (Thing::Boulder(i), self.scenario.boulder(at)));
        boulders.chain(self.scenario.fixtures.iter().copied())
    }

    fn models(self) -> impl Iterator<Item = (Thing, Shape)> + Clone + 'a {
        let models = (0..).zip(self.table.figures.as_slice()).filter(|(_, f)| f.on_table());
        models.map(move |(i, f)| (Thing::Model(i), self.scenario.base(f.at)))
    }

    /// Everything that takes up room.
    pub(crate) fn solids(self) -> impl Iterator<Item = (Thing, Shape)> + Clone + 'a {
        self.models().chain(self.pieces()).chain(self.objectives())
    }

    /// Does some work that asks many questions of the solids, which are first sorted by place.
    pub(crate) fn indexed<R>(self, work: impl FnOnce(Board<'_>) -> R) -> R {
        if self.index.is_some() {
            return work(self);
        }
        let mut index = Index::empty(Thing::Model(0), self.scenario.area.max.x);
        self.models().for_each(|(thing, shape)| index.add(thing, shape));
        self.pieces().for_each(|(thing, shape)| index.add(thing, shape));
        self.objectives().for_each(|(thing, shape)| index.add(thing, shape));
        work(Board { index: index.finish(), ..self })
    }

    /// The first solid that passes a test. Those that are clear of `near` may be passed over.
    #[inline(always)]
    pub(crate) fn find_solid(
        self,
        near: Shape,
        mut test: impl FnMut(Thing, &Shape) -> bool,
    ) -> Option<(Thing, Shape)> {
        match self.index {
            Some(index) => index.find(near, test),
            None => self.find_among_all(near, &mut test),
        }
    }

    #[inline(never)]
    fn find_among_all(
        self,
        bounds: Shape,
        test: &mut dyn FnMut(Thing, &Shape) -> bool,
    ) -> Option<(Thing, Shape)> {
        let mut passes =
            |&(thing, shape): &(Thing, Shape)| shape.may_meet(bounds) && test(thing, &shape);
        let found = self.models().find(&mut passes).or_else(|| self.pieces().find(&mut passes));
        found.or_else(|| self.objectives().find(&mut passes))
    }

    /// Visits, in their order, at least those solids that are `near`.
    #[inline(always)]
    pub(crate) fn each_solid(self, near: Shape, mut visit: impl FnMut(Thing, &Shape)) {
        self.find_solid(
            near,
            #[inline(always)]
            |thing, shape| {
                visit(thing, shape);
                false
            },
        );
    }

    /// Whether `thing` may be put down as `shape`.
    #[inline]
    pub(crate) fn fits(self, thing: Thing, shape: Shape) -> Verdict {
        if !self.scenario.area.holds(shape) {
            return Err(Reason::OffTable);
        }
        let under = self.find_solid(shape, |other, solid| other != thing && solid.overlaps(shape));
        under.map_or(Ok(()), |(other, _)| Err(Reason::Overlaps(other)))
    }
}
