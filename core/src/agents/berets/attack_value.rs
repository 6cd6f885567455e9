//! What figures and blows are worth, in points. The needs come from the rules.

use crate::berets::data::definitions::{Effect, Power, Weapon};
use crate::berets::rules::dice::{Need, passing_faces};
use crate::berets::state::frames::SIDES;
use crate::berets::state::seen::Seen;
use crate::berets::{Cell, Cover, Side, UnitId};

const FACES: i32 = SIDES as i32;

/// What one wound of a unit is worth. The Berets are few, and must live to do the mission.
pub(crate) fn wound_value(seen: Seen<'_>, unit: UnitId) -> i32 {
    let kit = &seen.scenario.kits[unit];
    let worth =
        400 + 30 * i32::from(kit.melee.max(kit.shooting)) + 20 * i32::from(kit.dark_symmetry);
    if unit.side() == Side::Berets { 2 * worth } else { worth }
}

#[inline]
fn share(worth: i32, need: i32) -> i32 {
    worth * passing_faces(need) / FACES
}

/// `worth`, times the chance of passing a test.
#[inline(always)]
pub(crate) fn if_passed(worth: i32, need: Need) -> i32 {
    share(worth, need.total())
}

/// What a hit on `target` is worth.
#[inline]
pub(crate) fn hit_value(seen: Seen<'_>, target: UnitId, damage: i32, tests: i32) -> i32 {
    let worth = wound_value(seen, target);
    let save = seen.armour_need(target, damage).total();
    match i32::from(seen.table.figures[target].wounds_left) {
        1 => worth - (0..tests).fold(worth, |lives, _| share(lives, save)),
        wounds => (worth - share(worth, save)) * tests.min(wounds),
    }
}

/// Where an attack would be made from.
#[derive(Clone, Copy)]
pub(crate) struct Stand {
    pub unit: UnitId,
    pub from: Cell,
    pub target: UnitId,
    pub adjacent: bool,
    /// The target's; none without sight.
    pub cover: Option<Cover>,
}

/// What one action with a weapon is worth: as it is, and after an aim.
#[inline]
pub(crate) fn attack_value(seen: Seen<'_>, stand: &Stand, weapon: &Weapon) -> [i32; 2] {
    let Stand { unit, from, target, .. } = *stand;
    let to = seen.table.at(target);
    let hit = |victim| hit_value(seen, victim, *weapon.damage, *weapon.multiplier);
    let distance = from.distance(to);
    if stand.adjacent {
        return [if weapon.melee {
            if_passed(hit(target), seen.melee_need(unit, weapon))
        } else {
            0
        }; 2];
    }
    let Some(cover) =
        stand.cover.filter(|_| distance <= weapon.range() && !seen.table.blinded.has(unit))
    else {
        return [0; 2];
    };
    let at_risk = seen.friends_at_risk(unit, target).first();
    let worth = if *weapon.template > 0 {
        let victims = seen.under_template(from, to, *weapon.template).without(unit).iter();
        [victims.map(|v| if v.side() == unit.side() { -hit(v) } else { hit(v) }).sum(); 2]
    } else {
        let need =
            seen.shot_need(unit, weapon, distance, seen.cover_penalty(target, cover)).total();
        let gain = hit(target);
        let loss = at_risk.map_or(0, hit);
        let options = seen.scenario.options();
        let shot = |need| share(gain, need) - (loss - share(loss, need + *options.stray_margin));
        [shot(need), shot(need + *options.aim_bonus)]
    };
    if at_risk.is_some() && seen.needs_nerve(unit, target) {
        return worth.map(|worth| if_passed(worth, seen.nerve_need(unit)));
    }
    worth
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
