//! How an unfinished game stands, for the end of a simulation.

use super::wound_value::wound_value;
use crate::agents::playable::WON;
use crate::berets::state::seen::Seen;
use crate::berets::{Goal, Side, UnitId};

/// A side's share of its full strength, in thousandths, with each wound at its worth.
fn strength(seen: Seen<'_>, side: Side) -> i32 {
    let worth = |unit, wounds: u8| wound_value(seen, unit) * i32::from(wounds);
    let left: i32 = seen
        .living(side)
        .iter()
        .map(|unit| worth(unit, seen.table.figures[unit].wounds_left))
        .sum();
    let whole = seen
        .scenario
        .fighters
        .of(side)
        .iter()
        .map(|unit| worth(unit, seen.scenario.kits[unit].wounds));
    (1000 * i64::from(left) / i64::from(whole.sum::<i32>().max(1))) as i32
}

/// How much of the mission is done, in thousandths.
fn progress(seen: Seen<'_>) -> i32 {
    let table = seen.table;
    let goal = seen.goal_view();
    let share = |done: usize, needed: usize| (1000 * done / needed.max(1)).min(1000) as i32;
    let swept =
        || share(table.objects.iter().filter(|o| o.kind().is_some()).count(), table.objects.len());
    let done = share(goal.done.into(), goal.needed.into());
    match goal.kind {
        Goal::Hold => share(table.held.into(), usize::from(goal.needed) + 1),
        Goal::FindEntrances => (done + swept()) / 2,
        // A fresh Legion waits below, so the surface counts for little.
        Goal::Map if !seen.is_last_level() => swept() / 4,
        Goal::Map => done,
        _ => 0,
    }
}

pub(super) fn chances(seen: Seen<'_>, side: Side) -> i32 {
    let host = strength(seen, Side::Legion) + if seen.is_last_level() { 0 } else { 200 };
    // The work still to do wears the squad down too, and numbers tell more than in proportion.
    let burden = (host + (1000 - progress(seen)) * 3 / 10) * 77 / 100;
    let [squad, burden] =
        [strength(seen, Side::Berets), burden].map(|might| i64::from(might).pow(3));
    let berets = (i64::from(WON) * squad / (squad + burden).max(1)) as i32;
    let berets = match seen.scenario.goals.are_judged {
        true => {
            (berets + WON * seen.briefing(UnitId::first(Side::Berets)).lead() / 1000).clamp(0, WON)
        }
        false => berets,
    };
    if side == Side::Berets { berets } else { WON - berets }
}
