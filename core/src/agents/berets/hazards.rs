//! The ground that a figure should keep off. No terrain is known by name: its abilities are weighed.

use crate::abilities::definition::Hook;
use crate::abilities::firing::Firing;
use crate::abilities::roster::Source;
use crate::abilities::world::Occasion;
use crate::agents::ability_value::Appraiser;
use crate::berets::board::region::Region;
use crate::berets::board::terrain::{StepCost, TerrainId};
use crate::berets::state::seen::Seen;
use crate::berets::{Cell, UnitId};

/// The cells of the explored board that are bad for one figure.
#[derive(Default)]
pub(super) struct Hazards {
    /// It is harmed by stepping on these.
    pub to_cross: Region,
    /// It is harmed by stepping or by staying on these.
    pub to_stay: Region,
    /// A whole activation does not pay for a step on to these.
    pub too_dear: Region,
}

impl Hazards {
    /// None where there are none.
    #[inline]
    pub fn of(seen: Seen<'_>, unit: UnitId) -> Option<Box<Self>> {
        let mut hazards = None::<Box<Self>>;
        seen.each_terrain(&mut |terrain, cells| {
            let Some(sample) = cells.iter().next() else { return };
            let hurts = |hooks: &[Hook]| worth(seen, unit, terrain, sample, hooks) < 0;
            let most = u16::from(seen.actions_of(unit)) * u16::from(seen.pace(unit));
            if matches!(seen.scenario.terrain(terrain).footing.cost, StepCost::Points(cost) if cost > most) {
                hazards.get_or_insert_default().too_dear |= *cells;
            }
            let hurts_to_cross = hurts(&[Hook::Move]);
            if hurts_to_cross {
                hazards.get_or_insert_default().to_cross |= *cells;
            }
            if hurts_to_cross || hurts(&[Hook::TurnStart, Hook::TurnEnd, Hook::Activation]) {
                hazards.get_or_insert_default().to_stay |= *cells;
            }
        });
        hazards
    }

    /// Those of some cells that are safe to stay on, or all of them if none is.
    pub fn avoided(hazards: Option<&Self>, cells: Region) -> Region {
        hazards
            .map(|it| cells - it.to_stay - it.too_dear)
            .filter(|safe| !safe.is_empty())
            .unwrap_or(cells)
    }

    /// Whether standing still on a cell would hurt.
    pub fn burns(&self, at: Cell) -> bool {
        self.to_stay.has(at) && !self.to_cross.has(at)
    }
}

/// What a terrain's triggers at some moments would be worth to a figure that stood on `cell`.
fn worth(seen: Seen<'_>, unit: UnitId, terrain: TerrainId, cell: Cell, hooks: &[Hook]) -> i32 {
    if seen.scenario.terrain(terrain).abilities.is_empty() || !seen.scenario.fighters.has(unit) {
        return 0;
    }
    let figure = unit.fighter();
    let mut there = seen.evaluator();
    there.imagined[0] = Some((figure, cell.place()));
    let of_ground =
        there.roster.member(figure).held.iter().filter(|it| it.source == Source::Terrain(terrain));
    let firings = of_ground.filter_map(|held| {
        let hook = there.roster.rule(held.ability).hook;
        let moment = Firing::trigger(hook, figure, Occasion::default());
        (hooks.contains(&hook) && there.fires(&moment, held)).then_some(Firing {
            ability: held.ability,
            n: held.n,
            ..moment
        })
    });
    firings.map(|firing| seen.ability(&firing)).sum()
}
