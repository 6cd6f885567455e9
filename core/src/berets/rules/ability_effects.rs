//! What the effects of abilities do on this board, and how statuses and smoke run out.

use super::play::Play;
use crate::abilities::book::Named;
use crate::abilities::expression::{AbilityId, Verb};
use crate::abilities::firing::{Cloud, Deed as Effect, Firing};
use crate::abilities::state::Expiry;
use crate::berets::api::event::Event;
use crate::berets::board::geometry::Cell;
use crate::berets::data::limits::MAX_ACTIONS;
use crate::berets::data::unit_ids::{Side, UnitId};
use crate::berets::state::frames::{Frame, Hit};
use crate::berets::state::game_state::{Figure, Table};
use crate::berets::state::seen::Seen;
use crate::engine::Side as _;

impl Seen<'_> {
    /// Where a figure ends that is pushed straight away from a cell. It stays on its tile, so that
    /// it meets no marker and no mine.
    pub(crate) fn pushed_to(self, unit: UnitId, from: Cell, distance: i32) -> Cell {
        let grid = &self.table.grid;
        let start = self.table.at(unit);
        let way = from.facing_to(start);
        let onward = |&at: &Cell| {
            let to = at.toward(way);
            let is_open = grid.holds(to)
                && grid.is_free(to)
                && grid.adjacent(at, to)
                && !grid.unexplored.has(to);
            (is_open && (self.scenario.is_on_map() || to.tile() == start.tile())).then_some(to)
        };
        std::iter::successors(Some(start), onward)
            .take(1 + distance as usize)
            .last()
            .unwrap_or(start)
    }
}

impl Play<'_, '_> {
    pub fn perform(&mut self, by: UnitId, firing: &Firing, effect: Effect) {
        match effect {
            Effect::On { verb, figure, amount } => {
                self.affect(by, firing, verb, UnitId::from_index(figure), amount)
            }
            Effect::Smoke(cloud @ Cloud { at, radius, turns }) => {
                if let Some(cleared) = self.table.abilities.lay_cloud(cloud) {
                    self.log.tell(|| Event::SmokeCleared { at: Cell::of_place(cleared.at) });
                }
                self.log.tell(|| Event::SmokeLaid { at: Cell::of_place(at), radius, turns });
            }
            Effect::Score { side, points } => self.score(Side::BOTH[side], points),
            Effect::Play { .. } | Effect::Reroll | Effect::Mark { .. } => {
                unreachable!("the dialect lacks it")
            }
        }
    }

    fn affect(&mut self, by: UnitId, firing: &Firing, verb: Verb, unit: UnitId, amount: i32) {
        let roster = &self.scenario.abilities;
        let hit = Hit::Ability { by, ability: firing.ability, damage: amount as i16 };
        match verb {
            Verb::Hit => self.strike(unit.into(), hit),
            Verb::Wound => self.wound(unit, amount.min(99) as u8, hit),
            Verb::Heal => self.heal(unit, amount as u8),
            Verb::Give(ability) => {
                self.table.abilities.give(
                    roster,
                    unit.fighter(),
                    Named { ability, n: amount as i16 },
                    by.fighter(),
                );
                let rule = roster.rule(ability);
                let turns = (rule.turns > 0).then_some(rule.turns);
                self.log.tell(|| Event::Gained { unit, ability: rule.id, name: rule.name, turns });
            }
            Verb::Remove(ability) => {
                if self.table.abilities.remove(roster, unit.fighter(), ability) {
                    self.tell_lost(unit, ability);
                }
            }
            Verb::Attack => self.attack_for_free(by, unit, firing.occasion.weapon),
            Verb::Actions => self.change_actions(unit, amount),
            Verb::Push => {
                let from = firing.occasion.at.map_or(self.table.at(by), Cell::of_place);
                self.shove(unit, from, amount);
            }
            Verb::KnockDown => unreachable!("the dialect lacks it"),
        }
    }

    /// Nothing is said of a figure that is not on the board.
    fn tell_lost(&mut self, unit: UnitId, ability: AbilityId) {
        let rule = self.scenario.abilities.rule(ability);
        if self.table.board.has(unit) {
            self.log.tell(|| Event::Lost { unit, ability: rule.id, name: rule.name });
        }
    }

    /// It counts at once for a figure that is acting, and else in its next activation.
    fn change_actions(&mut self, unit: UnitId, change: i32) {
        let roster = &self.scenario.abilities;
        let Table { frames, abilities, .. } = &mut *self.table;
        let change = abilities.allow_actions(roster, unit.fighter(), change);
        let own = frames.iter_mut().rev().find_map(|frame| {
            if let Frame::Figure(active) = frame
                && active.unit == unit
                && !active.unannounced
            {
                Some(active)
            } else {
                None
            }
        });
        match own {
            Some(active) => {
                active.actions = (i32::from(active.actions) + change).clamp(0, MAX_ACTIONS) as u8
            }
            None => abilities.owe_actions(
                roster,
                unit.fighter(),
                abilities.owed_actions(roster, unit.fighter()) + change,
            ),
        }
        if change != 0 {
            self.log.tell(|| Event::ActionsChanged { unit, change });
        }
    }

    fn shove(&mut self, unit: UnitId, from: Cell, distance: i32) {
        let Figure { at, facing, .. } = self.table.figures[unit];
        let to = self.seen().pushed_to(unit, from, distance);
        if at != from && at != to {
            self.table.grid.figures.set(at, false);
            self.table.put(unit, to, facing);
            self.table.figures[unit].aim = None;
            self.part_melees();
            self.log.tell(|| Event::Pushed { unit, to });
        }
    }

    /// Ends each status whose `while` has failed.
    #[cold]
    pub fn end_lapsed_statuses(&mut self) {
        let roster = &self.scenario.abilities;
        while let Some((figure, status, givers)) = self.seen().evaluator().lapsing() {
            if self.table.abilities.keep_givers(roster, figure, status, givers) {
                self.tell_lost(
                    UnitId::from_index(figure),
                    roster.statuses[usize::from(status)].named.ability,
                );
            }
        }
    }

    /// Counts down statuses and smoke at the end of a turn.
    pub fn count_down(&mut self) {
        let mut abilities = self.table.abilities;
        abilities.end_turn(&self.scenario.abilities, |expiry| match expiry {
            Expiry::Status(figure, ability) => self.tell_lost(UnitId::from_index(figure), ability),
            Expiry::Cloud(cloud) => {
                self.log.tell(|| Event::SmokeCleared { at: Cell::of_place(cloud.at) })
            }
        });
        self.table.abilities = abilities;
    }
}
