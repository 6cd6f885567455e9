//! The table as abilities see it, and statistics as modifiers leave them.
//!
//! Each of these first asks the roster, so that a game with no abilities pays one test of a bit.

use crate::abilities::evaluate::Evaluator;
use crate::abilities::world::{Fighter, Fighters, Occasion, Place, Site, World};
use crate::berets::board::geometry::Cell;
use crate::berets::data::definitions::Weapon;
use crate::berets::data::dialect::{BuiltIn, Stat};
use crate::berets::data::unit_ids::{Side, UnitId, Units};
use crate::berets::state::seen::Seen;
use crate::engine::Side as _;
use crate::engine::modifiers::Sum;

impl World for Seen<'_> {
    fn turn(&self) -> i32 {
        self.table.turn.into()
    }

    fn active(&self) -> Option<Fighter> {
        self.table.activation().map(|active| active.unit.fighter())
    }

    fn present(&self) -> Fighters {
        (self.table.board & self.scenario.fighters).bits()
    }

    fn living(&self, side: usize) -> Fighters {
        Seen::living(*self, Side::BOTH[side]).bits()
    }

    fn points(&self, side: usize) -> i32 {
        self.table.score[side].into()
    }

    fn terrain(&self, at: Place) -> Option<u8> {
        self.terrain_at(Cell::of_place(at))
    }

    fn place(&self, figure: Fighter) -> Option<Place> {
        let unit = UnitId::from_index(figure);
        (self.table.board | self.table.fallen).has(unit).then(|| self.table.at(unit).place())
    }

    fn distance(&self, from: Site, to: Site) -> i32 {
        Cell::of_place(from.at).distance(Cell::of_place(to.at))
    }

    fn printed(&self, figure: Fighter, stat: u8) -> i32 {
        self.scenario.kits[UnitId::from_index(figure)].printed(Stat::ALL[usize::from(stat)])
    }

    fn wounds(&self, figure: Fighter) -> [i32; 2] {
        let unit = UnitId::from_index(figure);
        [self.table.figures[unit].wounds_left, self.scenario.kits[unit].wounds].map(i32::from)
    }

    fn foes(&self, figure: Fighter, at: Place) -> Fighters {
        self.next_to(Cell::of_place(at), UnitId::from_index(figure).side().other()).bits()
    }
}

impl Seen<'_> {
    pub(crate) fn evaluator(&self) -> Evaluator<'_> {
        Evaluator::new(self, &self.scenario.abilities, &self.table.abilities)
    }

    #[inline(always)]
    pub(crate) fn is_modified(self, stat: Stat) -> bool {
        self.scenario.abilities.modifies(stat as u8)
    }

    /// A statistic as it stands outside any attack.
    #[inline(always)]
    pub(crate) fn statistic<N: Sum>(self, unit: UnitId, stat: Stat) -> N {
        let sum = N::of(stat.label(), self.scenario.kits[unit].printed(stat));
        if self.is_modified(stat) { self.with_modifiers(sum, unit, stat) } else { sum }
    }

    /// Adds the modifiers of a statistic that count outside any attack.
    #[cold]
    pub(crate) fn with_modifiers<N: Sum>(self, sum: N, unit: UnitId, stat: Stat) -> N {
        if !self.scenario.fighters.has(unit) {
            return sum;
        }
        let printed = self.scenario.kits[unit].printed(stat);
        self.evaluator().modified(sum, unit.fighter(), stat as u8, printed, &Occasion::default())
    }

    /// The points of one move action.
    #[inline(always)]
    pub(crate) fn pace(self, unit: UnitId) -> u8 {
        if self.is_modified(Stat::Move) {
            return self.statistic::<i32>(unit, Stat::Move).clamp(0, 36) as u8;
        }
        self.scenario.kits[unit].pace
    }

    #[inline]
    pub(crate) fn best_authority(self, units: Units) -> u8 {
        let all = units.iter().map(|unit| self.statistic::<i32>(unit, Stat::Authority));
        all.max().unwrap_or(0).clamp(0, 99) as u8
    }

    /// Whether a fighter has a built-in ability now, on that occasion.
    #[inline(always)]
    pub(crate) fn has(
        self,
        unit: UnitId,
        ability: BuiltIn,
        occasion: impl FnOnce() -> Occasion,
    ) -> bool {
        if self.scenario.abilities.is_active() {
            return self.evaluator().has_built_in(unit.fighter(), ability as usize, &occasion());
        }
        self.scenario.kits[unit].has(ability)
    }

    /// None for a weapon that never runs out.
    #[inline]
    pub(crate) fn ammo_left(self, unit: UnitId, weapon: &Weapon) -> Option<u8> {
        if *weapon.ammo == 0 {
            return None;
        }
        self.table.abilities.ammo_left(&self.scenario.abilities, unit.fighter(), weapon.index)
    }
}
