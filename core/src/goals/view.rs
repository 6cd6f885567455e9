//! What views say of goals: what each side must do, and how far it has got.

use std::fmt::{self, Display};

use serde::Serialize;

use super::compiled::{Goal, GoalSet, Goals, Task};
use super::progress::{Count, Standing, Way};
use crate::abilities::world::{Fighter, Site, each};
use crate::engine::printable::printable;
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
}

/// "2 of 3 turns".
fn out_of(key: &'static str, [done, needed]: Count) -> Phrase {
    Phrase::new(key).with("done", done).with("needed", needed)
}

impl Goals {
    /// Writes a byte for each of the list: 1 if it has counted, and never does again.
    pub fn observe(&self, met: GoalSet, out: &mut [u8]) {
        out.iter_mut().enumerate().for_each(|(i, byte)| *byte = (met >> i & 1) as u8);
    }
}

impl Standing<'_> {
    /// The mission's list, in its order.
    pub fn listed_statuses(&self, words: &Wording<'_>) -> Vec<GoalStatus> {
        let status = |(place, goal): (usize, &Goal)| {
            let count = self.count(place);
            let met = self.is_met(place);
            let progress =
                if met { Phrase::new("progress-done") } else { self.in_words(goal, count, words) };
            let side = self.game.roster.book.dialect.sides[goal.side];
            let names = [goal.task.kind(), goal.name];
            let status = words.status(side, names, goal.text(words), count, progress);
            GoalStatus { points: goal.points, met, ..status }
        };
        self.goals.among(!0).map(status).collect()
    }

    /// The wins by points, by a wipe-out and by time.
    pub fn ending_statuses(&self, words: &Wording<'_>) -> Vec<GoalStatus> {
        let of_side = |side| self.endings(side).map(move |it| self.ending_status(side, it, words));
        (0..2).flat_map(of_side).collect()
    }

    fn ending_status(&self, side: usize, ending: (Way, Count), words: &Wording<'_>) -> GoalStatus {
        let id = self.game.roster.book.dialect.sides[side];
        let (way, count @ [_, needed]) = ending;
        match way {
            Way::Points => {
                let text = Phrase::new("goal-points").with("points", needed);
                words.counted(id, ["points"; 2], text, count, "progress-points")
            }
            Way::LastStanding => {
                let names = ["last_standing", words.last_standing[side]];
                words.counted(id, names, Phrase::new("goal-kill-all"), count, "progress-dead")
            }
            Way::HoldOut | Way::Lead => {
                let key = if way == Way::Lead { "goal-lead" } else { "goal-hold-out" };
                let text = Phrase::new(key).with("turn", needed);
                let status = words.counted(id, ["turn_limit"; 2], text, count, "progress-turns");
                let wins = self.goals.winner_at_limit(self.game.world) == Some(side);
                GoalStatus { met: status.met && wins, ..status }
            }
        }
    }

    /// How far a goal has got that has not counted yet.
    fn in_words(&self, goal: &Goal, count: Count, words: &Wording<'_>) -> Phrase {
        let game = &self.game;
        let world = game.world;
        let limit = self.clock.turn_limit;
        let doers = world.living(goal.side) & goal.doers;
        match goal.task {
            Task::Kill(_) => out_of("progress-wounds", count),
            Task::Reach(_) | Task::Hold(_) | Task::Survive(_) if doers == 0 => {
                Phrase::new("progress-nobody")
            }
            Task::Survive(turn) if turn > limit => {
                Phrase::new("progress-too-late").with("turn", limit)
            }
            Task::Survive(_) => out_of("progress-turns", count),
            _ if goal.is_met(game) => Phrase::new("progress-so"),
            Task::When => Phrase::new("progress-not-so"),
            _ if goal.is_task_done(game) => Phrase::new("progress-condition"),
            Task::Reach(area) | Task::Hold(area) => {
                let site = |at| Site { at, is_figure: false };
                let places = each(doers & world.present()).filter_map(|it| world.place(it));
                match places.map(|at| world.distance(site(at), site(area.nearest(at)))).min() {
                    Some(_) if game.inside(doers, area) != 0 => Phrase::new("progress-contested"),
                    Some(gap) => Phrase::new(words.away).with("distance", gap),
                    None => Phrase::new("progress-off-board"),
                }
            }
        }
    }
}

impl Wording<'_> {
    /// A way to win that takes so many of some things. `progress` is the key that counts them.
    pub fn counted(
        &self,
        side: &'static str,
        names: [&'static str; 2],
        text: Phrase,
        [done, needed]: Count,
        progress: &'static str,
    ) -> GoalStatus {
        let done = done.min(needed);
        self.status(side, names, text, [done, needed], out_of(progress, [done, needed]))
    }

    fn status(
        &self,
        side: &'static str,
        [kind, name]: [&'static str; 2],
        text: Phrase,
        [done, needed]: Count,
        progress: Phrase,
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
}

impl Goal {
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
}
