//! What the effects of abilities are worth on this table, in hundredths of a wound.

use super::attack_value::{PAIRS, blow, expected, life, passing_pairs};
use super::candidates::LegalCandidates;
use super::mission::goals::markers_gained;
use crate::abilities::book::Named;
use crate::abilities::evaluate::Evaluator;
use crate::abilities::expression::Verb;
use crate::abilities::firing::{Deed, Firing};
use crate::abilities::world::Fighter;
use crate::agents::ability_value::Appraiser;
use crate::agents::candidates::Candidates;
use crate::alkemy::board::inches::{INCH, Point};
use crate::alkemy::data::dialect::Stat;
use crate::alkemy::data::enums::{Card, Pace, Side};
use crate::alkemy::data::unit_ids::Unit;
use crate::alkemy::rules::test_kinds::Against;
use crate::alkemy::state::choice::Choice;
use crate::alkemy::state::frames::{Exchange, Frame, PendingTest, Test};
use crate::alkemy::state::game_state::Table;
use crate::alkemy::state::seen::Board;
use crate::engine::Side as _;

const WOUND: i32 = 100;
/// What a death is worth on top of its wounds, and about what an action point and a point are.
const DEATH: i32 = 200;
const ACTION: i32 = 70;
const POINT: i32 = 600;

impl Appraiser for Board<'_> {
    fn evaluator(&self) -> Evaluator<'_> {
        Board::evaluator(self)
    }

    fn if_passed(&self, worth: i32, firing: &Firing, unit: Fighter) -> i32 {
        let mut table = *self.table;
        table.abilities.chain = [*firing].into_iter().collect();
        let board = self.scenario.board(&table);
        let (throw, Against::Difficulty(need)) = board.throws(Test::Ability { unit }) else {
            unreachable!("it has a difficulty")
        };
        worth * passing_pairs(board, throw, need.value) / PAIRS
    }

    fn deed(&self, firing: &Firing, deed: Deed) -> i32 {
        let board = *self;
        let own = board.table[firing.bearer].side;
        let for_side = |side: Side, worth: i32| if side == own { worth } else { -worth };
        match deed {
            Deed::On { verb, figure, amount } => {
                for_side(board.table[figure].side, worth_to(board, firing, verb, figure, amount))
            }
            Deed::Score { side, points } => for_side(Side::BOTH[side], points * POINT),
            Deed::Smoke(cloud) => {
                gain(board, board.band(own), |table| _ = table.abilities.lay_cloud(cloud))
            }
            Deed::Mark { within, takes } => {
                POINT * markers_gained(board, firing.bearer, within, takes)
            }
            Deed::Play { card } => card_change(board, firing.bearer, Card::ALL[usize::from(card)]),
            Deed::Reroll => reroll(board),
        }
    }
}

/// What an effect is worth to the model that it befalls.
fn worth_to(board: Board<'_>, firing: &Firing, verb: Verb, unit: Unit, amount: i32) -> i32 {
    let roster = &board.scenario.abilities;
    let by = firing.bearer;
    let loss = |wounds: i32| {
        if wounds < life(board, unit) { WOUND * wounds } else { WOUND * life(board, unit) + DEATH }
    };
    let alone = [unit].into_iter();
    match verb {
        Verb::Hit => -loss(board.softened(by, unit, amount)),
        Verb::Wound => -loss(amount),
        Verb::Heal => WOUND * amount + if life(board, unit) == 0 { DEATH } else { 0 },
        Verb::Actions => ACTION * amount.clamp(-i32::from(board.table[unit].points), 3),
        Verb::KnockDown => {
            -2 * ACTION * i32::from(board.table[unit].standing() && life(board, unit) > 0)
        }
        Verb::Attack => -board.free_attack(by, unit).map_or(0, |test| expected(board, test, 0)),
        Verb::Give(ability) => gain(board, alone, |table| {
            table.abilities.give(roster, unit, Named { ability, n: amount as i16 }, by)
        }),
        Verb::Remove(ability) => {
            gain(board, alone, |table| _ = table.abilities.remove(roster, unit, ability))
        }
        Verb::Push => {
            let to = board.pushed_to(
                unit,
                firing.occasion.at.map_or(board.table[by].at, Point::of_place),
                amount,
            );
            to.map_or(0, |to| gain(board, alone, |table| table[unit].at = to))
        }
    }
}

/// How much better some models stand after a change to the table.
fn gain(
    board: Board<'_>,
    units: impl Iterator<Item = Unit>,
    change: impl FnOnce(&mut Table),
) -> i32 {
    let mut table = *board.table;
    change(&mut table);
    let after = board.scenario.board(&table);
    units.map(|unit| standing(after, unit) - standing(board, unit)).sum()
}

/// The harm that a model can do with an action, less its share of what can be done to it.
fn standing(board: Board<'_>, unit: Unit) -> i32 {
    let threat = |from: Unit, to: Unit| {
        let by_shot = board.may_shoot(from, to).map_or(0, |test| expected(board, test, 0));
        let by_blow = match board.gap(from, to) {
            gap if gap <= board.reach(from) => blow(board, from, to, 0),
            gap if gap <= board.length(from, Stat::Charge) => blow(board, from, to, 0) / 2,
            _ => 0,
        };
        by_shot.max(by_blow)
    };
    let offence = board.enemies(unit).map(|foe| threat(unit, foe)).max().unwrap_or(0);
    let danger: i32 = board.enemies(unit).map(|foe| threat(foe, unit)).sum();
    let stat = |stat| board.statistic(unit, stat).clamp(0, 20);
    // These tell in fights that have yet to begin.
    let promise = 10
        * (stat(Stat::Combat) + stat(Stat::Defence) + stat(Stat::Reflexes) + stat(Stat::Mind))
        + ACTION * stat(Stat::ActionPoints)
        + 15 * board.range(unit, Pace::Walk) / INCH;
    2 * offence - danger + promise
}

/// Only going Inactive is weighed: it saves an action point when the card would do nothing.
fn card_change(board: Board<'_>, unit: Unit, card: Card) -> i32 {
    let Some(Exchange { units, cards, .. }) = board.table.exchange else { return 0 };
    let [own, other] = if units[0] == unit { cards } else { [cards[1], cards[0]] };
    let is_wasted = if own == Card::Parry {
        board.scenario.cards.attack(other).is_none()
    } else {
        other == Card::Parry
    };
    if card == Card::Inactive && is_wasted { ACTION } else { -ACTION }
}

/// A blow is worth throwing again if it fell above the middle of its dice.
fn reroll(board: Board<'_>) -> i32 {
    let thrown = board.table.frames.iter().rev().find_map(|frame| match *frame {
        Frame::Test(PendingTest { test, total: Some(total), .. }) => {
            Some((board.throws(test).0, i32::from(total)))
        }
        _ => None,
    });
    thrown.map_or(0, |(throw, total)| {
        WOUND * (PAIRS / 2 - passing_pairs(board, throw, total)) / PAIRS
    })
}

/// Hands over each use that is worth its cost, with its worth for each action point.
fn each_good_use(board: Board<'_>, unit: Unit, take: &mut dyn FnMut(Choice, &Firing, i32)) {
    if board.scenario.abilities.actions.is_empty() {
        return;
    }
    board.uses(unit, &mut |_, choice| {
        if let Choice::Use { action, on } = choice
            && let Ok(firing) = board.may_use(unit, action, on)
        {
            let cost = i32::from(board.scenario.abilities.rule(firing.ability).cost);
            let worth = board.ability(&firing);
            if worth > ACTION / 2 * cost {
                take(choice, &firing, worth / cost.max(1));
            }
        }
        true
    });
}

/// Adds the good uses, on the scale of a blow's score. One that is free comes first.
pub(super) fn think(
    board: Board<'_>,
    unit: Unit,
    may_kill: bool,
    candidates: &mut LegalCandidates<'_>,
) {
    each_good_use(board, unit, &mut |choice, firing, worth| {
        let is_free = board.scenario.abilities.rule(firing.ability).cost == 0;
        if may_kill || !board.enemies(unit).any(|enemy| wounds(board, firing, enemy)) {
            let base = if is_free { 1000 } else { candidates.attack_score(unit) + 10 };
            candidates.add(base + worth / 4, choice);
        }
    });
}

/// The best use that would wound a target, and its worth.
pub(super) fn best_against(board: Board<'_>, unit: Unit, target: Unit) -> Option<(i32, Choice)> {
    let mut best = Candidates::best_only();
    each_good_use(board, unit, &mut |choice, firing, worth| {
        if wounds(board, firing, target) {
            best.offer(worth, choice);
        }
    });
    best.best_score().zip(best.best())
}

fn wounds(board: Board<'_>, firing: &Firing, target: Unit) -> bool {
    let mut wounds = false;
    board.evaluator().each_deed(firing, true, &mut |deed| {
        wounds |= matches!(deed, Deed::On { verb: Verb::Hit | Verb::Wound | Verb::Attack, figure, .. } if figure == target);
    });
    wounds
}
