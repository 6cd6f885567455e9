//! What an attack needs to hit (9.1), with the cover of its target (8.4, 8.5).
//!
//! Play, odds and agents all ask [`Seen::to_hit`], so a new modifier goes here and nowhere else.

use crate::abilities::evaluate::Evaluator;
use crate::abilities::limits::MAX_SHOTS;
use crate::abilities::world::{Kind, Occasion};
use crate::berets::board::geometry::Cell;
use crate::berets::board::terrain::Cover;
use crate::berets::data::definitions::Weapon;
use crate::berets::data::dialect::{BuiltIn, Stat};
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

impl Attack {
    /// As abilities know it.
    pub fn occasion(&self, weapon: &Weapon) -> Occasion {
        Occasion {
            attacker: Some(self.unit.fighter()),
            target: Some(self.target.fighter()),
            kind: if self.kind == AttackKind::Melee { Kind::Close } else { Kind::Ranged },
            weapon: Some(weapon.index),
            cover: self.cover as u8,
            ..Occasion::default()
        }
    }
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
            AttackKind::Shot if from == to => Cover::None,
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
        let unit = attack.unit;
        let distance = attack.from.distance(attack.to);
        match attack.kind {
            AttackKind::Melee => weapon.melee.then(|| ToHit::Test(self.melee_need(attack, weapon))),
            AttackKind::Shot if distance > weapon.range() => None,
            AttackKind::Shot if *weapon.template > 0 => Some(ToHit::Template),
            AttackKind::Shot => {
                let Modifier { name, value } = self.cover_modifier(attack, weapon);
                let aim = if attack.aimed { *self.scenario.options().aim_bonus } else { 0 };
                let need = self.skill::<N>(Stat::Shooting, attack, weapon).plus(name, value);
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
        self.at_range(
            self.statistic(unit, Stat::Shooting),
            unit,
            self.scenario.weapon(unit, slot),
            distance,
        )
    }

    /// A shot into a melee that misses with a face above this hits a friend (9.5).
    #[inline]
    pub(crate) fn strays_above(self, need: i32) -> i32 {
        need + *self.scenario.options().stray_margin
    }

    #[inline(always)]
    fn melee_need<N: Sum>(self, attack: &Attack, weapon: &Weapon) -> N {
        let unit = attack.unit;
        let need: N = self.skill(Stat::Melee, attack, weapon);
        self.shaken(need.plus("weapon", *weapon.melee_modifier), unit, self.table.fumbled.melee)
    }

    #[inline(always)]
    fn skill<N: Sum>(self, stat: Stat, attack: &Attack, weapon: &Weapon) -> N {
        let printed = self.scenario.kits[attack.unit].printed(stat);
        self.in_attack(N::of(stat.label(), printed), stat, printed, attack, weapon)
    }

    /// Adds the modifiers of a number that is `base` without them. Armour is the target's, and any
    /// other the attacker's.
    #[inline(always)]
    pub(crate) fn in_attack<N: Sum>(
        self,
        sum: N,
        stat: Stat,
        base: i32,
        attack: &Attack,
        weapon: &Weapon,
    ) -> N {
        if self.is_modified(stat) {
            self.modified_in_attack(sum, stat, base, *attack, weapon)
        } else {
            sum
        }
    }

    #[cold]
    fn modified_in_attack<N: Sum>(
        self,
        sum: N,
        stat: Stat,
        base: i32,
        attack: Attack,
        weapon: &Weapon,
    ) -> N {
        let whose = if stat == Stat::Armour { attack.target } else { attack.unit };
        self.evaluator_for(&attack).modified(
            sum,
            whose.fighter(),
            stat as u8,
            base,
            &attack.occasion(weapon),
        )
    }

    /// The table with both figures where the attack imagines them.
    fn evaluator_for(&self, attack: &Attack) -> Evaluator<'_> {
        let imagined = [(attack.unit, attack.from), (attack.target, attack.to)];
        Evaluator {
            imagined: imagined.map(|(unit, at)| Some((unit.fighter(), at.place()))),
            ..self.evaluator()
        }
    }

    /// The attack rolls that one action makes.
    #[inline(always)]
    pub(crate) fn shots(self, attack: &Attack, weapon: &Weapon) -> i32 {
        self.in_attack(*weapon.shots, Stat::Shots, *weapon.shots, attack, weapon)
            .clamp(1, MAX_SHOTS)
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
    fn cover_modifier(self, attack: &Attack, weapon: &Weapon) -> Modifier {
        let options = self.scenario.options();
        let (name, penalty) = match attack.cover {
            Cover::None => ("cover", 0),
            Cover::Veiled
                if self.has(attack.target, BuiltIn::Camouflage, || attack.occasion(weapon)) =>
            {
                ("veiled", *options.camouflage_cover)
            }
            Cover::Veiled => ("veiled", *options.veiled_cover),
            Cover::Light => ("light cover", *options.light_cover),
            Cover::Hard => ("hard cover", *options.hard_cover),
        };
        Modifier { name, value: -penalty }
    }
}
