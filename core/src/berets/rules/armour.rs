//! From a hit to its armour tests (9.3): how many there are, and what each needs.

use super::attacks_to_hit::Attack;
use super::play::{Play, Settled};
use crate::abilities::definition::Hook;
use crate::berets::data::definitions::Weapon;
use crate::berets::data::dialect::Stat;
use crate::berets::data::unit_ids::{UnitId, Units};
use crate::berets::state::frames::{Frame, Hit};
use crate::berets::state::seen::Seen;
use crate::engine::modifiers::{Minus, Sum};

impl<'a> Seen<'a> {
    /// The attack that a hit comes from, as its victim stands now; none if it is no weapon's.
    pub(crate) fn attack_of(self, victim: UnitId, hit: Hit) -> Option<(Attack, &'a Weapon)> {
        let Hit::Weapon { by, slot, .. } = hit else { return None };
        let weapon = self.scenario.weapon(by, slot);
        Some((self.attack_as_placed(by, victim, weapon), weapon))
    }

    /// The armour tests that a hit forces.
    #[inline]
    fn tests_of(self, victim: UnitId, hit: Hit) -> i32 {
        match hit {
            Hit::Weapon { by, slot, .. } if !self.is_modified(Stat::Multiplier) => {
                *self.scenario.weapon(by, slot).multiplier
            }
            Hit::Weapon { .. } => self
                .attack_of(victim, hit)
                .map_or(1, |(attack, weapon)| self.multiplier(&attack, weapon)),
            Hit::Power { power, .. } => {
                *self.scenario.catalogues.powers.get(power.into()).multiplier
            }
            Hit::Mine(_) | Hit::Ability { .. } => 1,
        }
    }

    #[inline(always)]
    pub(crate) fn multiplier(self, attack: &Attack, weapon: &Weapon) -> i32 {
        self.in_attack(*weapon.multiplier, Stat::Multiplier, *weapon.multiplier, attack, weapon)
            .clamp(1, 10)
    }

    /// What the armour test that is due needs.
    #[inline]
    pub(crate) fn save_from<N: Sum>(self, victim: UnitId, hit: Hit) -> N {
        let damage = match hit {
            Hit::Weapon { by, slot, critical } => {
                let bonus = if critical { *self.scenario.options().critical_damage } else { 0 };
                let weapon = self.scenario.weapon(by, slot);
                // Working out the cover is slow, and only a modifier could ask for it.
                if self.is_modified(Stat::Damage) || self.is_modified(Stat::Armour) {
                    return self.save_in(&self.attack_as_placed(by, victim, weapon), weapon, bonus);
                }
                *weapon.damage + bonus
            }
            Hit::Power { power, .. } => *self.scenario.catalogues.powers.get(power.into()).damage,
            Hit::Mine(kind) => self.scenario.mine_damage(kind),
            Hit::Ability { damage, .. } => damage.into(),
        };
        self.armour_need(victim, damage)
    }

    /// What the target of an attack needs to save a hit, which has `bonus` more damage than usual.
    #[inline(always)]
    pub(crate) fn save_in<N: Sum>(self, attack: &Attack, weapon: &Weapon, bonus: i32) -> N {
        let armour = self.scenario.kits[attack.target].armour.into();
        let need = self.in_attack(
            self.bare_save::<N>(attack.target),
            Stat::Armour,
            armour,
            attack,
            weapon,
        );
        let need = Minus(need).plus("damage", *weapon.damage + bonus);
        self.in_attack(need, Stat::Damage, *weapon.damage, attack, weapon).0
    }

    #[inline(always)]
    fn bare_save<N: Sum>(self, victim: UnitId) -> N {
        N::of("base", *self.scenario.options().armour_base)
            .plus("Armour", self.scenario.kits[victim].armour.into())
    }

    /// What a figure needs to save a hit that is no attack's.
    #[inline(always)]
    pub(crate) fn armour_need<N: Sum>(self, victim: UnitId, damage: i32) -> N {
        let need: N = self.bare_save(victim);
        let need = if self.is_modified(Stat::Armour) {
            self.with_modifiers(need, victim, Stat::Armour)
        } else {
            need
        };
        need.plus("damage", -damage)
    }
}

impl Play<'_, '_> {
    pub fn strike(&mut self, mut victims: Units, hit: Hit) {
        if self.scenario.abilities.is_active() {
            victims = victims.filter(|unit| self.table.figures[unit].wounds_left > 0);
        }
        self.ask_for_armour(victims, hit);
        if self.scenario.abilities.has_hook(Hook::Hit) && matches!(hit, Hit::Weapon { .. }) {
            self.push(Frame::Hits { victims, hit });
        }
    }

    #[inline]
    fn ask_for_armour(&mut self, victims: Units, hit: Hit) {
        if !victims.is_empty() {
            self.push(Frame::Armour { victims, tests: 0, hit });
        }
    }

    /// Fires the attacker's triggers for the next of those whom it has hit.
    pub fn settle_hits(&mut self, victims: Units, hit: Hit) {
        let victims = victims & self.table.board;
        if let (Some(victim), (Some(by), _)) = (victims.first(), self.scenario.source_of(hit)) {
            self.push(Frame::Hits { victims: victims.without(victim), hit });
            self.trigger(Hook::Hit, by, |seen| seen.occasion_of(victim, hit));
        }
    }

    /// Leaves out the victims whom an ability has killed meanwhile.
    #[inline]
    pub fn settle_armour(&mut self, victims: Units, tests: u8, hit: Hit) -> Settled {
        let left = victims & self.table.board;
        if left == victims {
            return Settled::Waits;
        }
        self.pop();
        if left.first() == victims.first() {
            self.push(Frame::Armour { victims: left, tests, hit });
        } else {
            self.ask_for_armour(left, hit);
        }
        Settled::GoesOn
    }

    /// Resolves one armour test of the first of `victims` (9.3).
    pub fn absorb(&mut self, victims: Units, tests: u8, hit: Hit, saved: bool) {
        let unit = victims.first().expect("an armour test has a victim");
        if i32::from(tests) + 1 < self.seen().tests_of(unit, hit) {
            self.push(Frame::Armour { victims, tests: tests + 1, hit });
        } else {
            self.ask_for_armour(victims.without(unit), hit);
        }
        if !saved {
            self.wound(unit, 1, hit);
        }
    }
}
