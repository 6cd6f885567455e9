//! What a failed armour test does: wounds and death (9.3), and healing (9.8).

use super::play::Play;
use crate::abilities::definition::Hook;
use crate::abilities::world::Occasion;
use crate::berets::api::event::Event;
use crate::berets::data::dialect::BuiltIn;
use crate::berets::data::scenario::Scenario;
use crate::berets::data::unit_ids::UnitId;
use crate::berets::state::frames::{Frame, Hit};
use crate::berets::state::seen::Seen;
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

impl Seen<'_> {
    /// A hit as abilities know it. A figure that hurts itself has no attacker.
    pub(crate) fn occasion_of(self, victim: UnitId, hit: Hit) -> Occasion {
        let attacker =
            self.scenario.source_of(hit).0.filter(|&by| by != victim).map(UnitId::fighter);
        let no_attack =
            Occasion { attacker, target: Some(victim.fighter()), ..Occasion::default() };
        self.attack_of(victim, hit).map_or(no_attack, |(attack, weapon)| attack.occasion(weapon))
    }

    #[inline]
    pub(crate) fn may_treat(self, unit: UnitId) -> Verdict {
        const NO_MEDIC: Refusal = Refusal::new("not_available", "because-no-medic");
        require(self.has(unit, BuiltIn::Medic, Occasion::default), &NO_MEDIC)
    }

    pub(crate) fn may_heal(self, unit: UnitId, target: UnitId) -> Verdict {
        const NO_PATIENT: Refusal = Refusal::new("bad_target", "because-no-patient");
        let wounded = self.table.figures[target].wounds_left < self.scenario.kits[target].wounds;
        require(wounded && self.next_to(self.table.at(unit), unit.side()).has(target), &NO_PATIENT)
    }
}

impl Play<'_, '_> {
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
