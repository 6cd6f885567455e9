//! Frames: whatever is half done, as data. The top one says who must decide or roll.

use serde::{Deserialize, Serialize};

use crate::alkemy::board::geometry::Heading;
use crate::alkemy::board::inches::Point;
use crate::alkemy::data::enums::{Card, Colour, Side};
use crate::alkemy::data::unit_ids::Unit;
use crate::engine::List;
use crate::engine::json::is_default;
use crate::goals::compiled::GoalName;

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

        // What abilities bring.
        /// Stages: the turn starts or ends, once the triggers of that moment have fired.
        TurnStart,
        TurnEnd,
        /// The cards of the table's exchange are played, once their triggers have fired.
        CardsShown { next: Party },
        /// A blow or a shot goes on, once what lies on it is resolved.
        Volley { test: Test, next: Volley },
        /// A hit deals its wounds once its triggers have fired, and then has more.
        Landing { hit: Hit, dealt: bool },
        /// A model has no wound left, and dies unless the triggers above give it one.
        Dying(Hit),
        /// The next ability of the table's chain is under way.
        Ability,
        /// This model's side is asked whether its trigger fires.
        Offer { unit: Unit },
    }

    /// Whose triggers come next, as cards are shown.
    pub(crate) enum Party {
        Defender,
        Neither,
    }

    /// What comes next in an attack.
    pub(crate) enum Volley {
        /// The striker's triggers, and then the target's.
        Attack,
        Attacked,
        /// Its throws are counted, and the first is made.
        First,
        /// One of so many more.
        Left(u8),
    }

    /// Wounds, and where they come from.
    pub(crate) struct Hit {
        pub by: Unit,
        pub unit: Unit,
        pub wounds: u8,
        pub cause: Cause,
    }

    pub(crate) enum Cause {
        Blow(Origin),
        /// The blow of a Parry that strikes back.
        Riposte,
        /// With what the target's cover roll needed, if it had one.
        Shot(Origin, Option<u8>),
        Formula(u8),
        Ability(u16),
    }

    /// What brought a blow or a shot about. It is kept only in a game with abilities.
    #[derive(Default)]
    pub(crate) enum Origin {
        #[default]
        Action,
        /// Its target failed to disengage.
        Leaving,
        Ability,
    }

    /// A melee whose cards are turned up: the attacker, then the defender.
    pub(crate) struct Exchange {
        pub units: [Unit; 2],
        pub cards: [Card; 2],
        pub charge: bool,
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
        Goal(GoalName),
        BothWon,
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
        /// A Parry has had the blow thrown again, which it can only once.
        #[serde(default, skip_serializing_if = "is_default")]
        pub rerolled: bool,
        /// How a parried blow was thrown, which no trigger on the Parry can change any more.
        #[serde(default, skip_serializing_if = "is_default")]
        pub thrown: Option<Thrown>,
    }

    /// What kept faces are read by.
    pub(crate) struct Thrown {
        pub colour: Colour,
        pub has_malus: bool,
        pub statistic: i16,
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
        Cover {
            shooter: Unit,
            target: Unit,
            need: u8,
            wounds: u8,
            #[serde(default, skip_serializing_if = "is_default")]
            origin: Origin,
        },
        Return { roll: BoulderRoll, unit: Unit },
        Contest { roll: BoulderRoll, unit: Unit, distance: i32 },
        Ticket { unit: Unit, influence: Option<Side> },
        /// That of the ability under way.
        Ability { unit: Unit },
    }


    /// One model's try at wounding another.
    pub(crate) struct Blow {
        pub striker: Unit,
        pub target: Unit,
        /// Bonus dice, less malus dice.
        pub dice: i8,
        /// Damage columns to the right.
        pub shift: i8,
        #[serde(default, skip_serializing_if = "is_default")]
        pub origin: Origin,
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
            Self::Goal(name) => name.text(),
            Self::BothWon => "both_won",
        }
    }
}

impl Test {
    /// The frame that starts it.
    pub(crate) fn frame(self) -> Frame {
        Frame::Test(PendingTest {
            test: self,
            total: None,
            kept: Pool::new(),
            faces: Pool::new(),
            rerolled: false,
            thrown: None,
        })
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
            | Frame::Offer { .. }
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
        Frame::Walk { .. }
            | Frame::Shot { .. }
            | Frame::Rolling(_)
            | $crate::alkemy::state::frames::ability_frames!()
    };
}
pub(crate) use automatic_frames;

/// The pattern of those of them that abilities bring.
macro_rules! ability_frames {
    () => {
        Frame::TurnStart
            | Frame::TurnEnd
            | Frame::CardsShown { .. }
            | Frame::Volley { .. }
            | Frame::Landing { .. }
            | Frame::Dying(_)
            | Frame::Ability
    };
}
pub(crate) use ability_frames;
