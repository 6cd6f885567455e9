//! What views say of goals: what each side must do, and how far it has got.

use std::fmt::{self, Display};

use serde::Serialize;

use super::compiled::{AtLimit, Goal, GoalSet, Goals, Task};
use super::definition::NoFighters;
use crate::abilities::evaluate::Evaluator;
use crate::abilities::world::{Fighter, Site, each, holds};
use crate::engine::error::printable;

/// One way for a side to win or to score. It prints as a line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct GoalStatus {
    /// Whose it is.
    pub side: &'static str,
    /// `kill`, `reach`, `hold`, `survive` or `when` for a goal of the mission's list. The other ways
    /// to win are `book`, `points`, `last_standing` and `turn_limit`.
    pub kind: &'static str,
    /// The reason of an outcome that it brings.
    pub name: &'static str,
    /// What to do, in words.
    pub text: String,
    /// How far that has got, in words.
    pub progress: String,
    /// The same as a count: wounds, turns, points or fighters, or else 0 or 1.
    pub done: i32,
    /// The count to get to.
    pub needed: i32,
    /// What it scores; none if it wins.
    pub points: Option<i32>,
    /// Whether it has counted, and will not again.
    pub met: bool,
}

impl Display for GoalStatus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {} ({})", self.side, printable(&self.text), self.progress)
    }
}

/// What a game lends to the wording.
pub(crate) struct Wording<'a> {
    /// What people call a figure.
    pub name: &'a dyn Fn(Fighter) -> String,
    /// What distances are in, for one and for several.
    pub length: [&'static str; 2],
    /// The reason that each side wins with, when the other has no fighter.
    pub last_standing: [&'static str; 2],
    pub turn_limit: i32,
    /// Whether the last turn has ended.
    pub is_out_of_time: bool,
}

impl GoalStatus {
    /// A way to win that takes so many of some `things`.
    pub(crate) fn counted(
        side: &'static str,
        [kind, name]: [&'static str; 2],
        text: String,
        [done, needed]: [i32; 2],
        things: &str,
    ) -> Self {
        let done = done.min(needed);
        let progress = format!("{done} of {needed} {things}");
        Self { side, kind, name, text, progress, done, needed, points: None, met: done == needed }
    }
}

/// "1 point", "3 points".
pub(crate) fn so_many(count: i32, [one, several]: [&str; 2]) -> String {
    format!("{count} {}", if count == 1 { one } else { several })
}

const POINTS: [&str; 2] = ["point", "points"];

impl Goals {
    /// The mission's list, in its order.
    pub fn statuses(
        &self,
        game: &Evaluator<'_>,
        met: GoalSet,
        words: &Wording<'_>,
    ) -> Vec<GoalStatus> {
        self.among(!0).map(|(i, goal)| goal.status(game, met >> i & 1 != 0, words)).collect()
    }

    /// Writes a byte for each of the list: 1 if it has counted, and never does again.
    pub fn observe(&self, met: GoalSet, out: &mut [u8]) {
        out.iter_mut().enumerate().for_each(|(i, byte)| *byte = (met >> i & 1) as u8);
    }

    /// The wins by points, by a wipe-out and by time.
    pub fn endings(&self, game: &Evaluator<'_>, words: &Wording<'_>) -> Vec<GoalStatus> {
        let sides = game.roster.book.dialect.sides;
        let world = game.world;
        let mut endings = Vec::new();
        for (side, id) in sides.into_iter().enumerate() {
            let scores = self.list.iter().any(|goal| goal.side == side && goal.points.is_some());
            // Abilities and the book's own awards score too.
            let may_score =
                scores || world.points(side) > 0 || self.list.iter().all(|it| it.points.is_none());
            if self.points_to_win > 0 && may_score {
                let text = format!("Score {}", so_many(self.points_to_win, POINTS));
                let count = [world.points(side), self.points_to_win];
                endings.push(GoalStatus::counted(id, ["points"; 2], text, count, "points"));
            }
            let enemies = self.forces[1 - side].count_ones() as i32;
            if self.no_fighters[1 - side] == NoFighters::Loss && enemies > 0 {
                let count = [enemies - world.living(1 - side).count_ones() as i32, enemies];
                let names = ["last_standing", words.last_standing[side]];
                endings.push(GoalStatus::counted(
                    id,
                    names,
                    "Kill every enemy".to_owned(),
                    count,
                    "dead",
                ));
            }
            let limit = words.turn_limit;
            let text = match self.at_limit {
                AtLimit::Side(winner) if winner == side => {
                    format!("Hold out to the end of turn {limit}")
                }
                AtLimit::Points if scores => format!("Lead on points at the end of turn {limit}"),
                AtLimit::Side(_) | AtLimit::Points | AtLimit::Draw => continue,
            };
            let count = [words.turns_done(world.turn()), limit];
            let status = GoalStatus::counted(id, ["turn_limit"; 2], text, count, "turns");
            endings.push(GoalStatus {
                met: status.met && self.winner_at_limit(world) == Some(side),
                ..status
            });
        }
        endings
    }
}

impl Wording<'_> {
    fn turns_done(&self, turn: i32) -> i32 {
        (turn - i32::from(!self.is_out_of_time)).max(0)
    }
}

impl Goal {
    fn status(&self, game: &Evaluator<'_>, met: bool, words: &Wording<'_>) -> GoalStatus {
        let (done, needed, progress) = self.progress(game, words);
        GoalStatus {
            side: game.roster.book.dialect.sides[self.side],
            kind: self.task.kind(),
            name: self.name,
            text: if self.rule.text.is_empty() { self.text(words) } else { self.rule.text.clone() },
            progress: if met { "done".to_owned() } else { progress },
            done: if met { needed } else { done },
            needed,
            points: self.points,
            met,
        }
    }

    fn text(&self, words: &Wording<'_>) -> String {
        let rule = &self.rule;
        let named = rule.unit.as_ref().and(each(self.doers).next()).map(words.name);
        let doer = named.as_deref().unwrap_or("a fighter");
        let area = rule.reach.as_deref().or(rule.hold.as_deref()).unwrap_or_default();
        let when = rule.when.text().unwrap_or_default().trim();
        let mut text = match self.task {
            Task::Kill(victim) => format!("Kill {}", (words.name)(victim)),
            Task::Reach(_) => format!("Get {doer} to {area}"),
            Task::Hold(_) => format!("End a turn with {doer} in {area}, and no enemy there"),
            Task::Survive(turn) => format!("Keep {doer} alive to the end of turn {turn}"),
            Task::When if self.waits_for_turn_end => format!("End a turn with {when}"),
            Task::When => format!("Bring about {when}"),
        };
        if self.task != Task::When && self.when.is_some() {
            text += &format!(", when {when}");
        }
        match self.points.map(|points| so_many(points, POINTS)) {
            Some(points) if self.repeats => format!("{text}: {points} a turn"),
            Some(points) => format!("{text}: {points}"),
            None => text,
        }
    }

    /// A count, what it must get to, and the same in words.
    fn progress(&self, game: &Evaluator<'_>, words: &Wording<'_>) -> (i32, i32, String) {
        let world = game.world;
        let not_yet = |words: &str| (0, 1, words.to_owned());
        let doers = world.living(self.side) & self.doers;
        match self.task {
            Task::Kill(victim) => {
                let [left, whole] = world.wounds(victim);
                let dealt =
                    if holds(world.living(1 - self.side), victim) { whole - left } else { whole };
                (dealt, whole, format!("{dealt} of {whole} wounds"))
            }
            Task::Reach(_) | Task::Hold(_) | Task::Survive(_) if doers == 0 => {
                not_yet("nobody is left to do it")
            }
            Task::Survive(turn) if turn > words.turn_limit => {
                (0, turn, format!("the game ends sooner, with turn {}", words.turn_limit))
            }
            Task::Survive(turn) => {
                let done = words.turns_done(world.turn()).min(turn);
                (done, turn, format!("{done} of {turn} turns"))
            }
            _ if self.is_met(game) => (1, 1, "so it stands now".to_owned()),
            Task::When => not_yet("not so now"),
            _ if self.is_task_done(game) => not_yet("there, but the condition does not hold"),
            Task::Reach(area) | Task::Hold(area) => {
                let site = |at| Site { at, is_figure: false };
                let places = each(doers & world.present()).filter_map(|it| world.place(it));
                match places.map(|at| world.distance(site(at), site(area.nearest(at)))).min() {
                    Some(_) if game.inside(doers, area) != 0 => not_yet("an enemy is there too"),
                    Some(gap) => not_yet(&format!("{} away", so_many(gap, words.length))),
                    None => not_yet("not on the board yet"),
                }
            }
        }
    }
}
