//! Walking, running, engaging, charging and disengaging (A6).

use super::play::Play;
use super::refusals::{IN_COMBAT, NO_SIGHT, Reason, Verdict, require_that};
use crate::alkemy::api::event::{Event, Gait};
use crate::alkemy::board::geometry::{CONTACT, HAIR, Heading, Shape};
use crate::alkemy::board::inches::Point;
use crate::alkemy::data::dialect::Stat;
use crate::alkemy::data::enums::Pace;
use crate::alkemy::data::limits::MAX_POINTS;
use crate::alkemy::data::unit_ids::{Thing, Unit};
use crate::alkemy::state::choice::Choice;
use crate::alkemy::state::frames::{Blow, Frame, Origin, Test};
use crate::alkemy::state::game_state::{Status, Stride};
use crate::alkemy::state::seen::Board;
use crate::engine::refusal::require;

impl Board<'_> {
    #[inline]
    pub(crate) fn cost(self, unit: Unit, pace: Pace) -> u8 {
        match pace {
            // A free walk would never end.
            Pace::Walk => self.statistic(unit, Stat::WalkCost).clamp(1, MAX_POINTS) as u8,
            Pace::Run => *self.scenario.options.run_cost as u8,
        }
    }

    /// How far a model goes at a pace.
    pub(crate) fn range(self, unit: Unit, pace: Pace) -> i32 {
        match pace {
            Pace::Walk => self.length(unit, Stat::Walk),
            Pace::Run => self.length(unit, Stat::Run),
        }
    }

    /// The pace of a move that names none: a run only if that is possible and a walk is not.
    pub(crate) fn pace_for(self, unit: Unit, to: Point) -> Pace {
        let walk = self.route(unit, to, self.range(unit, Pace::Walk));
        let far = matches!(walk, Err(Reason::TooFar { .. } | Reason::NoWay { .. }));
        let able = self.table.activation().is_some_and(|activation| activation.unit == unit)
            && self.spare(unit) >= self.cost(unit, Pace::Run)
            && !self.in_combat(unit);
        if far && able { Pace::Run } else { Pace::Walk }
    }

    pub(crate) fn is_mobile(self, unit: Unit) -> Verdict {
        require_that(self.table[unit].stride == Stride::Free, "cannot_move", "because-has-run")
    }

    pub(crate) fn may_move(self, unit: Unit, to: Point, pace: Pace) -> Verdict {
        self.is_mobile(unit)?;
        require_that(to != self.table[unit].at, "no_move", "because-already-there")?;
        self.may_go_at(unit, pace)?;
        self.route(unit, to, self.range(unit, pace))?;
        self.may_stop(unit, to, pace)
    }

    pub(crate) fn may_go_at(self, unit: Unit, pace: Pace) -> Verdict {
        require(pace == Pace::Walk || !self.in_combat(unit), IN_COMBAT)
    }

    pub(crate) fn may_stop(self, unit: Unit, to: Point, pace: Pace) -> Verdict {
        let clear = pace == Pace::Walk || !self.is_by_enemy(unit, to);
        require_that(clear, "into_combat", "because-runs-into-combat")
    }

    /// The place against `target` where a move of at most `limit` ends: `to`, or else the free
    /// one nearest to the straight line.
    pub(crate) fn contact(
        self,
        unit: Unit,
        (thing, target): (Thing, Shape),
        to: Option<Point>,
        limit: i32,
    ) -> Verdict<Point> {
        require_that(!self.base(unit).touches(target), "in_contact", "because-in-contact")?;
        if let Some(to) = to {
            require(self.scenario.base(to).touches(target), Reason::NotTouching(thing))?;
            return self.route(unit, to, limit).map(|_| to);
        }
        let distance = self.base(unit).gap(target);
        require(distance <= limit, Reason::TooFar { distance, limit })?;
        let near_side = Heading::of(target.min, self.table[unit].at);
        let spot = |&turn: &i32| self.against(target, near_side.turned(turn));
        let mut spots = [0, 30, -30, 60, -60, 90, -90, 120, -120, 150, -150, 180].iter().map(spot);
        spots.find(|&to| self.can_reach(unit, to, limit)).ok_or(Reason::NoWay { limit })
    }

    /// Where a model stands that touches a round `target` on the side that `heading` points to.
    pub(crate) fn against(self, target: Shape, heading: Heading) -> Point {
        target.min.step(heading, target.radius + self.scenario.radius + HAIR)
    }

    /// Where engaging an enemy ends.
    pub(crate) fn engagement(self, unit: Unit, target: Unit, to: Option<Point>) -> Verdict<Point> {
        self.is_enemy(unit, target)?;
        self.is_mobile(unit)?;
        let target = (Thing::Model(target), self.base(target));
        self.contact(unit, target, to, self.range(unit, Pace::Walk))
    }

    pub(crate) fn may_charge(self, unit: Unit, (thing, target): (Thing, Shape)) -> Verdict {
        self.is_mobile(unit)?;
        require(!self.in_combat(unit), IN_COMBAT)?;
        self.sight_from(unit, self.table[unit].at, thing, target).map(drop).ok_or(NO_SIGHT)
    }

    /// Where a model with a reach ends its charge short of contact: `to`, or else as far off as it can.
    fn at_reach(
        self,
        unit: Unit,
        (_, target): (Thing, Shape),
        to: Option<Point>,
        limit: i32,
    ) -> Option<Point> {
        let reach = self.reach(unit);
        if reach == CONTACT {
            return None;
        }
        let here = self.table[unit].at;
        let furthest = || {
            self.against(
                Shape { radius: target.radius + reach - 4 * HAIR, ..target },
                Heading::of(target.min, here),
            )
        };
        let to = to.or_else(|| (!self.base(unit).within(target, reach)).then(furthest))?;
        (to != here
            && self.scenario.base(to).within(target, reach)
            && self.can_reach(unit, to, limit))
        .then_some(to)
    }

    /// Where a charge ends; none if it fails.
    pub(crate) fn charge(
        self,
        unit: Unit,
        target: Unit,
        to: Option<Point>,
    ) -> Verdict<Option<Point>> {
        self.is_enemy(unit, target)?;
        let target = (Thing::Model(target), self.base(target));
        self.may_charge(unit, target)?;
        let limit = self.length(unit, Stat::Charge);
        let end = self
            .at_reach(unit, target, to, limit)
            .map_or_else(|| self.contact(unit, target, to, limit), Ok);
        if to.is_some() { end.map(Some) } else { Ok(end.ok()) }
    }

    /// False if a charge is sure to fall short.
    pub(crate) fn is_in_charge_range(self, unit: Unit, target: Unit) -> bool {
        let most = self.length(unit, Stat::Charge) + self.reach(unit) + HAIR;
        self.base(unit).within(self.base(target), most)
    }

    /// The enemies that would strike a model that walks to `to`. One that fights it from afar may be
    /// closed with.
    pub(crate) fn holders(self, unit: Unit, to: Point) -> impl Iterator<Item = Unit> {
        let touches = move |foe, at| self.base(foe).touches(self.scenario.base(at));
        self.foes(unit).filter(move |&foe| {
            self.table[foe].standing() && (touches(foe, self.table[unit].at) || !touches(foe, to))
        })
    }
}

impl Play<'_, '_> {
    /// Puts a model at the end of a move that has been checked.
    pub(crate) fn relocate(&mut self, unit: Unit, to: Point, gait: Gait) {
        let board = self.scenario.board(self.table);
        let from = self.table[unit].at;
        self.log.tell(|| {
            let limit = board.length(
                unit,
                match gait {
                    Gait::Run => Stat::Run,
                    Gait::Charge => Stat::Charge,
                    Gait::Walk | Gait::Dodge | Gait::Pushed => Stat::Walk,
                },
            );
            let path =
                board.route(unit, to, limit).map_or(vec![from, to], |way| way.points.to_vec());
            Event::Moved { unit: board.scenario[unit].id.clone(), gait, from, to, path }
        });
        self.table[unit].at = to;
        if self.board().has_abilities() {
            self.table.abilities.moved |= 1 << unit;
            self.table.movers |= 1 << unit;
        }
    }

    pub(crate) fn start_move(&mut self, unit: Unit, to: Point, pace: Pace) {
        self.pay(unit, self.board().cost(unit, pace));
        let board = self.board();
        match (
            pace,
            board.holders(unit, to).max_by_key(|&foe| board.statistic(foe, Stat::Reflexes)),
        ) {
            (Pace::Run, _) => {
                self.table[unit].stride = Stride::Spent;
                self.relocate(unit, to, Gait::Run);
            }
            (Pace::Walk, None) => self.relocate(unit, to, Gait::Walk),
            (Pace::Walk, Some(holder)) => self.push(Test::Disengage { unit, holder, to }.frame()),
        }
    }

    /// A move or an engagement as a preview takes it: no test, trigger or shot comes of it.
    pub(crate) fn imagine(&mut self, choice: Choice) {
        let unit = self.table.actor().expect("a model moves");
        let (to, pace) = if let Choice::Engage { target, to } = choice {
            (self.board().engagement(unit, target, to).expect("the choice was checked"), Pace::Walk)
        } else if let Choice::Move { to, pace } = choice {
            (to, pace)
        } else {
            unreachable!("{choice:?} is no move")
        };
        self.pay(unit, self.board().cost(unit, pace));
        if pace == Pace::Run {
            self.table[unit].stride = Stride::Spent;
        }
        let movers = self.table.movers;
        self.relocate(unit, to, Gait::Walk);
        self.table.movers = movers;
    }

    pub(crate) fn disengage(&mut self, unit: Unit, to: Point, won: bool) {
        if won {
            self.log.succeed();
        }
        let strikers =
            if won { 0 } else { self.board().holders(unit, to).fold(0, |set, foe| set | 1 << foe) };
        self.push(Frame::Walk { unit, to, strikers });
    }

    /// Takes the next free attack, or with none left makes the walk.
    pub(crate) fn walk(&mut self, unit: Unit, to: Point, strikers: u32) {
        if !self.table[unit].standing() {
            return;
        }
        if strikers != 0 {
            let striker = strikers.trailing_zeros() as Unit;
            let shift = self.scenario.options.free_attack_shift;
            self.tell(|id| Event::FreeAttack { unit: id(striker), target: id(unit) });
            self.push(Frame::Walk { unit, to, strikers: strikers & (strikers - 1) });
            let origin =
                if self.board().has_abilities() { Origin::Leaving } else { Origin::Action };
            self.open_attack(Test::Blow(Blow {
                striker,
                target: unit,
                dice: 0,
                shift: *shift as i8,
                origin,
            }));
        } else if !self.board().has_abilities() || self.board().is_free(unit, to) {
            // An ability may have pushed a model there meanwhile.
            self.relocate(unit, to, Gait::Walk);
        }
    }

    pub(crate) fn engage(&mut self, unit: Unit, target: Unit, to: Option<Point>) {
        let to = self.board().engagement(unit, target, to).expect("the choice was checked");
        self.start_move(unit, to, Pace::Walk);
    }

    pub(crate) fn charge(&mut self, unit: Unit, target: Unit, to: Option<Point>) {
        let board = self.board();
        if let Some(to) = board.charge(unit, target, to).expect("the choice was checked") {
            self.table[unit].stride = Stride::Spent;
            self.relocate(unit, to, Gait::Charge);
            self.open_melee(unit, target, true);
        } else {
            let heading = Heading::of(self.table[unit].at, self.table[target].at);
            let to = board.slide(unit, heading, board.range(unit, Pace::Walk));
            let free = board.is_free(unit, to);
            self.table[unit].stride = Stride::FailedCharge;
            self.tell(|id| Event::ChargeFailed { unit: id(unit), target: id(target) });
            if free {
                self.relocate(unit, to, Gait::Walk);
            }
        }
        self.pay(unit, 1);
    }

    pub(crate) fn knock_down(&mut self, unit: Unit) {
        self.table[unit].status = Status::Down;
        self.table[unit].concentration = 0;
        self.tell(|id| Event::KnockedDown { unit: id(unit) });
    }

    pub(crate) fn stand(&mut self, unit: Unit) {
        self.pay(unit, 1);
        self.table[unit].status = Status::Standing;
        self.tell(|id| Event::StoodUp { unit: id(unit) });
    }
}
