//! Shots, and reactions to them (A9).

use super::play::Play;
use super::refusals::{IN_COMBAT, NO_SIGHT, Reason, Verdict, require_that};
use crate::alkemy::api::event::Event;
use crate::alkemy::board::inches::Point;
use crate::alkemy::data::enums::Pace;
use crate::alkemy::data::scenario::WEAPON;
use crate::alkemy::data::unit_ids::Unit;
use crate::alkemy::state::frames::{Blow, Frame, Origin, Test};
use crate::alkemy::state::seen::Board;
use crate::engine::refusal::require;

impl Board<'_> {
    /// The test that a shot would be.
    pub(crate) fn may_shoot(self, unit: Unit, target: Unit) -> Verdict<Test> {
        let weapon = self.scenario[unit].weapon.as_ref();
        let weapon = weapon.ok_or(Reason::plain("no_weapon", "because-no-gun"))?;
        self.is_enemy(unit, target)?;
        let distance = self.gap(unit, target);
        let limit = *weapon.range;
        require(distance <= limit, Reason::OutOfRange { distance, limit })?;
        require(!self.in_combat(unit), IN_COMBAT)?;
        let cover = self.sight(unit, target).ok_or(NO_SIGHT)?;
        Ok(Test::Shot { blow: self.shot(unit, target, distance), cover: self.cover_need(cover) })
    }

    #[inline]
    pub(crate) fn is_loaded(self, unit: Unit) -> Verdict {
        require_that(self.ammo_left(unit) != Some(0), "no_ammo", "because-no-ammo")
    }

    /// The dice and the column of a shot from `distance`.
    pub(crate) fn shot(self, striker: Unit, target: Unit, distance: i32) -> Blow {
        let options = &self.scenario.options;
        let weapon = &self.scenario[striker].weapon;
        let close = weapon.as_ref().is_some_and(|weapon| distance <= *weapon.point_blank);
        let shift = if close { *options.point_blank_shift as i8 } else { 0 };
        Blow { striker, target, dice: options.range_bonus.into(), shift, origin: Origin::Action }
    }

    fn can_react(self, unit: Unit, shooter: Unit) -> bool {
        self.table[unit].on_guard()
            && !self.in_combat(unit)
            && self.is_ready(unit).is_ok()
            && (self.is_mobile(unit).is_ok()
                || self.is_loaded(unit).and_then(|()| self.may_shoot(unit, shooter)).is_ok())
    }
}

impl Play<'_, '_> {
    pub(crate) fn announce_shot(&mut self, unit: Unit, target: Unit, cost: u8) {
        let weapon = &self.scenario[unit].profile.weapon;
        self.pay(unit, cost);
        if self.board().has_abilities() {
            self.table.abilities.spend_ammo(&self.scenario.abilities, unit, WEAPON);
        }
        self.tell(|id| Event::Attacked {
            unit: id(unit),
            target: id(target),
            weapon: Some(weapon.clone()),
        });
    }

    pub(crate) fn declare_shot(&mut self, shooter: Unit, target: Unit) {
        self.announce_shot(shooter, target, 1);
        self.push(match self.board().can_react(target, shooter) {
            true => Frame::Reaction { shooter, target, declared: false },
            false => Frame::Shot { shooter, target },
        });
    }

    pub(crate) fn declare_reaction(&mut self, shooter: Unit, target: Unit) {
        self.tell(|id| Event::Reacted { unit: id(target) });
        self.push(Frame::Reaction { shooter, target, declared: true });
    }

    pub(crate) fn react_by_walking(&mut self, shooter: Unit, target: Unit, to: Point) {
        self.pay(target, self.board().cost(target, Pace::Walk));
        self.push(Test::Reaction { shooter, target, to: Some(to) }.frame());
    }

    pub(crate) fn shoot_back(&mut self, shooter: Unit, target: Unit) {
        self.announce_shot(target, shooter, 1);
        self.push(Test::Reaction { shooter, target, to: None }.frame());
    }

    /// Lines up a shot and its reaction, which is a walk to `to` or else a shot back.
    pub(crate) fn queue_reaction(
        &mut self,
        [shooter, target]: [Unit; 2],
        to: Option<Point>,
        shot_first: bool,
    ) {
        let shot = Frame::Shot { shooter, target };
        let reaction = match to {
            Some(to) => Frame::Walk { unit: target, to, strikers: 0 },
            None => Frame::Shot { shooter: target, target: shooter },
        };
        self.table.frames.extend(if shot_first { [reaction, shot] } else { [shot, reaction] });
    }

    /// Fires a shot that was paid for, if it is still possible.
    pub(crate) fn shoot(&mut self, shooter: Unit, target: Unit) {
        if self.table[shooter].standing() {
            match self.board().may_shoot(shooter, target) {
                Ok(test) => self.open_attack(test),
                Err(_) => self.tell(|id| Event::ShotLost { unit: id(shooter), target: id(target) }),
            }
        }
    }
}
