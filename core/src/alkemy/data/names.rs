//! What players call the things on the table.

use super::scenario::Scenario;
use super::unit_ids::{Thing, Unit};
use crate::engine::text::{Argument, Phrase};

impl Scenario {
    /// "Slinger S3", "Boulder 1".
    pub(crate) fn label(&self, thing: Thing) -> Phrase {
        let numbered = |key, index: u8| Phrase::new(key).with("number", i32::from(index) + 1);
        match thing {
            Thing::Model(unit) => {
                let model = &self[unit];
                Phrase::unit(Argument::name(&model.profile.name, &model.profile_id), &model.id)
            }
            Thing::Sailor(_) => Phrase::unit(Argument::name("Sailor", ""), &self.id(thing)),
            Thing::Scenery(i) => numbered("alkemy-scenery", i),
            Thing::Boulder(i) => numbered("alkemy-boulder", i),
            Thing::Marker(i) => numbered("alkemy-marker", i),
            Thing::Token(i) => numbered("alkemy-token", i),
        }
    }

    /// The models, and then the objectives.
    pub(crate) fn things(&self) -> impl Iterator<Item = Thing> {
        let all = |count: usize, thing: fn(Unit) -> Thing| (0..count as u8).map(thing);
        all(self.models.len(), Thing::Model)
            .chain(all(self.sailors.len(), Thing::Sailor))
            .chain(all(self.mission.boulders.len(), Thing::Boulder))
            .chain(self.markers().map(|(i, _)| Thing::Marker(i)))
    }

    /// The label of whatever an event or an action calls by this id.
    pub(crate) fn label_of(&self, id: &str) -> Option<Phrase> {
        let index = |kind| id.strip_prefix(kind)?.parse::<u8>().ok()?.checked_sub(1);
        let thing = (self.things().find(|&thing| self.id(thing) == id))
            .or_else(|| index("scenery").map(Thing::Scenery))
            .or_else(|| index("token").map(Thing::Token));
        let edge = || (id == "edge").then(|| Phrase::new("alkemy-edge"));
        thing.map(|thing| self.label(thing)).or_else(edge)
    }
}
