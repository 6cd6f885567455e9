//! The checksum of a state, and how a save of an earlier release is held to its own.

use serde_json::Value;

/// The hash of a state's JSON, which is the same on every machine.
pub(crate) fn checksum(state: &Value) -> String {
    fnv(state.to_string().as_bytes())
}

/// FNV-1a, 64 bits, in hex.
pub(crate) fn fnv(bytes: &[u8]) -> String {
    format!("{:016x}", fnv_after(0xcbf2_9ce4_8422_2325, bytes))
}

/// The same hash, taken up where it stood.
pub(super) fn fnv_after(hash: u64, bytes: &[u8]) -> u64 {
    bytes.iter().fold(hash, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

/// Drops the fields of `state` that `saved` lacks, which leaves it as the release that wrote
/// `saved` would have written it. The order of the fields stays that of `state`, since a host may
/// have sorted those of a save.
pub(super) fn drop_later_fields(state: &mut Value, saved: &Value) {
    match (state, saved) {
        (Value::Object(fields), Value::Object(saved)) => fields.retain(|name, field| {
            saved.get(name).inspect(|saved| drop_later_fields(field, saved)).is_some()
        }),
        (Value::Array(items), Value::Array(saved)) => {
            items.iter_mut().zip(saved).for_each(|(item, saved)| drop_later_fields(item, saved));
        }
        _ => {}
    }
}
