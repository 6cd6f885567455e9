//! The targets of `core/tests/mutation` under libFuzzer. `TARGET` names the one to run, so that
//! one build serves them all.

#![no_main]

#[path = "../core/tests/mutation/corpus.rs"]
mod corpus;
#[path = "../core/tests/mutation/mutate.rs"]
mod mutate;
#[path = "../core/tests/mutation/targets.rs"]
mod targets;

use std::sync::LazyLock;

static TARGET: LazyLock<fn(&[u8]) -> bool> =
    LazyLock::new(|| match std::env::var("TARGET").as_deref() {
        Ok("save") => targets::save,
        Ok("rules") => targets::rules,
        Ok("position") => targets::position,
        Ok("action") => targets::action,
        _ => panic!("set TARGET to save, rules, position or action"),
    });

libfuzzer_sys::fuzz_target!(init: { LazyLock::force(&corpus::CORPUS); }, |input: &[u8]| {
    TARGET(input);
});
