//! Fighting: whom to attack, with what, and from where.

use super::attack_value::{self, Stand};
use super::candidates::{Move, Shortlist};
use super::travel::Router;
use crate::berets::board::region::Region;
use crate::berets::data::definitions::Effect;
use crate::berets::rules::sight::Sightlines;
use crate::berets::state::choice::Choice;
use crate::berets::state::frames::{Activation, Deed};
use crate::berets::state::game_state::Seen;
use crate::berets::{Cell, Side, UnitId};
use crate::engine::{List, Rng, Side as _};

/// Only this many of the nearest enemies are reckoned with.
const FOES: usize = 4;
/// Enemies further off than this are left alone.
const EARSHOT: i32 = 18;
/// The most cells of a kind that are tried for sight.
const GLANCES: usize = 10;

/// A figure's view of the fight around it.
pub(super) struct Fray<'a> {
    seen: Seen<'a>,
    unit: UnitId,
    lines: Sightlines<'a>,
    /// Nearest first.
    pub foes: List<UnitId, FOES>,
}

/// The best use of some actions against one target.
#[derive(Clone, Copy)]
pub(super) struct Blow {
    pub worth: i32,
    pub target: UnitId,
    pub first: Choice,
}

impl<'a> Fray<'a> {
    pub fn around(seen: Seen<'a>, unit: UnitId, at: Cell) -> Option<Self> {
        let mut near = [(EARSHOT + 1, unit); FOES];
        for foe in seen.fighters(unit.side().other()).iter() {
            let mut entry = (at.distance(seen.table.at(foe)), foe);
            for place in &mut near {
                if entry.0 < place.0 {
                    std::mem::swap(place, &mut entry);
                }
            }
        }
        let foes: List<_, FOES> =
            near.iter().map(|&(_, foe)| foe).take_while(|&foe| foe != unit).collect();
        (!foes.is_empty()).then(|| Self {
            seen,
            unit,
            lines: seen.sightlines_without(unit.into()),
            foes,
        })
    }

    pub fn stand(&self, from: Cell, target: UnitId) -> Stand {
        let to = self.seen.table.at(target);
        let (adjacent, cover) =
            (self.seen.table.grid.adjacent(from, to), self.lines.look(from, to));
        Stand { unit: self.unit, from, target, adjacent, cover }
    }

    /// The most that `actions` can do from a stand.
    pub fn blow(&self, stand: &Stand, actions: i32, may_aim: bool) -> Option<Blow> {
        let (seen, Stand { unit, target, .. }) = (self.seen, *stand);
        if actions <= 0 || (stand.cover.is_none() && !stand.adjacent) {
            return None;
        }
        let aimed =
            seen.table.figures[unit].aim == Some(target) && stand.from == seen.table.at(unit);
        let mut best = (0, 0, Choice::End);
        for (slot, weapon) in seen.scenario.weapons(unit) {
            let [plain, sighted] = attack_value::of_attack(seen, stand, weapon);
            let each = if aimed { sighted } else { plain };
            if each * actions > best.0 {
                best = (each * actions, each, Choice::Attack { target, slot });
            }
            if may_aim && sighted * (actions - 1) > best.0 {
                best = (sighted * (actions - 1), sighted, Choice::Aim(target));
            }
        }
        // Actions left after a kill may find no other target.
        let life =
            attack_value::of_wound(seen, target) * i32::from(seen.table.figures[target].wounds);
        let (mut total, each, mut first) = (best.0.min(best.1 + life), best.1, best.2);
        if stand.cover.is_some() && seen.may_use_powers(unit).is_ok() {
            let (distance, mut gain) = (stand.from.distance(seen.table.at(target)), 0);
            for (power, stats) in seen.powers().filter(|(_, p)| p.effect != Effect::Imprison) {
                let more = attack_value::of_power(seen, unit, target, stats) - each;
                if distance <= *stats.range && more > gain {
                    (gain, first) = (more, Choice::Cast { target, power });
                }
            }
            total += gain;
        }
        (total > 0).then_some(Blow { worth: total, target, first })
    }

    /// What the foe of a stand threatens in return, shared with the other targets that it has.
    fn danger(&self, stand: &Stand) -> i32 {
        let (seen, foe) = (self.seen, stand.target);
        let (kit, at) = (&seen.scenario.kits[foe], seen.table.at(foe));
        let (distance, actions) = (stand.from.distance(at), i32::from(kit.actions));
        let cover =
            stand.cover.map(|_| seen.cover_penalty(self.unit, self.lines.cover(at, stand.from)));
        let to_close = (distance + i32::from(kit.pace) - 2) / i32::from(kit.pace.max(1));
        let threat = |(_, weapon): (u8, &crate::berets::data::definitions::Weapon)| {
            let hit = attack_value::of_hit(seen, self.unit, *weapon.damage, *weapon.multiplier);
            let blows = if weapon.melee { actions - to_close } else { 0 };
            let shot = match cover.filter(|_| !stand.adjacent && distance <= weapon.range()) {
                Some(_) if *weapon.template > 0 => hit,
                Some(cover) => {
                    actions
                        * attack_value::if_passed(hit, seen.shot_need(foe, weapon, distance, cover))
                }
                None => 0,
            };
            shot.max(blows * attack_value::if_passed(hit, seen.melee_need(foe, weapon)))
        };
        let share = if self.unit.side() == Side::Berets { 4 } else { 6 };
        seen.scenario.weapons(foe).map(threat).max().unwrap_or(0) / share
    }

    /// What it is worth to be on a cell with `actions` left, and the blow that it would strike.
    pub fn prospect(&self, from: Cell, actions: i32) -> (i32, Option<Blow>) {
        let (mut danger, mut best) = (0, None::<Blow>);
        let may_aim = from.distance(self.nearest(from)) > 1;
        for &foe in &self.foes {
            let stand = self.stand(from, foe);
            danger += self.danger(&stand);
            best = self
                .blow(&stand, actions, may_aim)
                .into_iter()
                .chain(best)
                .max_by_key(|blow| blow.worth);
        }
        (best.map_or(0, |blow| blow.worth) - danger, best)
    }

    pub fn nearest(&self, from: Cell) -> Cell {
        let cells = self.foes.iter().map(|&foe| self.seen.table.at(foe));
        cells.min_by_key(|&cell| from.distance(cell)).unwrap_or(from)
    }

    /// A few cells of `band` that see the nearest foe: some in cover, some at a good range.
    fn spots(
        &self,
        band: &Region,
        close: &Region,
        shelter: &Region,
        most: usize,
        rng: &mut Rng,
    ) -> List<Cell, 12> {
        let (foe, mut spots) = (self.seen.table.at(self.foes[0]), List::new());
        let near = if band.meets(close) { *band & *close } else { *band };
        for pool in [*band & *shelter, near] {
            let mut pool: List<Cell, 128> = pool.iter().take(128).collect();
            let enough = spots.len() + most;
            for _ in 0..GLANCES.min(pool.len()) {
                let cell = pool.swap_remove(rng.below(pool.len()));
                if spots.len() < enough && !spots.contains(&cell) && self.lines.connect(cell, foe) {
                    spots.push(cell);
                }
            }
        }
        spots
    }
}

/// Offers the attacks that the active figure has where it stands, and from a few cells nearby.
/// Scores are gains over standing idle.
pub(super) fn weigh(
    seen: Seen<'_>,
    active: &Activation,
    router: &mut Router,
    rng: &mut Rng,
    list: &mut Shortlist,
) {
    let (unit, here) = (active.unit, seen.table.at(active.unit));
    let Some(fray) = Fray::around(seen, unit, here) else { return };
    let mut standing = 0;
    if seen.may_stay(active).is_ok() {
        standing = weigh_standing(&fray, active, list);
    }
    // Once it has moved or begun to fire, it stays for as long as it has a target.
    let settled = standing > 0 && active.actions < seen.actions_of(unit);
    if active.actions > 1 && (!settled || list.is_wide()) {
        weigh_moving(&fray, active, router, rng, list);
    }
}

fn weigh_standing(fray: &Fray<'_>, active: &Activation, list: &mut Shortlist) -> i32 {
    let (seen, unit) = (fray.seen, active.unit);
    let (figure, may_aim, mut best) =
        (seen.table.figures[unit], seen.may_take_aim(unit).is_ok(), 0);
    let unbound = Activation { trail: List::new(), ..*active };
    for &foe in &fray.foes {
        let (stand, at) = (fray.stand(figure.at, foe), seen.table.at(foe));
        let ahead = figure.at.has_in_arc(figure.facing, at);
        let actions = i32::from(active.actions) - i32::from(!ahead && active.last != Deed::Step);
        let Some(blow) = fray.blow(&stand, actions, may_aim) else { continue };
        let first = if ahead { blow.first } else { Choice::Face(figure.at.facing_to(at)) };
        if list.wants(blow.worth) && seen.judge(&unbound, first).is_ok() {
            list.offer(blow.worth, first);
        }
        best = best.max(blow.worth);
    }
    if !seen.table.fallen.is_empty() && seen.may_use_powers(unit).is_ok() {
        for (power, stats) in seen.powers().filter(|(_, power)| power.effect == Effect::Imprison) {
            for target in
                seen.table.fallen.iter().filter(|&t| seen.may_imprison(unit, t, stats).is_ok())
            {
                let rest = best * i32::from(active.actions - 1) / i32::from(active.actions);
                list.offer(
                    attack_value::of_power(seen, unit, target, stats) + rest,
                    Choice::Cast { target, power },
                );
            }
        }
    }
    if seen.may_treat(unit).is_ok() {
        for friend in seen.fighters(unit.side()).iter().filter(|&f| seen.may_heal(unit, f).is_ok())
        {
            let worth = attack_value::if_passed(
                attack_value::of_wound(seen, friend),
                seen.authority_need(unit),
            );
            list.offer(worth, Choice::Heal(friend));
        }
    }
    best
}

fn weigh_moving(
    fray: &Fray<'_>,
    active: &Activation,
    router: &mut Router,
    rng: &mut Rng,
    list: &mut Shortlist,
) {
    let (seen, unit) = (fray.seen, active.unit);
    let mut walk = seen.walk(active);
    let legs = walk.legs;
    // It keeps an action to strike with, and does not blunder into what it cannot see.
    walk.legs.total = legs.total.saturating_sub(legs.pace);
    walk.blocked |= walk.stops;
    router.flood.run(seen, &walk, &Region::EMPTY);
    let reach = seen.scenario.weapons(unit).map(|(_, weapon)| weapon.range()).max().unwrap_or(0);
    let (grid, foe) = (&seen.table.grid, seen.table.at(fray.foes[0]));
    let close = Region::around(foe, (reach - 1).clamp(1, 8));
    let shelter = (grid.thicket | grid.jungle | grid.rock).behind(walk.from.facing_to(foe));
    let (layers, mut idle) = (router.flood.layers(), None);
    // The cells that cost no action, one action, two, and so on.
    let free = layers.len().min(usize::from(legs.points()) + 1);
    let bands =
        [&layers[1..free]].into_iter().chain(layers[free..].chunks(legs.pace.max(1).into()));
    for (actions, band) in
        (1..=i32::from(active.actions)).rev().zip(bands).filter(|(_, band)| !band.is_empty())
    {
        let band = band.iter().fold(Region::EMPTY, |band, layer| band | *layer);
        let most = if list.is_wide() { 3 } else { 1 + usize::from(actions > 1) };
        for cell in fray.spots(&band, &close, &shelter, most, rng) {
            let idle = *idle.get_or_insert_with(|| fray.prospect(walk.from, 0).0);
            if let (worth, Some(blow)) = fray.prospect(cell, actions)
                && list.wants(worth - idle)
            {
                let facing = cell.facing_to(seen.table.at(blow.target));
                list.offer(worth - idle, Move::Walk(router.path_to(seen, &walk, cell), facing));
            }
        }
    }
}
