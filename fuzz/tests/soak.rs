//! Whole games under generated abilities and missions. `SOAK_GAMES` sets how many.

use std::panic::{AssertUnwindSafe, catch_unwind};

use bloodberets_core::{Agent, AnyGame, Rules, Setup};
use bloodberets_fuzz::missions::{self, MISSION};
use rand_core::Rng;

const GAMES_OF_EACH: u64 = 10;
/// Far more than a mission of five turns can take.
const MOST_STEPS: u64 = 100_000;

#[test]
fn every_game_ends_and_its_states_are_sound() {
    let games: u64 = std::env::var("SOAK_GAMES").map_or(60, |it| it.parse().unwrap());
    let mut rng = rand_pcg::Pcg64Mcg::new(11);
    let mut input = [0; 1024];
    let mut steps = 0;
    for mission in 0..games / GAMES_OF_EACH {
        let rules = loop {
            rng.fill_bytes(&mut input);
            if let Ok(rules) = missions::rules(&input) {
                break rules;
            }
        };
        for seed in 0..GAMES_OF_EACH {
            let played = catch_unwind(AssertUnwindSafe(|| play(&rules, seed)));
            steps +=
                played.unwrap_or_else(|_| panic!("{mission}, seed {seed}: {}", rules.to_toml()));
        }
    }
    println!("{games} games of {} missions, {steps} decisions", games / GAMES_OF_EACH);
}

/// One game in five is between scripted agents, who bring more abilities into play.
fn play(rules: &Rules, seed: u64) -> u64 {
    let mut game = Setup::mission(MISSION).rules(rules).seed(seed).start_any().unwrap();
    let name = if seed.is_multiple_of(5) { "scripted" } else { "random" };
    let mut agent = Agent::new(name, seed).unwrap();
    let mut next_check = 20 + 11 * seed;
    while game.outcome().is_none() {
        assert!(game.decisions() < MOST_STEPS, "it does not end");
        agent.play_any(&mut game, 1).unwrap();
        if game.decisions() >= next_check {
            check(&game);
            next_check *= 8;
        }
    }
    check(&game);
    game.decisions()
}

/// A sample's save has no history to prove it, so loading one puts the state through every check.
fn check(game: &AnyGame) {
    let sample = game.sample("referee", 0).unwrap();
    assert_eq!(AnyGame::load(&sample.save()).unwrap().checksum(), sample.checksum());
}
