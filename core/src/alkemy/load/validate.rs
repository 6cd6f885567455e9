//! Refusing a state, from a save or a position, that the rules could trip over.

use crate::abilities::firing::{Firing, Stage};
use crate::alkemy::board::inches::{INCH, Point};
use crate::alkemy::data::enums::Side;
use crate::alkemy::data::scenario::Scenario;
use crate::alkemy::data::unit_ids::Unit;
use crate::alkemy::rules::test_kinds::Against;
use crate::alkemy::state::frames::{
    Activation, Blow, BoulderRoll, Cause, Exchange, Frame, Hit, PendingTest, Pool, SIDES, Test,
    Volley,
};
use crate::alkemy::state::game_state::{State, Status};
use crate::alkemy::state::seen::Board;
use crate::engine::Side as _;
use crate::engine::text::Language;

pub(crate) fn check(scenario: &Scenario, state: &State) -> Result<(), String> {
    let table = &state.table;
    let board = scenario.board(&state.table);
    let holds = |sound: bool, cause: &str| if sound { Ok(()) } else { Err(cause.to_owned()) };
    let sides = scenario.models.iter().map(|model| (model.side, model.profile.life()));
    holds(
        sides.eq(table.figures.iter().map(|f| (f.side, f.life))),
        "its models are not the mission's",
    )?;
    holds(
        i32::from(table.turn) <= *scenario.mission.turn_limit,
        "its turn is past the turn limit",
    )?;
    let extra = board.boulders().any(|(i, _)| usize::from(i) >= scenario.mission.boulders.len());
    holds(!extra, "it has a boulder that the mission lacks")?;
    holds(table.tokens.iter().all(|token| board.is_inside(token.at)), "a token is off the table")?;
    let is_point = |at| board.is_inside(Point::of_place(at));
    let models = scenario.abilities.figures;
    let of_models = |Exchange { units, .. }| units.iter().all(|unit| board.units().contains(unit));
    let is_sound = table.abilities.is_sound(&scenario.abilities, is_point)
        && u64::from(table.movers) & !models == 0
        && table.exchange.is_none_or(of_models);
    holds(is_sound, "its abilities are not the mission's")?;
    let stray = table.markers[scenario.mission.markers.len()..].iter().any(Option::is_some);
    holds(!stray, "it has a marker that the mission lacks")?;
    holds(table.met & !scenario.goals.once() == 0, "its goals are not the mission's")?;
    let is_over = matches!(table.frames.first(), Some(Frame::Over { .. }));
    for (unit, (figure, model)) in (0..).zip(table.figures.iter().zip(&scenario.models)) {
        let id = &model.id;
        let life = model.profile.life();
        holds(board.is_inside(figure.at), &format!("{id} is off the table"))?;
        let is_dying = is_over
            || table
                .frames
                .iter()
                .any(|frame| matches!(frame, Frame::Dying(hit) if hit.unit == unit));
        let alive = figure.wounds_taken < life.saturating_add(is_dying.into())
            || figure.status == Status::Gone;
        holds(alive, &format!("{id} must have fewer than {life} wounds"))?;
    }
    for (thing, shape) in board.solids() {
        board.fits(thing, shape).map_err(|refusal| {
            let (_, cause) = refusal.explain(scenario);
            format!("{} cannot be there: {}", scenario.id(thing), Language::english().say(&cause))
        })?;
    }
    let frames = &table.frames;
    let sound = !frames.is_empty()
        && board.is_chain_sound()
        && (0..frames.len())
            .all(|i| board.is_in_place(i) && board.is_sound(frames[i], i + 1 == frames.len()))
        && state.card.is_some() == matches!(table.top(), Frame::Cards { chosen: true, .. });
    holds(sound, "what it was doing cannot happen")?;
    for side in Side::BOTH {
        let alive = table.figures.iter().any(|f| f.side == side && f.status != Status::Gone);
        let over = matches!(frames[0], Frame::Over { .. });
        holds(
            alive
                || over
                || scenario.goals.are_judged && table.figures.iter().any(|f| f.side == side),
            &format!("{side} has no model"),
        )?;
        let most = scenario.circuits[side.index()].len();
        let tickets = usize::from(table.tickets[side.index()]);
        holds(tickets <= most, &format!("{side} can have {most} tickets at most"))?;
    }
    Ok(())
}

impl Board<'_> {
    fn is_inside(self, at: Point) -> bool {
        self.scenario.area.nearest(at) == at
    }

    /// Whether each ability under way has its frame, with no more on it than play can put there.
    fn is_chain_sound(self) -> bool {
        let frames = &self.table.frames;
        let chain = &self.table.abilities.chain;
        let parts = || frames.split(|&frame| frame == Frame::Ability);
        let fits = |(firing, part): (&Firing, &[Frame])| match *part {
            [Frame::Offer { unit }] => firing.stage == Stage::Offered && firing.bearer == unit,
            [Frame::Test(PendingTest { test: Test::Ability { .. }, .. })] => {
                firing.stage == Stage::Testing
            }
            _ => {
                matches!(firing.stage, Stage::Doing { .. })
                    && part.len() <= 3
                    && Self::is_attack(part)
            }
        };
        let is_plain = |frame: &Frame| {
            !matches!(
                frame,
                Frame::Offer { .. } | Frame::Test(PendingTest { test: Test::Ability { .. }, .. })
            )
        };
        parts().count() == chain.len() + 1
            && parts().next().is_some_and(|base| base.len() <= 5 && base.iter().all(is_plain))
            && chain.iter().zip(parts().skip(1)).all(fits)
    }

    /// Whether these are frames of one attack, in their order.
    fn is_attack(frames: &[Frame]) -> bool {
        let rank = |frame: &Frame| {
            let is_throw = matches!(frame, Frame::Test(it) if it.test.hit_by(0).is_some());
            [
                matches!(frame, Frame::Volley { .. }),
                is_throw || matches!(frame, Frame::Landing { .. }),
                matches!(frame, Frame::Dying(_)),
            ]
            .iter()
            .position(|&is| is)
        };
        frames.iter().all(|frame| rank(frame).is_some())
            && frames.is_sorted_by(|a, b| rank(a) < rank(b))
    }

    /// Whether the frame at `i` of the stack is of a kind that can lie there.
    fn is_in_place(self, i: usize) -> bool {
        let frames = &self.table.frames;
        let setting_up = self.table.turn == 0;
        let alone = frames.len() == 1;
        let on_top = i + 1 == frames.len();
        let within = i > 0 && matches!(frames[0], Frame::Acting(_));
        // With abilities, an attack can be made at any time, and has frames of its own.
        let is_loose = i > 0
            && !setting_up
            && (self.has_abilities() || frames.iter().any(|it| matches!(it, Frame::Volley { .. })));
        let is_under_ability = frames.get(i + 1) == Some(&Frame::Ability);
        if !is_loose && i > 2 {
            return false;
        }
        match frames[i] {
            Frame::Toss
            | Frame::Scenery { .. }
            | Frame::Tokens { .. }
            | Frame::Deploy { .. }
            | Frame::Test(PendingTest { test: Test::Deployment { .. }, .. }) => {
                alone && setting_up && self.table.figures.iter().all(|f| f.points == 0)
            }
            Frame::Lead { .. } | Frame::Test(PendingTest { test: Test::Initiative { .. }, .. }) => {
                alone && !setting_up
            }
            Frame::Over { .. } => alone,
            Frame::Turn { .. } | Frame::Acting(_) => i == 0 && !setting_up,
            Frame::Walk { .. } | Frame::Shot { .. } => within && !on_top,
            Frame::Rolling(_) => false,
            Frame::TurnStart | Frame::TurnEnd => i == 0 && !setting_up && is_under_ability,
            Frame::CardsShown { .. } => {
                within && i == 1 && is_under_ability && self.table.exchange.is_some()
            }
            Frame::Volley { .. } | Frame::Landing { .. } | Frame::Dying(_) | Frame::Ability => {
                is_loose && !on_top
            }
            Frame::Offer { .. } => is_loose && on_top,
            Frame::Test(PendingTest {
                test:
                    Test::Ability { .. }
                    | Test::Blow(_)
                    | Test::Parried(_)
                    | Test::Shot { .. }
                    | Test::Cover { .. },
                total,
                rerolled,
                ..
            }) if is_loose => on_top || (is_under_ability && (total.is_some() || rerolled)),
            Frame::Cards { chosen: false, .. } if is_under_ability => within && i == 1,
            // A defender may strike at an attacker whose Inactive has ended its activation.
            Frame::Test(PendingTest { test: Test::Blow(_), .. }) => {
                within || i > 0 && matches!(frames[0], Frame::Turn { .. })
            }
            Frame::Test(PendingTest { test: Test::Shot { .. } | Test::Cover { .. }, .. }) => {
                within && on_top
            }
            Frame::Cards { .. }
            | Frame::Reaction { .. }
            | Frame::Contest(_)
            | Frame::InPath { .. }
            | Frame::Send { .. }
            | Frame::Bribe { .. }
            | Frame::Test(_) => within && on_top && i == 1,
        }
    }

    fn is_sound(self, frame: Frame, on_top: bool) -> bool {
        let known = |unit: Unit| self.units().contains(&unit);
        // What waits under an ability is looked at again when it comes to the top.
        let is_waiting = !on_top && self.has_abilities();
        let there = |unit: Unit| known(unit) && (is_waiting || self.table[unit].on_table());
        let mission = &self.scenario.mission;
        match frame {
            Frame::Scenery { .. } => self.table.scenery.len() < mission.scenery.len(),
            Frame::Tokens { .. } => (self.table.tokens.len() as i32) < 2 * *mission.tokens,
            Frame::Turn { side, card: Some(card) } => is_waiting || self.is_unfinished(side, card),
            // A reaction may have killed it, and have more shots to fire.
            Frame::Acting(Activation { unit, .. }) => there(unit) || (known(unit) && !on_top),
            Frame::Offer { unit } => there(unit),
            Frame::Volley { test, next } => {
                let is_attack = matches!(test, Test::Blow(_) | Test::Parried(_))
                    || matches!(test, Test::Shot { blow, .. } if known(blow.striker) && self.scenario[blow.striker].weapon.is_some());
                is_attack
                    && test.units().into_iter().all(known)
                    && !matches!(next, Volley::Left(10..))
            }
            Frame::Landing { hit, .. } | Frame::Dying(hit) => {
                known(hit.by) && known(hit.unit) && self.is_cause(hit)
            }
            Frame::Cards { attacker: a, defender: b, .. }
            | Frame::Reaction { shooter: a, target: b, .. }
            | Frame::Shot { shooter: a, target: b } => there(a) && there(b),
            Frame::Contest(roll) => self.is_roll(roll),
            Frame::InPath { roll, unit } => self.is_roll(roll) && there(unit),
            Frame::Send { boulder, unit } => {
                there(unit) && self.boulders().any(|(i, _)| i == boulder)
            }
            Frame::Bribe { unit } => there(unit) && self.has_sailor_left(unit),
            Frame::Walk { unit, to, strikers } => {
                there(unit)
                    && self.is_inside(to)
                    && (is_waiting || self.is_free(unit, to))
                    && u64::from(strikers) >> self.units().end == 0
            }
            Frame::Test(pending @ PendingTest { test: Test::Deployment { units }, .. }) => {
                units.into_iter().all(known) && self.is_test(pending)
            }
            Frame::Test(pending) => {
                pending.test.units().into_iter().all(there) && self.is_test(pending)
            }
            Frame::Toss
            | Frame::Deploy { .. }
            | Frame::Lead { .. }
            | Frame::Turn { card: None, .. }
            | Frame::TurnStart
            | Frame::TurnEnd
            | Frame::CardsShown { .. }
            | Frame::Ability
            | Frame::Over { .. } => true,
            Frame::Rolling(_) => false,
        }
    }

    fn is_cause(self, hit: Hit) -> bool {
        match hit.cause {
            Cause::Blow(_) | Cause::Riposte | Cause::Shot(..) => true,
            Cause::Formula(formula) => usize::from(formula) < self.scenario[hit.by].formulas.len(),
            Cause::Ability(ability) => {
                usize::from(ability) < self.scenario.abilities.book.rules.len()
            }
        }
    }

    fn has_sailor_left(self, unit: Unit) -> bool {
        self.next_sailor(self.table[unit].side).is_some()
    }

    fn is_roll(self, roll: BoulderRoll) -> bool {
        self.units().contains(&roll.pusher)
            && self.boulders().any(|(boulder, _)| boulder == roll.boulder)
            && self.is_inside(roll.from)
            && roll.heading.is_sound()
            && (0..=100 * INCH).contains(&roll.distance)
    }

    fn is_test(self, pending: PendingTest) -> bool {
        let [first, second] = pending.test.units();
        let sound = match pending.test {
            Test::Disengage { unit, to, .. }
            | Test::Reaction { target: unit, to: Some(to), .. } => self.is_free(unit, to),
            Test::Reflexes { blows: [_, Blow { striker, target, .. }], .. } => {
                [target, striker] == [first, second]
            }
            Test::Return { roll, .. } => self.is_roll(roll),
            Test::Contest { roll, distance, .. } => {
                self.is_roll(roll) && self.is_roll(BoulderRoll { distance, ..roll })
            }
            Test::Shot { blow, .. } => self.scenario[blow.striker].weapon.is_some(),
            Test::Ticket { unit, .. } => self.has_sailor_left(unit),
            Test::Deployment { .. }
            | Test::Initiative { .. }
            | Test::Blow(_)
            | Test::Parried(_)
            | Test::Reaction { to: None, .. }
            | Test::Ability { .. }
            | Test::Cover { .. } => true,
        };
        let faces = |pool: Pool| pool.iter().all(|face| (1..=SIDES).contains(face));
        sound
            && faces(pending.faces)
            && faces(pending.kept)
            && pending.faces.len() < self.throw_due(pending).count()
            && (pending.total.is_none() || matches!(self.throws(pending.test).1, Against::Rival(_)))
    }
}
