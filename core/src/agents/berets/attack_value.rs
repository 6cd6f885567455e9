//! What figures and blows are worth, in points. The needs come from the rules.

use crate::berets::data::definitions::{Effect, Power, Weapon};
use crate::berets::rules::attacks_to_hit::{Attack, AttackKind, ToHit};
use crate::berets::rules::dice::passing_faces;
use crate::berets::state::frames::SIDES;
use crate::berets::state::seen::Seen;
use crate::berets::{Side, UnitId};

const FACES: i32 = SIDES as i32;

/// What one wound of a unit is worth. The Berets are few, and must live to do the mission.
pub(crate) fn wound_value(seen: Seen<'_>, unit: UnitId) -> i32 {
    let kit = &seen.scenario.kits[unit];
    let worth =
        400 + 30 * i32::from(kit.melee.max(kit.shooting)) + 20 * i32::from(kit.dark_symmetry);
    if unit.side() == Side::Berets { 2 * worth } else { worth }
}

/// `worth`, times the chance of passing a test.
#[inline]
pub(crate) fn if_passed(worth: i32, need: i32) -> i32 {
    worth * passing_faces(need) / FACES
}

/// What a hit on `target` is worth.
#[inline]
pub(crate) fn hit_value(seen: Seen<'_>, target: UnitId, damage: i32, tests: i32) -> i32 {
    let worth = wound_value(seen, target);
    let save = seen.armour_need(target, damage);
    match i32::from(seen.table.figures[target].wounds_left) {
        1 => worth - (0..tests).fold(worth, |lives, _| if_passed(lives, save)),
        wounds => (worth - if_passed(worth, save)) * tests.min(wounds),
    }
}

/// What an attack is worth as it is, and after an aim.
pub(crate) struct AttackValue {
    pub now: i32,
    pub aimed: i32,
}

impl AttackValue {
    fn either_way(value: i32) -> Self {
        Self { now: value, aimed: value }
    }
}

/// What one action with a weapon is worth, if the rules allow it.
#[inline]
pub(crate) fn attack_value(seen: Seen<'_>, attack: &Attack, weapon: &Weapon) -> AttackValue {
    let Attack { unit, target, .. } = *attack;
    let hit = |victim| hit_value(seen, victim, *weapon.damage, *weapon.multiplier);
    let Some(to_hit) = seen.to_hit(attack, weapon) else { return AttackValue::either_way(0) };
    if let (AttackKind::Melee, ToHit::Test(need)) = (attack.kind, to_hit) {
        return AttackValue::either_way(if_passed(hit(target), need));
    }
    let at_risk = seen.friends_at_risk(unit, target).first();
    let value = match to_hit {
        ToHit::Template => {
            let victims =
                seen.under_template(attack.from, attack.to, *weapon.template).without(unit);
            let signed = |victim: UnitId| {
                if victim.side() == unit.side() { -hit(victim) } else { hit(victim) }
            };
            AttackValue::either_way(victims.iter().map(signed).sum())
        }
        ToHit::Test(need) => {
            let gain = hit(target);
            let loss = at_risk.map_or(0, hit);
            let shot =
                |need| if_passed(gain, need) - (loss - if_passed(loss, seen.strays_above(need)));
            let aimed = match seen.to_hit(&Attack { aimed: true, ..*attack }, weapon) {
                Some(ToHit::Test(need)) => shot(need),
                Some(ToHit::Template) | None => unreachable!("an aim changes only the need"),
            };
            AttackValue { now: shot(need), aimed }
        }
    };
    if at_risk.is_some() && seen.needs_nerve(unit, target) {
        let nerve = seen.nerve_need(unit);
        return AttackValue {
            now: if_passed(value.now, nerve),
            aimed: if_passed(value.aimed, nerve),
        };
    }
    value
}

/// What an action spent on a power is worth.
pub(crate) fn power_value(seen: Seen<'_>, unit: UnitId, target: UnitId, power: &Power) -> i32 {
    let table = seen.table;
    let whole = wound_value(seen, target);
    let fresh = |already: bool, share: i32| if already { 0 } else { whole / share };
    let effect = match power.effect {
        Effect::Hit => hit_value(seen, target, *power.damage, *power.multiplier),
        Effect::Panic => fresh(table.panicked.has(target), 5),
        Effect::Blind => fresh(table.blinded.has(target), 3),
        Effect::Pain => fresh(table.figures[target].pain > 0, 4),
        Effect::Imprison => whole / 2,
    };
    let resisted = if power.psychic { if_passed(effect, seen.authority_need(target)) } else { 0 };
    if_passed(effect - resisted, seen.cast_need(unit, power))
}
