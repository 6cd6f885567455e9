//! Using an ability, and firing triggers.

use super::play::Play;
use super::refusals::{NO_SIGHT, OUT_OF_ARC};
use crate::abilities::actions::Aim;
use crate::abilities::definition::{Hook, Targets};
use crate::abilities::firing::{Firing, Step};
use crate::abilities::world::Occasion;
use crate::berets::api::event::Event;
use crate::berets::board::geometry::{Cell, MAX_SIDE};
use crate::berets::board::region::Region;
use crate::berets::data::unit_ids::{Side, UnitId};
use crate::berets::state::choice::{Choice, Mark};
use crate::berets::state::frames::{Activation, Frame, Test};
use crate::berets::state::seen::Seen;
use crate::engine::Side as _;
use crate::engine::refusal::{Refusal, Verdict, require};

impl From<Mark> for Aim {
    fn from(mark: Mark) -> Self {
        match mark {
            Mark::Nothing => Self::Nothing,
            Mark::Figure(unit) => Self::Figure(unit.fighter()),
            Mark::Cell(at) => Self::Place(at.place()),
        }
    }
}

impl Seen<'_> {
    /// The use of an action by the active figure.
    pub(crate) fn may_use(self, active: &Activation, action: u8, on: Mark) -> Verdict<Firing> {
        let unit = active.unit;
        let roster = &self.scenario.abilities;
        self.may_spend(active, roster.rule(roster.action(action)).cost)?;
        let firing = self.may_use_when_facing(unit, action, on)?;
        let figure = self.table.figures[unit];
        require(
            self.cell_of(on).is_none_or(|at| figure.at.has_in_arc(figure.facing, at)),
            &OUT_OF_ARC,
        )
        .map(|()| firing)
    }

    /// The same, whichever way it faces and whatever it has left to pay with.
    pub(crate) fn may_use_when_facing(self, unit: UnitId, action: u8, on: Mark) -> Verdict<Firing> {
        const NO_FLOOR: Refusal = Refusal::new("bad_target", "because-no-floor");
        let evaluator = self.evaluator();
        let firing = evaluator.may_aim(
            unit.fighter(),
            evaluator.may_start(unit.fighter(), action)?,
            on.into(),
        )?;
        let Some(at) = self.cell_of(on) else { return Ok(firing) };
        let grid = &self.table.grid;
        require(
            grid.figures.has(at) || !(grid.barriers.has(at) || grid.unexplored.has(at)),
            &NO_FLOOR,
        )?;
        let from = self.table.at(unit);
        require(from == at || self.sightlines().connect(from, at), &NO_SIGHT).map(|()| firing)
    }

    pub(crate) fn cell_of(self, mark: Mark) -> Option<Cell> {
        match mark {
            Mark::Nothing => None,
            Mark::Figure(unit) => Some(self.table.at(unit)),
            Mark::Cell(at) => Some(at),
        }
    }

    /// Hands `take` all that an action could be used on, and more.
    pub(crate) fn each_mark(self, unit: UnitId, action: u8, take: &mut dyn FnMut(Mark)) {
        let roster = &self.scenario.abilities;
        let rule = roster.rule(roster.action(action));
        let side = match rule.targets {
            Targets::Bearer => return take(Mark::Nothing),
            Targets::Friend => unit.side(),
            Targets::Enemy => unit.side().other(),
            Targets::Cell => {
                let Ok(held) = self.evaluator().may_start(unit.fighter(), action) else { return };
                let range = rule.range.as_ref().and_then(|range| range.constant(held.n.into()));
                let near = Region::around(
                    self.table.at(unit),
                    range.unwrap_or(MAX_SIDE).clamp(0, MAX_SIDE),
                );
                return (near - self.table.grid.barriers)
                    .iter()
                    .for_each(|at| take(Mark::Cell(at)));
            }
        };
        self.fighters(side).iter().for_each(|target| take(Mark::Figure(target)));
    }

    #[cold]
    pub(crate) fn each_use(self, active: &Activation, offer: &mut dyn FnMut(Choice)) {
        let roster = &self.scenario.abilities;
        for (action, held) in self.evaluator().usable(active.unit.fighter()) {
            if self.may_spend(active, roster.rule(held.ability).cost).is_ok() {
                self.each_mark(active.unit, action, &mut |on| {
                    if self.may_use(active, action, on).is_ok() {
                        offer(Choice::Use { action, on });
                    }
                });
            }
        }
    }

    /// The choice that lets the trigger on offer fire.
    pub(crate) fn offered(self) -> Choice {
        let action = self.scenario.abilities.action_of(self.table.abilities.firing().ability);
        Choice::Use { action, on: Mark::Nothing }
    }

    /// The moment, if one of a figure's triggers would fire at it.
    #[inline(always)]
    pub(crate) fn moment(
        self,
        hook: Hook,
        unit: UnitId,
        occasion: impl FnOnce(Self) -> Occasion,
    ) -> Option<Firing> {
        if !self.scenario.abilities.has_hook(hook) {
            return None;
        }
        self.evaluator().first_trigger(Firing::trigger(hook, unit.fighter(), occasion(self)))
    }
}

impl Play<'_, '_> {
    pub fn use_ability(&mut self, active: Activation, action: u8, on: Mark) {
        let firing = self.seen().may_use(&active, action, on).expect("the choice was checked");
        match self.scenario.abilities.rule(firing.ability).cost {
            0 => self.offer_reaction(active.unit),
            cost => _ = self.spend_actions(active, cost),
        }
        self.begin(firing);
    }

    pub fn begin(&mut self, firing: Firing) {
        self.table.abilities.begin(firing);
        self.push(Frame::Ability);
    }

    /// Lets a figure's triggers fire, before whatever was pushed earlier goes on.
    #[inline(always)]
    pub fn trigger(
        &mut self,
        hook: Hook,
        unit: UnitId,
        occasion: impl FnOnce(Seen<'_>) -> Occasion,
    ) {
        if let Some(firing) = self.seen().moment(hook, unit, occasion) {
            self.begin(firing);
        }
    }

    /// Lets every figure's triggers fire at the start or the end of a turn, and then `next` happen.
    pub fn trigger_all(&mut self, hook: Hook, next: Frame) {
        self.push(next);
        self.trigger(hook, UnitId::first(Side::Berets), |_| Occasion::default());
    }

    pub fn answer_offer(&mut self, unit: UnitId, fires: bool) {
        if !fires {
            let rule = self.scenario.abilities.rule(self.table.abilities.firing().ability);
            self.log.tell(|| Event::Declined { unit, ability: rule.id, name: rule.name });
        }
        self.pop();
        self.table.abilities.answer(fires);
    }

    /// Takes the result of the test of the ability under way.
    pub fn conclude_ability(&mut self, passed: bool) {
        if self.seen().evaluator().is_success(passed) {
            self.log.succeed();
        }
        self.table.abilities.conclude(passed);
    }

    pub fn settle_ability(&mut self) {
        let roster = &self.scenario.abilities;
        let next @ (firing, _) = self.seen().evaluator().next_step();
        let unit = UnitId::from_index(firing.bearer);
        let rule = roster.rule(firing.ability);
        match self.table.abilities.advance(roster, next) {
            Step::Continue => {}
            Step::Finished => self.pop(),
            Step::Offer => self.push(Frame::Offer(unit)),
            Step::Test(tester) => self.test(UnitId::from_index(tester), Test::Ability),
            Step::Do(effect) => self.perform(unit, &firing, effect),
            Step::Announce if firing.hook == Hook::Use => {
                if rule.test.is_none() {
                    self.log.succeed();
                }
                let target = firing.occasion.target.map(UnitId::from_index);
                let at = firing.occasion.at.map(Cell::of_place);
                self.log.tell(|| Event::Used {
                    unit,
                    ability: rule.id,
                    name: rule.name,
                    target,
                    at,
                });
            }
            Step::Announce => {
                self.log.tell(|| Event::Triggered { unit, ability: rule.id, name: rule.name })
            }
        }
    }
}
