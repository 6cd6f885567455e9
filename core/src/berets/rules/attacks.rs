//! Attacks (chapter 9): who may attack whom, at what need, and what a hit does.

use super::dice::Need;
use super::legal::{Refusal, Verdict, require};
use super::play::Play;
use super::sight::{Cover, Sightlines};
use crate::berets::api::event::Event;
use crate::berets::board::geometry::Cell;
use crate::berets::data::definitions::{Ability, Weapon};
use crate::berets::data::unit_ids::{UnitId, Units};
use crate::berets::state::frames::{Frame, Hit, Test};
use crate::berets::state::game_state::Seen;
use crate::engine::{Casualty, Side as _};

pub(crate) const NO_SIGHT: Refusal = Refusal("no_sight", "no line of sight");
pub(crate) const OUT_OF_RANGE: Refusal = Refusal("out_of_range", "it is out of range");
pub(crate) const OUT_OF_ARC: Refusal = Refusal("out_of_arc", "it is not in the front arc");
pub(crate) const BLIND: Refusal = Refusal("blinded", "he is blinded");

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
        const NO_TARGET: Refusal = Refusal("bad_target", "that is no enemy fighter on the board");
        require(self.fighters(unit.side().other()).has(target), &NO_TARGET)?;
        let (from, to) = (self.table.at(unit), self.table.at(target));
        require(from.has_in_arc(self.table.figures[unit].facing, to), &OUT_OF_ARC)?;
        let distance = from.distance(to);
        let adjacent = self.table.grid.adjacent(from, to);
        Ok(Bearing { unit, target, distance, adjacent, in_sight: lines.connect(from, to) })
    }

    pub(crate) fn in_melee(self, unit: UnitId, target: UnitId) -> bool {
        self.table.grid.adjacent(self.table.at(unit), self.table.at(target))
    }

    #[inline]
    pub(crate) fn may_attack(self, bearing: &Bearing, weapon: &Weapon) -> Verdict {
        const NOT_MELEE: Refusal = Refusal("wrong_weapon", "that weapon does not serve in melee");
        const NOT_RANGED: Refusal = Refusal("wrong_weapon", "that weapon serves in melee only");
        const NOT_NEAREST: Refusal = Refusal("target_priority", "a nearer enemy is in sight");
        let unit = bearing.unit;
        let from = self.table.at(bearing.unit);
        let to = self.table.at(bearing.target);
        if bearing.adjacent {
            return require(weapon.melee, &NOT_MELEE);
        }
        require(weapon.shoots(), &NOT_RANGED)?;
        require(!self.table.blinded.has(unit), &BLIND)?;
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
        const NO_GUN: Refusal = Refusal("wrong_weapon", "it has no ranged weapon");
        const ENGAGED: Refusal = Refusal("engaged", "an enemy is next to it");
        require(self.scenario.weapons(unit).any(|(_, weapon)| weapon.shoots()), &NO_GUN)?;
        require(!self.table.blinded.has(unit), &BLIND)?;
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

    pub(crate) fn may_treat(self, unit: UnitId) -> Verdict {
        const NO_MEDIC: Refusal = Refusal("not_available", "he is no medic");
        require(self.scenario.kits[unit].has(Ability::Medic), &NO_MEDIC)
    }

    pub(crate) fn may_heal(self, unit: UnitId, target: UnitId) -> Verdict {
        const NO_PATIENT: Refusal = Refusal("bad_target", "that is no adjacent, wounded friend");
        let wounded = self.table.figures[target].wounds_left < self.scenario.kits[target].wounds;
        require(wounded && self.next_to(self.table.at(unit), unit.side()).has(target), &NO_PATIENT)
    }

    /// The friends whom a shot at `target` puts at risk (9.5).
    pub(crate) fn friends_at_risk(self, unit: UnitId, target: UnitId) -> Units {
        self.next_to(self.table.at(target), unit.side()).without(unit)
    }

    pub(crate) fn needs_nerve(self, unit: UnitId, target: UnitId) -> bool {
        !self.friends_at_risk(unit, target).is_empty()
            && !self.scenario.kits[unit].has(Ability::Ruthless)
            && !self.table.dared[target].has(unit)
    }

    pub(crate) fn nerve_need(self, unit: UnitId) -> Need {
        self.authority_need(unit).plus("melee", -*self.scenario.options().nerve_penalty)
    }

    /// The fighters that a template from `from` toward `to` hits (9.6).
    pub(crate) fn under_template(self, from: Cell, to: Cell, length: i32) -> Units {
        let lines = self.sightlines_without(self.table.board);
        (self.table.board & self.scenario.fighters).filter(|unit| {
            let at = self.table.at(unit);
            template_covers(from, to, at, length) && lines.connect(from, at)
        })
    }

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

    /// The damage of a hit, and the armour tests that it forces.
    pub(crate) fn force_of(self, hit: Hit) -> (i32, u8) {
        match hit {
            Hit::Weapon { by, slot, critical } => {
                let weapon = self.scenario.weapon(by, slot);
                let bonus = if critical { *self.scenario.options().critical_damage } else { 0 };
                (*weapon.damage + bonus, *weapon.multiplier as u8)
            }
            Hit::Power { power, .. } => {
                let power = self.scenario.catalogues.powers.get(power.into());
                (*power.damage, *power.multiplier as u8)
            }
            Hit::Mine(kind) => (self.scenario.mine_damage(kind), 1),
        }
    }

    #[inline(always)]
    pub(crate) fn armour_need(self, victim: UnitId, damage: i32) -> Need {
        Need::of("base", *self.scenario.options().armour_base as u8)
            .plus("Armour", self.scenario.kits[victim].armour.into())
            .plus("damage", -damage)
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

impl crate::berets::data::scenario::Scenario {
    /// Who struck a blow, and the id of the weapon, power or object.
    pub(crate) fn source_of(&self, hit: Hit) -> (Option<UnitId>, &str) {
        match hit {
            Hit::Weapon { by, slot, .. } => (Some(by), self.weapon_id(by, slot)),
            Hit::Power { by, power } => (Some(by), self.catalogues.powers.id(power.into())),
            Hit::Mine(kind) => (None, kind.id()),
        }
    }
}

impl Play<'_, '_> {
    pub fn aim(&mut self, unit: UnitId, target: UnitId) {
        self.table.figures[unit].aim = Some(target);
        self.log.tell(|| Event::Aimed { unit, target });
    }

    /// `aim` is what the figure had before: a shot at that same target keeps it.
    pub fn attack(&mut self, unit: UnitId, target: UnitId, slot: u8, aim: Option<UnitId>) {
        if self.seen().in_melee(unit, target) {
            return self.test(unit, Test::Attack { target, slot });
        }
        self.table.figures[unit].aim = aim.filter(|&aim| aim == target);
        if self.seen().needs_nerve(unit, target) {
            self.test(unit, Test::Nerve { target, slot });
        } else {
            self.fire(unit, target, slot);
        }
    }

    pub fn dare(&mut self, unit: UnitId, target: UnitId, slot: u8) {
        self.table.melees.insert(target);
        self.table.dared[target].insert(unit);
        self.fire(unit, target, slot);
    }

    /// Forgets who dared to shoot at a target that is no longer engaged.
    #[inline]
    pub fn part_melees(&mut self) {
        for target in self.table.melees.iter() {
            let enemies = self.seen().next_to(self.table.at(target), target.side().other());
            if enemies.is_empty() || !self.table.board.has(target) {
                self.table.melees.remove(target);
                self.table.dared[target] = Units::NONE;
            }
        }
    }

    fn fire(&mut self, unit: UnitId, target: UnitId, slot: u8) {
        let scenario = self.scenario;
        let length = *self.scenario.weapon(unit, slot).template;
        if length == 0 {
            return self.test(unit, Test::Attack { target, slot });
        }
        let victims =
            self.seen().under_template(self.table.at(unit), self.table.at(target), length);
        self.log.succeed();
        let weapon = || scenario.weapon_id(unit, slot).to_owned();
        self.log.tell(|| Event::Template { unit, target, weapon: weapon(), hits: victims.into() });
        self.strike(victims, Hit::Weapon { by: unit, slot, critical: false });
    }

    /// Notes a 20 against the next attack of its kind, and clears the last one (9.2).
    pub fn note_fumble(&mut self, unit: UnitId, melee: bool, face: u8) {
        let fumbled = &mut self.table.fumbled[usize::from(melee)];
        fumbled.remove(unit);
        if face == 20 {
            fumbled.insert(unit);
        }
    }

    /// Resolves an attack die; `missed_by` is none for a hit.
    pub fn land(
        &mut self,
        unit: UnitId,
        target: UnitId,
        slot: u8,
        face: u8,
        missed_by: Option<i32>,
    ) {
        let melee = self.seen().in_melee(unit, target);
        self.note_fumble(unit, melee, face);
        let hit = Hit::Weapon { by: unit, slot, critical: face == 1 };
        match missed_by {
            None => self.strike(target.into(), hit),
            Some(margin) if !melee && margin > *self.scenario.options().stray_margin => {
                let friends = self.seen().friends_at_risk(unit, target);
                match (friends.first(), friends.len()) {
                    (None, _) => {}
                    (Some(friend), 1) => self.hit_friend(friend, hit),
                    _ => self.push(Frame::Stray { friends, hit }),
                }
            }
            Some(_) => {}
        }
    }

    pub fn hit_friend(&mut self, unit: UnitId, hit: Hit) {
        self.log.tell(|| Event::StrayHit { unit });
        self.strike(unit.into(), hit);
    }

    pub fn strike(&mut self, victims: Units, hit: Hit) {
        if !victims.is_empty() {
            self.push(Frame::Armour { victims, tests: 0, hit });
        }
    }

    /// Resolves one armour test of the first of `victims` (9.3).
    pub fn absorb(&mut self, victims: Units, tests: u8, hit: Hit, saved: bool) {
        let Some(unit) = victims.first() else { return };
        let wounds = self.table.figures[unit].wounds_left - u8::from(!saved);
        self.table.figures[unit].wounds_left = wounds;
        if wounds > 0 && tests + 1 < self.seen().force_of(hit).1 {
            self.push(Frame::Armour { victims, tests: tests + 1, hit });
        } else {
            self.strike(victims.without(unit), hit);
        }
        if wounds == 0 {
            self.kill(unit, hit);
        } else if !saved {
            self.log.tell(|| Event::Wounded { unit, wounds });
        }
    }

    fn kill(&mut self, unit: UnitId, hit: Hit) {
        let scenario = self.scenario;
        let at = self.table.at(unit);
        let (by, cause) = scenario.source_of(hit);
        self.log.tell(|| Event::Killed { unit, at, by, cause: cause.to_owned() });
        self.log.casualty(unit.side(), |side| Casualty {
            side,
            profile: scenario.profile_id(unit),
            killer: by.map(|by| scenario.profile_id(by)),
            weapon: cause,
            at: [at.x() as u8, at.y() as u8],
        });
        self.table.lift(unit);
        self.table.fallen.insert(unit);
        self.part_melees();
        self.bury(unit);
    }

    /// Puts a unit that is off the board among the dead.
    pub fn bury(&mut self, unit: UnitId) {
        self.table.waiting.remove(unit);
        self.table.dead.insert(unit);
        for enemy in self.scenario.fighters.of(unit.side().other()).iter() {
            self.table.figures[enemy].aim.take_if(|&mut target| target == unit);
        }
        self.recover(unit);
        self.count_the_living();
    }

    pub fn heal(&mut self, unit: UnitId) {
        self.table.figures[unit].wounds_left += 1;
        let wounds = self.table.figures[unit].wounds_left;
        self.log.tell(|| Event::Healed { unit, wounds });
    }
}
