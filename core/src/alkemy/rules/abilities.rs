//! Using an ability, and firing triggers.

use super::play::Play;
use super::refusals::{NO_SIGHT, Reason, Verdict};
use crate::abilities::actions::Aim;
use crate::abilities::definition::Hook;
use crate::abilities::firing::{Firing, Step};
use crate::abilities::world::{Occasion, each};
use crate::alkemy::api::event::Event;
use crate::alkemy::board::inches::Point;
use crate::alkemy::data::unit_ids::Unit;
use crate::alkemy::state::choice::{Choice, Mark};
use crate::alkemy::state::frames::{Frame, Test};
use crate::alkemy::state::seen::Board;
use crate::engine::refusal::require;

impl From<Mark> for Aim {
    fn from(mark: Mark) -> Self {
        match mark {
            Mark::Nothing => Self::Nothing,
            Mark::Model(unit) => Self::Figure(unit),
            Mark::Point(at) => Self::Place(at.place()),
        }
    }
}

impl Board<'_> {
    /// The use of an action by the active model.
    pub(crate) fn may_use(self, unit: Unit, action: u8, on: Mark) -> Verdict<Firing> {
        let evaluator = self.evaluator();
        let held = evaluator.may_start(unit, action).map_err(|&it| Reason::Plain(it))?;
        self.is_ready(unit)?;
        self.may_pay(unit, self.scenario.abilities.rule(held.ability).cost)?;
        if let Mark::Point(at) = on {
            require(self.scenario.area.nearest(at) == at, Reason::OffTable)?;
        }
        let firing = evaluator.may_aim(unit, held, on.into()).map_err(|&it| Reason::Plain(it))?;
        let sees = match on {
            Mark::Nothing => true,
            Mark::Model(target) => self.sight(unit, target).is_some(),
            Mark::Point(at) => self.sight_to_point(unit, at).is_some(),
        };
        require(sees, NO_SIGHT).map(|()| firing)
    }

    /// The choice that lets the trigger on offer fire.
    pub(crate) fn offered(self) -> Choice {
        let action = self.scenario.abilities.action_of(self.table.abilities.firing().ability);
        Choice::Use { action, on: Mark::Nothing }
    }

    /// The enemies that a model is in combat with now, a bit each, from those that it was.
    fn combats_now(self, unit: Unit) -> u64 {
        let known = self.known_foes(unit);
        let is_opening = |enemy| matches!(self.table.top(), Frame::Cards { attacker, defender, .. } if [[attacker, defender], [defender, attacker]].contains(&[unit, enemy]));
        let fights = |&enemy: &Unit| {
            let is_known = known >> enemy & 1 != 0 || self.known_foes(enemy) >> unit & 1 != 0;
            self.base(unit).touches(self.base(enemy))
                || ((is_known || is_opening(enemy))
                    && (self.reaches(unit, enemy) || self.reaches(enemy, unit)))
        };
        let enemies = self.enemies(unit).filter(|_| self.table[unit].on_table());
        enemies.filter(fights).fold(0, |set, enemy| set | 1 << enemy)
    }

    /// Whether the top frame can bear whatever a trigger may do to the table.
    fn is_between_things(self) -> bool {
        let top = self.table.top();
        self.table.abilities.chain.is_empty()
            && matches!(
                top,
                Frame::Acting(_)
                    | Frame::Turn { .. }
                    | Frame::Shot { .. }
                    | Frame::Cards { chosen: false, .. }
            )
    }
}

impl Play<'_, '_> {
    pub(crate) fn use_ability(&mut self, unit: Unit, action: u8, on: Mark) {
        let firing = self.board().may_use(unit, action, on).expect("the choice was checked");
        self.pay(unit, self.scenario.abilities.rule(firing.ability).cost);
        self.begin(firing);
    }

    pub(crate) fn begin(&mut self, firing: Firing) {
        self.table.abilities.begin(firing);
        self.push(Frame::Ability);
    }

    /// Lets a model's triggers fire, before whatever was pushed earlier goes on.
    #[inline(always)]
    pub(crate) fn trigger(
        &mut self,
        hook: Hook,
        unit: Unit,
        occasion: impl FnOnce(Board<'_>) -> Occasion,
    ) {
        if self.scenario.abilities.has_hook(hook) {
            let board = self.board();
            if let Some(firing) =
                board.evaluator().first_trigger(Firing::trigger(hook, unit, occasion(board)))
            {
                self.begin(firing);
            }
        }
    }

    /// Takes the result of the test of the ability under way.
    pub(crate) fn conclude_ability(&mut self, passed: bool) {
        if self.board().evaluator().is_success(passed) {
            self.log.succeed();
        }
        self.table.abilities.conclude(passed);
    }

    pub(crate) fn settle_ability(&mut self) {
        let roster = &self.scenario.abilities;
        let next @ (firing, _) = self.board().evaluator().next_step();
        let unit = firing.bearer;
        let rule = roster.rule(firing.ability);
        match self.table.abilities.advance(roster, next) {
            Step::Continue => {}
            Step::Finished => self.pop(),
            Step::Offer => self.push(Frame::Offer { unit }),
            Step::Test(unit) => self.push(Test::Ability { unit }.frame()),
            Step::Do(deed) => self.perform(&firing, deed),
            Step::Announce if firing.hook == Hook::Use => {
                if rule.test.is_none() {
                    self.log.succeed();
                }
                let Occasion { target, at, .. } = firing.occasion;
                self.tell(|id| Event::Used {
                    unit: id(unit),
                    ability: rule.id,
                    name: rule.name,
                    target: target.map(id),
                    at: at.map(Point::of_place),
                });
            }
            Step::Announce => self.tell(|id| Event::Triggered {
                unit: id(unit),
                ability: rule.id,
                name: rule.name,
            }),
        }
    }

    /// Brings combats and statuses up to date, and then fires the next trigger of a move or a new
    /// combat. Those wait for a quiet moment, since a boulder may still be rolling.
    #[cold]
    pub(crate) fn catch_up(&mut self) {
        // Nothing may change what is thrown while its dice are falling.
        if matches!(self.table.top(), Frame::Test(_) | Frame::Over { .. }) || self.table.turn == 0 {
            return;
        }
        if matches!(self.table.top(), Frame::Acting(_) | Frame::Turn { .. }) {
            self.table.exchange = None;
        }
        self.keep_combats(|known, now| known & now);
        self.end_lapsed_statuses();
        while self.board().is_between_things() {
            if let Some(unit) = each(self.table.movers.into()).next() {
                self.table.movers &= !(1 << unit);
                self.trigger(Hook::Move, unit, |_| Occasion::default());
            } else if !self.begin_next_combat() {
                break;
            }
        }
    }

    /// Sets each model's combats, from those that were known and those that there are now.
    pub(crate) fn keep_combats(&mut self, keep: fn(u64, u64) -> u64) {
        let roster = &self.scenario.abilities;
        for unit in self.board().units() {
            if let Some(slot) = roster.member(unit).combats {
                let kept = keep(self.board().known_foes(unit), self.board().combats_now(unit));
                self.table.abilities.set_figures_at(roster, slot, kept);
            }
        }
    }

    /// Notes one side of a combat that has just begun, if there is one.
    fn begin_next_combat(&mut self) -> bool {
        let roster = &self.scenario.abilities;
        let board = self.board();
        let new = board.units().find_map(|unit| {
            let slot = roster.member(unit).combats?;
            let known = board.known_foes(unit);
            let foe = each(board.combats_now(unit) & !known).next()?;
            Some((unit, foe, slot, known))
        });
        let Some((unit, foe, slot, known)) = new else { return false };
        self.table.abilities.set_figures_at(roster, slot, known | 1 << foe);
        self.trigger(Hook::Engage, unit, |_| Occasion { target: Some(foe), ..Occasion::default() });
        true
    }
}
