//! Frames: whatever is half done, as data. The top one says who must decide or roll.
//!
//! Frames are on the table, so none holds a secret.

use serde::{Deserialize, Serialize};

use crate::berets::board::geometry::{Cell, Tile};
use crate::berets::board::tile_face::Room;
use crate::berets::data::mission::ObjectKind;
use crate::berets::data::unit_ids::{Side, UnitId, Units};
use crate::engine::{List, Outcome};
use crate::goals::compiled::GoalName;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Frame {
    /// The Legion lays this tile, and then those after it.
    LayTile(Tile),
    /// The Legion puts this marker on the chart, and then those after it.
    PlaceMarker(UnitId),
    /// The Legion hides the object of this slot, and then those after it.
    HideObject(u8),
    #[default]
    ChooseStart,
    /// The Legion has this many markers left to move off the starting tile.
    Evacuate {
        tile: Tile,
        left: u8,
    },
    Deploy(Tile),
    /// This side activates a unit.
    Turn(Side),
    /// The Legion has this many reinforcements left to bring back.
    Reinforce(u8),
    /// The Legion places a reinforcement in the jungle of this tile.
    Return {
        unit: UnitId,
        tile: Tile,
    },
    /// A marker is active, and has been seen to make this many moves.
    Marker {
        tile: Tile,
        moves: u8,
    },
    Figure(Activation),
    /// Both sides add their Authority to a die; `first` is the Berets' face.
    Contest {
        stake: Stake,
        authority: [u8; 2],
        first: Option<u8>,
    },
    /// These shown units are placed in a zone, by this side.
    Place {
        units: Units,
        zone: Post,
        by: Side,
    },
    /// A unit is placed just outside the zone that it was entering.
    Threshold(Arrival),
    /// A shown unit that found no free cell goes to a tile next to this one.
    FallBack {
        unit: UnitId,
        tile: Tile,
    },
    /// The Berets may react to this figure.
    Watch(UnitId),
    /// A Beret has stepped next to the objects of these slots, a bit each.
    Approach {
        unit: UnitId,
        slots: SlotSet,
    },
    Test {
        unit: UnitId,
        test: Test,
    },
    /// A die picks which of these friends a shot hits.
    Stray {
        friends: Units,
        hit: Hit,
    },
    /// The first victim has made `tests` of its armour tests.
    Armour {
        victims: Units,
        tests: u8,
        hit: Hit,
    },
    /// The Legion lays one of this tile's hidden objects.
    LayObject(Tile),
    /// The Legion picks the mine that a Beret set off.
    PickMine {
        unit: UnitId,
        tile: Tile,
    },
    /// The Legion picks the square of an anti-personnel mine.
    Blast(UnitId),
    /// The entrances are counted, once every explosion is resolved.
    CountEntrances,
    Over(Ending),
    /// The turn starts or ends, once the triggers of that moment have fired.
    TurnStart,
    TurnEnd,
    /// An attack goes on, once what lies on it is resolved.
    Volley {
        unit: UnitId,
        target: UnitId,
        slot: u8,
        next: Volley,
    },

    /// A figure has no wound left, and dies unless the triggers above give it one.
    Dying {
        unit: UnitId,
        hit: Hit,
    },
    /// The next ability of the table's chain is under way.
    Ability,
    /// This figure's side is asked whether its trigger fires.
    Offer(UnitId),
    /// On a map, this figure is deployed, and then those after it.
    Muster(UnitId),
}

/// The pattern of the frames of set-up.
macro_rules! setup_frames {
    () => {
        Frame::LayTile(_)
            | Frame::PlaceMarker(_)
            | Frame::HideObject(_)
            | Frame::ChooseStart
            | Frame::Evacuate { .. }
            | Frame::Deploy(_)
            | Frame::Muster(_)
    };
}
pub(crate) use setup_frames;

/// The pattern of the frames that abilities bring, and that resolve by themselves.
macro_rules! ability_frames {
    () => {
        Frame::TurnStart
            | Frame::TurnEnd
            | Frame::Volley { .. }
            | Frame::Dying { .. }
            | Frame::Ability
    };
}
pub(crate) use ability_frames;

/// The pattern of the frames that wait for a die.
macro_rules! dice_frames {
    () => {
        Frame::Contest { .. } | Frame::Test { .. } | Frame::Stray { .. } | Frame::Armour { .. }
    };
}
pub(crate) use dice_frames;

/// The pattern of all the others.
macro_rules! diceless_frames {
    () => {
        $crate::berets::state::frames::setup_frames!()
            | Frame::Turn(_)
            | Frame::Reinforce(_)
            | Frame::Return { .. }
            | Frame::Marker { .. }
            | Frame::Figure(_)
            | Frame::Place { .. }
            | Frame::Threshold(_)
            | Frame::FallBack { .. }
            | Frame::Watch(_)
            | Frame::Approach { .. }
            | Frame::LayObject(_)
            | Frame::PickMine { .. }
            | Frame::Blast(_)
            | Frame::CountEntrances
            | Frame::Over(_)
            | Frame::Offer(_)
            | $crate::berets::state::frames::ability_frames!()
    };
}
pub(crate) use diceless_frames;

/// A bit for each object slot. JSON hosts would round one number of 54 bits, so it is two.
pub(crate) type SlotSet = [u32; 2];

/// A zone, by its tile and one of its rooms.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Post {
    pub tile: Tile,
    pub room: Room,
}

/// A figure's activation, or a Beret's reaction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Activation {
    pub unit: UnitId,
    pub actions: u8,
    /// What is left of its move actions.
    pub points: u8,
    pub last: Deed,
    pub reaction: bool,
    /// The tile that it began on.
    pub start: Tile,
    /// The tile that it must step into from a threshold.
    pub entering: Option<Tile>,
    /// The tiles with hidden objects that this move has entered, latest last (12.6).
    pub trail: List<Tile, 9>,
    /// Its triggers fire, and its actions are counted, as soon as it stands on the board.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unannounced: bool,
}

/// The last thing that the active figure did, as far as it matters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Deed {
    #[default]
    Other,
    Step,
    /// It closed a door between itself and the Berets.
    ShutOut,
    /// It has ended, and only its mine roll is left.
    End,
}

/// What a contest decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Stake {
    Initiative,
    /// Where the active marker, now shown, stands (6.4).
    Arrival(Arrival),
    /// Who places the units of the frame below (6.6).
    Placing,
}

/// A marker on its way into a zone with a Beret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Arrival {
    pub unit: UnitId,
    pub from: Tile,
    pub zone: Post,
    /// Whether it is the Berets who put it on a threshold (6.5).
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub berets_place: bool,
}

/// A d20 that a figure rolls against a need.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Test {
    /// Before a shot into a melee.
    Nerve {
        target: UnitId,
        slot: u8,
    },
    Attack {
        target: UnitId,
        slot: u8,
    },
    Breach {
        door: Cell,
        slot: u8,
    },
    Cast {
        target: UnitId,
        power: u8,
    },
    /// Rolled by the victim.
    Resist {
        caster: UnitId,
        power: u8,
    },
    Heal(UnitId),
    Detect,
    Reveal(u8),
    Disarm(u8),
    Mine(Tile),
    /// That of the ability under way.
    Ability,
}

/// What comes next in an attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Volley {
    /// The target's triggers.
    Attacked,
    /// Its rolls are counted, and the first is made.
    First,
    /// One of so many more.
    Left(u8),
}

/// What forces armour tests.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Hit {
    Weapon {
        by: UnitId,
        slot: u8,
        critical: bool,
        /// Only a game with abilities keeps this, from the moment that a victim's turn comes.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        impact: Option<Impact>,
    },
    Power {
        by: UnitId,
        power: u8,
    },
    Mine(ObjectKind),
    Ability {
        by: UnitId,
        ability: u16,
        damage: i16,
    },
}

impl Hit {
    /// The same hit, landing in this way if it is a weapon's.
    pub fn with_impact(mut self, landing: Option<Impact>) -> Self {
        if let Self::Weapon { impact, .. } = &mut self {
            *impact = landing;
        }
        self
    }
}

/// How an attack met one victim. Whatever its triggers then move, it stays that attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Impact {
    pub from: Cell,
    pub to: Cell,
    pub is_melee: bool,
    /// From 0 for none.
    pub cover: u8,
}

/// Why a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Ending {
    BeretsDead,
    LegionDestroyed,
    ObjectiveHeld,
    EntrancesFound,
    EntrancesDestroyed,
    Escaped,
    TurnLimit,
    /// The turn limit, where that is a draw.
    Stalemate,
    /// The turn limit, where that is this side's by its points or because the mission says so.
    Outscored(Side),
    Goal(Side, GoalName),
    Points(Side),
    BothWon,
    NoFighters,
}

impl Ending {
    pub fn outcome(self) -> Outcome<Side> {
        let (winner, reason) = match self {
            Self::BeretsDead => (Some(Side::Legion), "berets_dead"),
            Self::EntrancesDestroyed => (Some(Side::Legion), "entrances_destroyed"),
            Self::TurnLimit => (Some(Side::Legion), "turn_limit"),
            Self::LegionDestroyed => (Some(Side::Berets), "legion_destroyed"),
            Self::ObjectiveHeld => (Some(Side::Berets), "objective_held"),
            Self::EntrancesFound => (Some(Side::Berets), "entrances_found"),
            Self::Escaped => (Some(Side::Berets), "escaped"),
            Self::Stalemate => (None, "turn_limit"),
            Self::Outscored(winner) => (Some(winner), "turn_limit"),
            Self::Goal(winner, name) => (Some(winner), name.text()),
            Self::Points(winner) => (Some(winner), "points"),
            Self::BothWon => (None, "both_won"),
            Self::NoFighters => (None, "no_fighters"),
        };
        Outcome { winner, reason }
    }
}

/// The faces of the one kind of die (1.1).
pub(crate) const SIDES: u8 = 20;

/// What a die is rolled for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Purpose {
    Initiative,
    Contest,
    Nerve,
    Attack,
    Stray,
    Armour,
    DarkSymmetry,
    Resist,
    Heal,
    Detect,
    Reveal,
    Disarm,
    Mine,
    Ability,
    Trigger,
}

impl Purpose {
    /// As a [`Roll`](crate::Roll) gives it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Initiative => "initiative",
            Self::Contest => "contest",
            Self::Nerve => "nerve",
            Self::Attack => "attack",
            Self::Stray => "stray",
            Self::Armour => "armour",
            Self::DarkSymmetry => "dark_symmetry",
            Self::Resist => "resist",
            Self::Heal => "heal",
            Self::Detect => "detect",
            Self::Reveal => "reveal",
            Self::Disarm => "disarm",
            Self::Mine => "mine",
            Self::Ability => "ability",
            Self::Trigger => "trigger",
        }
    }
}
