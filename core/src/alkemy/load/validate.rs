//! Refusing a state, from a save or a position, that the rules could trip over.

use crate::alkemy::board::inches::{INCH, Point};
use crate::alkemy::data::enums::Side;
use crate::alkemy::data::scenario::Scenario;
use crate::alkemy::data::unit_ids::Unit;
use crate::alkemy::rules::test_kinds::Against;
use crate::alkemy::state::frames::{Blow, BoulderRoll, Frame, PendingTest, Pool, SIDES, Test};
use crate::alkemy::state::game_state::{State, Status};
use crate::alkemy::state::seen::Board;
use crate::engine::Side as _;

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
    for (figure, model) in table.figures.iter().zip(&scenario.models) {
        let id = &model.id;
        let life = model.profile.life();
        holds(board.is_inside(figure.at), &format!("{id} is off the table"))?;
        let alive = figure.wounds_taken < life || figure.status == Status::Gone;
        holds(alive, &format!("{id} must have fewer than {life} wounds"))?;
    }
    for (thing, shape) in board.solids() {
        board.fits(thing, shape).map_err(|refusal| {
            let (_, cause) = refusal.explain(scenario);
            format!("{} cannot be there: {}", scenario.id(thing), cause)
        })?;
    }
    let frames = &table.frames;
    let sound = (1..=3).contains(&frames.len())
        && (0..frames.len()).all(|i| board.is_in_place(i) && board.is_sound(frames[i]))
        && state.card.is_some() == matches!(table.top(), Frame::Cards { chosen: true, .. });
    holds(sound, "what it was doing cannot happen")?;
    for side in Side::BOTH {
        let alive = table.figures.iter().any(|f| f.side == side && f.status != Status::Gone);
        let over = matches!(frames[0], Frame::Over { .. });
        holds(alive || over, &format!("{side} has no model"))?;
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

    /// Whether the frame at `i` of the stack is of a kind that can lie there.
    fn is_in_place(self, i: usize) -> bool {
        let frames = &self.table.frames;
        let setting_up = self.table.turn == 0;
        let alone = frames.len() == 1;
        let on_top = i + 1 == frames.len();
        let within = i > 0 && matches!(frames[0], Frame::Acting(_));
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

    fn is_sound(self, frame: Frame) -> bool {
        let known = |unit: Unit| self.units().contains(&unit);
        let there = |unit: Unit| known(unit) && self.table[unit].on_table();
        let mission = &self.scenario.mission;
        match frame {
            Frame::Scenery { .. } => self.table.scenery.len() < mission.scenery.len(),
            Frame::Tokens { .. } => (self.table.tokens.len() as i32) < 2 * *mission.tokens,
            Frame::Turn { side, card: Some(card) } => {
                self.band(side).any(|u| self.scenario[u].card == card && !self.table[u].activated)
            }
            Frame::Acting(activation) => there(activation.unit),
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
                    && self.is_free(unit, to)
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
            | Frame::Over { .. } => true,
            Frame::Rolling(_) => false,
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
