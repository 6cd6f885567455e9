//! What an attack needs to hit (9.1), with the cover of its target (8.4, 8.5).

use super::dice::Need;
use super::sight::Cover;
use crate::berets::data::definitions::{Ability, Weapon};
use crate::berets::data::unit_ids::{UnitId, Units};
use crate::berets::state::seen::Seen;

impl Seen<'_> {
    #[inline(always)]
    pub(crate) fn melee_need(self, unit: UnitId, weapon: &Weapon) -> Need {
        let need = Need::of("Melee", self.scenario.kits[unit].melee);
        self.with_nerves(need.plus("weapon", *weapon.melee_modifier), unit, true)
    }

    /// The need of a shot, before cover and aim.
    #[inline(always)]
    pub(crate) fn shot_need(
        self,
        unit: UnitId,
        weapon: &Weapon,
        distance: i32,
        cover: (&'static str, i32),
    ) -> Need {
        let need = Need::of("Shooting", self.scenario.kits[unit].shooting).plus(cover.0, -cover.1);
        self.with_nerves(need.plus("range", weapon.band(distance)), unit, false)
    }

    #[inline(always)]
    fn with_nerves(self, need: Need, unit: UnitId, melee: bool) -> Need {
        let options = self.scenario.options();
        let penalty = |applies: Units, penalty: i32| if applies.has(unit) { -penalty } else { 0 };
        need.plus("panic", penalty(self.table.panicked, *options.panic_penalty)).plus(
            "fumble",
            penalty(self.table.fumbled[usize::from(melee)], *options.fumble_penalty),
        )
    }

    /// What cover takes off a shot at `target`, and its name (8.4, 8.5).
    pub(crate) fn cover_penalty(self, target: UnitId, cover: Cover) -> (&'static str, i32) {
        let options = self.scenario.options();
        match cover {
            Cover::None => ("cover", 0),
            Cover::Veiled if self.scenario.kits[target].has(Ability::Camouflage) => {
                ("veiled", *options.camouflage_cover)
            }
            Cover::Veiled => ("veiled", *options.veiled_cover),
            Cover::Light => ("light cover", *options.light_cover),
            Cover::Hard => ("hard cover", *options.hard_cover),
        }
    }

    pub(crate) fn attack_need(self, unit: UnitId, target: UnitId, slot: u8) -> Need {
        let weapon = self.scenario.weapon(unit, slot);
        if self.in_melee(unit, target) {
            return self.melee_need(unit, weapon);
        }
        let (from, to) = (self.table.at(unit), self.table.at(target));
        let cover = self.cover_penalty(target, self.sightlines_for(unit, weapon).cover(from, to));
        let aimed = self.table.figures[unit].aim == Some(target);
        let aim = if aimed { *self.scenario.options().aim_bonus } else { 0 };
        self.shot_need(unit, weapon, from.distance(to), cover).plus("aim", aim)
    }
}
