//! Blood Berets as SARA sees it.

use super::BeretsScript;
use super::hazards::Hazards;
use super::mission::duty;
use super::mission::goals::is_late;
use super::moves::Move;
use super::placing::{place_figure, safe_cells};
use super::sara_actor::{Actor, harm};
use super::weights::Weights;
use crate::agents::candidates::Candidates;
use crate::agents::jobs::{Duty, Job};
use crate::agents::sara;
use crate::agents::sara::{Field, Foe, Gait, Moment, Order, Role, Soldier, Spot};
use crate::berets::board::grid::Grid;
use crate::berets::board::region::Region;
use crate::berets::board::terrain::Cover;
use crate::berets::data::definitions::{self};
use crate::berets::data::unit_ids::Units;
use crate::berets::rules::attacks_to_hit::{Attack, AttackKind};
use crate::berets::rules::paths::Flood;
use crate::berets::state::choice::Choice;
use crate::berets::state::frames::{Activation, Frame};
use crate::berets::state::game_state::Table;
use crate::berets::state::seen::Seen;
use crate::berets::{BloodBerets, Cell, Tile, UnitId};
use crate::engine::{Next, Rng, Side as _};

impl Field<BloodBerets> for BeretsScript {
    type Place = Cell;

    fn moment(&self, seen: Seen<'_>, rng: &mut Rng) -> Moment<Choice> {
        let turn = seen.table.turn.into();
        let act = |unit| Moment::Act { turn, unit: number(unit) };
        match *seen.table.top() {
            frame @ (Frame::PlaceMarker(_) | Frame::Evacuate { .. }) => {
                let open = seen.marker_tiles(frame);
                let section = |tile| {
                    let (room, _) = rng.pick(seen.zones(tile).filter(|_| open.has(tile)))?;
                    Some(Choice::PlaceMarker(tile, room))
                };
                Moment::Deploy(Tile::all().map(section).collect())
            }
            frame @ Frame::Deploy(tile) => {
                let free = safe_cells(seen, seen.unit_due(), frame);
                // Six squares of four cells by four.
                let square = |at: &Cell| {
                    let (x, y) = tile.cell(0).offset_to(*at);
                    y / 4 * 2 + x / 4
                };
                let section = |section| {
                    let at = rng.pick(free.iter().filter(|at| square(at) == section))?;
                    Some(Choice::Place(at, at.facing_to(Tile::CENTRE.middle())))
                };
                Moment::Deploy((0..6).map(section).collect())
            }
            frame @ Frame::Muster(unit) => {
                let free: Vec<Cell> = safe_cells(seen, unit, frame).iter().collect();
                let enemy = seen.scenario.camp(unit.side().other());
                // Up to six runs of cells, row by row.
                let section = |cells: &[Cell]| {
                    rng.pick(cells.iter()).map(|&at| Choice::Place(at, at.facing_to(enemy)))
                };
                Moment::Deploy(free.chunks(free.len().div_ceil(6).max(1)).map(section).collect())
            }
            frame @ (Frame::Place { .. } | Frame::Return { .. } | Frame::Threshold(_)) => {
                place_shooter(seen, frame, rng).map_or(Moment::Other, Moment::Place)
            }
            Frame::Turn(side) => {
                let card = |unit| (number(unit), unit.to_string(), Choice::Activate(unit));
                Moment::Draw { turn, ready: seen.unactivated(side).iter().map(card).collect() }
            }
            Frame::Marker { .. } => {
                seen.chart.and_then(|chart| chart.active).map_or(Moment::Other, act)
            }
            Frame::Figure(ref active) if is_pressed(seen, active) => Moment::Other,
            Frame::Figure(Activation { unit, reaction: false, entering: None, .. }) => act(unit),
            _ => Moment::Other,
        }
    }

    fn name(&self, _: Seen<'_>, unit: u16) -> String {
        figure(unit).to_string()
    }

    fn soldier(&self, seen: Seen<'_>, unit: u16) -> Soldier {
        let unit = figure(unit);
        Soldier {
            role: role(seen, unit),
            pace: seen.pace(unit).into(),
            on_objective: seen.table.board.has(unit)
                && objective(seen, unit).has(seen.table.at(unit)),
        }
    }

    fn foes(&self, seen: Seen<'_>, _: u16) -> Vec<Foe> {
        let Some(actor) = Actor::of(seen) else { return Vec::new() };
        let side = actor.unit.side().other();
        if seen.fighters(side).is_empty() {
            return Vec::new();
        }
        let ways = actor.ways_from(actor.at);
        let lines = seen.sightlines();
        let charge = actor.flood(Gait::Charge).1.reached;
        let command = seen.best_authority(seen.living(side));
        let leader = seen.living(side).iter().find(|&u| seen.best_authority(u.into()) == command);
        let prized = seen.fighters(side) & Units::from_bits(seen.scenario.goals.prized);
        let foe = |enemy: UnitId| {
            let at = seen.table.at(enemy);
            let kit = &seen.scenario.kits[enemy];
            let in_sight = lines.connect(actor.at, at).then(|| actor.at.distance(at) as u32);
            let beside = |cell| charge.has(cell) && seen.table.grid.adjacent(cell, at);
            Some(Foe {
                id: number(enemy),
                distance: in_sight.or_else(|| cost_of(&ways, at))?,
                contact: seen.in_melee(actor.unit, enemy),
                shootable: actor
                    .attacks(enemy, false)
                    .next()
                    .or_else(|| actor.ability_against(enemy))
                    .is_some(),
                chargeable: at.neighbours().any(beside),
                leader: if prized.is_empty() { leader == Some(enemy) } else { prized.has(enemy) },
                shooter: role(seen, enemy) == Role::Shooter,
                armour: kit.armour.into(),
                wounds_lost: kit
                    .wounds
                    .saturating_sub(seen.table.figures[enemy].wounds_left)
                    .into(),
            })
        };
        seen.fighters(side).iter().filter_map(foe).collect()
    }

    fn attacks(
        &self,
        seen: Seen<'_>,
        _: u16,
        target: u16,
        melee: bool,
    ) -> Vec<sara::Attack<Choice>> {
        Actor::of(seen).map_or(Vec::new(), |actor| {
            actor
                .attacks(figure(target), melee)
                .chain(actor.ability_against(figure(target)))
                .collect()
        })
    }

    fn spots(&self, seen: Seen<'_>, _: u16, target: u16, gait: Gait) -> Vec<(Cell, Spot)> {
        let Some(actor) = Actor::of(seen) else { return Vec::new() };
        let goal = seen.table.at(figure(target));
        let enemies = actor.unit.side().other();
        let ways = actor.ways_from(goal);
        let objective = objective(seen, actor.unit);
        let hazards = Hazards::of(seen, actor.unit);
        let shunned =
            duty::shunned(seen, actor.unit) | hazards.map_or(Region::EMPTY, |it| it.to_stay);
        let lines = seen.sightlines_without(actor.unit.into());
        let (dx, dy) = goal.offset_to(actor.at);
        let reaches = |unit, from: Cell, to| {
            let mut weapons = seen.scenario.weapons(unit);
            weapons.any(|(_, weapon)| from.distance(to) <= weapon.range())
                && lines.connect(from, to)
        };
        let left = |at| cost_of(&ways, at).unwrap_or(u32::MAX);
        let serves = |&(_, at): &(u32, Cell)| match gait {
            _ if seen.table.grid.unexplored.has(at) || shunned.has(at) => false,
            Gait::Advance => left(at) < left(actor.at),
            Gait::Retreat => true,
            Gait::Charge => seen.table.grid.adjacent(at, goal),
        };
        let spot = |(cost, at): (u32, Cell)| {
            let (x, y) = actor.at.offset_to(at);
            let threats = seen.fighters(enemies).filter(|e| reaches(e, seen.table.at(e), at));
            let spot = Spot {
                cost,
                left: left(at),
                back: x * dx + y * dy - (x * dy - y * dx).abs(),
                contact: !seen.next_to(at, enemies).is_empty(),
                in_range: reaches(actor.unit, at, goal),
                threats: threats.len() as u32,
                objective: objective.has(at),
            };
            (at, spot)
        };
        let (_, flood) = actor.flood(gait);
        let layers = (0..).zip(flood.layers()).skip(1);
        let cells = layers.flat_map(|(cost, layer)| layer.iter().map(move |at| (cost, at)));
        cells.filter(serves).map(spot).collect()
    }

    fn go(&self, seen: Seen<'_>, _: u16, to: Cell, gait: Gait) -> Vec<Choice> {
        let Some((walk, flood)) = Actor::of(seen).map(|actor| actor.flood(gait)) else {
            return Vec::new();
        };
        let mut steps: Vec<_> =
            flood.way_back(seen, &walk, to).map(|s| Choice::Step(s.0)).collect();
        steps.reverse();
        steps
    }

    fn special(&self, seen: Seen<'_>, _: u16, order: Order, target: u16) -> Vec<Choice> {
        let (Some(actor), target) = (Actor::of(seen), figure(target)) else { return Vec::new() };
        let choices = match order {
            Order::Aim => actor.aim(target),
            Order::Guard if seen.may_keep_watch(actor.active).is_ok() => {
                actor.facing(target, Choice::Overwatch, 1)
            }
            Order::Guard => actor.ability(),
            Order::Power => actor.ability().or_else(|| actor.power(target)),
            _ => None,
        };
        choices.unwrap_or_default()
    }

    fn mission(&mut self, seen: Seen<'_>, _: u16, rng: &mut Rng) -> Option<Choice> {
        Some(self.pursue_goal(seen, rng)).filter(|&choice| choice != Choice::End)
    }

    fn rest(&self, seen: Seen<'_>, _: u16, toward: Option<u16>) -> Vec<Choice> {
        let turn = Actor::of(seen).zip(toward).and_then(|(actor, enemy)| {
            let at = seen.table.at(figure(enemy));
            let facing = seen.table.figures[actor.unit].facing;
            let wanted = actor.at.facing_to(at);
            let needed = actor.active.turns_for_free() || !actor.at.has_in_arc(facing, at);
            (needed && wanted != facing && seen.may_face(actor.active).is_ok()).then_some(wanted)
        });
        turn.map(Choice::Face).into_iter().chain([Choice::End]).collect()
    }
}

/// Where the script would put a shooter of hers, of the cells that touch no enemy (S9).
fn place_shooter(seen: Seen<'_>, frame: Frame, rng: &mut Rng) -> Option<Choice> {
    let unit = seen.unit_due();
    let is_hers = seen.table.next() == Next::Side(unit.side()) && seen.scenario.fighters.has(unit);
    if !is_hers || role(seen, unit) != Role::Shooter {
        return None;
    }
    let is_apart = |&at: &Cell| seen.next_to(at, unit.side().other()).is_empty();
    let cells = safe_cells(seen, unit, frame).iter().filter(is_apart).collect();
    let mut list = Candidates::best_only();
    place_figure(seen, &Weights::default(), unit, frame, &cells, rng, &mut list);
    if let Move::Do(choice) = list.best()? { Some(choice) } else { None }
}

fn number(unit: UnitId) -> u16 {
    unit.index() as u16
}

fn figure(number: u16) -> UnitId {
    UnitId::from_index(number as u8)
}

fn cost_of(flood: &Flood, cell: Cell) -> Option<u32> {
    flood.layers().iter().position(|layer| layer.has(cell)).map(|cost| cost as u32)
}

/// The area that a goal sends a unit to, or the zone of the prisoners once they are on the board.
fn objective(seen: Seen<'_>, unit: UnitId) -> Region {
    if let Some(Duty { job: Job::Enter(area), .. }) = seen.duty_of(unit) {
        return area.into();
    }
    let zone = || seen.zone_at(seen.table.at(UnitId::OBJECTIVE)).into();
    if seen.table.board.has(UnitId::OBJECTIVE) { zone() } else { Region::EMPTY }
}

/// Whether a figure has something to do that waits for no card: to get off ground that hurts, to keep
/// out of harm's way, or to get to the area of a goal that is near or nearly lost (S11).
fn is_pressed(seen: Seen<'_>, active: &Activation) -> bool {
    let unit = active.unit;
    let is_due = |duty: Duty| match duty.job {
        Job::Enter(_) => {
            let gap = seen.briefing(unit).gap(unit.fighter(), duty.job);
            let is_near = (1..=seen.move_points(active).total.into()).contains(&gap);
            (duty.leads && is_near) || is_late(seen, unit, duty)
        }
        Job::Avoid(_) | Job::Leave(_) => true,
        Job::Approach(_) | Job::Markers | Job::Wait => false,
    };
    Hazards::of(seen, unit).is_some_and(|it| it.burns(seen.table.at(unit)))
        || seen.duty_of(unit).is_some_and(is_due)
}

/// A unit's role, from its profile alone: each weapon at its best, against the whole enemy force.
fn role(seen: Seen<'_>, unit: UnitId) -> Role {
    let scenario = seen.scenario;
    let kit = &seen.scenario.kits[unit];
    let by_hand = kit.profile.and_then(|id| match scenario.catalogues.profiles.get(id).role {
        definitions::Role::Auto => None,
        definitions::Role::Fighter => Some(Role::Fighter),
        definitions::Role::Shooter => Some(Role::Shooter),
    });
    // On a bare table, nobody is panicked or has fumbled.
    let table = Table::new(Grid::clear(0, 0));
    let seen = Seen { table: &table, ..seen };
    let against_all = |weapon, kind, distance| -> u32 {
        let (from, to) = (Cell::at(0, 0), Cell::at(0, distance));
        let attack =
            |target| Attack { unit, from, target, to, kind, cover: Cover::None, aimed: false };
        let enemies = scenario.fighters.of(unit.side().other());
        enemies.iter().map(|enemy| harm(seen, &attack(enemy), weapon)).sum()
    };
    let weapons = scenario.weapons(unit).map(|(_, weapon)| weapon);
    let blows = weapons.clone().map(|weapon| against_all(weapon, AttackKind::Melee, 1));
    let shots = weapons.filter(|weapon| weapon.shoots()).flat_map(|weapon| {
        let distances = weapon.bands.iter().map(|(up_to, _)| **up_to).chain([weapon.range()]);
        distances.map(move |distance| against_all(weapon, AttackKind::Shot, distance))
    });
    Role::of(by_hand, blows.max().unwrap_or(0), shots.max())
}
