//! What the effects of abilities are worth on this board, and which uses the script thinks of.

use super::wound_value::{Victim, if_passed, wound_value};
use crate::abilities::book::Named;
use crate::abilities::definition::Targets;
use crate::abilities::evaluate::Evaluator;
use crate::abilities::expression::Verb;
use crate::abilities::firing::{Deed, Firing};
use crate::abilities::roster::Held;
use crate::abilities::world::Fighter;
use crate::agents::ability_value::Appraiser;
use crate::berets::board::geometry::Cell;
use crate::berets::board::region::Region;
use crate::berets::data::definitions::Weapon;
use crate::berets::data::dialect::Stat;
use crate::berets::data::unit_ids::{Side, UnitId, Units};
use crate::berets::rules::attacks_to_hit::{Attack, ToHit};
use crate::berets::state::choice::{Choice, Mark};
use crate::berets::state::game_state::Table;
use crate::berets::state::seen::Seen;
use crate::engine::Side as _;

/// About what one action is worth, and one point that an ability scores.
const ACTION: i32 = 100;
const POINT: i32 = 400;
/// Figures further apart than this are no threat to each other.
const THREAT_RANGE: i32 = 18;

impl Appraiser for Seen<'_> {
    fn evaluator(&self) -> Evaluator<'_> {
        Seen::evaluator(self)
    }

    fn if_passed(&self, worth: i32, firing: &Firing, _: Fighter) -> i32 {
        let rule = self.scenario.abilities.rule(firing.ability);
        if_passed(worth, Seen::evaluator(self).need(rule, &firing.binding()))
    }

    fn deed(&self, firing: &Firing, deed: Deed) -> i32 {
        let seen = *self;
        let by = UnitId::from_index(firing.bearer);
        let for_side = |side: Side, worth: i32| if side == by.side() { worth } else { -worth };
        match deed {
            Deed::On { verb, figure, amount } => {
                let unit = UnitId::from_index(figure);
                for_side(unit.side(), worth_to(seen, firing, verb, unit, amount))
            }
            Deed::Score { side, points } => for_side(Side::BOTH[side], points * POINT),
            Deed::Smoke(cloud) => {
                let friends = seen.fighters(by.side());
                gain(seen, friends, |table| _ = table.abilities.lay_cloud(cloud))
            }
            Deed::Play { .. } | Deed::Reroll | Deed::Mark { .. } => 0,
        }
    }
}

/// What an effect is worth to the figure that it befalls.
fn worth_to(seen: Seen<'_>, firing: &Firing, verb: Verb, unit: UnitId, amount: i32) -> i32 {
    let roster = &seen.scenario.abilities;
    let by = UnitId::from_index(firing.bearer);
    let wounds = i32::from(seen.table.figures[unit].wounds_left);
    match verb {
        Verb::Hit => -Victim::of(seen, unit).hit_value(seen, amount, 1),
        Verb::Wound => -wound_value(seen, unit) * amount.min(wounds),
        Verb::Heal => wound_value(seen, unit) * amount,
        Verb::Actions => ACTION * amount.clamp(-3, 3),
        Verb::Attack => {
            let slot = seen.best_weapon(by, unit, firing.occasion.weapon);
            -slot.map_or(0, |slot| plain_value(seen, by, unit, seen.scenario.weapon(by, slot)))
        }
        Verb::Give(ability) => gain(seen, unit.into(), |table| {
            table.abilities.give(
                roster,
                unit.fighter(),
                Named { ability, n: amount as i16 },
                firing.bearer,
            );
        }),
        Verb::Remove(ability) => gain(seen, unit.into(), |table| {
            _ = table.abilities.remove(roster, unit.fighter(), ability)
        }),
        Verb::Push => {
            let to = seen.pushed_to(
                unit,
                firing.occasion.at.map_or(seen.table.at(by), Cell::of_place),
                amount,
            );
            gain(seen, unit.into(), |table| {
                table.lift(unit);
                table.put(unit, to, table.figures[unit].facing);
            })
        }
        Verb::KnockDown => 0,
    }
}

/// What one action with a weapon does to its target, triggers aside.
fn plain_value(seen: Seen<'_>, unit: UnitId, target: UnitId, weapon: &Weapon) -> i32 {
    let attack = seen.attack_as_placed(unit, target, weapon);
    let hit = Victim::of(seen, attack.target).volley_value(seen, &attack, weapon);
    match seen.to_hit(&attack, weapon) {
        Some(ToHit::Test(need)) => if_passed(hit, need),
        Some(ToHit::Template) => hit,
        None => 0,
    }
}

/// How much better some figures stand after a change to the table. The rules say what it does to
/// each attack, so it counts for what it is, under whatever conditions.
fn gain(seen: Seen<'_>, units: Units, change: impl FnOnce(&mut Table)) -> i32 {
    let mut table = *seen.table;
    change(&mut table);
    let after = Seen { table: &table, ..seen };
    units.iter().map(|unit| standing(after, unit) - standing(seen, unit)).sum()
}

/// The harm that a figure can do in a turn, less its share of what can be done to it.
fn standing(seen: Seen<'_>, unit: UnitId) -> i32 {
    let threat = |from: UnitId, to: UnitId| {
        let weapons = seen.scenario.weapons(from).map(|(_, weapon)| weapon);
        let able = weapons.filter(|weapon| {
            seen.is_loaded(from, weapon).is_ok() && seen.can_strike(from, to, weapon)
        });
        able.map(|weapon| plain_value(seen, from, to, weapon)).max().unwrap_or(0)
            * i32::from(seen.actions_of(from))
    };
    let here = seen.table.at(unit);
    let foes = seen
        .fighters(unit.side().other())
        .filter(|foe| here.distance(seen.table.at(foe)) <= THREAT_RANGE);
    let offence = foes.iter().map(|foe| threat(unit, foe)).max().unwrap_or(0);
    let danger: i32 = foes.iter().map(|foe| threat(foe, unit)).sum();
    let targets = seen.fighters(unit.side()).len().clamp(1, 3) as i32;
    let stat = |stat| seen.statistic::<i32>(unit, stat).clamp(0, 20);
    // These tell in fights that have yet to begin.
    let promise = 10
        * (stat(Stat::Melee)
            + stat(Stat::Shooting)
            + stat(Stat::Armour)
            + stat(Stat::DarkSymmetry))
        + 3 * stat(Stat::Authority)
        + 20 * stat(Stat::Move)
        + ACTION / 2 * stat(Stat::Actions);
    offence - danger / targets + promise
}

/// What a use is worth, if the figure could make it once it has turned.
fn use_value(seen: Seen<'_>, unit: UnitId, action: u8, on: Mark) -> Option<i32> {
    seen.may_use_when_facing(unit, action, on).ok().map(|firing| seen.ability(&firing))
}

/// Hands over the uses that would do some good, each with its worth and its cost. Of cells, it tries
/// those on and next to a figure.
pub(super) fn each_good_use(seen: Seen<'_>, unit: UnitId, take: &mut dyn FnMut(Choice, i32, u8)) {
    if seen.scenario.abilities.actions.is_empty() {
        return;
    }
    let fighters = seen.table.board & seen.scenario.fighters;
    let mut crowded = Region::EMPTY;
    fighters.iter().for_each(|it| crowded.insert_around(seen.table.at(it), 1));
    for (action, held) in seen.evaluator().usable(unit.fighter()) {
        let cost = seen.scenario.abilities.rule(held.ability).cost;
        seen.each_mark(unit, action, &mut |on| {
            if !matches!(on, Mark::Cell(at) if !crowded.has(at))
                && let Some(worth @ 1..) = use_value(seen, unit, action, on)
            {
                take(Choice::Use { action, on }, worth, cost);
            }
        });
    }
}

/// The best that one action could do to the target of an attack, from where that is imagined.
#[cold]
pub(super) fn best_use_against(seen: Seen<'_>, attack: &Attack) -> i32 {
    let Attack { unit, from, target, to, .. } = *attack;
    let mut table = *seen.table;
    if from != table.at(unit) {
        table.lift(unit);
        table.put(unit, from, from.facing_to(to));
    }
    let there = Seen { table: &table, ..seen };
    let worth = |(action, held): (u8, &Held)| {
        let rule = seen.scenario.abilities.rule(held.ability);
        let on = match rule.targets {
            Targets::Enemy => Mark::Figure(target),
            Targets::Cell => Mark::Cell(to),
            Targets::Bearer | Targets::Friend => return None,
        };
        Some(use_value(there, unit, action, on)? / i32::from(rule.cost.max(1)))
    };
    there.evaluator().usable(unit.fighter()).filter_map(worth).max().unwrap_or(0)
}
