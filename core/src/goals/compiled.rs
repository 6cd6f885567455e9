//! The goals of one mission, checked and ready to judge.

use serde::{Deserialize, Serialize};

use super::definition::{GoalRule, NoFighters};
use crate::abilities::expression::Expr;
use crate::abilities::world::{Fighter, Fighters, Rectangle};
use crate::engine::Fault;
use crate::engine::intern::NameId;

/// A bit for each goal of a mission.
pub(crate) type GoalSet = u16;

/// How a mission is won, besides any way that is its book's.
#[derive(Debug)]
pub(crate) struct Goals {
    /// Whether any of this differs from the book, so that the game has to be judged by it.
    pub are_judged: bool,
    pub list: Vec<Goal>,
    pub areas: Vec<(String, Rectangle)>,
    /// The fighters that each side has had.
    pub forces: [Fighters; 2],
    /// 0 if points never win before the limit.
    pub points_to_win: i32,
    /// By the side that has none left.
    pub no_fighters: [NoFighters; 2],
    pub at_limit: AtLimit,
    /// Whether a condition asks what only a roster knows of a figure.
    pub asks_of_figures: bool,
    pub wants: Vec<Want>,
    /// The figures on which, one by one, a goal hangs.
    pub prized: Fighters,
}

#[derive(Debug)]
pub(crate) struct Goal {
    pub side: usize,
    pub task: Task,
    /// Any of these may do it.
    pub doers: Fighters,
    pub when: Option<Expr>,
    pub waits_for_turn_end: bool,
    /// It counts again at the end of every turn.
    pub repeats: bool,
    /// None if it wins.
    pub points: Option<i32>,
    pub name: &'static str,
    /// The same, for an ending to keep.
    pub reason: GoalName,
    /// As it was written.
    pub rule: GoalRule,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    Kill(Fighter),
    Reach(Rectangle),
    Hold(Rectangle),
    Survive(i32),
    /// Nothing but its condition.
    When,
}

/// Who wins when the last turn ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AtLimit {
    Points,
    Draw,
    Side(usize),
}

/// Something that a goal needs more of, or less.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Want {
    /// By its place in the list.
    pub goal: usize,
    /// The side that would have more of it. The other would have less.
    pub favours: usize,
    pub of: Matter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Matter {
    /// That some of these stand in the area.
    Presence(Fighters, Rectangle),
    /// That these are alive and well.
    Life(Fighters),
    /// That some of these are close to a figure.
    Nearness(Fighters, Fighter),
    /// The markers that this side holds.
    Markers(usize),
}

impl Matter {
    /// The one figure that it is about, if it is about only one.
    pub fn lone_figure(self) -> Fighters {
        match self {
            Self::Presence(who, _) | Self::Life(who) if who.is_power_of_two() => who,
            _ => 0,
        }
    }
}

/// The name of a goal, as a finished game keeps it: by its number, since every frame takes the room of
/// the largest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "&'static str")]
pub(crate) struct GoalName(NameId);

impl GoalName {
    pub fn text(self) -> &'static str {
        self.0.text()
    }
}

impl TryFrom<String> for GoalName {
    type Error = Fault;

    fn try_from(name: String) -> Result<Self, Fault> {
        NameId::of(&name).map(Self)
    }
}

impl From<GoalName> for &'static str {
    fn from(name: GoalName) -> Self {
        name.text()
    }
}

impl Task {
    pub fn area(self) -> Option<Rectangle> {
        if let Self::Reach(area) | Self::Hold(area) = self { Some(area) } else { None }
    }

    pub fn kind(self) -> &'static str {
        match self {
            Self::Kill(_) => "kill",
            Self::Reach(_) => "reach",
            Self::Hold(_) => "hold",
            Self::Survive(_) => "survive",
            Self::When => "when",
        }
    }
}
