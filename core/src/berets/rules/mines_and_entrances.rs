//! Mines and entrances (chapter 12).

use std::ops::Range;

use super::play::{Play, Settled};
use crate::berets::api::event::Event;
use crate::berets::board::geometry::{Cell, Tile};
use crate::berets::board::region::{Patch, Region};
use crate::berets::data::mission::ObjectKind;
use crate::berets::data::scenario::Scenario;
use crate::berets::data::unit_ids::{Side, UnitId, Units};
use crate::berets::state::choice::Choice;
use crate::berets::state::frames::{Frame, Hit, SlotSet, Test};
use crate::berets::state::game_state::Object;
use crate::berets::state::seen::Seen;
use crate::engine::bits::bits;
use crate::engine::refusal::{Refusal, Verdict, require};

/// An anti-personnel mine hits a square of 3 cells by 3 (12.5).
pub(crate) const BLAST_RADIUS: i32 = 1;

/// How many entrances are in each state.
pub(crate) struct Entrances {
    pub intact: usize,
    pub destroyed: usize,
    pub undiscovered: usize,
}

impl Scenario {
    pub(crate) fn tile_of_slot(&self, slot: u8) -> Tile {
        Tile::new(usize::from(slot) * 9 / self.objects.total()).expect("the mission has that slot")
    }

    /// An entrance explodes as a conventional mine.
    pub(crate) fn mine_damage(&self, kind: ObjectKind) -> i32 {
        let options = self.options();
        if kind == ObjectKind::AntiPersonnel {
            *options.anti_personnel_damage
        } else {
            *options.mine_damage
        }
    }
}

impl<'a> Seen<'a> {
    #[inline]
    pub(crate) fn slots(self, tile: Tile) -> Range<usize> {
        let each = self.table.objects.len() / 9;
        tile.index() * each..(tile.index() + 1) * each
    }

    pub(crate) fn hidden_objects(self, tile: Tile) -> usize {
        self.table.objects[self.slots(tile)]
            .iter()
            .filter(|&&object| object == Object::Hidden)
            .count()
    }

    /// The last slot of a tile is the last to leave the chart.
    #[inline]
    pub(crate) fn hides_objects(self, tile: Tile) -> bool {
        self.table.objects[self.slots(tile)].last() == Some(&Object::Hidden)
    }

    /// Whether a Beret's step calls for a mine roll (12.6).
    #[inline]
    pub(crate) fn enters_mined_tile(self, from: Cell, to: Cell) -> bool {
        to.tile() != from.tile() && self.hides_objects(to.tile())
    }

    /// The objects that a Beret's step on to a cell brings a test for, a bit to a slot (12.3, 12.4).
    #[inline]
    pub(crate) fn objects_met(self, here: Cell) -> u64 {
        let mut slots = 0;
        for (slot, object) in self.table.objects.iter().enumerate() {
            let at = match *object {
                Object::FaceUp(at, kind) if kind != ObjectKind::Entrance => at,
                Object::FaceDown(at) if self.scenario.options().reveal_on_approach => at,
                Object::FaceUp(..) | Object::FaceDown(_) | Object::Hidden | Object::Gone(_) => {
                    continue;
                }
            };
            slots |= u64::from(self.table.grid.adjacent(here, at)) << slot;
        }
        slots
    }

    /// The hidden and face-down objects of a tile by slot, if this viewer knows them.
    pub(crate) fn secret_objects(
        self,
        tile: Tile,
    ) -> impl Iterator<Item = (usize, ObjectKind)> + Clone + 'a {
        let secret =
            self.slots(tile).filter(move |&slot| self.table.objects[slot].kind().is_none());
        secret.filter_map(move |slot| Some((slot, *self.chart?.objects.get(slot)?)))
    }

    fn hidden_slot(self, tile: Tile, kind: ObjectKind) -> Option<usize> {
        let hidden = |slot: usize| self.table.objects[slot] == Object::Hidden;
        self.secret_objects(tile).find(|&(slot, k)| k == kind && hidden(slot)).map(|(slot, _)| slot)
    }

    pub(crate) fn entrances(self) -> Entrances {
        let known = self.table.objects.iter().filter(|o| o.kind() == Some(ObjectKind::Entrance));
        let intact = known.clone().filter(|object| object.cell().is_some()).count();
        let known = known.count();
        let all = self.table.objects.len().min(self.scenario.objects.of(ObjectKind::Entrance));
        Entrances { intact, destroyed: known - intact, undiscovered: all.saturating_sub(known) }
    }

    /// What may go in a slot, so that every entrance still finds a tile of its own (12.1).
    pub(crate) fn each_object_to_hide(self, slot: u8, offer: &mut impl FnMut(Choice)) {
        let chart = self.own_chart();
        let left = |kind| {
            let hidden = chart.objects.iter().filter(|&&hidden| hidden == kind).count();
            self.scenario.objects.of(kind).saturating_sub(hidden)
        };
        let tile = self.scenario.tile_of_slot(slot);
        let has_entrance = self.hidden_slot(tile, ObjectKind::Entrance).is_some();
        let room_here = !has_entrance && usize::from(slot) + 1 < self.slots(tile).end;
        let can_wait = left(ObjectKind::Entrance) <= 8 - tile.index() + usize::from(room_here);
        for kind in ObjectKind::ALL.into_iter().filter(|&kind| left(kind) > 0) {
            let fits = if kind == ObjectKind::Entrance { !has_entrance } else { can_wait };
            if fits {
                offer(Choice::HideObject(kind));
            }
        }
    }

    /// Where a detected object may be laid (12.2).
    fn laying_cells(self, tile: Tile) -> Patch {
        let table = self.table;
        let reach = *self.scenario.options().detect_distance - 1;
        let mut taken = table.grid.barriers | table.grid.doors;
        table.board.iter().for_each(|unit| taken.insert_around(table.at(unit), reach));
        table.objects[self.slots(tile)]
            .iter()
            .filter_map(|o| o.cell())
            .for_each(|at| taken.set(at, true));
        Patch::whole(tile).without(&taken)
    }

    #[inline]
    pub(crate) fn may_detect(self, unit: UnitId) -> Verdict {
        const NOTHING: Refusal = Refusal::new("not_available", "because-nothing-hidden");
        const CROWDED: Refusal = Refusal::new("blocked", "because-crowded");
        let tile = self.table.at(unit).tile();
        require(unit.side() == Side::Berets && self.hides_objects(tile), &NOTHING)?;
        require(!self.laying_cells(tile).is_empty(), &CROWDED)
    }

    pub(crate) fn each_laying(self, tile: Tile, offer: &mut impl FnMut(Choice)) {
        let cells = self.laying_cells(tile);
        for kind in
            ObjectKind::ALL.into_iter().filter(|&kind| self.hidden_slot(tile, kind).is_some())
        {
            cells.iter().for_each(|at| offer(Choice::LayObject(kind, at)));
        }
    }

    /// The slot of the face-down object there, if `unit` may reveal it.
    #[inline]
    pub(crate) fn may_reveal(self, unit: UnitId, at: Cell) -> Verdict<u8> {
        const NOTHING: Refusal = Refusal::new("bad_target", "because-no-object");
        require(self.table.grid.adjacent(self.table.at(unit), at), &NOTHING)?;
        let slot = self.table.objects.iter().position(|&object| object == Object::FaceDown(at));
        slot.filter(|_| unit.side() == Side::Berets).map(|slot| slot as u8).ok_or(&NOTHING)
    }

    /// An entrance is taken only if no mine is left there (12.6).
    pub(crate) fn each_mine(self, tile: Tile, offer: &mut impl FnMut(Choice)) {
        let is_there = |&kind: &ObjectKind| self.hidden_slot(tile, kind).is_some();
        let mut mines =
            [ObjectKind::Mine, ObjectKind::AntiPersonnel].into_iter().filter(is_there).peekable();
        if mines.peek().is_none() {
            offer(Choice::PickMine(ObjectKind::Entrance));
        }
        mines.for_each(|kind| offer(Choice::PickMine(kind)));
    }

    /// The fighters in the square around a cell (12.5).
    pub(crate) fn in_blast(self, centre: Cell) -> Units {
        let fighters = self.table.board & self.scenario.fighters;
        fighters.filter(|unit| self.table.at(unit).distance(centre) <= BLAST_RADIUS)
    }

    pub(crate) fn each_blast(self, unit: UnitId, offer: &mut impl FnMut(Choice)) {
        let near = Region::around(self.table.at(unit), 1);
        near.iter().filter(|&at| self.table.grid.holds(at)).for_each(|at| offer(Choice::Blast(at)));
    }
}

impl Play<'_, '_> {
    pub fn hide_object(&mut self, slot: u8, object: ObjectKind) {
        let tile = self.scenario.tile_of_slot(slot);
        self.chart.objects.push(object);
        self.log.tell_side(Side::Legion, || Event::ObjectHidden { tile, object });
        self.ask_for_object();
    }

    /// Takes an object off the chart. It always leaves by the first hidden slot, so that the slot
    /// tells nothing.
    fn take_object(&mut self, tile: Tile, kind: ObjectKind) -> usize {
        let chosen = self.seen().hidden_slot(tile, kind).expect("the tile hides one");
        let first = self.seen().slots(tile).end - self.seen().hidden_objects(tile);
        self.chart.objects.swap(first, chosen);
        first
    }

    pub fn lay_object(&mut self, tile: Tile, object: ObjectKind, at: Cell) {
        self.pop();
        let slot = self.take_object(tile, object);
        self.table.objects[slot] = Object::FaceDown(at);
        self.table.grid.objects.set(at, true);
        self.log.tell_secret(
            Side::Legion,
            || Event::ObjectLaid { at, object },
            || Event::ObjectDetected { at },
        );
    }

    pub fn reveal(&mut self, unit: UnitId, at: Cell) {
        let slot = self.seen().may_reveal(unit, at).expect("the choice was checked");
        self.test(unit, Test::Reveal(slot));
    }

    pub fn turn_up(&mut self, slot: usize) {
        let at = self.table.objects[slot].cell().expect("it lies face down");
        let object = self.chart.objects[slot];
        self.log.show_secret();
        self.table.objects[slot] = Object::FaceUp(at, object);
        self.table.grid.objects.set(at, object != ObjectKind::Entrance);
        self.log.tell(|| Event::Revealed { at, object });
        self.push(Frame::CountEntrances);
    }

    fn remove_object(&mut self, slot: usize) -> (Option<Cell>, ObjectKind) {
        let at = self.table.objects[slot].cell();
        let object = self.chart.objects[slot];
        at.into_iter().for_each(|at| self.table.grid.objects.set(at, false));
        self.table.objects[slot] = Object::Gone(object);
        (at, object)
    }

    pub fn disarm(&mut self, unit: UnitId, slot: usize) {
        let (at, _) = self.remove_object(slot);
        let at = at.expect("it lies face up");
        self.log.tell(|| Event::Disarmed { unit, at });
    }

    pub fn explode(&mut self, unit: UnitId, slot: usize) {
        let (at, object) = self.remove_object(slot);
        self.log.show_secret();
        self.log.tell(|| Event::Exploded { unit, at, object });
        if object == ObjectKind::AntiPersonnel {
            return self.push(Frame::Blast(unit));
        }
        self.push(Frame::CountEntrances);
        self.strike(unit.into(), Hit::Mine(object));
    }

    pub fn blast(&mut self, at: Cell) {
        self.pop();
        let victims = self.seen().in_blast(at);
        self.log.tell(|| Event::Blast { at, hits: victims.into() });
        self.strike(victims, Hit::Mine(ObjectKind::AntiPersonnel));
    }

    /// Queues a test for each object that a Beret has just stepped next to (12.3, 12.4).
    #[inline]
    pub fn approach(&mut self, unit: UnitId) {
        let met = self.seen().objects_met(self.table.at(unit));
        if met != 0 {
            self.push(Frame::Approach { unit, slots: [met as u32, (met >> 32) as u32] });
        }
    }

    pub fn settle_approach(&mut self, unit: UnitId, mut slots: SlotSet) -> Settled {
        self.pop();
        let next = bits(u64::from(slots[1]) << 32 | u64::from(slots[0])).next();
        if let Some(slot) = next.filter(|_| self.table.board.has(unit)) {
            slots[usize::from(slot / 32)] &= !(1 << (slot % 32));
            self.push(Frame::Approach { unit, slots });
            match self.table.objects.get(usize::from(slot)) {
                Some(Object::FaceDown(_)) => self.test(unit, Test::Reveal(slot)),
                Some(Object::FaceUp(..)) => self.test(unit, Test::Disarm(slot)),
                Some(Object::Hidden | Object::Gone(_)) | None => {}
            }
        }
        Settled::GoesOn
    }

    /// The mine roll at the end of a move that entered these tiles (12.6).
    #[inline]
    pub fn risk_mine(&mut self, unit: UnitId, trail: &[Tile]) {
        if let Some(&tile) = trail.iter().rev().find(|&&tile| self.seen().hides_objects(tile)) {
            self.test(unit, Test::Mine(tile));
        }
    }

    pub fn pick_mine(&mut self, unit: UnitId, tile: Tile, kind: ObjectKind) {
        self.pop();
        let slot = self.take_object(tile, kind);
        self.explode(unit, slot);
    }
}
