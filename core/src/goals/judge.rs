//! Which goals are met, and who has won.

use super::compiled::{AtLimit, Goal, GoalName, GoalSet, Goals, Task};
use super::definition::NoFighters;
use crate::abilities::evaluate::Evaluator;
use crate::abilities::world::{World, holds};

/// When a game is judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Moment {
    /// Whenever an attack or an ability has run its course.
    Quiet,
    TurnEnd,
}

/// How a game ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Won(usize, Claim),
    /// Each side has a claim.
    BothWon,
    /// A side has no fighter, and that is a draw.
    NoFighters,
}

/// What a side wins by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Claim {
    Goal(GoalName),
    Points,
    LastStanding,
}

impl Goal {
    /// Whether it would count, if this were its moment.
    pub fn is_met(&self, game: &Evaluator<'_>) -> bool {
        self.is_task_done(game) && self.when.as_ref().is_none_or(|when| game.is_true(when))
    }

    pub fn is_task_done(&self, game: &Evaluator<'_>) -> bool {
        let enemies = || game.world.living(1 - self.side);
        match self.task {
            Task::Kill(victim) => !holds(enemies(), victim),
            Task::Reach(area) => game.inside(self.doers, area) != 0,
            Task::Hold(area) => {
                game.inside(self.doers, area) != 0 && game.inside(enemies(), area) == 0
            }
            Task::Survive(turn) => {
                game.world.turn() >= turn && game.world.living(self.side) & self.doers != 0
            }
            Task::When => true,
        }
    }
}

impl Goals {
    /// The goals that count now. `met` are those that have counted, and never do again.
    pub fn due(&self, game: &Evaluator<'_>, met: GoalSet, moment: Moment) -> GoalSet {
        let is_due = |goal: &Goal| {
            (moment == Moment::TurnEnd || !goal.waits_for_turn_end) && goal.is_met(game)
        };
        self.among(!met).filter(|(_, goal)| is_due(goal)).fold(0, |due, (i, _)| due | 1 << i)
    }

    /// The goals of a set, each with its place in the list.
    pub fn among(&self, set: GoalSet) -> impl Iterator<Item = (usize, &Goal)> {
        self.list.iter().enumerate().filter(move |(i, _)| set >> i & 1 != 0)
    }

    /// Those that count only once.
    pub fn once(&self) -> GoalSet {
        self.among(!0).filter(|(_, goal)| !goal.repeats).fold(0, |once, (i, _)| once | 1 << i)
    }

    /// How the game ends, if it does.
    pub fn verdict(&self, world: &dyn World, met: GoalSet) -> Option<Verdict> {
        let loses_all = |side: usize, ending| {
            self.no_fighters[side] == ending && self.forces[side] != 0 && world.living(side) == 0
        };
        let claim = |side: usize| {
            let wins = |(_, goal): &(_, &Goal)| goal.side == side && goal.points.is_none();
            let goal = self.among(met).find(wins).map(|(_, goal)| Claim::Goal(goal.reason));
            let has_enough = self.points_to_win > 0 && world.points(side) >= self.points_to_win;
            goal.or(has_enough.then_some(Claim::Points))
                .or(loses_all(1 - side, NoFighters::Loss).then_some(Claim::LastStanding))
        };
        match [0, 1].map(claim) {
            [Some(_), Some(_)] => Some(Verdict::BothWon),
            [Some(claim), None] => Some(Verdict::Won(0, claim)),
            [None, Some(claim)] => Some(Verdict::Won(1, claim)),
            [None, None] => {
                (0..2).any(|side| loses_all(side, NoFighters::Draw)).then_some(Verdict::NoFighters)
            }
        }
    }

    /// Who would win if the last turn ended now.
    pub fn winner_at_limit(&self, world: &dyn World) -> Option<usize> {
        let [first, second] = [0, 1].map(|side| world.points(side));
        match self.at_limit {
            AtLimit::Points => (first != second).then_some(usize::from(second > first)),
            AtLimit::Draw => None,
            AtLimit::Side(side) => Some(side),
        }
    }
}
