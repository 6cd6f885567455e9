//! The weapons, powers and abilities that a game has, and that its actions and events use.

use super::action::Action;
use super::event::Event;
use crate::berets::data::dialect::Stat;
use crate::berets::data::scenario::Scenario;
use crate::berets::data::unit_ids::Side;
use crate::berets::system::BloodBerets;
use crate::engine::Side as _;
use crate::engine::usage::{TakeMeans, UsageModel};

impl UsageModel for BloodBerets {
    #[expect(clippy::wildcard_enum_match_arm, reason = "no other action names its means")]
    fn means_of(action: &Action) -> Option<(&'static str, &str)> {
        match action {
            Action::Attack { weapon, .. } => Some(("weapon", weapon)),
            Action::DarkSymmetry { power, .. } => Some(("power", power)),
            Action::Use { ability, .. } => Some(("ability", ability)),
            _ => None,
        }
    }

    fn each_carried(scenario: &Scenario, take: &mut TakeMeans<'_>) {
        let powers = &scenario.catalogues.powers;
        for unit in scenario.fighters.iter() {
            let side = unit.side().index();
            for (slot, _) in scenario.weapons(unit) {
                take(side, "weapon", scenario.weapon_id(unit, slot));
            }
            if scenario.kits[unit].printed(Stat::DarkSymmetry) > 0 {
                powers.iter().for_each(|(power, _)| take(side, "power", powers.id(power)));
            }
        }
        scenario.abilities.each_usable(take);
    }

    fn each_at_work(scenario: &Scenario, event: &Event, take: &mut TakeMeans<'_>) {
        if let Event::Triggered { unit, ability, .. } = event {
            scenario.abilities.count_trigger(unit.side().index(), ability, take);
        } else if let Event::Rolled { roll, .. } = event {
            let thrower = usize::from(roll.side == Side::Legion.name());
            scenario.abilities.each_in_roll(thrower, roll, take);
        }
    }
}
