//! The checksum of a state.

use serde::Serialize;

/// The hash of a state's JSON, which is the same on every machine.
pub(super) fn checksum(state: &impl Serialize) -> String {
    fnv(&serde_json::to_vec(state).expect("a state always serialises"))
}

/// FNV-1a, 64 bits, in hex.
pub(crate) fn fnv(bytes: &[u8]) -> String {
    let fold = |hash: u64, byte: &u8| (hash ^ u64::from(*byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", bytes.iter().fold(0xcbf2_9ce4_8422_2325, fold))
}
