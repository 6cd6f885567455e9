//! Status codes, and each thread's last error.

use std::cell::RefCell;
use std::ffi::{CString, c_char};
use std::fmt::Display;

use bloodberets_core::{Error, ErrorKind};

use crate::pointers::c_string;

/// How a call went. Later releases may add kinds of failure.
pub type Status = i32;

/// It worked.
pub const BB_OK: Status = 0;
/// The action cannot be taken now, or is no action at all.
pub const BB_ILLEGAL_ACTION: Status = 1;
/// The rules, the mission or the position are malformed or impossible.
pub const BB_BAD_RULES: Status = 2;
/// The save is cut short, impossible or from a newer release.
pub const BB_BAD_SAVE: Status = 3;
/// Another argument is wrong: a NULL, bad UTF-8, an unknown viewer, a query that is not JSON.
pub const BB_BAD_ARGUMENT: Status = 4;
/// The buffer is too small. Nothing was written to it, and `*count` is the size that it needs.
pub const BB_SHORT_BUFFER: Status = 5;
/// The program was built on another version of the ABI.
pub const BB_WRONG_ABI: Status = 6;
/// The library has a bug. Please report the message.
pub const BB_PANIC: Status = 7;
/// An earlier call with this handle returned BB_PANIC.
pub const BB_POISONED: Status = 8;

pub(crate) type Result<T> = std::result::Result<T, Failure>;

/// A call that did not work.
pub(crate) struct Failure {
    status: Status,
    code: &'static str,
    message: String,
}

thread_local! {
    /// The code and the message.
    static LAST: RefCell<Option<[CString; 2]>> = const { RefCell::new(None) };
}

impl Failure {
    pub(crate) fn new(status: Status, code: &'static str, message: impl Display) -> Self {
        Self { status, code, message: message.to_string() }
    }

    pub(crate) fn argument(code: &'static str, message: impl Display) -> Self {
        Self::new(BB_BAD_ARGUMENT, code, message)
    }

    /// Makes this the thread's last error. A thread that is being torn down keeps none.
    pub(crate) fn report(self) -> Status {
        let texts = [self.code.to_owned(), self.message].map(c_string);
        let _ = LAST.try_with(|last| last.replace(Some(texts)));
        self.status
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let status = match error.kind() {
            ErrorKind::IllegalAction => BB_ILLEGAL_ACTION,
            ErrorKind::Rules => BB_BAD_RULES,
            ErrorKind::Save => BB_BAD_SAVE,
            _ => BB_BAD_ARGUMENT,
        };
        Self::new(status, error.code(), error)
    }
}

fn last(part: usize) -> *const c_char {
    let text = LAST.try_with(|last| last.borrow().as_ref().map(|texts| texts[part].as_ptr()));
    text.ok().flatten().unwrap_or(c"".as_ptr())
}

/// A stable word for this thread's last failure, such as "no_sight"; "" if there has been none.
/// It is valid until the next failure on this thread.
#[unsafe(no_mangle)]
pub extern "C" fn bb_error_code() -> *const c_char {
    last(0)
}

/// The same failure as a sentence, such as "Trooper B4 cannot aim at Nepharite L1: no line of sight".
/// It is valid until the next failure on this thread.
#[unsafe(no_mangle)]
pub extern "C" fn bb_error_message() -> *const c_char {
    last(1)
}
