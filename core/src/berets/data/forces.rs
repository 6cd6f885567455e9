//! Forces (chapter 2): what each unit of a mission is, and what it carries.

use std::fmt::Display;

use super::catalogues::Catalogues;
use super::dialect::{BuiltIn, Stat};
use super::limits::MAX_WEAPONS;
use crate::abilities::book::Named;
use crate::engine::limits::too_large;
use crate::engine::{Fault, List};

/// A unit's statistics and weapons.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Kit {
    /// None for a decoy and for the objective, which are no fighters.
    pub profile: Option<u16>,
    pub melee: u8,
    pub shooting: u8,
    pub authority: u8,
    pub actions: u8,
    pub wounds: u8,
    /// The points of one move action.
    pub pace: u8,
    pub armour: u8,
    pub dark_symmetry: u8,
    pub advances: u8,
    /// A bit for each built-in ability that it starts with.
    pub built_in: u8,
    pub weapons: List<u16, MAX_WEAPONS>,
}

impl Kit {
    pub fn has(&self, ability: BuiltIn) -> bool {
        self.built_in >> ability as u8 & 1 != 0
    }

    #[inline]
    pub fn printed(&self, stat: Stat) -> i32 {
        i32::from(match stat {
            Stat::Melee => self.melee,
            Stat::Shooting => self.shooting,
            Stat::Authority => self.authority,
            Stat::Actions => self.actions,
            Stat::Move => self.pace,
            Stat::Armour => self.armour,
            Stat::DarkSymmetry => self.dark_symmetry,
            Stat::Wounds => self.wounds,
            Stat::Advances => self.advances,
            Stat::Damage | Stat::Multiplier | Stat::Shots => unreachable!("that is a weapon's"),
        })
    }
}

impl Catalogues {
    /// A fighter of this profile, with `extra` weapons that a user listed at `key`.
    pub fn kit(&self, profile: u16, extra: &[String], key: impl Display) -> Result<Kit, Fault> {
        let stats = self.profiles.get(profile);
        let mut weapons = List::new();
        for id in stats.equipment.iter().chain(extra) {
            let weapon = self.weapons.find(&key, id)?;
            if !weapons.contains(&weapon) && weapons.try_push(weapon).is_some() {
                return Err(too_large(key, format_args!("{MAX_WEAPONS} weapons")));
            }
        }
        let kit = Kit {
            profile: Some(profile),
            melee: *stats.melee as u8,
            shooting: *stats.shooting as u8,
            authority: *stats.authority as u8,
            actions: *stats.actions as u8,
            wounds: *stats.wounds as u8,
            pace: *stats.r#move as u8,
            armour: *stats.armour as u8,
            dark_symmetry: *stats.dark_symmetry as u8,
            advances: *stats.advances as u8,
            built_in: 0,
            weapons,
        };
        Ok(self.endowed(kit, &[]))
    }

    /// What a fighter carries: its profile's abilities, and `extra` ones.
    pub fn carried(&self, kit: &Kit, extra: &[Named]) -> Vec<Named> {
        let own = kit.profile.map_or(&[][..], |profile| &self.of_profiles[usize::from(profile)]);
        [own, extra].concat()
    }

    /// The kit with all that its abilities settle before the game.
    pub fn endowed(&self, kit: Kit, extra: &[Named]) -> Kit {
        let Some(stats) = kit.profile.map(|profile| self.profiles.get(profile)) else { return kit };
        let book = &self.abilities;
        let carried = self.carried(&kit, extra);
        let mut kit = Kit {
            built_in: 0,
            wounds: *stats.wounds as u8,
            advances: *stats.advances as u8,
            ..kit
        };
        if carried.is_empty() {
            return kit;
        }
        for Named { ability, .. } in book.unfolded(&carried) {
            let built_in = book.built_in.iter().position(|&it| it == Some(ability));
            kit.built_in |= built_in.map_or(0, |bit| 1 << bit);
        }
        kit.wounds = book.settled(&carried, Stat::Wounds as u8, *stats.wounds).clamp(1, 99) as u8;
        kit.advances =
            book.settled(&carried, Stat::Advances as u8, *stats.advances).clamp(0, 9) as u8;
        kit
    }
}
