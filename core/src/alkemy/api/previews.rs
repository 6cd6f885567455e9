//! What a screen shows before a choice is made: ways, the area within reach, and sight.

use serde::Serialize;

use super::action::Action;
use super::view::Reach;
use crate::alkemy::board::inches::{INCH, Inches, Point};
use crate::alkemy::data::enums::Pace;
use crate::alkemy::data::unit_ids::{Thing, Unit};
use crate::alkemy::state::choice::Choice;
use crate::alkemy::state::seen::Board;
use crate::engine::preview::{Hazard, Route};
use crate::engine::text::Phrase;
use crate::engine::{Error, Result};

/// The least gap between the points of an area.
const FINEST_STEP: i32 = INCH / 4;
/// A longer move is sampled more coarsely, so that no area takes long.
const MOST_STEPS: i32 = 48;

/// Where the deciding model can end a move at one pace.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct ReachArea {
    /// How it gets there.
    pub pace: Pace,
    /// In action points.
    pub cost: u8,
    /// The gap between the points that were tried, across and down.
    pub step: Inches,
    /// The west and the east end of each run of points that it can move to.
    pub rows: Vec<[Point; 2]>,
}

impl Board<'_> {
    /// The model on the table that has this id.
    pub(crate) fn model_named(self, id: &str) -> Result<Unit> {
        match self.unit_named(id) {
            Ok(unit) if self.table[unit].on_table() => Ok(unit),
            Ok(_) => Err(Error::argument("unknown_unit", format_args!("{id} is not on the table"))),
            Err(error) => Err(Error::argument(error.code(), error)),
        }
    }

    /// The moves of the menu.
    pub(crate) fn routes(self) -> Vec<Route<Reach, Point>> {
        let mut routes = Vec::new();
        if self.table.actor().is_some() {
            self.menu(&mut |choice, _| routes.extend(self.route_of(choice)));
        }
        routes
    }

    /// The way of a legal move; none for any other choice.
    pub(crate) fn route_of(self, choice: Choice) -> Option<Route<Reach, Point>> {
        let Choice::Move { to, pace } = choice else { return None };
        let unit = self.table.actor()?;
        let way = self.route(unit, to, self.range(unit, pace)).ok()?;
        let reach =
            Reach { at: to, pace, cost: self.cost(unit, pace), distance: Inches(way.length) };
        let path = way.points[1..].to_vec();
        let strike =
            |foe| Hazard { at: path[0], kind: "free_attack", source: Some(self.table[foe].at) };
        let hazards = self.holders(unit, to).map(strike).collect();
        Some(Route { reach, path, hazards })
    }

    /// The label of a charge that is legal, and is sure to fall short.
    pub(crate) fn label(self, action: &Action) -> Option<Phrase> {
        let Action::Charge { target, to } = action else { return None };
        let target = self.unit_named(target).ok()?;
        self.may_choose(Choice::Charge { target, to: *to }).ok()?;
        let end = self.charge(self.table.actor()?, target, *to).ok()?;
        let name = self.scenario.label(Thing::Model(target));
        end.is_none().then(|| Phrase::new("alkemy-do-charge-short").with("target", name))
    }

    /// One for each pace that the deciding model can move at.
    pub(crate) fn reach_areas(self) -> Vec<ReachArea> {
        let Some(unit) = self.table.actor() else { return Vec::new() };
        let mut areas = Vec::new();
        self.indexed(|board| {
            areas.extend([Pace::Walk, Pace::Run].map(|it| board.reach_area(unit, it)))
        });
        areas.retain(|area| !area.rows.is_empty());
        areas
    }

    fn reach_area(self, unit: Unit, pace: Pace) -> ReachArea {
        let range = self.range(unit, pace).min(2 * *self.scenario.mission.size);
        let step = FINEST_STEP.max(range / MOST_STEPS);
        let steps = range / step;
        let mut rows: Vec<[Point; 2]> = Vec::new();
        for (down, across) in (-steps..=steps).flat_map(|y| (-steps..=steps).map(move |x| (y, x))) {
            let to = self.table[unit].at + Point { x: across * step, y: down * step };
            if self.may_choose(Choice::Move { to, pace }).is_ok() {
                match rows.last_mut() {
                    Some([_, end]) if (end.x + step, end.y) == (to.x, to.y) => *end = to,
                    _ => rows.push([to, to]),
                }
            }
        }
        ReachArea { pace, cost: self.cost(unit, pace), step: Inches(step), rows }
    }

    /// The ids of the other models that a model sees.
    pub(crate) fn visible(self, unit: Unit) -> Vec<String> {
        let others = self.units().filter(|&other| other != unit && self.table[other].on_table());
        let seen = others.filter(|&other| self.sight(unit, other).is_some());
        seen.map(|other| self.scenario[other].id.clone()).collect()
    }
}
