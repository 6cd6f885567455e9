//! The numbers of the script that self-play has tuned.

use std::sync::LazyLock;

use crate::engine::json;
use serde::Deserialize;

/// Each is a part of the score of an idea, or of the worth of a place.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weights {
    /// A blow, a shot and a charge, before the harm that each does.
    pub blow: i32,
    pub shot: i32,
    pub charge: i32,
    /// The least harm, in hundredths of a wound, that is worth a charge.
    pub least_harm: i32,
    /// How often it draws each melee card as the attacker, and as the defender.
    pub attack_quick: i32,
    pub attack_normal: i32,
    pub attack_brutal: i32,
    pub answer_quick: i32,
    pub answer_normal: i32,
    pub answer_brutal: i32,
    pub answer_parry: i32,
    pub answer_inactive: i32,
    /// A push, before what the boulder gains.
    pub push: i32,
    /// What each action point spent on the way to a push takes off it.
    pub run_up: i32,
    /// Coming nearer to a boulder.
    pub approach: i32,
    /// A boulder in the enemy's half, and each inch further.
    pub boulder_across: i32,
    pub boulder_inch: i32,
    /// A boulder in the enemy's zone that does not win, with the other in his half, and without.
    pub boulder_home: i32,
    pub boulder_home_early: i32,
    /// A move to a sailor or the boarding zone.
    pub post: i32,
    /// What tipping the balance counts for at a sailor, at the key sailor, and on the boarding zone.
    pub sailor: i32,
    pub key_sailor: i32,
    pub boarding: i32,
    /// The sailor with the next ticket.
    pub ticket: i32,
    /// Staying at a post, and each inch of the way to another.
    pub stay: i32,
    pub inch: i32,
    /// How much sooner a model is activated for each of its action points.
    pub strong_first: i32,
}

impl Default for Weights {
    fn default() -> Self {
        static BUILT_IN: LazyLock<Weights> = LazyLock::new(|| {
            json::built_in(include_str!("../../../data/agents/alkemy_script.toml"))
        });
        *BUILT_IN
    }
}
