//! The numbers of the script that self-play has tuned.

use std::sync::LazyLock;

use crate::engine::json;
use serde::Deserialize;

/// Those of a fight are in points, as wounds are, unless they say otherwise. Those of a set-up compete
/// with chance, so that it cannot be learnt.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weights {
    /// The percentage of an enemy's threat that a Beret counts against a cell, and that the Legion does.
    pub berets_caution: i32,
    pub legion_caution: i32,
    /// The percentage of its usual worth that a commander's wound has, and the same while he brings reinforcements.
    pub commander: i32,
    pub reinforcing_commander: i32,
    /// An action that brings one of the Legion nearer to the squad.
    pub closing: i32,
    /// A reserve is kept for a better shot than this.
    pub poor_shot: i32,
    /// A last action on overwatch, with an enemy near.
    pub overwatch: i32,
    /// How much later a Beret with a reserve is activated.
    pub reserve_waits: i32,
    /// How soon a decoy is activated, and the same while figures fight. A fighter's marker has about 25.
    pub decoy: i32,
    pub decoy_in_fight: i32,
    /// The draw on the Berets' start of each marker on or next to a tile, by whether the mission goes below.
    pub start_by_markers: i32,
    pub start_by_markers_above: i32,
    /// The draw on it of each neighbouring tile, where there are entrances to find, and elsewhere.
    pub start_open_to_search: i32,
    pub start_open: i32,
    /// The draw of each marker on the next tile to search, in tenths of a cell.
    pub search_markers: i32,
    pub search_markers_above: i32,
    /// The draw on a fighter's marker of the centre, of the others, and of the Berets once they are there.
    pub marker_central: i32,
    pub marker_gathers: i32,
    pub marker_closes: i32,
    /// The draw on the prisoners of a tile far from the centre, and from the other markers.
    pub prisoners_remote: i32,
    pub prisoners_alone: i32,
    /// The draw on an entrance of a tile far from the centre, and from the markers.
    pub entrance_remote: i32,
    pub entrance_alone: i32,
}

impl Default for Weights {
    fn default() -> Self {
        static BUILT_IN: LazyLock<Weights> = LazyLock::new(|| {
            json::built_in(include_str!("../../../data/agents/berets_script.toml"))
        });
        *BUILT_IN
    }
}
