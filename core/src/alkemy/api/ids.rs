//! The integer id of each choice of the menu. An id always has the same meaning, such as "walk east".

use crate::abilities::definition::Targets;
use crate::alkemy::data::enums::Card;
use crate::alkemy::data::limits::{MAX_BAND, MAX_BOULDERS, MAX_FORMULAS, MAX_TOKENS, PLACES};
use crate::alkemy::data::scenario::Scenario;

pub(crate) const PASS: usize = 0;
pub(crate) const END: usize = 1;
pub(crate) const STAND: usize = 2;
pub(crate) const CONCENTRATE: usize = 3;
pub(crate) const TALK: usize = 4;
pub(crate) const PAY: usize = 5;
pub(crate) const RETURN: usize = 6;
pub(crate) const REACT: usize = 7;
pub(crate) const DODGE_LEFT: usize = 8;
pub(crate) const DODGE_RIGHT: usize = 9;
pub(crate) const SOUTH_FIRST: usize = 10;
pub(crate) const NORTH_FIRST: usize = 11;

// The first id of each kind of choice that has several.
pub(crate) const CARD: usize = NORTH_FIRST + 1;
pub(crate) const ACTIVATE: usize = CARD + Card::ALL.len();
pub(crate) const ATTACK: usize = ACTIVATE + MAX_BAND;
pub(crate) const ENGAGE: usize = ATTACK + MAX_BAND;
pub(crate) const CHARGE: usize = ENGAGE + MAX_BAND;
pub(crate) const CONTEST: usize = CHARGE + MAX_BAND;
pub(crate) const CAST: usize = CONTEST + MAX_BAND;
pub(crate) const HARVEST: usize = CAST + MAX_FORMULAS * MAX_BAND;
pub(crate) const MOVE: usize = HARVEST + MAX_TOKENS;
pub(crate) const BOULDER: usize = MOVE + 2 * PER_PACE;
pub(crate) const SEND: usize = BOULDER + MAX_BOULDERS * PER_BOULDER;
pub(crate) const PLACE: usize = SEND + SENDINGS;

// How many ways there are to do each thing.
pub(crate) const COMPASS: usize = 8;
pub(crate) const GOALS: usize = 6;
pub(crate) const PER_PACE: usize = COMPASS + GOALS;
pub(crate) const PUSHES: usize = 3;
pub(crate) const CHARGES: usize = 5;
/// Pushes, then charges, then a manoeuvre to each point of the compass.
pub(crate) const PER_BOULDER: usize = PUSHES + CHARGES + COMPASS;
pub(crate) const SENDINGS: usize = 7;

impl Scenario {
    /// Every id of a choice is under this.
    pub(crate) fn id_count(&self) -> u32 {
        self.first_use_id(self.abilities.actions.len()) as u32
    }

    /// The rules' own actions, which only some games have, come after all else.
    pub(crate) fn first_use_id(&self, action: usize) -> usize {
        PLACE
            + PLACES
            + self.abilities.ids_before(action, |targets| match targets {
                Targets::Bearer => 1,
                Targets::Friend | Targets::Enemy => MAX_BAND,
                Targets::Cell => 2 * MAX_BAND,
            })
    }
}
