//! From a hit to its armour tests (9.3): how many there are, and what each needs.

use super::attacks_to_hit::{Attack, AttackKind};
use super::play::{Play, Settled};
use crate::abilities::definition::Hook;
use crate::berets::board::terrain::Cover;
use crate::berets::data::definitions::Weapon;
use crate::berets::data::dialect::Stat;
use crate::berets::data::unit_ids::{UnitId, Units};
use crate::berets::state::frames::{Frame, Hit, Impact};
use crate::berets::state::seen::Seen;
use crate::engine::modifiers::{Minus, Sum};

impl<'a> Seen<'a> {
    /// The attack that a hit comes from; none if it is no weapon's.
    pub(crate) fn attack_of(self, victim: UnitId, hit: Hit) -> Option<(Attack, &'a Weapon)> {
        let Hit::Weapon { by, slot, impact, .. } = hit else { return None };
        let weapon = self.scenario.weapon(by, slot);
        let Some(Impact { from, to, is_melee, cover }) = impact else {
            return Some((self.attack_as_placed(by, victim, weapon), weapon));
        };
        let kind = if is_melee { AttackKind::Melee } else { AttackKind::Shot };
        let cover = Cover::ALL[usize::from(cover)];
        Some((Attack { unit: by, from, target: victim, to, kind, cover, aimed: false }, weapon))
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
            Hit::Weapon { by, slot, critical, .. } => {
                let bonus = if critical { *self.scenario.options().critical_damage } else { 0 };
                if (self.is_modified(Stat::Damage) || self.is_modified(Stat::Armour))
                    && let Some((attack, weapon)) = self.attack_of(victim, hit)
                {
                    return self.save_in(&attack, weapon, bonus);
                }
                *self.scenario.weapon(by, slot).damage + bonus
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
    }

    #[inline]
    fn ask_for_armour(&mut self, victims: Units, hit: Hit) {
        if !victims.is_empty() {
            self.push(Frame::Armour { victims, tests: 0, hit: hit.with_impact(None) });
        }
    }

    /// Leaves out the victims whom an ability has killed meanwhile, and lets the hit land on the next.
    #[inline]
    pub fn settle_armour(&mut self, victims: Units, tests: u8, hit: Hit) -> Settled {
        let left = victims & self.table.board;
        if left.first() != victims.first() {
            self.pop();
            self.ask_for_armour(left, hit);
        } else if left != victims {
            self.replace(Frame::Armour { victims: left, tests, hit });
        } else if self.scenario.abilities.is_active()
            && let Hit::Weapon { impact: None, .. } = hit
        {
            self.land_on_first(victims, hit);
        } else {
            return Settled::Waits;
        }
        Settled::GoesOn
    }

    /// Notes how an attack meets the first of its victims, and fires the attacker's triggers.
    #[cold]
    fn land_on_first(&mut self, victims: Units, hit: Hit) {
        let victim = victims.first().expect("an armour test has a victim");
        let (attack, _) = self.seen().attack_of(victim, hit).expect("it is a weapon's");
        let Attack { unit, from, to, kind, cover, .. } = attack;
        let impact = Impact { from, to, is_melee: kind == AttackKind::Melee, cover: cover as u8 };
        let hit = hit.with_impact(Some(impact));
        self.replace(Frame::Armour { victims, tests: 0, hit });
        self.trigger(Hook::Hit, unit, |seen| seen.occasion_of(victim, hit));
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
