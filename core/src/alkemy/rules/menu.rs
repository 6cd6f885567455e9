//! The finite menu of `legal_actions`, drawn from the endless points of an open table.

use crate::abilities::definition::Targets;
use crate::alkemy::api::ids;
use crate::alkemy::board::geometry::{CONTACT, HAIR, Heading, Shape};
use crate::alkemy::board::inches::{INCH, Point};
use crate::alkemy::data::dialect::Stat;
use crate::alkemy::data::enums::{Card, Hand, Pace, Side};
use crate::alkemy::data::limits::{MAX_BAND, PLACES};
use crate::alkemy::data::unit_ids::{Thing, Unit};
use crate::alkemy::state::choice::{Choice, Mark};
use crate::alkemy::state::frames::{Frame, automatic_frames, dice_frames};
use crate::alkemy::state::game_state::Figure;
use crate::alkemy::state::seen::Board;
use crate::engine::Side as _;

/// The most places for scenery that are tried, unless none of them will do.
const SITES_OFFERED: usize = 32;

impl Board<'_> {
    /// Hands over the legal choices of the menu, each with its id.
    pub(crate) fn menu(self, take: &mut dyn FnMut(Choice, u32)) {
        let mut offer = |id: usize, choice| {
            let legal = self.may_choose(choice).is_ok();
            if legal {
                take(choice, id as u32);
            }
            legal
        };
        let pass = (ids::PASS, Choice::Pass);
        let rest: &[(usize, Choice)] = match self.table.top() {
            Frame::Scenery { .. } | Frame::Tokens { .. } | Frame::Deploy { .. } => {
                if self.placings(&mut offer) { &[] } else { &[pass] }
            }
            Frame::Lead { .. } => &[
                (ids::SOUTH_FIRST, Choice::First(Side::South)),
                (ids::NORTH_FIRST, Choice::First(Side::North)),
            ],
            Frame::Turn { side, .. } => {
                self.band(side).for_each(|unit| {
                    _ = offer(ids::ACTIVATE + self.rank(unit), Choice::Activate(unit))
                });
                &[pass]
            }
            Frame::Acting(activation) => {
                if self.is_ready(activation.unit).is_ok() {
                    self.actions(activation.unit, &mut offer);
                }
                &[
                    (ids::STAND, Choice::Stand),
                    (ids::CONCENTRATE, Choice::Concentrate),
                    (ids::TALK, Choice::Talk),
                    (ids::END, Choice::End),
                ]
            }
            Frame::Cards { .. } => {
                &Card::ALL.map(|card| (ids::CARD + card as usize, Choice::Card(card)))
            }
            Frame::Reaction { target, declared: false, .. } => {
                &[(ids::REACT, Choice::React(target)), pass]
            }
            Frame::Reaction { shooter, target, .. } => {
                self.moves(target, Pace::Walk, &mut offer);
                &[
                    (ids::ATTACK + self.rank(shooter), Choice::Shoot(shooter)),
                    (ids::END, Choice::End),
                ]
            }
            Frame::Contest(roll) => {
                let distance = *self.scenario.options.push_contested;
                for unit in self.enemies(roll.pusher) {
                    offer(ids::CONTEST + self.rank(unit), Choice::Contest { unit, distance });
                }
                &[pass]
            }
            Frame::InPath { .. } => &[
                (ids::RETURN, Choice::Return),
                (ids::DODGE_LEFT, Choice::Dodge(Hand::Left)),
                (ids::DODGE_RIGHT, Choice::Dodge(Hand::Right)),
                pass,
            ],
            Frame::Send { boulder, unit } => {
                let from = self.table.boulder_at(boulder);
                let ahead = Heading::of(self.table[unit].at, from);
                let options = &self.scenario.options;
                let far = (*options.push_returned - HAIR).max(*options.push_least);
                let turns: [i32; ids::SENDINGS] = [0, 30, -30, 60, -60, 75, -75];
                for (i, turn) in turns.into_iter().enumerate() {
                    offer(ids::SEND + i, Choice::Send(from.step(ahead.turned(turn), far)));
                }
                &[pass]
            }
            Frame::Bribe { .. } => &[(ids::PAY, Choice::Pay), pass],
            Frame::Offer { .. } => {
                let action =
                    self.scenario.abilities.action_of(self.table.abilities.firing().ability);
                &[(self.scenario.first_use_id(action.into()), self.offered()), pass]
            }
            Frame::Over { .. } | dice_frames!() | automatic_frames!() => &[],
        };
        for &(id, choice) in rest {
            offer(id, choice);
        }
    }

    /// A model's place in its own band.
    pub(crate) fn rank(self, unit: Unit) -> usize {
        (0..unit).filter(|&other| self.table[other].side == self.table[unit].side).count()
    }

    /// Whether the menu has no place for what must be placed now.
    pub(crate) fn nothing_fits(self) -> bool {
        !self.placings(&mut |_, choice| self.may_choose(choice).is_ok())
    }

    /// Offers places in the set-up, and says whether any was taken.
    #[expect(clippy::wildcard_enum_match_arm, reason = "any other frame is asserted not to come")]
    fn placings(self, offer: &mut impl FnMut(usize, Choice) -> bool) -> bool {
        let mut found = false;
        match self.table.top() {
            Frame::Scenery { .. } => {
                let places = &self.scenario.sites.places;
                for stride in [places.len().div_ceil(SITES_OFFERED).max(1), 1] {
                    // Sites come in mirrored pairs, which stay together.
                    for (i, &(at, turned)) in
                        places.iter().enumerate().filter(|(i, _)| i / 2 % stride == 0)
                    {
                        found |= offer(ids::PLACE + i, Choice::PlaceScenery { at, turned });
                    }
                    if found {
                        break;
                    }
                }
            }
            Frame::Tokens { .. } => {
                let element = self.usual_element();
                for (i, at) in self.token_spots().enumerate() {
                    found |= offer(ids::PLACE + i, Choice::PlaceToken { at, element });
                }
            }
            Frame::Deploy { side, card } => {
                let Some(unit) = self.reserves(side, card).next() else { return false };
                let [coarse, fine] = self.pitches();
                for (i, at) in self.deployment_spots(side, coarse).take(PLACES).enumerate() {
                    found |= offer(ids::PLACE + i, Choice::Deploy { unit, at });
                }
                found = found
                    || self
                        .deployment_spots(side, fine)
                        .any(|at| offer(ids::PLACE, Choice::Deploy { unit, at }));
            }
            frame => unreachable!("{frame:?} places nothing"),
        }
        found
    }

    fn actions(self, unit: Unit, offer: &mut impl FnMut(usize, Choice) -> bool) {
        let model = &self.scenario[unit];
        for token in (0..self.table.tokens.len()).filter(|_| !model.formulas.is_empty()) {
            offer(ids::HARVEST + token, Choice::Harvest(token as u8));
        }
        if self.has_abilities() {
            self.uses(unit, offer);
        }
        if self.spare(unit) == 0 {
            return;
        }
        for target in self.enemies(unit) {
            let rank = self.rank(target);
            _ = offer(ids::ATTACK + rank, Choice::Fight(target))
                || offer(ids::ATTACK + rank, Choice::Shoot(target));
            if self.base(unit).within(
                self.base(target),
                self.length(unit, Stat::Charge).max(self.range(unit, Pace::Walk))
                    + self.reach(unit)
                    - CONTACT,
            ) {
                if let Ok(to @ Some(_)) = self.charge(unit, target, None) {
                    offer(ids::CHARGE + rank, Choice::Charge { target, to });
                }
                if let Ok(to) = self.engagement(unit, target, None) {
                    offer(ids::ENGAGE + rank, Choice::Engage { target, to: Some(to) });
                }
            }
        }
        for formula in 0..model.formulas.len() {
            for target in self.units() {
                offer(
                    ids::CAST + formula * MAX_BAND + self.rank(target),
                    Choice::Cast { formula: formula as u8, target },
                );
            }
        }
        for (boulder, at) in self.boulders() {
            self.boulder_choices(unit, boulder, at, offer);
        }
        for pace in [Pace::Walk, Pace::Run] {
            self.moves(unit, pace, offer);
        }
    }

    /// Each action on each model, and for one that takes a point, at the centre of each.
    pub(crate) fn uses(self, unit: Unit, offer: &mut dyn FnMut(usize, Choice) -> bool) {
        for (action, held) in self.evaluator().usable(unit) {
            let first = self.scenario.first_use_id(action.into());
            let targets = self.scenario.abilities.rule(held.ability).targets;
            if targets == Targets::Bearer {
                offer(first, Choice::Use { action, on: Mark::Nothing });
                continue;
            }
            for other in self.units().filter(|&other| self.table[other].on_table()) {
                let Figure { side, at, .. } = self.table[other];
                match targets == Targets::Cell {
                    true => offer(
                        first + side.index() * MAX_BAND + self.rank(other),
                        Choice::Use { action, on: Mark::Point(at) },
                    ),
                    false => offer(
                        first + self.rank(other),
                        Choice::Use { action, on: Mark::Model(other) },
                    ),
                };
            }
        }
    }

    /// The way that a side pushes boulders.
    pub(crate) fn forward(side: Side) -> Heading {
        Heading::NORTH.turned(180 * side.index() as i32)
    }

    fn boulder_choices(
        self,
        unit: Unit,
        boulder: u8,
        at: Point,
        offer: &mut impl FnMut(usize, Choice) -> bool,
    ) {
        let options = &self.scenario.options;
        let shape = self.scenario.boulder(at);
        let first = ids::BOULDER + ids::PER_BOULDER * usize::from(boulder);
        let forward = Self::forward(self.table[unit].side);
        if self.base(unit).touches(shape) {
            let (least, most) = (*options.push_least, *options.push_most);
            let distances: [i32; ids::PUSHES] = [most, (least + most) / 2, least];
            for (i, &distance) in
                distances.iter().enumerate().filter(|&(i, d)| !distances[..i].contains(d))
            {
                offer(first + i, Choice::Push { boulder, distance });
            }
            for i in 0..ids::COMPASS {
                let reach = self.scenario.radius + shape.radius + HAIR;
                let to = self.table[unit].at.step(forward.turned(45 * i as i32), reach);
                offer(first + ids::PUSHES + ids::CHARGES + i, Choice::Manoeuvre { boulder, to });
            }
        } else if self.base(unit).within(shape, self.length(unit, Stat::Charge)) {
            let turns: [i32; ids::CHARGES] = [180, 150, 210, 120, 240];
            for (i, turn) in turns.into_iter().enumerate() {
                let to = Some(self.against(shape, forward.turned(turn)));
                let distance = *options.push_charging;
                offer(first + ids::PUSHES + i, Choice::ChargeBoulder { boulder, to, distance });
            }
        }
    }

    /// Places worth going to: behind each boulder, by the next sailor, on the boarding zone, by
    /// the nearest token, and just short of the nearest enemy. The nearest marker that is not the
    /// side's, and the nearest area of a goal, stand in where there is no such sailor or zone.
    pub(crate) fn goals(self, unit: Unit) -> [Option<Point>; ids::GOALS] {
        let scenario = self.scenario;
        let here = self.table[unit].at;
        let side = self.table[unit].side;
        let behind = |at| self.against(scenario.boulder(at), Self::forward(side.other()));
        let beside = |shape: Shape| {
            shape.min.step(Heading::of(shape.min, here), shape.radius + scenario.radius + INCH / 2)
        };
        let tokens = self
            .table
            .tokens
            .iter()
            .filter(|t| !t.harvested && !scenario[unit].formulas.is_empty());
        let token = tokens.min_by_key(|token| here.distance(token.at));
        let enemy = self.enemies(unit).min_by_key(|&enemy| self.gap(unit, enemy));
        let marker = || {
            let wanted =
                scenario.markers().filter(|&(marker, _)| self.holder(marker) != Some(side));
            wanted.map(|(_, shape)| shape).min_by_key(|shape| here.distance(shape.min))
        };
        let area = || {
            let areas = scenario.goals.list.iter().filter_map(|goal| goal.task.area());
            let places = areas.map(|area| Point::of_place(area.nearest(here.place())));
            places.min_by_key(|&at| here.distance(at))
        };
        [
            self.table.boulders[0].map(behind),
            self.table.boulders[1].map(behind),
            self.next_sailor(side).map(|sailor| self.sailor(sailor)).or_else(marker).map(beside),
            scenario.boarding.map(|zone| zone.inset(scenario.radius).nearest(here)).or_else(area),
            token.map(|token| beside(scenario.token(token.at))),
            enemy.map(|enemy| beside(self.base(enemy))),
        ]
    }

    fn moves(self, unit: Unit, pace: Pace, offer: &mut impl FnMut(usize, Choice) -> bool) {
        if self.is_mobile(unit).is_err() || self.spare(unit) < self.cost(unit, pace) {
            return;
        }
        let here = self.table[unit].at;
        let range = self.range(unit, pace);
        let first = ids::MOVE + ids::PER_PACE * pace as usize;
        // A run is worth listing only if it goes further than a walk.
        let least = if pace == Pace::Run { self.range(unit, Pace::Walk) } else { INCH / 10 };
        let compass = (0..ids::COMPASS as i32)
            .map(|i| Some(self.slide(unit, Heading::NORTH.turned(45 * i), range)));
        let goals = self.goals(unit).into_iter().map(|goal| {
            goal.map(|goal| match self.route(unit, goal, range) {
                Ok(_) => goal,
                Err(_) => self.slide(unit, Heading::of(here, goal), range.min(here.distance(goal))),
            })
        });
        let mut listed = [None; ids::PER_PACE];
        for (i, end) in compass.chain(goals).enumerate() {
            if let Some(to) = end.filter(|&to| here.distance(to) > least && !listed.contains(&end))
            {
                listed[i] = end;
                offer(first + i, Choice::Move { to, pace });
            }
        }
    }

    /// Whether a model's base would fit at `at`.
    pub(crate) fn is_free(self, unit: Unit, at: Point) -> bool {
        self.fits(Thing::Model(unit), self.scenario.base(at)).is_ok()
    }
}
