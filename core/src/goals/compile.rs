//! Checking the goals that a mission lists.

use super::compiled::{AtLimit, Goal, GoalName, GoalSet, Goals, Task};
use super::definition::{GoalRule, NoFighters, Timing};
use crate::abilities::book::Book;
use crate::abilities::mission_names::MissionNames;
use crate::abilities::world::{Fighter, Fighters, Rectangle, holds};
use crate::engine::Fault;
use crate::engine::limits::at_most;

const MAX_GOALS: usize = GoalSet::BITS as usize;

/// What a mission or a position says of its ending.
#[derive(Clone, Copy)]
pub(crate) struct Terms<'a> {
    /// Where it says so, with a dot at the end; empty for a position.
    pub key: &'a str,
    pub goals: &'a [GoalRule],
    pub points_to_win: i32,
    pub no_fighters: Option<NoFighters>,
    pub at_limit: Option<&'a str>,
}

/// What the goals may speak of.
pub(crate) struct Cast<'a> {
    pub book: &'a Book,
    pub profiles: Vec<&'a str>,
    pub units: Vec<(String, Fighter)>,
    pub forces: [Fighters; 2],
    pub areas: Vec<(String, Rectangle)>,
}

impl Goals {
    /// No goals, and the book's endings.
    pub fn of_book(no_fighters: [NoFighters; 2], at_limit: AtLimit) -> Self {
        Self {
            are_judged: false,
            list: Vec::new(),
            areas: Vec::new(),
            forces: [0; 2],
            points_to_win: 0,
            no_fighters,
            at_limit,
            asks_of_figures: false,
            wants: Vec::new(),
            prized: 0,
        }
    }

    /// Takes up a mission's terms. Where it is silent, the endings stay as they were.
    pub fn adopt(&mut self, terms: Terms<'_>, cast: Cast<'_>) -> Result<(), Fault> {
        let key = terms.key;
        at_most(format_args!("{key}goals"), terms.goals.len(), MAX_GOALS)?;
        for (i, rule) in terms.goals.iter().enumerate() {
            let goal = self.check(&format!("{key}goals.{i}"), rule, &cast)?;
            self.list.push(goal);
        }
        if let Some(no_fighters) = terms.no_fighters {
            self.no_fighters = [no_fighters; 2];
        }
        if let Some(word) = terms.at_limit {
            let [first, second] = cast.book.dialect.sides;
            let words = ["points", "draw", first, second];
            let endings = [AtLimit::Points, AtLimit::Draw, AtLimit::Side(0), AtLimit::Side(1)];
            let unknown =
                || Fault::unknown_name(format_args!("{key}at_limit"), "value", word, words);
            self.at_limit = endings[words.iter().position(|&it| it == word).ok_or_else(unknown)?];
        }
        self.points_to_win = terms.points_to_win;
        self.are_judged |= !self.list.is_empty() || terms.no_fighters.is_some();
        self.forces = cast.forces;
        self.areas = cast.areas;
        self.wants = self.find_wants();
        self.prized = self.wants.iter().fold(0, |all, want| all | want.of.lone_figure());
        Ok(())
    }

    fn check(&mut self, key: &str, rule: &GoalRule, cast: &Cast<'_>) -> Result<Goal, Fault> {
        let at = |field: &'static str| {
            move |cause: String| Fault::at(format_args!("{key}.{field}"), cause)
        };
        let sides = cast.book.dialect.sides;
        let side = sides.iter().position(|side| *side == rule.side);
        let side = side.ok_or_else(|| {
            Fault::unknown_name(format_args!("{key}.side"), "side", &rule.side, sides)
        })?;
        let stage = MissionNames { side, units: &cast.units, areas: &cast.areas };
        let task = match (&rule.kill, &rule.reach, &rule.hold, rule.survive) {
            (Some(id), None, None, None) => Task::Kill(stage.find_unit(id).map_err(at("kill"))?),
            (None, Some(id), None, None) => Task::Reach(stage.find_area(id).map_err(at("reach"))?),
            (None, None, Some(id), None) => Task::Hold(stage.find_area(id).map_err(at("hold"))?),
            (None, None, None, Some(turn)) => Task::Survive(*turn),
            (None, None, None, None) if rule.when.is_given() => Task::When,
            (None, None, None, None) => {
                let cause = "a goal needs kill, reach, hold, survive or when";
                return Err(Fault { code: "missing_key", ..Fault::at(key, cause) });
            }
            _ => {
                return Err(Fault::at(key, "a goal has only one of kill, reach, hold and survive"));
            }
        };
        let unit =
            rule.unit.as_ref().map(|id| stage.find_unit(id).map_err(at("unit"))).transpose()?;
        let own = cast.forces[side];
        match (task, unit) {
            (Task::Kill(victim), _) if holds(own, victim) => {
                return Err(at("kill")(format!(
                    "that unit is on the goal's own side, {}",
                    sides[side]
                )));
            }
            (Task::Kill(_) | Task::When, Some(_)) => {
                return Err(at("unit")("is for reach, hold and survive".to_owned()));
            }
            (_, Some(unit)) if !holds(own, unit) => {
                return Err(at("unit")(format!(
                    "that unit is not on the goal's side, {}",
                    sides[side]
                )));
            }
            _ => {}
        }
        let when = cast.book.condition(key, &rule.when, &cast.profiles, stage)?;
        self.asks_of_figures |= when.as_ref().is_some_and(|when| when.asks_of_figures);
        let repeats = rule.on == Some(Timing::TurnEnd) || matches!(task, Task::Hold(_));
        let name = if rule.name.is_empty() { task.kind() } else { &rule.name };
        let reason = GoalName::try_from(name.to_owned())?;
        Ok(Goal {
            side,
            task,
            doers: unit.map_or(own, |unit| 1 << unit),
            when: when.map(|when| when.expr),
            waits_for_turn_end: repeats || matches!(task, Task::Survive(_)),
            repeats: repeats && rule.points.is_some(),
            points: rule.points.map(|points| *points),
            name: reason.text(),
            reason,
            rule: rule.clone(),
        })
    }
}
