//! An attack from its start to its last roll: ammunition, several shots, and free attacks.

use super::play::Play;
use crate::abilities::definition::Hook;
use crate::berets::data::definitions::Weapon;
use crate::berets::data::unit_ids::UnitId;
use crate::berets::state::frames::{Frame, Volley};
use crate::berets::state::seen::Seen;
use crate::engine::refusal::{Refusal, Verdict, require};

impl Seen<'_> {
    #[inline]
    pub(crate) fn is_loaded(self, unit: UnitId, weapon: &Weapon) -> Verdict {
        const EMPTY: Refusal = Refusal::new("no_ammo", "because-no-ammo");
        require(self.ammo_left(unit, weapon) != Some(0), &EMPTY)
    }

    /// Whether a roll can be made at a target, whichever way the attacker faces.
    pub(crate) fn can_strike(self, unit: UnitId, target: UnitId, weapon: &Weapon) -> bool {
        let is_there = self.table.board.has(unit)
            && self.table.board.has(target)
            && self.table.figures[target].wounds_left > 0;
        let sees = || {
            let lines = if *weapon.template > 0 {
                self.sightlines_without(self.table.board)
            } else {
                self.sightlines_for(unit, weapon)
            };
            self.may_see(unit).is_ok() && lines.connect(self.table.at(unit), self.table.at(target))
        };
        is_there
            && self.to_hit::<i32>(&self.attack_as_placed(unit, target, weapon), weapon).is_some()
            && (self.in_melee(unit, target) || sees())
    }

    /// The slot of the weapon that a free attack is made with.
    pub(crate) fn best_weapon(
        self,
        unit: UnitId,
        target: UnitId,
        in_hand: Option<u16>,
    ) -> Option<u8> {
        let serves = |(_, weapon): &(u8, &Weapon)| {
            self.is_loaded(unit, weapon).is_ok() && self.can_strike(unit, target, weapon)
        };
        let rank = |&(slot, weapon): &(u8, &Weapon)| {
            (Some(weapon.index) == in_hand, *weapon.damage * *weapon.multiplier, !slot)
        };
        self.scenario.weapons(unit).filter(serves).max_by_key(rank).map(|(slot, _)| slot)
    }
}

impl Play<'_, '_> {
    /// An attack that an ability makes: with `in_hand` if that serves, and else with the weapon that
    /// does the most damage.
    pub fn attack_for_free(&mut self, unit: UnitId, target: UnitId, in_hand: Option<u16>) {
        if let Some(slot) = self.seen().best_weapon(unit, target, in_hand) {
            self.open_fire(unit, target, slot);
        }
    }

    /// Starts an attack that nothing stands in the way of.
    #[inline]
    pub fn open_fire(&mut self, unit: UnitId, target: UnitId, slot: u8) {
        let roster = &self.scenario.abilities;
        let weapon = self.scenario.weapon(unit, slot);
        if !roster.is_active() && *weapon.shots == 1 {
            return self.fire(unit, target, slot);
        }
        self.spend_ammo(unit, slot);
        self.push(Frame::Volley { unit, target, slot, next: Volley::Attacked });
        self.trigger(Hook::Attack, unit, |seen| {
            seen.attack_as_placed(unit, target, weapon).occasion(weapon)
        });
    }

    pub fn spend_ammo(&mut self, unit: UnitId, slot: u8) {
        let weapon = self.scenario.weapon(unit, slot);
        if *weapon.ammo > 0 {
            self.table.abilities.spend_ammo(&self.scenario.abilities, unit.fighter(), weapon.index);
        }
    }

    /// Goes on with an attack, for as long as its target can be struck.
    pub fn settle_volley(&mut self, unit: UnitId, target: UnitId, slot: u8, now: Volley) {
        let weapon = self.scenario.weapon(unit, slot);
        if !self.seen().can_strike(unit, target, weapon) {
            return;
        }
        let attack = self.seen().attack_as_placed(unit, target, weapon);
        let left = match now {
            Volley::Attacked => {
                self.push(Frame::Volley { unit, target, slot, next: Volley::First });
                return self.trigger(Hook::Attacked, target, |_| attack.occasion(weapon));
            }
            Volley::First => self.seen().shots(&attack, weapon) as u8,
            Volley::Left(left) => left,
        };
        if left > 1 {
            self.push(Frame::Volley { unit, target, slot, next: Volley::Left(left - 1) });
        }
        self.fire(unit, target, slot);
    }
}
