//! The turn (chapter 5).

use super::play::{Play, Settled};
use crate::abilities::definition::Hook;
use crate::abilities::world::Occasion;
use crate::berets::api::event::Event;
use crate::berets::board::geometry::Tile;
use crate::berets::data::dialect::Stat;
use crate::berets::data::limits::MAX_ACTIONS;
use crate::berets::data::unit_ids::{Side, UnitId, Units};
use crate::berets::state::frames::{Activation, Deed, Ending, Frame, Stake};
use crate::berets::state::game_state::Fumbles;
use crate::berets::state::marker_knowledge::{Pile, Stance};
use crate::berets::state::seen::Seen;
use crate::berets::state::sightings::Sighting;
use crate::engine::Side as _;
use crate::goals::judge::Moment;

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
        let mut actions = self.statistic::<i32>(unit, Stat::Actions) + i32::from(extra);
        if self.scenario.abilities.is_active() {
            actions += self.table.abilities.owed_actions(&self.scenario.abilities, unit.fighter());
        }
        (actions - i32::from(self.table.figures[unit].pain)).clamp(0, MAX_ACTIONS) as u8
    }
}

impl Play<'_, '_> {
    pub fn begin_turn(&mut self) {
        if self.table.turn >= self.scenario.turn_limit {
            return self.finish(self.seen().ending_at_limit());
        }
        self.table.turn += 1;
        self.table.knowledge.refresh();
        self.witness(|_| Sighting::NewTurn);
        self.chart.activated = Units::NONE;
        let table = &mut *self.table;
        table.activated = Units::NONE;
        table.cast = Units::NONE;
        table.fallen = Units::NONE;
        table.fumbled = Fumbles::default();
        self.scenario.fighters.iter().for_each(|unit| table.figures[unit].aim = None);
        let turn = table.turn;
        self.log.tell(|| Event::TurnBegan { turn });
        self.restart(Frame::Turn(Side::Berets));
        if self.scenario.abilities.is_active() {
            self.table.abilities.start_turn(&self.scenario.abilities);
            self.trigger_all(Hook::TurnStart, Frame::TurnStart);
        } else {
            self.open_turn();
        }
    }

    /// Brings the reinforcements and the initiative.
    pub fn open_turn(&mut self) {
        let options = self.scenario.options();
        if options.solo && self.table.turn == 1 {
            return self.take_initiative(options.solo_side.other());
        }
        let returning = self.scenario.reinforcements_per_turn;
        self.ask_for_initiative();
        if returning > 0 {
            self.push(Frame::Reinforce(returning));
        }
    }

    pub fn ask_for_initiative(&mut self) {
        let authority = Side::BOTH.map(|side| self.seen().best_authority(self.seen().living(side)));
        self.push(Frame::Contest { stake: Stake::Initiative, authority, first: None });
    }

    pub fn take_initiative(&mut self, side: Side) {
        self.log.tell(|| Event::Initiative { side });
        self.restart(Frame::Turn(side));
    }

    /// Skips a side with nobody left to activate, and ends the turn when both have none.
    pub fn settle_turn(&mut self, side: Side) -> Settled {
        let has_units = |side| {
            !(self.table.board - self.table.activated).of(side).is_empty()
                || (side == Side::Legion && self.table.knowledge.any_fresh())
        };
        if has_units(side) {
            return Settled::Waits;
        }
        if has_units(side.other()) {
            self.replace(Frame::Turn(side.other()));
        } else if self.scenario.abilities.is_active() {
            self.trigger_all(Hook::TurnEnd, Frame::TurnEnd);
        } else {
            self.close_turn();
        }
        Settled::GoesOn
    }

    pub fn close_turn(&mut self) {
        let by_book = self.score_turn();
        let by_goals =
            if self.scenario.goals.are_judged { self.judge(Moment::TurnEnd) } else { None };
        match (by_goals, by_book) {
            (Some(one), Some(other)) if one.outcome().winner != other.outcome().winner => {
                self.finish(Ending::BothWon);
            }
            (Some(ending), _) | (None, Some(ending)) => self.finish(ending),
            (None, None) => self.begin_turn(),
        }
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
        self.witness(|_| Sighting::change(tile, Stance::Fresh, Stance::Active));
        self.push(Frame::Marker { tile, moves: 0 });
    }

    pub fn begin_activation(&mut self, unit: UnitId, entering: Option<Tile>) {
        self.table.activated.insert(unit);
        self.table.overwatch.remove(unit);
        let actions = self.seen().actions_of(unit);
        let start = self.table.at(unit).tile();
        let unannounced = self.scenario.abilities.is_active();
        self.push(Frame::Figure(Activation {
            unit,
            actions,
            start,
            entering,
            unannounced,
            ..Default::default()
        }));
    }

    /// Starts an activation as far as abilities go. Its figure may have been a marker until now.
    #[cold]
    fn announce(&mut self, active: Activation) {
        let unit = active.unit;
        let actions = self.seen().actions_of(unit);
        self.table.abilities.owe_actions(&self.scenario.abilities, unit.fighter(), 0);
        self.replace(Frame::Figure(Activation { actions, unannounced: false, ..active }));
        self.trigger(Hook::Activation, unit, |_| Occasion::default());
    }

    /// Closes an activation that has ended or lost its figure, and a reaction that is spent.
    pub fn settle_activation(&mut self, active: Activation) -> Settled {
        let unit = active.unit;
        let present = self.table.board.has(active.unit);
        if active.unannounced && present {
            self.announce(active);
            return Settled::GoesOn;
        }
        let spent = active.reaction && active.actions == 0 && !active.turns_for_free();
        if present && !spent && active.last != Deed::End {
            return Settled::Waits;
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
        Settled::GoesOn
    }
}
