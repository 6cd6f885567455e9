//! JavaScript has no `malloc` for the module's memory, so it is lent ours.

use std::alloc::{Layout, alloc, dealloc};

fn layout(size: u32) -> Option<Layout> {
    Layout::from_size_align(size.max(1) as usize, 8).ok()
}

/// Room in the module's memory for arguments and results, or NULL if there is none.
#[unsafe(no_mangle)]
pub extern "C" fn bb_wasm_alloc(size: u32) -> *mut u8 {
    // SAFETY: the layout's size is not zero.
    layout(size).map_or(std::ptr::null_mut(), |layout| unsafe { alloc(layout) })
}

/// Releases that room. `size` is as it was asked for.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bb_wasm_free(room: *mut u8, size: u32) {
    if let Some(layout) = layout(size).filter(|_| !room.is_null()) {
        unsafe { dealloc(room, layout) }
    }
}
