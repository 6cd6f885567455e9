//! What an attack needs to hit (9.1), with the cover of its target (8.4, 8.5).
//!
//! Play, odds and agents all ask [`Seen::to_hit`], so a new modifier goes here and nowhere else.

use super::sight::Cover;
use crate::berets::board::geometry::Cell;
use crate::berets::data::definitions::{Ability, Weapon};
use crate::berets::data::unit_ids::{UnitId, Units};
use crate::berets::state::seen::Seen;
use crate::engine::Modifier;
use crate::engine::modifiers::Sum;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AttackKind {
    Melee,
    Shot,
}

/// An attack as it would be made. Either figure may be imagined on another cell than its own.
#[derive(Clone, Copy)]
pub(crate) struct Attack {
    pub unit: UnitId,
    pub from: Cell,
    pub target: UnitId,
    pub to: Cell,
    pub kind: AttackKind,
    /// The target's, against a shot.
    pub cover: Cover,
    pub aimed: bool,
}

/// How an attack comes to hit.
#[derive(Clone, Copy)]
pub(crate) enum ToHit<N> {
    /// By a test with this need.
    Test(N),
    /// With no roll, all who are under the template (9.6).
    Template,
}

impl Seen<'_> {
    /// The attack that a figure would make with a weapon, from where it stands.
    pub(crate) fn attack_as_placed(self, unit: UnitId, target: UnitId, weapon: &Weapon) -> Attack {
        let (from, to) = (self.table.at(unit), self.table.at(target));
        let kind = self.attack_kind(from, to);
        let cover = match kind {
            AttackKind::Melee => Cover::None,
            AttackKind::Shot => self.sightlines_for(unit, weapon).cover(from, to),
        };
        let aimed = self.table.figures[unit].aim == Some(target);
        Attack { unit, from, target, to, kind, cover, aimed }
    }

    #[inline]
    pub(crate) fn attack_kind(self, from: Cell, to: Cell) -> AttackKind {
        if self.table.grid.adjacent(from, to) { AttackKind::Melee } else { AttackKind::Shot }
    }

    /// How an attack hits; none if the weapon does not serve at that distance. Sight, the arc and
    /// blindness say whether it may be made at all, which is for `may_attack` to judge.
    #[inline(always)]
    pub(crate) fn to_hit<N: Sum>(self, attack: &Attack, weapon: &Weapon) -> Option<ToHit<N>> {
        let Attack { unit, target, .. } = *attack;
        let distance = attack.from.distance(attack.to);
        match attack.kind {
            AttackKind::Melee => weapon.melee.then(|| ToHit::Test(self.melee_need(unit, weapon))),
            AttackKind::Shot if distance > weapon.range() => None,
            AttackKind::Shot if *weapon.template > 0 => Some(ToHit::Template),
            AttackKind::Shot => {
                let Modifier { name, value } = self.cover_modifier(target, attack.cover);
                let aim = if attack.aimed { *self.scenario.options().aim_bonus } else { 0 };
                let need = self.shooting::<N>(unit).plus(name, value);
                Some(ToHit::Test(self.at_range(need, unit, weapon, distance).plus("aim", aim)))
            }
        }
    }

    /// The need of the attack whose die is due.
    pub(crate) fn attack_need<N: Sum>(self, unit: UnitId, target: UnitId, slot: u8) -> N {
        let weapon = self.scenario.weapon(unit, slot);
        match self.to_hit(&self.attack_as_placed(unit, target, weapon), weapon) {
            Some(ToHit::Test(need)) => need,
            Some(ToHit::Template) | None => unreachable!("this attack rolls no die"),
        }
    }

    /// A door has no cover, and cannot be aimed at (13.3).
    pub(crate) fn breach_need<N: Sum>(self, unit: UnitId, door: Cell, slot: u8) -> N {
        let distance = self.table.at(unit).distance(door);
        self.at_range(self.shooting(unit), unit, self.scenario.weapon(unit, slot), distance)
    }

    /// A shot into a melee that misses with a face above this hits a friend (9.5).
    #[inline]
    pub(crate) fn strays_above(self, need: i32) -> i32 {
        need + *self.scenario.options().stray_margin
    }

    #[inline(always)]
    fn melee_need<N: Sum>(self, unit: UnitId, weapon: &Weapon) -> N {
        let need = N::of("Melee", self.scenario.kits[unit].melee.into());
        self.shaken(need.plus("weapon", *weapon.melee_modifier), unit, self.table.fumbled.melee)
    }

    #[inline(always)]
    fn shooting<N: Sum>(self, unit: UnitId) -> N {
        N::of("Shooting", self.scenario.kits[unit].shooting.into())
    }

    /// Adds what counts for any shot, whatever its target.
    #[inline(always)]
    fn at_range<N: Sum>(self, need: N, unit: UnitId, weapon: &Weapon, distance: i32) -> N {
        self.shaken(need.plus("range", weapon.band(distance)), unit, self.table.fumbled.shot)
    }

    /// Takes off panic and a fumble.
    #[inline(always)]
    fn shaken<N: Sum>(self, need: N, unit: UnitId, fumbled: Units) -> N {
        let options = self.scenario.options();
        let penalty = |applies: Units, penalty: i32| if applies.has(unit) { -penalty } else { 0 };
        let need = need.plus("panic", penalty(self.table.panicked, *options.panic_penalty));
        need.plus("fumble", penalty(fumbled, *options.fumble_penalty))
    }

    #[inline(always)]
    fn cover_modifier(self, target: UnitId, cover: Cover) -> Modifier {
        let options = self.scenario.options();
        let (name, penalty) = match cover {
            Cover::None => ("cover", 0),
            Cover::Veiled if self.scenario.kits[target].has(Ability::Camouflage) => {
                ("veiled", *options.camouflage_cover)
            }
            Cover::Veiled => ("veiled", *options.veiled_cover),
            Cover::Light => ("light cover", *options.light_cover),
            Cover::Hard => ("hard cover", *options.hard_cover),
        };
        Modifier { name, value: -penalty }
    }
}
