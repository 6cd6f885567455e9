//! What views say of goals and areas.

use super::view::{AreaView, GoalView, Phase};
use crate::abilities::world::Rectangle;
use crate::berets::board::geometry::Cell;
use crate::berets::data::mission::{Goal, ObjectKind};
use crate::berets::data::unit_ids::{Side, UnitId};
use crate::berets::state::frames::Ending;
use crate::berets::state::seen::Seen;
use crate::engine::Side as _;
use crate::engine::text::{Language, Phrase};
use crate::goals::progress::{Clock, Standing};
use crate::goals::view::{GoalStatus, Wording};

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

    pub(super) fn standing(&self) -> Standing<'_> {
        let scenario = self.scenario;
        let outcome = self.table.next().outcome();
        let GoalView { kind, done, needed, .. } = self.goal_view();
        let is_the_books = !matches!(kind, Goal::Destroy | Goal::Listed);
        Standing {
            goals: &scenario.goals,
            game: self.evaluator(),
            met: self.table.met,
            clock: Clock {
                turn_limit: scenario.turn_limit.into(),
                is_out_of_time: outcome.is_some_and(|it| it.reason == "turn_limit"),
            },
            book: is_the_books.then_some([done.into(), needed.into()]),
            absent: if self.table.below { scenario.absent_below.bits() } else { 0 },
        }
    }

    pub(super) fn goal_statuses(self, language: &Language) -> Vec<GoalStatus> {
        let words = Wording {
            language,
            name: &|figure| self.scenario.label(UnitId::from_index(figure)),
            away: "progress-cells-away",
            last_standing: [Ending::LegionDestroyed, Ending::BeretsDead]
                .map(|it| it.outcome().reason),
        };
        let standing = self.standing();
        let mut statuses = standing.listed_statuses(&words);
        statuses.extend(self.book_status(&words));
        statuses.extend(standing.ending_statuses(&words));
        statuses
    }

    fn book_status(self, words: &Wording<'_>) -> Option<GoalStatus> {
        let GoalView { kind, done, needed, entrances_destroyed, .. } = self.goal_view();
        let (ending, key, progress) = match kind {
            Goal::Hold => (Ending::ObjectiveHeld, "berets-goal-hold", "progress-turns"),
            Goal::FindEntrances => {
                (Ending::EntrancesFound, "berets-goal-entrances", "berets-progress-entrances")
            }
            Goal::Map if self.scenario.tile_sets.len() > 1 => {
                (Ending::Escaped, "berets-goal-map-below", "berets-progress-tiles")
            }
            Goal::Map => (Ending::Escaped, "berets-goal-map", "berets-progress-tiles"),
            Goal::Destroy | Goal::Listed => return None,
        };
        let outcome = ending.outcome();
        let text = Phrase::new(key).with("needed", i32::from(needed));
        let count = [done, needed].map(i32::from);
        let mut status =
            words.counted(Side::Berets.name(), ["book", outcome.reason], text, count, progress);
        if kind == Goal::FindEntrances && entrances_destroyed > 0 {
            let lost = Phrase::new("berets-progress-entrances-lost")
                .with("done", status.done)
                .with("needed", status.needed)
                .with("lost", i32::from(entrances_destroyed));
            let lost = words.language.say(&lost);
            status.progress = lost.text;
            status.progress_key = lost.key;
            status.progress_arguments = lost.arguments;
        }
        Some(GoalStatus { met: self.table.next().outcome() == Some(outcome), ..status })
    }
}
