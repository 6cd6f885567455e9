//! Fighting: whom to attack, with what, and from where.

use super::abilities::each_good_use;
use super::hazards::Hazards;
use super::mission::duty;
use super::moves::{Move, Purpose};
use super::power_value::power_value;
use super::surroundings::Surroundings;
use super::travel::Router;
use super::weights::Weights;
use super::wound_value::{Victim, if_passed, wound_value};
use crate::agents::candidates::Candidates;
use crate::berets::board::region::Region;
use crate::berets::data::definitions::Effect;
use crate::berets::state::choice::Choice;
use crate::berets::state::frames::Activation;
use crate::berets::state::seen::Seen;
use crate::engine::{List, Rng};

/// Offers the attacks that the active figure has where it stands, and from a few cells nearby.
/// Scores are gains over standing idle.
pub(super) fn weigh(
    seen: Seen<'_>,
    weights: &Weights,
    active: &Activation,
    router: &mut Router,
    rng: &mut Rng,
    list: &mut Candidates<Move>,
) {
    let unit = active.unit;
    let here = seen.table.at(active.unit);
    let Some(around) = Surroundings::around(seen, weights, unit, here) else {
        weigh_uses(seen, active, 0, list);
        return;
    };
    let mut standing = 0;
    if seen.may_stay(active).is_ok() {
        standing = weigh_standing(&around, active, list);
        standing = standing.max(weigh_uses(seen, active, standing, list));
    }
    // Once it has moved or begun to fire, it stays for as long as it has a target.
    let settled = standing > 0 && active.actions < seen.actions_of(unit);
    if active.actions > 1 && (!settled || list.is_wide()) {
        weigh_moving(&around, active, router, rng, list);
    }
}

fn weigh_standing(
    around: &Surroundings<'_>,
    active: &Activation,
    list: &mut Candidates<Move>,
) -> i32 {
    let seen = around.seen;
    let unit = active.unit;
    let figure = seen.table.figures[unit];
    let may_aim = seen.may_take_aim(unit).is_ok();
    let mut best = 0;
    let unbound = Activation { trail: List::new(), ..*active };
    for &foe in &around.foes {
        let at = seen.table.at(foe);
        let ahead = figure.at.has_in_arc(figure.facing, at);
        let actions = i32::from(active.actions) - i32::from(!ahead && !active.turns_for_free());
        if actions <= 0 {
            continue;
        }
        let stand = around.stand(figure.at, foe);
        let Some(blow) = around.blow(&stand, actions, may_aim) else { continue };
        let first = if ahead { blow.first } else { Choice::Face(figure.at.facing_to(at)) };
        if list.wants(blow.worth) && seen.may_choose(&unbound, first).is_ok() {
            list.offer(blow.worth, first);
        }
        best = best.max(blow.worth);
    }
    if active.actions == 0 {
        return best;
    }
    if !seen.table.fallen.is_empty() && seen.may_use_powers(unit).is_ok() {
        for (power, stats) in seen.powers().filter(|(_, power)| power.effect == Effect::Imprison) {
            for target in
                seen.table.fallen.iter().filter(|&t| seen.may_imprison(unit, t, stats).is_ok())
            {
                let rest = best * i32::from(active.actions - 1) / i32::from(active.actions);
                list.offer(
                    power_value(seen, unit, Victim::of(seen, target), stats) + rest,
                    Choice::Cast { target, power },
                );
            }
        }
    }
    if seen.may_treat(unit).is_ok() {
        for friend in seen.fighters(unit.side()).iter().filter(|&f| seen.may_heal(unit, f).is_ok())
        {
            let worth = if_passed(wound_value(seen, friend), seen.authority_need(unit));
            list.offer(worth, Choice::Heal(friend));
        }
    }
    best
}

/// Offers each good use of an ability, with what the actions left would do by `otherwise`, and
/// returns the best. Where that takes a turn to face it, the turn is offered.
#[inline]
pub(super) fn weigh_uses(
    seen: Seen<'_>,
    active: &Activation,
    otherwise: i32,
    list: &mut Candidates<Move>,
) -> i32 {
    let figure = seen.table.figures[active.unit];
    let unbound = Activation { trail: List::new(), ..*active };
    let actions = i32::from(active.actions);
    let mut best = 0;
    each_good_use(seen, active.unit, &mut |choice, worth, cost| {
        let Choice::Use { on, .. } = choice else { return };
        let behind = seen.cell_of(on).filter(|&at| !figure.at.has_in_arc(figure.facing, at));
        let left =
            actions - i32::from(cost) - i32::from(behind.is_some() && !active.turns_for_free());
        let first = behind.map_or(choice, |at| Choice::Face(figure.at.facing_to(at)));
        if left >= 0 && seen.may_choose(&unbound, first).is_ok() {
            let worth = worth + otherwise * left / actions.max(1);
            list.offer(worth, first);
            best = best.max(worth);
        }
    });
    best
}

fn weigh_moving(
    around: &Surroundings<'_>,
    active: &Activation,
    router: &mut Router,
    rng: &mut Rng,
    list: &mut Candidates<Move>,
) {
    let seen = around.seen;
    let unit = active.unit;
    let mut walk = seen.walk(active);
    let move_points = walk.move_points;
    // It keeps an action to strike with, and does not blunder into what it cannot see.
    walk.move_points.total = move_points.total.saturating_sub(move_points.pace);
    walk.blocked |= walk.stops;
    let mut allowed = seen.scenario.goals.are_judged.then(|| duty::bounds(seen, unit));
    if let Some(hazards) = Hazards::of(seen, unit) {
        walk.blocked |= hazards.to_cross;
        allowed = Some(allowed.unwrap_or(Region::EVERYWHERE) - hazards.to_stay);
    }
    router.flood.run(seen, &walk, &Region::EMPTY);
    let reach = seen.scenario.weapons(unit).map(|(_, weapon)| weapon.range()).max().unwrap_or(0);
    let grid = &seen.table.grid;
    let foe = seen.table.at(around.foes[0]);
    let close = Region::around(foe, (reach - 1).clamp(1, 8));
    let rows = grid.band(walk.from, walk.move_points.total.into());
    let shelter = (grid.light | grid.hard).behind(walk.from.facing_to(foe), rows);
    let layers = router.flood.layers();
    let mut idle = None;
    // The cells that cost no action, one action, two, and so on.
    let free = layers.len().min(usize::from(move_points.points()) + 1);
    let bands =
        [&layers[1..free]].into_iter().chain(layers[free..].chunks(move_points.pace.max(1).into()));
    for (actions, band) in
        (1..=i32::from(active.actions)).rev().zip(bands).filter(|(_, band)| !band.is_empty())
    {
        let mut cells = Region::EMPTY;
        band.iter()
            .for_each(|layer| cells.add_common(layer, allowed.as_ref().unwrap_or(layer), rows));
        let most = if list.is_wide() { 3 } else { 1 + usize::from(actions > 1) };
        for cell in around.spots((&cells, rows), &close, &shelter, most, rng) {
            let (Some(blow), in_sight) = around.best_blow(cell, actions) else { continue };
            let idle = *idle.get_or_insert_with(|| around.prospect(walk.from, 0).0);
            // Danger is slow to work out, and can only take away.
            if !list.wants(blow.worth - idle) {
                continue;
            }
            let worth = blow.worth - around.all_danger(cell, in_sight);
            if list.wants(worth - idle) {
                let facing = cell.facing_to(seen.table.at(blow.target));
                let path = router.path_to(seen, &walk, cell);
                list.offer(worth - idle, Move::Walk(path, facing, Purpose::Attack));
            }
        }
    }
}
