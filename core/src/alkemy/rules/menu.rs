//! The finite menu of `legal_actions`. Each id always has the same meaning, such as "walk east".

use crate::alkemy::board::geometry::{HAIR, Heading};
use crate::alkemy::board::inches::{INCH, Point};
use crate::alkemy::data::enums::{Card, Hand, Pace, Side};
use crate::alkemy::data::limits::{MAX_BAND, MAX_FORMULAS, PLACES};
use crate::alkemy::data::unit_ids::{Thing, Unit};
use crate::alkemy::state::choice::Choice;
use crate::alkemy::state::frames::Frame;
use crate::alkemy::state::seen::Board;
use crate::engine::Side as _;

const BAND: usize = MAX_BAND;
/// Pass, end, stand, concentrate, talk, pay, return, react, two dodges and two first players.
const PLAIN: usize = 0;
const CARDS: usize = PLAIN + 12;
const ACTIVATE: usize = CARDS + 5;
const ATTACK: usize = ACTIVATE + BAND;
const ENGAGE: usize = ATTACK + BAND;
const CHARGE: usize = ENGAGE + BAND;
const CONTEST: usize = CHARGE + BAND;
const CAST: usize = CONTEST + BAND;
const HARVEST: usize = CAST + MAX_FORMULAS * BAND;
/// For each pace, eight points of the compass and six goals.
const MOVE: usize = HARVEST + 12;
/// For each boulder, three pushes, five charges and eight manoeuvres.
const BOULDER: usize = MOVE + 2 * 14;
const SEND: usize = BOULDER + 2 * 16;
const PLACE: usize = SEND + 7;
/// Every id is under this.
pub(crate) const IDS: usize = PLACE + PLACES;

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
        let pass = (PLAIN, Choice::Pass);
        let rest: &[(usize, Choice)] = match self.table.top() {
            Frame::Scenery { .. } | Frame::Tokens { .. } | Frame::Deploy { .. } => {
                if self.placings(&mut offer) { &[] } else { &[pass] }
            }
            Frame::Lead { .. } => &[
                (PLAIN + 10, Choice::First(Side::South)),
                (PLAIN + 11, Choice::First(Side::North)),
            ],
            Frame::Turn { side, .. } => {
                self.band(side)
                    .for_each(|unit| _ = offer(ACTIVATE + self.rank(unit), Choice::Activate(unit)));
                &[pass]
            }
            Frame::Acting(activation) => {
                if self.is_ready(activation.unit).is_ok() {
                    self.actions(activation.unit, &mut offer);
                }
                &[
                    (PLAIN + 2, Choice::Stand),
                    (PLAIN + 3, Choice::Concentrate),
                    (PLAIN + 4, Choice::Talk),
                    (PLAIN + 1, Choice::End),
                ]
            }
            Frame::Cards { .. } => {
                &Card::ALL.map(|card| (CARDS + card as usize, Choice::Card(card)))
            }
            Frame::Reaction { target, declared: false, .. } => {
                &[(PLAIN + 7, Choice::React(target)), pass]
            }
            Frame::Reaction { shooter, target, .. } => {
                self.moves(target, Pace::Walk, &mut offer);
                &[(ATTACK + self.rank(shooter), Choice::Shoot(shooter)), (PLAIN + 1, Choice::End)]
            }
            Frame::Contest(roll) => {
                let distance = *self.scenario.options.push_contested;
                for unit in self.enemies(roll.pusher) {
                    offer(CONTEST + self.rank(unit), Choice::Contest { unit, distance });
                }
                &[pass]
            }
            Frame::InPath { .. } => &[
                (PLAIN + 6, Choice::Return),
                (PLAIN + 8, Choice::Dodge(Hand::Left)),
                (PLAIN + 9, Choice::Dodge(Hand::Right)),
                pass,
            ],
            Frame::Send { boulder, unit } => {
                let from = self.table.boulders[usize::from(boulder)].unwrap_or_default();
                let ahead = Heading::of(self.table[unit].at, from);
                let options = &self.scenario.options;
                let far = (*options.push_returned - HAIR).max(*options.push_least);
                for (i, turn) in [0, 30, -30, 60, -60, 75, -75].into_iter().enumerate() {
                    offer(SEND + i, Choice::Send(from.step(ahead.turned(turn), far)));
                }
                &[pass]
            }
            Frame::Bribe { .. } => &[(PLAIN + 5, Choice::Pay), pass],
            _ => &[],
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
                        found |= offer(PLACE + i, Choice::PlaceScenery { at, turned });
                    }
                    if found {
                        break;
                    }
                }
            }
            Frame::Tokens { .. } => {
                let element = self.usual_element();
                for (i, at) in self.token_spots().enumerate() {
                    found |= offer(PLACE + i, Choice::PlaceToken { at, element });
                }
            }
            Frame::Deploy { side, card } => {
                let Some(unit) = self.reserves(side, card).next() else { return false };
                let [coarse, fine] = self.pitches();
                for (i, at) in self.deployment_spots(side, coarse).take(PLACES).enumerate() {
                    found |= offer(PLACE + i, Choice::Deploy { unit, at });
                }
                found = found
                    || self
                        .deployment_spots(side, fine)
                        .any(|at| offer(PLACE, Choice::Deploy { unit, at }));
            }
            _ => {}
        }
        found
    }

    fn actions(self, unit: Unit, offer: &mut impl FnMut(usize, Choice) -> bool) {
        let model = &self.scenario[unit];
        for token in (0..self.table.tokens.len()).filter(|_| !model.formulas.is_empty()) {
            offer(HARVEST + token, Choice::Harvest(token as u8));
        }
        if self.spare(unit) == 0 {
            return;
        }
        for target in self.enemies(unit) {
            let rank = self.rank(target);
            _ = offer(ATTACK + rank, Choice::Fight(target))
                || offer(ATTACK + rank, Choice::Shoot(target));
            if self
                .base(unit)
                .within(self.base(target), (*model.profile.charge).max(*model.profile.walk))
            {
                if let Ok(to @ Some(_)) = self.charge(unit, target, None) {
                    offer(CHARGE + rank, Choice::Charge { target, to });
                }
                if let Ok(to) = self.engagement(unit, target, None) {
                    offer(ENGAGE + rank, Choice::Engage { target, to: Some(to) });
                }
            }
        }
        for formula in 0..model.formulas.len() {
            for target in self.units() {
                offer(
                    CAST + formula * BAND + self.rank(target),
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
        let first = BOULDER + 16 * usize::from(boulder);
        let forward = Self::forward(self.table[unit].side);
        if self.base(unit).touches(shape) {
            let (least, most) = (*options.push_least, *options.push_most);
            let distances = [most, (least + most) / 2, least];
            for (i, &distance) in
                distances.iter().enumerate().filter(|&(i, d)| !distances[..i].contains(d))
            {
                offer(first + i, Choice::Push { boulder, distance });
            }
            for i in 0..8 {
                let reach = self.scenario.radius + shape.radius + HAIR;
                let to = self.table[unit].at.step(forward.turned(45 * i), reach);
                offer(first + 8 + i as usize, Choice::Manoeuvre { boulder, to });
            }
        } else if self.base(unit).within(shape, *self.scenario[unit].profile.charge) {
            for (i, turn) in [180, 150, 210, 120, 240].into_iter().enumerate() {
                let to = Some(self.against(shape, forward.turned(turn)));
                let distance = *options.push_charging;
                offer(first + 3 + i, Choice::ChargeBoulder { boulder, to, distance });
            }
        }
    }

    /// Places worth going to: behind each boulder, by the next sailor, on the boarding zone, by
    /// the nearest token, and just short of the nearest enemy.
    pub(crate) fn goals(self, unit: Unit) -> [Option<Point>; 6] {
        let scenario = self.scenario;
        let here = self.table[unit].at;
        let side = self.table[unit].side;
        let behind = |at| self.against(scenario.boulder(at), Self::forward(side.other()));
        let beside = |shape: crate::alkemy::board::geometry::Shape| {
            shape.min.step(Heading::of(shape.min, here), shape.radius + scenario.radius + INCH / 2)
        };
        let tokens = self
            .table
            .tokens
            .iter()
            .filter(|t| !t.harvested && !scenario[unit].formulas.is_empty());
        let token = tokens.min_by_key(|token| here.distance(token.at));
        let enemy = self.enemies(unit).min_by_key(|&enemy| self.gap(unit, enemy));
        [
            self.table.boulders[0].map(behind),
            self.table.boulders[1].map(behind),
            self.next_sailor(side).map(|sailor| beside(self.sailor(sailor))),
            scenario.boarding.map(|zone| zone.inset(scenario.radius).nearest(here)),
            token.map(|token| beside(scenario.token(token.at))),
            enemy.map(|enemy| beside(self.base(enemy))),
        ]
    }

    fn moves(self, unit: Unit, pace: Pace, offer: &mut impl FnMut(usize, Choice) -> bool) {
        if self.is_mobile(unit).is_err() || self.spare(unit) < self.cost(pace) {
            return;
        }
        let here = self.table[unit].at;
        let range = self.range(unit, pace);
        let first = MOVE + 14 * pace as usize;
        // A run is worth listing only if it goes further than a walk.
        let least = if pace == Pace::Run { self.range(unit, Pace::Walk) } else { INCH / 10 };
        let compass = (0..8).map(|i| Some(self.slide(unit, Heading::NORTH.turned(45 * i), range)));
        let goals = self.goals(unit).into_iter().map(|goal| {
            goal.map(|goal| match self.route(unit, goal, range) {
                Ok(_) => goal,
                Err(_) => self.slide(unit, Heading::of(here, goal), range.min(here.distance(goal))),
            })
        });
        let mut listed = [None; 14];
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
