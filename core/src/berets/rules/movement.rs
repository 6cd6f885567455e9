//! Moving (chapter 7).

use super::play::Play;
use super::refusals::NO_ACTIONS;
use crate::abilities::definition::Hook;
use crate::abilities::world::Occasion;
use crate::berets::api::event::Event;
use crate::berets::board::geometry::{Cell, Facing, Tile};
use crate::berets::board::region::Region;
use crate::berets::board::terrain::{Cover, StepCost};
use crate::berets::data::dialect::Stat;
use crate::berets::data::unit_ids::{Side, UnitId, Units};
use crate::berets::state::choice::Choice;
use crate::berets::state::frames::{Activation, Deed, Frame};
use crate::berets::state::seen::Seen;
use crate::engine::List;
use crate::engine::refusal::{Refusal, Verdict, require};

const OFF_THRESHOLD: Refusal = Refusal::new("on_threshold", "because-on-threshold");

/// What a figure can still spend on moving: its points, and those of its actions (7.2).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MovePoints {
    pub total: u16,
    pub pace: u16,
}

impl MovePoints {
    #[inline]
    pub fn pay(self, step_cost: StepCost) -> Option<Self> {
        let total = match step_cost {
            StepCost::Points(points) => self.total.checked_sub(points)?,
            StepCost::Action => self.actions().checked_sub(1)? * self.pace,
        };
        Some(Self { total, ..self })
    }

    /// The actions that have not been broken into.
    pub fn actions(self) -> u16 {
        self.total.checked_div(self.pace).unwrap_or(0)
    }

    pub fn points(self) -> u16 {
        self.total - self.actions() * self.pace
    }
}

impl Activation {
    /// A turn costs nothing after a step (7.5).
    #[inline]
    pub(crate) fn turns_for_free(&self) -> bool {
        self.last == Deed::Step
    }
}

impl Seen<'_> {
    #[inline]
    pub(crate) fn move_points(self, active: &Activation) -> MovePoints {
        let mut pace = self.scenario.kits[active.unit].pace;
        let mut points = active.points;
        if self.is_modified(Stat::Move) {
            pace = self.pace(active.unit);
            // A figure that has slowed must not turn what is left of a move into actions.
            points = points.min(pace.saturating_sub(1));
        }
        MovePoints {
            total: u16::from(active.actions) * u16::from(pace) + u16::from(points),
            pace: pace.into(),
        }
    }

    /// An unexplored cell has no terrain, so the step that explores costs 1 (7.4).
    #[inline]
    pub(crate) fn step_cost(self, to: Cell) -> StepCost {
        let grid = &self.table.grid;
        if !Region::any_has([&grid.light, &grid.hard, &grid.custom], to) {
            StepCost::Points(1)
        } else if let Some(terrain) = self.terrain_at(to) {
            self.scenario.terrain(terrain).footing.cost
        } else {
            self.cost_of(grid.cover(to))
        }
    }

    /// What built-in ground takes, by the cover that it gives: thicket and jungle are difficult, and
    /// rock is climbed (7.3).
    #[inline]
    pub(crate) fn cost_of(self, cover: Cover) -> StepCost {
        match cover {
            Cover::None | Cover::Veiled => StepCost::Points(1),
            Cover::Light => StepCost::Points(*self.scenario.options().difficult_cost as u16),
            Cover::Hard => StepCost::Action,
        }
    }

    /// Once found, the objective moves only with a commander on the tile it starts from (14.2).
    pub(crate) fn is_stranded(self, unit: UnitId, start: Tile) -> bool {
        let escorts = || self.scenario.commanders.iter();
        unit == UnitId::OBJECTIVE
            && self.table.found
            && !escorts().any(|escort| self.tile_of(escort) == Some(start))
    }

    #[inline]
    pub(crate) fn may_walk(self, active: &Activation) -> Verdict {
        const STRANDED: Refusal = Refusal::new("no_escort", "because-no-escort");
        require(self.move_points(active).total > 0, &NO_ACTIONS)?;
        require(!self.is_stranded(active.unit, active.start), &STRANDED)
    }

    #[inline]
    pub(crate) fn may_step(self, active: &Activation, to: Cell) -> Verdict {
        self.may_step_on(self.move_points(active), active, to)
    }

    /// The same, for a figure that is known to have these points.
    #[inline(always)]
    pub(crate) fn may_step_on(self, points: MovePoints, active: &Activation, to: Cell) -> Verdict {
        let from = self.table.at(active.unit);
        require(active.entering.is_none_or(|tile| to.tile() == tile), &OFF_THRESHOLD)?;
        self.stride(from, to, points).map(drop)
    }

    /// What is left after one step between two cells.
    #[inline(always)]
    pub(crate) fn stride(
        self,
        from: Cell,
        to: Cell,
        move_points: MovePoints,
    ) -> Verdict<MovePoints> {
        const BLOCKED: Refusal = Refusal::new("blocked", "because-not-free");
        const APART: Refusal = Refusal::new("not_adjacent", "because-not-adjacent");
        const TOO_FAR: Refusal = Refusal::new("no_points", "because-no-points");
        require(self.table.grid.is_free(to), &BLOCKED)?;
        require(self.table.grid.adjacent(from, to), &APART)?;
        move_points.pay(self.step_cost(to)).ok_or(&TOO_FAR)
    }

    #[inline]
    pub(crate) fn may_stay(self, active: &Activation) -> Verdict {
        require(active.entering.is_none(), &OFF_THRESHOLD)
    }

    #[inline]
    pub(crate) fn may_face(self, active: &Activation) -> Verdict {
        self.may_stay(active)?;
        require(active.turns_for_free() || active.actions > 0, &NO_ACTIONS)
    }

    /// A figure on a threshold may end only if its way in is blocked (6.5).
    #[inline]
    pub(crate) fn may_end(self, active: &Activation) -> Verdict {
        let mut around = self.table.at(active.unit).neighbours();
        self.may_stay(active)
            .or_else(|why| require(!around.any(|to| self.may_step(active, to).is_ok()), why))
    }
}

impl Play<'_, '_> {
    /// Pays for a step and makes it, and nothing more.
    #[inline(always)]
    fn take_step(&mut self, mut active: Activation, to: Cell) {
        let unit = active.unit;
        let from = self.table.at(active.unit);
        let seen = self.seen();
        let move_points = seen.move_points(&active).pay(seen.step_cost(to));
        let stopped = unit == UnitId::OBJECTIVE && !seen.next_to(to, Side::Berets).is_empty();
        (active.actions, active.points) = match move_points {
            Some(move_points) if !stopped => {
                (move_points.actions() as u8, move_points.points() as u8)
            }
            _ => (0, 0),
        };
        active.last = Deed::Step;
        active.entering = None;
        if unit.side() == Side::Berets && seen.enters_mined_tile(from, to) {
            active.trail.retain(|&tile| tile != to.tile());
            active.trail.push(to.tile());
        }
        self.replace(Frame::Figure(active));
        let facing = from.facing_to(to);
        self.table.grid.figures.set(from, false);
        self.table.put(unit, to, facing);
        self.table.figures[unit].aim = None;
        self.log.tell(|| Event::Stepped { unit, to, facing });
        self.part_melees();
    }

    pub fn step(&mut self, active: Activation, to: Cell) {
        let unit = active.unit;
        let from = self.table.at(unit);
        self.take_step(active, to);
        let unexplored = self.table.grid.unexplored.has(to);
        match unit.side() {
            Side::Legion if unexplored => self.become_marker(unit),
            Side::Legion => self.offer_reaction(unit),
            Side::Berets if self.pass_gate(unit, to) => return,
            Side::Berets => {
                if unexplored {
                    self.explore(to.tile());
                }
                self.approach(unit);
                if to.tile() != from.tile() {
                    self.encounter(self.seen().post_at(to), Some(unit));
                }
            }
        }
        if self.scenario.abilities.is_active() {
            self.note_moved(unit);
            self.trigger(Hook::Move, unit, |_| Occasion::default());
        }
    }

    pub fn note_moved(&mut self, unit: UnitId) {
        self.table.abilities.moved |= Units::from(unit).bits() & self.scenario.abilities.figures;
    }

    /// Pays for a turn and makes it. It returns what is left of the activation.
    #[inline(always)]
    fn turn_to(&mut self, active: Activation, facing: Facing) -> Activation {
        let unit = active.unit;
        let actions = active.actions - u8::from(!active.turns_for_free());
        self.table.figures[unit].facing = facing;
        self.table.figures[unit].aim = None;
        self.log.tell(|| Event::Faced { unit, facing });
        Activation { actions, last: Deed::Other, ..active }
    }

    pub fn face(&mut self, active: Activation, facing: Facing) {
        let active = self.turn_to(active, facing);
        self.end_move(active);
        self.offer_reaction(active.unit);
    }

    /// A step, a turn or an aim as a preview takes it: no reaction, test, trigger or exploring comes of it.
    pub fn imagine(&mut self, choice: Choice) {
        let Frame::Figure(active) = *self.table.top() else { unreachable!("a figure moves") };
        if let Choice::Step(to) = choice {
            self.take_step(active, to);
            self.note_moved(active.unit);
        } else if let Choice::Face(facing) = choice {
            let active = self.turn_to(active, facing);
            self.end_move(Activation { trail: List::new(), ..active });
        } else if let Choice::Aim(target) = choice {
            let frames = self.table.frames.len();
            self.spend_actions(active, 1).aim(active.unit, target);
            self.table.frames.truncate(frames);
        }
        if self.scenario.abilities.has_conditional_statuses {
            self.end_lapsed_statuses();
        }
    }

    /// Drops the points left, and brings the mine roll if one is due (12.6).
    pub fn end_move(&mut self, mut active: Activation) {
        let trail = std::mem::take(&mut active.trail);
        self.replace(Frame::Figure(Activation { points: 0, ..active }));
        self.risk_mine(active.unit, &trail);
    }
}
