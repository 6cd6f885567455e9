//! What blows and shots are worth, in points. The needs come from the rules.

use super::wound_value::{Victim, if_passed};
use crate::abilities::definition::Hook;
use crate::agents::ability_value::Appraiser;
use crate::berets::UnitId;
use crate::berets::data::definitions::Weapon;
use crate::berets::rules::attacks_to_hit::{Attack, AttackKind, ToHit};
use crate::berets::state::seen::Seen;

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

/// What one action with a weapon is worth, if the rules allow it. `prey` is its target.
#[inline]
pub(crate) fn attack_value(
    seen: Seen<'_>,
    attack: &Attack,
    weapon: &Weapon,
    prey: Victim,
) -> AttackValue {
    let Attack { unit, target, .. } = *attack;
    let hit = |unit| {
        let victim = if unit == target { prey } else { Victim::of(seen, unit) };
        victim_value(seen, attack, weapon, victim)
    };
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
    if at_risk.is_some() && seen.needs_nerve(unit, target, weapon) {
        let nerve = seen.nerve_need(unit);
        return AttackValue {
            now: if_passed(value.now, nerve),
            aimed: if_passed(value.aimed, nerve),
        };
    }
    value
}

/// What it is worth that an attack hits `victim`, who may not be its target.
#[inline(always)]
fn victim_value(seen: Seen<'_>, attack: &Attack, weapon: &Weapon, victim: Victim) -> i32 {
    if !seen.scenario.abilities.is_active() && *weapon.shots == 1 {
        return victim.hit_value(seen, *weapon.damage, *weapon.multiplier);
    }
    let to = if victim.unit == attack.target { attack.to } else { seen.table.at(victim.unit) };
    full_value(seen, Attack { target: victim.unit, to, ..*attack }, weapon, victim)
}

/// What it is worth against one victim if every roll of an attack hits, with what its hits set off.
#[cold]
fn full_value(seen: Seen<'_>, attack: Attack, weapon: &Weapon, victim: Victim) -> i32 {
    if seen.is_loaded(attack.unit, weapon).is_err() {
        return 0;
    }
    let wounds = victim.volley_value(seen, &attack, weapon);
    if attack.unit.side() == attack.target.side() {
        return wounds;
    }
    wounds + seen.triggers(Hook::Hit, attack.unit.fighter(), attack.occasion(weapon))
}
