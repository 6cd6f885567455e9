//! What a hit does: armour tests, wounds and death (9.3), and healing (9.8).

use super::play::Play;
use crate::berets::api::event::Event;
use crate::berets::data::definitions::Ability;
use crate::berets::data::scenario::Scenario;
use crate::berets::data::unit_ids::{UnitId, Units};
use crate::berets::state::frames::{Frame, Hit};
use crate::berets::state::seen::Seen;
use crate::engine::modifiers::Sum;
use crate::engine::refusal::{Refusal, Verdict, require};
use crate::engine::{Casualty, Side as _};

/// How hard a hit is.
pub(crate) struct Force {
    pub damage: i32,
    /// The armour tests that it forces.
    pub tests: u8,
}

impl Scenario {
    /// Who struck a blow, and the id of the weapon, power or object.
    pub(crate) fn source_of(&self, hit: Hit) -> (Option<UnitId>, &str) {
        match hit {
            Hit::Weapon { by, slot, .. } => (Some(by), self.weapon_id(by, slot)),
            Hit::Power { by, power } => (Some(by), self.catalogues.powers.id(power.into())),
            Hit::Mine(kind) => (None, kind.id()),
        }
    }
}

impl Seen<'_> {
    pub(crate) fn force_of(self, hit: Hit) -> Force {
        match hit {
            Hit::Weapon { by, slot, critical } => {
                let weapon = self.scenario.weapon(by, slot);
                let bonus = if critical { *self.scenario.options().critical_damage } else { 0 };
                Force { damage: *weapon.damage + bonus, tests: *weapon.multiplier as u8 }
            }
            Hit::Power { power, .. } => {
                let power = self.scenario.catalogues.powers.get(power.into());
                Force { damage: *power.damage, tests: *power.multiplier as u8 }
            }
            Hit::Mine(kind) => Force { damage: self.scenario.mine_damage(kind), tests: 1 },
        }
    }

    #[inline(always)]
    pub(crate) fn armour_need<N: Sum>(self, victim: UnitId, damage: i32) -> N {
        N::of("base", *self.scenario.options().armour_base)
            .plus("Armour", self.scenario.kits[victim].armour.into())
            .plus("damage", -damage)
    }

    pub(crate) fn may_treat(self, unit: UnitId) -> Verdict {
        const NO_MEDIC: Refusal = Refusal::new("not_available", "he is no medic");
        require(self.scenario.kits[unit].has(Ability::Medic), &NO_MEDIC)
    }

    pub(crate) fn may_heal(self, unit: UnitId, target: UnitId) -> Verdict {
        const NO_PATIENT: Refusal =
            Refusal::new("bad_target", "that is no adjacent, wounded friend");
        let wounded = self.table.figures[target].wounds_left < self.scenario.kits[target].wounds;
        require(wounded && self.next_to(self.table.at(unit), unit.side()).has(target), &NO_PATIENT)
    }
}

impl Play<'_, '_> {
    pub fn strike(&mut self, victims: Units, hit: Hit) {
        if !victims.is_empty() {
            self.push(Frame::Armour { victims, tests: 0, hit });
        }
    }

    /// Resolves one armour test of the first of `victims` (9.3).
    pub fn absorb(&mut self, victims: Units, tests: u8, hit: Hit, saved: bool) {
        let unit = victims.first().expect("an armour test has a victim");
        let wounds = self.table.figures[unit].wounds_left - u8::from(!saved);
        self.table.figures[unit].wounds_left = wounds;
        if wounds > 0 && tests + 1 < self.seen().force_of(hit).tests {
            self.push(Frame::Armour { victims, tests: tests + 1, hit });
        } else {
            self.strike(victims.without(unit), hit);
        }
        if wounds == 0 {
            self.kill(unit, hit);
        } else if !saved {
            self.log.tell(|| Event::Wounded { unit, wounds });
        }
    }

    fn kill(&mut self, unit: UnitId, hit: Hit) {
        let scenario = self.scenario;
        let at = self.table.at(unit);
        let (by, cause) = scenario.source_of(hit);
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

    pub fn heal(&mut self, unit: UnitId) {
        self.table.figures[unit].wounds_left += 1;
        let wounds = self.table.figures[unit].wounds_left;
        self.log.tell(|| Event::Healed { unit, wounds });
    }
}
