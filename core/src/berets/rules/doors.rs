//! Doors (chapter 13).

use super::play::Play;
use super::refusals::{NO_SIGHT, OUT_OF_ARC, OUT_OF_RANGE};
use crate::berets::api::event::Event;
use crate::berets::board::geometry::{Cell, Tile};
use crate::berets::board::terrain::Ground;
use crate::berets::data::unit_ids::{Side, UnitId};
use crate::berets::state::choice::Choice;
use crate::berets::state::frames::{Activation, Deed, Frame, Test};
use crate::berets::state::seen::Seen;
use crate::engine::refusal::{Refusal, Verdict, require};

impl Seen<'_> {
    /// Whether a figure has just shut the Berets out, and so may become a marker (13.4).
    pub(crate) fn may_hide(self, active: &Activation) -> Verdict {
        const NOT_SHUT_OUT: Refusal = Refusal::new("not_available", "because-no-door-closed");
        let alone = || self.table.berets_in(self.zone_at(self.table.at(active.unit))).is_empty();
        require(active.last == Deed::ShutOut && alone(), &NOT_SHUT_OUT)
    }

    pub(crate) fn may_work_door(self, unit: UnitId, at: Cell) -> Verdict {
        const NO_DOOR: Refusal = Refusal::new("bad_target", "because-no-door");
        const IN_THE_WAY: Refusal = Refusal::new("blocked", "because-in-doorway");
        let grid = &self.table.grid;
        require(grid.doors.has(at) && grid.adjacent(self.table.at(unit), at), &NO_DOOR)?;
        require(!grid.figures.has(at), &IN_THE_WAY)
    }

    pub(crate) fn may_breach(self, unit: UnitId, door: Cell, slot: u8) -> Verdict {
        const TOO_WEAK: Refusal = Refusal::new("wrong_weapon", "because-spares-doors");
        const NO_DOOR: Refusal = Refusal::new("bad_target", "because-no-closed-door");
        let weapon = self.scenario.weapon(unit, slot);
        let from = self.table.at(unit);
        require(weapon.destroys_doors, &TOO_WEAK)?;
        self.is_loaded(unit, weapon)?;
        require(self.table.grid.ground(door) == Ground::ClosedDoor, &NO_DOOR)?;
        self.may_see(unit)?;
        require(from.has_in_arc(self.table.figures[unit].facing, door), &OUT_OF_ARC)?;
        require(from.distance(door) <= weapon.range(), &OUT_OF_RANGE)?;
        require(self.sightlines_for(unit, weapon).connect(from, door), &NO_SIGHT)
    }

    pub(crate) fn each_door_action(self, unit: UnitId, offer_if: &mut impl FnMut(Verdict, Choice)) {
        for at in self.table.at(unit).neighbours() {
            offer_if(self.may_work_door(unit, at), Choice::Door(at));
        }
        for (slot, _) in self.scenario.weapons(unit).filter(|(_, weapon)| weapon.destroys_doors) {
            for door in self.table.grid.doors.iter() {
                offer_if(self.may_breach(unit, door, slot), Choice::Breach { door, slot });
            }
        }
    }

    /// The doors of the active marker's zone (13.4). The objective only moves.
    pub(crate) fn each_marker_door(self, offer: &mut impl FnMut(Choice)) {
        let Some((unit, post)) = self.moving_marker() else { return };
        let Some(face) = self.face(post.tile).filter(|_| unit != UnitId::OBJECTIVE) else {
            return;
        };
        let grid = &self.table.grid;
        for door in face.layout.doors(post.tile) {
            let stands = grid.doors.has(door) || grid.unexplored.has(door);
            if stands && face.reaches_door(post.room, door) && !grid.figures.has(door) {
                offer(Choice::Door(door));
            }
        }
    }
}

impl Play<'_, '_> {
    pub fn work_door(&mut self, unit: UnitId, at: Cell) {
        let meets_berets = |play: &Self| {
            !play.table.berets_in(play.seen().zone_at(play.table.at(unit))).is_empty()
        };
        let met = unit.side() == Side::Legion && meets_berets(self);
        let open = self.swing(at);
        self.log.tell(|| Event::Door { unit, at, open });
        if met
            && !meets_berets(self)
            && let Some(Frame::Figure(active)) = self.table.frames.get_mut(1)
        {
            active.last = Deed::ShutOut;
        }
        self.look_through(at);
    }

    pub fn marker_door(&mut self, tile: Tile, seen: u8, at: Cell) {
        let unit = self.active_marker();
        let face = self.seen().face(tile).expect("a marker is on a tile that is laid");
        let door = 1 << face.layout.doors(tile).take_while(|&door| door != at).count();
        let open = face.open & door == 0;
        self.chart.moves += 1;
        if !self.table.is_explored(tile) {
            self.chart.open_doors[tile.index()] ^= door;
            return self.log.tell_side(Side::Legion, || Event::Door { unit, at, open });
        }
        self.swing(at);
        // Only a marker in one of its zones could have done it.
        self.log.show_secret();
        self.log.tell_secret(
            Side::Legion,
            || Event::Door { unit, at, open },
            || Event::MarkerDoor { at, open },
        );
        self.witness(|now| now.door_seen(at, seen));
        self.show_move(tile, seen);
        self.look_through(at);
    }

    pub fn breach(&mut self, unit: UnitId, door: Cell, slot: u8) {
        self.spend_ammo(unit, slot);
        self.test(unit, Test::Breach { door, slot });
    }

    pub fn destroy_door(&mut self, at: Cell) {
        self.table.grid.set(at, Ground::Clear);
        self.log.tell(|| Event::DoorDestroyed { at });
        self.look_through(at);
    }

    /// Opens or closes a door, and returns whether it is now open.
    fn swing(&mut self, at: Cell) -> bool {
        let open = self.table.grid.barriers.has(at);
        self.table.grid.barriers.set(at, !open);
        self.part_melees();
        open
    }

    /// Shows the markers that an open doorway has joined to any Beret (6.6).
    fn look_through(&mut self, at: Cell) {
        if !self.table.grid.barriers.has(at) {
            self.encounter(self.seen().post_at(at), None);
        }
    }
}
