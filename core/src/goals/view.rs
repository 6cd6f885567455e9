//! What views say of goals: what each side must do, and how far it has got.

use std::fmt::{self, Display};

use serde::Serialize;

use super::compiled::{AtLimit, Goal, GoalSet, Goals, Task};
use super::definition::NoFighters;
use crate::abilities::evaluate::Evaluator;
use crate::abilities::world::{Fighter, Site, each, holds};
use crate::engine::error::printable;
use crate::engine::text::language::Arguments;
use crate::engine::text::{Argument, Language, Phrase};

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
    /// The key of `text` in the catalogues.
    pub key: String,
    /// What fills its blanks.
    pub arguments: Arguments,
    /// The key of `progress`.
    pub progress_key: String,
    /// What fills its blanks.
    pub progress_arguments: Arguments,
}

impl Display for GoalStatus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {} ({})", self.side, printable(&self.text), self.progress)
    }
}

/// What a game lends to the wording.
pub(crate) struct Wording<'a> {
    pub language: &'a Language,
    /// What people call a figure.
    pub name: &'a dyn Fn(Fighter) -> Phrase,
    /// The key of "so far away", in the game's own unit.
    pub away: &'static str,
    /// The reason that each side wins with, when the other has no fighter.
    pub last_standing: [&'static str; 2],
    pub turn_limit: i32,
    /// Whether the last turn has ended.
    pub is_out_of_time: bool,
}

/// "2 of 3 turns".
fn out_of(key: &'static str, done: i32, needed: i32) -> Phrase {
    Phrase::new(key).with("done", done).with("needed", needed)
}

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
                let text = Phrase::new("goal-points").with("points", self.points_to_win);
                let count = [world.points(side), self.points_to_win];
                endings.push(words.counted(id, ["points"; 2], text, count, "progress-points"));
            }
            let enemies = self.forces[1 - side].count_ones() as i32;
            if self.no_fighters[1 - side] == NoFighters::Loss && enemies > 0 {
                let count = [enemies - world.living(1 - side).count_ones() as i32, enemies];
                let names = ["last_standing", words.last_standing[side]];
                endings.push(words.counted(
                    id,
                    names,
                    Phrase::new("goal-kill-all"),
                    count,
                    "progress-dead",
                ));
            }
            let limit = words.turn_limit;
            let text = match self.at_limit {
                AtLimit::Side(winner) if winner == side => Phrase::new("goal-hold-out"),
                AtLimit::Points if scores => Phrase::new("goal-lead"),
                AtLimit::Side(_) | AtLimit::Points | AtLimit::Draw => continue,
            };
            let count = [words.turns_done(world.turn()), limit];
            let status = words.counted(
                id,
                ["turn_limit"; 2],
                text.with("turn", limit),
                count,
                "progress-turns",
            );
            endings.push(GoalStatus {
                met: status.met && self.winner_at_limit(world) == Some(side),
                ..status
            });
        }
        endings
    }
}

impl Wording<'_> {
    /// A way to win that takes so many of some things. `progress` is the key that counts them.
    pub fn counted(
        &self,
        side: &'static str,
        names: [&'static str; 2],
        text: Phrase,
        [done, needed]: [i32; 2],
        progress: &'static str,
    ) -> GoalStatus {
        let done = done.min(needed);
        self.status(side, names, text, (done, needed, out_of(progress, done, needed)))
    }

    fn status(
        &self,
        side: &'static str,
        [kind, name]: [&'static str; 2],
        text: Phrase,
        (done, needed, progress): (i32, i32, Phrase),
    ) -> GoalStatus {
        let text = self.language.say(&text);
        let progress = self.language.say(&progress);
        GoalStatus {
            side,
            kind,
            name,
            text: text.text,
            progress: progress.text,
            done,
            needed,
            points: None,
            met: done == needed,
            key: text.key,
            arguments: text.arguments,
            progress_key: progress.key,
            progress_arguments: progress.arguments,
        }
    }

    fn turns_done(&self, turn: i32) -> i32 {
        (turn - i32::from(!self.is_out_of_time)).max(0)
    }
}

impl Goal {
    fn status(&self, game: &Evaluator<'_>, met: bool, words: &Wording<'_>) -> GoalStatus {
        let progress = match self.progress(game, words) {
            (_, needed, _) if met => (needed, needed, Phrase::new("progress-done")),
            progress => progress,
        };
        let side = game.roster.book.dialect.sides[self.side];
        let status = words.status(side, [self.task.kind(), self.name], self.text(words), progress);
        GoalStatus { points: self.points, met, ..status }
    }

    fn text(&self, words: &Wording<'_>) -> Phrase {
        let rule = &self.rule;
        if !rule.text.is_empty() {
            return Phrase::new("goal-own").with("text", Argument::About(rule.text.clone()));
        }
        let named = rule.unit.as_ref().and(each(self.doers).next()).map(words.name);
        let doer = named.unwrap_or(Phrase::new("goal-a-fighter"));
        let area = rule.reach.as_deref().or(rule.hold.as_deref()).unwrap_or_default();
        let area = Argument::name("", area);
        let when = || Argument::literal(rule.when.text().unwrap_or_default().trim());
        let mut text = match self.task {
            Task::Kill(victim) => Phrase::new("goal-kill").with("unit", (words.name)(victim)),
            Task::Reach(_) => Phrase::new("goal-reach").with("unit", doer).with("area", area),
            Task::Hold(_) => Phrase::new("goal-hold").with("unit", doer).with("area", area),
            Task::Survive(turn) => {
                Phrase::new("goal-survive").with("unit", doer).with("turn", turn)
            }
            Task::When if self.waits_for_turn_end => {
                Phrase::new("goal-end-turn").with("when", when())
            }
            Task::When => Phrase::new("goal-bring-about").with("when", when()),
        };
        if self.task != Task::When && self.when.is_some() {
            text = Phrase::new("goal-when").with("goal", text).with("when", when());
        }
        let Some(points) = self.points else { return text };
        let key = if self.repeats { "goal-scores-each-turn" } else { "goal-scores" };
        Phrase::new(key).with("goal", text).with("points", points)
    }

    /// A count, what it must get to, and the same in words.
    fn progress(&self, game: &Evaluator<'_>, words: &Wording<'_>) -> (i32, i32, Phrase) {
        let world = game.world;
        let not_yet = |key| (0, 1, Phrase::new(key));
        let doers = world.living(self.side) & self.doers;
        match self.task {
            Task::Kill(victim) => {
                let [left, whole] = world.wounds(victim);
                let dealt =
                    if holds(world.living(1 - self.side), victim) { whole - left } else { whole };
                (dealt, whole, out_of("progress-wounds", dealt, whole))
            }
            Task::Reach(_) | Task::Hold(_) | Task::Survive(_) if doers == 0 => {
                not_yet("progress-nobody")
            }
            Task::Survive(turn) if turn > words.turn_limit => {
                (0, turn, Phrase::new("progress-too-late").with("turn", words.turn_limit))
            }
            Task::Survive(turn) => {
                let done = words.turns_done(world.turn()).min(turn);
                (done, turn, out_of("progress-turns", done, turn))
            }
            _ if self.is_met(game) => (1, 1, Phrase::new("progress-so")),
            Task::When => not_yet("progress-not-so"),
            _ if self.is_task_done(game) => not_yet("progress-condition"),
            Task::Reach(area) | Task::Hold(area) => {
                let site = |at| Site { at, is_figure: false };
                let places = each(doers & world.present()).filter_map(|it| world.place(it));
                match places.map(|at| world.distance(site(at), site(area.nearest(at)))).min() {
                    Some(_) if game.inside(doers, area) != 0 => not_yet("progress-contested"),
                    Some(gap) => (0, 1, Phrase::new(words.away).with("distance", gap)),
                    None => not_yet("progress-off-board"),
                }
            }
        }
    }
}
