//! What the Berets can tell from each thing that a marker does (chapter 6, 13.4, 14.2).

use super::play::Play;
use crate::berets::board::geometry::{Cell, Tile};
use crate::berets::data::limits::MAX_ROOMS;
use crate::berets::data::unit_ids::{UnitId, Units};
use crate::berets::state::frames::Post;
use crate::berets::state::marker_knowledge::{Pile, Stance};
use crate::berets::state::seen::{LaidTile, Seen};
use crate::berets::state::sightings::{Act, RoomSet, Rooms, Sighting, Spot, room_set};
use crate::engine::Viewer;

impl Seen<'_> {
    /// The rooms of an explored tile that no Beret shares a zone with.
    fn unwatched(self, face: LaidTile<'_>) -> RoomSet {
        live_rooms(face, |room| self.table.berets_in(face.zone(room)).is_empty())
    }

    /// What is known for now of the rooms that a marker may be hiding in.
    fn narrowed(self, tile: Tile, rooms: Rooms) -> Rooms {
        self.face(tile).map_or(rooms, |face| Rooms::Known(rooms.on(face) & self.unwatched(face)))
    }

    pub(crate) fn new_marker(self, units: Units, at: Spot, rooms: Rooms) -> Sighting {
        Sighting::Appears { units, at, rooms: self.narrowed(at.tile, rooms), first: false }
    }

    /// The active marker has advanced, after `made` moves, and is still hidden.
    pub(crate) fn advance_seen(self, from: Tile, to: Tile, made: u8) -> Sighting {
        Sighting::Acts(Act {
            to: Some(Spot { tile: to, stance: Stance::Active }),
            units: self.able_to_move(made),
            now_in: Some(self.narrowed(to, Rooms::From(from))),
            needs_escort: self.is_stranded(UnitId::OBJECTIVE, from),
            ..Act::in_place(from)
        })
    }

    /// The active marker has worked a door, after `made` moves.
    pub(crate) fn door_seen(self, door: Cell, made: u8) -> Sighting {
        let face = self.face(door.tile()).expect("the door was seen");
        Sighting::Acts(Act {
            units: self.able_to_move(made).without(UnitId::OBJECTIVE),
            was_in: live_rooms(face, |room| face.reaches_door(room, door)),
            ..Act::in_place(face.tile)
        })
    }
}

fn live_rooms(face: LaidTile<'_>, keep: impl Fn(u8) -> bool) -> RoomSet {
    let live = (0..MAX_ROOMS as u8).filter(|&room| face.layout.is_live(face.tile, room));
    room_set(live.filter(|&room| keep(room)))
}

impl Play<'_, '_> {
    /// The game without its chart, so that a sighting cannot hold a secret.
    fn in_public(&self) -> Seen<'_> {
        Seen { chart: None, viewer: Viewer::Spectator, ..self.seen() }
    }

    /// Notes a sighting, if they are being kept.
    #[inline]
    pub fn witness(&mut self, sighting: impl FnOnce(Seen<'_>) -> Sighting) {
        if let Some(sightings) = self.sightings.take() {
            sightings.list.push(sighting(self.in_public()));
            self.sightings = Some(sightings);
        }
    }

    /// Starts the sightings afresh, from the counts on the table.
    pub fn witness_count(&mut self) {
        let Some(sightings) = &mut self.sightings else { return };
        sightings.list.clear();
        for pile in Pile::all() {
            for _ in 0..self.table.knowledge.count(pile) {
                self.witness(|now| {
                    let (tile, stance) = now.table.spot_of(pile);
                    let rooms =
                        now.face(tile).map_or(Rooms::Any, |face| Rooms::Known(now.unwatched(face)));
                    let units = now.table.knowledge.suspects(pile);
                    Sighting::Appears { units, at: Spot { tile, stance }, rooms, first: true }
                });
            }
        }
    }

    /// The markers of a zone are about to be `shown`. The counts tell how many of its decoys had
    /// acted, but not which.
    pub fn witness_encounter(&mut self, post: Post, shown: Units) {
        if self.sightings.is_none() {
            return;
        }
        let tile = post.tile;
        let face = self.seen().face(tile).expect("a Beret is on it");
        let rooms = live_rooms(face, |room| face.zone(room) == face.zone(post.room));
        let decoys = shown & self.scenario.decoys();
        let active = self.chart.active.map_or(Units::NONE, Units::from);
        let activated = self.chart.activated;
        for (stance, units) in [
            (Stance::Fresh, shown - activated),
            (Stance::Active, shown & active),
            (Stance::Spent, (shown & activated) - active),
        ] {
            for unit in units.iter() {
                let units = if decoys.has(unit) { decoys } else { unit.into() };
                let gone = Act { units, was_in: rooms, ..Act::new(Spot { tile, stance }, None) };
                self.witness(|_| Sighting::Acts(gone));
            }
        }
        self.witness(|_| Sighting::Cleared { tile, rooms });
    }
}
