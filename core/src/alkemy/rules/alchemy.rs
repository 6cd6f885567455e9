//! Components and formulas (A10).

use super::play::Play;
use super::refusals::{IN_COMBAT, NO_SIGHT, Reason, Verdict, require_that};
use crate::abilities::firing::Firing;
use crate::alkemy::api::event::Event;
use crate::alkemy::data::enums::Effect;
use crate::alkemy::data::unit_ids::{Thing, Unit};
use crate::alkemy::state::frames::{Cause, Hit};
use crate::alkemy::state::seen::Board;
use crate::engine::refusal::require;

impl Board<'_> {
    fn is_alchemist(self, unit: Unit) -> Verdict {
        require_that(
            !self.scenario[unit].formulas.is_empty(),
            "not_an_alchemist",
            "because-no-alchemist",
        )
    }

    pub(crate) fn may_harvest(self, unit: Unit, token: u8) -> Verdict {
        self.is_alchemist(unit)?;
        let token = &self.table.tokens[usize::from(token)];
        require_that(!token.harvested, "harvested", "because-harvested")?;
        let distance = self.base(unit).gap(self.scenario.token(token.at));
        let limit = *self.scenario.options.harvest_distance;
        require(distance <= limit, Reason::OutOfRange { distance, limit })
    }

    pub(crate) fn may_concentrate(self, unit: Unit) -> Verdict {
        self.is_alchemist(unit)?;
        require(!self.in_combat(unit), IN_COMBAT)?;
        let level = i32::from(self.table[unit].concentration);
        let useful = self.scenario[unit].formulas.iter().any(|f| *f.concentration > level);
        require_that(useful, "concentrated", "because-concentrated")
    }

    pub(crate) fn may_cast(self, unit: Unit, formula: u8, target: Unit) -> Verdict {
        let figure = &self.table[unit];
        let formula = &self.scenario[unit].formulas[usize::from(formula)];
        let focused = i32::from(figure.concentration) >= *formula.concentration;
        require_that(focused, "no_concentration", "because-no-concentration")?;
        let stocked = i32::from(figure.components[formula.element as usize]) >= *formula.components;
        require_that(stocked, "no_components", "because-no-components")?;
        require(!self.in_combat(unit), IN_COMBAT)?;
        let other = &self.table[target];
        match formula.effect {
            Effect::Do if formula.friendly => self.is_there(target).and_then(|()| {
                require_that(other.side == figure.side, "bad_target", "because-no-friend")
            })?,
            Effect::Wound | Effect::Do => self.is_enemy(unit, target)?,
            Effect::KnockDown => {
                self.is_enemy(unit, target)?;
                require_that(other.standing(), "bad_target", "because-already-down")?;
            }
            Effect::Heal => {
                self.is_there(target)?;
                require_that(
                    other.side == figure.side && other.wounds_taken > 0,
                    "bad_target",
                    "because-no-wounded-friend",
                )?;
            }
        }
        let distance = self.gap(unit, target);
        let limit = *formula.range;
        require(distance <= limit, Reason::OutOfRange { distance, limit })?;
        require(unit == target || self.sight(unit, target).is_some(), NO_SIGHT)
    }
}

impl Play<'_, '_> {
    pub(crate) fn harvest(&mut self, unit: Unit, token: u8) {
        let scenario = self.scenario;
        let taken = &mut self.table.tokens[usize::from(token)];
        let profile = &scenario[unit].profile;
        let options = &scenario.options;
        let element = taken.element;
        taken.harvested = true;
        let components = *match (element == profile.element, profile.master) {
            (true, true) => options.harvest_master,
            (true, false) => options.harvest_own,
            (false, _) => options.harvest_other,
        } as u8;
        let store = &mut self.table[unit].components[element as usize];
        *store = store.saturating_add(components);
        let token = || scenario.id(Thing::Token(token));
        self.tell(|id| Event::Harvested { unit: id(unit), token: token(), element, components });
    }

    pub(crate) fn concentrate(&mut self, unit: Unit) {
        self.pay(unit, 1);
        self.table[unit].concentration += 1;
        let level = self.table[unit].concentration;
        self.tell(|id| Event::Concentrated { unit: id(unit), level });
    }

    pub(crate) fn cast(&mut self, unit: Unit, formula: u8, target: Unit) {
        let cause = Cause::Formula(formula);
        let model = &self.scenario[unit];
        let i = usize::from(formula);
        let formula = &model.formulas[i];
        let name = &model.profile.formulas[i];
        self.pay(unit, 1);
        self.table[unit].concentration = 0;
        self.table[unit].components[formula.element as usize] -= *formula.components as u8;
        self.tell(|id| Event::Cast { unit: id(unit), formula: name.clone(), target: id(target) });
        self.log.succeed();
        match formula.effect {
            Effect::KnockDown => self.knock_down(target),
            Effect::Wound => {
                self.wound(Hit { by: unit, unit: target, wounds: *formula.wounds as u8, cause })
            }
            Effect::Heal => self.heal(target, *formula.wounds as u8),
            Effect::Do => self.begin(Firing::spell(unit, formula.ability, target)),
        }
    }
}
