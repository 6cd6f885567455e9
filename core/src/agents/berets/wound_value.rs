//! What figures and wounds are worth, in points.

use crate::abilities::definition::Hook;
use crate::abilities::roster::{Held, Source};
use crate::abilities::world::{World, holds};
use crate::berets::data::definitions::Weapon;
use crate::berets::data::dialect::Stat;
use crate::berets::data::unit_ids::{Side, UnitId};
use crate::berets::rules::attacks_to_hit::Attack;
use crate::berets::rules::dice::passing_faces;
use crate::berets::state::frames::SIDES;
use crate::berets::state::seen::Seen;
use crate::engine::Side as _;
use crate::goals::definition::NoFighters;

const FACES: i32 = SIDES as i32;

/// What one wound of a unit is worth. The Berets are few, and must live to do the mission. One on
/// whom a goal hangs is worth most.
pub(crate) fn wound_value(seen: Seen<'_>, unit: UnitId) -> i32 {
    let kit = &seen.scenario.kits[unit];
    let mut worth =
        400 + 30 * i32::from(kit.melee.max(kit.shooting)) + 20 * i32::from(kit.dark_symmetry);
    if seen.scenario.abilities.is_active() {
        worth += perks(seen, unit);
    }
    if seen.scenario.goals.are_judged {
        worth *= stake(seen, unit);
    }
    if unit.side() == Side::Berets { 2 * worth } else { worth }
}

/// How many times its usual worth the goals make a figure's life.
#[cold]
fn stake(seen: Seen<'_>, unit: UnitId) -> i32 {
    let goals = &seen.scenario.goals;
    let side = unit.side().index();
    // To kill the last of them would throw a lead away.
    let would_draw = goals.no_fighters[side] == NoFighters::Draw
        && seen.living(unit.side()).len() == 1
        && seen.points(1 - side) >= seen.points(side);
    match holds(goals.prized, unit.fighter()) {
        _ if would_draw && !goals.is_won_by_killing(unit.fighter()) => 0,
        _ if goals.spares(unit.fighter(), seen.living(unit.side()).bits(), seen.table.met) => 0,
        true => 3,
        false => 1,
    }
}

/// `worth`, times the chance of passing a test.
#[inline]
pub(crate) fn if_passed(worth: i32, need: i32) -> i32 {
    worth * passing_faces(need) / FACES
}

/// A figure that may be hit, with its [`wound_value`], which is slow to find among abilities.
#[derive(Clone, Copy)]
pub(crate) struct Victim {
    pub unit: UnitId,
    pub wound: i32,
}

impl Victim {
    #[inline]
    pub fn of(seen: Seen<'_>, unit: UnitId) -> Self {
        Self { unit, wound: wound_value(seen, unit) }
    }

    /// What a hit on it is worth, without the modifiers that count in attacks only.
    #[inline]
    pub fn hit_value(self, seen: Seen<'_>, damage: i32, tests: i32) -> i32 {
        self.tests_value(seen, seen.armour_need(self.unit, damage), tests)
    }

    #[inline]
    fn tests_value(self, seen: Seen<'_>, save: i32, tests: i32) -> i32 {
        let worth = self.wound;
        match i32::from(seen.table.figures[self.unit].wounds_left) {
            1 => self.kill_value(save, tests),
            wounds => (worth - if_passed(worth, save)) * tests.min(wounds),
        }
    }

    /// What the armour tests of an attack on it are worth, if all of its rolls hit.
    #[inline(always)]
    pub fn volley_value(self, seen: Seen<'_>, attack: &Attack, weapon: &Weapon) -> i32 {
        if seen.scenario.abilities.is_active() {
            return self.modified_volley_value(seen, *attack, weapon);
        }
        self.hit_value(seen, *weapon.damage, *weapon.multiplier) * *weapon.shots
    }

    /// The same, whatever wounds it has left.
    pub fn typical_value(self, seen: Seen<'_>, attack: &Attack, weapon: &Weapon) -> i32 {
        let save = seen.save_in(attack, weapon, 0);
        self.kill_value(save, seen.multiplier(attack, weapon)) * seen.shots(attack, weapon)
    }

    #[inline]
    fn kill_value(self, save: i32, tests: i32) -> i32 {
        self.wound - (0..tests).fold(self.wound, |lives, _| if_passed(lives, save))
    }

    #[cold]
    fn modified_volley_value(self, seen: Seen<'_>, attack: Attack, weapon: &Weapon) -> i32 {
        let save = seen.save_in(&attack, weapon, 0);
        let tests = seen.multiplier(&attack, weapon);
        self.tests_value(seen, save, tests) * seen.shots(&attack, weapon)
    }
}

/// What abilities add: each point that they give a skill, and something for each thing they can do.
#[cold]
fn perks(seen: Seen<'_>, unit: UnitId) -> i32 {
    let roster = &seen.scenario.abilities;
    let kit = &seen.scenario.kits[unit];
    let skill =
        [Stat::Melee, Stat::Shooting].map(|stat| seen.statistic::<i32>(unit, stat).clamp(0, 30));
    let is_own = |held: &&Held| {
        matches!(held.source, Source::Carried { .. })
            && seen.table.abilities.uses_left(roster, held) != Some(0)
    };
    let rules = roster
        .member(unit.fighter())
        .held
        .iter()
        .filter(is_own)
        .map(|held| roster.rule(held.ability));
    let deeds = rules.filter(|rule| rule.hook != Hook::Never || rule.is_aura()).count() as i32;
    30 * (skill[0].max(skill[1]) - i32::from(kit.melee.max(kit.shooting))) + 40 * deeds.min(5)
}
