//! The dice as `search` sees them: who throws each and why, and how much of a wound is luck.

use super::wound_value::{Victim, if_passed};
use crate::agents::playable::{DieKey, Luck};
use crate::berets::UnitId;
use crate::berets::data::definitions::Effect;
use crate::berets::rules::dice::{RollDue, passes};
use crate::berets::state::frames::{Frame, Test};
use crate::berets::state::game_state::Table;
use crate::berets::state::seen::Seen;

const WOUND: i32 = 1000;

pub(super) fn die_key(seen: Seen<'_>) -> DieKey {
    let RollDue { purpose, side, unit, .. } = seen.roll_due().expect("a die is due");
    DieKey { figure: unit.unwrap_or(UnitId::first(side)).fighter(), purpose: purpose as u8 }
}

pub(super) fn luck(seen: Seen<'_>, face: u8) -> Option<Luck> {
    let scenario = seen.scenario;
    let hit =
        |unit, damage, tests| (unit, Victim { unit, wound: WOUND }.hit_value(seen, damage, tests));
    // What passing the test does to the victim, beside failing it.
    let (victim, wounds) = match *seen.table.top() {
        Frame::Armour { victims, .. } => (victims.first()?, -WOUND),
        Frame::Test { unit, test: Test::Attack { target, slot } } => {
            let weapon = scenario.weapon(unit, slot);
            hit(target, *weapon.damage, *weapon.multiplier)
        }
        Frame::Test { test: Test::Cast { target, power }, .. } => {
            let power = scenario.catalogues.powers.get(power.into());
            (power.effect == Effect::Hit).then(|| hit(target, *power.damage, *power.multiplier))?
        }
        _ => return None,
    };
    let need = seen.need()?;
    let thousandths = wounds * i32::from(passes(face, need)) - if_passed(wounds, need);
    Some(Luck { victim: victim.fighter(), thousandths })
}

pub(super) fn imagine_wound(table: &mut Table, unit: UnitId) {
    let wounds = &mut table.figures[unit].wounds_left;
    *wounds = wounds.saturating_sub(1);
    if *wounds == 0 {
        table.lift(unit);
        table.dead.insert(unit);
    }
}
