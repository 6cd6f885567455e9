//! The C library. It checks pointers and text, catches panics, and leaves all else to the core.
//!
//! The doc comments of the exported items become `include/bloodberets.h`. The contract that every
//! function shares, which is also its safety contract, is at the top of that header.

#![allow(unsafe_code, clippy::missing_safety_doc)]

// In the order of the header.
mod abi;
mod status;

mod rules;

mod game;

mod agent;

mod guard;
mod pointers;
#[cfg(test)]
mod tests;
#[cfg(target_family = "wasm")]
mod wasm;

use std::ffi::{CString, c_char};

use abi::BB_ABI_VERSION;
use guard::guard;
use status::{BB_WRONG_ABI, Failure, Status};

/// The release, such as "0.1.0".
#[unsafe(no_mangle)]
pub extern "C" fn bb_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// Call this first, with BB_ABI_VERSION. It fails if the library is not the one that you built on.
#[unsafe(no_mangle)]
pub extern "C" fn bb_check_abi(version: u32) -> Status {
    guard(|| {
        if version == BB_ABI_VERSION {
            return Ok(());
        }
        let cause = format!("the program wants ABI {version}; this library has {BB_ABI_VERSION}");
        Err(Failure::new(BB_WRONG_ABI, "wrong_abi", cause))
    })
}

/// Releases text that came through an `out` pointer. Its length must be as it was.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bb_string_free(text: *mut c_char) {
    if !text.is_null() {
        // SAFETY: it came from `CString::into_raw`, and is given back once.
        drop(unsafe { CString::from_raw(text) });
    }
}
