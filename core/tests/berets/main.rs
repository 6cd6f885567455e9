//! Blood Berets through the public API. It is one crate, because linking is slow.

mod abilities;
mod agents;
mod clauses;
mod inputs;
mod limits;
mod manual;
mod missions;
mod odds;
mod opponents;
mod paths;
mod rules;
mod saves;
mod secrets;
mod sightlines;
mod table;
mod undo;

/// Settings for a property test that tries the same cases on every run.
fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(7);
    proptest::test_runner::Config {
        cases,
        rng_seed,
        failure_persistence: None,
        ..Default::default()
    }
}
