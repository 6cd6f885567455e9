//! Frames: whatever is half done, as data. The top one says who must decide or roll.

use serde::{Deserialize, Serialize};

use crate::alkemy::board::geometry::Heading;
use crate::alkemy::board::inches::Point;
use crate::alkemy::data::enums::Side;
use crate::alkemy::data::unit_ids::Unit;
use crate::engine::List;

/// The faces of one throw, sorted.
pub(crate) type Pool = List<u8, 4>;

/// The faces of a die.
pub(crate) const SIDES: u8 = 6;

/// Declares a part of the state.
macro_rules! flat {
    ($($item:item)*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[serde(deny_unknown_fields, rename_all = "snake_case")]
        $item
    )*};
}

pub(super) use flat;

flat! {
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
        match self {
            Self::Points => "points",
            Self::BothScored => "both_scored",
            Self::NoModels => "no_models",
            Self::NoBoulders => "no_boulders",
            Self::TurnLimit => "turn_limit",
            Self::LastStanding => "last_standing",
        }
    }
}

impl Test {
    /// The frame that starts it.
    pub(crate) fn frame(self) -> Frame {
        Frame::Test(PendingTest { test: self, total: None, kept: Pool::new(), faces: Pool::new() })
    }
}

/// The pattern of the frames that wait for a side to decide.
macro_rules! decision_frames {
    () => {
        Frame::Scenery { .. }
            | Frame::Tokens { .. }
            | Frame::Deploy { .. }
            | Frame::Lead { .. }
            | Frame::Turn { .. }
            | Frame::Acting(_)
            | Frame::Cards { .. }
            | Frame::Reaction { .. }
            | Frame::Contest(_)
            | Frame::InPath { .. }
            | Frame::Send { .. }
            | Frame::Bribe { .. }
    };
}
pub(crate) use decision_frames;

/// The pattern of the frames that wait for a die.
macro_rules! dice_frames {
    () => {
        Frame::Toss | Frame::Test(_)
    };
}
pub(crate) use dice_frames;

/// The pattern of the frames that resolve by themselves, and so are never on top when a game rests.
macro_rules! automatic_frames {
    () => {
        Frame::Walk { .. } | Frame::Shot { .. } | Frame::Rolling(_)
    };
}
pub(crate) use automatic_frames;
