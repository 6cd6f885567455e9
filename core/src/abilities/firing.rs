//! An ability that is under way, as data, and the steps that it asks a game to take.

use serde::{Deserialize, Serialize};

use super::definition::Hook;
use super::expression::{AbilityId, Verb};
use super::world::{Fighter, Fighters, Occasion, Place};
use crate::engine::number::wide;

/// One moment at which triggers fire, or one use of an action.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Firing {
    pub hook: Hook,
    pub occasion: Occasion,
    pub bearer: Fighter,
    /// Which of the bearer's abilities is tried next, and how often that one has fired.
    pub row: u8,
    pub fired: u8,
    /// The ability in hand, unless one is being sought.
    pub ability: AbilityId,
    pub n: i16,
    pub stage: Stage,
    /// The figures that the effect in hand has still to reach, and its number.
    #[serde(with = "wide")]
    pub group: Fighters,
    pub amount: i16,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Stage {
    /// The next trigger is to be found.
    #[default]
    Seeking,
    /// The bearer's side is asked.
    Offered,
    /// It is about to be announced and counted.
    Starting,
    /// Its test is next, if it has one.
    Started,
    Testing,
    /// `next` is the effect after the one in hand.
    Doing {
        passed: bool,
        next: u8,
    },
}

/// What a game is to do next for the ability on top.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Step {
    /// Nothing, but to ask again.
    Continue,
    /// The moment is over.
    Finished,
    /// Ask the bearer's side whether it fires.
    Offer,
    /// Tell everyone that it fires.
    Announce,
    /// Have this figure roll its test.
    Test(Fighter),
    Do(Deed),
}

/// One effect, worked out, on one figure or place.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Deed {
    On {
        verb: Verb,
        figure: Fighter,
        amount: i32,
    },
    Smoke(Cloud),
    Score {
        side: usize,
        points: i32,
    },
    /// The markers within a distance of the bearer become its side's, or neutral.
    Mark {
        within: i32,
        takes: bool,
    },
    Play {
        card: u8,
    },
    Reroll,
}

/// Smoke, which blocks sight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Cloud {
    pub at: Place,
    pub radius: u8,
    /// The ends of a turn that it has left.
    pub turns: u8,
}

impl Firing {
    /// The triggers of one figure or, at the start or end of a turn, of each from this one on.
    pub fn trigger(hook: Hook, bearer: Fighter, occasion: Occasion) -> Self {
        Self { hook, bearer, occasion, ..Self::default() }
    }

    /// An action that has been checked and paid for.
    pub fn action(bearer: Fighter, ability: AbilityId, n: i16, occasion: Occasion) -> Self {
        Self { ability, n, stage: Stage::Starting, ..Self::trigger(Hook::Use, bearer, occasion) }
    }

    /// What a power or a formula does, once it has taken hold.
    pub fn spell(caster: Fighter, ability: AbilityId, target: Fighter) -> Self {
        let occasion = Occasion { target: Some(target), ..Occasion::default() };
        Self { stage: Stage::Started, ..Self::action(caster, ability, 0, occasion) }
    }

    pub fn is_for_everyone(&self) -> bool {
        matches!(self.hook, Hook::TurnStart | Hook::TurnEnd)
    }
}
