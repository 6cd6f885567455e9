//! Raw arguments made safe. Each function takes the argument's name, for its error.
//!
//! The safety contract of all of them is C's: a pointer is null, or valid for the whole call.

use std::ffi::{CStr, CString, c_char};
use std::mem::MaybeUninit;

use bloodberets_core::bindings::parse_json;
use serde_json::Value;

use crate::status::{BB_BAD_ARGUMENT, BB_SHORT_BUFFER, Failure, Result};

fn null(name: &str) -> Failure {
    Failure::argument("null_pointer", format_args!("{name} is NULL"))
}

pub(crate) unsafe fn shared<'a, T>(pointer: *const T, name: &str) -> Result<&'a T> {
    unsafe { pointer.as_ref() }.ok_or_else(|| null(name))
}

pub(crate) unsafe fn exclusive<'a, T>(pointer: *mut T, name: &str) -> Result<&'a mut T> {
    unsafe { pointer.as_mut() }.ok_or_else(|| null(name))
}

pub(crate) unsafe fn text<'a>(pointer: *const c_char, name: &str) -> Result<&'a str> {
    if pointer.is_null() {
        return Err(null(name));
    }
    unsafe { CStr::from_ptr(pointer) }.to_str().map_err(|error| {
        let at = error.valid_up_to();
        Failure::argument("not_utf8", format_args!("{name} is not UTF-8, from byte {at}"))
    })
}

pub(crate) unsafe fn json(pointer: *const c_char, name: &str) -> Result<Value> {
    parse_json(unsafe { text(pointer, name) }?)
        .map_err(|error| Failure::new(BB_BAD_ARGUMENT, error.code(), format!("{name}: {error}")))
}

/// A place for a result, which may hold anything before. It is set to `empty` at once.
pub(crate) unsafe fn output<'a, T>(pointer: *mut T, empty: T, name: &str) -> Result<&'a mut T> {
    Ok(unsafe { exclusive(pointer.cast::<MaybeUninit<T>>(), name) }?.write(empty))
}

/// Gives the caller a new handle, or null.
pub(crate) unsafe fn give<T>(out: *mut *mut T, make: impl FnOnce() -> Result<T>) -> Result<()> {
    let out = unsafe { output(out, std::ptr::null_mut(), "out") }?;
    *out = Box::into_raw(Box::new(make()?));
    Ok(())
}

/// Gives the caller new text, or null.
pub(crate) unsafe fn give_text<T: ToString>(
    out: *mut *mut c_char,
    make: impl FnOnce() -> Result<T>,
) -> Result<()> {
    let out = unsafe { output(out, std::ptr::null_mut(), "out") }?;
    *out = c_string(make()?.to_string()).into_raw();
    Ok(())
}

/// Copies all of the items to the caller's buffer, or none.
pub(crate) unsafe fn fill<T: Copy>(
    (buffer, name): (*mut T, &str),
    capacity: u32,
    count: *mut u32,
    make: impl FnOnce() -> Result<Vec<T>>,
) -> Result<()> {
    let count = unsafe { output(count, 0, "count") }?;
    if buffer.is_null() && capacity > 0 {
        return Err(null(name));
    }
    let items = make()?;
    *count = items.len().try_into().unwrap_or(u32::MAX);
    if items.len() > capacity as usize {
        let cause = format!("{name} has room for {capacity}, and needs room for {count}");
        return Err(Failure::new(BB_SHORT_BUFFER, "short_buffer", cause));
    }
    if !items.is_empty() {
        unsafe { buffer.copy_from_nonoverlapping(items.as_ptr(), items.len()) };
    }
    Ok(())
}

/// JSON escapes a NUL, but a message may quote one from the user's data.
pub(crate) fn c_string(text: String) -> CString {
    let text = if text.contains('\0') { text.replace('\0', "\u{fffd}") } else { text };
    CString::new(text).unwrap_or_default()
}
