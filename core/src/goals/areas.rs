//! The named rectangles of a mission.

use std::collections::BTreeMap;

use crate::abilities::world::{Place, Rectangle};
use crate::engine::Fault;
use crate::engine::limits::at_most;

const MAX_AREAS: usize = 100;

/// Two opposite corners by id. With none, an area that a `base` had is taken away.
pub(crate) type Areas<Corner> = BTreeMap<String, Vec<Corner>>;

/// The areas at `key`, with their ids in lower case. `place` says why a corner is not on the board.
pub(crate) fn check<Corner>(
    key: &str,
    areas: &Areas<Corner>,
    place: impl Fn(&Corner) -> Result<Place, String>,
) -> Result<Vec<(String, Rectangle)>, Fault> {
    at_most(key, areas.len(), MAX_AREAS)?;
    let mut checked: Vec<(String, Rectangle)> = Vec::new();
    for (id, corners) in areas.iter().filter(|(_, corners)| !corners.is_empty()) {
        let refuse = |cause: String| Fault::at(format_args!("{key}.{id}"), cause);
        let [first, second] = &corners[..] else {
            return Err(refuse(format!("expected two opposite corners, not {}", corners.len())));
        };
        let place = |corner| {
            place(corner).map_err(|cause| refuse(format!("{cause}; [] takes an area away")))
        };
        if checked.iter().any(|(known, _)| *known == id.to_lowercase()) {
            return Err(Fault { code: "duplicate", ..refuse("is given twice".to_owned()) });
        }
        checked.push((id.to_lowercase(), Rectangle::between(place(first)?, place(second)?)));
    }
    Ok(checked)
}
