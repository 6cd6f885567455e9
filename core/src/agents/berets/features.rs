//! What the evaluation measures of a game: the forces, how they stand, the mission's work and the time.

use super::mission::squad::squad_centre;
use super::wound_value::{Victim, if_passed};
use crate::agents::evaluation::features::{Features, ONE};
use crate::berets::board::terrain::Cover;
use crate::berets::data::definitions::Weapon;
use crate::berets::data::dialect::Stat;
use crate::berets::data::unit_ids::Units;
use crate::berets::rules::attacks_to_hit::{Attack, AttackKind, ToHit};
use crate::berets::rules::dice::passing_faces;
use crate::berets::state::frames::Frame;
use crate::berets::state::game_state::Object;
use crate::berets::state::seen::Seen;
use crate::berets::{Cell, Goal, ObjectKind, Side, Tile, UnitId};
use crate::engine::Side as _;

/// Toughness is reckoned against a hit of this damage.
const USUAL_DAMAGE: i32 = 13;
/// Firepower is in hundredths of a wound an activation, and toughness in hundredths of a hit.
const USUAL_FORCE: i32 = 600;

pub(super) fn features(seen: Seen<'_>) -> Features {
    let mut out = Features::default();
    let forces = Side::BOTH.map(|side| Force::of(seen, side));
    for side in Side::BOTH {
        out.group(side.name());
        measure_side(seen, side, &forces[side.index()], &mut out);
        let briefing = seen.briefing(UnitId::first(side));
        briefing.measure(
            seen.scenario.goals.points_to_win,
            seen.scenario.turn_limit.into(),
            &mut out,
        );
    }
    out.group("both");
    let [berets, legion] = forces.map(|force| (force.firepower * force.toughness).isqrt());
    out.share("berets_share", 2 * berets, berets + legion);
    out.flag("berets_to_act", *seen.table.top() == Frame::Turn(Side::Berets));
    out.nearness("turn_limit", Some(i32::from(seen.scenario.turn_limit - seen.table.turn)), 3);
    out.share("berets_apart", spread(seen), 8);
    out.share("reserves", seen.table.overwatch.len() as i32, 4);
    out.group("markers");
    measure_markers(seen, &mut out);
    out.group("mission");
    measure_mission(seen, &mut out);
    out
}

/// A side's living fighters, added up.
#[derive(Default)]
struct Force {
    firepower: i32,
    toughness: i32,
    /// The firepower that has an enemy in sight and in range, and the part of it that has yet to act.
    engaged: i32,
    ready: i32,
    /// Each figure's firepower, times its nearness to the enemy.
    near: i32,
}

impl Force {
    fn of(seen: Seen<'_>, side: Side) -> Self {
        let table = seen.table;
        let lines = seen.sightlines();
        let enemies = seen.fighters(side.other());
        // The last of a force is the commonest, and stands for them all.
        let usual_enemy = seen.scenario.fighters.of(side.other()).iter().last();
        let mut force = Self::default();
        for unit in seen.living(side).iter() {
            let firepower = usual_enemy.map_or(0, |enemy| firepower(seen, unit, enemy));
            force.firepower += firepower;
            let fails = 20 - passing_faces(seen.armour_need(unit, USUAL_DAMAGE));
            force.toughness += i32::from(table.figures[unit].wounds_left) * 2000 / fails.max(4);
            if !table.board.has(unit) {
                continue;
            }
            let here = table.at(unit);
            let gaps = enemies.iter().map(|enemy| here.distance(table.at(enemy)));
            force.near += gaps.min().map_or(0, |gap| firepower * 6 / (6 + gap));
            let range = seen.scenario.weapons(unit).map(|(_, it)| it.range()).max().unwrap_or(0);
            let is_target = |at: Cell| here.distance(at) <= range.max(1) && lines.connect(here, at);
            if enemies.iter().any(|enemy| is_target(table.at(enemy))) {
                force.engaged += firepower;
                force.ready += firepower * i32::from(!table.activated.has(unit));
            }
        }
        force.firepower = force.firepower.min(30_000);
        force.toughness = force.toughness.min(30_000);
        force
    }
}

/// What a fighter's activation does to an enemy close by in the open, with its best weapon.
fn firepower(seen: Seen<'_>, unit: UnitId, target: UnitId) -> i32 {
    let from = Cell::at(0, 0);
    let by_weapon = |(_, weapon): (u8, &Weapon)| {
        let shoots = weapon.range() > 1;
        let kind = if shoots { AttackKind::Shot } else { AttackKind::Melee };
        let to = Cell::at(weapon.range().clamp(1, 5), 0);
        let attack = Attack { unit, from, target, to, kind, cover: Cover::None, aimed: false };
        let hit = Victim { unit: target, wound: 100 }.typical_value(seen, &attack, weapon);
        // Whoever must come close spends much of his time on the way.
        match seen.to_hit(&attack, weapon) {
            Some(ToHit::Test(need)) if shoots => if_passed(hit, need),
            Some(ToHit::Test(need)) => if_passed(hit, need) * 2 / 3,
            Some(ToHit::Template) => hit * 2 / 3,
            None => 0,
        }
    };
    let best = seen.scenario.weapons(unit).map(by_weapon).max().unwrap_or(0);
    best * i32::from(seen.actions_of(unit))
        + 3 * seen.statistic::<i32>(unit, Stat::DarkSymmetry).clamp(0, 20)
}

fn measure_side(seen: Seen<'_>, side: Side, force: &Force, out: &mut Features) {
    let table = seen.table;
    let living = seen.living(side);
    let count = |units: Units| units.len() as i32;
    out.size("firepower", force.firepower, USUAL_FORCE);
    out.size("toughness", force.toughness, USUAL_FORCE);
    out.nearness("few", Some(count(living)), 2);
    out.share("engaged", force.engaged, force.firepower);
    out.share("ready", force.ready, force.firepower);
    out.share("near", force.near, force.firepower);
    out.share("to_activate", count(seen.unactivated(side) & living), count(living));
    let afflicted =
        living.filter(|it| (table.panicked | table.blinded).has(it) || table.figures[it].pain > 0);
    out.share("afflicted", count(afflicted), count(living));
}

/// How far a Beret is from the middle of the squad, on average.
fn spread(seen: Seen<'_>) -> i32 {
    let squad = seen.fighters(Side::Berets);
    let centre = squad_centre(seen);
    squad.iter().map(|it| centre.distance(seen.table.at(it))).sum::<i32>()
        / squad.len().max(1) as i32
}

/// The markers, and the fighters that are still to come.
fn measure_markers(seen: Seen<'_>, out: &mut Features) {
    let scenario = seen.scenario;
    let table = seen.table;
    let squad = seen.fighters(Side::Berets);
    let legion = seen.living(Side::Legion);
    let is_close = |unit: UnitId| {
        let tiles = |post: Tile, beret| post.distance(table.at(beret).tile(), scenario.diagonals);
        seen.post_of(unit).is_some_and(|post| squad.iter().any(|it| tiles(post.tile, it) <= 1))
    };
    let count = |units: Units| units.len() as i32;
    out.share("hidden", count(legion & table.hidden), count(legion));
    out.share("close", count(legion.filter(is_close)), count(legion));
    out.share("decoys", count(table.hidden & scenario.decoys()), 4);
    let commanders = (scenario.commanders & legion).iter();
    let wounds = commanders.map(|it| i32::from(table.figures[it].wounds_left)).sum::<i32>();
    out.share("commander", wounds, 3);
    let flow = i32::from(scenario.reinforcements_per_turn) * wounds.min(1);
    out.share("reinforcements", flow, 1);
    out.share("returning", flow.min(1) * count(scenario.reinforcements & table.dead), 6);
    let below = scenario.fighters.of(Side::Legion) - scenario.absent_below;
    out.share("garrison", if seen.is_last_level() { 0 } else { count(below) }, 10);
}

/// The work that the book's goals still ask, and the way to it.
fn measure_mission(seen: Seen<'_>, out: &mut Features) {
    let scenario = seen.scenario;
    let table = seen.table;
    let quota = i32::from(scenario.quota);
    let holds = scenario.goal == Goal::Hold;
    out.flag("prisoners_to_find", holds && !table.board.has(UnitId::OBJECTIVE));
    out.nearness(
        "prisoners_held",
        (holds && seen.holds_objective()).then_some(quota - i32::from(table.held)),
        2,
    );

    let seeks = scenario.goal == Goal::FindEntrances || !seen.is_last_level();
    let entrances = seen.entrances();
    let wanted = match scenario.goal {
        Goal::FindEntrances => entrances.undiscovered,
        _ => usize::from(seeks && entrances.intact == 0),
    };
    out.share("entrances_to_find", wanted as i32, 3);
    out.nearness(
        "entrances_to_lose",
        (seeks && entrances.intact == 0).then_some(entrances.undiscovered as i32),
        1,
    );
    let objects =
        |is: fn(&Object) -> bool| table.objects.iter().filter(|it| seeks && is(it)).count() as i32;
    out.share("hidden_objects", objects(|it| *it == Object::Hidden), 18);
    out.share("detected_objects", objects(|it| matches!(it, Object::FaceDown(_))), 4);
    out.share("gone_below", table.inside.len() as i32, seen.living(Side::Berets).len() as i32);

    let to_map =
        if scenario.goal == Goal::Map { (quota - table.mapped.len() as i32).max(0) } else { 0 };
    out.share("tiles_to_map", to_map, 6);
    out.flag("leaving", seen.has_mapped_enough());
    let squad = seen.fighters(Side::Berets).iter().map(|beret| table.at(beret));
    let is_mapped_next = |at: Cell| !table.mapped.has(at.tile()) && seen.controls(seen.zone_at(at));
    let mut mapped_next = squad.clone().filter(|&at| seen.is_mapping() && is_mapped_next(at));
    out.flag("mapping", to_map > 0 && mapped_next.next().is_some());

    let places = places_of_work(seen, wanted > 0);
    let gap = |from: Cell| places.iter().map(|&to| from.distance(to)).min();
    let gaps = squad.filter_map(gap);
    out.nearness("nearest_to_work", gaps.clone().min(), 8);
    let mean = gaps.clone().sum::<i32>().checked_div(gaps.count() as i32);
    out.put("way_to_work", mean.map_or(0, |mean| ONE * mean / 16));
}

/// Where the Berets have to get to next, whether they know it or not.
fn places_of_work(seen: Seen<'_>, seeks_entrance: bool) -> Vec<Cell> {
    let table = seen.table;
    if seeks_entrance {
        let secrets =
            Tile::all().flat_map(|tile| seen.secret_objects(tile).map(move |it| (tile, it)));
        let entrances = secrets.filter(|(_, (_, kind))| *kind == ObjectKind::Entrance);
        return entrances
            .map(|(tile, (slot, _))| table.objects[slot].cell().unwrap_or(tile.middle()))
            .collect();
    }
    match seen.scenario.goal {
        Goal::Hold if table.board.has(UnitId::OBJECTIVE) => vec![table.at(UnitId::OBJECTIVE)],
        Goal::Hold => seen.tile_of(UnitId::OBJECTIVE).map(Tile::middle).into_iter().collect(),
        Goal::Map if !seen.is_last_level() => table
            .objects
            .iter()
            .filter_map(|it| it.cell())
            .filter(|&at| seen.leads_below(at))
            .collect(),
        Goal::Map if seen.has_mapped_enough() => table.gate.into_iter().collect(),
        Goal::Map => Tile::all().filter(|&it| !table.mapped.has(it)).map(Tile::middle).collect(),
        _ => Vec::new(),
    }
}
