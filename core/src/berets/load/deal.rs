//! Dealing hidden units to places that can each hold only some of them, by augmenting paths.

use crate::berets::data::unit_ids::{PerUnit, UnitId, Units};

pub(super) struct Deal<'a> {
    /// The units that a place can hold.
    suspects: &'a dyn Fn(usize) -> Units,
    /// The place of each unit that has one.
    pub dealt: PerUnit<Option<usize>>,
}

impl<'a> Deal<'a> {
    pub fn new(suspects: &'a dyn Fn(usize) -> Units) -> Self {
        Self { suspects, dealt: PerUnit::default() }
    }

    /// Finds a unit for a place, taking it from another that can be refilled. If there is none,
    /// `tried` holds the units that are too few to go round.
    pub fn fill(
        &mut self,
        place: usize,
        tried: &mut Units,
        pick: &mut impl FnMut(Units) -> Option<UnitId>,
    ) -> bool {
        let suspects = (self.suspects)(place);
        let mut found = pick(suspects.filter(|unit| self.dealt[unit].is_none()));
        while found.is_none()
            && let Some(unit) = pick(suspects - *tried)
        {
            tried.insert(unit);
            found =
                self.dealt[unit].is_some_and(|other| self.fill(other, tried, pick)).then_some(unit);
        }
        found.inspect(|&unit| self.dealt[unit] = Some(place)).is_some()
    }
}
