//! The threads of a vector environment. They are kept, since a step is over sooner than one starts.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};
use std::time::{Duration, Instant};

use bloodberets_core::Result;
use bloodberets_core::bindings::Share;
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use rayon_core::{ThreadPool, ThreadPoolBuilder, Yield};

/// A thread that ends its own shares early takes over some of another's.
const SHARES_A_THREAD: usize = 16;
/// How long a thread waits before it sleeps. To wake it takes as long as stepping dozens of games.
const AWAKE: Duration = Duration::from_micros(200);

pub(crate) struct Workers {
    threads: usize,
    /// All but the caller's own thread, and the process that they run in.
    pool: Option<(ThreadPool, u32)>,
}

impl Workers {
    pub(crate) fn new(threads: usize) -> Self {
        Self { threads, pool: None }
    }

    /// Starts the threads if this process lacks them, and says how many shares to make.
    pub(crate) fn prepare(&mut self) -> PyResult<usize> {
        if self.threads == 1 {
            return Ok(1);
        }
        self.forget_parents_threads();
        if self.pool.is_none() {
            let pool = ThreadPoolBuilder::new().num_threads(self.threads - 1).build();
            let pool = pool.map_err(|why| PyRuntimeError::new_err(why.to_string()))?;
            self.pool = Some((pool, std::process::id()));
        }
        Ok(self.threads * SHARES_A_THREAD)
    }

    /// A forked process has none of its parent's threads, and must not wait for them.
    fn forget_parents_threads(&mut self) {
        std::mem::forget(self.pool.take_if(|(_, process)| *process != std::process::id()));
    }

    /// Does every share.
    pub(crate) fn run(&self, shares: Vec<Share<'_>>) -> Result<()> {
        let Some((pool, _)) = &self.pool else { return shares.into_iter().try_for_each(|it| it()) };
        let shares: Vec<_> = shares.into_iter().map(|share| Mutex::new(Some(share))).collect();
        let failure = OnceLock::new();
        // Each thread starts on the same games at every step, which its cache still holds.
        let work = |thread: usize| {
            let (others, own) = shares.split_at(thread * shares.len() / self.threads);
            let (own, later) = own.split_at(own.len().min(shares.len() / self.threads));
            for slot in own.iter().chain(others.iter().chain(later).rev()) {
                let share = slot.lock().expect("nothing panics under the lock").take();
                if let Some(Err(error)) = share.map(|share| share()) {
                    failure.get_or_init(|| error);
                }
            }
        };
        let working = AtomicUsize::new(self.threads - 1);
        let help = |thread| {
            work(thread);
            rayon_core::spawn(|| stay_awake(|| rayon_core::yield_now() == Some(Yield::Executed)));
            working.fetch_sub(1, Relaxed);
        };
        pool.in_place_scope(|scope| {
            (1..self.threads).for_each(|thread| scope.spawn(move |_| help(thread)));
            work(0);
            stay_awake(|| working.load(Relaxed) == 0);
        });
        failure.into_inner().map_or(Ok(()), Err)
    }
}

fn stay_awake(is_done: impl Fn() -> bool) {
    let start = Instant::now();
    while !is_done() && start.elapsed() < AWAKE {
        std::hint::spin_loop();
    }
}

impl Drop for Workers {
    fn drop(&mut self) {
        self.forget_parents_threads();
    }
}
