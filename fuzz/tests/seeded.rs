//! A quick run of each target, from a seed.

use rand_core::Rng;

fn run(name: &str, inputs: u64) {
    let inputs = std::env::var("FUZZ_INPUTS").map_or(inputs, |it| it.parse().unwrap());
    let target = bloodberets_fuzz::target(name).unwrap();
    let mut rng = rand_pcg::Pcg64Mcg::new(7);
    let mut accepted = 0;
    let mut failed = Vec::new();
    for _ in 0..inputs {
        // It takes more choices to write abilities than to damage a document.
        let mut input = vec![0; if ["abilities", "mission"].contains(&name) { 768 } else { 96 }];
        rng.fill_bytes(&mut input);
        match std::panic::catch_unwind(|| target(&input)) {
            Ok(played) => accepted += u64::from(played),
            Err(_) => failed.push(input),
        }
    }
    assert!(failed.is_empty(), "{} inputs fail, first {:?}", failed.len(), failed[0]);
    // Inputs that are all refused, or all accepted, would test half of the code.
    assert!(accepted > inputs / 50 && accepted < inputs - inputs / 10, "{accepted} of {inputs}");
}

macro_rules! targets {
    ($($name:ident: $inputs:literal),+) => {$(
        #[test]
        fn $name() {
            run(stringify!($name), $inputs);
        }
    )+};
}

targets! {
    save: 1500, toml: 150, json: 150, csv: 100, xlsx: 100, tmx: 1000, tmj: 1000, position: 1000,
    action: 5000, sara: 2000, abilities: 250, mission: 100, ods: 100, xls: 100, agent: 400,
    catalogue: 150
}
