//! All that the Berets have seen of the markers, in order (6.1).
//!
//! It is no part of a state, which only [counts](super::marker_knowledge) them. It is gathered by
//! replaying a game, when a sample is asked for.

use super::marker_knowledge::Stance;
use super::seen::LaidTile;
use crate::berets::board::geometry::{Cell, Tile, Tiles};
use crate::berets::board::tile_face::{Room, edges_of};
use crate::berets::data::unit_ids::Units;

/// Rooms of one tile, a bit each.
pub(crate) type RoomSet = u8;

/// As much as the Berets see of a marker. They cannot tell apart two that share it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Spot {
    pub tile: Tile,
    pub stance: Stance,
}

/// The rooms that a marker may have come into. Which they are is known once the tile is.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Rooms {
    Known(RoomSet),
    /// On a tile that was unexplored then. It is `likely` in a room that the doors led to, all shut
    /// or as they were found, and `possible` in one that they led to at some time between.
    Learnt {
        likely: RoomSet,
        possible: RoomSet,
    },
    Any,
    /// It came over the edge or corner that faces this tile.
    From(Tile),
    /// It was a figure on this cell.
    At(Cell),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Sighting {
    /// One of `units` is on the chart. It is `first` if it was there when the markers were counted.
    Appears {
        units: Units,
        at: Spot,
        rooms: Rooms,
        first: bool,
    },
    /// A marker did something.
    Acts(Act),
    /// No marker is left in these rooms.
    Cleared {
        tile: Tile,
        rooms: RoomSet,
    },
    NewTurn,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Act {
    pub from: Spot,
    /// None if it has left the chart.
    pub to: Option<Spot>,
    /// Who could have done it.
    pub units: Units,
    /// Where it could have been done from.
    pub was_in: RoomSet,
    /// Where it is now, if it has moved.
    pub now_in: Option<Rooms>,
    /// Whether the objective could have done it only with a hidden commander on its tile (14.2).
    pub needs_escort: bool,
}

#[derive(Default)]
pub(crate) struct Sightings {
    /// Since the markers were last counted.
    pub list: Vec<Sighting>,
    /// The tiles that are known to hide no entrance any more (14.5).
    pub without_entrance: Tiles,
}

impl Act {
    /// An act that any marker could do, from any room.
    pub fn new(from: Spot, to: Option<Spot>) -> Self {
        Self {
            from,
            to,
            units: Units::ALL,
            was_in: RoomSet::MAX,
            now_in: None,
            needs_escort: false,
        }
    }

    /// An act of the active marker, which stays where it is.
    pub fn in_place(tile: Tile) -> Self {
        let active = Spot { tile, stance: Stance::Active };
        Self::new(active, Some(active))
    }
}

impl Sighting {
    /// A marker stirs, or rests.
    pub fn change(tile: Tile, from: Stance, to: Stance) -> Self {
        Self::Acts(Act::new(Spot { tile, stance: from }, Some(Spot { tile, stance: to })))
    }

    /// The active marker is shown to be one of `units`.
    pub fn of_active(tile: Tile, units: Units) -> Self {
        Self::Acts(Act { units, ..Act::in_place(tile) })
    }

    /// The active marker leaves the chart.
    pub fn departure(tile: Tile) -> Self {
        Self::Acts(Act { to: None, ..Act::in_place(tile) })
    }
}

impl Rooms {
    /// Which rooms of `face` these are.
    pub fn on(self, face: LaidTile<'_>) -> RoomSet {
        let crossed = match self {
            Self::Known(rooms) | Self::Learnt { likely: rooms, .. } => return rooms,
            Self::At(cell) => return 1 << face.layout.room_at(cell),
            Self::Any => None,
            Self::From(from) => Some(face.tile.facing_to(from).edges()),
        };
        let reached = face
            .zones()
            .filter(|(_, zone)| crossed.is_none_or(|edges| edges_of(zone.cells) & edges != 0));
        room_set(reached.map(|(room, _)| room))
    }
}

impl Sightings {
    /// Works out the rooms of a tile that was unexplored.
    pub fn learn(&mut self, face: LaidTile<'_>) {
        for sighting in &mut self.list {
            if let Sighting::Appears { at, rooms, .. }
            | Sighting::Acts(Act { to: Some(at), now_in: Some(rooms), .. }) = sighting
                && at.tile == face.tile
            {
                let with = |open| rooms.on(LaidTile { open, ..face });
                let settings = 0..1 << face.layout.doors(face.tile).count();
                let possible = settings.fold(0, |all, open| all | with(open));
                *rooms = Rooms::Learnt { likely: with(0) | with(face.open), possible };
            }
        }
    }
}

pub(crate) fn room_set(rooms: impl Iterator<Item = Room>) -> RoomSet {
    rooms.fold(0, |set, room| set | 1 << room)
}
