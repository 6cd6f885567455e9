//! What the Dark Symmetry is worth, in points: the harm that a power does, or that it prevents.

use super::mission::task::WORK;
use super::wound_value::{Victim, if_passed, wound_value};
use crate::abilities::firing::Firing;
use crate::agents::ability_value::Appraiser;
use crate::berets::UnitId;
use crate::berets::board::terrain::Cover;
use crate::berets::data::definitions::{Effect, Power};
use crate::berets::rules::attacks_to_hit::{Attack, AttackKind, ToHit};
use crate::berets::state::seen::Seen;
use crate::engine::Side as _;

/// The percentage of what a figure could do that it is taken to get done: it may die first, or a friend
/// may do as much in its place.
const LIKELY: i32 = 50;

/// What an action spent on a power is worth.
pub(super) fn power_value(seen: Seen<'_>, caster: UnitId, victim: Victim, power: &Power) -> i32 {
    let target = victim.unit;
    let effect = match power.effect {
        Effect::Hit => victim.hit_value(seen, *power.damage, *power.multiplier),
        Effect::Panic | Effect::Blind | Effect::Pain => {
            harm_prevented(seen, caster, target, power) * LIKELY / 100
        }
        Effect::Imprison => seen.body_for(caster, power).map_or(0, |body| wound_value(seen, body)),
        Effect::Do => {
            seen.ability(&Firing::spell(caster.fighter(), power.ability, target.fighter()))
        }
    };
    let resisted =
        if power.is_resisted() { if_passed(effect, seen.authority_need(target)) } else { 0 };
    if_passed(effect - resisted, seen.cast_need(caster, power))
}

/// The most that one of a caster's powers could wound a figure for, at a distance.
#[cold]
pub(super) fn power_threat(seen: Seen<'_>, caster: UnitId, victim: Victim, distance: i32) -> i32 {
    let powers = seen.powers().map(|(_, power)| power);
    let deadly = powers.filter(|power| power.effect == Effect::Hit && distance <= *power.range);
    deadly.map(|power| power_value(seen, caster, victim, power)).max().unwrap_or(0)
}

/// The rules say what an affliction does to each attack, so it counts for what it is, whatever the numbers.
fn harm_prevented(seen: Seen<'_>, caster: UnitId, target: UnitId, power: &Power) -> i32 {
    let mut table = *seen.table;
    table.afflict(target, power);
    menace(seen, target, caster) - menace(Seen { table: &table, ..seen }, target, caster)
}

/// What a figure could do with its reserve and its next activation: to a caster, who is taken to be in
/// its sight, to the nearest other enemy, or else for the mission.
fn menace(seen: Seen<'_>, unit: UnitId, caster: UnitId) -> i32 {
    let table = seen.table;
    let from = table.at(unit);
    let actions = i32::from(seen.actions_of(unit)) + i32::from(table.overwatch.has(unit));
    let pace = i32::from(seen.pace(unit)).max(1);
    let others = seen.fighters(unit.side().other()).without(caster).iter();
    let nearest = others.min_by_key(|&other| from.distance(table.at(other)));
    let mut most = WORK * actions;
    for target in nearest.into_iter().chain([caster]) {
        let to = table.at(target);
        let victim = Victim::of(seen, target);
        let may_shoot =
            seen.may_see(unit).is_ok() && seen.attack_kind(from, to) == AttackKind::Shot;
        let to_close = (from.distance(to) + pace - 2) / pace;
        let plans = [
            (AttackKind::Melee, actions - to_close),
            (AttackKind::Shot, actions * i32::from(may_shoot)),
        ];
        for (kind, actions) in plans {
            let attack = Attack { unit, from, target, to, kind, cover: Cover::None, aimed: false };
            for (_, weapon) in seen.scenario.weapons(unit) {
                let hit = victim.volley_value(seen, &attack, weapon);
                let each = match seen.to_hit(&attack, weapon) {
                    Some(ToHit::Test(need)) => if_passed(hit, need),
                    Some(ToHit::Template) => hit,
                    None => 0,
                };
                most = most.max(each * actions);
            }
        }
    }
    most
}
