//! What a hit does: armour tests, wounds and death (9.3), and healing (9.8).

use super::attacks_to_hit::Attack;
use super::play::{Play, Settled};
use crate::abilities::definition::Hook;
use crate::abilities::world::Occasion;
use crate::berets::api::event::Event;
use crate::berets::data::definitions::Weapon;
use crate::berets::data::dialect::{BuiltIn, Stat};
use crate::berets::data::scenario::Scenario;
use crate::berets::data::unit_ids::{UnitId, Units};
use crate::berets::state::frames::{Frame, Hit};
use crate::berets::state::seen::Seen;
use crate::engine::modifiers::{Minus, Sum};
use crate::engine::refusal::{Refusal, Verdict, require};
use crate::engine::{Casualty, Side as _};

impl Scenario {
    /// Who struck a blow, and the id of the weapon, power or object.
    pub(crate) fn source_of(&self, hit: Hit) -> (Option<UnitId>, &str) {
        match hit {
            Hit::Weapon { by, slot, .. } => (Some(by), self.weapon_id(by, slot)),
            Hit::Power { by, power } => (Some(by), self.catalogues.powers.id(power.into())),
            Hit::Mine(kind) => (None, kind.id()),
            Hit::Ability { by, ability, .. } => (Some(by), self.abilities.rule(ability).id),
        }
    }
}

impl<'a> Seen<'a> {
    /// The attack that a hit comes from, as its victim stands now; none if it is no weapon's.
    fn attack_of(self, victim: UnitId, hit: Hit) -> Option<(Attack, &'a Weapon)> {
        let Hit::Weapon { by, slot, .. } = hit else { return None };
        let weapon = self.scenario.weapon(by, slot);
        Some((self.attack_as_placed(by, victim, weapon), weapon))
    }

    /// A hit as abilities know it. A figure that hurts itself has no attacker.
    pub(crate) fn occasion_of(self, victim: UnitId, hit: Hit) -> Occasion {
        let attacker =
            self.scenario.source_of(hit).0.filter(|&by| by != victim).map(UnitId::fighter);
        let no_attack =
            Occasion { attacker, target: Some(victim.fighter()), ..Occasion::default() };
        self.attack_of(victim, hit).map_or(no_attack, |(attack, weapon)| attack.occasion(weapon))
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

    pub(crate) fn may_treat(self, unit: UnitId) -> Verdict {
        const NO_MEDIC: Refusal = Refusal::new("not_available", "he is no medic");
        require(self.has(unit, BuiltIn::Medic, Occasion::default), &NO_MEDIC)
    }

    pub(crate) fn may_heal(self, unit: UnitId, target: UnitId) -> Verdict {
        const NO_PATIENT: Refusal =
            Refusal::new("bad_target", "that is no adjacent, wounded friend");
        let wounded = self.table.figures[target].wounds_left < self.scenario.kits[target].wounds;
        require(wounded && self.next_to(self.table.at(unit), unit.side()).has(target), &NO_PATIENT)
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

    pub fn wound(&mut self, unit: UnitId, taken: u8, hit: Hit) {
        let wounds = self.table.figures[unit].wounds_left.saturating_sub(taken);
        self.table.figures[unit].wounds_left = wounds;
        let hook = if wounds > 0 { Hook::Wounded } else { Hook::Death };
        let moment = self.seen().moment(hook, unit, |seen| seen.occasion_of(unit, hit));
        if wounds == 0 && moment.is_none() {
            return self.kill(unit, hit);
        }
        self.log.tell(|| Event::Wounded { unit, wounds });
        if wounds == 0 {
            self.push(Frame::Dying { unit, hit });
        }
        if let Some(firing) = moment {
            self.begin(firing);
        }
    }

    pub fn settle_dying(&mut self, unit: UnitId, hit: Hit) {
        if self.table.board.has(unit) && self.table.figures[unit].wounds_left == 0 {
            self.kill(unit, hit);
        }
    }

    fn kill(&mut self, unit: UnitId, hit: Hit) {
        let scenario = self.scenario;
        let at = self.table.at(unit);
        let (by, cause) = scenario.source_of(hit);
        let by = by.filter(|&by| by != unit);
        self.log.tell(|| Event::Killed { unit, at, by, cause: cause.to_owned() });
        self.log.casualty(unit.side(), |side| Casualty {
            side,
            profile: scenario.profile_id(unit),
            killer: by.map(|by| scenario.profile_id(by)),
            weapon: cause,
            at: [at.x() as u8, at.y() as u8],
        });
        self.table.lift(unit);
        self.table.fallen.insert(unit);
        self.part_melees();
        self.bury(unit);
        // A death can end the game, or take the rest of the squad below.
        if let Some(by) = by
            && matches!(self.table.frames[0], Frame::Turn(_))
        {
            self.trigger(Hook::Kill, by, |seen| seen.occasion_of(unit, hit));
        }
    }

    /// Puts a unit that is off the board among the dead.
    pub fn bury(&mut self, unit: UnitId) {
        self.table.waiting.remove(unit);
        self.table.dead.insert(unit);
        for enemy in self.scenario.fighters.of(unit.side().other()).iter() {
            self.table.figures[enemy].aim.take_if(|&mut target| target == unit);
        }
        self.recover(unit);
        self.count_the_living();
    }

    pub fn heal(&mut self, unit: UnitId, healed: u8) {
        self.table.figures[unit].wounds_left += healed;
        let wounds = self.table.figures[unit].wounds_left;
        self.log.tell(|| Event::Healed { unit, wounds });
    }
}
