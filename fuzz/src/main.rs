//! Runs the target that `TARGET` names: under libFuzzer, or else once on each file given.

#![cfg_attr(fuzzing, no_main)]

use std::sync::LazyLock;

use bloodberets_fuzz::Target;

static TARGET: LazyLock<Target> = LazyLock::new(|| {
    let name = std::env::var("TARGET").unwrap_or_default();
    bloodberets_fuzz::target(&name).expect("TARGET names a target")
});

#[cfg(fuzzing)]
libfuzzer_sys::fuzz_target!(
    init: {
        // libFuzzer's hook aborts even at a panic that the engine catches and reports as an error.
        drop(std::panic::take_hook());
        LazyLock::force(&TARGET);
    },
    |input: &[u8]| {
        TARGET(input);
    }
);

#[cfg(not(fuzzing))]
fn main() -> std::io::Result<()> {
    for path in std::env::args().skip(1) {
        let accepted = TARGET(&std::fs::read(&path)?);
        println!("{path}: {}", if accepted { "accepted" } else { "refused" });
    }
    Ok(())
}
