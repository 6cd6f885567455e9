//! Carrying out a choice, and then all that follows by itself.

use crate::berets::api::event::Event;
use crate::berets::data::scenario::Scenario;
use crate::berets::data::unit_ids::{Side, UnitId};
use crate::berets::state::choice::{Choice, choices_outside_activations};
use crate::berets::state::frames::{Activation, Deed, Frame, Test, ability_frames, setup_frames};
use crate::berets::state::game_state::{Chart, State, Table};
use crate::berets::state::seen::Seen;
use crate::berets::state::sightings::Sightings;
use crate::engine::{Log, Viewer};

/// Whether the top frame, once it has been looked at, is what the game waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Settled {
    Waits,
    /// It has been resolved or replaced, so the new top frame is looked at next.
    GoesOn,
}

/// A state that is being changed. Each chapter of the rules adds its own methods.
pub(crate) struct Play<'a, 'log> {
    pub scenario: &'a Scenario,
    pub table: &'a mut Table,
    pub chart: &'a mut Chart,
    pub log: &'a mut Log<'log, Side, Event>,
    /// Kept only while a game is replayed for a sample.
    pub sightings: Option<&'a mut Sightings>,
}

impl<'a, 'log> Play<'a, 'log> {
    #[inline]
    pub fn new(
        scenario: &'a Scenario,
        state: &'a mut State,
        log: &'a mut Log<'log, Side, Event>,
    ) -> Self {
        Self { scenario, table: &mut state.table, chart: &mut state.chart, log, sightings: None }
    }

    #[inline]
    pub fn seen(&self) -> Seen<'_> {
        let viewer = Viewer::Referee;
        Seen { scenario: self.scenario, table: self.table, chart: Some(self.chart), viewer }
    }

    #[inline]
    pub fn push(&mut self, frame: Frame) {
        self.table.frames.push(frame);
    }

    #[inline]
    pub fn pop(&mut self) {
        self.table.frames.pop();
    }

    #[inline]
    pub fn replace(&mut self, frame: Frame) {
        self.pop();
        self.push(frame);
    }

    /// Drops whatever was under way.
    pub fn restart(&mut self, frame: Frame) {
        self.table.frames.clear();
        self.table.abilities.chain.clear();
        self.push(frame);
    }

    pub fn test(&mut self, unit: UnitId, test: Test) {
        self.push(Frame::Test { unit, test });
    }

    /// Notes that the action has done what it tried. What a trigger does is no part of that.
    #[inline]
    pub fn succeed(&mut self) {
        if self.table.abilities.chain.is_empty() {
            self.log.succeed();
        }
    }

    /// Carries out a choice that has been checked.
    pub fn decide(&mut self, choice: Choice) {
        match (*self.table.top(), choice) {
            (Frame::Turn(_) | Frame::Figure(_) | Frame::Watch(_), Choice::React(unit)) => {
                self.react(unit);
            }
            (Frame::Figure(active), _) => self.act(active, choice),
            (Frame::Turn(side), Choice::Activate(unit)) => self.activate(side, unit),
            (Frame::Watch(_), Choice::Pass) => {
                self.log.tell(|| Event::Passed { side: Side::Berets });
                self.pop();
            }
            (Frame::Marker { tile, moves }, Choice::Advance(to, room)) => {
                self.advance(tile, moves, to, room);
            }
            (Frame::Marker { tile, moves }, Choice::Door(at)) => self.marker_door(tile, moves, at),
            (Frame::Marker { tile, .. }, Choice::End) => self.end_marker(tile),
            (
                frame @ (Frame::Deploy(_)
                | Frame::Muster(_)
                | Frame::Return { .. }
                | Frame::Place { .. }
                | Frame::Threshold(_)),
                Choice::Place(at, facing),
            ) => self.place(frame, at, facing),
            (
                frame @ (Frame::PlaceMarker(_)
                | Frame::Evacuate { .. }
                | Frame::Reinforce(_)
                | Frame::FallBack { .. }),
                Choice::PlaceMarker(tile, room),
            ) => self.place_marker(frame, tile, room),
            (Frame::LayTile(tile), Choice::PlaceTile(piece)) => self.lay_tile(tile, piece),
            (Frame::HideObject(slot), Choice::HideObject(kind)) => self.hide_object(slot, kind),
            (Frame::ChooseStart, Choice::ChooseTile(tile)) => self.choose_start(tile),
            (Frame::Reinforce(left), Choice::ChooseTile(tile)) => self.call_up(left, tile),
            (Frame::Reinforce(_), Choice::Pass) => self.call_up_none(),
            (Frame::LayObject(tile), Choice::LayObject(kind, at)) => {
                self.lay_object(tile, kind, at)
            }
            (Frame::PickMine { unit, tile }, Choice::PickMine(kind)) => {
                self.pick_mine(unit, tile, kind);
            }
            (Frame::Blast(_), Choice::Blast(at)) => self.blast(at),
            (Frame::Offer(unit), Choice::Use { .. } | Choice::Pass) => {
                self.answer_offer(unit, choice != Choice::Pass)
            }
            (frame, _) => unreachable!("{choice:?} was not checked against {frame:?}"),
        }
        self.settle();
    }

    fn act(&mut self, active: Activation, choice: Choice) {
        let unit = active.unit;
        match choice {
            Choice::Step(to) => self.step(active, to),
            Choice::Face(facing) => self.face(active, facing),
            Choice::End => self.end_move(Activation { last: Deed::End, ..active }),
            Choice::Hide => self.become_marker(unit),
            Choice::Aim(target) => self.spend_action(active).aim(unit, target),
            Choice::Attack { target, slot } => {
                let aim = self.table.figures[unit].aim;
                self.spend_action(active).attack(unit, target, slot, aim);
            }
            Choice::Breach { door, slot } => self.spend_action(active).breach(unit, door, slot),
            Choice::Cast { target, power } => self.spend_action(active).cast(unit, target, power),
            Choice::Heal(target) => self.spend_action(active).test(unit, Test::Heal(target)),
            Choice::Overwatch => self.spend_action(active).keep_watch(unit),
            Choice::Detect => self.spend_action(active).test(unit, Test::Detect),
            Choice::Reveal(at) => self.spend_action(active).reveal(unit, at),
            Choice::Door(at) => self.spend_action(active).work_door(unit, at),
            Choice::Use { action, on } => self.use_ability(active, action, on),
            choices_outside_activations!() => {
                unreachable!("{choice:?} was not checked against an activation")
            }
        }
    }

    /// Pays for anything but moving: one action, the points left (7.2) and the aim (9.4).
    fn spend_action(&mut self, active: Activation) -> &mut Self {
        self.spend_actions(active, 1)
    }

    #[inline]
    pub fn spend_actions(&mut self, active: Activation, cost: u8) -> &mut Self {
        let actions = active.actions - cost;
        self.replace(Frame::Figure(Activation { actions, points: 0, last: Deed::Other, ..active }));
        self.table.figures[active.unit].aim = None;
        self.offer_reaction(active.unit);
        self
    }

    /// Resolves every frame that needs no decision and no die.
    pub fn settle(&mut self) {
        loop {
            if self.scenario.abilities.has_conditional_statuses {
                self.end_lapsed_statuses();
            }
            if self.scenario.goals.are_judged {
                self.judge_if_quiet();
            }
            let settled = match *self.table.top() {
                Frame::Figure(active) => self.settle_activation(active),
                Frame::Turn(side) => self.settle_turn(side),
                Frame::Watch(unit) => self.settle_watch(unit),
                Frame::Reinforce(left) => self.settle_reinforcements(left),
                Frame::Place { units, zone, by } => self.settle_placing(units, zone, by),
                Frame::Approach { unit, slots } => self.settle_approach(unit, slots),
                Frame::CountEntrances => self.count_entrances(),
                Frame::Armour { victims, tests, hit } => self.settle_armour(victims, tests, hit),
                frame @ ability_frames!() => self.settle_ability_frame(frame),
                setup_frames!()
                | Frame::Return { .. }
                | Frame::Marker { .. }
                | Frame::Threshold(_)
                | Frame::FallBack { .. }
                | Frame::LayObject(_)
                | Frame::PickMine { .. }
                | Frame::Blast(_)
                | Frame::Over(_)
                | Frame::Offer(_)
                | Frame::Contest { .. }
                | Frame::Test { .. }
                | Frame::Stray { .. } => Settled::Waits,
            };
            if settled == Settled::Waits {
                return;
            }
        }
    }

    #[cold]
    #[expect(clippy::wildcard_enum_match_arm, reason = "any other frame is asserted not to come")]
    fn settle_ability_frame(&mut self, frame: Frame) -> Settled {
        if frame != Frame::Ability {
            self.pop();
        }
        match frame {
            Frame::Ability => self.settle_ability(),
            Frame::TurnStart => self.open_turn(),
            Frame::TurnEnd => {
                self.count_down();
                self.close_turn();
            }
            Frame::Volley { unit, target, slot, next } => {
                self.settle_volley(unit, target, slot, next)
            }

            Frame::Dying { unit, hit } => self.settle_dying(unit, hit),
            _ => unreachable!("{frame:?} is no frame of abilities"),
        }
        Settled::GoesOn
    }
}
