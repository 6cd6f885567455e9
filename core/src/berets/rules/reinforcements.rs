//! Reinforcements (14.5).

use super::play::{Play, Settled};
use crate::berets::api::event::Event;
use crate::berets::board::geometry::{Tile, Tiles};
use crate::berets::data::mission::ObjectKind;
use crate::berets::data::unit_ids::UnitId;
use crate::berets::state::choice::Choice;
use crate::berets::state::frames::Frame;
use crate::berets::state::game_state::Figure;
use crate::berets::state::seen::Seen;

impl Seen<'_> {
    pub(crate) fn next_reinforcement(self) -> Option<UnitId> {
        let commanded = !(self.scenario.commanders - self.table.dead).is_empty();
        (self.scenario.reinforcements & self.table.dead).first().filter(|_| commanded)
    }

    fn can_reinforce(self) -> bool {
        self.next_reinforcement().is_some()
            && (!self.table.unexplored().is_empty() || self.entrances().undiscovered > 0)
    }

    fn tiles_with_free_jungle(self) -> Tiles {
        let grid = &self.table.grid;
        Tile::all().filter(|&tile| !grid.jungle(tile).without(&grid.blocked()).is_empty()).collect()
    }

    /// With every tile explored: those with an undiscovered entrance and free jungle. The Legion
    /// is asked even if there is none, since whether there is one is a secret.
    pub(crate) fn each_return_tile(self, offer: &mut impl FnMut(Choice)) {
        let mut none = true;
        for tile in self.tiles_with_free_jungle().iter() {
            let mut secrets = self.secret_objects(tile);
            if secrets.any(|(_, kind)| kind == ObjectKind::Entrance) {
                none = false;
                offer(Choice::ChooseTile(tile));
            }
        }
        if none {
            offer(Choice::Pass);
        }
    }
}

impl Play<'_, '_> {
    /// Once all are back, initiative is between those who are alive by then (5.1).
    pub fn settle_reinforcements(&mut self, left: u8) -> Settled {
        if left > 0 && self.seen().can_reinforce() {
            return Settled::Waits;
        }
        self.table.frames.truncate(1);
        self.ask_for_initiative();
        Settled::GoesOn
    }

    pub fn call_up(&mut self, left: u8, tile: Tile) {
        let unit =
            self.seen().next_reinforcement().expect("the Legion is asked only if one can return");
        self.log.show_secret();
        self.table.known_entrances.insert(tile);
        self.replace(Frame::Reinforce(left - 1));
        self.revive(unit, tile);
        self.push(Frame::Return { unit, tile });
    }

    /// The Legion admits that no tile with free jungle still hides an entrance.
    pub fn call_up_none(&mut self) {
        self.log.show_secret();
        let tiles = self.seen().tiles_with_free_jungle();
        if let Some(sightings) = &mut self.sightings {
            tiles.iter().for_each(|tile| sightings.without_entrance.insert(tile));
        }
        self.replace(Frame::Reinforce(0));
    }

    /// Brings a dead unit back, whole, to be placed on `tile`.
    pub fn revive(&mut self, unit: UnitId, tile: Tile) {
        self.table.dead.remove(unit);
        self.table.fallen.remove(unit);
        self.table.waiting.insert(unit);
        self.table.abilities.renew(&self.scenario.abilities, unit.fighter());
        self.table.figures[unit] =
            Figure { wounds_left: self.scenario.kits[unit].wounds, ..Figure::default() };
        self.log.tell(|| Event::Returned { unit, tile });
    }
}
