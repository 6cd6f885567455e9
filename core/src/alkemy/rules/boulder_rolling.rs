//! A boulder on its way: crushing, stopping, dodges, returns and double hits (K6–K9, K11).
//!
//! It may be over a fallen model when someone must decide. The table then shows it at the last
//! free place that it passed, so nothing ever overlaps.

use super::play::Play;
use super::refusals::{IN_COMBAT, Reason, Verdict, require_that};
use crate::alkemy::api::event::{Event, Gait, Push};
use crate::alkemy::board::geometry::{CONTACT, HAIR, Heading, Shape};
use crate::alkemy::board::inches::{INCH, Inches, Point};
use crate::alkemy::board::sweep::Sweep;
use crate::alkemy::data::enums::Hand;
use crate::alkemy::data::unit_ids::{Thing, Unit};
use crate::alkemy::state::frames::{BoulderRoll, Frame, Test};
use crate::alkemy::state::seen::Board;
use crate::engine::refusal::require;

/// What ends a stretch of a roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Halt {
    /// It has gone as far as was called.
    Spent,
    Edge,
    /// A standing model, or something that stops it.
    Against(Thing),
}

/// The step by which a boulder is eased off a model. It ends in contact.
const NUDGE: i32 = CONTACT / 2;

impl Board<'_> {
    fn sweep(self, roll: BoulderRoll) -> Sweep {
        Sweep { from: roll.from, heading: roll.heading, radius: *self.scenario.options.boulder / 2 }
    }

    /// How far from its start a roll next halts, and why.
    pub(crate) fn halt(self, roll: BoulderRoll) -> (i32, Halt) {
        let sweep = self.sweep(roll);
        let mut limit = roll.distance;
        let fallen = || {
            self.units().filter(|&unit| self.table[unit].on_table() && !self.table[unit].standing())
        };
        while fallen().any(|unit| self.base(unit).overlaps(self.scenario.boulder(sweep.at(limit))))
        {
            limit += NUDGE;
        }
        let (mut free, mut halt) = sweep
            .leaves(self.scenario.area, limit)
            .map_or((limit, Halt::Spent), |d| (d, Halt::Edge));
        self.each_solid(
            Shape::around(&[roll.from, sweep.at(free)], sweep.radius + HAIR),
            |thing, shape| {
                let passes = match thing {
                    Thing::Model(unit) => {
                        !self.table[unit].standing() || unit == roll.pusher && !roll.struck
                    }
                    Thing::Boulder(boulder) => boulder == roll.boulder,
                    Thing::Scenery(_) | Thing::Sailor(_) | Thing::Marker(_) | Thing::Token(_) => {
                        false
                    }
                };
                if !passes && let Some(distance) = sweep.meets(*shape, free) {
                    free = distance;
                    halt = Halt::Against(thing);
                }
            },
        );
        (free, halt)
    }

    /// The last free place within `distance` of a roll's start, and how far that is.
    fn resting_place(self, roll: BoulderRoll, distance: i32) -> Option<(i32, Point)> {
        let back = (0..=distance).rev().step_by(NUDGE as usize);
        back.map(|distance| (distance, self.sweep(roll).at(distance))).find(|&(_, at)| {
            self.fits(Thing::Boulder(roll.boulder), self.scenario.boulder(at)).is_ok()
        })
    }

    /// Where a dodge ends.
    pub(crate) fn dodge(self, roll: BoulderRoll, unit: Unit, hand: Hand) -> Verdict<Point> {
        require(!self.in_combat(unit), IN_COMBAT)?;
        self.is_mobile(unit)?;
        // The model faces the way that the boulder comes from.
        let aside = roll.heading.turned(if hand == Hand::Left { 90 } else { -90 });
        let scenario = self.scenario;
        let from = self.table[unit].at;
        let sweep = self.sweep(roll);
        let to = from.step(aside, *scenario.options.dodge);
        let clear =
            !scenario.base(to).blocks(roll.from, sweep.at(2 * scenario.area.max.x), sweep.radius);
        require_that(clear, "still_in_path", "because-still-in-path")?;
        self.fits(Thing::Model(unit), scenario.base(to))?;
        let mut others = self.solids().filter(|&(thing, _)| {
            thing != Thing::Model(unit) && thing != Thing::Boulder(roll.boulder)
        });
        let blocker = others.find(|(_, shape)| shape.blocks(from, to, scenario.radius));
        blocker.map_or(Ok(to), |(thing, _)| Err(Reason::Overlaps(thing)))
    }

    pub(crate) fn may_return(self, roll: BoulderRoll, unit: Unit) -> Verdict {
        let enemy = self.table[unit].side != self.table[roll.pusher].side;
        require_that(enemy, "own_push", "because-own-push")?;
        require(!self.in_combat(unit), IN_COMBAT)
    }

    /// The whole inches between where a boulder started and a model in its path.
    pub(crate) fn momentum(self, roll: BoulderRoll, unit: Unit) -> i32 {
        self.scenario.boulder(roll.from).gap(self.base(unit)).max(0) / INCH
    }

    pub(crate) fn may_send(self, boulder: u8, unit: Unit, to: Point) -> Verdict {
        let from = self.boulder(boulder)?.min;
        self.may_call(from.distance(to), *self.scenario.options.push_returned)?;
        let ahead = (to - from).dot(from - self.table[unit].at) >= 0;
        require_that(ahead, "behind", "because-behind")
    }
}

impl Play<'_, '_> {
    /// Rolls a boulder as far as its next halt.
    pub(crate) fn roll_boulder(&mut self, roll: BoulderRoll) {
        let scenario = self.scenario;
        let board = self.board();
        let (distance, halt) = board.halt(roll);
        let rest = board.resting_place(roll, distance);
        let from = self.table.boulder_at(roll.boulder);
        let to = rest.map_or(from, |(_, at)| at);
        self.table.boulders[usize::from(roll.boulder)] = Some(to);
        self.tell(|_| Event::BoulderRolled {
            boulder: scenario.id(Thing::Boulder(roll.boulder)),
            from,
            to,
            meets: match halt {
                Halt::Spent => None,
                Halt::Edge => Some("edge".to_owned()),
                Halt::Against(thing) => Some(scenario.id(thing)),
            },
        });
        match halt {
            Halt::Against(Thing::Model(unit)) => self.threaten(roll, unit),
            Halt::Against(Thing::Boulder(boulder))
                if !roll.struck && rest == Some((distance, to)) =>
            {
                let from = self.table.boulder_at(boulder);
                let heading = Heading::of(to, from);
                self.tell(|_| Event::BoulderStruck {
                    boulder: scenario.id(Thing::Boulder(boulder)),
                    distance: Inches(distance),
                });
                self.push(Frame::Rolling(BoulderRoll {
                    boulder,
                    from,
                    heading,
                    distance,
                    struck: true,
                    ..roll
                }));
            }
            Halt::Against(_) | Halt::Edge | Halt::Spent => {}
        }
    }

    fn threaten(&mut self, roll: BoulderRoll, unit: Unit) {
        let board = self.board();
        let dodges =
            [Hand::Left, Hand::Right].iter().any(|&hand| board.dodge(roll, unit, hand).is_ok());
        if board.spare(unit) > 0 && (dodges || board.may_return(roll, unit).is_ok()) {
            self.push(Frame::InPath { roll, unit });
        } else {
            self.crush(roll, unit);
        }
    }

    pub(crate) fn crush(&mut self, roll: BoulderRoll, unit: Unit) {
        self.knock_down(unit);
        self.push(Frame::Rolling(roll));
    }

    pub(crate) fn dodge(&mut self, roll: BoulderRoll, unit: Unit, hand: Hand) {
        let to = self.board().dodge(roll, unit, hand).expect("the choice was checked");
        self.relocate(unit, to, Gait::Dodge);
        self.push(Frame::Rolling(roll));
        self.pay(unit, 1);
    }

    pub(crate) fn try_return(&mut self, roll: BoulderRoll, unit: Unit) {
        self.push(Test::Return { roll, unit }.frame());
        self.pay(unit, 1);
    }

    pub(crate) fn send(&mut self, boulder: u8, pusher: Unit, to: Point) {
        let from = self.table.boulder_at(boulder);
        let heading = Heading::of(from, to);
        let distance = from.distance(to);
        let roll = BoulderRoll { boulder, pusher, from, heading, distance, struck: false };
        self.tell_push(roll, Push::Return);
        self.push(Frame::Rolling(roll));
    }
}
