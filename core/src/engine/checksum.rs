//! The checksum of a state, and how a save of an earlier release is held to its own.

use serde_json::Value;

/// The hash of a state's JSON, which is the same on every machine.
pub(super) fn checksum(state: &Value) -> String {
    fnv(state.to_string().as_bytes())
}

/// FNV-1a, 64 bits, in hex.
pub(crate) fn fnv(bytes: &[u8]) -> String {
    let fold = |hash: u64, byte: &u8| (hash ^ u64::from(*byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", bytes.iter().fold(0xcbf2_9ce4_8422_2325, fold))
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
