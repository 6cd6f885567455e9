//! Dice (chapter 1): what each roll needs, and what its face brings.

use super::play::Play;
use crate::berets::api::event::Event;
use crate::berets::data::unit_ids::{Side, UnitId};
use crate::berets::state::frames::{Frame, SIDES, Stake, Test};
use crate::berets::state::seen::Seen;
use crate::engine::{List, Modifier, Roll, Side as _};

/// A need, as the terms that make it up.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Need {
    /// Kept apart, so that the terms cost nothing where only this is read.
    total: i32,
    terms: List<Modifier, 6>,
}

impl Need {
    #[inline(always)]
    pub fn of(name: &'static str, value: u8) -> Self {
        let mut terms = List::new();
        terms.push(Modifier { name, value: value.into() });
        Self { total: value.into(), terms }
    }

    #[inline(always)]
    pub fn plus(mut self, name: &'static str, value: i32) -> Self {
        self.total += value;
        self.terms.push(Modifier { name, value });
        self
    }

    #[inline(always)]
    pub fn total(&self) -> i32 {
        self.total
    }

    /// The first term, and those of the others that count for something.
    fn terms(&self) -> Vec<Modifier> {
        let terms = self.terms.iter().enumerate();
        terms.filter(|&(i, term)| i == 0 || term.value != 0).map(|(_, term)| *term).collect()
    }
}

/// How many of the twenty faces pass a test: a 1 always does, and a 20 never (1.1).
#[inline]
pub(crate) fn passing_faces(need: i32) -> i32 {
    need.clamp(1, i32::from(SIDES) - 1)
}

impl Seen<'_> {
    pub(crate) fn authority_need(self, unit: UnitId) -> Need {
        Need::of("Authority", self.scenario.kits[unit].authority)
    }

    pub(crate) fn test_need(self, unit: UnitId, test: Test) -> Need {
        let scenario = self.scenario;
        let options = self.scenario.options();
        match test {
            Test::Attack { target, slot } => self.attack_need(unit, target, slot),
            Test::Breach { door, slot } => {
                let distance = self.table.at(unit).distance(door);
                self.shot_need(unit, scenario.weapon(unit, slot), distance, ("cover", 0))
            }
            Test::Cast { power, .. } => {
                self.cast_need(unit, scenario.catalogues.powers.get(power.into()))
            }
            Test::Nerve { .. } => self.nerve_need(unit),
            Test::Mine(_) => Need::of("safe up to", *options.mine_roll as u8 - 1),
            Test::Resist { .. }
            | Test::Heal(_)
            | Test::Detect
            | Test::Reveal(_)
            | Test::Disarm(_) => self.authority_need(unit),
        }
    }

    /// The need of the die that is due, unless it is no test.
    fn need(self) -> Option<Need> {
        match *self.table.top() {
            Frame::Test { unit, test } => Some(self.test_need(unit, test)),
            Frame::Armour { victims, hit, .. } => {
                Some(self.armour_need(victims.first()?, self.force_of(hit).0))
            }
            _ => None,
        }
    }

    pub(crate) fn pending_roll(self) -> Option<Roll> {
        let need = self.need();
        let mut modifiers = need.map_or_else(Vec::new, |need| need.terms());
        let (purpose, side, unit, target) = match *self.table.top() {
            Frame::Test { unit, test } => {
                let (purpose, target) = match test {
                    Test::Nerve { target, .. } => ("nerve", Some(target)),
                    Test::Attack { target, .. } => ("attack", Some(target)),
                    Test::Breach { .. } => ("attack", None),
                    Test::Cast { target, .. } => ("dark_symmetry", Some(target)),
                    Test::Resist { caster, .. } => ("resist", Some(caster)),
                    Test::Heal(target) => ("heal", Some(target)),
                    Test::Detect => ("detect", None),
                    Test::Reveal(_) => ("reveal", None),
                    Test::Disarm(_) => ("disarm", None),
                    Test::Mine(_) => ("mine", None),
                };
                (purpose, unit.side(), Some(unit), target)
            }
            Frame::Armour { victims, .. } => {
                ("armour", victims.first()?.side(), victims.first(), None)
            }
            Frame::Stray { friends, hit } => {
                ("stray", friends.first()?.side(), self.scenario.source_of(hit).0, None)
            }
            Frame::Contest { stake, authority, first } => {
                let side = Side::BOTH[usize::from(first.is_some())];
                modifiers
                    .push(Modifier { name: "Authority", value: authority[side.index()].into() });
                (
                    if stake == Stake::Initiative { "initiative" } else { "contest" },
                    side,
                    None,
                    None,
                )
            }
            _ => return None,
        };
        Some(Roll {
            purpose,
            die: "d20",
            sides: SIDES,
            side: side.name(),
            need: need.map(|need| need.total()),
            modifiers,
            unit: unit.map(|unit| unit.to_string()),
            target: target.map(|target| target.to_string()),
        })
    }

    /// The id of the weapon or power that the due die is rolled for or against.
    fn rolled_with(self) -> Option<String> {
        let scenario = self.scenario;
        let id = match *self.table.top() {
            Frame::Test { unit, test: Test::Attack { slot, .. } | Test::Breach { slot, .. } } => {
                scenario.weapon_id(unit, slot)
            }
            Frame::Test { test: Test::Cast { power, .. } | Test::Resist { power, .. }, .. } => {
                scenario.catalogues.powers.id(power.into())
            }
            Frame::Armour { hit, .. } => scenario.source_of(hit).1,
            _ => return None,
        };
        Some(id.to_owned())
    }
}

impl Play<'_, '_> {
    /// Takes the face of the die that is due.
    pub fn roll(&mut self, face: u8) {
        let viewer = crate::engine::Viewer::Spectator;
        let seen = Seen { scenario: self.scenario, table: self.table, chart: None, viewer };
        let need = seen.need().map(|need| need.total());
        let passed = need.map(|need| i32::from(face) <= passing_faces(need));
        self.log.tell(|| Event::Rolled {
            roll: seen.pending_roll().expect("the engine rolls only when a die is due"),
            face,
            passed,
            using: seen.rolled_with(),
        });
        let frame = *self.table.top();
        let passed = passed == Some(true);
        self.pop();
        match frame {
            Frame::Test { unit, test } => {
                let missed_by = need.filter(|_| !passed).map(|need| i32::from(face) - need);
                self.resolve(unit, test, face, missed_by);
            }
            Frame::Armour { victims, tests, hit } => self.absorb(victims, tests, hit, passed),
            Frame::Contest { stake, authority, first } => {
                self.contest(stake, authority, first, face)
            }
            // Each friend has the same share of the faces; those left over are rolled again.
            Frame::Stray { friends, hit } => {
                let share = usize::from(SIDES) / friends.len();
                match friends.iter().nth(usize::from(face - 1) / share) {
                    Some(friend) => self.hit_friend(friend, hit),
                    None => self.push(frame),
                }
            }
            _ => unreachable!("{frame:?} rolls no die"),
        }
        self.settle();
    }

    fn resolve(&mut self, unit: UnitId, test: Test, face: u8, missed_by: Option<i32>) {
        if missed_by.is_none()
            && !matches!(test, Test::Nerve { .. } | Test::Cast { .. } | Test::Resist { .. })
        {
            self.log.succeed();
        }
        match (test, missed_by.is_none()) {
            (Test::Attack { target, slot }, _) => self.land(unit, target, slot, face, missed_by),
            (Test::Breach { door, .. }, hit) => {
                self.note_fumble(unit, false, face);
                if hit {
                    self.destroy_door(door);
                }
            }
            (Test::Nerve { target, slot }, true) => self.dare(unit, target, slot),
            (Test::Cast { target, power }, true) => self.release(unit, target, power),
            (Test::Resist { caster, power }, false) => self.afflict(caster, unit, power),
            (Test::Heal(target), true) => self.heal(target),
            (Test::Detect, true) => self.push(Frame::LayObject(self.table.at(unit).tile())),
            (Test::Reveal(slot), true) => self.turn_up(slot.into()),
            (Test::Disarm(slot), true) => self.disarm(unit, slot.into()),
            (Test::Reveal(slot) | Test::Disarm(slot), false) => self.explode(unit, slot.into()),
            (Test::Mine(tile), false) => self.push(Frame::PickMine { unit, tile }),
            _ => {}
        }
    }

    /// The Berets roll first, and a tie is rolled again (1.2).
    fn contest(&mut self, stake: Stake, authority: [u8; 2], first: Option<u8>, face: u8) {
        let Some(first) = first else {
            return self.push(Frame::Contest { stake, authority, first: Some(face) });
        };
        let side = match (authority[0] + first).cmp(&(authority[1] + face)) {
            std::cmp::Ordering::Greater => Side::Berets,
            std::cmp::Ordering::Less => Side::Legion,
            std::cmp::Ordering::Equal => {
                return self.push(Frame::Contest { stake, authority, first: None });
            }
        };
        if stake == Stake::Initiative {
            return self.take_initiative(side);
        }
        self.log.tell(|| Event::ContestWon { side });
        if let Stake::Arrival(arrival) = stake {
            self.arrive(arrival, side);
        } else if let Some(Frame::Place { by, .. }) = self.table.frames.last_mut() {
            *by = side;
        }
    }
}
