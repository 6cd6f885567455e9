//! How far each way to win has got, as counts. Views put them in words.

use super::compiled::{AtLimit, Goal, GoalSet, Goals, Task};
use super::definition::NoFighters;
use crate::abilities::evaluate::Evaluator;
use crate::abilities::world::{Fighters, each, holds};
use crate::engine::learning::Counters;
use crate::engine::planes::share;

/// What is done, and what is needed.
pub(crate) type Count = [i32; 2];

/// How a game stands against its last turn.
#[derive(Clone, Copy)]
pub(crate) struct Clock {
    pub turn_limit: i32,
    /// Whether the last turn has ended.
    pub is_out_of_time: bool,
}

/// A way to win that is not on the mission's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Way {
    Points,
    LastStanding,
    /// The side wins when time runs out.
    HoldOut,
    /// It wins then if it has more points.
    Lead,
}

/// All that says how the goals of a game stand.
pub(crate) struct Standing<'a> {
    pub goals: &'a Goals,
    pub game: Evaluator<'a>,
    pub met: GoalSet,
    pub clock: Clock,
    /// The book's own goal, which is the first side's.
    pub book: Option<Count>,
    /// The fighters that count as dead, though nobody killed them.
    pub absent: Fighters,
}

impl Standing<'_> {
    pub fn is_met(&self, goal: usize) -> bool {
        self.met >> goal & 1 != 0
    }

    fn turns_done(&self) -> i32 {
        (self.game.world.turn() - i32::from(!self.clock.is_out_of_time)).max(0)
    }

    /// That of a goal of the list, by its place there.
    pub fn count(&self, goal: usize) -> Count {
        let [done, needed] = self.count_so_far(&self.goals.list[goal]);
        [if self.is_met(goal) { needed } else { done }, needed]
    }

    fn count_so_far(&self, goal: &Goal) -> Count {
        let world = self.game.world;
        let is_hopeless = world.living(goal.side) & goal.doers == 0;
        match goal.task {
            Task::Kill(victim) => {
                let [left, whole] = world.wounds(victim);
                let lives = holds(world.living(1 - goal.side), victim);
                [if lives { whole - left } else { whole }, whole]
            }
            Task::Reach(_) | Task::Hold(_) | Task::Survive(_) if is_hopeless => [0, 1],
            Task::Survive(turn) if turn > self.clock.turn_limit => [0, turn],
            Task::Survive(turn) => [self.turns_done().min(turn), turn],
            Task::Reach(_) | Task::Hold(_) | Task::When => [goal.is_met(&self.game).into(), 1],
        }
    }

    /// A side's wins by points, by a wipe-out and by time.
    pub fn endings(&self, side: usize) -> impl Iterator<Item = (Way, Count)> + use<> {
        let goals = self.goals;
        let world = self.game.world;
        let scores = goals.list.iter().any(|goal| goal.side == side && goal.points.is_some());
        // Abilities and the book's own awards score too.
        let may_score =
            scores || world.points(side) > 0 || goals.list.iter().all(|it| it.points.is_none());
        let by_points = (goals.points_to_win > 0 && may_score)
            .then(|| (Way::Points, [world.points(side), goals.points_to_win]));

        let enemies = goals.forces[1 - side].count_ones() as i32;
        let dead = enemies - world.living(1 - side).count_ones() as i32;
        let by_wipe_out = (goals.no_fighters[1 - side] == NoFighters::Loss && enemies > 0)
            .then_some((Way::LastStanding, [dead, enemies]));

        let by_time = match goals.at_limit {
            AtLimit::Side(winner) if winner == side => Some(Way::HoldOut),
            AtLimit::Points if scores => Some(Way::Lead),
            AtLimit::Side(_) | AtLimit::Points | AtLimit::Draw => None,
        };
        let by_time = by_time.map(|way| (way, [self.turns_done(), self.clock.turn_limit]));
        [by_points, by_wipe_out, by_time].into_iter().flatten()
    }

    /// The mean of how far each of a side's ways to win or score has got.
    pub fn progress(&self, side: usize) -> f32 {
        let listed = self.goals.among(!0).filter(|(_, goal)| goal.side == side);
        let counts = (listed.map(|(place, _)| self.count(place)))
            .chain(self.book.filter(|_| side == 0))
            .chain(self.endings(side).map(|(_, count)| count));
        let (sum, ways) = counts
            .fold((0.0, 0), |(sum, ways), [done, needed]| (sum + share(done, needed), ways + 1));
        sum / ways.max(1) as f32
    }

    pub fn counters(&self, side: usize) -> Counters {
        let world = self.game.world;
        let force = |side: usize| self.goals.forces[side] & !self.absent;
        let [own_dead, enemy_dead] = [side, 1 - side].map(|it| force(it) & !world.living(it));
        let lost = |enemy| {
            let [left, whole] = world.wounds(enemy);
            if holds(enemy_dead, enemy) { whole } else { whole - left }
        };
        Counters {
            kills: enemy_dead.count_ones() as i32,
            losses: own_dead.count_ones() as i32,
            wounds: each(force(1 - side)).map(lost).sum(),
            progress: self.progress(side),
        }
    }
}
