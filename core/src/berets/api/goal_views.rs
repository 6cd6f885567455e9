//! What views say of goals and areas.

use super::view::{AreaView, GoalView, Phase};
use crate::abilities::world::Rectangle;
use crate::berets::board::geometry::Cell;
use crate::berets::data::mission::{Goal, ObjectKind};
use crate::berets::data::unit_ids::{Side, UnitId};
use crate::berets::state::frames::Ending;
use crate::berets::state::seen::Seen;
use crate::engine::Side as _;
use crate::goals::view::{GoalStatus, Wording, so_many};

impl Seen<'_> {
    pub(crate) fn goal_view(self) -> GoalView {
        let scenario = self.scenario;
        let table = self.table;
        let entrances = self.entrances();
        let legion = scenario.fighters.of(Side::Legion);
        let (done, needed) = match scenario.goal {
            Goal::Hold => (table.held.saturating_sub(1).into(), scenario.quota.into()),
            Goal::Map => (table.mapped.len(), scenario.quota.into()),
            Goal::Destroy | Goal::Listed => ((legion & table.dead).len(), legion.len()),
            Goal::FindEntrances => {
                (entrances.intact + entrances.destroyed, scenario.objects.of(ObjectKind::Entrance))
            }
        };
        GoalView {
            kind: scenario.goal,
            done: done as u16,
            needed: needed as u16,
            entrances_destroyed: entrances.destroyed as u8,
            below: table.below,
            exit: table.gate.filter(|_| self.is_mapping() && self.phase() != Phase::Setup),
        }
    }

    pub(super) fn area_views(self) -> Vec<AreaView> {
        let view = |(id, area): &(String, Rectangle)| AreaView {
            id: id.clone(),
            corners: [area.first, area.last].map(Cell::of_place),
        };
        self.scenario.goals.areas.iter().map(view).collect()
    }

    pub(super) fn goal_statuses(self) -> Vec<GoalStatus> {
        let scenario = self.scenario;
        let name = |figure| {
            let unit = UnitId::from_index(figure);
            format!("{} ({unit})", scenario.name_of(unit))
        };
        let words = Wording {
            name: &name,
            length: ["cell", "cells"],
            last_standing: [Ending::LegionDestroyed, Ending::BeretsDead]
                .map(|it| it.outcome().reason),
            turn_limit: scenario.turn_limit.into(),
            is_out_of_time: self.table.next().outcome().is_some_and(|it| it.reason == "turn_limit"),
        };
        let game = self.evaluator();
        let mut statuses = scenario.goals.statuses(&game, self.table.met, &words);
        statuses.extend(self.book_status());
        statuses.extend(scenario.goals.endings(&game, &words));
        statuses
    }

    fn book_status(self) -> Option<GoalStatus> {
        let GoalView { kind, done, needed, .. } = self.goal_view();
        let all = |things| so_many(needed.into(), things);
        let (ending, text, things) = match kind {
            Goal::Hold => {
                let turns = all(["full turn", "full turns"]);
                (
                    Ending::ObjectiveHeld,
                    format!("Find the objective, and stay in its zone for {turns}"),
                    "turns",
                )
            }
            Goal::FindEntrances => {
                let text = format!("Find {}, and leave one intact", all(["entrance", "entrances"]));
                (Ending::EntrancesFound, text, "entrances")
            }
            Goal::Map => {
                let first = if self.scenario.tile_sets.len() > 1 {
                    "Go down an entrance, map"
                } else {
                    "Map"
                };
                let text = format!("{first} {}, and get back to the exit", all(["tile", "tiles"]));
                (Ending::Escaped, text, "tiles")
            }
            Goal::Destroy | Goal::Listed => return None,
        };
        let outcome = ending.outcome();
        let count = [done, needed].map(i32::from);
        let status =
            GoalStatus::counted(Side::Berets.name(), ["book", outcome.reason], text, count, things);
        Some(GoalStatus { met: self.table.next().outcome() == Some(outcome), ..status })
    }
}
