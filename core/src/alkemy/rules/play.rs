//! Carrying out choices, and all that follows until the next decision or die.

use crate::alkemy::api::event::Event;
use crate::alkemy::data::enums::{Card, Side};
use crate::alkemy::data::scenario::Scenario;
use crate::alkemy::data::unit_ids::Unit;
use crate::alkemy::state::choice::{Choice, choices_outside_activations};
use crate::alkemy::state::frames::{Frame, ability_frames, decision_frames, dice_frames};
use crate::alkemy::state::game_state::{State, Table};
use crate::alkemy::state::seen::Board;
use crate::engine::{Log, Next, Side as _};

/// A game that is being changed.
pub(crate) struct Play<'a, 'log> {
    pub scenario: &'a Scenario,
    pub table: &'a mut Table,
    /// The attacker's face-down card.
    pub card: &'a mut Option<Card>,
    pub log: &'a mut Log<'log, Side, Event>,
}

impl<'a, 'log> Play<'a, 'log> {
    pub(crate) fn new(
        scenario: &'a Scenario,
        state: &'a mut State,
        log: &'a mut Log<'log, Side, Event>,
    ) -> Self {
        Self { scenario, table: &mut state.table, card: &mut state.card, log }
    }

    pub(crate) fn board(&self) -> Board<'_> {
        self.scenario.board(self.table)
    }

    /// Tells everyone. The event is built, from a way to name models, only if someone listens.
    #[inline]
    pub(crate) fn tell(&mut self, event: impl FnOnce(&dyn Fn(Unit) -> String) -> Event) {
        let scenario = self.scenario;
        self.log.tell(|| event(&|unit| scenario[unit].id.clone()));
    }

    pub(crate) fn push(&mut self, frame: Frame) {
        self.table.frames.push(frame);
    }

    pub(crate) fn pop(&mut self) {
        self.table.frames.pop();
    }

    pub(crate) fn pay(&mut self, unit: Unit, cost: u8) {
        self.table[unit].points = self.table[unit].points.saturating_sub(cost);
    }

    /// Carries out a choice that passed the check.
    pub(crate) fn decide(&mut self, choice: Choice) {
        let frame = self.table.top();
        let next = self.table.next();
        if !matches!(frame, Frame::Acting(_)) {
            self.pop();
        }
        if let (Choice::Pass, Next::Side(side)) = (choice, next) {
            self.tell(|_| Event::Passed { side });
        }
        match (frame, choice) {
            (Frame::Acting(activation), _) => self.act(activation.unit, choice),
            (Frame::Scenery { side }, Choice::PlaceScenery { at, turned }) => {
                self.place_scenery(side, at, turned)
            }
            (Frame::Scenery { side }, Choice::Pass) => self.ask_token(side),
            (Frame::Tokens { side }, Choice::PlaceToken { at, element }) => {
                self.place_token(side, at, element)
            }
            (Frame::Tokens { .. }, Choice::Pass) => self.start_deployment(),
            (Frame::Deploy { side, .. }, Choice::Deploy { unit, at }) => {
                self.deploy(side, unit, at)
            }
            (Frame::Deploy { side, .. }, Choice::Pass) => self.leave_out_reserves(side),
            (Frame::Lead { .. }, Choice::First(side)) => self.open_turn(side),
            (Frame::Turn { .. }, Choice::Activate(unit)) => self.activate(unit),
            (Frame::Turn { side, .. }, Choice::Pass) => self.pass(side),
            (Frame::Cards { attacker, defender, charge, chosen }, Choice::Card(card)) => {
                self.play_card([attacker, defender], charge, chosen, card);
            }
            (Frame::Reaction { shooter, target, .. }, Choice::React(_)) => {
                self.declare_reaction(shooter, target)
            }
            (Frame::Reaction { shooter, target, .. }, Choice::Move { to, .. }) => {
                self.react_by_walking(shooter, target, to)
            }
            (Frame::Reaction { shooter, target, .. }, Choice::Shoot(_)) => {
                self.shoot_back(shooter, target)
            }
            (Frame::Reaction { shooter, target, .. }, Choice::Pass | Choice::End) => {
                self.push(Frame::Shot { shooter, target })
            }
            (Frame::Contest(roll), Choice::Contest { unit, distance }) => {
                self.contest(roll, unit, distance)
            }
            (Frame::Contest(roll), Choice::Pass) => self.push(Frame::Rolling(roll)),
            (Frame::InPath { roll, unit }, Choice::Dodge(hand)) => self.dodge(roll, unit, hand),
            (Frame::InPath { roll, unit }, Choice::Return) => self.try_return(roll, unit),
            (Frame::InPath { roll, unit }, Choice::Pass) => self.crush(roll, unit),
            (Frame::Send { boulder, unit }, Choice::Send(to)) => self.send(boulder, unit, to),
            (Frame::Offer { .. }, Choice::Use { .. } | Choice::Pass) => {
                self.table.abilities.answer(choice != Choice::Pass)
            }
            (Frame::Bribe { unit }, Choice::Pay) => self.buy_ticket(unit),
            (Frame::Send { .. } | Frame::Bribe { .. }, Choice::Pass) => {}
            (frame, _) => unreachable!("{choice:?} was not checked against {frame:?}"),
        }
        self.settle();
    }

    fn act(&mut self, unit: Unit, choice: Choice) {
        match choice {
            Choice::Move { to, pace } => self.start_move(unit, to, pace),
            Choice::Engage { target, to } => self.engage(unit, target, to),
            Choice::Charge { target, to } => self.charge(unit, target, to),
            Choice::Stand => self.stand(unit),
            Choice::Fight(target) => self.open_melee(unit, target, false),
            Choice::Shoot(target) => self.declare_shot(unit, target),
            Choice::Harvest(token) => self.harvest(unit, token),
            Choice::Concentrate => self.concentrate(unit),
            Choice::Cast { formula, target } => self.cast(unit, formula, target),
            Choice::Push { boulder, distance } => self.push_boulder(unit, boulder, distance),
            Choice::ChargeBoulder { boulder, to, distance } => {
                self.charge_boulder(unit, boulder, to, distance);
            }
            Choice::Manoeuvre { boulder, to } => self.manoeuvre(unit, boulder, to),
            Choice::Talk => self.talk(unit),
            Choice::End => self.end_activation(),
            Choice::Use { action, on } => self.use_ability(unit, action, on),
            choices_outside_activations!() => {
                unreachable!("{choice:?} was not checked against an activation")
            }
        }
    }

    /// Goes on until the game waits for a decision or a die.
    pub(crate) fn settle(&mut self) {
        loop {
            if self.board().has_abilities() {
                self.catch_up();
            }
            if self.scenario.goals.are_judged {
                self.judge_if_quiet();
            }
            match self.table.top() {
                Frame::Acting(activation) if !self.table[activation.unit].on_table() => {
                    self.end_activation()
                }
                Frame::Test(pending) if self.board().is_moot(pending.test) => self.pop(),
                Frame::Walk { unit, to, strikers } => {
                    self.pop();
                    self.walk(unit, to, strikers);
                }
                Frame::Shot { shooter, target } => {
                    self.pop();
                    self.shoot(shooter, target);
                }
                Frame::Rolling(roll) => {
                    self.pop();
                    self.roll_boulder(roll);
                }
                Frame::Cards { attacker, defender, charge, .. }
                    if self.board().is_parted(attacker, defender) =>
                {
                    // A melee that cost nothing could be opened again for ever.
                    self.pay(attacker, u8::from(!charge));
                    self.pop()
                }
                Frame::Turn { side, card: Some(card) }
                    if self.board().has_abilities() && !self.board().is_unfinished(side, card) =>
                {
                    self.table.frames[0] = Frame::Turn { side: side.other(), card: None };
                }
                frame @ ability_frames!() => self.settle_ability_frame(frame),
                Frame::Over { .. } | decision_frames!() | dice_frames!() => return,
            }
        }
    }

    #[expect(clippy::wildcard_enum_match_arm, reason = "any other frame is asserted not to come")]
    fn settle_ability_frame(&mut self, frame: Frame) {
        if frame != Frame::Ability {
            self.pop();
        }
        match frame {
            Frame::Ability => self.settle_ability(),
            Frame::TurnStart => self.ask_for_initiative(),
            Frame::TurnEnd => {
                self.count_down();
                self.end_turn();
            }
            Frame::CardsShown { next } => self.settle_cards(next),
            Frame::Volley { test, next } => self.settle_volley(test, next),
            Frame::Landing { hit, dealt } => self.settle_landing(hit, dealt),
            Frame::Dying(hit) => self.settle_dying(hit),
            _ => unreachable!("{frame:?} is no frame of abilities"),
        }
    }
}
