//! All that changes in a game: the table, which both sides see, and one secret.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::frames::{Activation, Exchange, Frame, SIDES, automatic_frames, dice_frames, flat};
use crate::abilities::state::AbilityState;
use crate::alkemy::board::inches::Point;
use crate::alkemy::data::enums::{Card, Element, Side};
use crate::alkemy::data::limits::{
    MAX_BOULDERS, MAX_FRAMES, MAX_MARKERS, MAX_MODELS, MAX_SCENERY, MAX_TOKENS,
};
use crate::alkemy::data::scenario::Scenario;
use crate::alkemy::data::unit_ids::Unit;
use crate::engine::json::is_default;
use crate::engine::{List, Next, Outcome};
use crate::goals::compiled::GoalSet;

flat! {
    /// A whole game.
    pub struct State {
        pub(crate) table: Table,
        /// The attacker's melee card, while the defender chooses. The defender's is turned up as
        /// soon as it is chosen.
        pub(crate) card: Option<Card>,
    }

    /// What both sides know.
    pub(crate) struct Table {
        pub turn: u8,
        /// The last side to be asked has passed.
        pub passed: bool,
        pub score: [u8; 2],
        /// How far each side is along its circuit.
        pub tickets: [u8; 2],
        pub figures: List<Figure, MAX_MODELS>,
        pub scenery: List<Piece, MAX_SCENERY>,
        pub tokens: List<Token, MAX_TOKENS>,
        pub boulders: [Option<Point>; MAX_BOULDERS],
        /// The stage of the game, then what is half done. The last frame is what it waits for.
        #[serde(rename = "stack")]
        pub frames: List<Frame, MAX_FRAMES>,
        // The rest is kept only in a game with abilities, markers or goals.
        #[serde(default, skip_serializing_if = "AbilityState::is_blank")]
        pub abilities: AbilityState,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub exchange: Option<Exchange>,
        /// The models whose triggers on a move are still to fire, a bit each.
        #[serde(default, skip_serializing_if = "is_default")]
        pub movers: u32,
        /// Who holds each of the mission's markers.
        #[serde(default, skip_serializing_if = "is_default")]
        pub markers: [Option<Side>; MAX_MARKERS],
        /// The goals that have counted, and never do again.
        #[serde(default, skip_serializing_if = "is_default")]
        pub met: GoalSet,
    }

    #[derive(Default)]
    pub(crate) struct Figure {
        pub side: Side,
        pub status: Status,
        pub at: Point,
        #[serde(rename = "wounds")]
        pub wounds_taken: u8,
        /// The boxes of its life track.
        pub life: u8,
        /// Action points.
        pub points: u8,
        pub activated: bool,
        pub stride: Stride,
        pub concentration: u8,
        pub components: [u8; 4],
        pub ticket: bool,
    }

    #[derive(Default)]
    pub(crate) enum Status {
        #[default]
        Reserve,
        Standing,
        Down,
        Gone,
    }

    /// What a model's moves have left it able to do this turn.
    #[derive(Default)]
    pub(crate) enum Stride {
        #[default]
        Free,
        /// It ran or charged.
        Spent,
        FailedCharge,
    }

    #[derive(Default)]
    pub(crate) struct Piece {
        pub at: Point,
        pub turned: bool,
        pub height: u8,
    }

    #[derive(Default)]
    pub(crate) struct Token {
        pub at: Point,
        pub element: Element,
        pub side: Side,
        pub harvested: bool,
    }
}

impl Figure {
    pub fn wounds_left(&self) -> u8 {
        self.life.saturating_sub(self.wounds_taken)
    }

    pub(crate) fn on_table(&self) -> bool {
        matches!(self.status, Status::Standing | Status::Down)
    }

    pub(crate) fn standing(&self) -> bool {
        self.status == Status::Standing
    }

    pub(crate) fn on_guard(&self) -> bool {
        self.standing() && self.points > 0
    }
}

impl Table {
    /// A bare table, before the toss.
    pub(crate) fn new(scenario: &Scenario) -> Self {
        let figures = scenario.models.iter();
        Self {
            turn: 0,
            passed: false,
            score: [0; 2],
            tickets: [0; 2],
            figures: figures
                .map(|model| Figure {
                    side: model.side,
                    life: model.profile.life(),
                    ..Figure::default()
                })
                .collect(),
            scenery: List::new(),
            tokens: List::new(),
            boulders: std::array::from_fn(|i| scenario.mission.boulders.get(i).copied()),
            frames: [Frame::Toss].into_iter().collect(),
            abilities: AbilityState::default(),
            exchange: None,
            movers: 0,
            markers: [None; MAX_MARKERS],
            met: 0,
        }
    }

    pub(crate) fn top(&self) -> Frame {
        self.frames[self.frames.len() - 1]
    }

    pub(crate) fn activation(&self) -> Option<Activation> {
        match self.frames.first() {
            Some(&Frame::Acting(activation)) => Some(activation),
            _ => None,
        }
    }

    /// Where a boulder that is in play lies.
    pub(crate) fn boulder_at(&self, boulder: u8) -> Point {
        self.boulders[usize::from(boulder)].expect("the boulder is in play")
    }

    /// The model that the present decision is about.
    pub(crate) fn actor(&self) -> Option<Unit> {
        match self.top() {
            Frame::Acting(Activation { unit, .. })
            | Frame::Cards { attacker: unit, chosen: false, .. }
            | Frame::Cards { defender: unit, chosen: true, .. }
            | Frame::Reaction { target: unit, .. }
            | Frame::InPath { unit, .. }
            | Frame::Send { unit, .. }
            | Frame::Bribe { unit }
            | Frame::Offer { unit } => Some(unit),
            Frame::Scenery { .. }
            | Frame::Tokens { .. }
            | Frame::Deploy { .. }
            | Frame::Lead { .. }
            | Frame::Turn { .. }
            | Frame::Contest(_)
            | Frame::Over { .. }
            | dice_frames!()
            | automatic_frames!() => None,
        }
    }

    pub(crate) fn next(&self) -> Next<Side> {
        use crate::engine::Side as _;
        match self.top() {
            Frame::Scenery { side }
            | Frame::Tokens { side }
            | Frame::Deploy { side, .. }
            | Frame::Lead { side }
            | Frame::Turn { side, .. } => Next::Side(side),
            Frame::Contest(roll) => Next::Side(self[roll.pusher].side.other()),
            Frame::Over { winner, ending } => Next::Over(Outcome { winner, reason: ending.name() }),
            Frame::Acting(Activation { unit, .. })
            | Frame::Cards { attacker: unit, chosen: false, .. }
            | Frame::Cards { defender: unit, chosen: true, .. }
            | Frame::Reaction { target: unit, .. }
            | Frame::InPath { unit, .. }
            | Frame::Send { unit, .. }
            | Frame::Bribe { unit }
            | Frame::Offer { unit } => Next::Side(self[unit].side),
            dice_frames!() => Next::Roll(SIDES),
            automatic_frames!() => unreachable!("it settles by itself"),
        }
    }
}

impl Index<Unit> for Table {
    type Output = Figure;

    fn index(&self, unit: Unit) -> &Figure {
        &self.figures[usize::from(unit)]
    }
}

impl IndexMut<Unit> for Table {
    fn index_mut(&mut self, unit: Unit) -> &mut Figure {
        &mut self.figures[usize::from(unit)]
    }
}
