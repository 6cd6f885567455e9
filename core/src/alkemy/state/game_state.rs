//! All that changes in a game: the table, which both sides see, and one secret.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::alkemy::board::geometry::Heading;
use crate::alkemy::board::inches::Point;
use crate::alkemy::data::compile::{MAX_BOULDERS, MAX_MODELS, MAX_SCENERY, MAX_TOKENS, Scenario};
use crate::alkemy::data::enums::{Card, Element, Side};
use crate::engine::{List, Next, Outcome};

/// A model, by its place in the scenario.
pub(crate) type Unit = u8;
/// The faces of one throw, sorted.
pub(crate) type Pool = List<u8, 4>;

/// Declares a part of the state.
macro_rules! flat {
    ($($item:item)*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[serde(deny_unknown_fields, rename_all = "snake_case")]
        $item
    )*};
}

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
        /// The last word was a pass.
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
        pub frames: List<Frame, 5>,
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

    #[derive(Default)]
    pub(crate) enum Frame {
        // Stages, at the bottom of the stack.
        /// The die that says who places scenery first.
        #[default]
        Toss,
        Scenery { side: Side },
        Tokens { side: Side },
        /// With a `card`, the side is part way through it.
        Deploy { side: Side, card: Option<u8> },
        /// The side picks the turn's first player.
        Lead { side: Side },
        /// The side activates a model or passes.
        #[serde(rename = "word")]
        Turn { side: Side, card: Option<u8> },
        Acting(Activation),
        Over { winner: Option<Side>, ending: Ending },

        // Decisions and dice within an activation.
        Cards { attacker: Unit, defender: Unit, charge: bool, chosen: bool },
        /// The target of a shot may react; once `declared`, it says how.
        Reaction { shooter: Unit, target: Unit, declared: bool },
        /// The pusher's enemy may contest a push.
        Contest(BoulderRoll),
        /// A model in a boulder's path may dodge or return it.
        InPath { roll: BoulderRoll, unit: Unit },
        /// A model that returned a boulder says where it goes.
        Send { boulder: u8, unit: Unit },
        /// A model that failed to get a ticket may pay for it.
        Bribe { unit: Unit },
        Test(PendingTest),

        // What happens by itself once its time comes.
        /// A walk, after the free attacks of the models in the `strikers` bit set.
        Walk { unit: Unit, to: Point, strikers: u32 },
        Shot { shooter: Unit, target: Unit },
        Rolling(BoulderRoll),
    }

    pub(crate) struct Activation {
        pub unit: Unit,
        /// In a second activation, the action points that it has left afterwards.
        pub keeps: Option<u8>,
        pub talked: bool,
    }

    pub(crate) enum Ending {
        Points,
        BothScored,
        NoModels,
        NoBoulders,
        TurnLimit,
        LastStanding,
    }

    /// A boulder on its way.
    pub(crate) struct BoulderRoll {
        pub boulder: u8,
        pub pusher: Unit,
        pub from: Point,
        pub heading: Heading,
        pub distance: i32,
        /// The other boulder set it off.
        pub struck: bool,
    }

    /// Dice being thrown. It keeps no more than decides the result, so that equal odds merge.
    pub(crate) struct PendingTest {
        #[serde(rename = "trial")]
        pub test: Test,
        /// In an opposed test, the first model's total once it has thrown.
        pub total: Option<i16>,
        /// Its faces, if their symbols may still matter.
        pub kept: Pool,
        pub faces: Pool,
    }

    /// What a test decides.
    pub(crate) enum Test {
        /// The loser deploys first.
        Deployment { units: [Unit; 2] },
        Initiative { units: [Unit; 2] },
        Disengage { unit: Unit, holder: Unit, to: Point },
        /// Whose blow comes first.
        Reflexes { blows: [Blow; 2], dice: [i8; 2] },
        Blow(Blow),
        Parried(Blow),
        /// Whether a shot or the reaction to it comes first; with no `to`, that is a shot too.
        Reaction { shooter: Unit, target: Unit, to: Option<Point> },
        Shot { blow: Blow, cover: Option<u8> },
        Cover { shooter: Unit, target: Unit, need: u8, wounds: u8 },
        Return { roll: BoulderRoll, unit: Unit },
        Contest { roll: BoulderRoll, unit: Unit, distance: i32 },
        Ticket { unit: Unit, influence: Option<Side> },
    }

    /// One model's try at wounding another.
    pub(crate) struct Blow {
        pub striker: Unit,
        pub target: Unit,
        /// Bonus dice, less malus dice.
        pub dice: i8,
        /// Damage columns to the right.
        pub shift: i8,
    }
}

impl Ending {
    pub(crate) fn name(self) -> &'static str {
        ["points", "both_scored", "no_models", "no_boulders", "turn_limit", "last_standing"]
            [self as usize]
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

impl Test {
    /// The frame that starts it.
    pub(crate) fn frame(self) -> Frame {
        Frame::Test(PendingTest { test: self, total: None, kept: Pool::new(), faces: Pool::new() })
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

    /// The model that the present decision is about.
    pub(crate) fn actor(&self) -> Option<Unit> {
        match self.top() {
            Frame::Acting(Activation { unit, .. })
            | Frame::Cards { attacker: unit, chosen: false, .. }
            | Frame::Cards { defender: unit, chosen: true, .. }
            | Frame::Reaction { target: unit, .. }
            | Frame::InPath { unit, .. }
            | Frame::Send { unit, .. }
            | Frame::Bribe { unit } => Some(unit),
            _ => None,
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
            _ => self.actor().map_or(Next::Roll(6), |unit| Next::Side(self[unit].side)),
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
