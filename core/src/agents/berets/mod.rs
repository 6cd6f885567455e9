//! How the built-in agents play Blood Berets.

mod abilities;
mod activation;
mod attack_value;
mod features;
mod fight;
mod hazards;
mod luck;
mod markers;
mod mission;
mod moves;
mod placing;
mod power_value;
mod reasons;
mod sara;
mod sara_actor;
mod script;
mod setup;
mod surroundings;
mod travel;
mod weights;
mod wound_value;

use std::sync::LazyLock;

pub(crate) use script::BeretsScript;

use super::Playable;
use super::evaluation::features::Features;
use super::evaluation::network::Network;
use super::playable::{DieKey, Luck};
use crate::berets::state::frames::Frame;
use crate::berets::state::game_state::State;
use crate::berets::state::seen::Seen;
use crate::berets::{BloodBerets, UnitId};

impl Playable for BloodBerets {
    type Script = BeretsScript;

    const HORIZON: u32 = 5;

    fn is_between_activations(state: &State) -> bool {
        matches!(state.table.top(), Frame::Turn(_))
    }

    fn features(seen: Seen<'_>) -> Features {
        features::features(seen)
    }

    fn network() -> &'static Network {
        static NETWORK: LazyLock<Network> = LazyLock::new(|| {
            Network::built_in(include_str!("../../../data/agents/berets_evaluation.toml"))
        });
        &NETWORK
    }

    fn die_key(seen: Seen<'_>) -> DieKey {
        luck::die_key(seen)
    }

    fn luck(seen: Seen<'_>, face: u8) -> Option<Luck> {
        luck::luck(seen, face)
    }

    fn imagine_wound(state: &mut State, figure: u8) {
        luck::imagine_wound(&mut state.table, UnitId::from_index(figure));
    }
}
