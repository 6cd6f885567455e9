//! What the effects of abilities do on this table, and how statuses and smoke run out.

use super::play::Play;
use crate::abilities::book::Named;
use crate::abilities::expression::{AbilityId, Verb};
use crate::abilities::firing::{Cloud, Deed, Firing};
use crate::abilities::state::Expiry;
use crate::abilities::world::{Kind, Occasion};
use crate::alkemy::api::event::{Award, Event, Gait};
use crate::alkemy::board::geometry::Heading;
use crate::alkemy::board::inches::{INCH, Point};
use crate::alkemy::data::dialect::Stat;
use crate::alkemy::data::enums::{Card, Side};
use crate::alkemy::data::limits::MAX_POINTS;
use crate::alkemy::data::unit_ids::Unit;
use crate::alkemy::state::frames::{Blow, Cause, Frame, Hit, Origin, PendingTest, Pool, Test};
use crate::alkemy::state::seen::Board;
use crate::engine::Side as _;

impl Board<'_> {
    /// What is left of the wounds of `hit()`, which count as an attack's unless they are a model's own.
    pub(crate) fn softened(self, by: Unit, unit: Unit, wounds: i32) -> i32 {
        let occasion = || Occasion {
            attacker: Some(by),
            target: Some(unit),
            kind: Kind::Indirect,
            damage: wounds.clamp(0, 255) as u8,
            ..Occasion::default()
        };
        let is_modified = wounds > 0 && by != unit;
        if is_modified { self.modified(by, Stat::Damage, wounds, occasion) } else { wounds }.max(0)
    }

    /// The attack that an ability makes: a blow within reach, and else a shot that draws no reaction.
    pub(crate) fn free_attack(self, striker: Unit, target: Unit) -> Option<Test> {
        let origin = Origin::Ability;
        if self.reaches(striker, target) {
            return Some(Test::Blow(Blow { striker, target, dice: 0, shift: 0, origin }));
        }
        let Ok(Test::Shot { blow, cover }) =
            self.is_loaded(striker).and_then(|()| self.may_shoot(striker, target))
        else {
            return None;
        };
        Some(Test::Shot { blow: Blow { origin, ..blow }, cover })
    }

    /// Where a model ends that is pushed straight away from a point.
    pub(crate) fn pushed_to(self, unit: Unit, from: Point, inches: i32) -> Option<Point> {
        let at = self.table[unit].at;
        let to = self.slide(unit, Heading::of(from, at), inches.min(99) * INCH);
        (at != from && at != to && self.is_free(unit, to)).then_some(to)
    }
}

impl Play<'_, '_> {
    pub(crate) fn perform(&mut self, firing: &Firing, deed: Deed) {
        match deed {
            Deed::On { verb, figure, amount } => self.affect(firing, verb, figure, amount),
            Deed::Smoke(cloud @ Cloud { at, radius, turns }) => {
                if let Some(cleared) = self.table.abilities.lay_cloud(cloud) {
                    self.tell(|_| Event::SmokeCleared { at: Point::of_place(cleared.at) });
                }
                self.tell(|_| Event::SmokeLaid { at: Point::of_place(at), radius, turns });
            }
            Deed::Score { side, points } => self.score(Side::BOTH[side], Award::Ability, points),
            Deed::Mark { within, takes } => self.mark(firing.bearer, within, takes),
            Deed::Play { card } => self.change_card(firing.bearer, Card::ALL[usize::from(card)]),
            Deed::Reroll => {
                let below = self.table.frames.iter_mut().rev().nth(1);
                if let Some(Frame::Test(pending)) = below {
                    *pending = PendingTest {
                        total: None,
                        kept: Pool::new(),
                        rerolled: true,
                        thrown: None,
                        ..*pending
                    };
                }
            }
        }
    }

    fn affect(&mut self, firing: &Firing, verb: Verb, unit: Unit, amount: i32) {
        let roster = &self.scenario.abilities;
        let by = firing.bearer;
        let hit = |wounds: i32| Hit {
            by,
            unit,
            wounds: wounds.min(255) as u8,
            cause: Cause::Ability(firing.ability),
        };
        match verb {
            Verb::Hit => self.wound(hit(self.board().softened(by, unit, amount))),
            Verb::Wound => self.wound(hit(amount)),
            Verb::Heal => self.heal(unit, amount as u8),
            Verb::Give(ability) => {
                self.table.abilities.give(roster, unit, Named { ability, n: amount as i16 }, by);
                let rule = roster.rule(ability);
                let turns = (rule.turns > 0).then_some(rule.turns);
                self.tell(|id| Event::Gained {
                    unit: id(unit),
                    ability: rule.id,
                    name: rule.name,
                    turns,
                });
            }
            Verb::Remove(ability) => {
                if self.table.abilities.remove(roster, unit, ability) {
                    self.tell_lost(unit, ability);
                }
            }
            Verb::Attack => {
                match self.board().free_attack(by, unit).filter(|_| self.table[by].standing()) {
                    Some(shot @ Test::Shot { .. }) => {
                        self.announce_shot(by, unit, 0);
                        self.open_attack(shot);
                    }
                    Some(blow) => {
                        self.tell(|id| Event::Attacked {
                            unit: id(by),
                            target: id(unit),
                            weapon: None,
                        });
                        self.open_attack(blow);
                    }
                    None => {}
                }
            }
            Verb::Actions => {
                let before = i32::from(self.table[unit].points);
                let after = (before + self.table.abilities.allow_actions(roster, unit, amount))
                    .clamp(0, MAX_POINTS);
                self.table[unit].points = after as u8;
                if after != before {
                    self.tell(|id| Event::ActionsChanged {
                        unit: id(unit),
                        change: after - before,
                    });
                }
            }
            Verb::Push => {
                let source = firing.occasion.at.map_or(self.table[by].at, Point::of_place);
                if let Some(to) = self.board().pushed_to(unit, source, amount) {
                    let from = std::mem::replace(&mut self.table[unit].at, to);
                    self.tell(|id| Event::Moved {
                        unit: id(unit),
                        gait: Gait::Pushed,
                        from,
                        to,
                        path: vec![from, to],
                    });
                }
            }
            Verb::KnockDown if self.table[unit].standing() => self.knock_down(unit),
            Verb::KnockDown => {}
        }
    }

    fn tell_lost(&mut self, unit: Unit, ability: AbilityId) {
        let rule = self.scenario.abilities.rule(ability);
        if self.table[unit].on_table() {
            self.tell(|id| Event::Lost { unit: id(unit), ability: rule.id, name: rule.name });
        }
    }

    /// Ends each status whose `while` has failed.
    pub(crate) fn end_lapsed_statuses(&mut self) {
        let roster = &self.scenario.abilities;
        while let Some((unit, status, givers)) = self.board().evaluator().lapsing() {
            if self.table.abilities.keep_givers(roster, unit, status, givers) {
                self.tell_lost(unit, roster.statuses[usize::from(status)].named.ability);
            }
        }
    }

    /// Counts down statuses and smoke at the end of a turn.
    pub(crate) fn count_down(&mut self) {
        let mut abilities = self.table.abilities;
        abilities.end_turn(&self.scenario.abilities, |expiry| match expiry {
            Expiry::Status(unit, ability) => self.tell_lost(unit, ability),
            Expiry::Cloud(cloud) => {
                self.tell(|_| Event::SmokeCleared { at: Point::of_place(cloud.at) })
            }
        });
        self.table.abilities = abilities;
    }
}
