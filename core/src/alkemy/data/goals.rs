//! The goals and the areas of a mission, checked against its table and its models.

use super::definitions::{Data, Mission};
use super::enums::Side;
use super::scenario::Scenario;
use crate::engine::{Fault, Side as _};
use crate::goals::areas;
use crate::goals::compile::{Cast, Terms};
use crate::goals::compiled::{AtLimit, Goals};
use crate::goals::definition::NoFighters;

impl Mission {
    /// Where points win, a wipe-out is a draw. So is the turn limit (K12).
    pub(super) fn endings_of_book(&self) -> Goals {
        let wipe_out = if *self.points.to_win == 0 { NoFighters::Loss } else { NoFighters::Draw };
        Goals::of_book([wipe_out; 2], AtLimit::Draw)
    }
}

impl Scenario {
    /// Takes up the goals and the areas, once every model is there.
    pub(crate) fn set_goals(&mut self, data: &Data, key: &str) -> Result<(), Fault> {
        let mission = &self.mission;
        let areas = areas::check(&format!("{key}.areas"), &mission.areas, |&corner| {
            let is_on_table = self.area.nearest(corner) == corner;
            is_on_table.then(|| corner.place()).ok_or_else(|| format!("{corner} is off the table"))
        })?;
        let models = || (0..).zip(&self.models);
        let force =
            |side| models().filter(|it| it.1.side == side).fold(0, |all, it| all | 1 << it.0);
        let cast = Cast {
            book: &self.abilities.book,
            profiles: data.profiles.keys().map(String::as_str).collect(),
            units: models().map(|(unit, model)| (model.id.clone(), unit)).collect(),
            forces: Side::BOTH.map(force),
            areas,
        };
        let terms = Terms {
            key: &format!("{key}."),
            goals: &mission.goals,
            points_to_win: *mission.points.to_win,
            no_fighters: mission.no_fighters,
            at_limit: mission.at_limit.as_deref(),
        };
        self.goals.adopt(terms, cast)
    }
}
