//! Fuzzing by structured mutation, from a seed.

mod corpus;
mod mutate;
mod targets;

use rand_core::Rng;

/// `MUTATIONS` sets how many inputs each target gets.
fn run(target: fn(&[u8]) -> bool, usual: u64) {
    let inputs = std::env::var("MUTATIONS").map_or(usual, |count| count.parse().unwrap());
    let (mut rng, mut accepted, mut failed) = (rand_pcg::Pcg64Mcg::new(7), 0, Vec::new());
    for _ in 0..inputs {
        let mut input = [0; 96];
        rng.fill_bytes(&mut input);
        match std::panic::catch_unwind(|| target(&input)) {
            Ok(played) => accepted += u64::from(played),
            Err(_) => failed.push(input),
        }
    }
    assert!(failed.is_empty(), "{} inputs fail, first {:?}", failed.len(), failed[0]);
    println!("{accepted} of {inputs} were accepted");
    // Inputs that are all refused, or all accepted, would test half of the code.
    assert!(accepted > inputs / 50 && accepted < inputs - inputs / 10);
}

#[test]
fn saves() {
    run(targets::save, 1500);
}

#[test]
fn rules() {
    run(targets::rules, 300);
}

#[test]
fn positions() {
    run(targets::position, 1000);
}

#[test]
fn actions() {
    run(targets::action, 5000);
}
