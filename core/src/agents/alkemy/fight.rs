//! Blows, shots and formulas, by rough expectation.

use super::attack_value::{blow, life, shot};
use super::candidates::LegalCandidates;
use super::travel::{beside, toward};
use super::weights::Weights;
use crate::abilities::firing::Firing;
use crate::abilities::world::{World as _, holds};
use crate::agents::ability_value::Appraiser;
use crate::alkemy::board::geometry::Heading;
use crate::alkemy::board::inches::INCH;
use crate::alkemy::data::enums::Effect;
use crate::alkemy::data::unit_ids::Unit;
use crate::alkemy::rules::play::Play;
use crate::alkemy::state::choice::Choice;
use crate::alkemy::state::frames::Frame;
use crate::alkemy::state::game_state::State;
use crate::alkemy::state::seen::Board;
use crate::alkemy::{Card, Side};
use crate::engine::{Log, Rng, Side as _};
use crate::goals::definition::NoFighters;

/// However poor self-play finds a card, it is played now and then.
const FEWEST_COPIES: i32 = 4;

/// Killing the last enemy draws a scenario. That suits only a side that is about to lose it: one that
/// is merely behind can outscore a lone model.
pub(super) fn spares_the_last(board: Board<'_>, unit: Unit) -> bool {
    let side = board.table[unit].side;
    let goals = &board.scenario.goals;
    goals.no_fighters[side.other().index()] == NoFighters::Draw
        && board.enemies(unit).count() == 1
        && board.enemies(unit).all(|enemy| !holds(goals.prized, enemy))
        && !is_losing(board, side)
}

/// Whether the game would be the enemy's, if the turn ended as the table stands. Abilities that fire
/// at its end are left out, since they may ask for dice.
#[cold]
fn is_losing(board: Board<'_>, side: Side) -> bool {
    let mut state = State { table: *board.table, card: None };
    state.table.frames.clear();
    Play::new(board.scenario, &mut state, &mut Log::default()).end_turn();
    matches!(state.table.frames.first(), Some(&Frame::Over { winner, .. }) if winner == Some(side.other()))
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
    let weights = candidates.weights;
    for target in board.enemies(unit).filter(|&it| !is_spared(board, it)) {
        let bounty = 60 * i32::from(holds(board.scenario.goals.prized, target));
        let frail = 30 / life(board, target).max(1) + bounty;
        if board.reaches(unit, target) {
            candidates.add(
                weights.blow + blow(board, unit, target, 0) / 4 + frail,
                Choice::Fight(target),
            );
            continue;
        }
        if let Some(harm) = shot(board, unit, target) {
            candidates.add(weights.shot + harm / 4 + frail, Choice::Shoot(target));
        }
        if roams
            && board.is_in_charge_range(unit, target)
            && let harm = blow(board, unit, target, 1)
            && harm >= weights.least_harm
            && candidates.list.wants(weights.charge + harm / 4 + frail)
            && let Ok(to @ Some(_)) = board.charge(unit, target, None)
        {
            candidates.add(weights.charge + harm / 4 + frail, Choice::Charge { target, to });
        }
    }
    for (i, formula) in (0..).zip(&model.formulas) {
        let base = candidates.attack_score(unit) + 10;
        let worth = if formula.effect == Effect::Heal { base } else { base + 50 };
        for target in board.units().filter(|&it| !is_spared(board, it)) {
            let cast = Choice::Cast { formula: i, target };
            if formula.effect != Effect::Do {
                candidates.add(worth + *board.scenario[target].profile.cost / 8, cast);
            } else if board.may_choose(cast).is_ok()
                && let worth @ 1.. = board.ability(&Firing::spell(unit, formula.ability, target))
            {
                candidates.add(base + worth / 4, cast);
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
    weights: &Weights,
    [unit, foe]: [Unit; 2],
    attacking: bool,
    rng: &mut Rng,
) -> Choice {
    let spares = spares_the_last(board, unit) || is_spared(board, foe);
    let Weights { attack_quick, attack_normal, attack_brutal, .. } = *weights;
    let Weights { answer_quick, answer_normal, answer_brutal, answer_parry, .. } = *weights;
    // A model that has yet to act may keep its points for the mission.
    let may_wait = !board.table[unit].activated && life(board, unit) > 4;
    let hand: &[(Card, i32)] = match attacking {
        // A Parry may strike back, so only a model that needs its protection risks one.
        _ if spares && life(board, unit) > life(board, foe) => &[(Card::Inactive, 1)],
        _ if spares => &[(Card::Parry, 1)],
        true => &[
            (Card::Quick, attack_quick),
            (Card::Normal, attack_normal),
            (Card::Brutal, attack_brutal),
        ],
        false => &[
            (Card::Quick, answer_quick),
            (Card::Normal, answer_normal),
            (Card::Brutal, answer_brutal),
            (Card::Parry, answer_parry),
            (Card::Inactive, weights.answer_inactive),
        ][..4 + usize::from(may_wait)],
    };
    let copies = |&(card, copies): &(Card, i32)| {
        std::iter::repeat_n(card, copies.max(FEWEST_COPIES) as usize)
    };
    let drawn = rng.pick(hand.iter().flat_map(copies));
    let mut choices = drawn.into_iter().chain([Card::Parry]).map(Choice::Card);
    choices.find(|&choice| board.may_choose(choice).is_ok()).unwrap_or(Choice::Card(Card::Inactive))
}
