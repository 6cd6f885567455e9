//! What the goals ask for, in a few plain terms that an agent can act on.
//!
//! A condition is read for which way each of its parts pulls: `not l1.alive` wants l1 dead, and
//! `fighters(own, yard) >= 2` wants fighters in the yard.

use super::compiled::{AtLimit, Goal, GoalSet, Goals, Matter, Task, Want};
use super::definition::NoFighters;
use crate::abilities::expression::{Expr, Group, NOBODY, Operator, Property, Who};
use crate::abilities::world::{Fighter, Fighters, Rectangle, holds};

impl Goals {
    /// Those of the goals that can still count.
    pub fn open_wants(&self, met: GoalSet) -> impl Iterator<Item = Want> + Clone {
        self.wants.iter().copied().filter(move |want| met >> want.goal & 1 == 0)
    }

    /// The last turn that a side can count on, since the enemy may win by surviving.
    pub fn deadline(&self, side: usize, turn_limit: i32) -> i32 {
        let of_enemy = self.list.iter().filter(|goal| goal.side != side && goal.points.is_none());
        let turns = of_enemy
            .filter_map(|goal| if let Task::Survive(turn) = goal.task { Some(turn) } else { None });
        turns.fold(turn_limit, i32::min)
    }

    /// Whether a figure's death is all that some goal needs to win.
    pub fn is_won_by_killing(&self, figure: Fighter) -> bool {
        self.list.iter().any(|goal| goal.task == Task::Kill(figure) && goal.points.is_none())
    }

    /// Whether a side needs an area clear of enemies.
    pub fn is_to_hold(&self, area: Rectangle, side: usize) -> bool {
        self.list.iter().any(|goal| goal.side == side && goal.task == Task::Hold(area))
    }

    /// Whether a goal counts the markers that a side holds.
    pub fn counts_markers(&self) -> bool {
        self.wants.iter().any(|want| matches!(want.of, Matter::Markers(_)))
    }

    /// Whether a side wins if nothing happens.
    pub fn is_won_by_waiting(&self, side: usize) -> bool {
        let survives = |goal: &Goal| {
            goal.side == side && goal.points.is_none() && matches!(goal.task, Task::Survive(_))
        };
        self.at_limit == AtLimit::Side(side) || self.list.iter().any(survives)
    }

    /// Whether the enemy should leave a figure alive. `living` are those of its side.
    pub fn spares(&self, figure: Fighter, living: Fighters, met: GoalSet) -> bool {
        if !holds(self.prized, figure) {
            return false;
        }
        let side = usize::from(holds(self.forces[1], figure));
        let wins = |want: &Want| self.list[want.goal].points.is_none();
        let on_it = self.open_wants(met).filter(|want| want.of.lone_figure() == 1 << figure);
        let is_life = |want: &Want| matches!(want.of, Matter::Life(_));
        let mut for_life = on_it.clone().filter(|want| want.favours != side && is_life(want));
        let mut for_death = on_it.filter(|want| want.favours == side);
        let death_wins = living == 1 << figure && self.no_fighters[side] == NoFighters::Loss;
        // A win outweighs any points.
        let is_needed = match for_death.clone().any(|want| wins(&want)) {
            true => for_life.any(|want| wins(&want)),
            false => for_life.next().is_some(),
        };
        let is_hunted = for_death.any(|want| self.list[want.goal].side != side && is_life(&want));
        is_needed && !is_hunted && !death_wins
    }

    pub(super) fn find_wants(&self) -> Vec<Want> {
        let mut wants = Vec::new();
        for (goal, it) in self.list.iter().enumerate().filter(|(_, it)| it.points != Some(0)) {
            let mut note = |of, more: bool| {
                wants.push(Want { goal, favours: if more { it.side } else { 1 - it.side }, of });
            };
            self.read_task(it, &mut note);
            it.when.iter().for_each(|when| self.read(when, true, &mut note));
        }
        wants
    }

    fn read_task(&self, goal: &Goal, note: &mut dyn FnMut(Matter, bool)) {
        match goal.task {
            Task::Kill(victim) => note(Matter::Life(1 << victim), false),
            Task::Reach(area) | Task::Hold(area) => note(Matter::Presence(goal.doers, area), true),
            Task::Survive(_) => note(Matter::Life(goal.doers), true),
            Task::When => {}
        }
        if let Task::Hold(area) = goal.task {
            note(Matter::Presence(self.forces[1 - goal.side], area), false);
        }
    }

    /// Notes what makes an expression larger, if `more`, or else smaller.
    fn read(&self, expr: &Expr, more: bool, note: &mut dyn FnMut(Matter, bool)) {
        let side_of =
            |side: &Expr| side.constant(0).filter(|&it| it != NOBODY).map(|it| it as usize);
        match *expr {
            Expr::Property(Who::Unit(unit), Property::Alive | Property::Wounds) => {
                note(Matter::Life(1 << unit), more);
            }
            Expr::Property(Who::Unit(unit), Property::Engaged | Property::Opponents) => {
                let enemies = self.forces[usize::from(self.forces[0] >> unit & 1 != 0)];
                note(Matter::Nearness(enemies, unit), more);
            }
            Expr::Inside(Who::Unit(unit), area) => note(Matter::Presence(1 << unit, area), more),
            Expr::Fighters(ref side, area) => {
                let Some(force) = side_of(side).map(|side| self.forces[side]) else { return };
                note(area.map_or(Matter::Life(force), |area| Matter::Presence(force, area)), more);
            }
            Expr::Markers(ref holder, _) => match side_of(holder) {
                Some(side) => note(Matter::Markers(side), more),
                None => (0..2).for_each(|side| note(Matter::Markers(side), !more)),
            },
            Expr::Distance(Who::Unit(one), Who::Unit(other)) => near(one, other, !more, note),
            Expr::Fighting(Who::Unit(one), Who::Unit(other)) => near(one, other, more, note),
            Expr::Count(ref group) => {
                if let Group::Within(_, Who::Unit(centre)) = **group {
                    note(Matter::Nearness(self.forces[0] | self.forces[1], centre), more);
                }
            }
            Expr::Binary(operator, ref sides) => {
                for (side, pull) in sides.iter().zip(pulls(operator, sides)) {
                    self.read(side, more == pull, note);
                }
            }
            Expr::If(ref parts) => {
                let [with, without] = [&parts[1], &parts[2]].map(|part| part.constant(0));
                let lowers = with.zip(without).is_some_and(|(with, without)| with < without);
                self.read(&parts[0], more != lowers, note);
                parts[1..].iter().for_each(|part| self.read(part, more, note));
            }
            _ => {}
        }
    }
}

fn near(one: Fighter, other: Fighter, more: bool, note: &mut dyn FnMut(Matter, bool)) {
    note(Matter::Nearness(1 << one, other), more);
    note(Matter::Nearness(1 << other, one), more);
}

/// For each operand, whether the result rises with it.
fn pulls(operator: Operator, sides: &[Expr; 2]) -> [bool; 2] {
    use Operator::*;
    // What must equal 0 is to be brought down, and what must equal anything else is to be built up.
    let is_zero = sides.iter().any(|side| side.constant(0) == Some(0));
    match operator {
        Add | Min | Max | And | Or => [true, true],
        Multiply => [&sides[1], &sides[0]].map(|by| by.constant(0).is_none_or(|by| by >= 0)),
        Subtract | Divide | More | AtLeast => [true, false],
        Less | AtMost => [false, true],
        Equal => [!is_zero; 2],
        Unequal => [is_zero; 2],
    }
}
