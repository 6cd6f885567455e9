//! The units and areas that the condition of a goal may name.

use super::world::{Fighter, Rectangle};
use crate::engine::error::unknown;

/// The names that the condition of a goal has.
#[derive(Clone, Copy)]
pub(crate) struct MissionNames<'a> {
    /// The side whose goal it is.
    pub side: usize,
    pub units: &'a [(String, Fighter)],
    pub areas: &'a [(String, Rectangle)],
}

impl MissionNames<'_> {
    pub(crate) fn unit(self, id: &str) -> Option<Fighter> {
        self.units.iter().find(|(known, _)| known == id).map(|&(_, figure)| figure)
    }

    /// The figure of an id, or what to say of it.
    pub(crate) fn find_unit(self, id: &str) -> Result<Fighter, String> {
        self.unit(id).ok_or_else(|| unknown("unit", id, self.units.iter().map(|it| it.0.as_str())))
    }

    /// The area of an id, or what to say of it.
    pub(crate) fn find_area(self, id: &str) -> Result<Rectangle, String> {
        // A condition cannot write a space in a name.
        let id_in_lower_case = id.to_lowercase();
        let exact = self.areas.iter().find(|(known, _)| *known == id_in_lower_case);
        let found = exact
            .or_else(|| self.areas.iter().find(|it| it.0.replace(' ', "_") == id_in_lower_case));
        found
            .map(|it| it.1)
            .ok_or_else(|| unknown("area", id, self.areas.iter().map(|it| it.0.as_str())))
    }
}
