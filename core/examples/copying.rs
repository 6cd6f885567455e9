//! Prints, as JSON, the size of each rule system's state and the nanoseconds that a copy takes.
//!
//! It is part of the benchmark, and reaches a bare state through items that are not public API.

use std::hint::black_box;
use std::time::Instant;

use bloodberets_core::alkemy::Alkemy;
use bloodberets_core::berets::BloodBerets;
use bloodberets_core::{RuleSystem, Rules};
use serde::Deserialize;
use serde_json::{Value, json};

const COPIES: u32 = 2_000_000;

/// A state is flat data of one size, so a copy costs the same at any point of a game.
fn time_copy<S: RuleSystem>() -> Option<Value> {
    let rules = Rules::new(S::NAME).ok()?;
    let compiled = S::compile(S::Data::deserialize(rules.data()).ok()?).ok()?;
    let (_, state) = S::mission(&compiled, rules.missions().next()?)?;
    let mut copies = [state; 2];
    let start = Instant::now();
    for i in 0..COPIES as usize {
        copies[i % 2] = *black_box(&state);
        black_box(&mut copies);
    }
    let nanoseconds = start.elapsed().as_secs_f64() * 1e9 / f64::from(COPIES);
    Some(json!({"bytes": size_of::<S::State>(), "ns": nanoseconds}))
}

fn main() {
    let berets = time_copy::<BloodBerets>();
    let alkemy = time_copy::<Alkemy>();
    println!("{}", json!({BloodBerets::NAME: berets, Alkemy::NAME: alkemy}));
}
