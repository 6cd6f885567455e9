//! Markers (chapter 6): how they move, how they are shown, and how figures become markers again.

use super::play::{Play, Settled};
use crate::berets::api::event::Event;
use crate::berets::board::geometry::Tile;
use crate::berets::board::region::{Patch, Region};
use crate::berets::board::tile_face::{Room, doorways, edges_of};
use crate::berets::data::unit_ids::{Side, UnitId, Units};
use crate::berets::state::choice::Choice;
use crate::berets::state::frames::{Arrival, Frame, Post, Stake};
use crate::berets::state::marker_knowledge::{Pile, Stance};
use crate::berets::state::seen::{LaidTile, Seen};
use crate::berets::state::sightings::{Rooms, Sighting, Spot};

impl<'a> Seen<'a> {
    /// The active marker, if this viewer knows it and it has a move left.
    pub(crate) fn moving_marker(self) -> Option<(UnitId, Post)> {
        let chart = self.chart?;
        let unit = chart.active.filter(|&unit| chart.moves < self.scenario.kits[unit].advances)?;
        Some((unit, chart.markers[unit]?))
    }

    /// The markers that could make another move after `made`.
    pub(crate) fn able_to_move(self, made: u8) -> Units {
        self.table.hidden.filter(|unit| self.scenario.kits[unit].advances > made)
    }

    /// The zones of `to` that a marker from the adjacent tile `from` can arrive in (6.2).
    pub(crate) fn arrivals(
        self,
        from: Tile,
        to: Tile,
    ) -> impl Iterator<Item = (Room, Patch)> + Clone + 'a {
        let crossed = to.facing_to(from).edges();
        self.zones(to).filter(move |(_, zone)| edges_of(zone.cells) & crossed != 0)
    }

    pub(crate) fn each_advance(self, from: Tile, offer: &mut impl FnMut(Choice)) {
        if self.moving_marker().is_some_and(|(unit, _)| !self.is_stranded(unit, from)) {
            for to in from.neighbours(self.scenario.diagonals).iter() {
                self.arrivals(from, to).for_each(|(room, _)| offer(Choice::Advance(to, room)));
            }
        }
    }

    /// Whose Authority counts for the side of `met`, which holds a tile that the other enters (6.4,
    /// 6.6).
    fn holders(self, met: Units, tile: Tile) -> Units {
        let Some(unit) = met.first().filter(|_| self.scenario.options().authority_by_tile) else {
            return met;
        };
        met | self.fighters(unit.side()).filter(|friend| self.table.at(friend).tile() == tile)
    }

    /// The cells just outside a zone, on the edge or edges that a marker came by (6.5).
    pub(crate) fn thresholds(self, arrival: Arrival) -> Region {
        let crossed = arrival.zone.tile.facing_to(arrival.from).edges();
        let doorways = doorways(self.zone(arrival.zone), crossed);
        doorways.flat_map(|(out, cells)| cells.iter().map(move |cell| cell.toward(out))).collect()
    }
}

impl Play<'_, '_> {
    pub fn active_marker(&self) -> UnitId {
        self.chart.active.expect("a marker is active under its frame")
    }

    pub fn explore(&mut self, tile: Tile) {
        let piece = self.chart.pieces[tile.index()].expect("a tile is laid before it is explored");
        let tile_faces = &self.scenario.catalogues.tile_faces;
        let (layout, _) = self.seen().faces_of(piece.index);
        let turned = piece.turned;
        let open = std::mem::take(&mut self.chart.open_doors[tile.index()]);
        tile_faces.get(layout)[usize::from(turned)].stamp(&mut self.table.grid, tile, open);
        self.table.faces[tile.index()] = Some((layout, turned));
        self.log.show_secret();
        self.log.tell(|| Event::Explored {
            tile,
            layout: tile_faces.id(layout).to_owned(),
            turned,
        });
        let face = &tile_faces.get(layout)[usize::from(turned)];
        for (_, at) in face.doors(tile).enumerate().filter(|(i, _)| open >> i & 1 != 0) {
            self.log.tell(|| Event::MarkerDoor { at, open: true });
        }
        if let Some(sightings) = &mut self.sightings {
            sightings.learn(LaidTile { tile, layout: face, open });
        }
    }

    /// Counts one move of the active marker that the Berets can see.
    pub fn show_move(&mut self, tile: Tile, seen: u8) {
        let able = self.seen().able_to_move(seen);
        // Not every marker could have done it, so it tells the Berets something.
        if able != self.table.hidden || (self.table.found && able.has(UnitId::OBJECTIVE)) {
            self.log.show_secret();
        }
        self.table.knowledge.narrow_active(able);
        self.replace(Frame::Marker { tile, moves: seen + 1 });
    }

    pub fn advance(&mut self, from: Tile, seen: u8, to: Tile, room: Room) {
        let unit = self.active_marker();
        let post = Post { tile: to, room };
        self.chart.moves += 1;
        let whole = || Event::Advanced { unit, from, to, zone: room };
        self.log.tell_secret(Side::Legion, whole, || Event::MarkerAdvanced { from, to });
        let berets = self.table.berets_in(self.seen().zone(post));
        if berets.is_empty() {
            self.chart.markers[unit] = Some(post);
            self.witness(|now| now.advance_seen(from, to, seen));
            return self.show_move(to, seen);
        }
        // It stays on the chart where it was until it is known to have a cell to stand on.
        self.log.show_secret();
        self.table.knowledge.remove(Pile::Active, unit);
        self.table.knowledge.add(Pile::Active, unit.into());
        self.witness(|_| Sighting::of_active(from, unit.into()));
        let berets_place = self.scenario.options().winner_places;
        let arrival = Arrival { unit, from, zone: post, berets_place };
        if self.scenario.decoys().has(unit) {
            self.witness(|_| Sighting::departure(from));
            return self.show(unit, to);
        }
        self.log.tell(|| Event::Shown { unit, tile: to });
        if unit == UnitId::OBJECTIVE {
            self.table.found = true;
            self.arrive(arrival, Side::Legion);
        } else if self.seen().controls(self.seen().zone(post)) {
            self.arrive(arrival, Side::Berets);
        } else {
            let holders = self.seen().holders(berets, to);
            let authority = [holders, unit.into()].map(|units| self.seen().best_authority(units));
            self.push(Frame::Contest { stake: Stake::Arrival(arrival), authority, first: None });
        }
    }

    /// Brings the active marker on to the board, as the winner of its contest decides (6.5).
    pub fn arrive(&mut self, arrival: Arrival, winner: Side) {
        let Arrival { unit, from, zone, .. } = arrival;
        let (placing, entering) = match winner {
            Side::Legion => (Frame::Place { units: unit.into(), zone, by: Side::Legion }, None),
            Side::Berets => (Frame::Threshold(arrival), Some(zone.tile)),
        };
        if self.seen().placing_cells(placing).is_empty() {
            self.log.tell(|| Event::TurnedBack { unit, tile: from });
            return self.end_marker(from);
        }
        self.witness(|_| Sighting::departure(from));
        self.unhide(unit);
        self.table.waiting.insert(unit);
        self.begin_activation(unit, entering);
        self.push(placing);
    }

    pub fn end_marker(&mut self, tile: Tile) {
        let unit = self.active_marker();
        self.chart.active = None;
        self.chart.moves = 0;
        self.log.tell_secret(
            Side::Legion,
            || Event::Ended { unit },
            || Event::MarkerEnded { tile },
        );
        self.table.knowledge.shift(Pile::Active, Pile::Spent(tile));
        self.witness(|_| Sighting::change(tile, Stance::Active, Stance::Spent));
        self.pop();
    }

    /// Takes a marker off the chart. If it is the active one, its frame goes too.
    fn unhide(&mut self, unit: UnitId) {
        let post = self.chart.markers[unit].take().expect("a hidden unit is on the chart");
        let activated = self.chart.activated.remove(unit);
        let mut pile = Pile::on(post.tile, activated);
        if self.chart.active == Some(unit) {
            self.chart.active = None;
            self.chart.moves = 0;
            pile = Pile::Active;
            self.pop();
        }
        self.table.knowledge.remove(pile, unit);
        self.table.hidden.remove(unit);
        if activated {
            self.table.activated.insert(unit);
        }
    }

    /// Turns a marker face up: a decoy is gone for good, and any other waits to be placed.
    fn show(&mut self, unit: UnitId, tile: Tile) {
        let was_active = self.chart.active == Some(unit);
        self.unhide(unit);
        self.table.found |= unit == UnitId::OBJECTIVE;
        if self.scenario.decoys().has(unit) {
            return self.log.tell(|| Event::DecoyRemoved { unit, tile });
        }
        self.log.tell(|| Event::Shown { unit, tile });
        self.table.waiting.insert(unit);
        if was_active {
            self.note_moved(unit);
            self.begin_activation(unit, None);
        }
    }

    /// Shows the markers of a zone that `entrant` has just stepped into, or that a door has joined
    /// to some Berets (6.6).
    pub fn encounter(&mut self, post: Post, entrant: Option<UnitId>) {
        if self.table.markers_on(post.tile) == 0 {
            return;
        }
        let berets = self.table.berets_in(self.seen().zone(post));
        if berets.is_empty() {
            return;
        }
        self.log.show_secret();
        let face = self.seen().face(post.tile).expect("a tile with markers is laid");
        let zone = face.zone(post.room);
        let is_there = |at: Post| at.tile == post.tile && face.zone(at.room) == zone;
        let there = self.table.hidden.filter(|unit| self.chart.markers[unit].is_some_and(is_there));
        self.witness_encounter(post, there);
        there.iter().for_each(|unit| self.show(unit, post.tile));
        let units = there & self.table.waiting;
        self.push(Frame::Place { units, zone: post, by: Side::Legion });
        if !(units & self.scenario.fighters).is_empty() {
            let berets =
                entrant.map_or_else(|| self.seen().holders(berets, post.tile), Units::from);
            let legion = self.seen().holders(units, post.tile);
            let authority = [berets, legion].map(|units| self.seen().best_authority(units));
            self.push(Frame::Contest { stake: Stake::Placing, authority, first: None });
        }
    }

    /// Sends back, or removes, a shown unit that finds no free cell.
    pub fn settle_placing(&mut self, units: Units, zone: Post, by: Side) -> Settled {
        let Some(unit) = units.first() else {
            self.pop();
            return Settled::GoesOn;
        };
        if !self.seen().placing_cells(*self.table.top()).is_empty() {
            return Settled::Waits;
        }
        self.replace(Frame::Place { units: units.without(unit), zone, by });
        let fall_back = Frame::FallBack { unit, tile: zone.tile };
        if self.seen().marker_tiles(fall_back).is_empty() {
            self.log.tell(|| Event::Removed { unit });
            self.bury(unit);
        } else {
            self.push(fall_back);
        }
        Settled::GoesOn
    }

    /// Takes a figure off the board and on to the chart, where it stands (6.7).
    pub fn become_marker(&mut self, unit: UnitId) {
        let post = self.seen().post_at(self.table.at(unit));
        self.table.lift(unit);
        self.part_melees();
        self.hide(unit, post, Rooms::At(self.table.at(unit)));
    }

    /// Makes a marker of a unit that the Berets know, and know to be in one of `rooms`.
    pub fn hide(&mut self, unit: UnitId, post: Post, rooms: Rooms) {
        let activated = self.table.activated.remove(unit);
        if activated {
            self.chart.activated.insert(unit);
        }
        self.table.waiting.remove(unit);
        self.table.hidden.insert(unit);
        self.chart.markers[unit] = Some(post);
        self.table.knowledge.add(Pile::on(post.tile, activated), unit.into());
        let stance = if activated { Stance::Spent } else { Stance::Fresh };
        self.witness(|now| now.new_marker(unit.into(), Spot { tile: post.tile, stance }, rooms));
        self.log.tell(|| Event::Hid { unit, tile: post.tile });
    }
}
