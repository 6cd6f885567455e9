//! Keeping a panic on this side of the boundary.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};

use crate::status::{BB_OK, BB_PANIC, BB_POISONED, Failure, Result, Status};

/// Runs the body of an exported function.
pub(crate) fn guard(body: impl FnOnce() -> Result<()>) -> Status {
    // Whatever a panic may have left half changed is in a `Poisonable`, and is never read again.
    match catch_unwind(AssertUnwindSafe(body)) {
        Ok(Ok(())) => BB_OK,
        Ok(Err(failure)) => failure.report(),
        Err(panic) => {
            let formatted = panic.downcast_ref::<String>().map(String::as_str);
            let cause = formatted.or(panic.downcast_ref().copied()).unwrap_or("no message");
            Failure::new(BB_PANIC, "panic", format_args!("a bug in bloodberets: {cause}")).report()
        }
    }
}

/// Releases a handle, or nothing if it is null.
pub(crate) unsafe fn free<T>(handle: *mut T) {
    if !handle.is_null() {
        guard(|| {
            // SAFETY: it came from `Box::into_raw`, and is given back once.
            drop(unsafe { Box::from_raw(handle) });
            Ok(())
        });
    }
}

/// A value that is out of reach once a panic has interrupted its use.
pub(crate) struct Poisonable<T> {
    value: T,
    poisoned: AtomicBool,
}

// The bounds are the header's promise about threads.
impl<T: Send + Sync> Poisonable<T> {
    pub(crate) fn new(value: T) -> Self {
        Self { value, poisoned: AtomicBool::new(false) }
    }

    pub(crate) fn read<R>(&self, work: impl FnOnce(&T) -> Result<R>) -> Result<R> {
        watch(&self.poisoned, || work(&self.value))
    }

    pub(crate) fn write<R>(&mut self, work: impl FnOnce(&mut T) -> Result<R>) -> Result<R> {
        watch(&self.poisoned, || work(&mut self.value))
    }
}

fn watch<R>(poisoned: &AtomicBool, work: impl FnOnce() -> Result<R>) -> Result<R> {
    struct PoisonOnDrop<'a>(&'a AtomicBool);

    impl Drop for PoisonOnDrop<'_> {
        fn drop(&mut self) {
            self.0.store(true, Ordering::Relaxed);
        }
    }

    if poisoned.load(Ordering::Relaxed) {
        let cause = "an earlier call with this handle met a bug; free it";
        return Err(Failure::new(BB_POISONED, "poisoned", cause));
    }
    let unless_done = PoisonOnDrop(poisoned);
    #[cfg(test)]
    crate::tests::trip();
    let result = work();
    std::mem::forget(unless_done);
    result
}
