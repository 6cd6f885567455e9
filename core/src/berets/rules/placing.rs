//! Putting a marker on the chart or a figure on the board, for whichever rule asks.

#![expect(clippy::wildcard_enum_match_arm, reason = "any other frame is asserted not to come")]

use super::play::Play;
use crate::berets::api::event::Event;
use crate::berets::board::geometry::{Cell, Facing, Tile, Tiles};
use crate::berets::board::region::{Patch, Region};
use crate::berets::board::tile_face::Room;
use crate::berets::data::mission::Goal;
use crate::berets::data::unit_ids::{Side, UnitId, Units};
use crate::berets::state::frames::{Frame, Post, ability_frames, dice_frames};
use crate::berets::state::seen::Seen;
use crate::berets::state::sightings::Rooms;

impl Seen<'_> {
    /// The unit that the top frame is waiting to place, if this viewer knows it.
    pub(crate) fn unit_to_place(self) -> Option<UnitId> {
        match *self.table.top() {
            Frame::PlaceMarker(unit)
            | Frame::Muster(unit)
            | Frame::Return { unit, .. }
            | Frame::FallBack { unit, .. } => Some(unit),
            Frame::Evacuate { tile, .. } => {
                self.table.hidden.iter().find(|&unit| self.tile_of(unit) == Some(tile))
            }
            Frame::Deploy(_) => self.table.waiting.first(),
            Frame::Reinforce(_) => self.next_reinforcement(),
            Frame::Place { units, .. } => units.first(),
            Frame::Threshold(arrival) => Some(arrival.unit),
            Frame::LayTile(_)
            | Frame::HideObject(_)
            | Frame::ChooseStart
            | Frame::Turn(_)
            | Frame::Marker { .. }
            | Frame::Figure(_)
            | Frame::Watch(_)
            | Frame::Approach { .. }
            | Frame::LayObject(_)
            | Frame::PickMine { .. }
            | Frame::Blast(_)
            | Frame::CountEntrances
            | Frame::Over(_)
            | Frame::Offer(_)
            | ability_frames!()
            | dice_frames!() => None,
        }
    }

    /// That unit, for the side that places it.
    pub(crate) fn unit_due(self) -> UnitId {
        self.unit_to_place().expect("a unit is to be placed")
    }

    /// The tiles that `frame` lets a marker be put on.
    pub(crate) fn marker_tiles(self, frame: Frame) -> Tiles {
        match frame {
            Frame::PlaceMarker(_) | Frame::Reinforce(_) => self.table.unexplored(),
            Frame::Evacuate { tile, .. } | Frame::FallBack { tile, .. } => {
                let is_clear = |&tile: &Tile| self.table.berets_in(Patch::whole(tile)).is_empty();
                tile.neighbours(self.scenario.diagonals).iter().filter(is_clear).collect()
            }
            _ => unreachable!("{frame:?} places no marker"),
        }
    }

    /// The cells that `frame` lets a figure be put on.
    pub(crate) fn placing_cells(self, frame: Frame) -> Region {
        let grid = &self.table.grid;
        let cells = match frame {
            Frame::Deploy(tile) => match self.table.board.first() {
                Some(first) => self.zone_at(self.table.at(first)).into(),
                None => {
                    let roomy =
                        self.zones(tile).filter(|(_, zone)| zone.len() >= self.table.waiting.len());
                    roomy.fold(Region::EMPTY, |cells, (_, zone)| cells | zone.into())
                }
            },
            Frame::Muster(unit) => {
                self.scenario.deploys_in(unit).map_or(Region::EMPTY, |it| it.1.into())
            }
            Frame::Return { tile, .. } => grid.jungle(tile).into(),
            Frame::Place { zone, .. } => self.zone(zone).into(),
            Frame::Threshold(arrival) => self.thresholds(arrival),
            _ => unreachable!("{frame:?} places no figure"),
        };
        cells - grid.blocked()
    }
}

impl Play<'_, '_> {
    pub fn place_marker(&mut self, frame: Frame, tile: Tile, room: Room) {
        let unit = self.seen().unit_due();
        self.chart.markers[unit] = Some(Post { tile, room });
        self.log.tell_side(Side::Legion, || Event::MarkerPlaced { unit, tile, zone: room });
        match frame {
            Frame::PlaceMarker(_) => self.ask_for_marker(),
            Frame::Evacuate { tile, left } => self.evacuate(tile, left - 1),
            Frame::Reinforce(left) => {
                self.replace(Frame::Reinforce(left - 1));
                self.revive(unit, tile);
                self.hide(unit, Post { tile, room }, Rooms::Any);
            }
            Frame::FallBack { .. } => {
                self.pop();
                self.hide(unit, Post { tile, room }, Rooms::Any);
            }
            _ => unreachable!("{frame:?} places no marker"),
        }
    }

    pub fn place(&mut self, frame: Frame, at: Cell, facing: Facing) {
        let unit = self.seen().unit_due();
        match frame {
            Frame::Deploy(_) | Frame::Muster(_) => {}
            Frame::Place { units, zone, by } => {
                self.replace(Frame::Place { units: units.without(unit), zone, by });
            }
            Frame::Return { .. } | Frame::Threshold(_) => self.pop(),
            _ => unreachable!("{frame:?} places no figure"),
        }
        self.table.put(unit, at, facing);
        self.part_melees();
        self.log.tell(|| Event::Placed { unit, at, facing });
        if let Some(Frame::Figure(active)) = self.table.frames.get_mut(1)
            && active.unit == unit
        {
            active.start = at.tile();
        }
        self.offer_reaction(unit);
        if matches!(frame, Frame::Muster(_)) {
            self.muster();
        } else if matches!(frame, Frame::Deploy(_)) && self.table.waiting == Units::NONE {
            if self.scenario.goal == Goal::Map && self.seen().is_last_level() {
                self.mark_exit();
            }
            if self.scenario.berets_deploy_first() {
                self.ask_for_marker();
            } else {
                self.begin_turn();
            }
        }
    }
}
