//! Blows, shots and formulas, by rough expectation.

use super::attack_value::{blow, life, shot};
use super::candidates::LegalCandidates;
use super::travel::{beside, toward};
use crate::abilities::firing::Firing;
use crate::abilities::world::{World as _, holds};
use crate::agents::ability_value::Appraiser;
use crate::alkemy::Card;
use crate::alkemy::board::geometry::Heading;
use crate::alkemy::board::inches::INCH;
use crate::alkemy::data::enums::Effect;
use crate::alkemy::data::unit_ids::Unit;
use crate::alkemy::state::choice::Choice;
use crate::alkemy::state::seen::Board;
use crate::engine::{Rng, Side as _};
use crate::goals::definition::NoFighters;

/// Killing the last enemy draws a scenario, which suits only the side that is behind.
pub(super) fn spares_the_last(board: Board<'_>, unit: Unit) -> bool {
    let side = board.table[unit].side;
    let score = board.table.score;
    let goals = &board.scenario.goals;
    goals.no_fighters[side.other().index()] == NoFighters::Draw
        && board.enemies(unit).count() == 1
        && board.enemies(unit).all(|enemy| !holds(goals.prized, enemy))
        && score[side.index()] >= score[side.other().index()]
}

/// Whether a goal needs an enemy alive.
fn is_spared(board: Board<'_>, enemy: Unit) -> bool {
    let goals = &board.scenario.goals;
    let living = || board.living(board.table[enemy].side.index());
    holds(goals.prized, enemy) && goals.spares(enemy, living(), board.table.met)
}

/// Attacks and alchemy. A model that `roams` may leave its place for them.
pub(super) fn think(
    board: Board<'_>,
    unit: Unit,
    roams: bool,
    candidates: &mut LegalCandidates<'_>,
) {
    if spares_the_last(board, unit) {
        return;
    }
    let model = &board.scenario[unit];
    for target in board.enemies(unit).filter(|&it| !is_spared(board, it)) {
        let bounty = 60 * i32::from(holds(board.scenario.goals.prized, target));
        let frail = 30 / life(board, target).max(1) + bounty;
        if board.reaches(unit, target) {
            candidates.add(60 + blow(board, unit, target, 0) / 4 + frail, Choice::Fight(target));
            continue;
        }
        if let Some(harm) = shot(board, unit, target) {
            candidates.add(30 + harm / 4 + frail, Choice::Shoot(target));
        }
        if roams
            && board.is_in_charge_range(unit, target)
            && let harm @ 80.. = blow(board, unit, target, 1)
            && candidates.list.wants(30 + harm / 4 + frail)
            && let Ok(to @ Some(_)) = board.charge(unit, target, None)
        {
            candidates.add(30 + harm / 4 + frail, Choice::Charge { target, to });
        }
    }
    for (i, formula) in (0..).zip(&model.formulas) {
        let worth = if formula.effect == Effect::Heal { 40 } else { 90 };
        for target in board.units().filter(|&it| !is_spared(board, it)) {
            let cast = Choice::Cast { formula: i, target };
            if formula.effect != Effect::Do {
                candidates.add(worth + *board.scenario[target].profile.cost / 8, cast);
            } else if board.may_choose(cast).is_ok()
                && let worth @ 1.. = board.ability(&Firing::spell(unit, formula.ability, target))
            {
                candidates.add(40 + worth / 4, cast);
            }
        }
    }
    candidates.add(10, Choice::Concentrate);
}

/// With nothing better to do, a model closes with the nearest of some others.
pub(super) fn hunt(
    board: Board<'_>,
    unit: Unit,
    others: impl Iterator<Item = Unit>,
    candidates: &mut LegalCandidates<'_>,
) {
    let nearest =
        others.filter(|&it| !is_spared(board, it)).min_by_key(|&other| board.gap(unit, other));
    let Some(prey) = nearest.filter(|_| !board.in_combat(unit)) else { return };
    candidates.add(20, Choice::Engage { target: prey, to: None });
    let heading = Heading::of(board.table[prey].at, board.table[unit].at);
    let goal = beside(board, unit, board.base(prey), heading, INCH);
    if let Some(choice) = goal.and_then(|goal| toward(board, unit, goal)) {
        candidates.add(15, choice);
    }
}

/// A melee card, drawn at random so that it cannot be read.
pub(super) fn card(
    board: Board<'_>,
    [unit, foe]: [Unit; 2],
    attacking: bool,
    rng: &mut Rng,
) -> Choice {
    let strong = *board.scenario[unit].profile.combat >= 4;
    let hand: &[Card] = match attacking {
        _ if spares_the_last(board, unit) || is_spared(board, foe) => &[Card::Parry],
        true => &[Card::Quick, Card::Normal, Card::Brutal, Card::Brutal],
        false if strong => &[Card::Quick, Card::Normal, Card::Brutal, Card::Parry, Card::Parry],
        // A weak model that has yet to act keeps its points for the mission.
        false if !board.table[unit].activated && life(board, unit) > 4 => {
            &[Card::Inactive, Card::Parry]
        }
        false => &[Card::Parry, Card::Parry, Card::Quick],
    };
    let choices = [hand[rng.below(hand.len())], Card::Parry].map(Choice::Card);
    choices
        .into_iter()
        .find(|&choice| board.may_choose(choice).is_ok())
        .unwrap_or(Choice::Card(Card::Inactive))
}
