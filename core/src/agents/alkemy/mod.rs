//! The agents' knowledge of Alkemy Blitz.

mod abilities;
mod attack_value;
mod candidates;
mod features;
mod fight;
mod mission;
mod reasons;
mod sara;
mod script;
mod travel;
mod weights;

use std::sync::LazyLock;

use super::Playable;
use super::evaluation::features::Features;
use super::evaluation::network::Network;
use super::playable::DieKey;
use crate::alkemy::Alkemy;
use crate::alkemy::state::frames::Frame;
use crate::alkemy::state::game_state::State;
use crate::alkemy::state::seen::Seen;

impl Playable for Alkemy {
    type Script = script::AlkemyScript;

    const HORIZON: u32 = 4;

    fn is_between_activations(state: &State) -> bool {
        matches!(state.table.top(), Frame::Turn { .. })
    }

    fn features(seen: Seen<'_>) -> Features {
        features::features(seen.board)
    }

    fn network() -> &'static Network {
        static NETWORK: LazyLock<Network> = LazyLock::new(|| {
            Network::built_in(include_str!("../../../data/agents/alkemy_evaluation.toml"))
        });
        &NETWORK
    }

    fn die_key(seen: Seen<'_>) -> DieKey {
        let Frame::Test(pending) = seen.board.table.top() else {
            return DieKey { figure: u8::MAX, purpose: 0 };
        };
        // Any number for each name will do: two that clash only keep their dice less well in step.
        let purpose = pending.test.purpose().bytes().fold(0, u8::wrapping_add);
        DieKey { figure: seen.board.throw_due(pending).unit, purpose }
    }
}
