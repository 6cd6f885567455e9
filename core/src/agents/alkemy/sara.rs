//! Alkemy as SARA sees it.

use super::attack_value::{blow, shot};
use super::candidates::LegalCandidates;
use super::mission::{goals, sailors};
use super::script::{AlkemyScript, pursue_goal};
use super::{abilities, fight};
use crate::abilities::world::holds;
use crate::agents::jobs::Job;
use crate::agents::sara;
use crate::agents::sara::{Attack, Field, Foe, Gait, Moment, Role, Soldier, Spot};
use crate::alkemy::board::geometry::Heading;
use crate::alkemy::data::enums;
use crate::alkemy::data::unit_ids::{Thing, Unit};
use crate::alkemy::state::choice::Choice;
use crate::alkemy::state::frames::Frame;
use crate::alkemy::state::seen::{Board, Seen};
use crate::alkemy::{Alkemy, Pace, Point};
use crate::engine::{Rng, Side as _};

/// The sections of her deployment zone, from west to east.
const SECTIONS: usize = 6;

fn role(board: Board<'_>, unit: Unit) -> Role {
    let profile = &board.scenario[unit].profile;
    let by_hand = match profile.role {
        enums::Role::Auto => None,
        enums::Role::Fighter => Some(Role::Fighter),
        enums::Role::Shooter => Some(Role::Shooter),
    };
    // Against its own like.
    let shot = shot(board, unit, unit).map(|wounds| wounds as u32);
    Role::of(by_hand, blow(board, unit, unit, 0) as u32, shot)
}

/// Whether a model at `from` has the range and the sight to shoot one at `to`.
fn covers(board: Board<'_>, (unit, from): (Unit, Point), (target, to): (Unit, Point)) -> bool {
    let weapon = &board.scenario[unit].weapon;
    let base = board.scenario.base(to);
    weapon.as_ref().is_some_and(|weapon| board.scenario.base(from).within(base, *weapon.range))
        && board.sight_from(unit, from, Thing::Model(target), base).is_some()
}

/// Whether a model at `at` would be doing the mission's work by standing there.
fn is_post(board: Board<'_>, unit: Unit, at: Point) -> bool {
    let is_wanted = |marker| board.holder(marker) != Some(board.table[unit].side);
    sailors::is_post(board, at)
        || board.markers_near(at, 1).any(is_wanted)
        || matches!(board.job_of(unit), Some(Job::Enter(area)) if area.holds(at.place()))
}

fn spot(board: Board<'_>, unit: Unit, target: Unit, to: Point) -> Spot {
    let here = board.table[unit].at;
    let there = board.table[target].at;
    let away = here - there;
    let step = to - here;
    let apart = i64::from(here.distance(there).max(1));
    let threat = |&enemy: &Unit| covers(board, (enemy, board.table[enemy].at), (unit, to));
    Spot {
        cost: here.distance(to) as u32,
        left: board.scenario.base(to).gap(board.base(target)).max(0) as u32,
        back: ((away.dot(step) - away.cross(step).abs()) / apart) as i32,
        contact: board.is_by_enemy(unit, to),
        in_range: covers(board, (unit, to), (target, there)),
        threats: board.enemies(unit).filter(threat).count() as u32,
        objective: is_post(board, unit, to),
    }
}

impl Field<Alkemy> for AlkemyScript {
    type Place = Choice;

    fn moment(&self, seen: Seen<'_>, rng: &mut Rng) -> Moment<Choice> {
        let board = seen.board;
        let turn = seen.board.table.turn.into();
        match board.table.top() {
            Frame::Deploy { side, card } => {
                let zone = board.scenario.zones[side.index()];
                let drawn = rng.pick(board.reserves(side, card).collect::<Vec<_>>().into_iter());
                let mut sections = vec![Vec::new(); SECTIONS];
                board.menu(&mut |choice, _| {
                    if let (Choice::Deploy { at, .. }, Some(unit)) = (choice, drawn) {
                        let section =
                            (at.x - zone.min.x) * SECTIONS as i32 / (zone.max.x - zone.min.x);
                        sections[section as usize].push(Choice::Deploy { unit, at });
                    }
                });
                Moment::Deploy(sections.into_iter().map(|all| rng.pick(all.into_iter())).collect())
            }
            Frame::Turn { side, card } => {
                let fresh = |&unit: &Unit| {
                    !board.table[unit].activated && board.may_activate(side, card, unit).is_ok()
                };
                let entry = |unit: Unit| {
                    (unit.into(), board.scenario[unit].id.clone(), Choice::Activate(unit))
                };
                Moment::Draw { turn, ready: board.band(side).filter(fresh).map(entry).collect() }
            }
            // Standing up, asking for a ticket, harvesting and taking a marker are no part of her cards.
            Frame::Acting(activation)
                if board.table[activation.unit].standing()
                    && board.may_choose(Choice::Talk).is_err()
                    && goals::marking(board, activation.unit).is_none()
                    && (0..board.table.tokens.len() as u8)
                        .all(|i| board.may_choose(Choice::Harvest(i)).is_err()) =>
            {
                Moment::Act { turn, unit: activation.unit.into() }
            }
            _ => Moment::Other,
        }
    }

    fn name(&self, seen: Seen<'_>, figure: u16) -> String {
        seen.board.scenario[figure as Unit].id.clone()
    }

    fn soldier(&self, seen: Seen<'_>, unit: u16) -> Soldier {
        let board = seen.board;
        let unit = unit as Unit;
        Soldier {
            role: role(board, unit),
            pace: board.range(unit, Pace::Walk) as u32,
            on_objective: is_post(board, unit, board.table[unit].at),
        }
    }

    fn foes(&self, seen: Seen<'_>, unit: u16) -> Vec<Foe> {
        let board = seen.board;
        let unit = unit as Unit;
        let foe = |enemy: Unit| Foe {
            id: enemy.into(),
            distance: board.gap(unit, enemy).max(0) as u32,
            contact: board.reaches(unit, enemy),
            shootable: board.may_shoot(unit, enemy).is_ok()
                || abilities::best_against(board, unit, enemy).is_some(),
            chargeable: matches!(board.charge(unit, enemy, None), Ok(Some(_))),
            leader: board.scenario[enemy].profile.hero || holds(board.scenario.goals.prized, enemy),
            shooter: role(board, enemy) == Role::Shooter,
            armour: board.defence(enemy) as u32,
            wounds_lost: board.table[enemy].wounds_taken.into(),
        };
        board.enemies(unit).filter(|_| !fight::spares_the_last(board, unit)).map(foe).collect()
    }

    fn attacks(&self, seen: Seen<'_>, unit: u16, target: u16, melee: bool) -> Vec<Attack<Choice>> {
        let board = seen.board;
        let [unit, target] = [unit, target].map(|it| it as Unit);
        let (choice, harm) = match melee {
            true => (Choice::Fight(target), blow(board, unit, target, 0)),
            false => (Choice::Shoot(target), shot(board, unit, target).unwrap_or(0)),
        };
        let plain = board.may_choose(choice).ok().map(|()| (harm, choice));
        let all = plain.into_iter().chain(abilities::best_against(board, unit, target));
        all.map(|(strength, choice)| Attack {
            strength: strength.max(0) as u32,
            choices: vec![choice],
        })
        .collect()
    }

    fn spots(&self, seen: Seen<'_>, unit: u16, target: u16, gait: Gait) -> Vec<(Choice, Spot)> {
        let board = seen.board;
        let unit = unit as Unit;
        let target = target as Unit;
        let here = board.table[unit].at;
        let walk = board.range(unit, Pace::Walk);
        let ahead = Heading::of(here, board.table[target].at);
        let fan = |turn: i32| {
            [0, 30, -30, 60, -60].map(|by| board.slide(unit, ahead.turned(turn + by), walk))
        };
        let walk_to = |to| (Choice::Move { to, pace: Pace::Walk }, to);
        let moves: Vec<(Choice, Point)> = match gait {
            Gait::Charge => {
                let to = board.charge(unit, target, None).ok().flatten();
                to.map(|to| (Choice::Charge { target, to: Some(to) }, to)).into_iter().collect()
            }
            Gait::Retreat => fan(180).map(walk_to).into(),
            Gait::Advance => {
                let end = board.contact(
                    unit,
                    (Thing::Model(target), board.base(target)),
                    None,
                    99 * walk,
                );
                let route = end.and_then(|end| board.route(unit, end, 99 * walk));
                let nearer = |to: &Point| {
                    to.distance(board.table[target].at) < here.distance(board.table[target].at)
                };
                let along = route
                    .iter()
                    .flat_map(|route| [walk * 49 / 50, walk / 2].map(|d| route.after(d)));
                along.chain(fan(0).into_iter().filter(nearer)).map(walk_to).collect()
            }
        };
        let allowed = moves.into_iter().filter(|&(choice, _)| board.may_choose(choice).is_ok());
        allowed.map(|(choice, to)| (choice, spot(board, unit, target, to))).collect()
    }

    fn go(&self, _: Seen<'_>, _: u16, to: Choice, _: Gait) -> Vec<Choice> {
        vec![to]
    }

    fn special(&self, seen: Seen<'_>, unit: u16, kind: sara::Order, target: u16) -> Vec<Choice> {
        let board = seen.board;
        let target = target as Unit;
        let mut uses = LegalCandidates::best_only(board, &self.weights);
        if matches!(kind, sara::Order::Power | sara::Order::Guard) {
            abilities::think(board, unit as Unit, true, &mut uses);
        }
        let formulas = 0..board.scenario[unit as Unit].formulas.len() as u8;
        let mut alchemy =
            formulas.map(|formula| Choice::Cast { formula, target }).chain([Choice::Concentrate]);
        let found =
            alchemy.find(|&cast| kind == sara::Order::Power && board.may_choose(cast).is_ok());
        uses.list.best().or(found).into_iter().collect()
    }

    fn mission(&mut self, seen: Seen<'_>, unit: u16, _: &mut Rng) -> Option<Choice> {
        pursue_goal(seen.board, &self.weights, unit as Unit)
    }

    fn rest(&self, _: Seen<'_>, _: u16, _: Option<u16>) -> Vec<Choice> {
        vec![Choice::End]
    }
}
