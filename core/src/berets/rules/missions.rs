//! Missions (chapter 14): their goals, and the ways a game ends.

use super::play::{Play, Settled};
use super::sight::Sightlines;
use crate::berets::api::event::Event;
use crate::berets::board::geometry::Cell;
use crate::berets::board::grid::Grid;
use crate::berets::board::region::Patch;
use crate::berets::board::tile_face::doorways;
use crate::berets::data::mission::{Goal, ObjectKind};
use crate::berets::data::unit_ids::{Side, UnitId, Units};
use crate::berets::state::frames::{Ending, Frame};
use crate::berets::state::game_state::{Object, Table};
use crate::berets::state::seen::Seen;
use crate::engine::{Outcome, Side as _};

impl Seen<'_> {
    #[inline]
    pub(crate) fn is_last_level(self) -> bool {
        self.table.below || self.scenario.tile_sets.len() < 2
    }

    pub(crate) fn is_mapping(self) -> bool {
        self.scenario.goal == Goal::Map && self.is_last_level()
    }

    pub(crate) fn has_mapped_enough(self) -> bool {
        self.is_mapping() && self.table.mapped.len() >= self.scenario.quota.into()
    }

    /// Whether a Beret who steps there goes underground. All go by the same entrance (14.6).
    pub(crate) fn leads_below(self, at: Cell) -> bool {
        !self.is_last_level()
            && self.table.gate.is_none_or(|gate| gate == at)
            && self.table.objects.contains(&Object::FaceUp(at, ObjectKind::Entrance))
    }

    /// Whether each doorway from a zone to another tile is in the arc and sight of a Beret in it.
    /// Either of a doorway's two cells will do (14.7).
    pub(crate) fn controls(self, zone: Patch) -> bool {
        if !self.is_mapping() {
            return false;
        }
        let berets = self.table.berets_in(zone);
        let lines = self.sightlines();
        let mut doorways = doorways(zone, zone.tile.inner_edges()).peekable();
        doorways.peek().is_some() && doorways.all(|(_, cells)| self.covers(&lines, berets, cells))
    }

    /// Whether any of `berets` has a cell of a doorway in his arc and sight.
    pub(crate) fn covers(self, lines: &Sightlines<'_>, berets: Units, doorway: Patch) -> bool {
        berets.iter().map(|beret| self.table.figures[beret]).any(|beret| {
            let mut ahead = doorway.iter().filter(|&cell| beret.at.has_in_arc(beret.facing, cell));
            ahead.any(|cell| lines.connect(beret.at, cell))
        })
    }

    pub(crate) fn ending_at_limit(self) -> Ending {
        match self.scenario.goals.winner_at_limit(&self).map(|side| Side::BOTH[side]) {
            Some(Side::Legion) if !self.scenario.is_on_map() => Ending::TurnLimit,
            Some(side) => Ending::Outscored(side),
            None => Ending::Stalemate,
        }
    }

    /// Whether a Beret is in the objective's zone (14.3).
    pub(crate) fn holds_objective(self) -> bool {
        let zone = || self.zone_at(self.table.at(UnitId::OBJECTIVE));
        self.table.board.has(UnitId::OBJECTIVE) && !self.table.berets_in(zone()).is_empty()
    }
}

impl Play<'_, '_> {
    pub fn finish(&mut self, ending: Ending) {
        let Outcome { winner, reason } = ending.outcome();
        self.log.tell(|| Event::GameOver { winner, reason });
        self.restart(Frame::Over(ending));
    }

    /// What the end of a turn does for the Berets.
    pub fn score_turn(&mut self) -> Option<Ending> {
        if self.seen().is_mapping() {
            for beret in self.table.board.of(Side::Berets).iter() {
                let at = self.table.at(beret);
                let seen = self.seen();
                if !self.table.mapped.has(at.tile()) && seen.controls(seen.zone_at(at)) {
                    self.table.mapped.insert(at.tile());
                    self.log.tell(|| Event::Mapped { tile: at.tile() });
                }
            }
        }
        if !self.seen().holds_objective() {
            if std::mem::take(&mut self.table.held) > 0 {
                self.log.tell(|| Event::ObjectiveLost {});
            }
            return None;
        }
        // The turn in which they reach it is not a full one.
        let turns = self.table.held;
        self.table.held += 1;
        self.log.tell(|| Event::ObjectiveHeld { turns });
        (turns >= self.scenario.quota).then_some(Ending::ObjectiveHeld)
    }

    /// What follows from a unit leaving the board for good.
    pub fn count_the_living(&mut self) {
        let [berets, legion] = [Side::Berets, Side::Legion].map(|side| self.seen().living(side));
        // A mission with goals of its own is judged once the attack has run its course.
        let by_book = !self.scenario.goals.are_judged;
        if by_book && berets.is_empty() {
            self.finish(Ending::BeretsDead);
        } else if by_book && legion.is_empty() && self.scenario.goal == Goal::Destroy {
            self.finish(Ending::LegionDestroyed);
        } else if berets == self.table.inside && !berets.is_empty() {
            self.descend();
        }
    }

    pub fn count_entrances(&mut self) -> Settled {
        self.pop();
        let entrances = self.seen().entrances();
        let seeks = self.scenario.goal == Goal::FindEntrances;
        if entrances.undiscovered == 0 && (seeks || !self.seen().is_last_level()) {
            if entrances.intact == 0 {
                self.finish(Ending::EntrancesDestroyed);
            } else if seeks {
                self.finish(Ending::EntrancesFound);
            }
        }
        Settled::GoesOn
    }

    /// Takes a Beret out by an entrance or the exit, if he has stepped on one that is open to him.
    #[inline]
    pub fn pass_gate(&mut self, unit: UnitId, at: Cell) -> bool {
        if self.table.gate == Some(at) && self.seen().has_mapped_enough() {
            self.finish(Ending::Escaped);
        } else if self.seen().leads_below(at) {
            self.table.gate = Some(at);
            self.table.lift(unit);
            self.table.inside.insert(unit);
            self.part_melees();
            self.log.tell(|| Event::WentBelow { unit });
            self.count_the_living();
        } else {
            return false;
        }
        true
    }

    fn descend(&mut self) {
        let tile = self.table.gate.expect("the Berets went down an entrance").tile();
        self.log.tell(|| Event::Descended { tile });
        let surface = *self.table;
        *self.table = Table {
            turn: surface.turn,
            below: true,
            waiting: surface.inside,
            dead: surface.dead.of(Side::Berets) | self.scenario.absent_below,
            figures: surface.figures,
            gate: surface.gate,
            abilities: surface.abilities,
            score: surface.score,
            met: surface.met,
            ..Table::new(Grid::clear(0, 0))
        };
        self.table.abilities.clouds.clear();
        surface.inside.iter().for_each(|beret| self.recover(beret));
        self.open_level(self.chart.pieces[tile.index()].map(|piece| (tile, piece)));
    }

    /// The exit is the floor cell of the deployment zone that is nearest the entrance (14.8). With
    /// no entrance, it is where the first Beret was deployed.
    pub fn mark_exit(&mut self) {
        let first = self.table.at(self.table.board.first().expect("the Berets are deployed"));
        let entrance = self.table.gate.unwrap_or(first);
        let nearness = |cell: &Cell| {
            let (dx, dy) = entrance.offset_to(*cell);
            (entrance.distance(*cell), dx * dx + dy * dy)
        };
        let at = self.seen().zone_at(first).iter().min_by_key(nearness).unwrap_or(first);
        self.table.gate = Some(at);
        self.log.tell(|| Event::ExitMarked { at });
    }
}
