//! What an ability is worth to its bearer's side, by what its effects would do. No ability is known by name.

use crate::abilities::book::Named;
use crate::abilities::definition::Hook;
use crate::abilities::evaluate::Evaluator;
use crate::abilities::expression::Verb;
use crate::abilities::firing::{Deed, Firing};
use crate::abilities::roster::Source;
use crate::abilities::world::{Fighter, Occasion, each};

/// A status that lasts until it is removed is reckoned to last this many turns.
const LASTING: i32 = 2;

/// What one game's script makes of each thing that can happen, on its own scale.
pub(super) trait Appraiser {
    fn evaluator(&self) -> Evaluator<'_>;

    /// `worth`, times the chance that `tester` passes the test of an ability.
    fn if_passed(&self, worth: i32, firing: &Firing, tester: Fighter) -> i32;

    /// What a deed is worth to the side of the ability's bearer. The triggers of a status are left out.
    fn deed(&self, firing: &Firing, deed: Deed) -> i32;

    /// What using an action, or letting a trigger fire, is worth.
    fn ability(&self, firing: &Firing) -> i32 {
        expected(self, firing, &|deed| {
            self.deed(firing, deed) + triggers_of_status(self, firing.bearer, deed)
        })
    }

    /// What the triggers of one moment are worth to their bearer. A limited one is kept for later.
    fn triggers(&self, hook: Hook, bearer: Fighter, occasion: Occasion) -> i32 {
        let evaluator = self.evaluator();
        if !evaluator.roster.has_hook(hook) {
            return 0;
        }
        let moment = Firing::trigger(hook, bearer, occasion);
        let held = evaluator
            .roster
            .member(bearer)
            .held
            .iter()
            .filter(|held| evaluator.fires(&moment, held));
        held.map(|held| self.ability(&Firing { ability: held.ability, n: held.n, ..moment })).sum()
    }
}

fn expected<A: Appraiser + ?Sized>(
    appraiser: &A,
    firing: &Firing,
    worth: &dyn Fn(Deed) -> i32,
) -> i32 {
    let evaluator = appraiser.evaluator();
    let total = |passed| {
        let mut total = 0i32;
        evaluator.each_deed(firing, passed, &mut |deed| {
            total = (total + worth(deed)).clamp(-MOST, MOST)
        });
        total
    };
    let rule = evaluator.roster.rule(firing.ability);
    match evaluator.tester(rule, &firing.binding()) {
        Some(tester) => {
            let failed = total(false);
            failed + appraiser.if_passed(total(true) - failed, firing, tester)
        }
        None if rule.test.is_some() => 0,
        None => total(true),
    }
}

/// Worth is kept within this, so that no sum of it overflows.
const MOST: i32 = 100_000;

/// What a status that is given or taken would do by its triggers, to the side of `by`.
fn triggers_of_status<A: Appraiser + ?Sized>(appraiser: &A, by: Fighter, deed: Deed) -> i32 {
    let evaluator = appraiser.evaluator();
    let Evaluator { roster, state, .. } = evaluator;
    let Deed::On { verb: verb @ (Verb::Give(_) | Verb::Remove(_)), figure, amount } = deed else {
        return 0;
    };
    let mut total = 0;
    for held in &roster.member(figure).held {
        let Source::Status(status) = held.source else { continue };
        let has_it = state.status_layers(roster, figure, status) > 0;
        let status_rule = roster.status_rule(status);
        let sign = match verb {
            Verb::Give(ability) if held.root == (Named { ability, n: amount as i16 }) => {
                i32::from(!has_it || status_rule.stacks)
            }
            Verb::Remove(ability) if held.root.ability == ability => -i32::from(has_it),
            _ => 0,
        };
        let hook = roster.rule(held.ability).hook;
        if sign != 0
            && let Some(occasion) = likely_occasion(&evaluator, hook, figure)
        {
            let firing = Firing {
                ability: held.ability,
                n: held.n,
                ..Firing::trigger(hook, figure, occasion)
            };
            let turns = if status_rule.turns == 0 {
                LASTING
            } else {
                LASTING.min(status_rule.turns.into())
            };
            // What comes later may not come at all.
            total += sign
                * expected(appraiser, &firing, &|deed| appraiser.deed(&firing, deed))
                * (1 + turns)
                / 3;
        }
    }
    let total = total.clamp(-MOST, MOST);
    if evaluator.side(figure) == evaluator.side(by) { total } else { -total }
}

/// How a moment will probably come about, if a figure can count on it: its attacks and those on it are
/// taken to be with the nearest enemy.
fn likely_occasion(evaluator: &Evaluator<'_>, hook: Hook, figure: Fighter) -> Option<Occasion> {
    let enemies = evaluator.world.present() & !evaluator.roster.sides[evaluator.side(figure)];
    let nearest = || each(enemies).min_by_key(|&enemy| evaluator.distance(figure, enemy));
    let [attacker, target] = match hook {
        Hook::TurnStart | Hook::TurnEnd | Hook::Activation => [None; 2],
        Hook::Attack | Hook::Hit | Hook::AfterHit => [Some(figure), Some(nearest()?)],
        Hook::Attacked => [Some(nearest()?), Some(figure)],
        _ => return None,
    };
    Some(Occasion { attacker, target, ..Occasion::default() })
}
