//! Attacks (chapter 9): who may attack whom, fumbles, aiming, shots into a melee, and templates.

use super::attacks_to_hit::AttackKind;
use super::dice::Reading;
use super::play::Play;
use super::refusals::{NO_SIGHT, OUT_OF_ARC, OUT_OF_RANGE};
use super::sight::Sightlines;
use crate::berets::api::event::Event;
use crate::berets::board::geometry::Cell;
use crate::berets::data::definitions::Weapon;
use crate::berets::data::dialect::BuiltIn;
use crate::berets::data::unit_ids::{UnitId, Units};
use crate::berets::state::frames::{Frame, Hit, Test};
use crate::berets::state::seen::Seen;
use crate::engine::Side as _;
use crate::engine::modifiers::Sum;
use crate::engine::refusal::{Refusal, Verdict, require};

/// How an enemy in its arc lies from a figure.
pub(crate) struct Bearing {
    pub unit: UnitId,
    pub target: UnitId,
    pub distance: i32,
    pub adjacent: bool,
    pub in_sight: bool,
}

impl Seen<'_> {
    #[inline]
    pub(crate) fn bearing(
        self,
        lines: &Sightlines<'_>,
        unit: UnitId,
        target: UnitId,
    ) -> Verdict<Bearing> {
        const NO_TARGET: Refusal = Refusal::new("bad_target", "because-no-enemy-fighter");
        require(self.fighters(unit.side().other()).has(target), &NO_TARGET)?;
        let (from, to) = (self.table.at(unit), self.table.at(target));
        require(self.faces(unit, target), &OUT_OF_ARC)?;
        let distance = from.distance(to);
        let adjacent = self.table.grid.adjacent(from, to);
        Ok(Bearing { unit, target, distance, adjacent, in_sight: lines.connect(from, to) })
    }

    /// Whether a figure has another in its arc.
    #[inline]
    pub(crate) fn faces(self, unit: UnitId, target: UnitId) -> bool {
        self.table.at(unit).has_in_arc(self.table.figures[unit].facing, self.table.at(target))
    }

    pub(crate) fn in_melee(self, unit: UnitId, target: UnitId) -> bool {
        self.table.grid.adjacent(self.table.at(unit), self.table.at(target))
    }

    #[inline]
    pub(crate) fn may_attack(self, bearing: &Bearing, weapon: &Weapon) -> Verdict {
        const NOT_MELEE: Refusal = Refusal::new("wrong_weapon", "because-not-melee");
        const NOT_RANGED: Refusal = Refusal::new("wrong_weapon", "because-melee-only");
        const NOT_NEAREST: Refusal = Refusal::new("target_priority", "because-nearer-enemy");
        let unit = bearing.unit;
        let from = self.table.at(bearing.unit);
        let to = self.table.at(bearing.target);
        self.is_loaded(unit, weapon)?;
        if bearing.adjacent {
            return require(weapon.melee, &NOT_MELEE);
        }
        require(weapon.shoots(), &NOT_RANGED)?;
        self.may_see(unit)?;
        if *weapon.template > 0 {
            require(template_covers(from, to, to, *weapon.template), &OUT_OF_RANGE)?;
            require(self.sightlines_without(self.table.board).connect(from, to), &NO_SIGHT)?;
        } else {
            let sees = || weapon.indirect && self.sightlines_for(unit, weapon).connect(from, to);
            require(bearing.in_sight || sees(), &NO_SIGHT)?;
            require(bearing.distance <= weapon.range(), &OUT_OF_RANGE)?;
        }
        let nearer_in_sight = || {
            let mut enemies = self.fighters(unit.side().other()).iter().map(|e| self.table.at(e));
            let lines = self.sightlines();
            enemies
                .any(|enemy| from.distance(enemy) < bearing.distance && lines.connect(from, enemy))
        };
        require(!(self.scenario.options().target_priority && nearer_in_sight()), &NOT_NEAREST)
    }

    pub(crate) fn sightlines_for(&self, unit: UnitId, weapon: &Weapon) -> Sightlines<'_> {
        self.sightlines_without(if weapon.indirect {
            self.fighters(unit.side())
        } else {
            Units::NONE
        })
    }

    /// Whether a figure is in a state to aim at anyone (9.4).
    #[inline]
    pub(crate) fn may_take_aim(self, unit: UnitId) -> Verdict {
        const NO_GUN: Refusal = Refusal::new("wrong_weapon", "because-no-gun");
        const ENGAGED: Refusal = Refusal::new("engaged", "because-engaged");
        require(self.scenario.weapons(unit).any(|(_, weapon)| weapon.shoots()), &NO_GUN)?;
        self.may_see(unit)?;
        require(self.next_to(self.table.at(unit), unit.side().other()).is_empty(), &ENGAGED)
    }

    #[inline]
    pub(crate) fn may_aim(self, bearing: &Bearing) -> Verdict {
        let (from, to) = (self.table.at(bearing.unit), self.table.at(bearing.target));
        let over_friends = |(_, weapon): (u8, &Weapon)| {
            weapon.indirect && self.sightlines_for(bearing.unit, weapon).connect(from, to)
        };
        require(
            bearing.in_sight || self.scenario.weapons(bearing.unit).any(over_friends),
            &NO_SIGHT,
        )
    }

    /// The friends whom a shot at `target` puts at risk (9.5).
    pub(crate) fn friends_at_risk(self, unit: UnitId, target: UnitId) -> Units {
        self.next_to(self.table.at(target), unit.side()).without(unit)
    }

    /// The fighters of both sides that a chain of adjacent enemies joins to `unit`, and itself.
    fn melee_of(self, unit: UnitId) -> Units {
        let mut melee = Units::NONE;
        let mut joined = Units::from(unit);
        while let Some(next) = (joined - melee).first() {
            melee.insert(next);
            joined = joined | self.next_to(self.table.at(next), next.side().other());
        }
        melee
    }

    pub(crate) fn needs_nerve(self, unit: UnitId, target: UnitId, weapon: &Weapon) -> bool {
        let occasion = || self.attack_as_placed(unit, target, weapon).occasion(weapon);
        !self.friends_at_risk(unit, target).is_empty()
            && !self.has(unit, BuiltIn::Ruthless, occasion)
            && !self.table.dared[target].has(unit)
    }

    pub(crate) fn nerve_need<N: Sum>(self, unit: UnitId) -> N {
        self.authority_need::<N>(unit).plus("melee", -*self.scenario.options().nerve_penalty)
    }

    /// The fighters that a template from `from` toward `to` hits (9.6).
    pub(crate) fn under_template(self, from: Cell, to: Cell, length: i32) -> Units {
        let fighters = self.table.board & self.scenario.fighters;
        fighters.filter(|unit| self.is_under_template(from, to, length, self.table.at(unit)))
    }

    #[inline]
    pub(crate) fn is_under_template(self, from: Cell, to: Cell, length: i32, cell: Cell) -> bool {
        template_covers(from, to, cell, length)
            && self.sightlines_without(self.table.board).connect(from, cell)
    }

    /// 0 for an attack that lays no template, as none does in melee.
    #[inline]
    pub(crate) fn template_length(self, unit: UnitId, target: UnitId, slot: u8) -> i32 {
        let length = *self.scenario.weapon(unit, slot).template;
        if length == 0 || self.in_melee(unit, target) { 0 } else { length }
    }
}

/// Whether the centre of `cell` is under 1 from the axis, and within the template's length of it.
fn template_covers(from: Cell, toward: Cell, cell: Cell, length: i32) -> bool {
    let (dx, dy) = from.offset_to(toward);
    let (x, y) = from.offset_to(cell);
    let axis = dx * dx + dy * dy;
    let along = x * dx + y * dy;
    let across = x * dy - y * dx;
    across * across < axis && along > 0 && along * along < (length + 1).pow(2) * axis
}

impl Play<'_, '_> {
    pub fn aim(&mut self, unit: UnitId, target: UnitId) {
        self.table.figures[unit].aim = Some(target);
        self.log.tell(|| Event::Aimed { unit, target });
    }

    /// `aim` is what the figure had before: a shot at that same target keeps it.
    pub fn attack(&mut self, unit: UnitId, target: UnitId, slot: u8, aim: Option<UnitId>) {
        if self.seen().in_melee(unit, target) {
            return self.open_fire(unit, target, slot);
        }
        self.table.figures[unit].aim = aim.filter(|&aim| aim == target);
        if self.seen().needs_nerve(unit, target, self.scenario.weapon(unit, slot)) {
            self.test(unit, Test::Nerve { target, slot });
        } else {
            self.open_fire(unit, target, slot);
        }
    }

    pub fn dare(&mut self, unit: UnitId, target: UnitId, slot: u8) {
        self.table.melees.insert(target);
        self.table.dared[target].insert(unit);
        self.part_melees();
        self.open_fire(unit, target, slot);
    }

    /// Forgets who dared to shoot at a target that is no longer engaged, and lets the others' test
    /// serve for its whole melee (9.5).
    #[inline]
    pub fn part_melees(&mut self) {
        for target in self.table.melees.iter() {
            let enemies = self.seen().next_to(self.table.at(target), target.side().other());
            if enemies.is_empty() || !self.table.board.has(target) {
                self.table.melees.remove(target);
                self.table.dared[target] = Units::NONE;
            } else if self.scenario.options().nerve_per_melee {
                for other in self.seen().melee_of(target).of(target.side()).iter() {
                    self.table.melees.insert(other);
                    self.table.dared[other] = self.table.dared[other] | self.table.dared[target];
                }
            }
        }
    }

    /// Makes one attack roll, or lays the template once.
    #[inline]
    pub fn fire(&mut self, unit: UnitId, target: UnitId, slot: u8) {
        let scenario = self.scenario;
        let length = self.seen().template_length(unit, target, slot);
        if length == 0 {
            return self.test(unit, Test::Attack { target, slot });
        }
        let victims =
            self.seen().under_template(self.table.at(unit), self.table.at(target), length);
        self.succeed();
        let weapon = || scenario.weapon_id(unit, slot).to_owned();
        self.log.tell(|| Event::Template { unit, target, weapon: weapon(), hits: victims.into() });
        self.strike(victims, Hit::Weapon { by: unit, slot, critical: false, impact: None });
    }

    /// Notes a 20 against the next attack of its kind, and clears the last one (9.2).
    pub fn note_fumble(&mut self, unit: UnitId, kind: AttackKind, reading: Reading) {
        let fumbled = match kind {
            AttackKind::Melee => &mut self.table.fumbled.melee,
            AttackKind::Shot => &mut self.table.fumbled.shot,
        };
        fumbled.remove(unit);
        if reading.is_fumble {
            fumbled.insert(unit);
        }
    }

    /// Resolves the die of an attack.
    pub fn land(&mut self, unit: UnitId, target: UnitId, slot: u8, reading: Reading) {
        let kind = self.seen().attack_kind(self.table.at(unit), self.table.at(target));
        self.note_fumble(unit, kind, reading);
        let hit = Hit::Weapon { by: unit, slot, critical: reading.is_critical, impact: None };
        if reading.passed {
            self.strike(target.into(), hit);
        } else if kind == AttackKind::Shot && reading.is_wild {
            let friends = self.seen().friends_at_risk(unit, target);
            match (friends.first(), friends.len()) {
                (None, _) => {}
                (Some(friend), 1) => self.hit_friend(friend, hit),
                (Some(_), _) => self.push(Frame::Stray { friends, hit }),
            }
        }
    }

    pub fn hit_friend(&mut self, unit: UnitId, hit: Hit) {
        self.log.tell(|| Event::StrayHit { unit });
        self.strike(unit.into(), hit);
    }
}
