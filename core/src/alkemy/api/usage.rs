//! The weapons, formulas and abilities that a game has, and that its actions and events use.

use super::action::Action;
use super::event::Event;
use crate::alkemy::data::enums::Side;
use crate::alkemy::data::scenario::Scenario;
use crate::alkemy::system::Alkemy;
use crate::engine::Side as _;
use crate::engine::usage::{TakeMeans, UsageModel};

impl UsageModel for Alkemy {
    #[expect(clippy::wildcard_enum_match_arm, reason = "no other action names its means")]
    fn means_of(action: &Action) -> Option<(&'static str, &str)> {
        match action {
            Action::Attack { weapon, .. } => Some(("weapon", weapon.as_ref()?)),
            Action::Cast { formula, .. } => Some(("formula", formula)),
            Action::Use { ability, .. } => Some(("ability", ability)),
            _ => None,
        }
    }

    fn each_carried(scenario: &Scenario, take: &mut TakeMeans<'_>) {
        for model in &scenario.models {
            let side = model.side.index();
            if model.weapon.is_some() {
                take(side, "weapon", &model.profile.weapon);
            }
            model.profile.formulas.iter().for_each(|formula| take(side, "formula", formula));
        }
        scenario.abilities.each_usable(take);
    }

    fn each_at_work(scenario: &Scenario, event: &Event, take: &mut TakeMeans<'_>) {
        if let Event::Triggered { unit, ability, .. } = event {
            let bearer = scenario.models.iter().find(|model| model.id == *unit);
            let side = bearer.expect("an event names a model of its game").side;
            scenario.abilities.count_trigger(side.index(), ability, take);
        } else if let Event::Rolled { roll, .. } = event {
            let thrower = usize::from(roll.side == Side::North.name());
            scenario.abilities.each_in_roll(thrower, roll, take);
        }
    }
}
