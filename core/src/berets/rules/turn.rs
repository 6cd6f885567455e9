//! The turn (chapter 5), and the reinforcements that open it (14.5).

use super::play::Play;
use crate::berets::api::event::Event;
use crate::berets::board::geometry::Tile;
use crate::berets::data::definitions::ObjectKind;
use crate::berets::data::unit_ids::{Side, UnitId, Units};
use crate::berets::state::choice::Choice;
use crate::berets::state::frames::{Activation, Deed, Ending, Frame, Stake};
use crate::berets::state::game_state::{Figure, Seen};
use crate::berets::state::marker_knowledge::Pile;
use crate::engine::Side as _;

impl Seen<'_> {
    /// The units of a side that are still to be activated, as far as this viewer knows them.
    #[inline]
    pub(crate) fn unactivated(self, side: Side) -> Units {
        let markers = self.chart.map_or(Units::NONE, |chart| self.table.hidden - chart.activated);
        ((self.table.board - self.table.activated) | markers).of(side)
    }

    pub(crate) fn living(self, side: Side) -> Units {
        (self.scenario.fighters - self.table.dead).of(side)
    }

    /// The actions that a unit's next activation brings.
    pub(crate) fn actions_of(self, unit: UnitId) -> u8 {
        let options = self.scenario.options();
        let helped = options.solo && options.solo_side == unit.side() && unit != UnitId::OBJECTIVE;
        let extra = if helped { *options.solo_extra_actions as u8 } else { 0 };
        (self.scenario.kits[unit].actions + extra).saturating_sub(self.table.figures[unit].pain)
    }

    pub(crate) fn next_reinforcement(self) -> Option<UnitId> {
        let commanded = !(self.scenario.commanders - self.table.dead).is_empty();
        (self.scenario.reserves.0 & self.table.dead).first().filter(|_| commanded)
    }

    pub(crate) fn can_reinforce(self) -> bool {
        self.next_reinforcement().is_some()
            && (!self.table.unexplored().is_empty() || self.entrances().undiscovered > 0)
    }

    /// With every tile explored: those with an undiscovered entrance and free jungle. The Legion
    /// is asked even if there is none, since whether there is one is a secret.
    pub(crate) fn each_return_tile(self, offer: &mut impl FnMut(Choice)) {
        let grid = &self.table.grid;
        let mut none = true;
        for tile in Tile::all() {
            let mut secrets = self.secret_objects(tile);
            if secrets.any(|(_, kind)| kind == ObjectKind::Entrance)
                && !grid.jungle.on(tile).without(&grid.blocked()).is_empty()
            {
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
    pub fn begin_turn(&mut self) {
        if self.table.turn >= self.scenario.turn_limit {
            let position = self.scenario.is_position();
            return self.finish(if position { Ending::Stalemate } else { Ending::TurnLimit });
        }
        self.table.turn += 1;
        self.table.knowledge.refresh();
        self.chart.activated = Units::NONE;
        let table = &mut *self.table;
        [table.activated, table.cast, table.fallen] = [Units::NONE; 3];
        table.fumbled = [Units::NONE; 2];
        self.scenario.fighters.iter().for_each(|unit| table.figures[unit].aim = None);
        let turn = table.turn;
        self.log.tell(|| Event::TurnBegan { turn });
        self.restart(Frame::Turn(Side::Berets));
        let options = self.scenario.options();
        if options.solo && turn == 1 {
            return self.take_initiative(options.solo_side.other());
        }
        let reserves = self.scenario.reserves.1;
        self.ask_for_initiative();
        if reserves > 0 {
            self.push(Frame::Reinforce(reserves));
        }
    }

    fn ask_for_initiative(&mut self) {
        let authority =
            Side::BOTH.map(|side| self.scenario.best_authority(self.seen().living(side)));
        self.push(Frame::Contest { stake: Stake::Initiative, authority, first: None });
    }

    pub fn take_initiative(&mut self, side: Side) {
        self.log.tell(|| Event::Initiative { side });
        self.restart(Frame::Turn(side));
    }

    /// Skips a side with nobody left to activate, and ends the turn when both have none.
    pub fn settle_turn(&mut self, side: Side) -> bool {
        let has_units = |side| {
            !(self.table.board - self.table.activated).of(side).is_empty()
                || (side == Side::Legion && self.table.knowledge.any_fresh())
        };
        if has_units(side) {
            return true;
        }
        if has_units(side.other()) {
            self.replace(Frame::Turn(side.other()));
        } else if let Some(ending) = self.score_turn() {
            self.finish(ending);
        } else {
            self.begin_turn();
        }
        false
    }

    pub fn activate(&mut self, side: Side, unit: UnitId) {
        self.replace(Frame::Turn(side.other()));
        let Some(post) = self.chart.markers[unit] else {
            self.log.tell(|| Event::Activated { unit });
            return self.begin_activation(unit, None);
        };
        let tile = post.tile;
        self.log.tell_secret(
            side,
            || Event::Activated { unit },
            || Event::MarkerActivated { tile },
        );
        self.chart.activated.insert(unit);
        self.chart.active = Some(unit);
        self.table.knowledge.shift(Pile::Fresh(tile), Pile::Active);
        self.push(Frame::Marker { tile, moves: 0 });
    }

    pub fn begin_activation(&mut self, unit: UnitId, entering: Option<Tile>) {
        self.table.activated.insert(unit);
        self.table.overwatch.remove(unit);
        let actions = self.seen().actions_of(unit);
        let start = self.table.at(unit).tile();
        self.push(Frame::Figure(Activation {
            unit,
            actions,
            start,
            entering,
            ..Default::default()
        }));
    }

    /// Closes an activation that has ended or lost its figure, and a reaction that is spent.
    pub fn settle_activation(&mut self, active: Activation) -> bool {
        let unit = active.unit;
        let present = self.table.board.has(active.unit);
        let spent = active.reaction && active.actions == 0 && active.last != Deed::Step;
        if present && !spent && active.last != Deed::End {
            return true;
        }
        self.pop();
        if present && !spent {
            self.log.tell(|| Event::Ended { unit });
        }
        if !active.reaction {
            self.recover(unit);
        }
        if present && self.table.grid.unexplored.has(self.table.at(unit)) {
            self.become_marker(unit);
        }
        false
    }

    /// Once all are back, initiative is between those who are alive by then (5.1).
    pub fn settle_reinforcements(&mut self, left: u8) -> bool {
        let waits = left > 0 && self.seen().can_reinforce();
        if !waits {
            self.table.frames.truncate(1);
            self.ask_for_initiative();
        }
        waits
    }

    pub fn call_up(&mut self, left: u8, tile: Tile) {
        let Some(unit) = self.seen().next_reinforcement() else { return };
        self.log.show_secret();
        self.table.known_entrances.insert(tile);
        self.replace(Frame::Reinforce(left - 1));
        self.revive(unit, tile);
        self.push(Frame::Return { unit, tile });
    }

    /// Brings a dead unit back, whole, to be placed on `tile`.
    pub fn revive(&mut self, unit: UnitId, tile: Tile) {
        self.table.dead.remove(unit);
        self.table.fallen.remove(unit);
        self.table.waiting.insert(unit);
        self.table.figures[unit] =
            Figure { wounds_left: self.scenario.kits[unit].wounds, ..Figure::default() };
        self.log.tell(|| Event::Returned { unit, tile });
    }
}
