//! The menu of an active model.

use super::entries::Menu;
use crate::abilities::definition::Targets;
use crate::alkemy::api::ids;
use crate::alkemy::board::geometry::{CONTACT, HAIR};
use crate::alkemy::board::inches::Point;
use crate::alkemy::data::dialect::Stat;
use crate::alkemy::data::enums::Pace;
use crate::alkemy::data::limits::MAX_BAND;
use crate::alkemy::data::unit_ids::Unit;
use crate::alkemy::state::choice::{Choice, Mark};
use crate::alkemy::state::game_state::Figure;
use crate::alkemy::state::seen::Board;
use crate::engine::Side as _;

impl Menu<'_> {
    /// Those of a model that is ready.
    pub(super) fn actions(&mut self, unit: Unit) {
        let board = self.board;
        let is_alchemist = !board.scenario[unit].formulas.is_empty();
        for token in (0..board.table.tokens.len()).filter(|_| is_alchemist) {
            self.offer(ids::HARVEST + token, Choice::Harvest(token as u8));
        }
        if board.has_abilities() {
            board.uses(unit, &mut |id, choice| self.offer(id, choice));
        }
        if board.spare(unit) > 0 {
            board.indexed(|board| self.on(board).paid_actions(unit));
        }
    }

    fn paid_actions(&mut self, unit: Unit) {
        let board = self.board;
        self.attacks(unit);
        for formula in 0..board.scenario[unit].formulas.len() {
            for target in board.units() {
                let cast = Choice::Cast { formula: formula as u8, target };
                if board.may_cast(unit, formula as u8, target).is_ok() {
                    self.list(ids::CAST + formula * MAX_BAND + board.rank(target), cast);
                }
            }
        }
        for (boulder, at) in board.boulders() {
            self.boulder_choices(unit, boulder, at);
        }
        self.moves(unit, &[Pace::Walk, Pace::Run]);
    }

    fn attacks(&mut self, unit: Unit) {
        let board = self.board;
        let can_shoot = board.is_loaded(unit).is_ok() && board.scenario[unit].weapon.is_some();
        let can_walk = board.may_pay(unit, board.cost(unit, Pace::Walk)).is_ok();
        let longest = board.length(unit, Stat::Charge).max(board.range(unit, Pace::Walk));
        let longest = longest + board.reach(unit) - CONTACT;
        for (rank, target) in board.ranked(board.table[unit].side.other()) {
            if board.may_fight(unit, target).is_ok() {
                self.list(ids::ATTACK + rank, Choice::Fight(target));
            } else if can_shoot {
                self.offer(ids::ATTACK + rank, Choice::Shoot(target));
            }
            if !board.base(unit).within(board.base(target), longest) {
                continue;
            }
            if let Ok(to @ Some(_)) = board.charge(unit, target, None) {
                self.list(ids::CHARGE + rank, Choice::Charge { target, to });
            }
            if can_walk && let Ok(to) = board.engagement(unit, target, None) {
                self.list(ids::ENGAGE + rank, Choice::Engage { target, to: Some(to) });
            }
        }
    }

    fn boulder_choices(&mut self, unit: Unit, boulder: u8, at: Point) {
        let board = self.board;
        let options = &board.scenario.options;
        let shape = board.scenario.boulder(at);
        let first = ids::BOULDER + ids::PER_BOULDER * usize::from(boulder);
        let forward = Board::forward(board.table[unit].side);
        if board.base(unit).touches(shape) {
            let (least, most) = (*options.push_least, *options.push_most);
            let distances: [i32; ids::PUSHES] = [most, (least + most) / 2, least];
            for (i, &distance) in
                distances.iter().enumerate().filter(|&(i, d)| !distances[..i].contains(d))
            {
                self.offer(first + i, Choice::Push { boulder, distance });
            }
            for i in 0..ids::COMPASS {
                let reach = board.scenario.radius + shape.radius + HAIR;
                let to = board.table[unit].at.step(forward.turned(45 * i as i32), reach);
                self.offer(
                    first + ids::PUSHES + ids::CHARGES + i,
                    Choice::Manoeuvre { boulder, to },
                );
            }
        } else if board.base(unit).within(shape, board.length(unit, Stat::Charge)) {
            let turns: [i32; ids::CHARGES] = [180, 150, 210, 120, 240];
            for (i, turn) in turns.into_iter().enumerate() {
                let to = Some(board.against(shape, forward.turned(turn)));
                let distance = *options.push_charging;
                self.offer(
                    first + ids::PUSHES + i,
                    Choice::ChargeBoulder { boulder, to, distance },
                );
            }
        }
    }
}

impl Board<'_> {
    /// Each action on each model, and for one that takes a point, at the centre of each.
    pub(crate) fn uses(self, unit: Unit, offer: &mut dyn FnMut(usize, Choice) -> bool) {
        for (action, held) in self.evaluator().usable(unit) {
            let first = self.scenario.first_use_id(action.into());
            let targets = self.scenario.abilities.rule(held.ability).targets;
            if targets == Targets::Bearer {
                offer(first, Choice::Use { action, on: Mark::Nothing });
                continue;
            }
            for other in self.units().filter(|&other| self.table[other].on_table()) {
                let Figure { side, at, .. } = self.table[other];
                match targets == Targets::Cell {
                    true => offer(
                        first + side.index() * MAX_BAND + self.rank(other),
                        Choice::Use { action, on: Mark::Point(at) },
                    ),
                    false => offer(
                        first + self.rank(other),
                        Choice::Use { action, on: Mark::Model(other) },
                    ),
                };
            }
        }
    }
}
